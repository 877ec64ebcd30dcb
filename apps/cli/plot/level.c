// Paints a scene's shapes and props, coloured by what they mean to a hook.
#include "plot/level.h"

#include <stdlib.h>

#include <stb_image_write.h>

#include "plot/svg.h"
#include "vector.h"

/// After the values of hawser_surface.
enum { MATERIAL_PROP = HAWSER_SURFACE_TUG + 1, MATERIAL_GONE };

/// Red, green and blue of each material, in the light and in the shade.
static const uint8_t paints[][2][3] = {
    {{238, 233, 224}, {150, 156, 174}}, {{214, 240, 248}, {120, 172, 204}},
    {{222, 200, 250}, {132, 100, 196}}, {{255, 226, 120}, {198, 146, 44}},
    {{226, 182, 132}, {146, 100, 70}},  {{250, 212, 208}, {200, 146, 154}},
};
static const uint8_t haze[3] = {226, 235, 245};

/// Faces whose normals have a smaller cosine than this meet in a drawn edge: 37 degrees.
static const double crease_cosine = 0.8;
/// Neighbours further apart in depth than this, in the view's pixels, are on different surfaces.
static const double depth_gap = 10;
/// Few levels of light and haze keep the image small.
enum { LIGHT_LEVELS = 24, HAZE_LEVELS = 12 };

struct doomed {
    doomed *next;
    scene_thing thing;
    uint32_t count;
    float corners[];
};

static doomed *copy_triangles(const stage *running, scene_thing thing) {
    hawser_shape_id shape = stage_part_of(running, thing)->shape;
    uint32_t count = 0;
    hawser_shape_get_triangles(running->world, shape, NULL, 0, &count);
    doomed *copy = calloc(1, sizeof *copy + (size_t)count * 9 * sizeof(float));
    if (copy) {
        copy->thing = thing;
        hawser_shape_get_triangles(running->world, shape, copy->corners, count, &copy->count);
    }
    return copy;
}

bool level_keep_doomed(const stage *running, doomed **kept) {
    const scene *plan = running->plan;
    for (uint32_t i = 0; i < plan->action_count; i++) {
        const scene_action *action = &plan->script[i];
        if (action->verb == SCENE_DESTROY && action->step < plan->step_count &&
            stage_part_of(running, action->target)->shape) {
            doomed *copy = copy_triangles(running, action->target);
            if (!copy) {
                return false;
            }
            copy->next = *kept;
            *kept = copy;
        }
    }
    return true;
}

void level_free_doomed(doomed *kept) {
    while (kept) {
        doomed *next = kept->next;
        free(kept);
        kept = next;
    }
}

static bool draw_thing(raster *image, const stage *running, scene_thing thing, uint32_t owner) {
    if (stage_part_of(running, thing)->gone) {
        return true;
    }
    bool prop = thing.kind == SCENE_BODY;
    hawser_surface surface = prop ? running->plan->bodies[thing.index].def.surface
                                  : running->plan->shapes[thing.index].def.surface;
    hawser_pose pose = stage_state(running, thing).pose;
    doomed *copy = copy_triangles(running, thing);
    if (!copy) {
        return false;
    }
    raster_draw(image, copy->corners, copy->count, &pose, owner,
                (uint8_t)(prop && surface == HAWSER_SURFACE_GRAB ? MATERIAL_PROP : surface));
    free(copy);
    return true;
}

bool level_draw(raster *image, const stage *running, const doomed *kept) {
    const scene *plan = running->plan;
    uint32_t owner = 0;
    bool ok = true;
    for (uint32_t i = 0; ok && i < plan->shape_count; i++) {
        ok = draw_thing(image, running, (scene_thing){SCENE_SHAPE, i}, ++owner);
    }
    for (uint32_t i = 0; ok && i < plan->body_count; i++) {
        ok = draw_thing(image, running, (scene_thing){SCENE_BODY, i}, ++owner);
    }
    for (; kept; kept = kept->next) {
        hawser_pose pose = scene_pose(plan, kept->thing);
        raster_draw(image, kept->corners, kept->count, &pose, ++owner, MATERIAL_GONE);
    }
    return ok;
}

static hawser_vec3 normal_of(const fragment *pixel) {
    return vec3_scale(vec3(pixel->normal[0], pixel->normal[1], pixel->normal[2]), 1.0 / INT8_MAX);
}

static bool meet_in_edge(const fragment *a, const fragment *b) {
    if (!a->owner || !b->owner) {
        return a->owner != b->owner;
    }
    return a->material != b->material || fabsf(a->depth - b->depth) > depth_gap ||
           vec3_dot(normal_of(a), normal_of(b)) < crease_cosine;
}

static bool is_on_edge(const raster *image, int row, int x) {
    const fragment *pixel = &image->pixels[row][x];
    return (x > 0 && meet_in_edge(pixel, pixel - 1)) || (x + 1 < RASTER_WIDTH && !pixel[1].owner) ||
           (row > 0 && meet_in_edge(pixel, &image->pixels[row - 1][x])) ||
           (row + 1 < RASTER_HEIGHT && !image->pixels[row + 1][x].owner);
}

static double in_levels(double share, int levels) {
    return round(fmin(fmax(share, 0), 1) * levels) / levels;
}

static void shade(const fragment *pixel, bool on_edge, hawser_vec3 sun, uint8_t *colour) {
    const double edge_darkness = 0.72;
    const double thickest_haze = 0.8;
    double light = in_levels((vec3_dot(normal_of(pixel), sun) + 0.15) / 0.95, LIGHT_LEVELS);
    // What is further behind the action than a fifth of the picture's width fades into the sky.
    double far = thickest_haze * in_levels((-pixel->depth / VIEW_WIDTH - 0.2) / 0.5, HAZE_LEVELS);
    for (int i = 0; i < 3; i++) {
        double lit =
            paints[pixel->material][0][i] * light + paints[pixel->material][1][i] * (1 - light);
        colour[i] = (uint8_t)round(lit * (on_edge ? edge_darkness : 1) * (1 - far) + haze[i] * far);
    }
    colour[3] = UINT8_MAX;
}

static void write_png(void *out, void *bytes, int size) { svg_base64(out, bytes, (size_t)size); }

bool level_write(FILE *out, const raster *image, hawser_vec3 up) {
    uint8_t(*colours)[RASTER_WIDTH][4] = calloc(RASTER_HEIGHT, sizeof *colours);
    if (!colours) {
        return false;
    }
    const view *eye = &image->eye;
    hawser_vec3 above =
        vec3(vec3_dot(up, eye->right), vec3_dot(up, eye->up), vec3_dot(up, eye->toward));
    hawser_vec3 sun = vec3_unit(vec3_add(above, vec3(0.4, 0, 0.45)));
    for (int row = 0; row < RASTER_HEIGHT; row++) {
        for (int x = 0; x < RASTER_WIDTH; x++) {
            if (image->pixels[row][x].owner) {
                shade(&image->pixels[row][x], is_on_edge(image, row, x), sun, colours[row][x]);
            }
        }
    }
    fprintf(out, "<image width=\"%d\" height=\"%d\" href=\"data:image/png;base64,", VIEW_WIDTH,
            VIEW_HEIGHT);
    // It encodes the whole file before it calls back, once.
    bool ok = stbi_write_png_to_func(write_png, out, RASTER_WIDTH, RASTER_HEIGHT, 4, colours, 0);
    fputs("\"/>\n", out);
    free(colours);
    return ok;
}
