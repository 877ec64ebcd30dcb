// A game that keeps its geometry to itself: another world plays its physics engine.
#include "support/oracle.h"

static void cast_in_engine(void *engine, const hawser_cast *cast, hawser_hit *hit) {
    hawser_cast theirs = {
        .origin = cast->origin, .translation = cast->translation, .radius = cast->radius};
    assert_ok(hawser_world_cast(engine, &theirs, sizeof theirs, hit, sizeof *hit));
    hit->shape = hit->body = 0;
}

static rig casting_into(const rig *engine, hw_vec3 position, double gravity) {
    hawser_world_def def;
    assert_ok(hawser_world_def_init(&def, sizeof def));
    def.gravity = vec(0, -gravity, 0);
    def.cast = cast_in_engine;
    def.cast_user = engine->world;
    rig r = rig_make_in(&def, HAWSER_PRESET_PENDULUM, position, HW_ZERO);
    r.tuning.wrap = HAWSER_WRAP_APPROXIMATE;
    rig_retune(&r);
    return r;
}

TEST(a_rope_winds_round_a_pillar_and_unwinds) {
    rig engine = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
    oracle o = {0};
    hawser_shape_def pillar = rig_box_def(&engine, HW_ZERO, vec(1, 9, 1));
    oracle_add(&o, &engine, &pillar);
    rig r = casting_into(&engine, vec(-4, 0, 4), 0);
    rig_follow_route(&r);
    rig_attach(&r, vec(-4, 0, -3), 0, 0);
    const hw_vec3 corners[] = {{-4, 0, 4}, {4, 0, 4}, {4, 0, -4}, {-4, 0, -4}};
    for (int i = 1; i <= 16; i++) {
        rig_lead(&r, corners[(i <= 8 ? i : 16 - i) % 4], 40);
        rig_path path = rig_path_of(&r);
        assert_false(oracle_path_crosses(&o, &path));
        assert_true(oracle_bends_touch(&o, &path, 5e-3));
        if (i == 8) {
            assert_near(path.length, 5 + 14 + hypot(3, 5), 0.05);
        }
    }
    assert_int_equal(rig_rope(&r).bend_count, 0);
    oracle_free(&o);
    rig_free(&r);
    rig_free(&engine);
}

TEST(a_shot_holds_and_the_swing_climbs_back_from_a_peg) {
    rig engine = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
    rig_box(&engine, 0, vec(0, 1, 0), vec(9, 1, 9));
    rig_box(&engine, 0, vec(-1, -5, 0), vec(0.5, 0.5, 9));
    rig r = casting_into(&engine, vec(6, -8, 0), GRAVITY);
    r.tuning.hook_speed = r.tuning.hook_radius = 0;
    rig_retune(&r);
    rig_fire(&r, vec(-6, 8, 0));
    assert_near_vec(rig_await(&r, HAWSER_EVENT_ATTACH, STEP).point, HW_ZERO, 1e-9);
    rig_run(&r, 12);
    assert_at_least(r.seen[HAWSER_EVENT_BEND_REMOVED], 2);
    assert_near(rig_energy(&r), -8 * GRAVITY, 0.3);
    rig_free(&r);
    rig_free(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_winds_round_a_pillar_and_unwinds),
        cmocka_unit_test(a_shot_holds_and_the_swing_climbs_back_from_a_peg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
