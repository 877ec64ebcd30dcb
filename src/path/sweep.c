// The one routine that safety rests on: how far can a span move before it nears a triangle?
//
// While one node moves, the span covers a triangle, the fan. A face can meet the fan only if one of
// its edges does or the moving node crosses it, so those two tests are complete. When both nodes
// move, the span covers two fans. Each shape is tested in its own frame, where it stands still.
//
// Every obstacle's stopping place is worked out as if it were alone, and the earliest wins, so the
// answer does not depend on the order in which the trees offer them.
//
// A thick rope may find itself nearer to an edge or a face than its radius, as when a shape is made
// beside it. To that one it is a thin rope, which can neither pass it nor be jammed by it.
#include "path/sweep.h"
#include "geometry/fan.h"
#include "path/piercing.h"

/// Fractions any nearer together may have no double between them.
static const double finest_grain = 0x1p-50;

/// A span's movement in one shape's frame, as far as some fraction.
typedef struct sweep_stroke {
    hw_vec3 start[2], end[2];
    hw_fan fans[2];
    uint32_t fan_count;
} sweep_stroke;

typedef struct sweep_query {
    const hw_path_editor *editor;
    const hw_track *tracks[2];
    const hw_vec3 *from, *to;  ///< The two nodes, at the start and at `most`.
    double end_time, most;
    bool wants_any;  ///< Any obstacle will do, and only its shape is set.
    hw_obstacle first;
    bool met_shape;  ///< Some shape near the span does not simply move along with it.
    // The shape being visited:
    const hw_shape *shape;
    uint32_t shape_index;
    const hw_tolerances *tolerances;
    sweep_stroke whole;
    hw_box ways[2];  ///< Round each node's move, with the guard; inside out for one that stays.
    double grain;    ///< Stopping places are found to within this fraction.
} sweep_query;

hw_vec3 hw_track_at(const hw_path_editor *editor, const hw_track *track, double end_time,
                    double fraction) {
    if (track->carrier == HW_NONE) {
        return fraction >= 1 ? track->goal : hw_lerp(track->start, track->goal, fraction);
    }
    hw_pose frame =
        hw_editor_body_pose(editor, track->carrier, hw_editor_time_at(editor, end_time, fraction));
    return hw_to_world(&frame, track->goal);
}

static hw_pose shape_pose_at(const sweep_query *query, double fraction) {
    return hw_editor_shape_pose(query->editor, query->shape,
                                hw_editor_time_at(query->editor, query->end_time, fraction));
}

static inline void ends_in_shape(const sweep_query *query, double fraction, const hw_vec3 ends[2],
                                 hw_vec3 local[2]) {
    if (query->shape->body == HW_NONE) {
        local[0] = hw_shape_to_local(query->shape, ends[0]);
        local[1] = hw_shape_to_local(query->shape, ends[1]);
        return;
    }
    hw_pose pose = shape_pose_at(query, fraction);
    local[0] = hw_to_local(&pose, ends[0]);
    local[1] = hw_to_local(&pose, ends[1]);
}

/// Completes a stroke whose ends are set.
static void spread_fans(sweep_stroke *stroke, const hw_tolerances *tolerances) {
    double still = tolerances->rounding * tolerances->rounding;
    stroke->fan_count = 0;
    if (hw_distance_squared(stroke->start[1], stroke->end[1]) > still) {
        stroke->fans[stroke->fan_count++] =
            hw_fan_of(stroke->start[0], stroke->start[1], stroke->end[1], tolerances->flat);
    }
    if (hw_distance_squared(stroke->start[0], stroke->end[0]) > still) {
        stroke->fans[stroke->fan_count++] =
            hw_fan_of(stroke->end[1], stroke->start[0], stroke->end[0], tolerances->flat);
    }
}

static sweep_stroke stroke_at(const sweep_query *query, double fraction) {
    sweep_stroke stroke;
    hw_vec3 ends[2];
    for (int i = 0; i < 2; i++) {
        stroke.start[i] = query->whole.start[i];
        ends[i] = hw_track_at(query->editor, query->tracks[i], query->end_time, fraction);
    }
    ends_in_shape(query, fraction, ends, stroke.end);
    spread_fans(&stroke, query->editor->tolerances);
    return stroke;
}

