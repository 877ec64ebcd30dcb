// Riders that only swing are kept apart from the rest of the world between steps. Nothing may show
// it.
#include <fenv.h>

#include "support/random.h"
#include "support/rig.h"

enum { RIDERS = 70 };

typedef struct troupe {
    rig r;
    hawser_body_id bodies[RIDERS];
    hawser_hook_id hooks[RIDERS];
} troupe;

static troupe make_troupe(void) {
    hawser_world_def def;
    assert_ok(hawser_world_def_init(&def, sizeof def));
    def.max_ropes = 2 * RIDERS;
    troupe t = {.r = rig_make_in(&def, HAWSER_PRESET_PENDULUM, HW_ZERO, HW_ZERO)};
    random_source random = {4};
    for (int i = 0; i < RIDERS; i++) {
        hw_vec3 position = random_point(&random, 6);
        t.bodies[i] =
            rig_body(&t.r, HAWSER_COUPLING_CHARACTER, 80, position, random_point(&random, 15));
        t.hooks[i] = rig_hook(&t.r, t.bodies[i]);
        assert_ok(hawser_hook_attach(t.r.world, t.hooks[i], &HW_ZERO, 0, 0));
    }
    return t;
}

static void meddle(troupe *t, uint64_t seed, hawser_motion *motions) {
    random_source random = {seed};
    uint32_t i = random_below(&random, RIDERS);
    uint32_t other = (i + 1) % RIDERS;
    hawser_world *world = t->r.world;
    hawser_body_state state;
    switch (random_below(&random, 12)) {
    case 0:
        assert_ok(hawser_hook_release(world, t->hooks[i]));
        break;
    case 1:
        state = rig_state_of(&t->r, t->bodies[other]);
        assert_ok(
            hawser_hook_attach(world, t->hooks[i], &state.pose.position, t->bodies[other], 0));
        break;
    case 2:
        assert_ok(
            hawser_body_move(world, t->bodies[i], &(hw_vec3){0, -3, 1}, &motions[i].velocity));
        break;
    case 3:
        assert_ok(hawser_world_cut(world, &(hw_vec3){1, -4, 0}, &(hw_vec3){1, -4, 0}, 0.2, NULL));
        break;
    case 4:
        assert_ok(hawser_shape_destroy(world, rig_box(&t->r, 0, vec(0, 99, 0), vec(1, 1, 1))));
        break;
    default:
        break;
    }
    rig_step(&t->r, seed % 7 == 0 ? 0 : random_between(&random, 0.005, 0.03));
    assert_ok(hawser_bodies_get_motion(world, t->bodies, RIDERS, motions, sizeof *motions));
}

TEST(a_world_that_is_read_whole_in_every_step_gets_the_same_bits) {
    troupe quiet = make_troupe();
    troupe watched = make_troupe();
    hawser_motion ours[RIDERS] = {0};
    hawser_motion theirs[RIDERS] = {0};
    uint64_t hashes[2];
    uint32_t taut = 0;
    for (uint64_t step = 1; step <= 600; step++) {
        meddle(&quiet, step, ours);
        meddle(&watched, step, theirs);
        assert_ok(hawser_world_hash(watched.r.world, &hashes[1]));
        assert_ok(hawser_bodies_get_motion(watched.r.world, watched.bodies, RIDERS, theirs,
                                           sizeof *theirs));
        for (size_t i = 0; i < RIDERS; i++) {
            assert_int_equal(ours[i].flags, theirs[i].flags);
            assert_memory_equal(&ours[i].displacement, &theirs[i].displacement,
                                sizeof *ours - offsetof(hawser_motion, displacement));
        }
        taut += ours[step % RIDERS].flags & HAWSER_FLAG_TAUT;
    }
    assert_ok(hawser_world_hash(quiet.r.world, &hashes[0]));
    assert_true(hashes[0] == hashes[1]);
    assert_at_least(taut, 200);
    rig_free(&quiet.r);
    rig_free(&watched.r);
}

