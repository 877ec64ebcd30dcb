// Every field of a tuning does what it says: its value can be measured from what the hook does.
#include <stdbool.h>
#include <string.h>

#include "support/rig.h"

static const double turn = 6.283185307179586;
static const hw_vec3 ahead = {1, 0, 0};
static const hw_vec3 overhead = {0, 5, 0};

// Each measurement starts with a rider at rest at the origin, and no gravity.

static void weigh(rig *r) {
    assert_ok(hawser_world_set_gravity(r->world, &(hw_vec3){0, -GRAVITY, 0}));
}

static void throw_rider(rig *r, hw_vec3 velocity) {
    assert_ok(hawser_body_move(r->world, r->rider, &(hw_vec3){0}, &velocity));
}

static double speed_after(rig *r, double seconds) {
    rig_run(r, seconds);
    return hw_length(rig_velocity(r));
}

static void add_box(rig *r, hw_vec3 centre, hw_vec3 half, hawser_surface surface, uint32_t layers) {
    hawser_shape_def def = rig_box_def(r, centre, half);
    def.surface = surface;
    def.layers = layers;
    rig_shape(r, &def);
}

static hawser_aim aim_along(rig *r, hw_vec3 direction) {
    hawser_aim aim;
    assert_ok(hawser_hook_aim(r->world, r->hook, &direction, &aim, sizeof aim));
    return aim;
}

/// The value between 0 and `most` at which `holds` stops being true.
static double threshold(rig *r, bool holds(rig *r, double value), double most) {
    double least = 0;
    for (int i = 0; i < 30; i++) {
        double middle = (least + most) / 2;
        *(holds(r, middle) ? &least : &most) = middle;
    }
    return least;
}

// ---- The shot

static double hold(rig *r) {
    rig_attach(r, vec(30, 0, 0), 0, 0);
    double speed = speed_after(r, 0.1);
    return speed == 0                                    ? HAWSER_HOLD_HANG
           : fabs(speed - r->tuning.launch_speed) < 0.01 ? HAWSER_HOLD_LAUNCH
           : fabs(speed - r->tuning.pull_speed) < 0.01   ? HAWSER_HOLD_HAUL
                                                         : HAWSER_HOLD_ZIP;
}

static double refire(rig *r) {
    rig_fire(r, ahead);
    rig_run(r, 0.1);
    if (hawser_hook_fire(r->world, r->hook, &ahead) == HAWSER_BUSY) {
        return HAWSER_REFIRE_REFUSE;
    }
    rig_await(r, HAWSER_EVENT_FIRE, 2);
    return r->seen[HAWSER_EVENT_RETURN] > 0 && r->time > 0.2 ? HAWSER_REFIRE_BUFFER
                                                             : HAWSER_REFIRE_RESTART;
}

static double range(rig *r) {
    rig_fire(r, ahead);
    return rig_await(r, HAWSER_EVENT_MISS, 2).point.x;
}

/// The hook's mean velocity in the first 0.2 s of a shot.
static hw_vec3 shot_velocity(rig *r) {
    rig_fire(r, ahead);
    rig_run(r, 0.2);
    return hw_scale(rig_rope(r).anchor, 1 / 0.2);
}

static double hook_speed(rig *r) { return shot_velocity(r).x; }

static bool touches_a_post(rig *r, double gap) {
    hawser_shape_id post = rig_box(r, 0, vec(10, 0, gap + 1), vec(1, 5, 1));
    bool holds = aim_along(r, ahead).holds;
    assert_ok(hawser_shape_destroy(r->world, post));
    return holds;
}

static double hook_radius(rig *r) { return threshold(r, touches_a_post, 2); }

static double hook_drop(rig *r) {
    weigh(r);
    return shot_velocity(r).y / (-GRAVITY * 0.2 / 2);
}

static double inherit_velocity(rig *r) {
    throw_rider(r, vec(0, 0, 5));
    return shot_velocity(r).z / 5;
}

static double return_speed(rig *r) {
    range(r);
    double before = rig_rope(r).anchor.x;
    rig_run(r, 0.2);
    return (before - rig_rope(r).anchor.x) / 0.2;
}

