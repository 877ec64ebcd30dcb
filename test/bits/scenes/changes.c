// Scenes whose level changes under a rope.
#include "../parts.h"

enum { CHANGE_STEP = 55 };

static hawser_shape_id rock;

static void build_rock(play *run) {
    rock = add_mesh(run, make_hull(run, 1.3f), (hawser_vec3){0.3, 6, 0});
    add_swinger(run);
}

/// Whether it is time for the change, which must find the rope bent round the rock.
static bool changes_now(play *run) {
    if (run->step != CHANGE_STEP) {
        return false;
    }
    play_require(run, first_bend(run, run->hooks[0]).shape == rock, "The rope is off the rock.");
    return true;
}

static void shrink_rock(play *run) {
    if (changes_now(run)) {
        play_check(run, hawser_shape_set_mesh(run->world, rock, make_hull(run, 1.1f)));
    }
}

static void remake_rock(play *run) {
    if (changes_now(run)) {
        play_check(run, hawser_shape_destroy(run->world, rock));
        rock = add_mesh(run, make_hull(run, 1.2f), (hawser_vec3){0.3, 6, 0});
    }
}

static bool catches_on_the_smaller_rock(play *run) {
    return run->step == CHANGE_STEP + 5 && (run->events_seen & EVENT(JOLT)) &&
           first_bend(run, run->hooks[0]).shape == rock;
}

static void shift_origin(play *run) {
    if (changes_now(run)) {
        play_check(run,
                   hawser_world_shift_origin(run->world, &(hawser_vec3){1000.1, -70.3, 333.7}));
    }
}

static bool wraps_far_away(play *run) { return first_bend(run, run->hooks[0]).point.x < -999; }

static void transfer_anchor(play *run) {
    if (changes_now(run)) {
        hawser_body_id crane = add_body(run, HAWSER_COUPLING_KINEMATIC, (hawser_vec3){0.3, 11, 0.2},
                                        (hawser_vec3){-0.4, 0.1, 0.05}, (hawser_vec3){0, 0.3, 0.1});
        play_check(run, hawser_rope_transfer(run->world, run->hooks[0], crane));
    }
}

static bool anchor_is_carried_off(play *run) { return rope_of(run, run->hooks[0]).anchor.x < -1; }

static hawser_shape_id hill;

static void build_hill(play *run) {
    hill = add_mesh(run, make_hill(run, 0), (hawser_vec3){-12, 0, -12});
    walk(run, add_character(run, (hawser_vec3){-8, -1.3, 0}), (hawser_vec3){-0.1, 0, 0.2});
    play_check(run, hawser_hook_fire(run->world, run->hooks[0], &(hawser_vec3){1, 0.02, 0.03}));
}

// A mound is built on the rope, and later dug away.
static void edit_hill(play *run) {
    if (run->step == CHANGE_STEP || run->step == 4 * CHANGE_STEP) {
        const float mound = run->step == CHANGE_STEP ? 3.1f : 0;
        play_check(run, hawser_shape_set_mesh(run->world, hill, make_hill(run, mound)));
    }
}

static bool runs_through_the_mound(play *run) {
    const hawser_rope_state rope = rope_of(run, run->hooks[0]);
    return run->step == 3 * CHANGE_STEP && rope.anchor_shape == hill && rope.bend_count > 0 &&
           (run->events_seen & EVENT(OVERLAP));
}

const scene change_scenes[] = {
    {"set mesh", build_rock, shrink_rock, catches_on_the_smaller_rock, WRAPS,
     HAWSER_PRESET_PENDULUM},
    {"remade shape", build_rock, remake_rock, catches_on_the_smaller_rock, WRAPS,
     HAWSER_PRESET_PENDULUM},
    {"origin shift", build_rock, shift_origin, wraps_far_away, WRAPS, HAWSER_PRESET_PENDULUM},
    {"transfer", build_rock, transfer_anchor, anchor_is_carried_off, WRAPS, HAWSER_PRESET_PENDULUM},
    {"buried rope", build_hill, edit_hill, runs_through_the_mound, HOLDS, HAWSER_PRESET_PENDULUM},
    {0},
};
