// Moving spheres and capsules, and a capsule's contacts.
#include "geometry/brute_force.h"
#include "geometry/levels.h"

static hw_capsule moved(hw_capsule capsule, hw_vec3 move) {
    return (hw_capsule){hw_add(capsule.a, move), hw_add(capsule.b, move), capsule.radius};
}

/// A capsule with equal ends goes as a sphere.
static bool sweep(const hw_level *level, hw_capsule capsule, hw_vec3 move, hw_hit *hit) {
    hw_ray ray = {.origin = capsule.a, .translation = move, .radius = capsule.radius};
    return hw_equal(capsule.a, capsule.b)
               ? hw_level_cast(level, &everything, &ray, hit)
               : hw_level_cast_capsule(level, &everything, &capsule, move, hit);
}

/// Up to 0.2.
static double clearance(const hw_level *level, hw_capsule capsule) {
    return segment_to_level(capsule.a, capsule.b, level, capsule.radius + 0.2) - capsule.radius;
}

static hw_capsule random_capsule(random_source *random, hw_vec3 centre, bool sphere) {
    hw_vec3 half = random_point(random, sphere ? 0 : 0.6);
    return (hw_capsule){hw_sub(centre, half), hw_add(centre, half),
                        random_between(random, 0.02, 0.5)};
}

/// Checks the ways of both ends, and the whole capsule at a few places.
static void assert_way_is_clear(const hw_level *level, hw_capsule capsule, hw_vec3 move,
                                double least) {
    hw_capsule end = moved(capsule, move);
    assert_at_least(clearance(level, (hw_capsule){capsule.a, end.a, capsule.radius}), least);
    if (!hw_equal(capsule.a, capsule.b)) {
        assert_at_least(clearance(level, (hw_capsule){capsule.b, end.b, capsule.radius}), least);
        for (int i = 1; i <= 6; i++) {
            assert_at_least(clearance(level, moved(capsule, hw_scale(move, i / 6.0))), least);
        }
    }
}

TEST(casts_stop_at_the_first_touch) {
    random_source random = {1};
    uint32_t hits[MIXED_SHAPES] = {0};
    for (uint32_t trial = 0; trial < 8; trial++) {
        mixed_level mixed;
        mixed_level_init(&mixed, &random, near_or_far(&random, trial));
        const hw_level *level = &mixed.level;
        for (uint32_t cast = 0; cast < 5 * MIXED_SHAPES; cast++) {
            hw_vec3 from = hw_add_scaled(mixed.centre, random_direction(&random), 20);
            hw_vec3 to = hw_add(level->shapes[cast % MIXED_SHAPES].pose.position,
                                random_point(&random, 1.5));
            hw_capsule capsule = random_capsule(&random, from, cast % 5 < 3);
            hw_hit hit = {.fraction = 1};
            bool found = sweep(level, capsule, hw_sub(to, from), &hit);
            hw_vec3 move = hw_scale(hw_sub(to, from), hit.fraction);
            assert_way_is_clear(level, capsule, move, -1e-8);
            if (found) {
                hits[hit.shape]++;
                hw_capsule end = moved(capsule, move);
                hw_vec3 on_axis = hw_add_scaled(hit.point, hit.normal, capsule.radius);
                assert_at_most(point_to_segment(on_axis, end.a, end.b), 1e-8);
                assert_near(segment_to_shape(hit.point, hit.point, &level->shapes[hit.shape], 0.1),
                            0, 1e-10);
                assert_at_most(hw_dot(hit.normal, move), 0);
            }
        }
        mixed_level_free(&mixed);
    }
    for (uint32_t i = 0; i < MIXED_SHAPES; i++) {
        assert_at_least(hits[i], 5);
    }
}

TEST(a_sphere_inside_a_shape_meets_its_shell) {
    hw_level level = empty_level(1);
    for (hawser_shape_type type = 0; type < HAWSER_SHAPE_MESH; type++) {
        put_shape(&level, 0, shape_at(type, HW_ZERO), NULL);
        hw_hit hit;
        assert_true(sweep(&level, (hw_capsule){HW_ZERO, HW_ZERO, 0.25}, vec(3, 0, 0), &hit));
        assert_near(hit.fraction, 0.25, 1e-12);
        assert_near_vec(hit.point, vec(1, 0, 0), 1e-12);
        assert_near_vec(hit.normal, vec(-1, 0, 0), 1e-12);
        hw_capsule touching = {{0.9, 0, 0}, {0.9, 0, 0}, 0.25};
        assert_false(sweep(&level, touching, vec(-0.5, 0, 0), &hit));
        assert_true(sweep(&level, touching, vec(-3, 0, 0), &hit));
        assert_near(hit.fraction, 0.55, 1e-12);
        assert_true(sweep(&level, touching, vec(1, 0, 0), &hit));
        assert_near(hit.fraction, 0, 1e-8);
        hw_level_remove(&level, 0);
    }
    hw_level_free(&level);
}

