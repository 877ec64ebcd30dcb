// Clearings, parking and wide vectors save work among shapes. None may change a bit.
#include "support/clutter.h"
#include "world/shortcuts.h"

enum { RIDERS = 24, STEPS = 240 };

typedef struct troupe {
    rig r;
    oracle shapes;
    random_source random;
    hawser_body_id bodies[RIDERS];
    hawser_hook_id hooks[RIDERS];
    hawser_motion motions[RIDERS];
    hw_vec3 positions[RIDERS];
    hawser_shape_id wall;
} troupe;

static void start_swing(troupe *t, uint32_t i) {
    hw_vec3 anchor = hw_add(random_point(&t->random, 6), vec(0, 6, 0));
    hw_vec3 out = hw_unit(hw_add(random_point(&t->random, 1), vec(0, -0.7, 0)));
    t->positions[i] = hw_add_scaled(anchor, out, random_between(&t->random, 6, 16));
    hawser_body_state state = {.pose.position = t->positions[i],
                               .velocity = hw_cross(out, random_point(&t->random, 10))};
    assert_ok(hawser_body_teleport(t->r.world, t->bodies[i], &state));
    assert_ok(hawser_hook_attach(t->r.world, t->hooks[i], &anchor, 0, 0));
}

static void make_troupe(troupe *t, clutter_kind kind) {
    *t = (troupe){.r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO),
                  .random = {kind + 1U}};
    clutter_fill(&t->shapes, &t->r, &t->random, kind);
    for (uint32_t i = 0; i < RIDERS; i++) {
        t->bodies[i] = rig_body(&t->r, HAWSER_COUPLING_CHARACTER, 80, HW_ZERO, HW_ZERO);
        t->hooks[i] = rig_hook(&t->r, t->bodies[i]);
        start_swing(t, i);
    }
}

/// Walls come where clearings have been made, and every other rider is kept in floats.
static void step_troupe(troupe *t, uint32_t step) {
    hawser_world *world = t->r.world;
    if (step % 60 == 30) {
        t->wall = rig_box(&t->r, 0, random_point(&t->random, 9), vec(3, 0.5, 3));
        assert_ok(hawser_shape_set_layers(world, t->wall, step % 120 == 30));
    } else if (step % 120 == 100) {
        assert_ok(hawser_shape_set_layers(world, t->wall, 1));
    }
    clutter_herd(&t->shapes, &t->r);
    rig_step(&t->r, step % 16 == 0 ? 2 * STEP : STEP);
    assert_ok(hawser_bodies_get_motion(world, t->bodies, RIDERS, t->motions, sizeof *t->motions));
    for (uint32_t i = 0; i < RIDERS; i++) {
        hw_vec3 p = hw_add(t->positions[i], t->motions[i].displacement);
        t->positions[i] = i % 2 ? p : vec((float)p.x, (float)p.y, (float)p.z);
        assert_ok(hawser_body_move(world, t->bodies[i], &t->positions[i], &t->motions[i].velocity));
        if ((t->motions[i].flags & (HAWSER_FLAG_ATTACHED | HAWSER_FLAG_SNAGGED)) !=
            HAWSER_FLAG_ATTACHED) {
            start_swing(t, i);
        }
    }
}

typedef struct tally {
    uint32_t cleared, bent;
} tally;

static void count_parked(const hawser_world *world, tally *seen) {
    for (uint32_t i = 0; i < world->space.body_pool.end; i++) {
        if (hw_crowd_has(&world->crowd, i)) {
            seen->bent += world->ropes[world->crowd.ropes[i] - 1].ahead.bend_count > 0;
            seen->cleared +=
                world->crowd.blocks[i / HW_SWING_BLOCK].cleared[i % HW_SWING_BLOCK] != 0;
        }
    }
}

static void compare_troupes(clutter_kind kind, hw_vector_set vectors, tally *seen) {
    static troupe quick;
    static troupe slow;
    make_troupe(&quick, kind);
    make_troupe(&slow, kind);
    quick.r.world->space.vectors = vectors;
    uint64_t hashes[2];
    for (uint32_t step = 1; step <= STEPS; step++) {
        take_no_shortcuts(slow.r.world);
        step_troupe(&quick, step);
        step_troupe(&slow, step);
        count_parked(quick.r.world, seen);
        assert_memory_equal(quick.positions, slow.positions, sizeof slow.positions);
        assert_memory_equal(quick.r.seen, slow.r.seen, sizeof slow.r.seen);
        if (step % 40 == 0) {
            assert_ok(hawser_world_hash(quick.r.world, &hashes[0]));
            assert_ok(hawser_world_hash(slow.r.world, &hashes[1]));
            assert_true(hashes[0] == hashes[1]);
        }
    }
    oracle_free(&quick.shapes);
    oracle_free(&slow.shapes);
    rig_free(&quick.r);
    rig_free(&slow.r);
}

TEST(a_world_that_sweeps_every_move_gets_the_same_bits) {
    tally seen = {0};
    for (int kind = 0; kind < CLUTTER_KINDS; kind++) {
        compare_troupes((clutter_kind)kind,
                        (hw_vector_set)(kind % ((int)hw_processor_vectors() + 1)), &seen);
    }
    assert_at_least(seen.cleared, RIDERS * STEPS);
    assert_at_least(seen.bent, RIDERS * STEPS / 2.0);
}

static rig swing_round_sloping_beam(hw_vec3 slot) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(-9, -2, 0), vec(0, 0, 3));
    hawser_shape_def beam = rig_box_def(&r, vec(0, -3, 0), vec(0.3, 0.3, 30));
    beam.pose.rotation = hw_quat_turned(HW_NO_ROTATION, vec(0.2, 0.1, 0.3));
    rig_shape(&r, &beam);
    assert_ok(hawser_rope_set_slot(r.world, r.hook, &slot));
    rig_attach(&r, HW_ZERO, 0, 0);
    return r;
}

TEST(a_plain_swing_round_sliding_bends_keeps_its_energy_and_agrees_with_the_solver) {
    rig plain = swing_round_sloping_beam(HW_ZERO);
    rig solved = swing_round_sloping_beam(vec(1e-12, 0, 0));
    double energy = rig_energy(&plain);
    tally seen = {0};
    for (int step = 0; step < 240; step++) {
        rig_step(&plain, STEP);
        rig_step(&solved, STEP);
        count_parked(plain.world, &seen);
        assert_at_most(hw_distance(rig_position(&plain), rig_position(&solved)), 0.01);
        assert_near(rig_energy(&plain), energy, 0.1);
    }
    assert_at_least(seen.bent, 60);
    rig_free(&plain);
    rig_free(&solved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_that_sweeps_every_move_gets_the_same_bits),
        cmocka_unit_test(
            a_plain_swing_round_sliding_bends_keeps_its_energy_and_agrees_with_the_solver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
