// Scenes of friction, guides, riding, rods, breaking and a length that is set.
#include "../parts.h"

static hawser_body_id crate;
static hawser_shape_id post;

static void retune(play *run, hawser_rope_id rope, double friction, int32_t rod) {
    hawser_tuning tuning = tuning_of(run, rope);
    tuning.friction = friction;
    tuning.rod = rod;
    tuning.thickness = 0.03;
    play_check(run, hawser_rope_set_tuning(run->world, rope, &tuning));
}

// A rider hauls a crate up on a tackle, whose fall runs over a beam with friction.
static void build_tackle(play *run) {
    add_box(run, (hawser_vec3){-3, 8, 0}, (hawser_vec3){0.3, 0.2, 9}, HAWSER_SURFACE_GRAB);
    crate = add_body(run, HAWSER_COUPLING_DYNAMIC, (hawser_vec3){0.2, 1, 0.3}, still, still);
    hang(run, add_body(run, HAWSER_COUPLING_CHARACTER, (hawser_vec3){-7, 6, 0.9}, still, still),
         (hawser_vec3){0.4, 9, 0}, 0);
    retune(run, run->hooks[0], 0.2, 0);
    const hawser_waypoint route[] = {{.point = {-3.5, 8.5, 0.1}},
                                     {.point = {-0.3, 8.1, 0}, .friction = 0.03, .guide = 1},
                                     {{0, 0.4, 0}, crate, 0.02, 1, 0}};
    play_check(run, hawser_rope_lay(run->world, run->hooks[0], route, 3, sizeof *route));
    play_check(run, hawser_rope_reel(run->world, run->hooks[0], 0.3));
}

static bool lifts_the_crate_against_friction(play *run) {
    const hawser_rope_state rope = rope_of(run, run->hooks[0]);
    return state_of(run, crate).pose.position.y > 2 && rope.tension > 1.2 * rope.anchor_tension;
}

enum { ICING_STEP = 200 };

// Only the post's own friction factor lets a crate hold a rider, until the post ices over.
static void build_capstan(play *run) {
    hawser_shape_def def = beam(run, HAWSER_SHAPE_CYLINDER, 0.4);
    def.friction_factor = 4.3;
    post = add_shape(run, &def);
    crate = add_body(run, HAWSER_COUPLING_DYNAMIC, (hawser_vec3){0.9, -3, 0.3}, still, still);
    hawser_hook_id hook = hang(
        run, add_body(run, HAWSER_COUPLING_CHARACTER, (hawser_vec3){-0.5, 2, 0.1}, still, still),
        (hawser_vec3){0.9, -2.7, 0.3}, crate);
    retune(run, hook, 0.11, 0);
    const hawser_waypoint route[] = {{.point = {-0.4, 6.7, 0.2}}, {.point = {1, 6.7, 0.2}}};
    play_check(run, hawser_rope_lay(run->world, hook, route, 2, sizeof *route));
}

static void play_capstan(play *run) {
    if (run->step == ICING_STEP) {
        play_require(run, state_of(run, run->riders[0]).pose.position.y > 1.5, "The rope slipped.");
        play_check(run, hawser_shape_set_friction_factor(run->world, post, 0.3));
    }
}

static bool has_slipped(play *run) { return state_of(run, run->riders[0]).pose.position.y < 0; }

static hawser_rope_id add_line(play *run) {
    return hang(run,
                add_body(run, HAWSER_COUPLING_KINEMATIC, (hawser_vec3){-9, 11, 0.2}, still, still),
                (hawser_vec3){9, 4, 0}, 0);
}

// One rider brakes, and another runs into it.
static void build_zip_line(play *run) {
    hawser_rope_id line = add_line(run);
    for (int i = 0; i < 2; i++) {
        hawser_hook_id hook =
            add_hook(run, add_body(run, HAWSER_COUPLING_CHARACTER,
                                   (hawser_vec3){2.1 * i - 7, 9.7 - i, 0}, still, still));
        play_check(run, hawser_hook_ride(run->world, hook, line));
        play_check(run, hawser_hook_brake(run->world, hook, 170 * i));
    }
}

