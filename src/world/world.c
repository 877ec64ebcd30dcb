// Making and destroying a world, and the calls that concern all of it.
#include "world/world.h"

#include "hook/tuning.h"
#include "path/slide.h"

enum { MOST_OBJECTS = 4000000, MOST_WORLD_BENDS = 65536, MOST_WORKERS = 256 };

#define LEAST_WORLD_DEF HW_SIZE_THROUGH(hawser_world_def, plane_normal)

static const hawser_world_def default_world_def = {
    .size = sizeof(hawser_world_def),
    .max_bodies = 256,
    .max_shapes = 4096,
    .max_meshes = 256,
    .max_ropes = 64,
    .max_points = 256,
    .max_events = 1024,
    .max_bends = HW_DEFAULT_BENDS,
    .max_contacts = 512,
    .max_joint_rows = 256,
    .units_per_metre = 1,
    .gravity = {0, -9.81, 0},
    .worker_count = 1,
};

const hawser_world_def *hw_def_of(const hawser_world *world) {
    return world ? &world->def : &default_world_def;
}

hawser_status hw_give_def(hawser_world *world, void *theirs, uint32_t size, size_t least,
                          const void *ours, size_t our_size) {
    if (!hw_size_fits(theirs, size, least)) {
        return hw_fail_size(world);
    }
    hw_def_write(theirs, size, ours, our_size);
    return HAWSER_OK;
}

hawser_status hawser_world_def_init(hawser_world_def *def, uint32_t size) {
    return hw_give_def(NULL, def, size, LEAST_WORLD_DEF, &default_world_def, sizeof *def);
}

/// Reads the caller's definition over the defaults. Returns null, or what is wrong with it.
static const char *read_world_def(hawser_world_def *read, const hawser_world_def *def) {
    *read = default_world_def;
    if (def && !hw_def_read(read, sizeof *read, def, LEAST_WORLD_DEF)) {
        return "size must be set by hawser_world_def_init().";
    }
    const uint32_t capacities[] = {read->max_bodies,   read->max_shapes,    read->max_meshes,
                                   read->max_ropes,    read->max_points,    read->max_events,
                                   read->max_contacts, read->max_joint_rows};
    for (size_t i = 0; i < sizeof capacities / sizeof *capacities; i++) {
        if (capacities[i] > MOST_OBJECTS) {
            return "Each capacity must be at most 4,000,000.";
        }
    }
    if (read->max_bends > MOST_WORLD_BENDS) {
        return "max_bends must be at most 65,536.";
    }
    if (read->worker_count < 1 || read->worker_count > MOST_WORKERS) {
        return "worker_count must be from 1 to 256.";
    }
    if (!hw_within(read->units_per_metre, 1e-3, 1e4)) {
        return "units_per_metre must be from 0.001 to 10,000.";
    }
    if (!hw_is_sane(read->gravity) || !hw_is_sane(read->plane_normal)) {
        return "gravity and plane_normal must be finite.";
    }
    return !read->allocate == !read->free ? NULL : "allocate and free must be set together.";
}

hawser_status hawser_world_def_check(const hawser_world_def *def, const char **problem) {
    hawser_world_def read;
    const char *found = read_world_def(&read, def);
    if (found && problem) {
        *problem = found;
    }
    return found ? HAWSER_BAD_ARGUMENT : HAWSER_OK;
}

static bool allocate_pools(hawser_world *world) {
    const hawser_world_def *def = &world->def;
    const hw_allocator *allocator = &world->allocator;
    hw_step_context *context = &world->context;

    bool failed = !hw_level_init(&context->level, def->max_shapes, def->units_per_metre, allocator);
    failed |= !hw_pool_init(&context->body_pool, def->max_bodies, HW_BODY, allocator);
    failed |= !hw_pool_init(&context->shape_pool, def->max_shapes, HW_SHAPE, allocator);
    failed |= !hw_pool_init(&world->mesh_pool, def->max_meshes, HW_MESH, allocator);
    failed |= !hw_pool_init(&world->rope_pool, def->max_ropes, HW_ROPE, allocator);
    failed |= !hw_pool_init(&world->points.pool, def->max_points, HW_POINT, allocator);
    for (hw_kind kind = HW_BODY; kind <= HW_ROPE; kind++) {
        failed |=
            kind != HW_MESH && !hw_directory_init(&world->directories[kind],
                                                  hw_pool_of(world, kind)->capacity, allocator);
    }
    failed |= !hw_pool_init(&world->live_pool, 0, HW_LIVE_ROPE, allocator);
    return !failed;
}