static double shot_layers(rig *r) {
    const hw_vec3 places[] = {{9, 0, 0}, {0, 9, 0}, {0, 0, 9}};
    uint32_t seen = 0;
    for (uint32_t i = 0; i < 3; i++) {
        add_box(r, places[i], vec(1, 1, 1), HAWSER_SURFACE_GRAB, 1U << i);
        seen |= aim_along(r, places[i]).holds ? 1U << i : 0;
    }
    return seen;
}

static bool is_drawn_to_a_point(rig *r, double angle) {
    return aim_along(r, vec(cos(angle), sin(angle), 0)).marked_point != 0;
}

static double aim_cone(rig *r) {
    hawser_point_def def;
    hawser_point_id point = 0;
    assert_ok(hawser_point_def_init(r->world, &def, sizeof def));
    def.position = vec(9, 0, 0);
    assert_ok(hawser_point_create(r->world, &def, &point));
    return threshold(r, is_drawn_to_a_point, 1.5);
}

/// The edge of the cone is found by a roof that begins at this angle above the aim.
static bool is_drawn_to_a_roof(rig *r, double angle) {
    hawser_shape_id roof = rig_box(r, 0, vec(10 / tan(angle) - 50, 10, 0), vec(50, 1e-3, 50));
    bool holds = aim_along(r, vec(1, 0, 0)).holds;
    assert_ok(hawser_shape_destroy(r->world, roof));
    return holds;
}

static double swing_cone(rig *r) {
    weigh(r);
    return threshold(r, is_drawn_to_a_roof, 1.5);
}

static double points_only(rig *r) {
    rig_box(r, 0, vec(9, 0, 0), vec(1, 1, 1));
    return aim_along(r, ahead).reason == HAWSER_REASON_REFUSED;
}

static double max_ricochets(rig *r) {
    add_box(r, vec(2, 0, 0), vec(1, 50, 50), HAWSER_SURFACE_RICOCHET, 1);
    add_box(r, vec(-2, 0, 0), vec(1, 50, 50), HAWSER_SURFACE_RICOCHET, 1);
    rig_fire(r, vec(1, 0, 0.5));
    rig_await(r, HAWSER_EVENT_MISS, 2);
    return r->seen[HAWSER_EVENT_RICOCHET];
}

/// Of the bend that a shot leaves on a mirror floor on its way to a wall, just after `event`.
static double bend_speed_after(rig *r, hawser_event_type event) {
    add_box(r, vec(10, -11, 0), vec(5, 1, 5), HAWSER_SURFACE_RICOCHET, 1);
    add_box(r, vec(21, 0, 0), vec(1, 5, 5), HAWSER_SURFACE_GRAB, 1);
    r->tuning.free_spool = 1;
    rig_retune(r);
    rig_fire(r, vec(1, -1, 0));
    rig_await(r, event, 1);
    rig_step(r, STEP);
    hw_vec3 before = rig_path_of(r).points[1];
    rig_step(r, STEP);
    return hw_distance(before, rig_path_of(r).points[1]) / STEP;
}

static double tighten_speed(rig *r) { return bend_speed_after(r, HAWSER_EVENT_ATTACH); }

static double tighten_in_flight(rig *r) { return bend_speed_after(r, HAWSER_EVENT_RICOCHET) > 0; }

// ---- Reeling and letting go

static double length_after_reeling(rig *r, double length, double speed) {
    rig_attach(r, overhead, 0, length);
    rig_reel(r, speed);
    rig_run(r, 1);
    return rig_rope(r).length;
}

static double min_length(rig *r) { return length_after_reeling(r, 0, 9); }

static double max_length(rig *r) { return length_after_reeling(r, 0, -9); }

static double slack_reel_factor(rig *r) { return 20 - length_after_reeling(r, 20, 1); }

static double reel_force(rig *r) {
    rig_attach(r, overhead, 0, 0);
    rig_reel(r, 20);
    return 80 * speed_after(r, 0.2) / 0.2;
}

static double free_spool(rig *r) {
    weigh(r);
    rig_attach(r, overhead, 0, 0);
    return speed_after(r, 1) > GRAVITY - 1e-9;
}

static double recover_speed(rig *r) {
    rig_attach(r, overhead, 0, 1);
    rig_run(r, 0.2);
    return rig_position(r).y / 0.2;
}

