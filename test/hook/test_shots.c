// Firing, missing, aiming and previewing.
#include "support/clutter.h"

static rig gunner(hawser_preset preset) {
    rig r = rig_make(preset, 0, HW_ZERO, HW_ZERO);
    r.tuning.hook_radius = 0;
    rig_retune(&r);
    return r;
}

static hawser_shape_id wall(rig *r, double x, hawser_surface surface) {
    hawser_shape_def def = rig_box_def(r, vec(x + 5e-4, 0, 0), vec(5e-4, 50, 50));
    def.surface = surface;
    return rig_shape(r, &def);
}

static hawser_point_id mark(rig *r, hawser_body_id body, hw_vec3 position) {
    hawser_point_def def;
    hawser_point_id point = 0;
    assert_ok(hawser_point_def_init(r->world, &def, sizeof def));
    def.body = body;
    def.position = position;
    assert_ok(hawser_point_create(r->world, &def, &point));
    return point;
}

static hawser_aim aim_along(const rig *r, hw_vec3 direction) {
    hawser_aim aim;
    assert_ok(hawser_hook_aim(r->world, r->hook, &direction, &aim, sizeof aim));
    return aim;
}

TEST(a_shot_leaves_the_slot_passes_its_own_rider_and_stops_at_a_thin_wall) {
    rig r = gunner(HAWSER_PRESET_PENDULUM);
    rig_box(&r, r.rider, HW_ZERO, vec(2, 2, 2));
    hawser_shape_id sheet = wall(&r, 30, HAWSER_SURFACE_GRAB);
    assert_ok(hawser_rope_set_slot(r.world, r.hook, &(hw_vec3){0, 0.5, 0.2}));
    rig_fire(&r, vec(1e-200, 0, 0));
    rig_run(&r, 0.25);
    assert_near_vec(rig_rope(&r).anchor, vec(20, 0.5, 0.2), 1e-9);
    assert_true(rig_await(&r, HAWSER_EVENT_ATTACH, 1).shape == sheet);
    assert_near(r.time, 30.0 / 80, STEP);
    assert_near(rig_rope(&r).length, 30, 1e-9);
    rig_free(&r);
}

TEST(a_fast_wall_cannot_skip_a_slow_shot) {
    rig r = gunner(HAWSER_PRESET_PENDULUM);
    rig_box(&r, rig_mover(&r, vec(35, 0, 0), vec(-300, 0, 0), HW_ZERO), HW_ZERO, vec(1e-3, 5, 5));
    rig_fire(&r, vec(1, 0, 0));
    rig_await(&r, HAWSER_EVENT_ATTACH, 0.1);
    rig_free(&r);
}

TEST(a_miss_says_why_and_the_hook_returns_even_to_a_fleeing_rider) {
    for (int slick = 0; slick < 2; slick++) {
        rig r = gunner(HAWSER_PRESET_PENDULUM);
        wall(&r, slick ? 20 : 40.001, slick ? HAWSER_SURFACE_SLICK : HAWSER_SURFACE_GRAB);
        rig_fire(&r, vec(1, 0, 0));
        assert_int_equal(rig_await(&r, HAWSER_EVENT_MISS, 1).reason,
                         slick ? HAWSER_REASON_REFUSED : HAWSER_REASON_OUT_OF_RANGE);
        assert_ok(hawser_body_move(r.world, r.rider, &HW_ZERO, &(hw_vec3){-90, 0, 0}));
        rig_await(&r, HAWSER_EVENT_RETURN, 1);
        assert_near(r.time - r.when[HAWSER_EVENT_MISS], (slick ? 20 : 40) / r.tuning.return_speed,
                    1.5 * STEP);
        rig_free(&r);
    }
}

TEST(a_thrown_hook_drops_on_a_parabola_and_inherits_velocity) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, vec(0, 0, 4));
    r.tuning.hook_radius = 0;
    r.tuning.hook_speed = 20;
    r.tuning.hook_drop = 1;
    r.tuning.inherit_velocity = 0.5;
    rig_retune(&r);
    wall(&r, 25, HAWSER_SURFACE_GRAB);
    hawser_aim aim = aim_along(&r, vec(1, 0, 0));
    rig_fire(&r, vec(1, 0, 0));
    while (!r.seen[HAWSER_EVENT_ATTACH] && r.time < 2) {
        rig_step(&r, 0.037);
    }
    assert_near_vec(r.last[HAWSER_EVENT_ATTACH].point, vec(25, -GRAVITY * 1.25 * 1.25 / 2, 2.5),
                    1e-3);
    assert_near_vec(r.last[HAWSER_EVENT_ATTACH].point, aim.point, 1e-9);
    rig_free(&r);
}

