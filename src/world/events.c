// Publishing a step's events, and the calls that read them.
#include "world/world.h"

void hw_drop_published_events(hw_events *events) {
    events->count -= events->published;
    for (uint32_t i = 0; i < events->count; i++) {
        events->list[i] = events->list[events->published + i];
    }
    events->published = 0;
}

void hw_publish_events(hw_events *events) {
    events->published = events->count;
    events->published_dropped = events->dropped;
    events->dropped = 0;
}

uint32_t hawser_world_event_count(const hawser_world *world) {
    return world ? world->space.events.published : 0;
}

uint32_t hawser_world_dropped_event_count(const hawser_world *world) {
    return world ? world->space.events.published_dropped : 0;
}

hawser_status hawser_world_get_event(hawser_world *world, uint32_t index, hawser_event *event,
                                     uint32_t size) {
    if (!world || !hw_size_fits(event, size, HW_SIZE_THROUGH(hawser_event, speed))) {
        return hw_fail_size(world);
    }
    if (index >= world->space.events.published) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "The index is past the last event.");
    }
    hawser_event result = world->space.events.list[index];
    result.replayed = result.step < world->first_new_step;
    hw_sized_write(event, size, &result, sizeof result);
    return HAWSER_OK;
}
