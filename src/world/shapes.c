// Making, changing and destroying shapes.
#include "rope/surface.h"
#include "world/world.h"

#define LEAST_SHAPE_DEF HW_SIZE_THROUGH(hawser_shape_def, user)

static uint32_t find_shape(hawser_world *world, hawser_shape_id id) {
    return world ? hw_find(world, &world->context.shape_pool, id,
                           "The id names no shape of this world.")
                 : HW_NONE;
}

/// For a call that reads a shape. Notes the error unless there is one, and a place for the
/// `result`.
static hawser_status find_shape_to_read(hawser_world *world, hawser_shape_id id, const void *result,
                                        const hw_shape **shape) {
    uint32_t index = find_shape(world, id);
    if (index == HW_NONE) {
        return hw_not_found(world);
    }
    *shape = &world->context.level.shapes[index];
    return result ? HAWSER_OK : hw_fail(world, HAWSER_BAD_ARGUMENT, "The result is null.");
}

static hawser_status check_friction_factor(hawser_world *world, double factor) {
    return hw_within(factor, 0, 100)
               ? HAWSER_OK
               : hw_fail(world, HAWSER_BAD_ARGUMENT, "friction_factor must be from 0 to 100.");
}

static hawser_shape_def default_shape_def(const hawser_world *world) {
    double half = hw_def_of(world)->units_per_metre / 2;
    return (hawser_shape_def){
        .size = sizeof(hawser_shape_def),
        .pose = HW_IDENTITY,
        .scale = {1, 1, 1},
        .half = {half, half, half},
        .radius = half,
        .half_height = half,
        .layers = 1,
        .friction_factor = 1,
    };
}

hawser_status hawser_shape_def_init(hawser_world *world, hawser_shape_def *def, uint32_t size) {
    hawser_shape_def defaults = default_shape_def(world);
    return hw_give_def(world, def, size, LEAST_SHAPE_DEF, &defaults, sizeof *def);
}

hawser_status hawser_shape_create(hawser_world *world, const hawser_shape_def *def,
                                  hawser_shape_id *shape) {
    hawser_shape_def read = default_shape_def(world);
    if (!world || !shape || !hw_def_read(&read, sizeof read, def, LEAST_SHAPE_DEF)) {
        return hw_fail_def(world);
    }
    if (check_friction_factor(world, read.friction_factor) != HAWSER_OK) {
        return HAWSER_BAD_ARGUMENT;
    }
    hw_step_context *context = &world->context;
    uint32_t carrier = HW_NONE;
    uint32_t mesh = read.type == HAWSER_SHAPE_MESH ? hw_find_mesh(world, read.mesh) : HW_NONE;
    if ((read.type == HAWSER_SHAPE_MESH && mesh == HW_NONE) ||
        !hw_find_carrier(world, read.body, &carrier)) {
        return HAWSER_BAD_ID;
    }
    uint32_t index = hw_pool_next(&context->shape_pool);
    if (index == HW_NONE) {
        return hw_fail(world, HAWSER_FULL, "The world has max_shapes shapes already.");
    }
    hw_body *body = hw_context_body(context, carrier);
    hw_pose frame = body ? body->pose : HW_IDENTITY;
    const char *problem = NULL;
    hawser_status status =
        hw_level_add(&context->level, index, &read,
                     mesh == HW_NONE ? NULL : &world->meshes[mesh].mesh, carrier, &frame, &problem);
    if (status != HAWSER_OK) {
        return hw_fail(world, status, problem);
    }
    world->shapes[index] = (hw_world_shape){mesh, HW_NONE, HW_NONE, read.user};
    context->level.shapes[index].serial = ++context->revision;
    context->level.shapes[index].mount = HW_ON_IMMOVABLE;
    context->level.shapes[index].friction_factor = read.friction_factor;
    if (mesh != HW_NONE) {
        world->meshes[mesh].shape_count++;
    }
    if (body) {
        hw_join_body(world, body, index);
    }
    hw_note_change(world);
    hw_give_identity(world, HW_SHAPE, index);
    *shape = hw_pool_take(&context->shape_pool);
    return HAWSER_OK;
}

