// Marked grapple points.
#include "world/world.h"

#define LEAST_POINT_DEF HW_SIZE_THROUGH(hawser_point_def, user)

static const hawser_point_def default_point_def = {.size = sizeof(hawser_point_def), .layers = 1};

hawser_status hawser_point_def_init(hawser_world *world, hawser_point_def *def, uint32_t size) {
    return hw_give_def(world, def, size, LEAST_POINT_DEF, &default_point_def, sizeof *def);
}

hawser_status hawser_point_create(hawser_world *world, const hawser_point_def *def,
                                  hawser_point_id *point) {
    hawser_point_def read = default_point_def;
    if (!world || !point || !hw_def_read(&read, sizeof read, def, LEAST_POINT_DEF)) {
        return hw_fail_def(world);
    }
    if (!hw_is_sane(read.position)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "position must be finite.");
    }
    uint32_t body = HW_NONE;
    if (!hw_find_carrier(world, read.body, &body)) {
        return HAWSER_BAD_ID;
    }
    uint32_t index = hw_pool_next(&world->points.pool);
    if (index == HW_NONE) {
        return hw_fail(world, HAWSER_FULL, "The world has max_points points already.");
    }
    if (body != HW_NONE) {
        world->context.bodies[body].carries_points = true;
    }
    world->points.list[index] = (hw_point){read.position, body, read.layers, read.user};
    hw_give_identity(world, HW_POINT, index);
    *point = hw_pool_take(&world->points.pool);
    return HAWSER_OK;
}

void hw_destroy_point(hawser_world *world, uint32_t index) {
    hw_note_change(world);
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        if (world->ropes[i].phase == HAWSER_PHASE_ATTACHED &&
            world->ropes[i].anchor_point == index) {
            hw_lose_target(world, &world->ropes[i]);
        }
        if (world->hooks[i].shot.point == index) {
            world->hooks[i].shot.point = HW_NONE;
        }
    }
    hw_forget_identity(world, HW_POINT, index);
    hw_pool_give_back(&world->points.pool, index);
}

hawser_status hawser_point_destroy(hawser_world *world, hawser_point_id point) {
    uint32_t index =
        world ? hw_find(world, &world->points.pool, point, "The id names no point of this world.")
              : HW_NONE;
    if (index == HW_NONE) {
        return hw_not_found(world);
    }
    hw_destroy_point(world, index);
    return HAWSER_OK;
}