TEST(a_second_press_restarts_waits_or_is_refused) {
    for (hawser_refire refire = HAWSER_REFIRE_RESTART; refire <= HAWSER_REFIRE_REFUSE; refire++) {
        rig r = gunner(HAWSER_PRESET_PENDULUM);
        r.tuning.refire = refire;
        rig_retune(&r);
        wall(&r, -4, HAWSER_SURFACE_GRAB);
        rig_fire(&r, vec(1, 0, 0));
        rig_await(&r, HAWSER_EVENT_MISS, 1);
        rig_run(&r, 0.05);
        assert_status(hawser_hook_fire(r.world, r.hook, &(hw_vec3){-1, 0, 0}),
                      refire == HAWSER_REFIRE_REFUSE ? HAWSER_BUSY : HAWSER_OK);
        rig_run(&r, 2);
        assert_int_equal(r.seen[HAWSER_EVENT_ATTACH], refire != HAWSER_REFIRE_REFUSE);
        if (refire != HAWSER_REFIRE_REFUSE) {
            assert_near(r.when[HAWSER_EVENT_FIRE],
                        refire == HAWSER_REFIRE_BUFFER ? 1.3 + STEP : 0.55 + STEP, 1.5 * STEP);
        }
        rig_free(&r);
    }
}

TEST(the_visible_point_in_range_nearest_in_angle_wins_and_is_followed) {
    rig r = gunner(HAWSER_PRESET_SWING);
    r.tuning.points_only = 1;
    rig_retune(&r);
    rig_box(&r, 0, vec(8, 0.4, 0), vec(0.1, 0.2, 1));
    mark(&r, 0, vec(20, 1, 0));
    mark(&r, 0, vec(41, 0, 0));
    mark(&r, 0, vec(10, -1.9, 0));
    hawser_body_id drone = rig_mover(&r, vec(20, -2, 0), vec(0, 0, 3), HW_ZERO);
    hawser_point_id best = mark(&r, drone, HW_ZERO);
    assert_true(aim_along(&r, vec(1, 0, 0)).marked_point == best);
    assert_ok(hawser_point_destroy(r.world, mark(&r, 0, vec(5, 0, 0))));
    rig_fire(&r, vec(1, 0, 0));
    assert_true(rig_await(&r, HAWSER_EVENT_ATTACH, 1).body == drone);
    assert_near_vec(rig_rope(&r).anchor, rig_state_of(&r, drone).pose.position, 1e-9);
    assert_ok(hawser_point_destroy(r.world, best));
    assert_int_equal(rig_await(&r, HAWSER_EVENT_RELEASE, STEP).reason, HAWSER_REASON_TARGET_GONE);
    wall(&r, -9, HAWSER_SURFACE_GRAB);
    assert_int_equal(aim_along(&r, vec(-1, 0, 0)).reason, HAWSER_REASON_REFUSED);
    rig_free(&r);
}

TEST(aim_agrees_with_the_shot_ten_thousand_times) {
    rig r = gunner(HAWSER_PRESET_PENDULUM);
    random_source random = {3};
    for (int i = 0; i < 40; i++) {
        hawser_shape_def def =
            rig_box_def(&r, hw_scale(random_direction(&random), 9), vec(2, 2, 0.3));
        def.pose.rotation = random_rotation(&random);
        def.surface = i % 3 == 0   ? HAWSER_SURFACE_GRAB
                      : i % 9 == 1 ? HAWSER_SURFACE_SLICK
                                   : HAWSER_SURFACE_RICOCHET;
        rig_shape(&r, &def);
    }
    uint32_t banked = 0;
    for (int i = 0; i < 10000; i++) {
        hw_vec3 direction = random_direction(&random);
        r.tuning.hook_radius = i % 4 == 0 ? 0.1 : 0;
        r.tuning.hook_speed = 400;
        r.tuning.range = 40;
        rig_retune(&r);
        r.tuning.range = aim_along(&r, direction).distance + (i % 3 ? 1e-3 : -1e-3);
        rig_retune(&r);
        hawser_aim aim = aim_along(&r, direction);
        rig_fire(&r, direction);
        hawser_event end = rig_await(&r, aim.holds ? HAWSER_EVENT_ATTACH : HAWSER_EVENT_MISS, 0.2);
        assert_true(end.shape == aim.shape && end.reason == aim.reason);
        assert_near_vec(end.point, aim.point, 1e-6);
        banked += aim.holds && aim.ricochets > 0;
    }
    assert_at_least(banked, 300);
    rig_free(&r);
}