static inline bool edge_touches(const sweep_stroke *stroke, hw_vec3 a, hw_vec3 b, double reach) {
    for (uint32_t i = 0; i < stroke->fan_count; i++) {
        if (!hw_fan_passes_line(&stroke->fans[i], a, b, reach) &&
            hw_fan_touches_edge(&stroke->fans[i], a, b, reach)) {
            return true;
        }
    }
    return false;
}

/// The clearance to stop at, having started with `clearance`: it never uses up all the room.
static double clearance_to_keep(const hw_tolerances *tolerances, double clearance) {
    const double kept_share = 0.75;
    return hw_min(tolerances->stop,
                  tolerances->guard + kept_share * hw_max(0, clearance - tolerances->guard));
}

/// The guard, or less for a span that rounding has left just inside it, which could never move
/// again.
static double guard_for(const hw_tolerances *tolerances, double clearance) {
    return hw_clamp(clearance - tolerances->rounding, tolerances->least_guard, tolerances->guard);
}

static const hw_tolerances *tolerances_at(const sweep_query *query, double clearance) {
    return clearance < query->tolerances->least_guard ? &query->editor->context->tolerances
                                                      : query->tolerances;
}

static bool comes_first(const sweep_query *query, double fraction, uint32_t feature) {
    const hw_obstacle *first = &query->first;
    if (first->shape == HW_NONE || fraction != first->fraction) {
        return first->shape == HW_NONE || fraction < first->fraction;
    }
    return query->shape_index != first->shape ? query->shape_index < first->shape
                                              : feature < first->feature;
}

/// Takes an obstacle whose point and normal are in the shape's frame.
static void record_obstacle(sweep_query *query, hw_obstacle obstacle) {
    hw_pose pose = shape_pose_at(query, obstacle.fraction);
    obstacle.point = hw_to_world(&pose, obstacle.point);
    obstacle.normal = hw_rotate(pose.rotation, obstacle.normal);
    obstacle.shape = query->shape_index;
    query->first = obstacle;
}

static bool is_overlapping(const sweep_query *query) { return query->editor->overlaps.count > 0; }

static hw_touch touch_at(const sweep_query *query, double fraction, hw_vec3 point) {
    sweep_stroke stroke = stroke_at(query, fraction);
    return (hw_touch){query->shape_index,
                      point,
                      {stroke.end[0], stroke.end[1]},
                      {query->from[0], query->from[1]}};
}

/// The fractions between which a touch begins.
typedef struct sweep_bracket {
    double clear, touching;
} sweep_bracket;

static void narrow_bracket(const sweep_query *query, hw_vec3 a, hw_vec3 b, double keep,
                           double fraction, sweep_bracket *bracket) {
    if (fraction > bracket->clear && fraction < bracket->touching) {
        sweep_stroke part = stroke_at(query, fraction);
        *(edge_touches(&part, a, b, keep) ? &bracket->touching : &bracket->clear) = fraction;
    }
}

/// Where the span comes within `keep` of the edge a-b. It tries either side of a guess and then
/// bisects, but gives up once another obstacle is known to come first.
static sweep_bracket bracket_touch(const sweep_query *query, hw_vec3 a, hw_vec3 b, double keep,
                                   uint32_t feature) {
    sweep_bracket bracket = {0, query->most};
    double guess = hw_fan_guess_touch(&query->whole.fans[0], a, b, keep) * query->most;
    narrow_bracket(query, a, b, keep, guess - query->grain / 4, &bracket);
    if (comes_first(query, bracket.clear, feature)) {
        narrow_bracket(query, a, b, keep, guess + query->grain / 4, &bracket);
    }
    while (comes_first(query, bracket.clear, feature) &&
           bracket.touching - bracket.clear > query->grain) {
        narrow_bracket(query, a, b, keep, (bracket.clear + bracket.touching) / 2, &bracket);
    }
    return bracket;
}

