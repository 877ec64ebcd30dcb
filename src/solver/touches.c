// The library's characters obey Newton's third law through the solver: a contact with a dynamic
// body pushes both, and legs push the ground that they walk on. The controller then only sweeps the
// move, and takes no speed from such a body.
#include "solver/touches.h"

#include "character/pawn.h"

/// Metres beyond their speeds' reach within which a rope may yet bring two things together.
static const double touch_margin = 0.05;
/// Metres. Anything that comes from further in one step only shoves the character aside.
static const double longest_reach = 4;
/// Feet grip a prop with this coefficient, beyond what its slope takes. With the whole force of the
/// legs, every step would kick it away.
static const double prop_grip = 1;

enum { CAPSULE_PIECES = 4 };

typedef struct prop_search {
    const hw_pawn *pawn;
    hw_box box;
    double fastest;  ///< Of any point of the props that are near; below 0 if there are none.
} prop_search;

static void note_prop(void *user, uint32_t index) {
    prop_search *search = user;
    const hw_shape *shape = &search->pawn->level->shapes[index];
    if (shape->mount == HW_ON_DYNAMIC_BODY && hw_boxes_overlap(shape->bounds, search->box) &&
        hw_pawn_sees(search->pawn, shape)) {
        search->fastest =
            hw_max(search->fastest, hw_distance(shape->body_velocity, search->pawn->velocity) +
                                        hw_length(shape->spin) * shape->reach);
    }
}

static hw_pawn pawn_of(const hw_step_context *context, hw_character *character, uint32_t index) {
    const hw_body *body = &context->bodies[index];
    hw_vec3 velocity = hw_add(body->velocity, hw_body_kick_velocity(body).linear);
    return hw_pawn_make(character, &context->level,
                        &(hw_walker){body->pose.position, velocity, body->gravity, body->radius,
                                     body->height, index, 0, HW_ZERO});
}

/// Whether the controller deals with it by walking: it is the ground, or a step to walk up.
static bool is_underfoot(const hw_pawn *pawn, const hw_contact *touch) {
    if (!pawn->ground.found || hw_dot(touch->normal, pawn->up) <= 0 ||
        hw_dot(hw_sub(touch->point, pawn->ground.point), pawn->up) > pawn->def->step_height) {
        return false;
    }
    const hw_shape *shape = &pawn->level->shapes[touch->shape];
    double own = hw_dot(hw_sub(pawn->ground.velocity, pawn->velocity), touch->normal);
    double its = hw_dot(hw_sub(hw_surface_velocity(shape, touch->point), pawn->ground.velocity),
                        touch->normal);
    return touch->shape == pawn->ground.shape || shape->mount != HW_ON_DYNAMIC_BODY ||
           own > hw_max(0, its);
}

/// The most that a character can go on pressing on a body with, and that body's own weight.
static double lasting_force(const hw_step_context *context, const hw_pawn *pawn, uint32_t other,
                            double legs) {
    const hw_body *body = &context->bodies[pawn->body];
    const hw_body *prop = hw_context_body(context, other);
    double weight = prop ? prop->mass * hw_length(prop->gravity) : 0;
    return body->mass * (hw_length(body->gravity) + legs) + body->last_pull + weight;
}

static void add_touches(hw_solver *solver, const hw_step_context *context, const hw_pawn *pawn,
                        double margin, double dt) {
    hw_touches touches = hw_pawn_touches(pawn, margin);
    for (uint32_t i = 0; i < touches.count; i++) {
        const hw_contact *touch = &touches.contacts[i];
        const hw_shape *shape = &context->level.shapes[touch->shape];
        double gap = hw_max(0, touch->separation - HW_WALL_GAP * pawn->metre);
        double closing =
            hw_dot(hw_sub(hw_surface_velocity(shape, touch->point), pawn->velocity), touch->normal);
        if (gap > closing * dt + touch_margin * pawn->metre || is_underfoot(pawn, touch)) {
            continue;
        }
        hw_link *link =
            hw_solver_add_contact(solver, context,
                                  &(hw_solver_contact){.bodies = {pawn->body, shape->body},
                                                       .point = touch->point,
                                                       .normal = touch->normal,
                                                       .approach = gap / dt});
        if (link && touch->separation <= touch_margin * pawn->metre) {
            link->most_hidden_force =
                lasting_force(context, pawn, shape->body, pawn->def->ground_acceleration);
        }
    }
}

