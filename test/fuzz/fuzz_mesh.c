// Meshes of all four types from any numbers: each is refused, or can be cast against and swung on.
//
// Most inputs put the vertices on a small grid, where they often coincide or lie in one line or
// plane. There a ray at the middle of a triangle must stop at it or sooner.
#include <float.h>

#include "hawser/hawser.h"
#include "probe.h"

enum { MOST_VERTICES = 96, MOST_TRIANGLES = 64, MOST_COPIED = 1024, CASTS = 6, STEPS = 4 };
typedef enum spread { ON_GRID, OFF_GRID_BY_A_HAIR, FAR_APART, ANY_BITS, SPREAD_COUNT } spread;

/// Gives zeros once it is empty.
typedef struct source {
    const uint8_t *bytes;
    size_t left;
} source;

static uint8_t take(source *in) {
    if (in->left == 0) {
        return 0;
    }
    in->left--;
    return *in->bytes++;
}

static float take_number(source *in, spread how) {
    if (how == ANY_BITS) {
        uint8_t bytes[sizeof(float)];
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = take(in);
        }
        float number;
        memcpy(&number, bytes, sizeof number);
        return number;
    }
    static const float sizes[] = {1, 1e-30F, 1e-12F, 1e-6F, 1e-3F, 1e3F, 1e7F, 1e11F};
    int byte = take(in);
    float whole = (float)(byte % 8 - 4);
    int extra = byte / 8;
    return how == ON_GRID     ? whole
           : how == FAR_APART ? whole * sizes[extra % 8]
                              : whole + (float)extra * FLT_EPSILON;
}

static hw_vec3 take_point(source *in, spread how) {
    double x = take_number(in, how);
    double y = take_number(in, how);
    return vec(x, y, take_number(in, how));
}

/// Each array is on the heap and of just its size, so that reading past its end is seen.
static hawser_status make_mesh(hawser_world *world, source *in, spread how, hawser_mesh_id *mesh) {
    hawser_mesh_def def;
    assert_ok(hawser_mesh_def_init(world, &def, sizeof def));
    uint8_t choices = take(in);
    def.type = choices % 4;
    def.vertex_count = take(in) % MOST_VERTICES;
    def.columns = take(in) % 12;
    uint32_t width = def.type == HAWSER_MESH_HEIGHT_FIELD ? 1 : 3;
    uint32_t stride = choices & 4 ? width + 1 : width;
    def.vertex_stride = choices & 4 ? stride * (uint32_t)sizeof(float) : 0;
    uint32_t count = def.vertex_count ? (def.vertex_count - 1) * stride + width : 0;
    float *vertices = malloc(count * sizeof *vertices);
    for (uint32_t i = 0; i < count; i++) {
        vertices[i] = take_number(in, how);
    }
    def.triangle_count = choices & 8 ? take(in) % MOST_TRIANGLES : 0;
    uint32_t *indices = choices & 8 ? malloc(3 * sizeof *indices * def.triangle_count) : NULL;
    for (uint32_t i = 0; i < 3 * def.triangle_count; i++) {
        uint32_t index = take(in);
        indices[i] = index == UINT8_MAX || !def.vertex_count ? index : index % def.vertex_count;
    }
    uint32_t rows = def.columns ? def.vertex_count / def.columns : 0;
    const uint32_t faces[] = {indices ? def.triangle_count : def.vertex_count / 3, 0,
                              rows ? (rows - 1) * (def.columns - 1) : 0, def.vertex_count};
    uint8_t *surfaces = choices & 16 ? malloc(faces[def.type]) : NULL;
    for (uint32_t i = 0; surfaces && i < faces[def.type]; i++) {
        surfaces[i] = take(in) / 63;
    }
    def.vertices = vertices;
    def.indices = indices;
    def.surfaces = surfaces;
    hawser_status status = hawser_mesh_create(world, &def, mesh);
    free(vertices);
    free(indices);
    free(surfaces);
    return status;
}

static hawser_hit cast(hawser_world *world, hw_vec3 origin, hw_vec3 translation, double radius) {
    hawser_cast ray = {.origin = origin, .translation = translation, .radius = radius};
    hawser_hit hit = {0};
    if (hawser_world_cast(world, &ray, sizeof ray, &hit, sizeof hit) == HAWSER_OK && hit.found) {
        assert_true(hit.fraction >= 0 && hit.fraction <= 1 && is_finite(hit.point));
        assert_true(fabs(hw_length(hit.normal) - 1) < 1e-6);
        assert_true(hit.surface >= HAWSER_SURFACE_GRAB && hit.surface <= HAWSER_SURFACE_TUG);
    }
    return hit;
}

