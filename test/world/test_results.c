// The fields of the results that a game reads mean what the headers say.
#include "support/rig.h"

TEST(a_motion_splits_into_the_fall_and_the_rope_s_share) {
    const hw_vec3 anchor = {0, 4, 0};
    const hw_vec3 gravity = {0, -GRAVITY, 0};
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(3, 0, 0), vec(0, 0, 2));
    rig_attach(&r, anchor, 0, 5.5);
    int slack_steps = 0;
    for (int step = 0; step < 90; step++) {
        hw_vec3 before = rig_velocity(&r);
        rig_step(&r, STEP);
        hawser_motion motion = rig_motion(&r);
        hw_vec3 fall = hw_scale(hw_add_scaled(before, gravity, STEP / 2), STEP);
        hw_vec3 to_anchor = hw_sub(anchor, rig_position(&r));
        assert_near_vec(motion.displacement, hw_add(fall, motion.rope_displacement), 1e-12);
        assert_near_vec(motion.velocity,
                        hw_add(hw_add_scaled(before, gravity, STEP), motion.rope_velocity), 1e-12);
        assert_near_vec(motion.rope_direction, hw_unit(to_anchor), 1e-9);
        assert_near(motion.slack, 5.5 - hw_length(to_anchor), 1e-9);
        assert_true(motion.flags & HAWSER_FLAG_ATTACHED);
        assert_int_equal(!(motion.flags & HAWSER_FLAG_TAUT), motion.slack > 1e-6);
        slack_steps += motion.slack > 1e-6;
    }
    assert_in_range(slack_steps, 10, 40);
    assert_ok(hawser_hook_release(r.world, r.hook));
    assert_int_equal(rig_await(&r, HAWSER_EVENT_RELEASE, 1).reason, HAWSER_REASON_RELEASED);
    assert_int_equal(rig_motion(&r).flags, 0);
    rig_free(&r);
}

TEST(an_impulse_turns_a_body_about_its_centre) {
    const hw_vec3 slot = {0.5, 0, 0};
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    hawser_body_def def;
    hawser_impulse impulse;
    assert_ok(hawser_body_get_def(r.world, r.rider, &def, sizeof def));
    def.coupling = HAWSER_COUPLING_DYNAMIC;
    def.inertia[0] = def.inertia[4] = def.inertia[8] = 20;
    assert_ok(hawser_body_set_def(r.world, r.rider, &def));
    assert_ok(hawser_rope_set_slot(r.world, r.hook, &slot));
    rig_attach(&r, vec(0.5, 5, 0), 0, 0);
    rig_step(&r, 0.001);
    assert_ok(hawser_body_get_impulse(r.world, r.rider, &impulse, sizeof impulse));
    // The slot stays still: J / m + J r² / I = g dt.
    double lift = GRAVITY * 0.001 / (1.0 / 80 + 0.25 / 20);
    assert_near_vec(impulse.linear, vec(0, lift, 0), 1e-4);
    assert_near_vec(impulse.angular, vec(0, 0, 0.5 * lift), 1e-4);
    rig_free(&r);
}

TEST(a_body_found_beyond_its_teleport_distance_loses_its_rope) {
    for (int beyond = 0; beyond < 2; beyond++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
        hawser_body_def def;
        assert_ok(hawser_body_get_def(r.world, r.rider, &def, sizeof def));
        def.teleport_distance = 2;
        assert_ok(hawser_body_set_def(r.world, r.rider, &def));
        rig_attach(&r, vec(0, 5, 0), 0, 0);
        rig_step(&r, STEP);
        assert_ok(hawser_body_move(r.world, r.rider, &(hw_vec3){0, beyond ? 2.1 : 1.9, 0},
                                   &(hw_vec3){0}));
        rig_step(&r, STEP);
        assert_int_equal(r.last[HAWSER_EVENT_RELEASE].reason,
                         beyond ? HAWSER_REASON_TELEPORTED : HAWSER_REASON_NONE);
        rig_free(&r);
    }
}

TEST(a_cast_sees_a_shape_on_any_layer_that_it_does_not_ignore) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
    hawser_shape_id near = rig_box(&r, 0, vec(3, 0, 0), vec(1, 1, 1));
    hawser_shape_id far = rig_box(&r, 0, vec(7, 0, 0), vec(1, 1, 1));
    assert_ok(hawser_shape_set_layers(r.world, near, 1 | 2));
    assert_ok(hawser_shape_set_layers(r.world, far, 4));
    for (uint32_t ignored = 0; ignored < 8; ignored++) {
        const hawser_cast cast = {.translation = {10, 0, 0}, .ignored_layers = ignored};
        hawser_hit hit;
        assert_ok(hawser_world_cast(r.world, &cast, sizeof cast, &hit, sizeof hit));
        assert_int_equal(hit.shape, ignored == 7 ? 0 : ignored == 3 ? far : near);
    }
    rig_free(&r);
}

TEST(events_past_the_capacity_are_counted) {
    hawser_world_def def;
    assert_ok(hawser_world_def_init(&def, sizeof def));
    def.max_events = 2;
    rig r = rig_make_in(&def, HAWSER_PRESET_PENDULUM, HW_ZERO, HW_ZERO);
    for (int i = 0; i < 5; i++) {
        assert_ok(hawser_hook_fire(r.world, rig_hook(&r, r.rider), &(hw_vec3){1, 0, 0}));
    }
    rig_step(&r, STEP);
    assert_int_equal(hawser_world_event_count(r.world), 2);
    assert_int_equal(hawser_world_dropped_event_count(r.world), 3);
    rig_step(&r, STEP);
    assert_int_equal(hawser_world_dropped_event_count(r.world), 0);
    rig_free(&r);
}

