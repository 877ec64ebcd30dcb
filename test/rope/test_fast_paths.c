// The lone rider and the glide do quickly what the general code does. From the same state, in
// random play among random shapes, each must reach what the general code reaches.
#include "path/move.h"
#include "path/tighten.h"
#include "rope/present.h"
#include "support/clutter.h"
#include "world/world.h"

enum { SEEDS = 4, STEPS = 1500, STATE_ROOM = 1 << 14 };

typedef struct play {
    rig r;
    oracle shapes;
    random_source random;
} play;

static void start_swing(play *p) {
    const hawser_preset presets[] = {HAWSER_PRESET_PENDULUM, HAWSER_PRESET_SWING,
                                     HAWSER_PRESET_REDIRECT, HAWSER_PRESET_ELASTIC};
    rig *r = &p->r;
    assert_ok(hawser_tuning_init(r->world, &r->tuning, sizeof r->tuning,
                                 presets[random_below(&p->random, 4)]));
    r->tuning.max_speed = random_below(&p->random, 2) * 12;
    r->tuning.swing_drag = random_below(&p->random, 4) == 0 ? 0.3 : 0;
    r->tuning.max_length = 18;
    rig_retune(r);
    hw_vec3 anchor = hw_add(random_point(&p->random, 5), vec(0, 7, 0));
    hw_vec3 out = hw_unit(hw_add(random_point(&p->random, 1), vec(0, -0.7, 0)));
    hawser_body_state state = {
        .pose = {hw_add_scaled(anchor, out, random_between(&p->random, 3, 16)),
                 random_rotation(&p->random)},
        .velocity = hw_cross(out, random_point(&p->random, 10))};
    hw_vec3 slot = random_point(&p->random, 0.3 * random_below(&p->random, 2));
    assert_ok(hawser_body_teleport(r->world, r->rider, &state));
    assert_ok(hawser_rope_set_slot(r->world, r->hook, &slot));
    rig_attach(r, anchor, 0, 0);
}

static void make_play(play *p, uint32_t seed) {
    *p = (play){.r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO), .random = {seed}};
    clutter_fill(&p->shapes, &p->r, &p->random, (clutter_kind)(seed % CLUTTER_KINDS));
}

static void free_play(play *p) {
    oracle_free(&p->shapes);
    rig_free(&p->r);
}

/// Returns the length of the coming step.
static double take_input(play *p, uint32_t step) {
    const double reels[] = {0, 0, 2, 6, -3};
    const double rates[] = {30, 60, 60, 144};
    uint32_t flags = rig_rope(&p->r).flags;
    if (step % 150 == 0 || flags & (HAWSER_FLAG_SNAGGED | HAWSER_FLAG_OVERLAPPING) ||
        !(flags & HAWSER_FLAG_ATTACHED)) {
        start_swing(p);
    }
    if (step % 25 == 0) {
        hw_vec3 move = random_point(&p->random, random_below(&p->random, 2));
        rig_reel(&p->r, reels[random_below(&p->random, 5)]);
        assert_ok(hawser_rope_steer(p->r.world, p->r.hook, &move));
    }
    clutter_herd(&p->shapes, &p->r);
    return 1 / rates[random_below(&p->random, 4)];
}

static hw_rope *rope_of(const play *p) { return &p->r.world->ropes[hw_id_index(p->r.hook)]; }

static void copy_state(const play *from, const play *to) {
    static uint8_t bytes[STATE_ROOM];
    uint32_t size = 0;
    assert_ok(hawser_world_save(from->r.world, bytes, sizeof bytes, &size));
    assert_ok(hawser_world_load(to->r.world, bytes, size));
}

/// A rope may miss its length by 0.1 mm before either solves it again.
static void assert_same_step(const rig *fast, const rig *general, double dt) {
    const double place = 2e-4;
    hawser_motion ours = rig_motion(fast);
    hawser_motion theirs = rig_motion(general);
    assert_near_vec(ours.displacement, theirs.displacement, place);
    assert_near_vec(ours.velocity, theirs.velocity, 2 * place / dt);
    assert_near_vec(ours.rope_velocity, theirs.rope_velocity, 2 * place / dt);
    assert_near_vec(ours.rope_direction, theirs.rope_direction, 0.01);
    assert_near(ours.slack, theirs.slack, place);
    hawser_rope_state our_rope = rig_rope(fast);
    hawser_rope_state their_rope = rig_rope(general);
    assert_near(our_rope.length, their_rope.length, place);
    assert_int_equal(our_rope.flags & HAWSER_FLAG_STALLED, their_rope.flags & HAWSER_FLAG_STALLED);
    assert_near(our_rope.tension, their_rope.tension, 80 * 2 * place / (dt * dt));
    assert_int_equal(our_rope.bend_count, their_rope.bend_count);
}

