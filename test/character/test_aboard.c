// On a ship that moves steadily, a character and its rope must do as they do on one that is still.
#include "character/yard.h"
#include "support/random.h"

enum { STEPS = 240 };

typedef struct voyage {
    yard y;
    hw_vec3 velocity;
    hawser_body_id ship;
    hawser_hook_id hook;
    int steps;
} voyage;

static voyage set_sail(int rate, hawser_preset preset, hw_vec3 start, hw_vec3 velocity) {
    voyage v = {.y = yard_make(rate, start), .velocity = velocity};
    v.y.def.air_acceleration = 0;  // The air does not go with the ship.
    yard_retune(&v.y);
    yard_throw(&v.y, velocity);
    v.ship = yard_platform(&v.y, (hawser_body_state){.velocity = velocity});
    hawser_tuning tuning = yard_tuning(&v.y, preset);
    tuning.hook_speed = 0;
    hawser_hook_def def;
    assert_ok(hawser_hook_def_init(v.y.world, &def, sizeof def));
    def.rider = v.y.body;
    def.tuning = &tuning;
    assert_ok(hawser_hook_create(v.y.world, &def, &v.hook));
    return v;
}

static void build(voyage *v, hw_vec3 centre, hw_vec3 half) {
    yard_box_on(&v->y, v->ship, (hw_pose){centre, HW_NO_ROTATION}, half);
}

/// Returns where on the ship the character then is.
static hw_vec3 sail(voyage *v, int steps) {
    for (int i = 0; i < steps; i++, v->steps++) {
        yard_step(&v->y);
    }
    return hw_add_scaled(v->y.position, v->velocity, -v->steps / v->y.rate);
}

static const hw_vec3 courses[] = {{20, 0, 0}, {-20, 0, 0}, {0, 0, 20}, {0, 6, 0}, {0, -6, 0}};
enum { COURSES = sizeof courses / sizeof *courses };

TEST(a_rope_that_is_tied_to_the_deck_does_not_drag_a_character_who_stands_there) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < COURSES; i++) {
            voyage v = set_sail(rate, HAWSER_PRESET_SWING, vec(0, STANDING, 0), courses[i]);
            build(&v, vec(0, -1, 0), vec(20, 1, 20));
            assert_ok(hawser_hook_attach(v.y.world, v.hook, &(hw_vec3){5, 3, -5}, v.ship, 8));
            assert_near_vec(sail(&v, 2 * rate), vec(0, STANDING, 0), GAP);
            hawser_world_destroy(v.y.world);
        }
    }
}

TEST(a_reel_lifts_it_off_the_deck) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < COURSES; i++) {
            voyage v = set_sail(rate, HAWSER_PRESET_PENDULUM, vec(0, STANDING, 0), courses[i]);
            build(&v, vec(0, -1, 0), vec(20, 1, 20));
            assert_ok(hawser_hook_attach(v.y.world, v.hook, &(hw_vec3){0, 10, 0}, v.ship, 0));
            assert_ok(hawser_rope_reel(v.y.world, v.hook, 2));
            assert_near_vec(sail(&v, rate), vec(0, STANDING + 2, 0), 0.01);
            hawser_world_destroy(v.y.world);
        }
    }
}

TEST(a_launch_goes_through_a_hook_on_the_ship) {
    const hw_vec3 anchor = {20, 8, 3};
    for (int i = 0; i < COURSES; i++) {
        voyage v = set_sail(240, HAWSER_PRESET_LAUNCH, HW_ZERO, courses[i]);
        assert_ok(hawser_hook_attach(v.y.world, v.hook, &anchor, v.ship, 0));
        double nearest = HUGE_VAL;
        for (int step = 0; step < 2 * 240; step++) {
            nearest = fmin(nearest, hw_distance(sail(&v, 1), anchor));
        }
        assert_at_most(nearest, 26.0 / 240);
        hawser_world_destroy(v.y.world);
    }
}

static voyage hang_under_the_deck(int rate, hawser_preset preset, double inland, hw_vec3 course) {
    voyage v = set_sail(rate, preset, vec(-RADIUS - GAP, -1.5, 0), course);
    build(&v, vec(20, -20, 0), vec(20, 20, 20));
    assert_ok(hawser_hook_attach(v.y.world, v.hook, &(hw_vec3){inland, 0, 0}, v.ship, 0));
    const hawser_waypoint over_the_lip = {.point = {-0.1, 0.1, 0}};
    assert_ok(hawser_rope_lay(v.y.world, v.hook, &over_the_lip, 1, sizeof over_the_lip));
    assert_ok(hawser_rope_reel(v.y.world, v.hook, 1));
    return v;
}