TEST(an_arrival_gives_its_reason) {
    rig r = rig_make(HAWSER_PRESET_ZIP, GRAVITY, HW_ZERO, HW_ZERO);
    rig_attach(&r, vec(9, 0, 0), 0, 0);
    assert_int_equal(rig_await(&r, HAWSER_EVENT_ARRIVE, 2).reason, HAWSER_REASON_ARRIVED);
    rig_free(&r);
}

/// The lines of one type, end to end.
typedef struct lines {
    uint32_t count;
    hw_vec3 sum;
} lines;

static void add_line(void *user, hawser_line_type type, const hw_vec3 *from, const hw_vec3 *to) {
    lines *of_type = (lines *)user + type;
    of_type->count++;
    of_type->sum = hw_add(of_type->sum, hw_sub(*to, *from));
}

TEST(debug_lines_show_the_path_and_where_it_snagged) {
    for (uint32_t max_bends = 1; max_bends <= 2; max_bends++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(5, 0, 3), HW_ZERO);
        bool snags = max_bends < 2;
        lines drawn[HAWSER_LINE_SNAG + 1] = {0};
        rig_box(&r, 0, HW_ZERO, vec(0.5, 5, 0.5));
        rig_follow_route(&r);
        r.tuning.max_bends = max_bends;
        rig_retune(&r);
        rig_attach(&r, vec(-5, 0, 0), 0, 0);
        rig_lead(&r, vec(5, 0, 0), 30);
        assert_ok(hawser_rope_debug_lines(r.world, r.hook, add_line, drawn));
        assert_int_equal(drawn[HAWSER_LINE_SPAN].count, max_bends + 1);
        assert_int_equal(drawn[HAWSER_LINE_EDGE].count, max_bends);
        assert_int_equal(drawn[HAWSER_LINE_PUSH].count, max_bends);
        assert_int_equal(drawn[HAWSER_LINE_SNAG].count, snags);
        assert_int_equal((rig_rope(&r).flags & HAWSER_FLAG_SNAGGED) != 0, snags);
        assert_near_vec(hw_add(drawn[HAWSER_LINE_SPAN].sum, drawn[HAWSER_LINE_SNAG].sum),
                        vec(10, 0, 0), 1e-9);
        assert_at_most(drawn[HAWSER_LINE_PUSH].sum.z, -0.05);  // Into the post.
        rig_free(&r);
    }
}

TEST(a_shot_is_drawn_with_the_segments_and_the_wave_it_is_given) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    rig_follow_route(&r);
    rig_fire(&r, vec(1, 0, 0));
    rig_run(&r, 0.25);  // 20 m, which is half its range and so halves the wave.
    for (uint32_t size = 1; size <= 2; size++) {
        hawser_draw_def def;
        hawser_draw_point points[129];
        uint32_t count = 0;
        assert_ok(hawser_draw_def_init(r.world, &def, sizeof def));
        def.segments = 128 / size;
        def.wave_height = 0.5 * size;
        def.wave_length = 2.5 * size;
        assert_ok(hawser_draw_line(r.world, r.hook, &def, points, 129, &count));
        assert_int_equal(count, def.segments + 1);
        uint32_t crests = 0;
        double highest = 0;
        for (uint32_t i = 1; i + 1 < count; i++) {
            float height = points[i].position[2];  // The wave is level.
            crests += height > points[i - 1].position[2] && height > points[i + 1].position[2];
            highest = fmax(highest, height);
        }
        assert_near(crests, 20 / def.wave_length, 1);
        assert_near(highest, def.wave_height / 2, def.wave_height / 20);
    }
    rig_free(&r);
}

TEST(a_tube_s_texture_goes_once_round) {
    enum { SIDES = 5, VERTICES = 2 * (SIDES + 1), INDICES = 6 * SIDES };
    const hawser_draw_point line[2] = {{{0, 0, 0}, 0, {1, 0, 0}, {0, 1, 0}},
                                       {{3, 0, 0}, 3, {1, 0, 0}, {0, 1, 0}}};
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
    hawser_draw_def def;
    hawser_draw_vertex vertices[VERTICES];
    uint32_t indices[INDICES];
    hawser_tube tube = {vertices, indices, VERTICES, INDICES, 0, 0};
    assert_ok(hawser_draw_def_init(r.world, &def, sizeof def));
    def.sides = SIDES;
    assert_ok(hawser_draw_tube(r.world, &def, line, 2, &tube, sizeof tube));
    for (int i = 0; i < VERTICES; i++) {
        assert_near(vertices[i].around, (double)(i % (SIDES + 1)) / SIDES, 1e-6);
        assert_near(vertices[i].normal[1], cos(2 * acos(-1) * vertices[i].around), 1e-6);
    }
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_motion_splits_into_the_fall_and_the_rope_s_share),
        cmocka_unit_test(an_impulse_turns_a_body_about_its_centre),
        cmocka_unit_test(a_body_found_beyond_its_teleport_distance_loses_its_rope),
        cmocka_unit_test(a_cast_sees_a_shape_on_any_layer_that_it_does_not_ignore),
        cmocka_unit_test(events_past_the_capacity_are_counted),
        cmocka_unit_test(an_arrival_gives_its_reason),
        cmocka_unit_test(debug_lines_show_the_path_and_where_it_snagged),
        cmocka_unit_test(a_shot_is_drawn_with_the_segments_and_the_wave_it_is_given),
        cmocka_unit_test(a_tube_s_texture_goes_once_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