static void test_edge(sweep_query *query, hw_vec3 a, hw_vec3 b, uint32_t feature) {
    const sweep_stroke *whole = &query->whole;
    if (!edge_touches(whole, a, b, query->tolerances->guard)) {
        return;
    }
    double clearance =
        hw_sqrt(hw_closest_segments(whole->start[0], whole->start[1], a, b).distance_squared);
    const hw_tolerances *tolerances = tolerances_at(query, clearance);
    if (is_overlapping(query) && clearance < tolerances->overlap) {
        return;
    }
    if (guard_for(tolerances, clearance) < query->tolerances->guard &&
        !edge_touches(whole, a, b, guard_for(tolerances, clearance))) {
        return;
    }
    if (query->wants_any) {
        query->first.shape = query->shape_index;
        return;
    }
    sweep_bracket bracket =
        bracket_touch(query, a, b, clearance_to_keep(tolerances, clearance), feature);
    double clear = bracket.clear;
    if (!comes_first(query, clear, feature)) {
        return;
    }
    // Just past the stop, the closest points show where the contact is forming.
    sweep_stroke past = stroke_at(query, bracket.touching);
    hw_closest closest = hw_closest_segments(past.end[0], past.end[1], a, b);
    if (is_overlapping(query)) {
        hw_touch touch = touch_at(query, clear, closest.on_second);
        if (hw_span_may_pass_edge(query->editor, &touch)) {
            return;
        }
    }
    double along = hw_segment_fraction(closest.on_first, past.end[0], past.end[1]);
    int nearer = along < 0.5 ? 0 : 1;
    bool node_moves = hw_distance(whole->start[nearer], whole->end[nearer]) > tolerances->rounding;
    record_obstacle(
        query, (hw_obstacle){
                   .fraction = clear,
                   .along = along,
                   .point = closest.on_second,
                   .normal = hw_unit(hw_sub(closest.on_first, closest.on_second)),
                   .feature = feature,
                   .meets_node = node_moves && hw_distance(closest.on_first, past.end[nearer]) <
                                                   tolerances->progress,
               });
}

/// A node that comes at a face from the side passes one of its edges first, so only the place where
/// it comes down to the guard's height needs a look. This is whether that place, `low`, is over it.
static bool comes_down_on(const hw_tolerances *tolerances, const hw_vec3 corners[3], hw_vec3 normal,
                          const hw_vec3 way[2], const double heights[2], hw_vec3 *low) {
    double floor = guard_for(tolerances, heights[0]);
    if (heights[1] >= floor || heights[1] >= heights[0]) {
        return false;
    }
    *low = hw_lerp(way[0], way[1], hw_max(0, (heights[0] - floor) / (heights[0] - heights[1])));
    // The margins along the sides of a sliver meet far beyond its point.
    return hw_lies_over(*low, corners, normal, tolerances->flat) &&
           hw_distance(*low, hw_closest_on_triangle(*low, corners)) <=
               tolerances->guard + tolerances->flat;
}

/// Bisects for the fraction at which a node has come down to `keep` above the plane through `base`.
/// `stop` gets its place, unless it cannot move at all.
static double descend_to(const sweep_query *query, int node, hw_vec3 base, hw_vec3 up, double keep,
                         hw_vec3 *stop) {
    double clear = 0;
    for (double width = query->most; width > query->grain;) {
        width /= 2;
        hw_pose pose = shape_pose_at(query, clear + width);
        hw_vec3 place = hw_to_local(
            &pose, hw_track_at(query->editor, query->tracks[node], query->end_time, clear + width));
        if (hw_dot(hw_sub(place, base), up) >= keep) {
            clear += width;
            *stop = place;
        }
    }
    return clear;
}

