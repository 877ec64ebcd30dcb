// Scenes in which a rope wraps each kind of shape.
#include "../parts.h"

static void build_round(play *run, hawser_shape_type type, double radius) {
    const hawser_shape_def def = beam(run, type, radius);
    add_shape(run, &def);
    add_swinger(run);
}

static void build_cylinder(play *run) { build_round(run, HAWSER_SHAPE_CYLINDER, 0.3); }
static void build_capsule(play *run) { build_round(run, HAWSER_SHAPE_CAPSULE, 0.45); }
static void build_sphere(play *run) { build_round(run, HAWSER_SHAPE_SPHERE, 1.3); }

static void build_paddle(play *run) {
    hawser_body_id paddle = add_body(run, HAWSER_COUPLING_KINEMATIC, (hawser_vec3){0.5, 6, 0},
                                     (hawser_vec3){-0.2, 0.1, 0}, (hawser_vec3){0.02, 0.05, 1.3});
    add_box_on(run, paddle, (hawser_vec3){0.9, 0.2, 6});
    add_swinger(run);
}

static void build_hull(play *run) {
    add_mesh(run, make_hull(run, 1.3f), (hawser_vec3){0.3, 6, 0});
    add_swinger(run);
}

// A character walks over rough ground, and drags its rope across the bumps.
static void build_height_field(play *run) {
    add_mesh(run, make_hill(run, 0), (hawser_vec3){-12, 0, -12});
    hawser_body_id rider = add_character(run, (hawser_vec3){-1, 1.6, 0});
    const hawser_vec3 anchor = {-7, -1.5, 0.3};
    play_check(run, hawser_hook_attach(run->world, run->hooks[0], &anchor, 0, 16));
    walk(run, rider, (hawser_vec3){0.8, 0, 0.2});
}

// Two boxes meet in a seam that is narrower than the rope.
static void build_seam(play *run) {
    for (int i = 0; i < 2; i++) {
        add_box(run, (hawser_vec3){0.3, 6, 4.03 * i - 1.6}, (hawser_vec3){0.4, 0.3, 2},
                HAWSER_SURFACE_GRAB);
    }
    hawser_hook_id hook = add_swinger(run);
    hawser_tuning tuning = tuning_of(run, hook);
    tuning.thickness = 0.09;
    play_check(run, hawser_rope_set_tuning(run->world, hook, &tuning));
}

static bool keeps_its_radius_from_an_edge(play *run) {
    hawser_vec3 path[16];
    uint32_t count = 0;
    play_check(run, hawser_rope_get_path(run->world, run->hooks[0], path, 16, &count));
    return !run->failure && count > 2 &&
           squared_distance(path[count - 2], first_bend(run, run->hooks[0]).point) > 0.04 * 0.04;
}

enum { POLE_SIDES = 16, UNWINDING_STEP = 170 };

// A rider winds its rope onto the pole that it is tied to, and is then thrown back.
static void build_coil(play *run) {
    hawser_shape_def def = shape_at(run, HAWSER_SHAPE_CYLINDER, still);
    def.radius = 0.04;
    def.half_height = 9;
    def.sides = POLE_SIDES;
    hawser_body_id rider = add_body(run, HAWSER_COUPLING_CHARACTER, (hawser_vec3){3.1, -0.4, 0.2},
                                    (hawser_vec3){0.3, 0, 29}, still);
    hang(run, rider, (hawser_vec3){0.04, 0.1, 0}, add_shape(run, &def));
}

static void play_coil(play *run) {
    if (run->step == UNWINDING_STEP) {
        play_require(run, rope_of(run, run->hooks[0]).bend_count > 4 * POLE_SIDES,
                     "The coil has too few turns to freeze.");
        const hawser_body_state now = state_of(run, run->riders[0]);
        const hawser_vec3 back = {-now.velocity.x, now.velocity.y, -now.velocity.z};
        play_check(run, hawser_body_move(run->world, run->riders[0], &now.pose.position, &back));
    }
}

static bool has_thawed(play *run) {
    return run->step > UNWINDING_STEP && rope_of(run, run->hooks[0]).bend_count < 2 * POLE_SIDES;
}

const scene wrapping_scenes[] = {
    {"cylinder", build_cylinder, NULL, NULL, WRAPS, HAWSER_PRESET_PENDULUM},
    {"capsule", build_capsule, NULL, NULL, WRAPS, HAWSER_PRESET_ELASTIC},
    {"sphere", build_sphere, NULL, NULL, WRAPS, HAWSER_PRESET_PENDULUM},
    {"turning paddle", build_paddle, NULL, NULL, WRAPS, HAWSER_PRESET_PENDULUM},
    {"hull", build_hull, NULL, NULL, WRAPS, HAWSER_PRESET_PENDULUM},
    {"height field", build_height_field, NULL, NULL, WRAPS, HAWSER_PRESET_PENDULUM},
    {"thick rope", build_seam, NULL, keeps_its_radius_from_an_edge, WRAPS, HAWSER_PRESET_PENDULUM},
    {"coil", build_coil, play_coil, has_thawed, WRAPS, HAWSER_PRESET_PENDULUM},
    {0},
};