/// Leads the rider away 1 cm a step, and gives the distance at which the rope broke, or 0.
static double break_stretch(rig *r) {
    const hawser_tuning tuning = r->tuning;
    rig_follow_route(r);
    r->tuning = tuning;
    rig_retune(r);
    rig_attach(r, overhead, 0, 0);
    for (int i = 1; i <= 900; i++) {
        rig_lead(r, vec(0, -0.01 * i, 0), 1);
        if (r->seen[HAWSER_EVENT_BREAK] > 0) {
            return 0.01 * i;
        }
    }
    return 0;
}

static double pay_out(rig *r) { return break_stretch(r) == 0 && rig_rope(r).length > 5.9; }

static hw_vec3 gain_on_release(rig *r) {
    weigh(r);
    rig_attach(r, overhead, 0, 0);
    throw_rider(r, ahead);
    assert_ok(hawser_hook_release(r->world, r->hook));
    rig_step(r, STEP);
    return hw_sub(rig_velocity(r), vec(1, -GRAVITY * STEP, 0));
}

static double release_boost(rig *r) { return gain_on_release(r).x; }

static double release_lift(rig *r) { return gain_on_release(r).y; }

// ---- Swinging

static double pump(rig *r) {
    weigh(r);
    rig_attach(r, overhead, 0, 0);
    rig_run(r, 0.1);
    assert_ok(hawser_rope_steer(r->world, r->hook, &ahead));
    return speed_after(r, STEP) / STEP;
}

static double pump_planar(rig *r) {
    weigh(r);
    r->tuning.pump = 5;
    rig_retune(r);
    throw_rider(r, ahead);
    rig_attach(r, overhead, 0, 0);
    assert_ok(hawser_rope_steer(r->world, r->hook, &(hw_vec3){0, 0, 1}));
    rig_run(r, 0.5);
    return fabs(rig_position(r).z) < 1e-9;
}

static double max_speed(rig *r) {
    throw_rider(r, vec(30, 0, 0));
    rig_attach(r, overhead, 0, 0);
    return speed_after(r, 1);
}

static double swing_drag(rig *r) { return log(30 / max_speed(r)); }

static double redirect_limit(rig *r) {
    throw_rider(r, vec(1, -10, 0));
    rig_attach(r, overhead, 0, 6);
    return speed_after(r, 0.5) / (5.0 / 6);  // The speed across the rope, by angular momentum.
}

static double redirect_bounce(rig *r) {
    throw_rider(r, vec(0, -10, 0));
    rig_attach(r, overhead, 0, 6);
    return speed_after(r, 0.3) / 10;
}

static double spring_hertz(rig *r) {
    throw_rider(r, vec(0, -1, 0));
    rig_attach(r, overhead, 0, 0);
    while (rig_position(r).y <= 0 && r->time < 2) {
        rig_step(r, 0.001);
    }
    return 1 / (2 * r->time);
}

static double bounce(rig *r) {
    r->tuning.spring_hertz = 1;
    rig_retune(r);
    throw_rider(r, vec(0, -4, 0));
    rig_attach(r, overhead, 0, 4);
    rig_step(r, 1e-5);
    return (rig_rope(r).tension / (80 * turn * turn) - 1) / 4;
}

static double ground_stick(rig *r) {
    weigh(r);
    r->tuning.spring_hertz = 0.5;
    rig_retune(r);
    rig_attach(r, overhead, 0, 0);
    rig_reel(r, 0.1);
    while (!(rig_motion(r).flags & HAWSER_FLAG_LIFTING_OFF) && r->time < 60) {
        throw_rider(r, HW_ZERO);
        rig_step(r, STEP);
    }
    return rig_rope(r).tension / 80 - GRAVITY;
}

// ---- Launches, zips and pulls

static void drive(rig *r, hawser_hold how, hw_vec3 point) {
    r->tuning.hold = how;
    rig_retune(r);
    rig_attach(r, point, 0, 0);
}

static double launch_speed(rig *r) {
    drive(r, HAWSER_HOLD_LAUNCH, vec(30, 0, 0));
    return speed_after(r, 0.1);
}