static void test_face(sweep_query *query, const hw_vec3 corners[3], hw_vec3 normal, int node,
                      uint32_t feature) {
    hw_vec3 from = query->whole.start[node];
    hw_vec3 to = query->whole.end[node];
    hw_vec3 up = hw_dot(hw_sub(from, corners[0]), normal) < 0 ? hw_negate(normal) : normal;
    double start = hw_dot(hw_sub(from, corners[0]), up);
    double end = hw_dot(hw_sub(to, corners[0]), up);
    const hw_tolerances *tolerances = tolerances_at(query, start);
    if (is_overlapping(query) && start < tolerances->overlap) {
        return;
    }
    hw_vec3 low = from;
    // A thick rope may have passed the edge as a thin one, and so must be tried as that too.
    while (!comes_down_on(tolerances, corners, normal, (const hw_vec3[]){from, to},
                          (const double[]){start, end}, &low)) {
        if (tolerances->radius == 0) {
            return;
        }
        tolerances = &query->editor->context->tolerances;
    }
    hw_vec3 stop = from;
    double clear =
        descend_to(query, node, corners[0], up, clearance_to_keep(tolerances, start), &stop);
    if (is_overlapping(query)) {
        hw_touch touch = touch_at(query, clear, low);
        if (hw_node_may_pass_face(query->editor, &touch, node)) {
            return;
        }
    }
    if (comes_first(query, clear, feature)) {
        record_obstacle(query,
                        (hw_obstacle){
                            .fraction = clear,
                            .along = node,
                            .point = hw_add(corners[0], hw_across(hw_sub(stop, corners[0]), up)),
                            .normal = up,
                            .feature = feature,
                            .meets_node = true,
                        });
    }
}

static void sweep_triangle(sweep_query *query, uint32_t index) {
    const hw_triangle *triangle = &query->shape->mesh->triangles[index];
    hw_vec3 corners[4];
    hw_triangle_corners(triangle, query->shape->scale, corners);
    corners[3] = corners[0];
    for (uint32_t sides = triangle->edges; sides; sides &= sides - 1) {
        uint32_t side = hw_first_lane(sides);
        test_edge(query, corners[side], corners[side + 1], 4 * triangle->given + side);
    }
    hw_box box = hw_box_of_corners(corners);
    for (int node = 0; node < 2; node++) {
        if (!hw_boxes_overlap(box, query->ways[node])) {
            continue;
        }
        hw_vec3 normal = hw_unit(hw_area_normal(corners));
        if (!hw_is_zero(normal)) {
            test_face(query, corners, normal, node, 4 * triangle->given + HW_FACE_FEATURE);
        }
    }
}

static void sweep_leaf(void *user, uint32_t first, uint32_t count) {
    sweep_query *query = user;
    for (uint32_t i = first; i < first + count; i++) {
        sweep_triangle(query, i);
    }
}

static bool stands_on(const hw_track *track, uint32_t body) {
    return track->carrier == body && (body != HW_NONE || hw_equal(track->start, track->goal));
}

static bool moves_with_span(const sweep_query *query) {
    return stands_on(query->tracks[0], query->shape->body) &&
           stands_on(query->tracks[1], query->shape->body);
}

static void sweep_shape(void *user, uint32_t index) {
    sweep_query *query = user;
    const hw_tolerances *tolerances = query->editor->tolerances;
    query->shape = &query->editor->context->level.shapes[index];
    if (!hw_editor_sees(query->editor, index) || moves_with_span(query)) {
        return;
    }
    query->met_shape = true;
    query->shape_index = index;
    sweep_stroke *whole = &query->whole;
    ends_in_shape(query, 0, query->from, whole->start);
    ends_in_shape(query, query->most, query->to, whole->end);

    for (int node = 0; node < 2; node++) {
        query->ways[node] =
            hw_equal(whole->start[node], whole->end[node])
                ? (hw_box){hw_splat(HW_HUGE * HW_HUGE), hw_splat(-HW_HUGE * HW_HUGE)}
                : hw_box_grown(hw_box_including(hw_box_at(whole->start[node]), whole->end[node]),
                               tolerances->stop);
    }
    // Beside the place where it goes into a shape, a span has no thickness to keep.
    if (is_overlapping(query) && tolerances->radius > 0 &&
        hw_count_piercings(query->editor, index, query->from[0], query->from[1]) > 0) {
        tolerances = &query->editor->context->tolerances;
    }
    query->tolerances = tolerances;
    spread_fans(whole, tolerances);
    double travel = hw_sqrt(hw_max(hw_distance_squared(whole->start[0], whole->end[0]),
                                   hw_distance_squared(whole->start[1], whole->end[1])));
    query->grain =
        query->most *
        hw_clamp(tolerances->stop_precision / hw_max(travel, tolerances->flat), finest_grain, 1);
    for (uint32_t i = 0; i < whole->fan_count; i++) {
        const hw_vec3 corners[3] = {whole->fans[i].fixed, whole->fans[i].from, whole->fans[i].to};
        hw_mesh_visit_near(query->shape->mesh, query->shape->scale, corners,
                           tolerances->guard + tolerances->flat, sweep_leaf, query);
    }
}

