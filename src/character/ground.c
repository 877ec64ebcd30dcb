// A capsule's round foot meets the edge of a step at a steep angle, just as it meets a steep slope.
// Short rays on either side of the contact tell the two apart, whatever triangles they are made of.
#include "character/ground.h"

/// Metres to each side of an edge at which its treads are looked for: wider than a usual bevel.
#define TREAD_PROBE 0.04
/// Unit normals whose dot product is above this differ only by rounding.
#define SAME_DIRECTION (1 - 1e-9)

static hw_footing footing_at(const hw_pawn *pawn, const hw_contact *contact, hw_vec3 normal) {
    const hw_shape *shape = &pawn->level->shapes[contact->shape];
    hw_vec3 centre = hw_pawn_lower_centre(pawn);
    return (hw_footing){
        .found = true,
        .shape = contact->shape,
        .serial = shape->serial,
        .point = contact->point,
        .normal = normal,
        .velocity = hw_surface_velocity(shape, centre),
        .foothold = hw_to_local(&shape->pose, centre),
    };
}

// Looks down for a surface, `offset` out from the contact toward the capsule and to `depth` below.
static bool probe_beside(const hw_pawn *pawn, const hw_contact *contact, double offset,
                         double depth, hw_hit *hit) {
    double above = 2 * TREAD_PROBE * pawn->metre;
    hw_vec3 outward = hw_unit(hw_across(contact->normal, pawn->up));
    hw_vec3 origin = hw_add_scaled(hw_add_scaled(contact->point, outward, offset), pawn->up, above);
    return hw_pawn_ray(pawn, origin, hw_scale(pawn->up, -(above + depth)), hit);
}

static bool find_tread(const hw_pawn *pawn, const hw_contact *contact, hw_hit *hit) {
    // The second try finds the top of a thin rail.
    const double offsets[] = {TREAD_PROBE, HW_GROUND_GAP};
    for (uint32_t i = 0; i < 2; i++) {
        if (probe_beside(pawn, contact, -offsets[i] * pawn->metre, 2 * TREAD_PROBE * pawn->metre,
                         hit) &&
            hw_pawn_can_stand(pawn, hit->normal)) {
            return true;
        }
    }
    return false;
}

static bool has_ground_below(const hw_pawn *pawn, const hw_contact *edge) {
    // Ground that merely slopes away is followed even with no step height.
    double probe = TREAD_PROBE * pawn->metre;
    hw_hit hit;
    return probe_beside(pawn, edge, probe, pawn->def->step_height + 2 * probe, &hit);
}

// The normal to walk along, so that rolling over an edge neither launches nor slows the walker.
static hw_vec3 walking_normal(const hw_pawn *pawn, const hw_contact *contact) {
    if (hw_dot(contact->normal, contact->face_normal) > SAME_DIRECTION) {
        return contact->normal;
    }
    hw_hit tread;
    return find_tread(pawn, contact, &tread) ? tread.normal : pawn->up;
}

// Between steep faces, the capsule can slide only along their crease, which may be gentle.
static hw_footing wedged_footing(const hw_pawn *pawn, const hw_touches *touches) {
    hw_limits limits;
    limits.count = 0;
    const hw_contact *lowest = &touches->contacts[0];
    for (uint32_t i = 0; i < touches->count; i++) {
        const hw_contact *contact = &touches->contacts[i];
        hw_limits_add(&limits, contact->normal, 0);
        if (hw_dot(contact->normal, pawn->up) > hw_dot(lowest->normal, pawn->up)) {
            lowest = contact;
        }
    }
    hw_vec3 support = hw_add(hw_limits_clip(&limits, hw_negate(pawn->up)), pawn->up);
    return hw_length(support) >= pawn->least_rise ? footing_at(pawn, lowest, hw_unit(support))
                                                  : (hw_footing){0};
}

hw_footing hw_footing_among(const hw_pawn *pawn, const hw_touches *touches) {
    for (uint32_t i = 0; i < touches->count; i++) {
        const hw_contact *contact = &touches->contacts[i];
        if (hw_pawn_can_stand(pawn, contact->normal)) {
            return footing_at(pawn, contact, walking_normal(pawn, contact));
        }
    }
    return touches->count > 1 ? wedged_footing(pawn, touches) : (hw_footing){0};
}

hw_footing hw_footing_here(const hw_pawn *pawn) {
    // A contact that rises less than this is beside the capsule and bears no weight.
    const double least_support = 0.01;
    hw_touches touches = hw_pawn_touches(pawn, HW_TOUCH_GAP * pawn->metre);
    hw_footing ground = hw_footing_among(pawn, &touches);
    for (uint32_t i = 0; i < touches.count && !ground.found; i++) {
        const hw_contact *contact = &touches.contacts[i];
        hw_hit tread;
        if (hw_dot(contact->normal, pawn->up) > least_support &&
            find_tread(pawn, contact, &tread) && has_ground_below(pawn, contact)) {
            ground = footing_at(pawn, contact, tread.normal);
        }
    }
    return ground;
}

// Heights are taken from the plane of either ground, so that a slope is not counted as a step.
static bool is_within_a_step(const hw_pawn *pawn, const hw_footing *next, double stride) {
    hw_vec3 offset = hw_sub(next->point, pawn->ground.point);
    double step = pawn->def->step_height + HW_TOUCH_GAP * pawn->metre;
    double over_last = hw_dot(offset, pawn->ground.normal);
    double over_next = hw_dot(offset, next->normal);
    // Over a crest or through a dip, the planes part by up to the distance walked.
    double crease = stride * hw_distance(next->normal, pawn->ground.normal);
    return hw_min(hw_abs(over_last), hw_abs(over_next)) <= step + crease;
}

// A slow walker rolls over the edge of a cliff, but a fast one leaves it as a ball would.
static bool overruns_cliff(const hw_pawn *pawn) {
    hw_contact edge = {.point = pawn->ground.point};
    edge.normal = hw_unit(hw_sub(hw_pawn_lower_centre(pawn), edge.point));
    hw_vec3 outward = hw_unit(hw_across(edge.normal, pawn->up));
    double speed = hw_dot(hw_sub(pawn->velocity, pawn->ground.velocity), outward);
    return hw_dot(edge.normal, pawn->ground.normal) < SAME_DIRECTION && speed > 0 &&
           speed * speed > hw_length(pawn->gravity) * pawn->radius &&
           !has_ground_below(pawn, &edge);
}

bool hw_pawn_settle(hw_pawn *pawn, double reach, double stride) {
    hw_vec3 drop = hw_scale(pawn->up, -(reach + HW_TOUCH_GAP * pawn->metre));
    double fraction = hw_pawn_sweep(pawn, drop, HW_GROUND_GAP * pawn->metre);
    if (fraction == 1) {
        return false;
    }
    hw_pawn lowered = *pawn;
    if (fraction * hw_length(drop) > HW_STILL * pawn->metre) {
        lowered.position = hw_add_scaled(pawn->position, drop, fraction);
    }
    lowered.ground = hw_footing_here(&lowered);
    if (!lowered.ground.found || !is_within_a_step(pawn, &lowered.ground, stride) ||
        overruns_cliff(&lowered)) {
        return false;
    }
    *pawn = lowered;
    return true;
}
