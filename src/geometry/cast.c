// Takes rays, spheres and capsules through the tree and into each shape's frame.
#include "geometry/cast.h"

#include "geometry/shape_cast.h"
#include "geometry/vicinity.h"

/// In the frame of a spinning shape a cast is curved. It is followed by chords that turn at most
/// this far, in radians, and so stray by about 1/20,000 of the distance from the axis.
static const double chord_turn = 0.02;

enum {
    MOST_CHORDS = 256,
    MOST_SUPPORTS = 8,
};

typedef struct level_cast {
    const hw_level *level;
    const hw_filter *filter;
    hw_capsule caster;
    hw_vec3 translation;
    double start_time, end_time, roam;
    double tolerance;
    bool is_capsule;
    uint32_t only_triangle;  ///< Of the shape that is being visited, as in hw_shape_cast.
    const hw_contact *supports;
    uint32_t support_count;
    bool started_overlapping;
    bool on_rim;
    double overlap;
    hw_hit hit;  ///< Its shape is HW_NONE until there is one.
} level_cast;

static void keep_if_first(level_cast *cast, uint32_t index, const hw_shape_cast *local,
                          double fraction) {
    bool wins_tie =
        local->overlap == cast->overlap ? index < cast->hit.shape : local->overlap > cast->overlap;
    if (fraction > cast->hit.fraction || (fraction == cast->hit.fraction && !wins_tie)) {
        return;
    }
    const hw_shape *shape = local->shape;
    const hw_triangle *triangle = shape->type == HAWSER_SHAPE_MESH ? local->triangle : NULL;
    bool own_surface = triangle && triangle->surface != HW_SHAPE_SURFACE;
    cast->on_rim = local->on_rim;
    cast->overlap = local->overlap;
    cast->hit = (hw_hit){.fraction = fraction,
                         .point = hw_shape_to_world(shape, local->point),
                         .normal = hw_shape_rotate(shape, local->normal),
                         .shape = index,
                         .triangle = triangle ? (int32_t)hw_mesh_piece(shape->mesh, triangle) : -1,
                         .surface = own_surface ? triangle->surface : shape->surface};
}

/// `origin` and `translation` are in the world, with the shape where it is now.
static void cast_in_frame(level_cast *cast, const hw_shape *shape, hw_vec3 origin,
                          hw_vec3 translation, double limit, hw_shape_cast *local) {
    local->shape = shape;
    local->caster.a = hw_shape_to_local(shape, origin);
    local->translation = hw_shape_unrotate(shape, translation);
    local->tolerance = cast->tolerance + shape->rounding;
    local->fraction = limit;
    local->found = false;
    local->on_rim = false;
    local->overlap = 0;
    double thinnest = HW_THINNEST_RADIUS * local->tolerance;
    if (!cast->is_capsule && cast->caster.radius < thinnest) {
        hw_shape_cast_ray(local);
        return;
    }
    local->caster.b = cast->is_capsule ? hw_shape_to_local(shape, cast->caster.b) : local->caster.a;
    local->caster.radius = hw_max(cast->caster.radius, thinnest);
    local->solids_are_hollow = !cast->is_capsule;
    local->only_triangle = cast->only_triangle;
    local->supports = cast->supports;
    local->started_overlapping = false;
    hw_shape_cast_capsule(local);
    cast->started_overlapping = cast->started_overlapping || local->started_overlapping;
}

/// Where the point that the caster has reached at `fraction` is now, if it moves with the shape.
static hw_vec3 carried_back(const level_cast *cast, const hw_shape *shape, double fraction) {
    double time = cast->start_time + (cast->end_time - cast->start_time) * fraction;
    hw_vec3 from_body = hw_sub(hw_add_scaled(cast->caster.a, cast->translation, fraction),
                               hw_add_scaled(shape->body_position, shape->body_velocity, time));
    hw_quat turn = hw_quat_turned(HW_NO_ROTATION, hw_scale(shape->spin, time));
    return hw_add(shape->body_position, hw_unrotate(turn, from_body));
}

