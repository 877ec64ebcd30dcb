// Keeping shapes with the bodies that carry them, in bounds that cover their moves.
#include "world/world.h"

/// The furthest that a point `reach` from a body's origin has come, from where the last step began
/// or from where that step expected it.
static double roam_behind(const hw_body *body, double reach) {
    const hw_pose *pose = &body->pose;
    const hw_pose *const behind[2] = {&body->previous, &body->expected};
    double roam = 0;
    for (int i = 0; i < 2; i++) {
        roam = hw_max(roam, hw_distance(behind[i]->position, pose->position) +
                                reach * hw_quat_chord(behind[i]->rotation, pose->rotation));
    }
    // The next step most often goes about as far as the last, and then needs no wider bounds.
    const double spare = 1.125;
    return hw_body_has_jumped(body) ? 0 : spare * roam;
}

static void pose_on_body(hawser_world *world, const hw_body *body, uint32_t index) {
    hw_level *level = &world->context.level;
    hw_level_pose(level, index, &body->pose, body->velocity, body->spin,
                  roam_behind(body, level->shapes[index].reach));
}

void hw_place_shape(hawser_world *world, const hw_body *body, uint32_t index) {
    pose_on_body(world, body, index);
    hw_level_refile(&world->context.level, index);
}

void hw_pose_stepped_shapes(hawser_world *world, const hw_body *body) {
    for (uint32_t i = body->first_shape; i != HW_NONE; i = world->shapes[i].next) {
        if (world->context.level.shapes[i].roam > 0 || hw_body_is_moving(body) ||
            !hw_pose_equal(&body->pose, &body->previous)) {
            pose_on_body(world, body, i);
        }
    }
}

void hw_refile_shapes(hawser_world *world, const hw_body *body) {
    for (uint32_t i = body->first_shape; i != HW_NONE; i = world->shapes[i].next) {
        hw_level_refile(&world->context.level, i);
    }
}

void hw_place_shapes(hawser_world *world, const hw_body *body) {
    for (uint32_t i = body->first_shape; i != HW_NONE; i = world->shapes[i].next) {
        hw_place_shape(world, body, i);
    }
}

void hw_widen_shapes(hawser_world *world, const hw_body *body, double ahead) {
    hw_level *level = &world->context.level;
    double way = hw_length(body->velocity) * ahead;
    double turn = hw_min(2, hw_length(body->spin) * ahead);
    for (uint32_t i = body->first_shape; i != HW_NONE; i = world->shapes[i].next) {
        double roam = way + level->shapes[i].reach * turn;
        if (roam > level->shapes[i].roam) {
            hw_level_place(level, i, &body->pose, body->velocity, body->spin, roam);
        }
    }
}

static hw_mount mount_on(const hw_body *body) {
    return hw_body_role(body) == HAWSER_COUPLING_CHARACTER ? HW_ON_CHARACTER
           : body->coupling == HAWSER_COUPLING_DYNAMIC     ? HW_ON_DYNAMIC_BODY
                                                           : HW_ON_IMMOVABLE;
}

static bool is_carried_obstacle(const hw_shape *shape) {
    return shape->body != HW_NONE && shape->mount != HW_ON_CHARACTER;
}

void hw_renew_shapes(hawser_world *world, const hw_body *body, bool jumped) {
    hw_step_context *context = &world->context;
    for (uint32_t i = body->first_shape; i != HW_NONE; i = world->shapes[i].next) {
        hw_shape *shape = &context->level.shapes[i];
        context->carried_shape_count -= is_carried_obstacle(shape);
        bool was_on_character = shape->mount == HW_ON_CHARACTER;
        shape->mount = mount_on(body);
        if (jumped || was_on_character != (shape->mount == HW_ON_CHARACTER)) {
            shape->serial = ++context->revision;
        }
        context->carried_shape_count += is_carried_obstacle(shape);
    }
}

void hw_join_body(hawser_world *world, hw_body *body, uint32_t index) {
    hw_shape *shape = &world->context.level.shapes[index];
    world->shapes[index].next = body->first_shape;
    if (body->first_shape != HW_NONE) {
        world->shapes[body->first_shape].previous = index;
    }
    body->first_shape = index;
    shape->mount = mount_on(body);
    world->context.carried_shape_count += is_carried_obstacle(shape);
    hw_place_shape(world, body, index);
}

void hw_leave_body(hawser_world *world, hw_body *body, uint32_t index) {
    const hw_world_shape *links = &world->shapes[index];
    *(links->previous == HW_NONE ? &body->first_shape : &world->shapes[links->previous].next) =
        links->next;
    if (links->next != HW_NONE) {
        world->shapes[links->next].previous = links->previous;
    }
    world->context.carried_shape_count -= is_carried_obstacle(&world->context.level.shapes[index]);
}
