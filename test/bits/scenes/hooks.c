// Scenes of shots, aims and each preset.
#include "../parts.h"

static void build_hall(play *run) {
    add_floor(run);
    add_box(run, (hawser_vec3){0, 13, 0}, (hawser_vec3){60, 1, 60}, HAWSER_SURFACE_GRAB);
    add_box(run, (hawser_vec3){16, 6, 0}, (hawser_vec3){1, 6, 30}, HAWSER_SURFACE_GRAB);
    add_box(run, (hawser_vec3){5, 7, 0}, (hawser_vec3){0.4, 0.3, 20}, HAWSER_SURFACE_GRAB);
    add_box(run, (hawser_vec3){2, 0, 0}, (hawser_vec3){1, 0.25, 9}, HAWSER_SURFACE_SLICK);
    hawser_shape_def pillar = shape_at(run, HAWSER_SHAPE_CYLINDER, (hawser_vec3){3, 6, 2});
    pillar.half_height = 7;
    add_shape(run, &pillar);
    for (int i = 0; i < 3; i++) {
        add_character(run, (hawser_vec3){-2.3 * i, 1.1, 1.7 * i - 1});
    }
}

// Each runs, jumps, fires, reels in and lets go, to a beat of its own.
static void play_hall(play *run) {
    for (uint32_t i = 0; i < run->hook_count; i++) {
        const int beat = run->step % (110 + 17 * (int)i);
        const double side = run->step < 150 ? 1 : -1;
        const hawser_vec3 aim = {0.6 * side, 0.9, 0.21 * i - 0.13};
        hawser_character_input input = {.move = {side, 0, 0.3}, .look = aim, .jump = beat == 15};
        play_check(run,
                   hawser_character_set_input(run->world, run->riders[i], &input, sizeof input));
        play_check(run, hawser_rope_steer(run->world, run->hooks[i], &input.move));
        play_check(run, hawser_rope_reel(run->world, run->hooks[i], beat < 70 ? 5.3 : -1.1));
        if (beat == 20) {
            play_check(run, hawser_hook_fire(run->world, run->hooks[i], &aim));
        } else if (beat == 90) {
            play_check(run, hawser_hook_release(run->world, run->hooks[i]));
        }
    }
}

static void build_ricochets(play *run) {
    add_floor(run);
    add_box(run, (hawser_vec3){0, 4, 2}, (hawser_vec3){9, 4, 0.3}, HAWSER_SURFACE_RICOCHET);
    add_box(run, (hawser_vec3){0, 4, -2}, (hawser_vec3){9, 4, 0.3}, HAWSER_SURFACE_RICOCHET);
    add_box(run, (hawser_vec3){8, 4, 0}, (hawser_vec3){0.5, 4, 4}, HAWSER_SURFACE_GRAB);
    add_character(run, (hawser_vec3){0, 1, 0});
    play_check(run, hawser_hook_fire(run->world, run->hooks[0], &(hawser_vec3){1, 0.3, 0.9}));
}

static hawser_aim fold_aim(play *run, hawser_hook_id hook, hawser_vec3 direction) {
    hawser_aim aim = {0};
    play_check(run, hawser_hook_aim(run->world, hook, &direction, &aim, sizeof aim));
    PLAY_FOLD_FIELDS(run, aim.holds, aim.distance);
    play_fold(run, &aim.time, sizeof aim.time);
    return aim;
}

// A shot down the middle of this street meets nothing.
static void build_street(play *run) {
    add_floor(run);
    for (int i = 0; i < 8; i++) {
        add_box(run, (hawser_vec3){9.7 * i, 20, i % 2 ? 11.3 : -10.9}, (hawser_vec3){4, 20 + i, 3},
                HAWSER_SURFACE_GRAB);
    }
    hawser_hook_id hook =
        add_hook(run, add_body(run, HAWSER_COUPLING_CHARACTER, (hawser_vec3){-3, 19, 0.2},
                               (hawser_vec3){9, 1, 0.3}, still));
    play_require(run, !fold_aim(run, hook, (hawser_vec3){1, 1, 0}).holds, "No assist is needed.");
    hawser_tuning tuning = tuning_of(run, hook);
    tuning.swing_cone = 0.9;
    play_check(run, hawser_rope_set_tuning(run->world, hook, &tuning));
}

