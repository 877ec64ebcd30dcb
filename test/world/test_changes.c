// What a game may change after making it: gravity, a shape's surface and layers, and user values.
#include "support/rig.h"

enum { STATE_ROOM = 4096 };

static hw_vec3 velocity_of(const rig *r, hawser_body_id body) {
    return rig_state_of(r, body).velocity;
}

TEST(bodies_follow_the_world_s_gravity_unless_they_have_their_own) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    hawser_body_def def;
    hawser_body_id balloon = 0;
    assert_ok(hawser_body_def_init(r.world, &def, sizeof def));
    def.gravity = vec(0, 1, 0);
    assert_ok(hawser_body_create(r.world, &def, &balloon));
    assert_ok(hawser_world_set_gravity(r.world, &(hw_vec3){3, 0, 0}));
    hawser_body_id later = rig_body(&r, HAWSER_COUPLING_CHARACTER, 1, HW_ZERO, HW_ZERO);
    rig_run(&r, 1);
    assert_near_vec(velocity_of(&r, r.rider), vec(3, 0, 0), 1e-12);
    assert_near_vec(velocity_of(&r, later), vec(3, 0, 0), 1e-12);
    assert_near_vec(velocity_of(&r, balloon), vec(0, 1, 0), 1e-12);
    rig_free(&r);
}

TEST(a_hanging_rider_feels_new_gravity_until_a_load_takes_it_back) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    uint8_t bytes[STATE_ROOM];
    uint32_t size = 0;
    hawser_world_def def;
    rig_attach(&r, vec(0, 5, 0), 0, 0);
    rig_run(&r, 0.5);
    assert_ok(hawser_world_save(r.world, bytes, sizeof bytes, &size));
    rig_run(&r, 0.5);
    assert_ok(hawser_world_set_gravity(r.world, &(hw_vec3){0, -2, 0}));
    rig_run(&r, 0.5);
    assert_near(rig_rope(&r).tension, 80 * 2, 1e-6);
    assert_int_equal(hawser_world_step_count(r.world), 90);

    assert_ok(hawser_world_load(r.world, bytes, size));
    assert_int_equal(hawser_world_step_count(r.world), 30);
    assert_ok(hawser_world_get_def(r.world, &def, sizeof def));
    assert_near_vec(def.gravity, vec(0, -GRAVITY, 0), 0);
    rig_run(&r, 0.5);
    assert_near(rig_rope(&r).tension, 80 * GRAVITY, 1e-6);
    rig_free(&r);
}

TEST(a_surface_that_turns_slick_keeps_its_hook_and_refuses_the_next) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
    hawser_shape_id ceiling = rig_box(&r, 0, vec(0, 6, 0), vec(5, 1, 5));
    hawser_surface surface = HAWSER_SURFACE_GRAB;
    rig_fire(&r, vec(0, 1, 0));
    rig_await(&r, HAWSER_EVENT_ATTACH, 1);
    assert_ok(hawser_shape_set_surface(r.world, ceiling, HAWSER_SURFACE_SLICK));
    assert_status(hawser_shape_set_surface(r.world, ceiling, 4), HAWSER_BAD_ARGUMENT);
    assert_ok(hawser_shape_get_surface(r.world, ceiling, &surface));
    assert_int_equal(surface, HAWSER_SURFACE_SLICK);
    rig_run(&r, 0.5);
    assert_int_equal(rig_rope(&r).phase, HAWSER_PHASE_ATTACHED);
    rig_fire(&r, vec(0, 1, 0));
    assert_int_equal(rig_await(&r, HAWSER_EVENT_MISS, 1).reason, HAWSER_REASON_REFUSED);
    rig_free(&r);
}

