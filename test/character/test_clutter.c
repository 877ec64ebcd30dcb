// Random play in a closed room full of loose triangles, checked against every one of them.
#include "character/yard.h"
#include "geometry/closest.h"
#include "support/random.h"

enum { WALLS = 12, TRIANGLES = 90, SEEDS = 24, STEPS = 400 };

#define ROOM 6.0

typedef struct clutter {
    random_source random;
    double metre;
    hw_pose frame;
    hw_vec3 up;
    float corners[TRIANGLES][3][3];
} clutter;

static void set_triangle(clutter *c, int index, const hw_vec3 corners[3]) {
    for (int i = 0; i < 3; i++) {
        c->corners[index][i][0] = (float)(corners[i].x * c->metre);
        c->corners[index][i][1] = (float)(corners[i].y * c->metre);
        c->corners[index][i][2] = (float)(corners[i].z * c->metre);
    }
}

// From the capsule's axis at `position`, in metres.
static double clearance(const clutter *c, hw_vec3 position, int index) {
    hw_vec3 corners[3];
    for (int i = 0; i < 3; i++) {
        const float *corner = c->corners[index][i];
        corners[i] = vec(corner[0], corner[1], corner[2]);
    }
    hw_vec3 axis = hw_scale(c->up, (STANDING - RADIUS) * c->metre);
    hw_closest closest =
        hw_closest_segment_triangle(hw_to_local(&c->frame, hw_sub(position, axis)),
                                    hw_to_local(&c->frame, hw_add(position, axis)), corners);
    return sqrt(closest.distance_squared) / c->metre - RADIUS;
}

static double least_clearance(const clutter *c, hw_vec3 position) {
    double least = HUGE_VAL;
    for (int i = 0; i < TRIANGLES; i++) {
        least = fmin(least, clearance(c, position, i));
    }
    return least;
}

static void build_walls(clutter *c) {
    for (int i = 0; i < WALLS; i++) {
        const double square[2][3][2] = {{{-1, -1}, {1, -1}, {1, 1}}, {{-1, -1}, {-1, 1}, {1, 1}}};
        hw_vec3 corners[3];
        for (int k = 0; k < 3; k++) {
            double v[3] = {i % 4 / 2 ? 1 : -1, square[i % 2][k][0], square[i % 2][k][1]};
            int axis = i / 4;
            corners[k] = hw_scale(vec(v[axis], v[(axis + 1) % 3], v[(axis + 2) % 3]), ROOM);
        }
        set_triangle(c, i, corners);
    }
}

// Large and small triangles, with slivers and shared corners, clear of the room's centre.
static void build_clutter(clutter *c) {
    hw_vec3 corners[3] = {0};
    for (int i = WALLS; i < TRIANGLES; i++) {
        do {
            double size = random_between(&c->random, 0.1, 4);
            corners[0] = i % 3 ? random_point(&c->random, ROOM) : corners[2];
            corners[1] = hw_add(corners[0], random_point(&c->random, size));
            corners[2] = hw_add(corners[1], random_point(&c->random, i % 7 ? size : 0.001));
            corners[2] = hw_limit(corners[2], 2 * ROOM);
            set_triangle(c, i, corners);
        } while (clearance(c, c->frame.position, i) < 0.01);
    }
}

static void play_at_random(clutter *c, yard *y, hawser_hook_id hook) {
    random_source *random = &c->random;
    hw_vec3 direction = random_direction(random);
    switch (random_below(random, 60)) {
    case 0:
        yard_throw(y, hw_scale(direction, 500 * pow(random_unit(random), 2) * c->metre));
        break;
    case 1: {
        hawser_tuning tuning = yard_tuning(y, (hawser_preset)random_below(random, 7));
        tuning.wrap = random_below(random, 2) ? HAWSER_WRAP_OFF : HAWSER_WRAP_EXACT;
        tuning.refire = HAWSER_REFIRE_RESTART;
        assert_ok(hawser_rope_set_tuning(y->world, hook, &tuning));
        assert_ok(hawser_hook_fire(y->world, hook, &direction));
        assert_ok(hawser_rope_reel(y->world, hook, random_between(random, -2, 10) * c->metre));
        break;
    }
    case 2:
        assert_ok(hawser_hook_release(y->world, hook));
        break;
    case 3:
    case 4:
        y->input.jump = !y->input.jump;
        break;
    case 5:
    case 6:
    case 7:
        y->input.move = direction;
        y->input.look = random_direction(random);
        break;
    default:
        break;
    }
}

static void add_paddles(clutter *c, yard *y) {
    for (int i = 0; i < 3; i++) {
        hawser_body_state state = {.spin = random_point(&c->random, 2)};
        state.pose.position =
            hw_add_scaled(c->frame.position, random_point(&c->random, ROOM), c->metre);
        yard_box_on(y, yard_platform(y, state), HW_IDENTITY,
                    hw_scale(vec(4, 1, i ? 0.01 : 1), c->metre));
    }
}

// A move that slid may have gone round a triangle, but a straight one must be clear all the way.
static void check_straight_move(const clutter *c, yard *y, hw_vec3 from) {
    hawser_motion motion;
    assert_ok(hawser_body_get_motion(y->world, y->body, &motion, sizeof motion));
    if (!hw_equal(y->position, hw_add(from, motion.displacement))) {
        return;
    }
    int pieces = (int)(hw_length(motion.displacement) / (RADIUS * c->metre)) + 1;
    for (int piece = 1; piece < pieces; piece++) {
        hw_vec3 position = hw_lerp(from, y->position, (double)piece / pieces);
        assert_at_least(least_clearance(c, position), -1e-5);
    }
}

static int play_seed(int seed) {
    const double metres[] = {1, 100, 0.01};
    const double rates[] = {30, 60, 60, 240};
    clutter c = {.random = {(uint64_t)seed}, .metre = metres[seed % 3]};
    c.frame = (hw_pose){hw_scale(random_direction(&c.random), seed % 2 * 1e4 * c.metre),
                        random_rotation(&c.random)};
    c.up = seed % 5 ? hw_rotate(c.frame.rotation, vec(0, 1, 0)) : random_direction(&c.random);
    build_walls(&c);
    build_clutter(&c);
    yard y = yard_make_in(rates[seed / 2 % 4], c.frame.position, hw_scale(c.up, -GRAVITY * c.metre),
                          c.metre);
    yard_mesh(&y, c.frame, c.corners[0][0], TRIANGLES);
    if (seed % 7 > 4) {
        add_paddles(&c, &y);
    }
    y.def.wall_run_time = 1;
    yard_retune(&y);
    hawser_hook_id hook = yard_hook(&y, NULL, hw_add_scaled(y.position, c.up, c.metre));
    assert_ok(hawser_hook_release(y.world, hook));
    int touching = 0;
    for (int step = 0; step < STEPS; step++) {
        play_at_random(&c, &y, hook);
        hw_vec3 from = y.position;
        yard_step(&y);
        check_straight_move(&c, &y, from);
        double least = least_clearance(&c, y.position);
        assert_at_least(least, -1e-5);
        touching += least < GAP;
        hw_vec3 local = hw_to_local(&c.frame, y.position);
        assert_at_most(fmax(fabs(local.x), fmax(fabs(local.y), fabs(local.z))), ROOM * c.metre);
    }
    hawser_world_destroy(y.world);
    return touching;
}

TEST(never_ends_inside_a_face_or_outside_the_room) {
    int touching = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        touching += play_seed(seed);
    }
    assert_at_least(touching, SEEDS * STEPS / 3.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(never_ends_inside_a_face_or_outside_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