double hw_fastest_prop_near(const hw_step_context *context, hw_character *character, uint32_t body,
                            double dt) {
    hw_pawn pawn = pawn_of(context, character, body);
    double margin = touch_margin * pawn.metre;
    prop_search search = {
        &pawn,
        hw_box_grown(hw_box_at(pawn.position),
                     pawn.half_axis + pawn.radius + hw_length(pawn.velocity) * dt + margin),
        -1};
    hw_level_visit_carried(&context->level, search.box, note_prop, &search);
    return search.fastest;
}

void hw_touch_dynamic_bodies(hw_solver *solver, const hw_step_context *context,
                             hw_character *character, uint32_t body, double dt) {
    hw_pawn pawn = pawn_of(context, character, body);
    double margin = touch_margin * pawn.metre + context->bodies[body].fastest_prop * dt;
    if (pawn.ground.found && context->level.shapes[pawn.ground.shape].mount == HW_ON_DYNAMIC_BODY) {
        hw_solver_member(solver, context, body)->has_company = true;
    }
    pawn.skipped_mounts |= HW_ON_IMMOVABLE;
    // A flat face would rock on a single contact, so the capsule is taken in shorter pieces.
    // That is a copy, since Clang 14's vectoriser would read the whole length after it had changed.
    hw_pawn piece = pawn;
    piece.half_axis /= CAPSULE_PIECES;
    for (int i = 0; i < (piece.half_axis > 0 ? CAPSULE_PIECES : 1); i++) {
        piece.position =
            hw_add_scaled(hw_pawn_lower_centre(&pawn), pawn.up, (2 * i + 1) * piece.half_axis);
        add_touches(solver, context, &piece, hw_min(margin, longest_reach * pawn.metre), dt);
    }
}

/// Steering has already given the character the velocity that it wants. That is taken back, and the
/// legs ask for it again through the ground, against whatever load there is.
static void add_legs(hw_solver *solver, const hw_step_context *context, hw_character *character,
                     const hw_pawn *pawn, double dt) {
    const hw_footing *ground = &pawn->ground;
    const hw_shape *shape = &context->level.shapes[ground->shape];
    const hw_body *body = &context->bodies[pawn->body];
    hw_vec3 wanted = hw_add(pawn->velocity, character->late_velocity);
    double slope = hw_length(hw_across(body->gravity, ground->normal));
    double weight = hw_max(-hw_dot(body->gravity, ground->normal), context->tolerances.still / dt);
    double legs =
        slope + hw_max(pawn->def->ground_acceleration,
                       hw_length(hw_add(character->steering, character->late_velocity)) / dt);
    // A skid on firm ground stays as it is. Legs that asked for it again could spend all their
    // force against a rope that turns them, and never slow down.
    bool skids = shape->mount != HW_ON_DYNAMIC_BODY &&
                 hw_dot(character->steering, hw_sub(pawn->velocity, ground->velocity)) < 0;
    hw_vec3 taken_back = skids ? HW_ZERO : character->steering;
    legs = hw_max(slope, legs - hw_distance(character->steering, taken_back) / dt);
    hw_link *link = hw_solver_add_contact(
        solver, context,
        &(hw_solver_contact){
            .bodies = {pawn->body, shape->body},
            .point = ground->point,
            .normal = ground->normal,
            // Without gravity, feet press just enough to grip.
            .approach = hw_is_zero(body->gravity) ? -context->tolerances.still : 0,
            .friction = shape->mount == HW_ON_DYNAMIC_BODY && !hw_is_zero(body->gravity)
                            ? prop_grip + slope / weight
                            : legs / weight,
            .most_friction = body->mass * legs * dt,
            .slip = hw_sub(wanted, ground->velocity),
        });
    character->is_braced = link;
    if (link) {
        hw_member *member = link->terms[0].member;
        member->stands = true;
        member->velocity.linear = hw_sub(member->velocity.linear, taken_back);
        character->late_velocity = HW_ZERO;
        link->most_hidden_force = lasting_force(context, pawn, shape->body, 0);
    }
}

void hw_brace_character(hw_solver *solver, const hw_step_context *context, hw_character *character,
                        uint32_t body, double dt) {
    hw_pawn pawn = pawn_of(context, character, body);
    character->is_braced = true;
    if (pawn.ground.found && !(context->bodies[body].flags & HAWSER_FLAG_DRIVEN)) {
        add_legs(solver, context, character, &pawn, dt);
    }
    pawn.skipped_mounts |= HW_ON_DYNAMIC_BODY;
    add_touches(solver, context, &pawn, HW_TOUCH_GAP * pawn.metre, dt);
}
