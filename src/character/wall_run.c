// A player who jumps at a wall looks away from it, so looking left of the way it is going means the
// wall on the right.
#include "character/wall_run.h"

/// A wall within this many metres of the capsule can be run on.
#define WALL_REACH 0.15
/// The sine of the most that it may lean, 17 degrees.
#define WALL_LEAN 0.3
/// The cosine of 60 degrees: how squarely it must face the runner's side, and how squarely move
/// input must point away from it to leave it.
#define WALL_FACING 0.5
/// The cosine of 25 degrees: a wall that faces the same way as the last gives no second run.
#define WALL_SAME 0.9
/// A character that leaves a wall faster than this many m/s is not caught by it.
#define WALL_LEAVING_SPEED 0.5
/// Share of the jump speed with which a jump also leaves the wall.
#define WALL_JUMP_OUTWARD 0.7

// The wall on `side` of the way the pawn is going; on either if that is 0.
static const hw_contact *find_wall(const hw_pawn *pawn, const hw_touches *touches, hw_vec3 right,
                                   int32_t side) {
    for (uint32_t i = 0; i < touches->count; i++) {
        const hw_contact *contact = &touches->contacts[i];
        double facing = -hw_dot(contact->normal, right);
        if (hw_abs(hw_dot(contact->normal, pawn->up)) <= WALL_LEAN &&
            (side ? facing * side : hw_abs(facing)) >= WALL_FACING) {
            return contact;
        }
    }
    return NULL;
}

static int32_t wanted_side(const hw_character *character, hw_vec3 right) {
    if (character->wall_side) {
        return character->wall_side;
    }
    double look = hw_dot(character->input.look, right);
    return (look < 0) - (look > 0);
}

static bool start_run(hw_character *character, hw_pawn *pawn, hw_vec3 normal, hw_vec3 relative) {
    if (hw_dot(normal, character->wall_normal) > WALL_SAME ||
        hw_dot(relative, normal) > WALL_LEAVING_SPEED * pawn->metre) {
        return false;
    }
    // Feet stop a fall, and allow no more rise than makes the run one even arc.
    const hawser_character_def *def = &character->def;
    double most = def->wall_run_gravity * hw_length(pawn->gravity) * def->wall_run_time / 2;
    double rise = hw_dot(relative, pawn->up);
    pawn->velocity = hw_add_scaled(pawn->velocity, pawn->up, hw_clamp(rise, 0, most) - rise);
    character->wall_time = 0;
    return true;
}

double hw_wall_run(hw_character *character, hw_pawn *pawn, double dt) {
    const hawser_character_def *def = &character->def;
    bool running = character->wall_side != 0;
    hw_vec3 right = hw_unit(hw_cross(pawn->velocity, pawn->up));
    int32_t side = wanted_side(character, right);
    character->wall_side = 0;
    if (running ? character->wall_time >= def->wall_run_time
                : def->wall_run_time == 0 || hw_is_zero(character->input.look)) {
        return 0;
    }
    hw_touches touches = hw_pawn_touches(pawn, WALL_REACH * pawn->metre);
    const hw_contact *wall = find_wall(pawn, &touches, right, side);
    if (!wall || hw_dot(character->input.move, wall->normal) > WALL_FACING) {
        return 0;
    }
    hw_vec3 surface = hw_surface_velocity(&pawn->level->shapes[wall->shape], wall->point);
    hw_vec3 relative = hw_sub(pawn->velocity, surface);
    hw_vec3 outward = hw_unit(hw_across(wall->normal, pawn->up));
    hw_vec3 level = hw_across(relative, pawn->up);
    hw_vec3 along = hw_across(level, outward);
    if (hw_length(along) < def->wall_run_speed ||
        (!running && !start_run(character, pawn, wall->normal, relative))) {
        return 0;
    }
    // Following a curved wall costs no speed.
    along = running ? hw_scale(hw_unit(along), hw_length(level)) : along;
    pawn->velocity = hw_add(pawn->velocity, hw_sub(along, level));
    character->wall_side = hw_dot(wall->normal, right) < 0 ? 1 : -1;
    character->wall_normal = wall->normal;
    double time = hw_min(dt, def->wall_run_time - character->wall_time);
    character->wall_time += dt;
    return time;
}

void hw_wall_jump(hw_character *character, hw_pawn *pawn) {
    double speed = character->def.jump_speed;
    double lift = hw_max(speed - hw_dot(pawn->velocity, pawn->up), 0);
    pawn->velocity = hw_add_scaled(hw_add_scaled(pawn->velocity, pawn->up, lift),
                                   character->wall_normal, WALL_JUMP_OUTWARD * speed);
    character->wall_side = 0;
}