/// Finds the fractions between which the caster is within the shape's reach, however that turns.
static bool passes_within_reach(const level_cast *cast, const hw_shape *shape, double *first,
                                double *last) {
    const double room = 1.0625;  // So that neither end of that stretch is on the shape.
    hw_vec3 start = hw_sub(cast->caster.a, hw_add_scaled(shape->body_position, shape->body_velocity,
                                                         cast->start_time));
    hw_vec3 way =
        hw_add_scaled(cast->translation, shape->body_velocity, cast->start_time - cast->end_time);
    double reach = room * (shape->reach + cast->caster.radius) +
                   HW_CULLING_ROOM * (cast->tolerance + shape->rounding);
    double length = hw_length(way);
    double nearest = length > cast->tolerance ? -hw_dot(start, way) / (length * length) : 0;
    double inside = reach * reach - hw_length_squared(hw_add_scaled(start, way, nearest));
    double half = length > cast->tolerance ? hw_sqrt(hw_max(0, inside)) / length : 1;
    *first = hw_max(0, nearest - half);
    *last = hw_min(1, nearest + half);
    return inside > 0 && *first < *last;
}

static void cast_at_moving_shape(level_cast *cast, uint32_t index) {
    const hw_shape *shape = &cast->level->shapes[index];
    double first = 0;
    double last = 1;
    if (!passes_within_reach(cast, shape, &first, &last)) {
        return;
    }
    double turn = hw_length(shape->spin) * hw_abs(cast->end_time - cast->start_time);
    uint32_t chords = hw_pieces(turn * (last - first) / chord_turn, MOST_CHORDS);
    double stride = (last - first) / chords;
    hw_vec3 to = carried_back(cast, shape, first);
    for (uint32_t chord = 0; chord < chords && first + chord * stride <= cast->hit.fraction;
         chord++) {
        hw_vec3 from = to;
        to = carried_back(cast, shape, first + (chord + 1) * stride);
        hw_shape_cast local;
        local.support_count = 0;  // It may move out from behind them.
        cast_in_frame(cast, shape, from, hw_sub(to, from), 1, &local);
        if (local.found) {
            keep_if_first(cast, index, &local,
                          hw_min(last, first + (chord + local.fraction) * stride));
            return;
        }
    }
}

static void cast_at_shape(void *context, uint32_t index) {
    level_cast *cast = context;
    const hw_shape *shape = &cast->level->shapes[index];
    if (!hw_filter_sees(cast->filter, shape)) {
        return;
    }
    bool timed = cast->start_time != 0 || cast->end_time != 0;
    if (timed && !(hw_is_zero(shape->body_velocity) && hw_is_zero(shape->spin))) {
        cast_at_moving_shape(cast, index);
        return;
    }
    hw_shape_cast local;
    local.support_count = cast->support_count;
    cast_in_frame(cast, shape, cast->caster.a, cast->translation, cast->hit.fraction, &local);
    if (local.found) {
        keep_if_first(cast, index, &local, local.fraction);
    }
}

/// Of a mesh's triangles that tie, it keeps any one. The fraction is the same.
static void cast_at_suspects(level_cast *cast, const hw_vicinity *vicinity) {
    for (uint64_t suspects = vicinity->suspects; suspects;) {
        hw_nearby_piece suspect = vicinity->pieces[hw_take_suspect(&suspects)];
        cast->only_triangle = suspect.triangle;
        cast_at_shape(cast, suspect.shape);
    }
    cast->only_triangle = HW_NONE;
}

static bool search_level(level_cast *cast) {
    cast->hit.fraction = 1;
    cast->hit.shape = HW_NONE;
    cast->overlap = 0;
    double radius = cast->caster.radius + HW_CULLING_ROOM * cast->tolerance;
    hw_probe probe = hw_probe_of_capsule(cast->caster.a, cast->caster.b, radius, cast->translation);
    if (cast->filter->vicinity) {
        cast_at_suspects(cast, cast->filter->vicinity);
    } else {
        hw_tree_visit_along(&cast->level->still, &probe, &cast->hit.fraction, cast_at_shape, cast);
    }
    if (cast->roam > 0) {
        probe = hw_probe_of_capsule(cast->caster.a, cast->caster.b, radius + cast->roam,
                                    cast->translation);
    }
    hw_tree_visit_along(&cast->level->carried, &probe, &cast->hit.fraction, cast_at_shape, cast);
    return cast->hit.shape != HW_NONE;
}

