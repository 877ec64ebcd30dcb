// Orders of calls that no game means to make, and that must still be safe.
#include "arena.h"
#include "world/world.h"

static void count_edges(void *user, hawser_line_type type, const hw_vec3 *from, const hw_vec3 *to) {
    (void)from, (void)to;
    *(uint32_t *)user += type == HAWSER_LINE_EDGE;
}

/// A rope that is bent round a pole.
static rig bent_rig(hawser_shape_id *pole) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(-5, 0, 3), HW_ZERO);
    rig_follow_route(&r);
    *pole = rig_pole(&r, 1, 8);
    rig_attach(&r, vec(5, 0, 0), 0, 0);
    rig_lead(&r, vec(-5, 0, -3), 10);
    assert_at_least(rig_rope(&r).bend_count, 1);
    return r;
}

TEST(a_rope_whose_rider_jumped_shows_no_edge_of_a_shape_that_is_gone) {
    hawser_shape_id pole = 0;
    rig r = bent_rig(&pole);
    assert_ok(hawser_shape_destroy(r.world, pole));
    assert_ok(hawser_body_move(r.world, r.rider, &(hw_vec3){100, 0, 0}, &HW_ZERO));
    uint32_t edges = 0;
    assert_ok(hawser_rope_debug_lines(r.world, r.hook, count_edges, &edges));
    assert_int_equal(edges, 0);
    rig_free(&r);
}

TEST(a_state_saved_while_bends_rest_on_a_replaced_shape_frees_them) {
    hawser_shape_id pole = 0;
    rig r = bent_rig(&pole);
    assert_ok(hawser_shape_destroy(r.world, pole));
    rig_box(&r, 0, vec(0, 30, 0), vec(1, 1, 1));
    saved_state state;
    save_objects(r.world, &r.hook, 1, &state);
    assert_ok(hawser_objects_load(r.world, &r.hook, 1, state.bytes, state.size));
    rig_step(&r, STEP);
    assert_int_equal(rig_rope(&r).bend_count, 0);
    assert_near(rig_rope(&r).path_length, hypot(10, 3), 1e-9);
    rig_free(&r);
}

TEST(a_state_whose_rope_claims_to_have_seen_a_shape_go_frees_its_bends_all_the_same) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(-1.1, -5, 0), HW_ZERO);
    hawser_shape_id pole = rig_box(&r, 0, HW_ZERO, vec(1, 1, 5));
    rig_box(&r, 0, vec(0, 30, 0), vec(1, 1, 1));
    rig_attach(&r, vec(5, 1.5, 0), 0, 0);
    const hawser_waypoint over = {.point = {-1.5, 1.5, 0}};
    assert_ok(hawser_rope_lay(r.world, r.hook, &over, 1, sizeof over));
    rig_run(&r, 0.1);
    assert_at_least(rig_rope(&r).bend_count, 1);
    assert_ok(hawser_shape_destroy(r.world, pole));
    r.world->ropes[hw_id_index(r.hook)].revision = r.world->context.revision;
    saved_state forged;
    save_world(r.world, &forged);
    assert_ok(hawser_world_load(r.world, forged.bytes, forged.size));
    rig_step(&r, STEP);
    assert_int_equal(rig_rope(&r).bend_count, 0);
    rig_free(&r);
}

TEST(a_rope_that_has_lost_its_rider_holds_nothing_to_transfer) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
    hawser_rope_id rope = rig_tether(&r, r.rider, 0, vec(0, 5, 0));
    assert_ok(hawser_body_destroy(r.world, r.rider));
    assert_int_equal(hawser_rope_transfer(r.world, rope, 0), HAWSER_WRONG_STATE);
    rig_free(&r);
}

TEST(a_pull_that_is_handed_to_another_load_takes_that_by_its_centre) {
    rig r = rig_make(HAWSER_PRESET_GRABBER, 0, HW_ZERO, HW_ZERO);
    hawser_body_id enemy = rig_body(&r, HAWSER_COUPLING_DYNAMIC, 20, vec(20, 0, 0), HW_ZERO);
    hawser_body_id ragdoll = rig_body(&r, HAWSER_COUPLING_DYNAMIC, 20, vec(20, 0.5, 0), HW_ZERO);
    rig_attach(&r, vec(20, 0, 0), enemy, 0);
    rig_step(&r, STEP);
    assert_ok(hawser_rope_transfer(r.world, r.hook, ragdoll));
    rig_step(&r, STEP);
    hawser_body_state state;
    assert_ok(hawser_body_get_state(r.world, ragdoll, &state));
    assert_near_vec(rig_rope(&r).anchor, state.pose.position, 1e-9);
    rig_free(&r);
}

TEST(a_rope_does_not_wrap_a_stand_in_for_its_pulley_block) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
    hawser_body_id block = rig_body(&r, HAWSER_COUPLING_KINEMATIC, 20, vec(2, -5, 0), HW_ZERO);
    hawser_body_def def;
    assert_ok(hawser_body_get_def(r.world, block, &def, sizeof def));
    def.stands_in_for = HAWSER_COUPLING_DYNAMIC;
    assert_ok(hawser_body_set_def(r.world, block, &def));
    rig_box(&r, block, HW_ZERO, vec(0.5, 0.5, 0.5));
    rig_attach(&r, vec(4, 0, 0), 0, 20);
    const hawser_waypoint sheave = {.point = {0, -0.6, 0}, .body = block, .guide = 1};
    assert_ok(hawser_rope_lay(r.world, r.hook, &sheave, 1, sizeof sheave));
    rig_step(&r, STEP);
    assert_int_equal(rig_rope(&r).bend_count, 1);
    assert_false(rig_rope(&r).flags & HAWSER_FLAG_OVERLAPPING);
    rig_free(&r);
}

/// The step in which the rope reaches the prop has predicted its path without that.
TEST(a_rope_meets_a_prop_in_whichever_step_it_is_made_kinematic) {
    for (int change = 0; change < 12; change++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(0, -10, 0), vec(30, 0, 0));
        hawser_body_id prop = rig_body(&r, HAWSER_COUPLING_DYNAMIC, 1e9, vec(1.6, -5, 0), HW_ZERO);
        rig_box(&r, prop, HW_ZERO, vec(0.02, 0.02, 2));
        rig_attach(&r, HW_ZERO, 0, 0);
        hawser_body_def def;
        assert_ok(hawser_body_get_def(r.world, prop, &def, sizeof def));
        def.coupling = HAWSER_COUPLING_KINEMATIC;
        for (int step = 0; step < 12; step++) {
            if (step == change) {
                assert_ok(hawser_body_set_def(r.world, prop, &def));
            }
            rig_step(&r, STEP);
        }
        assert_at_least(rig_rope(&r).bend_count, 1);
        rig_free(&r);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_state_whose_rope_claims_to_have_seen_a_shape_go_frees_its_bends_all_the_same),
        cmocka_unit_test(a_pull_that_is_handed_to_another_load_takes_that_by_its_centre),
        cmocka_unit_test(a_rope_does_not_wrap_a_stand_in_for_its_pulley_block),
        cmocka_unit_test(a_rope_whose_rider_jumped_shows_no_edge_of_a_shape_that_is_gone),
        cmocka_unit_test(a_state_saved_while_bends_rest_on_a_replaced_shape_frees_them),
        cmocka_unit_test(a_rope_that_has_lost_its_rider_holds_nothing_to_transfer),
        cmocka_unit_test(a_rope_meets_a_prop_in_whichever_step_it_is_made_kinematic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