static void play_street(play *run) {
    const hawser_vec3 ahead = {1, 1, 0};
    if (run->step % 10 == 0) {
        fold_aim(run, run->hooks[0], ahead);
    }
    if (run->step % 100 == 0) {
        play_check(run, hawser_hook_fire(run->world, run->hooks[0], &ahead));
    }
}

static hawser_body_id target;

// The target is not yet in the line of fire. The second hook is drawn to a point on it.
static void build_moving_target(play *run) {
    target = add_body(run, HAWSER_COUPLING_KINEMATIC, (hawser_vec3){20, 20, -3.1},
                      (hawser_vec3){0.3, 0.2, 8.3}, (hawser_vec3){0.1, 0.7, 0.2});
    add_box_on(run, target, (hawser_vec3){1.1, 1.3, 0.9});
    hawser_point_def point;
    play_check(run, hawser_point_def_init(run->world, &point, sizeof point));
    point.body = target;
    point.position = (hawser_vec3){-1.4, -1.7, 0.2};
    play_check(run, hawser_point_create(run->world, &point, &(hawser_point_id){0}));
    for (int i = 0; i < 2; i++) {
        add_hook(run, add_body(run, HAWSER_COUPLING_CHARACTER, (hawser_vec3){0.2, 0.1, 4.3 * i},
                               still, still));
    }
    hawser_tuning tuning = tuning_of(run, run->hooks[1]);
    tuning.aim_cone = 0.5;
    play_check(run, hawser_rope_set_tuning(run->world, run->hooks[1], &tuning));
}

static void play_moving_target(play *run) {
    enum { AHEAD = 40 };
    const hawser_vec3 direction = {1, 1, 0};
    for (uint32_t i = 0; i < 2 && run->step % 30 == 0; i++) {
        const bool fires = run->step == 0;
        const hawser_aim aim = fold_aim(run, run->hooks[i], direction);
        static hawser_preview_step steps[AHEAD];
        play_check(run, hawser_hook_preview(run->world, run->hooks[i], fires ? &direction : NULL,
                                            1.0 / 60, steps, AHEAD, sizeof *steps));
        play_fold(run, steps, sizeof steps);
        play_require(run, steps[AHEAD - 1].phase == HAWSER_PHASE_ATTACHED, "A preview missed.");
        if (fires) {
            play_require(run, aim.body == target && aim.time > 0, "An aim missed.");
            play_check(run, hawser_hook_fire(run->world, run->hooks[i], &direction));
        }
    }
}

static bool both_hold_the_target(play *run) {
    return rope_of(run, run->hooks[0]).anchor_body == target &&
           rope_of(run, run->hooks[1]).marked_point != 0;
}

const scene hook_scenes[] = {
    {"pendulum", build_hall, play_hall, NULL, HOLDS | EVENT(RELEASE), HAWSER_PRESET_PENDULUM},
    {"launch", build_hall, play_hall, NULL, HOLDS | EVENT(ARRIVE), HAWSER_PRESET_LAUNCH},
    {"zip", build_hall, play_hall, NULL, HOLDS, HAWSER_PRESET_ZIP},
    {"swing", build_hall, play_hall, NULL, HOLDS | EVENT(RELEASE), HAWSER_PRESET_SWING},
    {"redirect", build_hall, play_hall, NULL, HOLDS | EVENT(RELEASE), HAWSER_PRESET_REDIRECT},
    {"grabber", build_hall, play_hall, NULL, HOLDS, HAWSER_PRESET_GRABBER},
    {"elastic", build_hall, play_hall, NULL, HOLDS | EVENT(RELEASE), HAWSER_PRESET_ELASTIC},
    {"ricochets", build_ricochets, NULL, NULL, HOLDS | EVENT(RICOCHET), HAWSER_PRESET_GRABBER},
    {"swing assist", build_street, play_street, NULL, HOLDS, HAWSER_PRESET_SWING},
    {"moving target", build_moving_target, play_moving_target, both_hold_the_target, HOLDS,
     HAWSER_PRESET_PENDULUM},
    {0},
};
