// Bots with every preset fire, reel, pump, jump and hook each other at random in a closed room of
// still and moving clutter. HAWSER_SECONDS sets how long they play.
#include <stdio.h>
#include <stdlib.h>

#include "support/clutter.h"

enum { BOTS = 64, STEPS_BETWEEN_LOOKS = 30 };

#define ROOM_HALF 20.0

typedef struct play {
    rig r;
    oracle all, still;
    random_source random;
    hawser_body_id bodies[BOTS];
    hawser_hook_id hooks[BOTS];
    size_t allocations;
    uint64_t looks, overlapping;
} play;

static void *count_allocation(void *count, size_t size) {
    ++*(size_t *)count;
    return malloc(size);
}

static void free_allocation(void *count, void *memory, size_t size) {
    (void)count;
    (void)size;
    free(memory);
}

/// The movers keep to the middle, and the still boxes to the walls, so that no bot is crushed.
static void furnish(play *p) {
    for (int i = 0; i < 46; i++) {
        double side = i % 2 ? 1 : -1;
        hw_vec3 axis = vec(i % 6 < 2, i % 6 / 2 == 1, i % 6 > 3);
        hawser_shape_def def = rig_box_def(&p->r, hw_scale(axis, side * (ROOM_HALF + 1)),
                                           hw_add_scaled(vec(30, 30, 30), axis, -29));
        if (i >= 6) {
            def.pose.position = hw_add_scaled(hw_across(random_point(&p->random, ROOM_HALF), axis),
                                              axis, side * (ROOM_HALF - 3));
            def.pose.rotation = random_rotation(&p->random);
            def.half = hw_add(random_point(&p->random, 1), vec(1.1, 1.1, 1.1));
            def.surface = i % 5 == 0 ? HAWSER_SURFACE_RICOCHET : HAWSER_SURFACE_GRAB;
        }
        oracle_add(&p->still, &p->r, &def);
    }
    clutter_fill(&p->all, &p->r, &p->random, CLUTTER_MOVING);
}

static void add_bot(play *p, int i) {
    rig *r = &p->r;
    hw_vec3 place = HW_ZERO;
    do {
        place = random_point(&p->random, ROOM_HALF - 7);
    } while (hw_length(place) < 12);
    p->bodies[i] = rig_body(r, HAWSER_COUPLING_CHARACTER, 30 + i, place, HW_ZERO);
    hawser_character_def character;
    assert_ok(hawser_character_def_init(r->world, &character, sizeof character));
    assert_ok(hawser_character_enable(r->world, p->bodies[i], &character));
    rig_box(r, p->bodies[i], HW_ZERO, vec(0.25, 0.6, 0.25));
    assert_ok(hawser_tuning_init(r->world, &r->tuning, sizeof r->tuning, i % 7));
    p->hooks[i] = rig_hook(r, p->bodies[i]);
}

static void act(play *p, int i) {
    hawser_world *world = p->r.world;
    hw_vec3 way = random_direction(&p->random);
    switch (random_below(&p->random, 300)) {
    case 0:
        assert_ok(hawser_hook_fire(world, p->hooks[i], &way));
        break;
    case 1:
        way = hw_sub(random_point(&p->random, 7), rig_state_of(&p->r, p->bodies[i]).pose.position);
        assert_ok(hawser_hook_fire(world, p->hooks[i], &way));
        break;
    case 2:
        assert_ok(hawser_hook_release(world, p->hooks[i]));
        break;
    case 3:
    case 4:
        assert_ok(hawser_rope_reel(world, p->hooks[i], random_between(&p->random, -4, 10)));
        break;
    case 5:
    case 6:
        assert_ok(hawser_rope_steer(world, p->hooks[i], &way));
        assert_ok(hawser_character_set_input(
            world, p->bodies[i], &(hawser_character_input){.move = way, .jump = way.y > 0},
            sizeof(hawser_character_input)));
        break;
    default:
        break;
    }
}

static void look_at(play *p, int i) {
    rig view = {.world = p->r.world, .rider = p->bodies[i], .hook = p->hooks[i]};
    hw_vec3 position = rig_position(&view);
    assert_at_most(fmax(fabs(position.x), fmax(fabs(position.y), fabs(position.z))),
                   ROOM_HALF - 0.39);

    assert_false(oracle_touches(&p->still, position, 0.39));
    hawser_rope_state rope = rig_rope(&view);
    assert_between(rope.tension + rope.length + rope.path_length, 0, 1e9);
    if (!(hw_length(rig_velocity(&view)) < 500)) {
        fail_msg("at %.3f s bot %d, a %s on %.2f m of rope to body %d, has been thrown", p->r.time,
                 i, hawser_preset_name(i % 7), rope.length, rope.anchor_body != 0);
    }
    rig_path path = rig_path_of(&view);
    bool overlapping = rope.flags & HAWSER_FLAG_OVERLAPPING;
    if (!overlapping &&
        (oracle_path_crosses(&p->still, &path) || oracle_path_crosses(&p->all, &path))) {
        fail_msg("at %.3f s the rope of bot %d passes through a face while %s", p->r.time, i,
                 hawser_phase_name(rope.phase));
    }
    p->looks += path.count > 0;
    p->overlapping += overlapping;
}

TEST(no_rope_passes_through_a_face_and_no_bot_enters_a_wall) {
    const char *seconds = getenv("HAWSER_SECONDS");
    play p = {.random = {11}};
    hawser_world_def def;
    assert_ok(hawser_world_def_init(&def, sizeof def));
    def.max_ropes = BOTS + 1;
    def.allocate = count_allocation;
    def.free = free_allocation;
    def.allocator_user = &p.allocations;
    p.r = rig_make_in(&def, HAWSER_PRESET_PENDULUM, vec(0, -99, 0), HW_ZERO);
    furnish(&p);
    for (int i = 0; i < BOTS; i++) {
        add_bot(&p, i);
    }
    size_t allocations = p.allocations;
    for (long step = 0; step < 60 * (seconds ? strtol(seconds, NULL, 10) : 30); step++) {
        clutter_herd(&p.all, &p.r);
        for (int i = 0; i < BOTS; i++) {
            act(&p, i);
        }
        rig_step(&p.r, STEP);
        oracle_update(&p.all, &p.r);
        for (long i = step % STEPS_BETWEEN_LOOKS; i < BOTS; i += STEPS_BETWEEN_LOOKS) {
            look_at(&p, (int)i);
        }
    }
    printf("%llu ropes looked at, %llu overlapping. Events:", (unsigned long long)p.looks,
           (unsigned long long)p.overlapping);
    for (hawser_event_type type = 0; hawser_event_name(type); type++) {
        printf(" %s %u", hawser_event_name(type), p.r.seen[type]);
    }
    printf("\n");
    assert_int_equal(p.allocations, allocations);
    assert_at_most((double)p.overlapping, 0.01 * (double)p.looks);
    assert_at_least(p.r.seen[HAWSER_EVENT_BEND_ADDED], 100);
    oracle_free(&p.all);
    oracle_free(&p.still);
    rig_free(&p.r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_rope_passes_through_a_face_and_no_bot_enters_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
