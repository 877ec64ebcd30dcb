// What calls do when a buffer or a world has too little room.
#include "refusals.h"

TEST(short_buffers_are_refused_with_the_count_that_is_needed) {
    hawser_world *world = a.r.world;
    float corners[9];
    hw_vec3 point;
    hawser_draw_point drawn;
    hawser_draw_link link;
    hawser_draw_vertex vertex;
    uint32_t index;
    uint8_t byte;
    REFUSED(hawser_shape_get_triangles(world, a.floor, corners, 1, &out.count),
            HAWSER_SHORT_BUFFER);
    assert_int_equal(out.count, 12);
    REFUSED(hawser_rope_get_path(world, a.r.hook, &point, 1, &out.count), HAWSER_SHORT_BUFFER);
    assert_int_equal(out.count, rig_rope(&a.r).bend_count + 2);
    REFUSED(hawser_objects_save(world, &a.r.hook, 1, &byte, 1, &out.count), HAWSER_SHORT_BUFFER);
    REFUSED(hawser_draw_line(world, a.r.hook, &good.draw, &drawn, 1, &out.count),
            HAWSER_SHORT_BUFFER);
    uint32_t points = out.count;
    assert_ok(hawser_draw_line(world, a.r.hook, &good.draw, out.line, points, &points));
    REFUSED(hawser_draw_chain(world, &good.draw, out.line, points, &link, 1, &out.count),
            HAWSER_SHORT_BUFFER);
    hawser_tube tube = {&vertex, &index, 1, 1, 0, 0};
    REFUSED(hawser_draw_tube(world, &good.draw, out.line, points, &tube, sizeof tube),
            HAWSER_SHORT_BUFFER);
    assert_int_equal(tube.vertex_count, points * (good.draw.sides + 1));
}

#define FILL(call)                                    \
    for (int made = 0; (call) == HAWSER_OK; made++) { \
        assert_at_most(made, 12);                     \
    }                                                 \
    REFUSED(call, HAWSER_FULL)

TEST(full_pools_are_refused) {
    hawser_world *world = a.r.world;
    FILL(hawser_body_create(world, &good.body, &out.id));
    hawser_body_id fifth = out.id;
    FILL(hawser_mesh_create(world, &good.mesh, &out.id));
    FILL(hawser_shape_create(world, &good.shape, &out.id));
    FILL(hawser_point_create(world, &good.point, &out.id));
    FILL(hawser_hook_create(world, &good.hook, &out.id));
    REFUSED(hawser_rope_create(world, &good.rope, &out.id), HAWSER_FULL);
    const hawser_body_id four[] = {a.r.rider, a.victim, a.bar, a.crate};
    for (size_t i = 0; i < COUNT_OF(four); i++) {
        assert_ok(hawser_rope_ignore(world, a.r.hook, four[i], 1));
    }
    REFUSED(hawser_rope_ignore(world, a.r.hook, fifth, 1), HAWSER_FULL);
}

TEST(a_world_with_no_room_at_all_steps_and_saves) {
    hawser_world_def def = good.world;
    def.max_bodies = def.max_shapes = def.max_meshes = def.max_ropes = 0;
    def.max_points = def.max_events = def.max_bends = def.max_contacts = def.max_joint_rows = 0;
    hawser_world *world = NULL;
    assert_ok(hawser_world_create(&def, &world));
    assert_status(hawser_body_create(world, &good.body, &out.id), HAWSER_FULL);
    assert_status(hawser_shape_create(world, &good.shape, &out.id), HAWSER_FULL);
    assert_status(hawser_world_set_contacts(world, &(hawser_contact){0}, 1, sizeof(hawser_contact)),
                  HAWSER_FULL);
    assert_status(
        hawser_world_set_joint_rows(world, &(hawser_joint_row){0}, 1, sizeof(hawser_joint_row)),
        HAWSER_FULL);
    assert_ok(hawser_world_set_contacts(world, NULL, 0, sizeof(hawser_contact)));
    assert_ok(hawser_world_step(world, STEP));
    save_world(world, &out.saved);
    assert_ok(hawser_world_load(world, out.saved.bytes, out.saved.size));
    hawser_world_destroy(world);
}

TEST(a_tuning_made_without_a_world_fits_one_with_few_bends) {
    hawser_tuning tuning;
    assert_ok(hawser_tuning_init(NULL, &tuning, sizeof tuning, HAWSER_PRESET_PENDULUM));
    assert_ok(hawser_rope_set_tuning(a.r.world, a.r.hook, &tuning));
    assert_ok(hawser_rope_get_tuning(a.r.world, a.r.hook, &tuning, sizeof tuning));
    assert_int_equal(tuning.max_bends, 64);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARENA(short_buffers_are_refused_with_the_count_that_is_needed),
        IN_ARENA(full_pools_are_refused),
        IN_ARENA(a_world_with_no_room_at_all_steps_and_saves),
        IN_ARENA(a_tuning_made_without_a_world_fits_one_with_few_bends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
