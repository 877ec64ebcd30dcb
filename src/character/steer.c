// The first half of a character's step: what the player's input, friction and drag do to its
// velocity. Each is integrated in closed form, for both the mean over the step and the value at
// its end, so that the motion is the same at any rate.
#include "character/ground.h"
#include "character/wall_run.h"

/// A character that coasts slower than this many m/s stops: decay alone would never get there.
#define STOPPING_SPEED 0.01
/// One that the game sends off the ground faster than this many m/s has been thrown.
#define THROWN_SPEED 0.5
/// A walker slows so as to stay this many seconds from the end of its rope.
#define ROPE_END_TIME 0.125

/// A change of velocity.
typedef struct steering {
    hw_vec3 mean, end;
} steering;

/// Of a quantity that dies away as exp(-x t) while t goes from 0 to 1.
typedef struct decay_shares {
    double end;       ///< exp(-x)
    double mean;      ///< (1 - end) / x
    double integral;  ///< (1 - mean) / x
} decay_shares;

static decay_shares decay_over(double x) {
    // Below this the quotients lose more digits than the series does.
    const double small = 1e-3;
    if (x < small) {
        double integral = 0.5 - x / 6 + x * x / 24;
        double mean = 1 - x * integral;
        return (decay_shares){1 - x * mean, mean, integral};
    }
    double end = hw_exp(-x);
    double mean = (1 - end) / x;
    return (decay_shares){end, mean, (1 - mean) / x};
}

static void add_steering(steering *total, hw_vec3 direction, double mean, double end) {
    total->mean = hw_add_scaled(total->mean, direction, mean);
    total->end = hw_add_scaled(total->end, direction, end);
}

// Accelerates along `direction` until `lack` has been gained.
static void accelerate_by(steering *total, hw_vec3 direction, double lack, double acceleration,
                          double dt) {
    double most = acceleration * dt;
    if (lack > 0 && most > 0) {
        double gain = hw_min(lack, most);
        add_steering(total, direction, gain * (1 - gain / (2 * most)), gain);
    }
}

// Legs do not strain against the end of a rope: it would turn each step's push into a hop, of a
// height that depends on the rate. What friction cannot stop is left to the rope.
static void stop_at_rope_end(steering *total, const hw_character *character, const hw_pawn *pawn,
                             double dt) {
    hw_vec3 inward = hw_across(character->rope_direction, pawn->ground.normal);
    double share = hw_length(inward);
    if (share == 0) {
        return;
    }
    hw_vec3 outward = hw_scale(inward, -1 / share);
    double speed = hw_dot(hw_sub(pawn->velocity, character->pivot_velocity), outward);
    double own_speed = hw_dot(hw_sub(pawn->velocity, pawn->ground.velocity), outward);
    double braking = hw_max(own_speed, 0) * (1 - decay_over(pawn->def->ground_friction * dt).end);
    double most =
        hw_max(character->rope_slack / (share * hw_max(dt, ROPE_END_TIME)) - speed, -braking);
    add_steering(total, outward, hw_min(most - hw_dot(total->mean, outward), 0),
                 hw_min(most - hw_dot(total->end, outward), 0));
}

static steering steer_on_ground(const hw_character *character, const hw_pawn *pawn, double dt) {
    const hawser_character_def *def = &character->def;
    hw_vec3 wish = hw_across(character->input.move, pawn->up);
    hw_vec3 heading = hw_unit(hw_pawn_along_ground(pawn, wish));
    hw_vec3 relative = hw_sub(pawn->velocity, pawn->ground.velocity);
    double speed = hw_dot(relative, heading);
    double wanted = def->run_speed * hw_length(wish);

    // Friction works on all but the speed that was asked for.
    hw_vec3 unwanted = hw_add_scaled(relative, heading, -hw_min(speed, wanted));
    decay_shares left = decay_over(def->ground_friction * dt);
    if (def->ground_friction > 0 && hw_length(unwanted) < STOPPING_SPEED * pawn->metre) {
        left = (decay_shares){0};
    }
    steering total = {0};
    add_steering(&total, unwanted, left.mean - 1, left.end - 1);
    accelerate_by(&total, heading, wanted - speed, def->ground_acceleration, dt);
    stop_at_rope_end(&total, character, pawn, dt);
    return total;
}

static void add_air_control(steering *total, const hw_character *character, const hw_pawn *pawn,
                            double dt) {
    hw_vec3 wish = hw_across(character->input.move, pawn->up);
    // Pressing against a slope too steep to stand on must not climb it.
    hw_vec3 wall = character->wall_side ? character->wall_normal : character->slope_normal;
    hw_vec3 outward = hw_unit(hw_across(wall, pawn->up));
    if (character->wall_side || hw_dot(wish, outward) < 0) {
        wish = hw_across(wish, outward);
    }
    hw_vec3 heading = hw_unit(wish);
    accelerate_by(total, heading, character->def.air_speed - hw_dot(pawn->velocity, heading),
                  character->def.air_acceleration * hw_length(wish), dt);
}