/// A caster that starts a little way into a floor would catch on the next triangle of it, so it
/// tries again without whatever lies behind the surfaces that it slides along or leaves.
static bool search_past_supports(const level_cast *first_try, hw_hit *hit) {
    hw_contact supports[MOST_SUPPORTS];
    level_cast cast = *first_try;
    uint32_t count = hw_level_capsule_contacts(cast.level, cast.filter, &cast.caster, 0, supports,
                                               MOST_SUPPORTS);
    for (uint32_t i = 0; i < count; i++) {
        const hw_shape *shape = &cast.level->shapes[supports[i].shape];
        bool still = hw_is_zero(shape->body_velocity) && hw_is_zero(shape->spin);
        bool axis_is_clear = supports[i].separation > -cast.caster.radius;
        if ((cast.is_capsule || axis_is_clear) && (still || cast.end_time == 0) &&
            hw_dot(supports[i].normal, cast.translation) >= -(cast.tolerance + shape->rounding)) {
            supports[cast.support_count++] = supports[i];
        }
    }
    cast.supports = supports;
    if (cast.support_count > 0 && !search_level(&cast)) {
        return false;
    }
    *hit = cast.hit;
    return true;
}

/// A ray that hits just where two shapes meet may have found a face that is hidden between them.
/// One that passes a hair to the side finds the face that shows.
static hw_vec3 normal_beside_rim(const level_cast *exact) {
    // In tolerances. They are at right angles, so no seam can follow all three.
    static const hw_vec3 hairs[3] = {{200, 300, 600}, {300, -600, 200}, {600, 200, -300}};
    const double most_tolerances_away = 1e6;
    const double same_face = 0.999;  // A cosine: a round surface curves a little over a hair.
    double tolerance = exact->tolerance + exact->level->shapes[exact->hit.shape].rounding;
    level_cast beside = *exact;
    for (uint32_t i = 0; i < 3 && beside.on_rim; i++) {
        beside.caster.a = hw_add_scaled(exact->caster.a, hairs[i], tolerance);
        beside.caster.b = beside.caster.a;
        if (!search_level(&beside) ||
            hw_distance(beside.hit.point, exact->hit.point) > most_tolerances_away * tolerance) {
            return exact->hit.normal;
        }
    }
    return hw_dot(beside.hit.normal, exact->hit.normal) < same_face ? beside.hit.normal
                                                                    : exact->hit.normal;
}

static bool first_hit(level_cast *cast, hw_hit *hit) {
    cast->tolerance = hw_tolerance_at(cast->level, cast->caster.a);
    if (!search_level(cast)) {
        return false;
    }
    if (cast->started_overlapping) {
        return search_past_supports(cast, hit);
    }
    *hit = cast->hit;
    if (cast->on_rim) {
        hit->normal = normal_beside_rim(cast);
    }
    return true;
}

/// Sets only what a search reads before writing, which is quicker than zeroing it all.
static inline void begin_cast(level_cast *cast, const hw_level *level, const hw_filter *filter,
                              hw_capsule caster, hw_vec3 translation) {
    cast->level = level;
    cast->filter = filter;
    cast->caster = caster;
    cast->translation = translation;
    cast->start_time = cast->end_time = cast->roam = 0;
    cast->only_triangle = HW_NONE;
    cast->supports = NULL;
    cast->support_count = 0;
    cast->is_capsule = cast->started_overlapping = cast->on_rim = false;
}

bool hw_level_cast(const hw_level *level, const hw_filter *filter, const hw_ray *ray, hw_hit *hit) {
    level_cast cast;
    begin_cast(&cast, level, filter, (hw_capsule){ray->origin, ray->origin, ray->radius},
               ray->translation);
    cast.start_time = ray->start_time;
    cast.end_time = ray->end_time;
    cast.roam = ray->roam;
    return first_hit(&cast, hit);
}

bool hw_level_cast_capsule(const hw_level *level, const hw_filter *filter,
                           const hw_capsule *capsule, hw_vec3 translation, hw_hit *hit) {
    level_cast cast;
    begin_cast(&cast, level, filter, *capsule, translation);
    cast.is_capsule = true;
    return first_hit(&cast, hit);
}