TEST(it_climbs_on_to_the_deck_as_on_to_a_cliff) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 4 * COURSES; i++) {
            const hawser_preset preset = i % 2 ? HAWSER_PRESET_SWING : HAWSER_PRESET_ELASTIC;
            const double inland = i % 4 < 2 ? 0.3 : 2;
            voyage still = hang_under_the_deck(rate, preset, inland, HW_ZERO);
            voyage moving = hang_under_the_deck(rate, preset, inland, courses[i / 4]);
            for (int step = 0; step < 3 * rate; step++) {
                assert_near_vec(sail(&moving, 1), sail(&still, 1), 0.02);
            }
            assert_true(moving.y.state.grounded);
            hawser_world_destroy(still.y.world);
            hawser_world_destroy(moving.y.world);
        }
    }
}

static void stow_cargo(voyage *v, random_source *random) {
    build(v, vec(0, -1, 0), vec(60, 1, 60));
    build(v, vec(0, 13, 0), vec(60, 1, 60));
    for (int i = 0; i < 14; i++) {
        const double angle = random_between(random, 0, 2 * HW_PI);
        hw_pose pose = {hw_scale(vec(cos(angle), 0, sin(angle)), random_between(random, 4.5, 10)),
                        hw_quat_turned(HW_NO_ROTATION, vec(0, 3 * angle, 0))};
        pose.position.y = random_between(random, 0, i % 2 ? 2 : 8);
        pose.rotation = i % 3 ? pose.rotation : random_rotation(random);
        yard_box_on(&v->y, v->ship, pose, hw_add(vec(1.1, 1.1, 1.1), random_point(random, 0.9)));
    }
}

static void play_at_random(uint32_t seed, hawser_preset preset, hw_vec3 course, hw_vec3 *places) {
    random_source random = {seed};
    voyage v = set_sail(seed % 2 ? 60 : 30, preset, vec(0, STANDING, 0), course);
    stow_cargo(&v, &random);
    for (int step = 0; step < STEPS; step++) {
        if (step % 20 == 2) {
            v.y.input.move = random_direction(&random);
            v.y.input.move.y = 0;
            v.y.input.jump = random_unit(&random) < 0.3;
            assert_ok(hawser_rope_steer(v.y.world, v.hook, &v.y.input.move));
            hw_vec3 aim = random_direction(&random);
            aim.y = fabs(aim.y);
            const double choice = random_unit(&random);
            if (step == 2 || choice < 0.15) {
                assert_ok(hawser_hook_fire(v.y.world, v.hook, &aim));
            } else if (choice < 0.6) {
                assert_ok(hawser_rope_reel(v.y.world, v.hook, random_between(&random, -2, 8)));
            }
        }
        places[step] = sail(&v, 1);
    }
    hawser_world_destroy(v.y.world);
}

// Rounding can decide a graze, and a whirl on a short rope magnifies that, so a few games part.
TEST(nearly_every_random_game_is_the_same_on_a_fast_ship) {
    enum { GAMES = 120 };
    const hawser_preset presets[] = {HAWSER_PRESET_PENDULUM, HAWSER_PRESET_LAUNCH,
                                     HAWSER_PRESET_ZIP,      HAWSER_PRESET_SWING,
                                     HAWSER_PRESET_REDIRECT, HAWSER_PRESET_ELASTIC};
    random_source random = {1};
    int parted = 0;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        hw_vec3 still[STEPS];
        hw_vec3 moving[STEPS];
        play_at_random(seed, presets[seed / 2 % 6], HW_ZERO, still);
        play_at_random(seed, presets[seed / 2 % 6], hw_scale(random_direction(&random), 80),
                       moving);
        double apart = 0;
        for (int step = 0; step < STEPS; step++) {
            apart = fmax(apart, hw_distance(still[step], moving[step]));
        }
        parted += apart > 0.02;
    }
    print_message("%d of %d games parted\n", parted, GAMES);
    assert_at_most(parted, GAMES / 10.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_rope_that_is_tied_to_the_deck_does_not_drag_a_character_who_stands_there),
        cmocka_unit_test(a_reel_lifts_it_off_the_deck),
        cmocka_unit_test(a_launch_goes_through_a_hook_on_the_ship),
        cmocka_unit_test(it_climbs_on_to_the_deck_as_on_to_a_cliff),
        cmocka_unit_test(nearly_every_random_game_is_the_same_on_a_fast_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