static double launch_high(rig *r) {
    weigh(r);
    launch_speed(r);
    return rig_velocity(r).y > rig_velocity(r).x;
}

/// At the start of a zip, at this distance from its target.
static double zip_speed_at(rig *r, double distance) {
    r->tuning.zip_above = r->tuning.zip_behind = 0;
    drive(r, HAWSER_HOLD_ZIP, vec(distance, 0, 0));
    rig_step(r, 1e-4);
    return rig_velocity(r).x;
}

static double zip_min_speed(rig *r) {
    r->tuning.zip_scale = 1e6;
    return zip_speed_at(r, 5);
}

static double zip_max_speed(rig *r) { return zip_speed_at(r, 500); }

static double zip_scale(rig *r) { return -5 / log((40 - zip_speed_at(r, 5)) / (40 - 6)); }

static hw_vec3 place_of_arrival(rig *r, hawser_hold how) {
    drive(r, how, vec(10, 0, 0));
    while (r->seen[HAWSER_EVENT_ARRIVE] == 0 && r->time < 5) {
        rig_step(r, 0.001);
    }
    return rig_position(r);
}

static double zip_above(rig *r) {
    weigh(r);
    return place_of_arrival(r, HAWSER_HOLD_ZIP).y;
}

static double zip_behind(rig *r) { return place_of_arrival(r, HAWSER_HOLD_ZIP).x - 10; }

static bool is_pulled_in(rig *r, double mass) {
    hawser_body_id load = rig_body(r, HAWSER_COUPLING_CHARACTER, mass, vec(20, 0, 0), HW_ZERO);
    throw_rider(r, HW_ZERO);
    rig_attach(r, vec(20, 0, 0), load, 0);
    rig_run(r, 2 * STEP);
    bool comes = rig_state_of(r, load).velocity.x < -1;
    assert_ok(hawser_body_destroy(r->world, load));
    return comes;
}

static double pull_mass(rig *r) { return threshold(r, is_pulled_in, 100); }

static double pull_speed(rig *r) {
    drive(r, HAWSER_HOLD_HAUL, vec(30, 0, 0));
    return speed_after(r, 0.2);
}

static double pull_stop(rig *r) { return 10 - place_of_arrival(r, HAWSER_HOLD_HAUL).x; }

static double tug_speed(rig *r) {
    hawser_body_id lever = rig_body(r, HAWSER_COUPLING_CHARACTER, 20, vec(9, 0, 0), HW_ZERO);
    assert_ok(hawser_shape_set_surface(r->world, rig_box(r, lever, HW_ZERO, vec(1, 1, 1)),
                                       HAWSER_SURFACE_TUG));
    rig_fire(r, ahead);
    rig_await(r, HAWSER_EVENT_TUG, 1);
    rig_run(r, 0.1);
    return rig_velocity(r).x - rig_state_of(r, lever).velocity.x;
}

// ---- Wrapping

/// Leads the rope against a post on these layers, and counts its bends.
static uint32_t bends_on_a_post(rig *r, uint32_t layers) {
    hawser_shape_id post = rig_box(r, 0, vec(5, 0, 1), vec(0.5, 5, 0.5));
    assert_ok(hawser_shape_set_layers(r->world, post, layers));
    rig_follow_route(r);
    rig_lead(r, HW_ZERO, 1);
    rig_attach(r, vec(10, 0, 0), 0, 0);
    rig_lead(r, vec(0, 0, 4), 60);
    uint32_t bends = rig_rope(r).bend_count;
    assert_ok(hawser_shape_destroy(r->world, post));
    return bends;
}

static void note_edge(void *found, hawser_line_type type, const hw_vec3 *from, const hw_vec3 *to) {
    *(bool *)found |= type == HAWSER_LINE_EDGE && hw_distance(*from, *to) > 0;
}

static double wrap(rig *r) {
    bool rests_on_an_edge = false;
    rig_box(r, 0, vec(7, 0, 0.8), vec(0.5, 5, 0.5));
    bends_on_a_post(r, 0);
    assert_ok(hawser_rope_debug_lines(r->world, r->hook, note_edge, &rests_on_an_edge));
    return rig_rope(r).bend_count == 0 ? HAWSER_WRAP_OFF
           : rests_on_an_edge          ? HAWSER_WRAP_EXACT
                                       : HAWSER_WRAP_APPROXIMATE;
}

