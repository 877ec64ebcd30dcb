// Every public call refuses an id, or a world, that it cannot use.
#include "refusals.h"

static void count_line(void *user, hawser_line_type type, const hw_vec3 *from, const hw_vec3 *to) {
    *(uint32_t *)user += type >= HAWSER_LINE_SPAN && hw_is_sane(*from) && hw_is_sane(*to);
}

static void refuse_pair(hawser_world *world, hawser_id body, hawser_id other,
                        hawser_status status) {
    hawser_contact contact = {.body = body, .other = other, .normal = up};
    hawser_joint_row row = {.body = body, .other = other, .linear = up};
    REFUSED(hawser_world_set_contacts(world, &contact, 1, sizeof contact), status);
    REFUSED(hawser_world_set_joint_rows(world, &row, 1, sizeof row), status);
}

static void refuse_body(hawser_world *world, hawser_id id, hawser_status status) {
    const hawser_id pair[] = {a.r.rider, id};
    const hw_vec3 vectors[2] = {0};
    hawser_body_state states[2] = {0};
    hawser_body_def def;
    refuse_pair(world, id, 0, status);
    REFUSED(hawser_body_destroy(world, id), status);
    REFUSED(hawser_body_get_def(world, id, &def, sizeof def), status);
    REFUSED(hawser_body_set_def(world, id, &good.body), status);
    REFUSED(hawser_body_move(world, id, &up, &up), status);
    REFUSED(hawser_body_set_state(world, id, states), status);
    REFUSED(hawser_body_get_state(world, id, states), status);
    REFUSED(hawser_body_teleport(world, id, states), status);
    REFUSED(hawser_body_get_motion(world, id, &out.motion, sizeof out.motion), status);
    REFUSED(hawser_body_get_impulse(world, id, &out.impulse, sizeof out.impulse), status);
    REFUSED(hawser_bodies_move(world, pair, 2, vectors, vectors), status);
    REFUSED(hawser_bodies_set_state(world, pair, 2, states), status);
    REFUSED(hawser_bodies_get_motion(world, pair, 2, (hawser_motion[2]){0}, sizeof(hawser_motion)),
            status);
    REFUSED(
        hawser_bodies_get_impulse(world, pair, 2, (hawser_impulse[2]){0}, sizeof(hawser_impulse)),
        status);
    REFUSED(hawser_rope_ignore(world, a.r.hook, id, 1), status);
    REFUSED(hawser_character_enable(world, id, &good.character), status);
    REFUSED(hawser_character_disable(world, id), status);
    REFUSED(hawser_character_set_input(world, id, &(hawser_character_input){0},
                                       sizeof(hawser_character_input)),
            status);
    REFUSED(hawser_character_get_state(world, id, &out.character, sizeof out.character), status);
    hawser_rope_def rope = good.rope;
    hawser_hook_def hook = good.hook;
    rope.rider = hook.rider = id;
    REFUSED(hawser_rope_create(world, &rope, &out.id), status);
    REFUSED(hawser_hook_create(world, &hook, &out.id), status);
}

/// The calls in which an id of 0 is allowed.
static void refuse_carrier(hawser_world *world, hawser_id id, hawser_status status) {
    hawser_shape_def shape = good.shape;
    hawser_point_def point = good.point;
    hawser_rope_def rope = good.rope;
    shape.body = point.body = rope.anchor_body = id;
    refuse_pair(world, a.crate, id, status);
    REFUSED(hawser_shape_create(world, &shape, &out.id), status);
    REFUSED(hawser_point_create(world, &point, &out.id), status);
    REFUSED(hawser_rope_create(world, &rope, &out.id), status);
    REFUSED(hawser_world_cast(world, &(hawser_cast){.ignored_body = id}, sizeof(hawser_cast),
                              &out.hit, sizeof out.hit),
            status);
    REFUSED(hawser_hook_attach(world, a.r.hook, &up, id, 0), status);
    REFUSED(hawser_rope_transfer(world, a.tether, id), status);
}

static void refuse_hook(hawser_world *world, hawser_id id, hawser_status status) {
    REFUSED(hawser_hook_fire(world, id, &up), status);
    REFUSED(hawser_hook_attach(world, id, &up, 0, 0), status);
    REFUSED(hawser_hook_release(world, id), status);
    REFUSED(hawser_hook_ride(world, id, a.tether), status);
    REFUSED(hawser_hook_brake(world, id, 1), status);
    REFUSED(hawser_hook_aim(world, id, &up, &out.aim, sizeof out.aim), status);
    REFUSED(hawser_hook_preview(world, id, &up, STEP, out.steps, 1, sizeof *out.steps), status);
}

