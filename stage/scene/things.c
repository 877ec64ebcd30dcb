// Answers questions about the things in a scene.
#include "scene/scene.h"
#include "vector.h"

uint32_t scene_count(const scene *plan, scene_kind kind) {
    const uint32_t counts[SCENE_KIND_COUNT] = {
        [SCENE_SHAPE] = plan->shape_count,   [SCENE_BODY] = plan->body_count,
        [SCENE_RIDER] = plan->rider_count,   [SCENE_POINT] = plan->point_count,
        [SCENE_TETHER] = plan->tether_count,
    };
    return counts[kind];
}

const char *scene_name(const scene *plan, scene_thing thing) {
    switch (thing.kind) {
    case SCENE_SHAPE:
        return plan->shapes[thing.index].name;
    case SCENE_BODY:
        return plan->bodies[thing.index].name;
    case SCENE_RIDER:
        return plan->riders[thing.index].name;
    case SCENE_POINT:
        return plan->points[thing.index].name;
    case SCENE_TETHER:
        return plan->tethers[thing.index].name;
    default:
        return NULL;
    }
}

const char *scene_list_key(scene_kind kind) {
    static const char *const keys[SCENE_KIND_COUNT] = {"",       "shapes", "bodies",
                                                       "riders", "points", "tethers"};
    return keys[kind];
}

hawser_pose scene_pose(const scene *plan, scene_thing thing) {
    hawser_pose pose = {.rotation.w = 1};
    switch (thing.kind) {
    case SCENE_SHAPE:
        return plan->shapes[thing.index].def.pose;
    case SCENE_BODY:
        return plan->bodies[thing.index].state.pose;
    case SCENE_RIDER:
        pose.position = plan->riders[thing.index].position;
        return pose;
    case SCENE_POINT:
        pose.position = plan->points[thing.index].position;
        return pose;
    default:
        return pose;
    }
}

bool scene_shape_moves(const scene_shape *shape) {
    return shape->shuttle.time > 0 || !vec3_is_zero(shape->velocity) || !vec3_is_zero(shape->spin);
}

double scene_prop_radius(const scene_body *prop) {
    hawser_vec3 half = prop->def.half;
    return prop->def.type == HAWSER_SHAPE_BOX ? fmin(half.x, fmin(half.y, half.z))
                                              : prop->def.radius;
}