static double wrap_layers(rig *r) {
    uint32_t wrapped = 0;
    for (uint32_t layer = 1; layer <= 4; layer *= 2) {
        wrapped |= bends_on_a_post(r, layer) > 0 ? layer : 0;
    }
    return wrapped;
}

/// A slot that is pressed against a floor keeps the rope's radius and 2 mm from it.
static double thickness(rig *r) {
    rig_box(r, 0, vec(0, -2, 0), vec(9, 1, 9));
    rig_follow_route(r);
    rig_attach(r, overhead, 0, 0);
    rig_lead(r, vec(0, -1, 0), 10);
    return 2 * (rig_path_of(r).points[1].y + 1 - 0.002);
}

// ---- Rigging

static double friction(rig *r) {
    weigh(r);
    rig_box(r, 0, vec(-5, 4.5, 0), vec(5, 0.5, 9));
    rig_attach(r, vec(-4, 5, 0), 0, 0);
    assert_ok(hawser_rope_lay(r->world, r->hook, &(hawser_waypoint){.point = {0.01, 5.01, 0}}, 1,
                              sizeof(hawser_waypoint)));
    rig_run(r, 0.1);
    return log(rig_rope(r).tension / rig_rope(r).anchor_tension) / (turn / 4);
}

static bool bears_force(rig *r, double force) {
    assert_ok(hawser_world_set_gravity(r->world, &(hw_vec3){0, -force / 80, 0}));
    throw_rider(r, HW_ZERO);
    rig_attach(r, overhead, 0, 0);
    rig_run(r, 0.05);
    return rig_rope(r).phase == HAWSER_PHASE_ATTACHED;
}

static double break_force(rig *r) { return threshold(r, bears_force, 10000); }

static double rod(rig *r) {
    weigh(r);
    rig_attach(r, hw_negate(overhead), 0, 0);
    return speed_after(r, 0.5) < 0.01;
}

static double rideable(rig *r) {
    hawser_rope_id line =
        rig_tether(r, rig_mover(r, vec(9, 0, 9), HW_ZERO, HW_ZERO), 0, vec(9, 0, -9));
    assert_ok(hawser_rope_set_tuning(r->world, line, &r->tuning));
    return aim_along(r, ahead).holds;
}

// ---- The trials

typedef struct trial {
    const char *field;
    double (*measure)(rig *r);
    double values[2];
    double tolerance;
} trial;