/// In `frame`, a floor at y = 0 of a mesh, a box and a cylinder's end, and a wall at x = 10.
static hw_level corridor(const hw_pose *frame, const hw_mesh *flat_field) {
    const hawser_shape_type types[] = {HAWSER_SHAPE_MESH, HAWSER_SHAPE_BOX, HAWSER_SHAPE_CYLINDER,
                                       HAWSER_SHAPE_BOX};
    const hw_vec3 places[] = {{0, 0, -3}, {7, -1, 0}, {9, -1, 0}, {11, 1, 0}};
    hw_level level = empty_level(4);
    for (uint32_t i = 0; i < 4; i++) {
        hawser_shape_def def = shape_at(types[i], hw_to_world(frame, places[i]));
        def.pose.rotation = frame->rotation;
        put_shape(&level, i, def, flat_field);
    }
    return level;
}

TEST(sliding_catches_on_no_seam_and_goes_no_deeper) {
    random_source random = {2};
    hw_mesh field = random_field(&random, 7, 0);
    for (uint32_t trial = 0; trial < 600; trial++) {
        hw_pose frame = {near_or_far(&random, trial), random_rotation(&random)};
        hw_level level = corridor(&frame, &field);
        double sunk = trial % 3 * 0.01;
        hw_vec3 foot = vec(trial % 7 ? 1 + 4 * random_unit(&random) : 2, 0.4 - sunk, 0);
        hw_vec3 head = hw_add(foot, vec(0, trial % 5 ? 1 : 0, 0));
        hw_capsule capsule = {hw_to_world(&frame, foot), hw_to_world(&frame, head), 0.4};
        hw_hit hit;
        assert_true(sweep(&level, capsule, hw_rotate(frame.rotation, vec(10, 0, 0)), &hit));
        assert_int_equal(hit.shape, 3);
        assert_near(foot.x + 10 * hit.fraction, 9.6, 1e-9);
        assert_false(sweep(&level, capsule, hw_rotate(frame.rotation, vec(1, 0.1, 0)), &hit));
        assert_false(sweep(&level, capsule, HW_ZERO, &hit));
        assert_true(sweep(&level, capsule, hw_rotate(frame.rotation, vec(1, -1e-3, 0)), &hit));
        assert_near(hit.fraction, 0, 1e-7);
        hw_vec3 up = hw_rotate(frame.rotation, vec(0, 1, 0));
        assert_near_vec(hit.normal, up, 1e-6);
        assert_true(sweep(&level, capsule, hw_negate(up), &hit));
        assert_near_vec(hit.normal, up, 1e-6);
        hw_contact contacts[4];
        assert_int_equal(hw_level_capsule_contacts(&level, &everything, &capsule, 0.3, contacts, 4),
                         1);
        assert_near(contacts[0].separation, -sunk, 1e-10);
        assert_near_vec(contacts[0].face_normal, up, 1e-10);
        hw_level_free(&level);
    }
    hw_mesh_free(&field, &heap);
}

TEST(overlap_never_grows_and_contacts_measure_it) {
    random_source random = {3};
    uint32_t overlaps = 0;
    for (uint32_t trial = 0; trial < 8; trial++) {
        mixed_level mixed;
        mixed_level_init(&mixed, &random, near_or_far(&random, trial));
        const hw_level *level = &mixed.level;
        for (uint32_t cast = 0; cast < 3 * MIXED_SHAPES; cast++) {
            hw_vec3 from = hw_add_scaled(mixed.centre, random_direction(&random), 20);
            hw_vec3 move = hw_sub(level->shapes[cast % MIXED_SHAPES].pose.position, from);
            hw_capsule capsule = random_capsule(&random, from, cast % 3 == 0);
            hw_hit hit;
            if (!sweep(level, capsule, move, &hit)) {
                continue;
            }
            capsule = moved(capsule, hw_scale(move, hit.fraction));
            capsule.radius += 0.1;
            hw_contact contacts[16];
            uint32_t count =
                hw_level_capsule_contacts(level, &everything, &capsule, 0.2, contacts, 16);
            assert_between(count, 1, 16);
            assert_near(contacts[0].separation, -0.1, 1e-8);
            for (uint32_t i = 0; i < count; i++) {
                const hw_contact *c = &contacts[i];
                hw_vec3 on_axis =
                    hw_add_scaled(c->point, c->normal, capsule.radius + c->separation);
                assert_at_most(point_to_segment(on_axis, capsule.a, capsule.b), 1e-9);
                assert_near(segment_to_shape(c->point, c->point, &level->shapes[c->shape], 0.1), 0,
                            1e-10);
                assert_between(c->separation, contacts[i ? i - 1 : 0].separation, 0.2);
                assert_at_least(hw_dot(c->normal, c->face_normal), -1e-12);
            }
            move = hw_scale(hw_across(random_direction(&random), contacts[0].normal), 2);
            hit.fraction = 1;
            sweep(level, capsule, move, &hit);
            assert_way_is_clear(level, capsule, hw_scale(move, hit.fraction), -0.1 - 1e-8);
            overlaps += hit.fraction > 0;
        }
        mixed_level_free(&mixed);
    }
    assert_at_least(overlaps, 150);
}