TEST(a_rope_wraps_a_shape_only_while_they_share_a_layer) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(5, 0, 3), HW_ZERO);
    hawser_shape_id post = rig_box(&r, 0, HW_ZERO, vec(0.5, 5, 0.5));
    uint32_t layers = 0;
    r.tuning.wrap_layers = 1;
    rig_follow_route(&r);
    rig_attach(&r, vec(-5, 0, 0), 0, 0);
    rig_lead(&r, vec(5, 0, 0), 30);
    assert_int_equal(rig_rope(&r).bend_count, 2);

    assert_ok(hawser_shape_set_layers(r.world, post, 3));
    assert_ok(hawser_shape_get_layers(r.world, post, &layers));
    assert_int_equal(layers, 3);
    rig_lead(&r, vec(5, 0, 0), 2);
    assert_int_equal(rig_rope(&r).bend_count, 2);

    assert_ok(hawser_shape_set_layers(r.world, post, 2));
    rig_lead(&r, vec(5, 0, 0), 2);
    assert_near(rig_rope(&r).path_length, 10, 1e-9);
    assert_int_equal(r.seen[HAWSER_EVENT_OVERLAP], 0);

    assert_ok(hawser_shape_set_layers(r.world, post, 1));
    assert_int_equal(rig_await(&r, HAWSER_EVENT_OVERLAP, 0.1).shape, post);
    rig_free(&r);
}

TEST(a_state_loads_again_once_a_change_of_shape_is_undone) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
    hawser_shape_id box = rig_box(&r, 0, vec(0, 6, 0), vec(1, 1, 1));
    uint8_t bytes[STATE_ROOM];
    uint32_t size = 0;
    assert_ok(hawser_world_save(r.world, bytes, sizeof bytes, &size));
    assert_ok(hawser_shape_set_layers(r.world, box, 2));
    assert_status(hawser_world_load(r.world, bytes, size), HAWSER_MISMATCH);
    assert_ok(hawser_shape_set_surface(r.world, box, HAWSER_SURFACE_TUG));
    assert_ok(hawser_shape_set_layers(r.world, box, 1));
    assert_status(hawser_world_load(r.world, bytes, size), HAWSER_MISMATCH);
    assert_ok(hawser_shape_set_surface(r.world, box, HAWSER_SURFACE_GRAB));
    assert_ok(hawser_world_load(r.world, bytes, size));
    rig_free(&r);
}

TEST(a_rope_names_the_point_it_holds_and_reports_its_new_user_value) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    hawser_point_def def;
    hawser_point_id point = 0;
    assert_ok(hawser_point_def_init(r.world, &def, sizeof def));
    def.position = vec(0, 5, 0);
    assert_ok(hawser_point_create(r.world, &def, &point));
    const hawser_id objects[] = {r.hook, r.rider, point,
                                 rig_box(&r, 0, vec(9, 0, 0), vec(1, 1, 1))};
    for (size_t i = 0; i < 4; i++) {
        uint64_t user = 0;
        assert_ok(hawser_world_set_user(r.world, objects[i], 70 + i));
        assert_ok(hawser_world_get_user(r.world, objects[i], &user));
        assert_int_equal(user, 70 + i);
    }
    rig_attach(&r, def.position, point, 0);
    assert_int_equal(rig_await(&r, HAWSER_EVENT_ATTACH, 1).rope_user, 70);
    assert_int_equal(rig_rope(&r).marked_point, point);
    rig_attach(&r, def.position, 0, 0);
    assert_int_equal(rig_rope(&r).marked_point, 0);
    rig_free(&r);
}

TEST(a_character_s_definition_reads_back_and_is_in_metres_without_a_world) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    hawser_character_def def;
    hawser_character_def read;
    assert_status(hawser_character_get_def(r.world, r.rider, &read, sizeof read),
                  HAWSER_WRONG_STATE);
    assert_ok(hawser_character_def_init(NULL, &def, sizeof def));
    assert_near(def.run_speed, 7, 0);
    def.jump_speed = 9;
    assert_ok(hawser_character_enable(r.world, r.rider, &def));
    assert_ok(hawser_character_get_def(r.world, r.rider, &read, sizeof read));
    assert_memory_equal(&read, &def, sizeof def);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_follow_the_world_s_gravity_unless_they_have_their_own),
        cmocka_unit_test(a_hanging_rider_feels_new_gravity_until_a_load_takes_it_back),
        cmocka_unit_test(a_surface_that_turns_slick_keeps_its_hook_and_refuses_the_next),
        cmocka_unit_test(a_rope_wraps_a_shape_only_while_they_share_a_layer),
        cmocka_unit_test(a_state_loads_again_once_a_change_of_shape_is_undone),
        cmocka_unit_test(a_rope_names_the_point_it_holds_and_reports_its_new_user_value),
        cmocka_unit_test(a_character_s_definition_reads_back_and_is_in_metres_without_a_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
