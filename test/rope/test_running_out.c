// A rope that runs out of bends or of budget says so.
#include "support/rig.h"

TEST(a_rope_wrapped_by_casts_snags_when_it_has_no_bend_left) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(-3, 0, 3), HW_ZERO);
    rig_follow_route(&r);
    r.tuning.wrap = HAWSER_WRAP_APPROXIMATE;
    r.tuning.max_bends = 1;
    rig_retune(&r);
    rig_box(&r, 0, HW_ZERO, vec(1, 20, 1));
    rig_attach(&r, vec(-5, 0, 0), 0, 0);
    rig_lead(&r, vec(0, 0, 3), 30);
    assert_int_equal(r.seen[HAWSER_EVENT_SNAG], 0);
    rig_lead(&r, vec(3, 0, 3), 30);
    rig_lead(&r, vec(3, 0, -3), 30);
    assert_int_equal(r.last[HAWSER_EVENT_SNAG].reason, HAWSER_REASON_OUT_OF_BENDS);
    assert_at_most(rig_rope(&r).bend_count, 1);
    rig_free(&r);
}

/// A comb of 16 bars is driven through a level rope.
static rig comb_rope(uint32_t budget) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(20, 0, 0), HW_ZERO);
    rig_follow_route(&r);
    r.tuning.wrap_budget = budget;
    rig_retune(&r);
    hawser_body_id comb = rig_mover(&r, vec(10, -3, 0), vec(0, 30, 0), HW_ZERO);
    for (int i = 0; i < 16; i++) {
        double x = i - 7.5;
        rig_box(&r, comb, vec(x, -x * x / 400, 0), vec(0.1, 0.1, 3));
    }
    rig_attach(&r, HW_ZERO, 0, 0);
    rig_run(&r, 0.2);
    return r;
}

TEST(a_rope_breaks_rather_than_let_moving_shapes_through) {
    rig ample = comb_rope(0);
    assert_int_equal(ample.seen[HAWSER_EVENT_BREAK], 0);
    assert_at_least(rig_rope(&ample).bend_count, 16);
    rig scant = comb_rope(16);
    assert_int_equal(scant.last[HAWSER_EVENT_BREAK].reason, HAWSER_REASON_OUT_OF_BUDGET);
    rig_free(&ample);
    rig_free(&scant);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_wrapped_by_casts_snags_when_it_has_no_bend_left),
        cmocka_unit_test(a_rope_breaks_rather_than_let_moving_shapes_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