TEST(an_axis_inside_a_solid_is_led_out) {
    random_source random = {4};
    hw_mesh hull = random_hull(&random);
    hw_level level = empty_level(1);
    for (uint32_t trial = 0; trial < 300; trial++) {
        hawser_shape_def def =
            shape_at((hawser_shape_type)(trial % 5), near_or_far(&random, trial));
        def.pose.rotation = random_rotation(&random);
        def.scale = trial % 3 ? vec(2, 2, -2) : random_scale(&random);
        def.sides = 8;
        put_shape(&level, 0, def, &hull);
        hw_vec3 centre = hw_add(def.pose.position, random_point(&random, trial % 4 ? 0.1 : 0));
        hw_capsule capsule = random_capsule(&random, centre, trial % 7 == 0);
        hw_contact contact;
        assert_int_equal(hw_level_capsule_contacts(&level, &everything, &capsule, 0, &contact, 1),
                         1);
        hw_vec3 out = hw_scale(contact.normal, -contact.separation);
        hw_hit hit;
        assert_false(hw_level_cast_capsule(&level, &everything, &capsule, out, &hit));
        assert_true(hw_level_cast_capsule(&level, &everything, &capsule, hw_negate(out), &hit));
        assert_at_least(clearance(&level, moved(capsule, out)), -1e-6);
        assert_false(sweep(&level, moved(capsule, out), hw_scale(out, 100), &hit));
        hw_level_remove(&level, 0);
    }
    hw_level_free(&level);
    hw_mesh_free(&hull, &heap);
}

TEST(a_finely_cut_floor_does_not_hide_a_wall) {
    random_source random = {5};
    hw_mesh field = random_field(&random, 60, 0);
    hw_level level = empty_level(2);
    hawser_shape_def floor = shape_at(HAWSER_SHAPE_MESH, vec(-0.3, 0, -0.3));
    floor.scale = vec(0.01, 1, 0.01);
    put_shape(&level, 0, floor, &field);
    put_shape(&level, 1, shape_at(HAWSER_SHAPE_BOX, vec(1.45, 1, 0)), NULL);
    hw_capsule capsule = {{0, 0.4, 0}, {0, 1.4, 0}, 0.4};
    hw_contact contacts[4];
    assert_int_equal(hw_level_capsule_contacts(&level, &everything, &capsule, 0.1, contacts, 4), 2);
    assert_near_vec(contacts[0].normal, vec(0, 1, 0), 1e-12);
    assert_near_vec(contacts[1].normal, vec(-1, 0, 0), 1e-12);
    assert_near(contacts[1].separation, 0.05, 1e-12);
    hw_level_free(&level);
    hw_mesh_free(&field, &heap);
}

TEST(a_ledge_gives_its_edge_and_the_face_that_looks_at_the_capsule) {
    hw_level level = empty_level(1);
    put_shape(&level, 0, shape_at(HAWSER_SHAPE_BOX, HW_ZERO), NULL);
    hw_capsule capsule = {{1.3, 1.4, 0}, {1.3, 2.4, 0}, 0.5};
    hw_contact contacts[4];
    assert_int_equal(hw_level_capsule_contacts(&level, &everything, &capsule, 0.01, contacts, 4),
                     1);
    assert_near_vec(contacts[0].point, vec(1, 1, 0), 1e-12);
    assert_near_vec(contacts[0].normal, vec(0.6, 0.8, 0), 1e-12);
    assert_near_vec(contacts[0].face_normal, vec(0, 1, 0), 1e-12);
    hw_level_free(&level);
}