TEST(a_lone_rider_takes_the_step_that_an_island_would) {
    static play fast;
    static play general;
    uint32_t lone = 0, bent = 0, driven = 0, slack = 0;
    for (uint32_t seed = 0; seed < SEEDS * CLUTTER_KINDS; seed++) {
        make_play(&fast, seed);
        make_play(&general, seed);
        for (uint32_t step = 0; step < STEPS; step++) {
            double dt = take_input(&fast, step);
            copy_state(&fast, &general);
            // A kick, even of nothing, is for an island to deal with.
            general.r.world->context.bodies[hw_id_index(general.r.rider)].kicked = true;
            rig_step(&fast.r, dt);
            rig_step(&general.r, dt);
            const hw_rope *rope = rope_of(&fast);
            if (rope->solved && rope->phase == HAWSER_PHASE_ATTACHED) {
                assert_false(rope_of(&general)->solved);
                assert_same_step(&fast.r, &general.r, dt);
                lone++;
                bent += rope->predicted.bend_count > 0;
                driven += rope->taut && rope->reeled > 0 && hw_rope_pumps(rope);
                slack += !rope->taut;
            }
        }
        free_play(&fast);
        free_play(&general);
    }
    print_message("%u lone steps: %u bent, %u reeling and pumping, %u slack\n", lone, bent, driven,
                  slack);
    assert_at_least(lone, SEEDS * CLUTTER_KINDS * STEPS / 2.0);
    assert_at_least(hw_min(bent, hw_min(driven, slack)), lone / 50.0);
}

/// Returns whether there was a glide with bends to compare.
static bool compare_glide(const play *p, hw_vec3 move) {
    const hw_step_context *context = &p->r.world->context;
    hw_rope *rope = rope_of(p);
    hw_path_editor editor;
    hw_glide glide;
    hw_rope_edit_present(&editor, context, rope);
    hw_vec3 slot = hw_add(rope->view.slot, move);
    if (editor.count == 2 || !hw_rope_begin_glide(rope, &editor, &glide) ||
        !hw_glide_to(&glide, slot, STEP)) {
        return false;
    }
    static rig_path glided;
    glided.count = editor.count;
    glided.length = hw_rope_measure(rope, &editor, slot, false);
    for (uint32_t i = 0; i < editor.count; i++) {
        glided.points[i] = editor.nodes[i].position;
    }
    assert_false(oracle_path_crosses(&p->shapes, &glided));

    hw_rope_edit_present(&editor, context, rope);
    assert_int_equal(hw_move_end(&editor, HW_SLOT_END, slot), HAWSER_REASON_NONE);
    hw_tighten(&editor);
    assert_near(glided.length, hw_rope_measure(rope, &editor, slot, false),
                context->tolerances.stretch);
    return true;
}

TEST(a_glide_reaches_the_length_that_moving_the_end_and_tightening_do) {
    static play p;
    uint32_t compared = 0;
    for (uint32_t seed = 0; seed < SEEDS * CLUTTER_KINDS; seed++) {
        make_play(&p, seed);
        for (uint32_t step = 0; step < STEPS / 2; step++) {
            rig_step(&p.r, take_input(&p, step));
            oracle_update(&p.shapes, &p.r);
            compared += rope_of(&p)->phase == HAWSER_PHASE_ATTACHED &&
                        compare_glide(&p, random_point(&p.random, 0.2));
        }
        free_play(&p);
    }
    print_message("%u glides\n", compared);
    assert_at_least(compared, 1000);
}

TEST(a_swing_reports_each_bend_once_in_the_step_after_it_comes_or_goes) {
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_rider_takes_the_step_that_an_island_would),
        cmocka_unit_test(a_glide_reaches_the_length_that_moving_the_end_and_tightening_do),
        cmocka_unit_test(a_swing_reports_each_bend_once_in_the_step_after_it_comes_or_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
