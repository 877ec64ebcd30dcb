// A body that ropes can move, while its island is solved.
#ifndef HAWSER_CONSTRAINT_MEMBER_H
#define HAWSER_CONSTRAINT_MEMBER_H

#include "body/body.h"

typedef struct hw_member {
    hw_body *body;
    struct hw_member *next;   ///< In its island.
    hw_pose pose, next_pose;  ///< At the start and the end of the substep.
    hw_twist velocity;
    hw_twist push;     ///< The change of velocity from the impulses being tried.
    hw_twist pulled;   ///< The kick and every push so far, which the body is to be given.
    hw_twist hidden;   ///< The change that contacts which its engine hides are expected to make.
    hw_twist impulse;  ///< Being summed.
    hw_vec3 drift;     ///< Draws it back from over-length, and is never kept as velocity.
    hw_vec3 plane;     ///< Pushes have no part along this unit vector, if it is not zero.
    hw_vec3 ledger_position;
    double inverse_mass;
    hw_vec3 inverse_inertia[3];  ///< By rows, in world axes. Set only if it `turns`.
    uint32_t segment_count;      ///< That end on it.
    bool turns;
    bool stands;  ///< A character of the library's, on its legs.

    // While islands are being found.
    struct hw_member *parent;
    struct hw_island *island;
    bool has_company;  ///< It shares a rope or a contact with another member.
    uint32_t depth;    ///< Contacts and joints between it and the nearest rope or character.

    struct hw_damping *damping;  ///< Null if it can need none.
} hw_member;

/// The change of velocity that an impulse makes.
static inline hw_twist hw_member_answer(const hw_member *member, hw_twist impulse) {
    hw_twist answer = {hw_scale(hw_across(impulse.linear, member->plane), member->inverse_mass),
                       HW_ZERO};
    if (member->turns) {
        const hw_vec3 *rows = member->inverse_inertia;
        answer.angular =
            (hw_vec3){hw_dot(rows[0], impulse.angular), hw_dot(rows[1], impulse.angular),
                      hw_dot(rows[2], impulse.angular)};
    }
    return answer;
}

/// Null is allowed.
static inline void hw_member_push(hw_member *member, hw_twist impulse) {
    if (member) {
        member->push = hw_twist_add(member->push, hw_member_answer(member, impulse));
    }
}

static inline void hw_clear_pushes(hw_member *members) {
    for (hw_member *member = members; member; member = member->next) {
        member->push = (hw_twist){0};
    }
}

/// Makes the pushes part of the velocities.
static inline void hw_apply_pushes(hw_member *members) {
    for (hw_member *member = members; member; member = member->next) {
        member->velocity = hw_twist_add(member->velocity, member->push);
        member->pulled = hw_twist_add(member->pulled, member->push);
        member->push = (hw_twist){0};
    }
}

#endif