TEST(a_capsule_with_no_radius_stops_short_and_stays_out) {
    random_source random = {6};
    hw_mesh field = random_field(&random, 7, 0);
    for (uint32_t trial = 0; trial < 300; trial++) {
        hw_pose frame = {near_or_far(&random, trial), random_rotation(&random)};
        hw_level level = corridor(&frame, &field);
        hw_vec3 foot = vec(random_between(&random, 1, 9), 5, 0);
        hw_vec3 head = hw_add(foot, vec(0, trial % 3, 0));
        hw_capsule capsule = {hw_to_world(&frame, foot), hw_to_world(&frame, head), 0};
        hw_vec3 down = hw_rotate(frame.rotation, vec(0, -10, 0));
        for (uint32_t push = 0; push < 20; push++) {
            hw_hit hit;
            assert_true(hw_level_cast_capsule(&level, &everything, &capsule, down, &hit));
            capsule = moved(capsule, hw_scale(down, hit.fraction));
            assert_between(hw_to_local(&frame, capsule.a).y, 1e-9, 1e-6);
        }
        hw_level_free(&level);
    }
    hw_mesh_free(&field, &heap);
}

/// Either 0, or anywhere from the least to the greatest size that is allowed.
static double any_size(random_source *random) {
    return random_below(random, 8) ? pow(10, random_between(random, -12, 12)) : 0;
}

static hw_vec3 any_vector(random_source *random) {
    hw_vec3 signs = random_point(random, 1);
    double x = copysign(any_size(random), signs.x);
    double y = copysign(any_size(random), signs.y);
    return vec(x, y, copysign(any_size(random), signs.z));
}

static void assert_well_formed(const hw_hit *hit) {
    assert_between(hit->fraction, 0, 1);
    assert_near(hw_length(hit->normal), 1, 1e-9);
    assert_at_most(hw_length(hit->point), 1e14);
}

TEST(extreme_sizes_give_well_formed_answers) {
    random_source random = {7};
    hw_mesh hull = random_hull(&random);
    hw_level level = empty_level(1);
    uint32_t answers = 0;
    for (uint32_t trial = 0; trial < 20000; trial++) {
        hawser_shape_def def = shape_at((hawser_shape_type)(trial % 5), any_vector(&random));
        def.pose.rotation = trial % 3 ? HW_NO_ROTATION : random_rotation(&random);
        def.scale = trial % 2 ? def.scale : any_vector(&random);
        def.radius = any_size(&random);
        def.half_height = any_size(&random);
        def.sides = 8;
        const char *problem = NULL;
        if (hw_level_add(&level, 0, &def, &hull, HW_NONE, &HW_IDENTITY, &problem) != HAWSER_OK) {
            continue;
        }
        hw_vec3 offset = any_vector(&random);
        hw_capsule capsule = {.a = hw_add(def.pose.position, offset)};
        capsule.b = trial % 7 < 4 ? capsule.a : hw_add(capsule.a, any_vector(&random));
        capsule.radius = trial % 7 < 2 ? 0 : any_size(&random);
        hw_hit hit;
        if (sweep(&level, capsule, hw_scale(offset, -2), &hit)) {
            assert_well_formed(&hit);
            answers++;
        }
        hw_contact contact;
        if (hw_level_capsule_contacts(&level, &everything, &capsule, 1, &contact, 1)) {
            assert_well_formed(&(hw_hit){.point = contact.point, .normal = contact.normal});
            assert_between(contact.separation, -1e14, 1);
        }
        hw_level_remove(&level, 0);
    }
    assert_at_least(answers, 1000);
    hw_level_free(&level);
    hw_mesh_free(&hull, &heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(casts_stop_at_the_first_touch),
        cmocka_unit_test(a_sphere_inside_a_shape_meets_its_shell),
        cmocka_unit_test(sliding_catches_on_no_seam_and_goes_no_deeper),
        cmocka_unit_test(overlap_never_grows_and_contacts_measure_it),
        cmocka_unit_test(an_axis_inside_a_solid_is_led_out),
        cmocka_unit_test(a_finely_cut_floor_does_not_hide_a_wall),
        cmocka_unit_test(a_ledge_gives_its_edge_and_the_face_that_looks_at_the_capsule),
        cmocka_unit_test(a_capsule_with_no_radius_stops_short_and_stays_out),
        cmocka_unit_test(extreme_sizes_give_well_formed_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
