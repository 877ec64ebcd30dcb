// Laying a rope through waypoints and guides.
#include "rope/guides.h"
#include "world/world.h"

#define LEAST_WAYPOINT HW_SIZE_THROUGH(hawser_waypoint, reserved)

static hawser_waypoint read_waypoint(const hawser_waypoint *waypoints, uint32_t index,
                                     uint32_t size) {
    hawser_waypoint read = {0};
    hw_sized_read(&read, sizeof read, (const char *)waypoints + (size_t)index * size, size,
                  LEAST_WAYPOINT);
    return read;
}

static hawser_status check_route(hawser_world *world, const hw_rope *rope,
                                 const hawser_waypoint *waypoints, uint32_t count, uint32_t size) {
    if ((!waypoints && count > 0) || !hw_is_struct_size(size, LEAST_WAYPOINT)) {
        return hw_fail_size(world);
    }
    if (count > rope->tuning.max_bends) {
        return hw_fail(world, HAWSER_FULL,
                       "A rope can be laid through at most max_bends waypoints.");
    }
    uint32_t guides = rope->guide_count - hw_rope_laid_guide_count(rope);
    for (uint32_t i = 0; i < count; i++) {
        hawser_waypoint waypoint = read_waypoint(waypoints, i, size);
        uint32_t body = HW_NONE;
        if (!hw_find_carrier(world, waypoint.body, &body)) {
            return HAWSER_BAD_ID;
        }
        if (!hw_is_sane(waypoint.point) ||
            !hw_is_sane(hw_context_place(&world->context, body, waypoint.point)) ||
            !hw_within(waypoint.friction, 0, HW_MOST_FRICTION) ||
            (waypoint.guide != 0 && waypoint.guide != 1)) {
            return hw_fail(
                world, HAWSER_BAD_ARGUMENT,
                "A waypoint needs a finite point, a friction from 0 to 10, and a guide of 0 or 1.");
        }
        guides += (uint32_t)waypoint.guide;
    }
    if (guides > HW_MOST_GUIDES) {
        return hw_fail(world, HAWSER_FULL, "A rope can have at most 32 guides and riders.");
    }
    return rope->phase == HAWSER_PHASE_ATTACHED ? HAWSER_OK : hw_fail_unanchored(world, rope);
}

hawser_status hawser_rope_lay(hawser_world *world, hawser_rope_id rope,
                              const hawser_waypoint *waypoints, uint32_t count, uint32_t size) {
    hw_rope *found = hw_find_rope(world, rope);
    hawser_status status =
        found ? check_route(world, found, waypoints, count, size) : hw_not_found(world);
    if (status != HAWSER_OK) {
        return status;
    }
    hw_guide riders[HW_MOST_GUIDES];
    uint32_t laid = hw_rope_laid_guide_count(found);
    uint32_t rider_count = found->guide_count - laid;
    hw_copy_bytes(riders, found->guides + laid, rider_count * sizeof *riders);

    found->path = (hw_path){.bends = found->path.bends, .bend_count = count, .crushed_by = HW_NONE};
    found->needs_path = true;
    found->has_predicted = found->taut = false;
    found->reeled = found->excess = found->anchor_excess = found->lent_speed = 0;
    found->guide_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        hawser_waypoint waypoint = read_waypoint(waypoints, i, size);
        uint32_t body = hw_pool_find(&world->context.body_pool, waypoint.body);
        hw_bend *bend = &found->path.bends[count - 1 - i];
        *bend = (hw_bend){.position = hw_context_place(&world->context, body, waypoint.point),
                          .kind = HW_NODE_FREE,
                          .shape = HW_NONE,
                          .edge = HW_NONE};
        if (waypoint.guide) {
            bend->kind = HW_NODE_GUIDE;
            bend->edge = found->guide_count++;
            found->guides[bend->edge] =
                (hw_guide){waypoint.point, waypoint.friction, body, bend->edge};
        }
    }
    hw_copy_bytes(found->guides + found->guide_count, riders, rider_count * sizeof *riders);
    found->guide_count += rider_count;
    hw_rope_mention(&world->context, found);
    return HAWSER_OK;
}
