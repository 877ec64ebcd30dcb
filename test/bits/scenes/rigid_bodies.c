// Scenes of dynamic bodies. No engine moves them, so they coast or are put where a scene wants.
#include "../parts.h"

static hawser_body_id load;

// Each tumbling crate hangs from the one before, and the first swings into a beam.
static void build_crates(play *run) {
    add_box(run, (hawser_vec3){0, 8, 0}, (hawser_vec3){0.3, 0.2, 9}, HAWSER_SURFACE_GRAB);
    hawser_body_id holder = 0;
    hawser_vec3 anchor = {0, 10, 0};
    for (int i = 0; i < 3; i++) {
        const hawser_vec3 position = {anchor.x - 3.7, anchor.y - 0.6, anchor.z + 0.3};
        hawser_body_id crate = add_body(run, HAWSER_COUPLING_DYNAMIC, position, still,
                                        (hawser_vec3){0.3, 1.1 * i, -0.7});
        hang(run, crate, anchor, holder);
        holder = crate;
        anchor = (hawser_vec3){position.x - 0.2, position.y - 0.3, position.z};
    }
}

// A crate falls on a line.
static void build_net(play *run) {
    hang(run, add_body(run, HAWSER_COUPLING_KINEMATIC, (hawser_vec3){-4, 5, 0.1}, still, still),
         (hawser_vec3){4.3, 5.2, 0}, 0);
    load = add_body(run, HAWSER_COUPLING_DYNAMIC, (hawser_vec3){0.2, 6.5, 0.1}, still,
                    (hawser_vec3){0.02, 0.1, 0.2});
    add_box_on(run, load, (hawser_vec3){0.5, 0.3, 1.7});
}

static bool throws_the_crate_back(play *run) {
    return first_bend(run, run->hooks[0]).body == load && state_of(run, load).velocity.y > 0;
}

/// Stands in for an engine, which would have kept the body there.
static void keep_at(play *run, hawser_body_id body, hawser_vec3 position) {
    const hawser_body_state state = {.pose = {position, {0, 0, 0, 1}},
                                     .velocity = {0.01 * scatter((uint32_t)run->step), 0, 0}};
    play_check(run, hawser_body_set_state(run->world, body, &state));
}

static const hawser_vec3 deck_place = {0, 3, 0}, cargo_place = {0.1, 3.7, 0.06};
static const double crate_weight = 31 * 9.81;

static void build_hanging_deck(play *run) {
    hang(run, add_body(run, HAWSER_COUPLING_DYNAMIC, deck_place, still, still),
         (hawser_vec3){0.13, 9, 0.02}, 0);
}

static void build_cargo(play *run) {
    build_hanging_deck(run);
    load = add_body(run, HAWSER_COUPLING_DYNAMIC, cargo_place, still, still);
}

static void report_contacts(play *run) {
    hawser_contact contacts[4];
    for (int i = 0; i < 4; i++) {
        contacts[i] = (hawser_contact){.body = load,
                                       .other = run->riders[0],
                                       .point = {i % 2 ? 0.5 : -0.3, 3.3, i / 2 ? 0.45 : -0.35},
                                       .normal = {0.01, 1, 0.02},
                                       .gap = 0.0001 * i,
                                       .friction = 0.6,
                                       .surface_velocity = {0.003, 0, 0}};
    }
    keep_at(run, run->riders[0], deck_place);
    keep_at(run, load, cargo_place);
    play_check(run, hawser_world_set_contacts(run->world, contacts, 4, sizeof *contacts));
}

// In the first step, only what has been reported can tell the rope of a further load.
static bool bears_more_than_the_deck(play *run) {
    return run->step == 0 && rope_of(run, run->hooks[0]).tension > 1.7 * crate_weight;
}

// The deck is hinged at one side, and a motor in the hinge turns it down against the rope.
static void report_hinge(play *run) {
    const hawser_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    hawser_joint_row rows[6];
    for (int i = 0; i < 6; i++) {
        const double most = i == 5 ? 430 : 1e9;
        rows[i] = (hawser_joint_row){.body = run->riders[0],
                                     .point = {-1.3, 2.9, 0.1},
                                     .linear = i < 3 ? axes[i] : still,
                                     .angular = i < 3 ? still : axes[i - 3],
                                     .rate = i == 5 ? -0.7 : 0,
                                     .min_force = -most,
                                     .max_force = most};
    }
    keep_at(run, run->riders[0], deck_place);
    play_check(run, hawser_world_set_joint_rows(run->world, rows, 6, sizeof *rows));
}

// Something that the library is not told of drags the deck down.
static void drag_deck(play *run) {
    const double speed = 0.02 * run->step;
    const hawser_vec3 position = {0, deck_place.y - speed * run->step / 120, 0};
    play_check(run, hawser_body_move(run->world, run->riders[0], &position,
                                     &(hawser_vec3){0.01, -speed, 0}));
}

static bool yields(play *run) { return rope_of(run, run->hooks[0]).flags & HAWSER_FLAG_YIELDING; }

const scene rigid_body_scenes[] = {
    {"crates", build_crates, NULL, NULL, WRAPS, HAWSER_PRESET_PENDULUM},
    {"crate on a line", build_net, NULL, throws_the_crate_back, EVENT(BEND_ADDED),
     HAWSER_PRESET_PENDULUM},
    {"contacts", build_cargo, report_contacts, bears_more_than_the_deck, 0, HAWSER_PRESET_PENDULUM},
    {"joint rows", build_hanging_deck, report_hinge, bears_more_than_the_deck, 0,
     HAWSER_PRESET_PENDULUM},
    {"hidden load", build_hanging_deck, drag_deck, yields, 0, HAWSER_PRESET_PENDULUM},
    {0},
};