static bool allocate_arrays(hawser_world *world) {
    const hawser_world_def *def = &world->def;
    hw_step_context *context = &world->context;
    hw_arrays *arrays = &world->arrays;
    size_t nodes = (size_t)context->node_capacity * def->worker_count;
    arrays->allocator = &world->allocator;
    hw_solver_init(&world->solver, def, arrays);
    context->bodies = hw_add_array(arrays, def->max_bodies, sizeof(hw_body));
    // The last step's events stay readable while calls raise the next step's.
    context->events.list = hw_add_array(arrays, 2 * (size_t)def->max_events, sizeof(hawser_event));
    context->body_mentions = hw_add_array(arrays, def->max_bodies, sizeof(hw_mentions));
    context->shape_mentions = hw_add_array(arrays, def->max_shapes, sizeof(hw_mentions));
    context->nodes = hw_add_array(arrays, nodes, sizeof(hw_node));
    context->spare_nodes = hw_add_array(arrays, nodes, sizeof(hw_node));
    context->sliders = hw_add_array(arrays, nodes, sizeof(hw_edge_slider));
    world->ropes = hw_add_array(arrays, def->max_ropes, sizeof(hw_rope));
    context->ropes = world->ropes;
    context->rope_pool = &world->rope_pool;
    world->hooks = hw_add_array(arrays, def->max_ropes, sizeof(hw_hook));
    world->characters = hw_add_array(arrays, def->max_bodies, sizeof(hw_character));
    world->meshes = hw_add_array(arrays, def->max_meshes, sizeof(hw_world_mesh));
    world->shapes = hw_add_array(arrays, def->max_shapes, sizeof(hw_world_shape));
    world->points.list = hw_add_array(arrays, def->max_points, sizeof(hw_point));
    world->rope_list = hw_add_array(arrays, def->max_ropes, sizeof(uint32_t));
    world->body_list = hw_add_array(arrays, def->max_bodies, sizeof(uint32_t));
    world->bystanders = hw_add_array(arrays, def->max_bodies, sizeof(hw_bystander));
    world->preview_bends =
        hw_add_array(arrays, (size_t)def->max_bends * HW_ROPE_PATHS * 2, sizeof(hw_bend));
    world->view_points = hw_add_array(arrays, context->node_capacity, sizeof(hw_vec3));
    return !arrays->failed;
}

hawser_status hawser_world_create(const hawser_world_def *def, hawser_world **world) {
    hawser_world_def read;
    if (!world || read_world_def(&read, def)) {
        return HAWSER_BAD_ARGUMENT;
    }
    if (!hw_arithmetic_is_exact()) {
        return HAWSER_BAD_BUILD;
    }
    hw_allocator allocator = {read.allocate, read.free, read.allocator_user};
    hawser_world *made = hw_allocate(&allocator, 1, sizeof *made);
    if (!made) {
        return HAWSER_OUT_OF_MEMORY;
    }
    made->allocator = allocator;
    made->def = read;
    made->last_error = "No call has failed.";
    made->context.tolerances = hw_tolerances_for(read.units_per_metre, 0);
    made->context.gravity = read.gravity;
    made->context.plane_normal = hw_unit(read.plane_normal);
    made->context.changes = 1;
    made->context.previewed = HW_NONE;
    made->context.cast = read.cast;
    made->context.cast_user = read.cast_user;
    made->context.parallel_for = read.parallel_for;
    made->context.parallel_user = read.parallel_user;
    made->context.worker_count = read.worker_count;
    made->context.node_capacity = read.max_bends + 2;
    made->context.events.capacity = read.max_events;
    if (!allocate_pools(made) || !allocate_arrays(made)) {
        hawser_world_destroy(made);
        return HAWSER_OUT_OF_MEMORY;
    }
    *world = made;
    return HAWSER_OK;
}

void hawser_world_destroy(hawser_world *world) {
    if (!world) {
        return;
    }
    hw_allocator allocator = world->allocator;
    hw_step_context *context = &world->context;
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        if (world->rope_pool.ids[i] != 0) {
            hw_free(&allocator, world->ropes[i].path.bends);
        }
    }
    for (uint32_t i = 0; i < world->live_pool.end; i++) {
        hw_free(&allocator, world->live_ropes[i]);
    }
    hw_free(&allocator, world->live_ropes);
    hw_free(&allocator, world->cord_room);

    hw_level_free(&context->level);
    for (uint32_t i = 0; i < world->mesh_pool.end; i++) {
        if (world->mesh_pool.ids[i] != 0) {
            hw_mesh_free(&world->meshes[i].mesh, &allocator);
        }
    }
    hw_pool *const pools[] = {&context->body_pool,
                              &context->shape_pool,
                              &world->mesh_pool,
                              &world->rope_pool,
                              &world->points.pool,
                              &world->live_pool,
                              NULL};
    for (size_t i = 0; pools[i]; i++) {
        hw_pool_free(pools[i], &allocator);
    }
    for (hw_kind kind = HW_BODY; kind <= HW_ROPE; kind++) {
        hw_directory_free(&world->directories[kind], &allocator);
    }
    hw_free_arrays(&world->arrays);
    hw_free(&allocator, world);
}

hawser_status hawser_world_get_def(hawser_world *world, hawser_world_def *def, uint32_t size) {
    return world ? hw_give_def(world, def, size, LEAST_WORLD_DEF, &world->def, sizeof *def)
                 : HAWSER_BAD_ARGUMENT;
}

hawser_status hawser_world_set_gravity(hawser_world *world, const hawser_vec3 *gravity) {
    if (!world || !gravity || !hw_is_sane(*gravity)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "gravity is null or not finite.");
    }
    hw_step_context *context = &world->context;
    for (uint32_t i = 0; i < context->body_pool.end; i++) {
        if (hw_is_zero(hw_sub(context->bodies[i].gravity, context->gravity))) {
            context->bodies[i].gravity = *gravity;
        }
    }
    context->gravity = world->def.gravity = *gravity;
    return HAWSER_OK;
}

const char *hawser_world_last_error(const hawser_world *world) {
    return world ? world->last_error : "The world is null.";
}

uint64_t hawser_world_step_count(const hawser_world *world) {
    return world ? world->context.step : 0;
}
