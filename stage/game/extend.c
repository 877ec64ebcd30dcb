// Adds to a scene that has been read.
#include "game/extend.h"

#include <string.h>

#include "scene/storage.h"

static void *longer_copy(scene *plan, const void *list, uint32_t count, uint32_t more,
                         size_t size) {
    void *copy = scene_allocate(plan, (size_t)count + more, size);
    if (copy && count > 0) {
        memcpy(copy, list, count * size);
    }
    return copy;
}

scene_shape *extend_shapes(scene *plan, uint32_t count) {
    scene_shape *list = longer_copy(plan, plan->shapes, plan->shape_count, count, sizeof *list);
    if (!list) {
        return NULL;
    }
    plan->shapes = list;
    plan->shape_count += count;
    return list + plan->shape_count - count;
}

scene_rider *extend_riders(scene *plan, uint32_t count) {
    scene_rider *list = longer_copy(plan, plan->riders, plan->rider_count, count, sizeof *list);
    if (!list) {
        return NULL;
    }
    plan->riders = list;
    plan->rider_count += count;
    return list + plan->rider_count - count;
}

scene_tether *extend_tethers(scene *plan, uint32_t count) {
    scene_tether *list = longer_copy(plan, plan->tethers, plan->tether_count, count, sizeof *list);
    if (!list) {
        return NULL;
    }
    plan->tethers = list;
    plan->tether_count += count;
    return list + plan->tether_count - count;
}