TEST(a_preview_is_the_flight_that_follows) {
    for (hawser_preset preset = 0; hawser_preset_name(preset); preset++) {
        rig r = rig_make(preset, GRAVITY, vec(0, 4, 0), vec(5, 0, 1));
        rig_box(&r, 0, vec(0, -1, 0), vec(99, 1, 99));
        rig_box(&r, 0, vec(12, 14, 0), vec(3, 1, 9));
        rig_box(&r, 0, vec(13, 8, 0), vec(0.3, 0.3, 9));
        rig_collide(&r);
        hawser_preview_step steps[240];
        hw_vec3 direction = vec(10, 9.5, 0);
        assert_ok(
            hawser_hook_preview(r.world, r.hook, &direction, STEP, steps, 240, sizeof *steps));
        assert_int_equal(rig_rope(&r).phase, HAWSER_PHASE_IDLE);
        rig_fire(&r, direction);
        for (int i = 0; i < 240; i++) {
            hawser_preview_step next;
            assert_ok(hawser_hook_preview(r.world, r.hook, NULL, STEP, &next, 1, sizeof next));
            rig_step(&r, STEP);
            assert_near_vec(steps[i].position, rig_position(&r), 1e-9);
            assert_near_vec(next.position, rig_position(&r), 1e-4);
            assert_int_equal(steps[i].phase, rig_rope(&r).phase);
        }
        assert_int_equal(r.seen[HAWSER_EVENT_ATTACH], 1);
        rig_free(&r);
    }
}

TEST(a_claw_glances_round_a_corner_and_its_chain_tightens_onto_it) {
    rig r = gunner(HAWSER_PRESET_GRABBER);
    oracle o = {0};
    hawser_shape_def corner = rig_box_def(&r, vec(3, 0, 7), vec(5, 5, 5));
    hawser_shape_def shield =
        rig_box_def(&r, vec(10 + 0.1 * sqrt(0.5), 0, -0.1 * sqrt(0.5)), vec(0.1, 2, 2));
    shield.pose.rotation = hw_quat_turned(HW_NO_ROTATION, vec(0, HW_PI / 4, 0));
    shield.surface = HAWSER_SURFACE_RICOCHET;
    oracle_add(&o, &r, &corner);
    oracle_add(&o, &r, &shield);
    hawser_body_id prop = rig_body(&r, HAWSER_COUPLING_DYNAMIC, 1, vec(10, 0, 15), HW_ZERO);
    rig_box(&r, prop, HW_ZERO, vec(0.2, 0.2, 0.2));
    rig_fire(&r, vec(1, 0, 0));
    assert_near_vec(rig_await(&r, HAWSER_EVENT_RICOCHET, 1).point, vec(10, 0, 0), 1e-6);
    rig_run(&r, 0.2);
    assert_near(rig_path_of(&r).length, r.tuning.hook_speed * r.time, 0.01);
    assert_near_vec(rig_await(&r, HAWSER_EVENT_ATTACH, 1).point, vec(10, 0, 14.8), 1e-5);
    rig_run(&r, 0.25);
    rig_path path = rig_path_of(&r);
    assert_int_equal(path.count, 3);
    assert_near_vec(path.points[1], vec(8, 0, 2), 5e-3);
    rig_await(&r, HAWSER_EVENT_ARRIVE, 2);
    assert_near(hw_distance(rig_state_of(&r, prop).pose.position, rig_position(&r)),
                r.tuning.pull_stop, 0.3);
    oracle_free(&o);
    rig_free(&r);
}

TEST(a_tug_gives_a_lever_one_pull_and_comes_back) {
    rig r = gunner(HAWSER_PRESET_PENDULUM);
    hawser_shape_def def = rig_box_def(&r, HW_ZERO, vec(0.2, 0.2, 0.2));
    def.body = rig_body(&r, HAWSER_COUPLING_DYNAMIC, 20, vec(10, 0, 0), HW_ZERO);
    def.surface = HAWSER_SURFACE_TUG;
    hawser_shape_id lever = rig_shape(&r, &def);
    rig_fire(&r, vec(1, 0, 0));
    assert_true(rig_await(&r, HAWSER_EVENT_TUG, 1).shape == lever);
    assert_near_vec(rig_state_of(&r, def.body).velocity, vec(-0.8 * r.tuning.tug_speed, 0, 0),
                    1e-9);
    assert_near_vec(rig_velocity(&r), vec(0.2 * r.tuning.tug_speed, 0, 0), 1e-9);
    rig_await(&r, HAWSER_EVENT_RETURN, 1);
    assert_int_equal(r.seen[HAWSER_EVENT_ATTACH], 0);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_leaves_the_slot_passes_its_own_rider_and_stops_at_a_thin_wall),
        cmocka_unit_test(a_fast_wall_cannot_skip_a_slow_shot),
        cmocka_unit_test(a_miss_says_why_and_the_hook_returns_even_to_a_fleeing_rider),
        cmocka_unit_test(a_thrown_hook_drops_on_a_parabola_and_inherits_velocity),
        cmocka_unit_test(a_second_press_restarts_waits_or_is_refused),
        cmocka_unit_test(the_visible_point_in_range_nearest_in_angle_wins_and_is_followed),
        cmocka_unit_test(aim_agrees_with_the_shot_ten_thousand_times),
        cmocka_unit_test(a_preview_is_the_flight_that_follows),
        cmocka_unit_test(a_claw_glances_round_a_corner_and_its_chain_tightens_onto_it),
        cmocka_unit_test(a_tug_gives_a_lever_one_pull_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
