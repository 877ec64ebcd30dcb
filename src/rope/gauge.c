#include "rope/gauge.h"

typedef struct gauge_station {
    hw_vec3 point;
    uint32_t body;
} gauge_station;

static hw_vec3 station_local(const hw_tracer *tracer, gauge_station station) {
    if (station.body == HW_NONE) {
        return station.point;
    }
    hw_pose frame = hw_tracer_body_pose(tracer, station.body, tracer->time);
    return hw_to_local(&frame, station.point);
}

static void gauge_span(hw_gauge *gauge, const hw_tracer *tracer, gauge_station from,
                       gauge_station to) {
    double span = hw_distance(from.point, to.point);
    gauge->length += span;
    if (from.body == to.body || gauge->link_count == HW_MOST_LINKS - 1) {
        gauge->fixed_length += span;
    } else {
        gauge->links[gauge->link_count++] = (hw_link){
            {from.body, to.body}, {station_local(tracer, from), station_local(tracer, to)}};
    }
}

void hw_gauge_path(hw_gauge *gauge, const hw_rope *rope, const hw_tracer *tracer, hw_vec3 slot,
                   bool snagged) {
    gauge->length = gauge->fixed_length = 0;
    gauge->link_count = 0;
    gauge_station last = {rope->anchor, rope->anchor_body};
    if (last.body != HW_NONE) {
        hw_pose frame = hw_tracer_body_pose(tracer, last.body, tracer->time);
        last.point = hw_to_world(&frame, rope->anchor);
    }
    for (uint32_t i = 1; i < tracer->count - !snagged; i++) {
        const hw_node *node = &tracer->nodes[i];
        gauge_station next = {
            hw_tracer_true_point(tracer, node),
            node->shape == HW_NONE ? HW_NONE : tracer->space->level.shapes[node->shape].body};
        gauge_span(gauge, tracer, last, next);
        last = next;
    }
    gauge->last_span = hw_distance(last.point, slot);
    gauge->length += gauge->last_span;
    gauge->links[gauge->link_count++] =
        (hw_link){{last.body, rope->rider}, {station_local(tracer, last), rope->slot}};
}