static void shoot_at_triangles(hawser_world *world, hawser_shape_id shape) {
    static float corners[MOST_COPIED][3][3];
    uint32_t count = 0;
    assert_ok(hawser_shape_get_triangles(world, shape, &corners[0][0][0], MOST_COPIED, &count));
    assert_true(count > 0);
    for (uint32_t i = 0; i < count; i += 1 + count / CASTS) {
        hw_vec3 at[3];
        for (int k = 0; k < 3; k++) {
            at[k] = vec(corners[i][k][0], corners[i][k][1], corners[i][k][2]);
        }
        hw_vec3 middle = hw_scale(hw_add(at[0], hw_add(at[1], at[2])), 1.0 / 3);
        hw_vec3 out = hw_unit(hw_cross(hw_sub(at[1], at[0]), hw_sub(at[2], at[0])));
        // From outside the grid, as a cast that starts inside a hull does not see it.
        hawser_hit hit = cast(world, hw_add(middle, hw_scale(out, 500)), hw_scale(out, -1000), 0);
        assert_true(hit.found && hit.fraction <= 0.5 + 1e-6);
    }
}

static void swing(hawser_world *world, source *in, spread how) {
    hawser_body_def body;
    hawser_character_def character;
    hawser_hook_def hook_def;
    hawser_hook_id hook = 0;
    assert_ok(hawser_body_def_init(world, &body, sizeof body));
    assert_ok(hawser_character_def_init(world, &character, sizeof character));
    assert_ok(hawser_hook_def_init(world, &hook_def, sizeof hook_def));
    body.state.pose.position = take_point(in, how);
    body.state.velocity = hw_scale(take_point(in, ON_GRID), 15);
    if (hawser_body_create(world, &body, &hook_def.rider) != HAWSER_OK) {
        return;
    }
    if (take(in) % 2) {
        assert_ok(hawser_character_enable(world, hook_def.rider, &character));
    }
    assert_ok(hawser_hook_create(world, &hook_def, &hook));
    hw_vec3 anchor = take_point(in, how);
    hawser_hook_attach(world, hook, &anchor, 0, 0);
    for (int i = 0; i < STEPS; i++) {
        assert_ok(hawser_world_step(world, STEP));
        probe_body(world, hook_def.rider);
    }
    probe_rope(world, hook);
}

static void use_mesh(hawser_world *world, source *in, spread how, hawser_mesh_id mesh) {
    hawser_shape_def def;
    assert_ok(hawser_shape_def_init(world, &def, sizeof def));
    def.type = HAWSER_SHAPE_MESH;
    def.mesh = mesh;
    if (take(in) % 2) {
        def.scale = take_point(in, how);
    }
    hawser_shape_id shape = 0;
    if (hawser_shape_create(world, &def, &shape) != HAWSER_OK) {
        return;
    }
    if (how == ON_GRID) {
        shoot_at_triangles(world, shape);
    }
    for (int i = 0; i < CASTS; i++) {
        hw_vec3 origin = take_point(in, how);
        hw_vec3 translation = hw_scale(take_point(in, how), 2);
        cast(world, origin, translation, i % 2 ? fabsf(take_number(in, how)) / 4 : 0);
    }
    swing(world, in, how);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    source in = {data, size};
    hawser_world_def def;
    assert_ok(hawser_world_def_init(&def, sizeof def));
    def.max_bodies = def.max_shapes = def.max_meshes = def.max_ropes = def.max_points = 1;
    def.max_events = def.max_bends = 64;
    hawser_world *world = NULL;
    assert_ok(hawser_world_create(&def, &world));
    spread how = take(&in) % SPREAD_COUNT;
    hawser_mesh_id mesh = 0;
    hawser_status status = make_mesh(world, &in, how, &mesh);
    if (status == HAWSER_OK) {
        use_mesh(world, &in, how, mesh);
    } else {
        assert_status(status, HAWSER_BAD_ARGUMENT);
    }
    hawser_world_destroy(world);
    return 0;
}
