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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_that_is_read_whole_in_every_step_gets_the_same_bits),
        cmocka_unit_test(riders_that_have_left_the_crowd_raise_no_floating_point_exception),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
