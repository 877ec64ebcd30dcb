// The impulses minimise a convex quadratic between bounds. The constraints that are not pressed
// against a bound are solved by conjugate gradients, and one that reaches a bound stays there until
// the next round. Every step descends, so stopping early makes no energy. Unlike Gauss-Seidel, this
// favours no order of constraints and is not slowed by unequal masses.
//
// Shewchuk, 1994: http://www.cs.cmu.edu/~quake-papers/painless-conjugate-gradient.abstract
#include "constraint/impulses.h"

enum { MOST_ROUNDS = 32, MOST_FRICTION_ROUNDS = 12, MOST_GRADIENT_STEPS = 512 };

/// Every constraint gives way by this share of its inverse mass. That keeps the answer finite when
/// some duplicate or oppose each other.
static const double compliance = 1e-9;

/// A limit of friction need only be within this share of the contact's load.
static const double friction_precision = 1e-3;

void hw_constraint_find_inverse_mass(hw_constraint *constraint) {
    constraint->inverse_mass = 0;
    for (uint32_t i = 0; i < constraint->term_count; i++) {
        const hw_term *term = &constraint->terms[i];
        constraint->inverse_mass +=
            hw_twist_dot(term->axis, hw_member_answer(term->member, term->axis));
    }
}

double hw_constraint_rate(const hw_constraint *constraint) {
    double rate = 0;
    for (uint32_t i = 0; i < constraint->term_count; i++) {
        rate += hw_twist_dot(constraint->terms[i].axis, constraint->terms[i].member->velocity);
    }
    return rate;
}

double hw_constraint_response(const hw_constraint *constraint) {
    double response = 0;
    for (uint32_t i = 0; i < constraint->term_count; i++) {
        response += hw_twist_dot(constraint->terms[i].axis, constraint->terms[i].member->push);
    }
    return response;
}

void hw_constraint_push(const hw_constraint *constraint, double impulse) {
    for (uint32_t i = 0; i < constraint->term_count; i++) {
        hw_member_push(constraint->terms[i].member,
                       hw_twist_scale(constraint->terms[i].axis, impulse));
    }
}

static void gather(const hw_constraint *constraint, double impulse) {
    for (uint32_t i = 0; i < constraint->term_count && impulse != 0; i++) {
        hw_member *member = constraint->terms[i].member;
        member->impulse = hw_twist_add_scaled(member->impulse, constraint->terms[i].axis, impulse);
    }
}

static void push_gathered(hw_member *members) {
    for (hw_member *member = members; member; member = member->next) {
        member->push = hw_member_answer(member, member->impulse);
        member->impulse = (hw_twist){0};
    }
}

void hw_push_impulses(hw_member *members, const hw_constraint *first, const hw_constraint *end) {
    for (const hw_constraint *each = first; each != end; each = each->next) {
        gather(each, each->impulse);
    }
    push_gathered(members);
}

static double give_of(const hw_constraint *constraint) {
    return constraint->softness + compliance * constraint->inverse_mass;
}

static double preconditioned(const hw_constraint *constraint) {
    return constraint->residual / (constraint->inverse_mass + constraint->softness);
}

/// Picks the side of the knee to work on, and whether the impulse is free to move there.
static void choose_interval(hw_constraint *each, bool guesses) {
    double response = hw_constraint_response(each) + give_of(each) * each->impulse;
    double knee = hw_min(each->knee, each->most);
    bool firm = each->impulse > knee ||
                (each->impulse == knee && knee < each->most && each->firm_demand > response);
    each->low = firm ? knee : guesses && each->likely ? -each->most : each->least;
    each->high = firm ? each->most : knee;
    each->residual = (firm ? each->firm_demand : each->demand) - response;
    each->free = each->inverse_mass > 0 && each->low < each->high &&
                 (each->impulse > each->low || each->residual > 0) &&
                 (each->impulse < each->high || each->residual < 0);
}

/// The step along the search that takes an impulse to its bound.
static double room_of(const hw_constraint *each) {
    return ((each->search > 0 ? each->high : each->low) - each->impulse) / each->search;
}

