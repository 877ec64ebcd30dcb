// The mover's questions to the level.
#include "character/mover.h"

/// Metres that a point may stand out of a plane and still be part of it: about what rounding to
/// floats does to the corners of a large mesh.
#define FLUSH_TOLERANCE 1e-5

hw_mover hw_mover_make(const hw_character *character, const hw_level *level,
                       const hw_walker *walker) {
    // Lets a slope of exactly max_slope count, and level ground when that is 0.
    const double slope_rounding = 1e-9;
    hw_vec3 down = hw_unit(walker->gravity);
    return (hw_mover){
        .level = level,
        .def = &character->def,
        .body = walker->body,
        .carrier = walker->body,
        .pusher = walker->body,
        .metre = level->units_per_metre,
        .radius = walker->radius,
        .half_axis = hw_max(walker->height / 2 - walker->radius, 0),
        .gravity = walker->gravity,
        .up = hw_is_zero(down) ? (hw_vec3){0, 1, 0} : hw_negate(down),
        .least_rise = hw_cos(character->def.max_slope) - slope_rounding,
        .position = walker->position,
        .velocity = walker->velocity,
        .ground = character->ground,
    };
}

static hw_filter mover_filter(const hw_mover *mover, uint32_t ignored[3]) {
    ignored[0] = mover->body;
    ignored[1] = mover->carrier;
    ignored[2] = mover->pusher;
    return (hw_filter){.layers = mover->def->solid_layers,
                       .ignored_count = 3,
                       .ignored_bodies = ignored,
                       .skips_characters = true};
}

static hw_capsule mover_capsule(const hw_mover *mover, double gap) {
    return (hw_capsule){hw_mover_lower_centre(mover),
                        hw_add_scaled(mover->position, mover->up, mover->half_axis),
                        mover->radius + gap};
}

bool hw_mover_sees(const hw_mover *mover, const hw_shape *shape) {
    uint32_t ignored[3];
    hw_filter filter = mover_filter(mover, ignored);
    return hw_filter_sees(&filter, shape);
}

double hw_mover_sweep(const hw_mover *mover, hw_vec3 translation, double gap) {
    uint32_t ignored[3];
    hw_filter filter = mover_filter(mover, ignored);
    hw_capsule capsule = mover_capsule(mover, gap);
    hw_hit hit;
    bool blocked = !hw_is_zero(translation) &&
                   hw_level_cast_capsule(mover->level, &filter, &capsule, translation, &hit);
    return blocked ? hit.fraction : 1;
}

bool hw_mover_ray(const hw_mover *mover, hw_vec3 origin, hw_vec3 translation, hw_hit *hit) {
    uint32_t ignored[3];
    hw_filter filter = mover_filter(mover, ignored);
    hw_ray ray = {.origin = origin, .translation = translation};
    return hw_level_cast(mover->level, &filter, &ray, hit);
}

// The edge of the next triangle of a flat floor has a tilted normal, and would be felt as a bump.
// It lies in the plane of a nearer contact, which already keeps the capsule off it.
static bool is_behind_a_touch(const hw_mover *mover, const hw_touches *touches,
                              const hw_contact *contact) {
    for (uint32_t i = 0; i < touches->count; i++) {
        const hw_contact *nearer = &touches->contacts[i];
        double height = hw_dot(hw_sub(contact->point, nearer->point), nearer->normal);
        if (height <= FLUSH_TOLERANCE * mover->metre &&
            hw_dot(contact->normal, nearer->normal) > 0) {
            return true;
        }
    }
    return false;
}

hw_touches hw_mover_touches(const hw_mover *mover, double margin) {
    enum { MOST_CONTACTS = 32 };
    uint32_t ignored[3];
    hw_filter filter = mover_filter(mover, ignored);
    hw_capsule capsule = mover_capsule(mover, 0);
    hw_contact contacts[MOST_CONTACTS];
    uint32_t count =
        hw_level_capsule_contacts(mover->level, &filter, &capsule, margin, contacts, MOST_CONTACTS);
    hw_touches touches;
    touches.count = 0;
    for (uint32_t i = 0; i < count && touches.count < HW_MOST_TOUCHES; i++) {
        if (!is_behind_a_touch(mover, &touches, &contacts[i])) {
            touches.contacts[touches.count++] = contacts[i];
        }
    }
    return touches;
}