static void refuse_rope(hawser_world *world, hawser_id id, hawser_status status) {
    hawser_tuning tuning;
    refuse_hook(world, id, status);
    REFUSED(hawser_rope_destroy(world, id), status);
    REFUSED(hawser_rope_get_tuning(world, id, &tuning, sizeof tuning), status);
    REFUSED(hawser_rope_set_tuning(world, id, &good.tuning), status);
    REFUSED(hawser_rope_transfer(world, id, a.floor), status);
    REFUSED(hawser_rope_reel(world, id, 1), status);
    REFUSED(hawser_rope_set_length(world, id, 1), status);
    REFUSED(hawser_rope_lay(world, id, NULL, 0, sizeof(hawser_waypoint)), status);
    REFUSED(hawser_hook_ride(world, a.r.hook, id), status);
    REFUSED(hawser_rope_steer(world, id, &up), status);
    REFUSED(hawser_rope_set_slot(world, id, &up), status);
    REFUSED(hawser_rope_ignore(world, id, a.crate, 1), status);
    REFUSED(hawser_rope_get_state(world, id, &out.rope, sizeof out.rope), status);
    REFUSED(hawser_rope_get_path(world, id, NULL, 0, &out.count), status);
    REFUSED(hawser_rope_get_bends(world, id, &out.bend, 1, &out.count, sizeof out.bend), status);
    REFUSED(hawser_rope_debug_lines(world, id, count_line, &out.count), status);
    REFUSED(hawser_draw_line(world, id, &good.draw, NULL, 0, &out.count), status);
}

static void refuse_scenery(hawser_world *world, hawser_id id, hawser_status status) {
    hawser_shape_def shape = good.shape;
    shape.type = HAWSER_SHAPE_MESH;
    shape.mesh = id;
    REFUSED(hawser_shape_create(world, &shape, &out.id), status);
    REFUSED(hawser_mesh_destroy(world, id), status);
    REFUSED(hawser_shape_destroy(world, id), status);
    REFUSED(hawser_shape_set_mesh(world, id, a.mesh), status);
    REFUSED(hawser_shape_set_mesh(world, a.roof, id), status);
    REFUSED(hawser_shape_get_surface(world, id, &out.hit.surface), status);
    REFUSED(hawser_shape_set_surface(world, id, HAWSER_SURFACE_TUG), status);
    REFUSED(hawser_shape_get_layers(world, id, &out.count), status);
    REFUSED(hawser_shape_set_layers(world, id, 2), status);
    REFUSED(hawser_shape_get_friction_factor(world, id, &out.hit.fraction), status);
    REFUSED(hawser_shape_set_friction_factor(world, id, 2), status);
    REFUSED(hawser_shape_get_triangles(world, id, NULL, 0, &out.count), status);
    REFUSED(hawser_point_destroy(world, id), status);
}

static void refuse_everywhere(hawser_world *world, hawser_id id, hawser_status status) {
    refuse_body(world, id, status);
    refuse_rope(world, id, status);
    refuse_scenery(world, id, status);
    if (id != 0) {
        refuse_carrier(world, id, status);
    }
    REFUSED(hawser_world_get_user(world, id, &out.wide), status);
    REFUSED(hawser_objects_save(world, &id, 1, NULL, 0, &out.count), status);
    REFUSED(hawser_objects_load(world, &id, 1, out.saved.bytes, out.saved.size), status);
    REFUSED(hawser_objects_hash(world, &id, 1, &out.wide), status);
    REFUSED(hawser_objects_save_tuned(world, &id, 1, NULL, 0, &out.count), status);
    REFUSED(hawser_objects_hash_tuning(world, &id, 1, &out.wide), status);
    REFUSED(hawser_view_save(world, id, NULL, 0, &out.count), status);
    REFUSED(hawser_world_get_key(world, id, &out.wide), status);
    REFUSED(hawser_world_set_key(world, id, 1), status);
}

static void make_one_of_each(hawser_id ids[5]) {
    assert_ok(hawser_body_create(a.r.world, &good.body, &ids[0]));
    assert_ok(hawser_mesh_create(a.r.world, &good.mesh, &ids[1]));
    assert_ok(hawser_shape_create(a.r.world, &good.shape, &ids[2]));
    assert_ok(hawser_point_create(a.r.world, &good.point, &ids[3]));
    assert_ok(hawser_hook_create(a.r.world, &good.hook, &ids[4]));
}