/// Steps along the free constraints' `search`. Returns whether one of them reached a bound.
static bool descend(hw_member *members, hw_constraint *constraints, double squared) {
    for (const hw_constraint *each = constraints; each; each = each->next) {
        gather(each, each->search);
    }
    push_gathered(members);
    double curvature = 0;
    double room = HW_UNBOUNDED;
    for (hw_constraint *each = constraints; each; each = each->next) {
        if (each->free) {
            each->response = hw_constraint_response(each) + give_of(each) * each->search;
            curvature += each->search * each->response;
            room = each->search != 0 ? hw_min(room, room_of(each)) : room;
        }
    }
    // Bounds that only rounding sets apart are reached together, so that twins stay alike.
    const double together = 1 + 1e-9;
    bool blocked = !(squared < room * curvature);
    double step = blocked ? room : squared / curvature;
    for (hw_constraint *each = constraints; each; each = each->next) {
        if (each->free && blocked && each->search != 0 && room_of(each) <= room * together) {
            each->impulse = each->search > 0 ? each->high : each->low;
            each->free = false;
        } else if (each->free) {
            each->impulse += step * each->search;
            each->residual -= step * each->response;
        }
    }
    return blocked;
}

/// Returns how many steps it took, of at most `most_steps`.
static uint32_t solve_free(hw_member *members, hw_constraint *constraints, double precision,
                           uint32_t most_steps) {
    double last = 0;
    for (uint32_t steps = 0;; steps++) {
        double squared = 0;
        double worst = 0;
        for (const hw_constraint *each = constraints; each; each = each->next) {
            if (each->free) {
                squared += each->residual * preconditioned(each);
                worst = hw_max(worst, hw_abs(each->residual));
            }
        }
        if (!(worst > precision && squared > 0) || steps == most_steps) {
            return steps;
        }
        for (hw_constraint *each = constraints; each; each = each->next) {
            each->search =
                each->free ? preconditioned(each) + (last > 0 ? squared / last * each->search : 0)
                           : 0;
        }
        last = descend(members, constraints, squared) ? 0 : squared;
    }
}

/// Moves each limit of friction toward what its contact now bears. Returns whether any that binds
/// has moved.
static bool follow_loads(hw_constraint *constraints) {
    bool moved = false;
    for (hw_constraint *each = constraints; each; each = each->next) {
        if (!each->normal) {
            continue;
        }
        double limit =
            hw_min(each->friction * hw_max(0, each->normal->impulse), each->most_friction);
        double change = limit - each->most;
        // Friction can lift the very contact that bounds it, and the limit would swing to and fro.
        each->relaxation *= change * each->last_change < 0 ? 0.5 : 1;
        each->last_change = change;
        moved |= hw_abs(each->impulse) >= hw_min(limit, each->most) &&
                 hw_abs(change) > friction_precision * limit;
        limit = each->most + change * each->relaxation;
        hw_constraint_ask(each, each->demand, -limit, limit);
    }
    return moved;
}

static void clamp_and_push(hw_member *members, hw_constraint *constraints) {
    for (hw_constraint *each = constraints; each; each = each->next) {
        HW_ASSERT(!(each->least > 0) && !(each->most < 0));
        each->impulse =
            each->inverse_mass > 0 ? hw_clamp(each->impulse, each->least, each->most) : 0;
    }
    hw_push_impulses(members, constraints, NULL);
}

void hw_solve_impulses(hw_member *members, hw_constraint *constraints, double precision) {
    if (constraints && !constraints->next) {
        hw_constraint *only = constraints;
        double scale = only->inverse_mass > 0 ? 1 / (only->inverse_mass + only->softness) : 0;
        only->impulse = hw_max(hw_min(only->demand * scale, only->knee), only->firm_demand * scale);
        clamp_and_push(members, only);
        return;
    }
    bool guesses = true;
    for (hw_constraint *each = constraints; each; each = each->next) {
        each->relaxation = 1;
        each->last_change = 0;
        guesses &= !each->normal;
    }
    uint32_t steps_left = MOST_GRADIENT_STEPS;
    for (uint32_t round = 0; round < MOST_ROUNDS && steps_left > 0; round++) {
        bool limits_moved = round < MOST_FRICTION_ROUNDS && follow_loads(constraints);
        clamp_and_push(members, constraints);
        for (hw_constraint *each = constraints; each; each = each->next) {
            choose_interval(each, guesses && round == 0);
        }
        uint32_t steps =
            solve_free(members, constraints, precision, round < 2 ? steps_left / 2 : steps_left);
        steps_left -= steps;
        if (steps == 0 && !limits_moved) {
            break;
        }
    }
    clamp_and_push(members, constraints);
}

void hw_limit_pushes(hw_member *members, hw_constraint *constraints, double most) {
    double fastest = 0;
    for (const hw_member *member = members; member; member = member->next) {
        fastest = hw_max(fastest, hw_length(member->push.linear));
    }
    if (fastest > most) {
        for (hw_constraint *each = constraints; each; each = each->next) {
            each->impulse *= most / fastest;
        }
        hw_push_impulses(members, constraints, NULL);
    }
}