#define TRIAL(field, first, second, tolerance) \
    { #field, field, {first, second }, tolerance }

static const trial trials[] = {
    TRIAL(hold, HAWSER_HOLD_HANG, HAWSER_HOLD_LAUNCH, 0),
    TRIAL(hold, HAWSER_HOLD_ZIP, HAWSER_HOLD_HAUL, 0),
    TRIAL(refire, HAWSER_REFIRE_RESTART, HAWSER_REFIRE_BUFFER, 0),
    TRIAL(refire, HAWSER_REFIRE_REFUSE, HAWSER_REFIRE_RESTART, 0),
    TRIAL(range, 7, 55, 1e-9),
    TRIAL(hook_speed, 20, 150, 1e-9),
    TRIAL(hook_radius, 0.3, 0.8, 1e-3),
    TRIAL(hook_drop, 0.5, 3, 1e-6),
    TRIAL(inherit_velocity, 0.25, 1, 1e-9),
    TRIAL(return_speed, 10, 90, 1e-9),
    TRIAL(shot_layers, 5, 2, 0),
    TRIAL(aim_cone, 0.1, 1, 1e-6),
    TRIAL(swing_cone, 0.5, 1.2, 0.1),
    TRIAL(points_only, 0, 1, 0),
    TRIAL(max_ricochets, 1, 7, 0),
    TRIAL(tighten_speed, 5, 20, 1e-6),
    TRIAL(tighten_in_flight, 0, 1, 0),
    TRIAL(min_length, 1, 3, 1e-9),
    TRIAL(max_length, 6, 9, 1e-9),
    TRIAL(reel_force, 400, 2000, 1e-6),
    TRIAL(slack_reel_factor, 2, 7, 1e-9),
    TRIAL(free_spool, 0, 1, 0),
    TRIAL(recover_speed, 1, 9, 1e-6),
    TRIAL(break_stretch, 1, 3, 0.025),  // Two of its steps.
    TRIAL(pay_out, 0, 1, 0),
    TRIAL(release_boost, 2, 5, 1e-9),
    TRIAL(release_lift, 2, 5, 1e-9),
    TRIAL(pump, 2, 9, 0.01),
    TRIAL(pump_planar, 0, 1, 0),
    TRIAL(max_speed, 8, 20, 0.01),
    TRIAL(swing_drag, 0.3, 2, 0.01),
    TRIAL(redirect_limit, 2, 6, 0.01),
    TRIAL(redirect_bounce, 0.2, 0.9, 1e-6),
    TRIAL(spring_hertz, 0.5, 2, 0.02),
    TRIAL(bounce, 0.1, 0.5, 1e-3),
    TRIAL(ground_stick, 5, 20, 0.05),
    TRIAL(launch_speed, 10, 45, 1e-9),
    TRIAL(launch_high, 0, 1, 0),
    TRIAL(zip_min_speed, 2, 15, 1e-3),
    TRIAL(zip_max_speed, 20, 70, 1e-6),
    TRIAL(zip_scale, 3, 15, 0.02),
    TRIAL(zip_above, -2, 4, 0.02),
    TRIAL(zip_behind, -2, 4, 0.02),
    TRIAL(pull_mass, 15, 70, 1e-6),
    TRIAL(pull_speed, 4, 30, 1e-6),
    TRIAL(pull_stop, 0.7, 4, 0.02),
    TRIAL(tug_speed, 2, 11, 1e-6),
    TRIAL(wrap, HAWSER_WRAP_OFF, HAWSER_WRAP_EXACT, 0),
    TRIAL(wrap, HAWSER_WRAP_APPROXIMATE, HAWSER_WRAP_OFF, 0),
    TRIAL(thickness, 0.004, 0.012, 1e-9),
    TRIAL(wrap_layers, 5, 2, 0),
    TRIAL(friction, 0.1, 0.8, 1e-6),
    TRIAL(break_force, 500, 4000, 0.01),
    TRIAL(rod, 0, 1, 0),
    TRIAL(rideable, 0, 1, 0),
};

/// These decide what happens when a rope cannot follow, which rope/test_wrapping.c brings about.
static const char *const tried_elsewhere[] = {"max_bends", "wrap_budget", "break_on_snag",
                                              "break_on_crush"};

static double measure_with(const trial *t, const hawser_field *field, double value) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
    void *place = (char *)&r.tuning + field->offset;
    if (field->type == HAWSER_FIELD_NUMBER) {
        *(double *)place = value;
    } else {
        *(uint32_t *)place = (uint32_t)value;
    }
    rig_retune(&r);
    double measured = t->measure(&r);
    rig_free(&r);
    return measured;
}

static int count_faults_of(const hawser_field *field) {
    int faults = 0;
    bool tried = false;
    for (size_t i = 0; i < sizeof tried_elsewhere / sizeof *tried_elsewhere; i++) {
        tried |= strcmp(tried_elsewhere[i], field->name) == 0;
    }
    for (const trial *t = trials; t < trials + sizeof trials / sizeof *trials; t++) {
        for (size_t i = 0; i < 2 && strcmp(t->field, field->name) == 0; i++) {
            double measured = measure_with(t, field, t->values[i]);
            if (!(fabs(measured - t->values[i]) <= t->tolerance)) {
                print_error("%s is %g, but acts as %.9g\n", field->name, t->values[i], measured);
                faults++;
            }
            tried = true;
        }
    }
    if (!tried) {
        print_error("%s has no trial\n", field->name);
    }
    return faults + !tried;
}

TEST(every_field_can_be_measured_from_what_the_hook_does) {
    int faults = 0;
    for (uint32_t i = 0; i < hawser_tuning_field_count(); i++) {
        hawser_field field;
        assert_ok(hawser_tuning_describe(i, &field, sizeof field));
        faults += count_faults_of(&field);
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_can_be_measured_from_what_the_hook_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