void hw_destroy_shape(hawser_world *world, uint32_t index) {
    hw_step_context *context = &world->context;
    hw_body *body = hw_context_body(context, context->level.shapes[index].body);
    if (body) {
        hw_leave_body(world, body, index);
    }
    if (world->shapes[index].mesh != HW_NONE) {
        world->meshes[world->shapes[index].mesh].shape_count--;
    }
    hw_note_change(world);
    hw_forget_identity(world, HW_SHAPE, index);
    HW_ASSERT(context->level.shapes[index].mesh);
    hw_level_remove(&context->level, index);
    context->shape_mentions[index].count = 0;
    hw_pool_give_back(&context->shape_pool, index);
    context->revision++;
}

hawser_status hawser_shape_destroy(hawser_world *world, hawser_shape_id shape) {
    uint32_t index = find_shape(world, shape);
    if (index == HW_NONE) {
        return hw_not_found(world);
    }
    const hw_mentions *mentions = &world->context.shape_mentions[index];
    for (uint32_t i = hw_mentions_next(mentions, 0); i < world->rope_pool.end;
         i = hw_mentions_next(mentions, i + 1)) {
        if (world->ropes[i].phase == HAWSER_PHASE_ATTACHED &&
            world->ropes[i].anchor_shape == index) {
            hw_lose_target(world, &world->ropes[i]);
        }
    }
    hw_destroy_shape(world, index);
    return HAWSER_OK;
}

/// Has the next step check each anchor that the new mesh may have left in the air or buried. One
/// that the game placed off the surface may stay as far off as it was.
static void doubt_holds(hawser_world *world, uint32_t index, const hw_mesh *old_mesh) {
    const hw_step_context *context = &world->context;
    const hw_mentions *mentions = &context->shape_mentions[index];
    hw_shape old = context->level.shapes[index];
    old.mesh = old_mesh;
    for (uint32_t i = hw_mentions_next(mentions, 0); i < world->rope_pool.end;
         i = hw_mentions_next(mentions, i + 1)) {
        hw_rope *rope = &world->ropes[i];
        if (rope->phase == HAWSER_PHASE_ATTACHED && rope->anchor_shape == index) {
            double gap = hw_rope_gap_to_shape(context, rope, &context->level.shapes[index]);
            rope->hold_in_doubt |=
                rope->path.overlaps.count > 0 || gap >= context->tolerances.shallow ||
                gap > hw_rope_gap_to_shape(context, rope, &old) + context->tolerances.skin;
        }
    }
}

hawser_status hawser_shape_set_mesh(hawser_world *world, hawser_shape_id shape,
                                    hawser_mesh_id mesh) {
    uint32_t index = find_shape(world, shape);
    uint32_t given = index == HW_NONE ? HW_NONE : hw_find_mesh(world, mesh);
    if (given == HW_NONE) {
        return hw_not_found(world);
    }
    hw_step_context *context = &world->context;
    hw_shape *found = &context->level.shapes[index];
    const hw_body *body = hw_context_body(context, found->body);
    const hw_mesh *old_mesh = found->mesh;
    hw_pose frame = body ? body->pose : HW_IDENTITY;
    const char *problem =
        hw_level_set_mesh(&context->level, index, &world->meshes[given].mesh, &frame);
    if (problem) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, problem);
    }
    hw_renew_look(world, HW_SHAPE, index);
    world->meshes[world->shapes[index].mesh].shape_count--;
    world->meshes[given].shape_count++;
    world->shapes[index].mesh = given;
    found->serial = ++context->revision;
    if (body) {
        hw_place_shape(world, body, index);
    }
    doubt_holds(world, index, old_mesh);
    return HAWSER_OK;
}

