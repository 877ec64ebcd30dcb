// Scenes of the library's character.
#include "../parts.h"

static hawser_body_id crate;

static void build_duel(play *run) {
    add_floor(run);
    add_box(run, (hawser_vec3){0, 4, 2}, (hawser_vec3){0.4, 4, 0.4}, HAWSER_SURFACE_GRAB);
    for (uint32_t i = 0; i < 2; i++) {
        hawser_shape_def def = shape_at(run, HAWSER_SHAPE_CAPSULE, still);
        def.body = add_character(run, (hawser_vec3){i ? 5.3 : -4.9, 1, 0});
        add_shape(run, &def);
    }
    for (uint32_t i = 0; i < 2; i++) {
        const hawser_vec3 aim = {i ? -1 : 1, -0.02, 0};
        play_check(run, hawser_hook_fire(run->world, run->hooks[i], &aim));
    }
}

// Once both hold, they run past a pillar on either side.
static void play_duel(play *run) {
    for (uint32_t i = 0; i < 2 && run->step >= 20; i++) {
        const hawser_character_input input = {.move = {0, 0, 1},
                                              .jump = run->step % 50 == 7 * (int)i};
        play_check(run,
                   hawser_character_set_input(run->world, run->riders[i], &input, sizeof input));
        play_check(run, hawser_rope_reel(run->world, run->hooks[i], 0.7 + i));
    }
}

static hawser_character_state fold_character(play *run) {
    hawser_character_state state = {0};
    play_check(run, hawser_character_get_state(run->world, run->riders[0], &state, sizeof state));
    PLAY_FOLD_FIELDS(run, state.grounded, state.wall_normal);
    PLAY_FOLD_FIELDS(run, state.impact_speed, state.crush_depth);
    return state;
}

/// The crate floats, since there is no engine to stand it on the floor.
static void add_crate(play *run, hawser_vec3 position) {
    crate = add_body(run, HAWSER_COUPLING_DYNAMIC, position, still, still);
    hawser_body_def def = def_of(run, crate);
    def.gravity = still;
    play_check(run, hawser_body_set_def(run->world, crate, &def));
    add_box_on(run, crate, (hawser_vec3){0.5, 0.7, 0.9});
}

/// A character on the floor, whose slack rope gives the scene something to draw.
static hawser_body_id add_walker(play *run) {
    add_floor(run);
    hawser_body_id walker = add_character(run, (hawser_vec3){0, 1, 0.1});
    play_check(run,
               hawser_hook_attach(run->world, run->hooks[0], &(hawser_vec3){-3, 2, 0.4}, 0, 40));
    return walker;
}

static void build_push(play *run) {
    walk(run, add_walker(run), (hawser_vec3){0.4, 0, 0.01});
    add_crate(run, (hawser_vec3){2.3, 1.1, 0.2});
}

static void build_tow(play *run) {
    add_floor(run);
    add_crate(run, (hawser_vec3){-4.1, 1.3, 0.4});
    walk(run, add_character(run, (hawser_vec3){0, 1, 0.1}), (hawser_vec3){0.6, 0, 0.1});
    play_check(run, hawser_hook_attach(run->world, run->hooks[0], &(hawser_vec3){-3.6, 1.4, 0.5},
                                       crate, 4.3));
}

static bool moves_the_crate(play *run) {
    fold_character(run);
    return state_of(run, crate).velocity.x > 1;
}

// The character lands on a deck that hangs by its corners.
static void build_deck(play *run) {
    add_character(run, (hawser_vec3){0.2, 4.3, 0.1});
    crate = add_body(run, HAWSER_COUPLING_DYNAMIC, (hawser_vec3){0, 3, 0}, still, still);
    add_box_on(run, crate, (hawser_vec3){1.3, 0.2, 1.2});
    const hawser_vec3 corners[] = {{-1.2, 0.2, -1.1}, {1.2, 0.2, -1.1}, {0.1, 0.2, 1.1}};
    for (int i = 0; i < 3; i++) {
        const hawser_vec3 above = {corners[i].x + 0.3, 9, corners[i].z};
        hawser_hook_id hook = add_hook(run, crate);
        play_check(run, hawser_rope_set_slot(run->world, hook, &corners[i]));
        play_check(run, hawser_hook_attach(run->world, hook, &above, 0, 0));
    }
}