TEST(riders_that_have_left_the_crowd_raise_no_floating_point_exception) {
    troupe t = make_troupe();
    for (uint32_t i = 1; i < RIDERS; i += 2) {
        assert_ok(hawser_body_teleport(
            t.r.world, t.bodies[i],
            &(hawser_body_state){.pose.position = {0, -0.01 * i, 0}, .velocity = {i, 0, 0}}));
        assert_ok(hawser_hook_attach(t.r.world, t.hooks[i], &HW_ZERO, 0, 0));
    }
    for (int step = 0; step < 4; step++) {
        rig_step(&t.r, 1e-4);
    }
    for (uint32_t i = 1; i < RIDERS; i += 2) {
        assert_ok(hawser_body_destroy(t.r.world, t.bodies[i]));
    }
    feclearexcept(FE_ALL_EXCEPT);
    rig_run(&t.r, 20);
    assert_int_equal(fetestexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO), 0);
    rig_free(&t.r);
}

TEST(clearings_of_any_size_raise_no_floating_point_exception) {
    const double sizes[] = {0.1, 30, 1e6, 1e11};
    for (size_t i = 0; i < 4; i++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 9.81, vec(6, -3, 0.4), vec(0, 0, -9));
        rig_box(&r, 0, vec(0, sizes[i], 0), vec(sizes[i], sizes[i], sizes[i]));
        rig_pole(&r, 0.3, 16);
        rig_attach(&r, vec(2, -0.01, 0), 0, 0);
        feclearexcept(FE_ALL_EXCEPT);
        rig_run(&r, 8);
        assert_int_equal(fetestexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO), 0);
        assert_at_least(r.seen[HAWSER_EVENT_BEND_ADDED], 1);
        rig_free(&r);
    }
}

TEST(a_plain_swing_reports_each_bend_once_in_the_step_after_it_comes_or_goes) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(8, 0, -0.35), vec(0, 0, 20));
    rig_pole(&r, 0.25, 16);
    rig_attach(&r, vec(-2, 0, -0.35), 0, 0);
    for (int step = 0; step < 300; step++) {
        if (step == 150) {
            hw_vec3 position = rig_position(&r);
            hw_vec3 back = hw_negate(rig_velocity(&r));
            assert_ok(hawser_body_move(r.world, r.rider, &position, &back));
        }
        uint32_t bends = rig_rope(&r).bend_count;
        rig_step(&r, 1.0 / 60);
        assert_int_equal(r.seen[HAWSER_EVENT_BEND_ADDED] - r.seen[HAWSER_EVENT_BEND_REMOVED],
                         bends);
    }
    assert_at_least(r.seen[HAWSER_EVENT_BEND_REMOVED], 12);
    assert_int_equal(rig_rope(&r).bend_count, 0);
    rig_free(&r);
}

TEST(a_bad_id_is_refused_wherever_it_is_in_a_crowd) {
    troupe t = make_troupe();
    rig_run(&t.r, 1);
    hawser_body_id bodies[RIDERS + 1] = {t.r.rider};
    hawser_motion motions[RIDERS + 1];
    for (uint32_t i = 0; i < RIDERS; i++) {
        bodies[i + 1] = t.bodies[i];
    }
    assert_ok(hawser_body_destroy(t.r.world, bodies[20]));
    const hawser_body_id bad[] = {0, bodies[20], t.hooks[20]};
    for (size_t i = 0; i < 3; i++) {
        bodies[20] = bad[i];
        assert_int_equal(
            hawser_bodies_get_motion(t.r.world, bodies, RIDERS + 1, motions, sizeof *motions),
            HAWSER_BAD_ID);
    }
    assert_ok(hawser_bodies_get_motion(t.r.world, bodies, 20, motions, sizeof *motions));
    rig_free(&t.r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_that_is_read_whole_in_every_step_gets_the_same_bits),
        cmocka_unit_test(riders_that_have_left_the_crowd_raise_no_floating_point_exception),
        cmocka_unit_test(clearings_of_any_size_raise_no_floating_point_exception),
        cmocka_unit_test(a_plain_swing_reports_each_bend_once_in_the_step_after_it_comes_or_goes),
        cmocka_unit_test(a_bad_id_is_refused_wherever_it_is_in_a_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