TEST(stale_ids_are_refused_before_and_after_their_places_are_reused) {
    hawser_id stale[5];
    make_one_of_each(stale);
    assert_ok(hawser_body_destroy(a.r.world, stale[0]));
    assert_ok(hawser_mesh_destroy(a.r.world, stale[1]));
    assert_ok(hawser_shape_destroy(a.r.world, stale[2]));
    assert_ok(hawser_point_destroy(a.r.world, stale[3]));
    assert_ok(hawser_rope_destroy(a.r.world, stale[4]));
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < COUNT_OF(stale); i++) {
            refuse_everywhere(a.r.world, stale[i], HAWSER_BAD_ID);
        }
        make_one_of_each((hawser_id[5]){0});
    }
}

TEST(foreign_and_made_up_ids_are_refused) {
    arena b = arena_make(plan);
    const hawser_id ids[] = {b.r.rider, b.r.hook, b.mesh, b.floor, b.point, 0, 1, UINT64_MAX};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        refuse_everywhere(a.r.world, ids[i], HAWSER_BAD_ID);
    }
    rig_free(&b.r);
}

TEST(ids_of_another_kind_are_refused) {
    refuse_body(a.r.world, a.r.hook, HAWSER_BAD_ID);
    refuse_carrier(a.r.world, a.mesh, HAWSER_BAD_ID);
    refuse_rope(a.r.world, a.r.rider, HAWSER_BAD_ID);
    refuse_hook(a.r.world, a.tether, HAWSER_BAD_ID);
    refuse_scenery(a.r.world, a.r.rider, HAWSER_BAD_ID);
    REFUSED(hawser_world_set_key(a.r.world, a.mesh, 1), HAWSER_BAD_ID);
    REFUSED(hawser_objects_hash(a.r.world, &a.floor, 1, &out.wide), HAWSER_BAD_ID);
}

TEST(a_mesh_or_a_carrier_that_cannot_serve_is_refused) {
    hawser_world *world = a.r.world;
    BAD(hawser_shape_set_mesh(world, a.floor, a.mesh));
    BAD(hawser_rope_transfer(world, a.tether, a.crate));
    REFUSED(hawser_rope_transfer(world, a.tether, a.point), HAWSER_BAD_ID);
    assert_ok(hawser_hook_create(world, &good.hook, &out.id));
    REFUSED(hawser_rope_transfer(world, out.id, a.floor), HAWSER_WRONG_STATE);
    assert_ok(hawser_rope_destroy(world, out.id));
}

TEST(a_contact_or_joint_of_a_body_with_itself_is_refused) {
    refuse_pair(a.r.world, a.crate, a.crate, HAWSER_BAD_ARGUMENT);
}

TEST(a_null_world_is_refused) {
    refuse_everywhere(NULL, a.r.rider, HAWSER_BAD_ARGUMENT);
    BAD(hawser_world_step(NULL, STEP));
    BAD(hawser_world_get_def(NULL, &good.world, sizeof good.world));
    BAD(hawser_world_get_event(NULL, 0, &out.event, sizeof out.event));
    BAD(hawser_world_cut(NULL, &up, &up, 1, NULL));
    BAD(hawser_world_save(NULL, NULL, 0, &out.count));
    BAD(hawser_world_load(NULL, out.saved.bytes, out.saved.size));
    BAD(hawser_world_hash(NULL, &out.wide));
    BAD(hawser_world_shift_origin(NULL, &up));
    BAD(hawser_world_set_gravity(NULL, &up));
    BAD(hawser_world_set_gravity(a.r.world, NULL));
    BAD(hawser_world_set_gravity(a.r.world, &(hw_vec3){0, NAN, 0}));
    BAD(hawser_world_set_user(NULL, a.r.rider, 1));
    REFUSED(hawser_world_set_user(a.r.world, 0, 1), HAWSER_BAD_ID);
    assert_int_equal(hawser_world_step_count(NULL), 0);
    BAD(hawser_body_create(NULL, &good.body, &out.id));
    BAD(hawser_mesh_create(NULL, &good.mesh, &out.id));
    BAD(hawser_draw_tube(NULL, &good.draw, NULL, 0, &out.tube, sizeof out.tube));
    BAD(hawser_draw_chain(NULL, &good.draw, NULL, 0, NULL, 0, &out.count));
    hawser_world_destroy(NULL);
    assert_non_null(hawser_world_last_error(NULL));
    assert_int_equal(hawser_world_event_count(NULL) + hawser_world_dropped_event_count(NULL), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARENA(stale_ids_are_refused_before_and_after_their_places_are_reused),
        IN_ARENA(foreign_and_made_up_ids_are_refused),
        IN_ARENA(ids_of_another_kind_are_refused),
        IN_ARENA(a_mesh_or_a_carrier_that_cannot_serve_is_refused),
        IN_ARENA(a_contact_or_joint_of_a_body_with_itself_is_refused),
        IN_ARENA(a_null_world_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