hawser_status hawser_shape_get_surface(hawser_world *world, hawser_shape_id shape,
                                       hawser_surface *surface) {
    const hw_shape *found = NULL;
    hawser_status status = find_shape_to_read(world, shape, surface, &found);
    if (status == HAWSER_OK) {
        *surface = found->surface;
    }
    return status;
}

hawser_status hawser_shape_set_surface(hawser_world *world, hawser_shape_id shape,
                                       hawser_surface surface) {
    uint32_t index = find_shape(world, shape);
    if (index == HW_NONE) {
        return hw_not_found(world);
    }
    if (surface < HAWSER_SURFACE_GRAB || surface > HAWSER_SURFACE_TUG) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "surface must be one of its named values.");
    }
    world->context.level.shapes[index].surface = surface;
    hw_renew_look(world, HW_SHAPE, index);
    return HAWSER_OK;
}

hawser_status hawser_shape_get_friction_factor(hawser_world *world, hawser_shape_id shape,
                                               double *factor) {
    const hw_shape *found = NULL;
    hawser_status status = find_shape_to_read(world, shape, factor, &found);
    if (status == HAWSER_OK) {
        *factor = found->friction_factor;
    }
    return status;
}

hawser_status hawser_shape_set_friction_factor(hawser_world *world, hawser_shape_id shape,
                                               double factor) {
    uint32_t index = find_shape(world, shape);
    if (index == HW_NONE) {
        return hw_not_found(world);
    }
    if (check_friction_factor(world, factor) != HAWSER_OK) {
        return HAWSER_BAD_ARGUMENT;
    }
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        if (world->ropes[i].tuning.friction > 0) {
            hw_rope_loosen(&world->ropes[i]);
        }
    }
    world->context.level.shapes[index].friction_factor = factor;
    hw_renew_look(world, HW_SHAPE, index);
    return HAWSER_OK;
}

hawser_status hawser_shape_get_layers(hawser_world *world, hawser_shape_id shape,
                                      uint32_t *layers) {
    const hw_shape *found = NULL;
    hawser_status status = find_shape_to_read(world, shape, layers, &found);
    if (status == HAWSER_OK) {
        *layers = found->layers;
    }
    return status;
}

hawser_status hawser_shape_set_layers(hawser_world *world, hawser_shape_id shape, uint32_t layers) {
    uint32_t index = find_shape(world, shape);
    if (index == HW_NONE) {
        return hw_not_found(world);
    }
    hw_shape *found = &world->context.level.shapes[index];
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        hw_rope *rope = &world->ropes[i];
        uint32_t wrapped = rope->tuning.wrap_layers;
        rope->recheck |= !(wrapped & found->layers) != !(wrapped & layers);
    }
    found->layers = layers;
    world->context.level.still_changes++;
    hw_renew_look(world, HW_SHAPE, index);
    return HAWSER_OK;
}

hawser_status hawser_shape_get_triangles(hawser_world *world, hawser_shape_id shape, float *corners,
                                         uint32_t capacity, uint32_t *count) {
    const hw_shape *found = NULL;
    hawser_status status = find_shape_to_read(world, shape, count, &found);
    if (status != HAWSER_OK) {
        return status;
    }
    *count = found->mesh->triangle_count;
    if (corners && capacity < *count) {
        return hw_fail(world, HAWSER_SHORT_BUFFER, "The buffer has no room for all the triangles.");
    }
    for (size_t i = 0; corners && i < 3 * (size_t)*count; i++) {
        hw_vec3 corner =
            hw_triangle_corner(&found->mesh->triangles[i / 3], (uint32_t)(i % 3), found->scale);
        corners[3 * i] = (float)corner.x;
        corners[3 * i + 1] = (float)corner.y;
        corners[3 * i + 2] = (float)corner.z;
    }
    return HAWSER_OK;
}