static bool weighs_on_the_deck(play *run) {
    double tension = 0;
    for (int i = 1; i <= 3; i++) {
        tension += rope_of(run, run->hooks[i]).tension;
    }
    return fold_character(run).grounded && run->step > 100 && tension > 0.9 * (80 + 31) * 9.81;
}

static void build_bounce(play *run) {
    add_box(run, (hawser_vec3){2.3, 5, 0}, (hawser_vec3){0.5, 9, 9}, HAWSER_SURFACE_GRAB);
    hawser_body_id rider = add_character(run, (hawser_vec3){-6, 8, 0.3});
    hawser_character_def def;
    play_check(run, hawser_character_get_def(run->world, rider, &def, sizeof def));
    def.wall_bounce = 0.7;
    play_check(run, hawser_character_enable(run->world, rider, &def));
    play_check(run, hawser_hook_attach(run->world, run->hooks[0], &(hawser_vec3){0, 10, 0}, 0, 0));
}

static bool bounces(play *run) {
    return fold_character(run).impact_normal.x < -0.9 &&
           state_of(run, run->riders[0]).velocity.x < -3;
}

static void build_ledge(play *run) {
    hawser_shape_id ledge =
        add_box(run, (hawser_vec3){4, 0, 0}, (hawser_vec3){4, 4, 5}, HAWSER_SURFACE_GRAB);
    add_character(run, (hawser_vec3){-0.5, 2, 0.1});
    play_check(
        run, hawser_hook_attach(run->world, run->hooks[0], &(hawser_vec3){3, 4.4, 0.2}, ledge, 0));
    const hawser_waypoint lip = {.point = {-0.2, 4.2, 0.1}};
    play_check(run, hawser_rope_lay(run->world, run->hooks[0], &lip, 1, sizeof lip));
    play_check(run, hawser_rope_set_length(run->world, run->hooks[0], 4.9));
    play_check(run, hawser_rope_reel(run->world, run->hooks[0], 0.9));
}

static bool has_mantled(play *run) {
    return fold_character(run).grounded && state_of(run, run->riders[0]).pose.position.y > 4.7;
}

static void build_press(play *run) {
    add_walker(run);
    hawser_body_id press = add_body(run, HAWSER_COUPLING_KINEMATIC, (hawser_vec3){0.2, 3.1, 0},
                                    (hawser_vec3){0.02, -0.3, 0}, (hawser_vec3){0, 0.1, 0.003});
    add_box_on(run, press, (hawser_vec3){1.7, 0.4, 1.9});
}

static bool is_crushed(play *run) { return fold_character(run).crush_depth > 0.1; }

const scene character_scenes[] = {
    {"duel", build_duel, play_duel, NULL, HOLDS | EVENT(BEND_ADDED), HAWSER_PRESET_PENDULUM},
    {"push", build_push, NULL, moves_the_crate, 0, HAWSER_PRESET_PENDULUM},
    {"tow", build_tow, NULL, moves_the_crate, 0, HAWSER_PRESET_PENDULUM},
    {"deck", build_deck, NULL, weighs_on_the_deck, 0, HAWSER_PRESET_PENDULUM},
    {"wall bounce", build_bounce, NULL, bounces, 0, HAWSER_PRESET_PENDULUM},
    {"mantle", build_ledge, NULL, has_mantled, 0, HAWSER_PRESET_PENDULUM},
    {"crush", build_press, NULL, is_crushed, 0, HAWSER_PRESET_PENDULUM},
    {0},
};