static void sweep_carried_shape(void *user, uint32_t index) {
    const sweep_query *query = user;
    double travel = hw_sqrt(hw_max(hw_distance_squared(query->from[0], query->to[0]),
                                   hw_distance_squared(query->from[1], query->to[1])));
    hw_probe probe = hw_probe_of_segment(query->from[0], query->from[1],
                                         travel + query->editor->tolerances->skin);
    if (hw_probe_meets_box(&probe, &query->editor->context->level.shapes[index].bounds)) {
        sweep_shape(user, index);
    }
}

static hw_obstacle sweep_level(const hw_path_editor *editor, const hw_track *first,
                               const hw_track *second, double end_time, double most, bool wants_any,
                               bool *met_shape) {
    sweep_query query;
    query.editor = editor;
    query.tracks[0] = first;
    query.tracks[1] = second;
    query.end_time = end_time;
    query.most = most;
    query.first = (hw_obstacle){.fraction = 1, .shape = HW_NONE};
    query.wants_any = wants_any;
    *met_shape = query.met_shape = false;

    const hw_level *level = &editor->context->level;
    const hw_vec3 from[2] = {first->start, second->start};
    const hw_vec3 to[2] = {hw_track_at(editor, first, end_time, most),
                           hw_track_at(editor, second, end_time, most)};
    query.from = from;
    query.to = to;
    bool cleared =
        !wants_any && editor->free_regions && hw_free_regions_hold(editor->free_regions, from, to);
    if (cleared && editor->context->carried_shape_count == 0) {
        return query.first;
    }
    const hw_vec3 corners[3] = {from[0], from[1], to[1]};
    hw_box box =
        hw_box_grown(hw_box_including(hw_box_of_corners(corners), to[0]), editor->tolerances->skin);
    if (!cleared && end_time == editor->time && hw_equal(to[0], from[0])) {
        hw_level_visit_still_near(level, corners, editor->tolerances->guard, sweep_shape, &query);
    } else if (!cleared) {
        hw_tree_visit_box(&level->still, box, NULL, sweep_shape, &query);
    }
    if (editor->context->carried_shape_count > 0) {
        hw_editor_visit_carried(editor, box, sweep_carried_shape, &query);
    }
    *met_shape = query.met_shape;
    return query.first;
}

hw_obstacle hw_sweep(hw_path_editor *editor, const hw_track *first, const hw_track *second,
                     double end_time, double most) {
    HW_ASSERT(most > 0 && most <= 1 && end_time >= editor->time);
    bool met_shape = false;
    hw_obstacle obstacle = sweep_level(editor, first, second, end_time, most, false, &met_shape);
    // A coil that only goes along with its drum is free, however long it is.
    editor->sweeps +=
        met_shape || !(stands_on(first, first->carrier) && stands_on(second, first->carrier));
    HW_ASSERT(obstacle.shape == HW_NONE ||
              (hw_within(obstacle.fraction, 0, most) && hw_within(obstacle.along, 0, 1)));
    return obstacle;
}

bool hw_sweep_is_clear(const hw_path_editor *editor, const hw_vec3 from[2], const hw_vec3 to[2]) {
    bool met_shape = false;
    return sweep_level(editor, &(hw_track){from[0], to[0], HW_NONE},
                       &(hw_track){from[1], to[1], HW_NONE}, editor->time, 1, true, &met_shape)
               .shape == HW_NONE;
}