// Solves v' = g - k v, less the parabola that the step adds by itself.
static void add_air_drag(steering *total, const hw_pawn *pawn, double dt) {
    decay_shares left = decay_over(pawn->def->air_drag * dt);
    add_steering(total, pawn->velocity, left.mean - 1, left.end - 1);
    add_steering(total, pawn->gravity, (left.integral - 0.5) * dt, (left.mean - 1) * dt);
}

static steering steer_in_air(hw_character *character, hw_pawn *pawn, uint32_t flags, double dt) {
    steering total = {0};
    if (flags & HAWSER_FLAG_TAUT) {
        character->wall_side = 0;
        character->wall_normal = HW_ZERO;
        return total;
    }
    double running = hw_wall_run(character, pawn, dt);
    if (character->wall_side && character->jump_wanted) {
        hw_wall_jump(character, pawn);
        character->jump_wanted = false;
    }
    if (character->wall_side) {
        double relief = (character->def.wall_run_gravity - 1) * running;
        add_steering(&total, pawn->gravity, relief * (1 - running / (2 * dt)), relief);
    } else if (!(flags & HAWSER_FLAG_ATTACHED)) {
        add_air_drag(&total, pawn, dt);
    }
    add_air_control(&total, character, pawn, dt);
    return total;
}

// The game may have moved or thrown the body, or destroyed its ground, since the last step.
static void check_ground(const hw_character *character, hw_pawn *pawn) {
    const hw_footing last = character->ground;
    bool gone = last.found && (!hw_footing_lasts(&last, pawn->level) ||
                               !hw_pawn_sees(pawn, &pawn->level->shapes[last.shape]) ||
                               !hw_pawn_can_stand(pawn, last.normal));
    if (gone || !character->placed || !hw_equal(pawn->position, character->position)) {
        pawn->ground = hw_footing_here(pawn);
        if (last.found && !gone && pawn->ground.found && pawn->ground.shape == last.shape) {
            pawn->ground.velocity = last.velocity;
        }
    }
    if (hw_pawn_stands_on_prop(pawn)) {
        // Its engine has had the last word since, and legs work on it where they touch it.
        pawn->ground.velocity =
            hw_surface_velocity(&pawn->level->shapes[pawn->ground.shape], pawn->ground.point);
    }
    hw_vec3 relative = hw_sub(pawn->velocity, pawn->ground.velocity);
    double thrown = THROWN_SPEED * pawn->metre;
    double rise = hw_dot(relative, pawn->ground.normal);
    // Ground that has only just been found is left to a landing, which reports its impact.
    if ((rise > thrown && hw_dot(relative, pawn->up) > thrown) || (!last.found && rise < -thrown)) {
        pawn->ground = (hw_footing){0};
    }
}

static void jump_off_ground(hw_character *character, hw_pawn *pawn) {
    character->jumped_from = pawn->ground;
    double sinking = hw_max(hw_dot(hw_sub(pawn->ground.velocity, pawn->velocity), pawn->up), 0);
    pawn->velocity = hw_add_scaled(pawn->velocity, pawn->up, character->def.jump_speed + sinking);
    pawn->ground = (hw_footing){0};
    character->jump_wanted = false;
}

void hw_character_steer(hw_character *character, const hw_level *level, hw_walker *walker,
                        uint32_t flags, double dt) {
    if (dt <= 0) {
        return;
    }
    hw_pawn pawn = hw_pawn_make(character, level, walker);
    character->jumped_from.found = character->is_braced = character->is_reeling = false;
    check_ground(character, &pawn);
    if (pawn.ground.found || (flags & HAWSER_FLAG_DRIVEN)) {
        character->wall_side = 0;
        character->wall_normal = HW_ZERO;
    }
    steering total = {0};
    if (!(flags & HAWSER_FLAG_DRIVEN)) {
        if (pawn.ground.found && character->jump_wanted && character->def.jump_speed > 0) {
            jump_off_ground(character, &pawn);
        }
        total = pawn.ground.found ? steer_on_ground(character, &pawn, dt)
                                  : steer_in_air(character, &pawn, flags, dt);
    }
    // A press that is held waits for the next landing.
    character->jump_wanted &= character->input.jump != 0;
    character->placed = true;
    character->ground = pawn.ground;
    character->steering = total.mean;
    character->late_velocity = hw_sub(total.end, total.mean);
    walker->velocity = hw_is_zero(total.mean) ? pawn.velocity : hw_add(pawn.velocity, total.mean);
}