static bool rides_faster_without_a_brake(play *run) {
    return run->step == 60 && rope_of(run, run->hooks[1]).line &&
           rope_of(run, run->hooks[2]).line &&
           state_of(run, run->riders[1]).velocity.x > state_of(run, run->riders[2]).velocity.x + 1;
}

// A rider shoots at a line, is drawn to it, and climbs away from its anchor.
static void build_climb(play *run) {
    hawser_rope_id line = add_line(run);
    hawser_tuning tuning = tuning_of(run, line);
    tuning.rideable = 1;
    play_check(run, hawser_rope_set_tuning(run->world, line, &tuning));
    hawser_hook_id hook = add_hook(
        run, add_body(run, HAWSER_COUPLING_CHARACTER, (hawser_vec3){0.3, 2, 0.1}, still, still));
    play_check(run, hawser_hook_fire(run->world, hook, &(hawser_vec3){0.05, 1, 0.003}));
    play_check(run, hawser_rope_reel(run->world, hook, -1.3));
}

static bool has_climbed(play *run) {
    return rope_of(run, run->hooks[1]).line && state_of(run, run->riders[1]).pose.position.x < -3;
}

// The rider starts above the anchor, and falls until the rod wraps a beam.
static void build_rod(play *run) {
    const hawser_shape_def def = beam(run, HAWSER_SHAPE_CYLINDER, 0.3);
    add_shape(run, &def);
    hawser_body_id rider =
        add_body(run, HAWSER_COUPLING_CHARACTER, (hawser_vec3){-3, 16, 0.2}, still, still);
    retune(run, hang(run, rider, (hawser_vec3){0, 10, 0}, 0), 0.1, 1);
}

static bool pushes(play *run) { return rope_of(run, run->hooks[0]).tension < -100; }

// The rope bears the start of the swing, but not the bottom.
static void build_weak_rope(play *run) {
    hawser_hook_id hook = add_swinger(run);
    hawser_tuning tuning = tuning_of(run, hook);
    tuning.break_force = 3100;
    play_check(run, hawser_rope_set_tuning(run->world, hook, &tuning));
}

static bool broke_under_load(play *run) {
    hawser_event event = {0};
    return run->step > 10 &&
           hawser_world_get_event(run->world, 0, &event, sizeof event) == HAWSER_OK &&
           event.reason == HAWSER_REASON_OVERLOADED;
}

static void build_open_swing(play *run) { add_swinger(run); }

static void change_length(play *run) {
    if (run->step % 100 == 40) {
        play_check(run,
                   hawser_rope_set_length(run->world, run->hooks[0], run->step == 140 ? 8.3 : 4.7));
    }
}

static bool was_drawn_back(play *run) {
    const hawser_rope_state rope = rope_of(run, run->hooks[0]);
    return rope.length == 4.7 && rope.path_length < 4.71;
}

const scene rigging_scenes[] = {
    {"tackle", build_tackle, NULL, lifts_the_crate_against_friction, EVENT(BEND_ADDED),
     HAWSER_PRESET_PENDULUM},
    {"capstan", build_capstan, play_capstan, has_slipped, 0, HAWSER_PRESET_PENDULUM},
    {"zip line", build_zip_line, NULL, rides_faster_without_a_brake, EVENT(BEND_ADDED),
     HAWSER_PRESET_PENDULUM},
    {"climb", build_climb, NULL, has_climbed, HOLDS, HAWSER_PRESET_PENDULUM},
    {"rod", build_rod, NULL, pushes, EVENT(BEND_ADDED), HAWSER_PRESET_PENDULUM},
    {"break force", build_weak_rope, NULL, broke_under_load, EVENT(BREAK), HAWSER_PRESET_PENDULUM},
    {"set length", build_open_swing, change_length, was_drawn_back, 0, HAWSER_PRESET_PENDULUM},
    {0},
};
