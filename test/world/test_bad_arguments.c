// Every public call refuses a pointer, size, number or choice that makes no sense.
#include "base/sized.h"
#include "refusals.h"

static const double wild_numbers[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300};

/// Every call that takes a struct and its size.
static void refuse_result(void *result, uint32_t size) {
    hawser_world *world = a.r.world;
    BAD(hawser_world_def_init(result, size));
    BAD(hawser_world_get_def(world, result, size));
    BAD(hawser_world_cast(world, &(hawser_cast){0}, sizeof(hawser_cast), result, size));
    BAD(hawser_world_get_event(world, 0, result, size));
    BAD(hawser_world_set_contacts(world, result, 1, size));
    BAD(hawser_world_set_joint_rows(world, result, 1, size));
    BAD(hawser_body_def_init(world, result, size));
    BAD(hawser_body_get_def(world, a.r.rider, result, size));
    BAD(hawser_mesh_def_init(world, result, size));
    BAD(hawser_shape_def_init(world, result, size));
    BAD(hawser_point_def_init(world, result, size));
    BAD(hawser_tuning_init(world, result, size, HAWSER_PRESET_ZIP));
    BAD(hawser_tuning_describe(0, result, size));
    BAD(hawser_rope_def_init(world, result, size));
    BAD(hawser_rope_get_tuning(world, a.r.hook, result, size));
    BAD(hawser_rope_get_state(world, a.r.hook, result, size));
    BAD(hawser_hook_def_init(world, result, size));
    BAD(hawser_hook_aim(world, a.r.hook, &up, result, size));
    BAD(hawser_ballistic_solve(&up, &up, 1, result, size));
    BAD(hawser_character_def_init(world, result, size));
    BAD(hawser_character_get_state(world, a.r.rider, result, size));
    BAD(hawser_draw_def_init(world, result, size));
    BAD(hawser_live_rope_def_init(world, result, size));
    BAD(hawser_rope_lay(world, a.tether, result, 1, size));
    BAD(hawser_character_get_def(world, a.r.rider, result, size));
    BAD(hawser_character_set_input(world, a.r.rider, result, size));
    BAD(hawser_world_cast(world, result, size, &out.hit, sizeof out.hit));
    BAD(hawser_body_get_motion(world, a.r.rider, result, size));
    BAD(hawser_body_get_impulse(world, a.r.rider, result, size));
    BAD(hawser_hook_preview(world, a.r.hook, &up, STEP, result, 1, size));
    BAD(hawser_draw_tube(world, &good.draw, NULL, 0, result, size));
}

/// Every call that needs a definition.
static void refuse_def(const void *def) {
    hawser_world *world = a.r.world;
    BAD(hawser_body_create(world, def, &out.id));
    BAD(hawser_body_set_def(world, a.r.rider, def));
    BAD(hawser_mesh_create(world, def, &out.id));
    BAD(hawser_shape_create(world, def, &out.id));
    BAD(hawser_point_create(world, def, &out.id));
    BAD(hawser_tuning_check(def, NULL));
    BAD(hawser_rope_create(world, def, &out.id));
    BAD(hawser_rope_set_tuning(world, a.r.hook, def));
    BAD(hawser_hook_create(world, def, &out.id));
    BAD(hawser_character_enable(world, a.r.rider, def));
    BAD(hawser_draw_line(world, a.r.hook, def, NULL, 0, &out.count));
    BAD(hawser_draw_tube(world, def, NULL, 0, &out.tube, sizeof out.tube));
    BAD(hawser_draw_chain(world, def, NULL, 0, NULL, 0, &out.count));
}

TEST(structs_that_are_null_or_of_a_senseless_size_are_refused) {
    refuse_result(NULL, 1024);
    refuse_def(NULL);
    const uint32_t sizes[] = {0, 4, sizeof(void *), 0xcdcdcdcd, UINT32_MAX};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        _Alignas(double) uint32_t room[128] = {sizes[i]};
        refuse_result(room, sizes[i]);
        refuse_def(room);
        BAD(hawser_world_create((const void *)room, &(hawser_world *){NULL}));
        assert_memory_equal(room, (uint32_t[128]){sizes[i]}, sizeof room);
    }
}

TEST(null_results_are_refused) {
    hawser_world *world = a.r.world;
    BAD(hawser_world_create(NULL, NULL));
    BAD(hawser_world_get_user(world, a.r.rider, NULL));
    BAD(hawser_world_get_key(world, a.r.rider, NULL));
    BAD(hawser_body_create(world, &good.body, NULL));
    BAD(hawser_body_get_state(world, a.r.rider, NULL));
    BAD(hawser_body_get_motion(world, a.r.rider, NULL, sizeof(hawser_motion)));
    BAD(hawser_body_get_impulse(world, a.r.rider, NULL, sizeof(hawser_impulse)));
    BAD(hawser_bodies_get_motion(world, NULL, 1, &out.motion, sizeof out.motion));
    BAD(hawser_bodies_get_impulse(world, NULL, 1, &out.impulse, sizeof out.impulse));
    BAD(hawser_mesh_create(world, &good.mesh, NULL));
    BAD(hawser_shape_create(world, &good.shape, NULL));
    BAD(hawser_shape_get_triangles(world, a.floor, NULL, 0, NULL));
    BAD(hawser_shape_get_surface(world, a.floor, NULL));
    BAD(hawser_shape_get_layers(world, a.floor, NULL));
    BAD(hawser_shape_get_friction_factor(world, a.floor, NULL));
    BAD(hawser_point_create(world, &good.point, NULL));
    BAD(hawser_rope_create(world, &good.rope, NULL));
    BAD(hawser_rope_get_path(world, a.r.hook, NULL, 0, NULL));
    BAD(hawser_rope_get_bends(world, a.r.hook, &out.bend, 1, NULL, sizeof out.bend));
    BAD(hawser_rope_get_bends(world, a.r.hook, &out.bend, 1, &out.count, sizeof out.bend - 1));
    BAD(hawser_rope_debug_lines(world, a.r.hook, NULL, NULL));
    BAD(hawser_hook_create(world, &good.hook, NULL));
    BAD(hawser_hook_preview(world, a.r.hook, &up, STEP, NULL, 1, sizeof(hawser_preview_step)));
    BAD(hawser_draw_line(world, a.r.hook, &good.draw, NULL, 0, NULL));
    BAD(hawser_draw_tube(world, &good.draw, NULL, 0, NULL, sizeof(hawser_tube)));
    BAD(hawser_draw_tube(world, &good.draw, NULL, 2, &out.tube, sizeof out.tube));
    BAD(hawser_draw_chain(world, &good.draw, NULL, 0, NULL, 0, NULL));
    BAD(hawser_world_save(world, NULL, 0, NULL));
    BAD(hawser_world_load(world, NULL, 100));
    BAD(hawser_world_hash(world, NULL));
    BAD(hawser_objects_save(world, NULL, 1, NULL, 0, &out.count));
    BAD(hawser_objects_load(world, &a.r.hook, 1, NULL, 100));
    BAD(hawser_objects_hash(world, &a.r.hook, 1, NULL));
    BAD(hawser_objects_hash_tuning(world, &a.r.hook, 1, NULL));
    BAD(hawser_objects_save_tuned(world, &a.r.hook, 1, NULL, 0, NULL));
    BAD(hawser_view_save(world, a.r.hook, NULL, 0, NULL));
    BAD(hawser_world_cast(world, NULL, sizeof(hawser_cast), &out.hit, sizeof out.hit));
    BAD(hawser_body_set_state(world, a.r.rider, NULL));
    BAD(hawser_body_teleport(world, a.r.rider, NULL));
    BAD(hawser_character_set_input(world, a.r.rider, NULL, sizeof(hawser_character_input)));
}

static void refuse_vector(const hw_vec3 *bad) {
    hawser_world *world = a.r.world;
    BAD(hawser_body_move(world, a.r.rider, bad, &up));
    BAD(hawser_body_move(world, a.r.rider, &up, bad));
    BAD(hawser_rope_steer(world, a.r.hook, bad));
    BAD(hawser_rope_set_slot(world, a.r.hook, bad));
    BAD(hawser_world_shift_origin(world, bad));
    BAD(hawser_world_cut(world, bad, &up, 100, NULL));
    BAD(hawser_world_cut(world, &up, bad, 100, NULL));
    BAD(hawser_hook_fire(world, a.r.hook, bad));
    BAD(hawser_hook_attach(world, a.r.hook, bad, 0, 0));
    BAD(hawser_hook_aim(world, a.r.hook, bad, &out.aim, sizeof out.aim));
    BAD(hawser_ballistic_solve(bad, &up, 1, &out.arcs, sizeof out.arcs));
    BAD(hawser_ballistic_solve(&up, bad, 1, &out.arcs, sizeof out.arcs));
}

static void refuse_size(double bad) {
    hawser_world *world = a.r.world;
    BAD(hawser_world_step(world, bad));
    BAD(hawser_world_cut(world, &up, &up, bad, NULL));
    BAD(hawser_world_cast(world, &(hawser_cast){.radius = bad}, sizeof(hawser_cast), &out.hit,
                          sizeof out.hit));
    BAD(hawser_hook_attach(world, a.r.hook, &up, 0, bad));
    BAD(hawser_hook_brake(world, a.r.hook, bad));
    BAD(hawser_rope_set_length(world, a.tether, bad));
    BAD(hawser_shape_set_friction_factor(world, a.floor, bad));
    BAD(hawser_hook_preview(world, a.r.hook, &up, bad, out.steps, 1, sizeof *out.steps));
    BAD(hawser_ballistic_solve(&up, &up, bad, &out.arcs, sizeof out.arcs));
}

TEST(wild_arguments_are_refused) {
    hawser_world *world = a.r.world;
    refuse_vector(NULL);
    refuse_size(-1);
    for (size_t i = 0; i < COUNT_OF(wild_numbers); i++) {
        double bad = wild_numbers[i];
        const hw_vec3 vectors[] = {{bad, 1, 1}, {1, bad, 1}, {1, 1, bad}};
        for (size_t k = 0; k < COUNT_OF(vectors); k++) {
            refuse_vector(&vectors[k]);
            BAD(hawser_hook_preview(world, a.r.hook, &vectors[k], STEP, out.steps, 1,
                                    sizeof *out.steps));
        }
        refuse_size(bad);
        BAD(hawser_rope_reel(world, a.r.hook, bad));
        BAD(hawser_bodies_move(world, (hawser_id[]){a.r.rider, a.crate}, 2,
                               (hw_vec3[]){up, vectors[0]}, (hw_vec3[]){up, up}));
    }
    BAD(hawser_hook_fire(world, a.r.hook, &HW_ZERO));
    BAD(hawser_hook_attach(world, a.r.hook, &up, a.r.rider, 0));
    BAD(hawser_hook_preview(world, a.r.hook, &up, STEP, out.steps, UINT32_MAX, sizeof *out.steps));
    BAD(hawser_rope_ignore(world, a.r.hook, a.crate, -1));
    BAD(hawser_tuning_init(world, &good.tuning, sizeof good.tuning, -1));
    BAD(hawser_tuning_describe(hawser_tuning_field_count(), &out.field, sizeof out.field));
    BAD(hawser_world_get_event(world, UINT32_MAX, &out.event, sizeof out.event));
    REFUSED(hawser_mesh_destroy(world, a.mesh), HAWSER_BUSY);
    REFUSED(hawser_character_enable(world, a.crate, &good.character), HAWSER_WRONG_STATE);
    REFUSED(hawser_character_set_input(world, a.crate, &(hawser_character_input){0},
                                       sizeof(hawser_character_input)),
            HAWSER_WRONG_STATE);
}

/// Makes `call` with `def`, a copy of `source` in which each double from `first` to `last` is in
/// turn each wild number.
#define SPOIL(type, source, first, last, call)                                           \
    for (size_t at = offsetof(type, first); at < HW_SIZE_THROUGH(type, last); at += 8) { \
        for (size_t wild = 0; wild < COUNT_OF(wild_numbers); wild++) {                   \
            type def = source;                                                           \
            memcpy((char *)&def + at, &wild_numbers[wild], sizeof(double));              \
            BAD(call);                                                                   \
        }                                                                                \
    }

TEST(a_wild_number_in_any_field_is_refused) {
    hawser_world *world = a.r.world;
    hawser_shape_def capsule = good.shape;
    capsule.type = HAWSER_SHAPE_CAPSULE;
    SPOIL(hawser_world_def, good.world, units_per_metre, plane_normal,
          hawser_world_create(&def, &(hawser_world *){NULL}))
    SPOIL(hawser_cast, {0}, origin, radius,
          hawser_world_cast(world, &def, sizeof def, &out.hit, sizeof out.hit))
    SPOIL(hawser_body_def, good.body, state, teleport_distance,
          hawser_body_create(world, &def, &out.id))
    SPOIL(hawser_body_def, good.body, mass, teleport_distance,
          hawser_body_set_def(world, a.crate, &def))
    SPOIL(hawser_body_state, {0}, pose, spin, hawser_body_set_state(world, a.crate, &def))
    SPOIL(hawser_body_state, {0}, pose, spin, hawser_body_teleport(world, a.crate, &def))
    SPOIL(hawser_shape_def, good.shape, pose, half, hawser_shape_create(world, &def, &out.id))
    SPOIL(hawser_shape_def, capsule, radius, half_height, hawser_shape_create(world, &def, &out.id))
    SPOIL(hawser_shape_def, good.shape, friction_factor, friction_factor,
          hawser_shape_create(world, &def, &out.id))
    SPOIL(hawser_waypoint, {0}, point, point, hawser_rope_lay(world, a.tether, &def, 1, sizeof def))
    SPOIL(hawser_waypoint, {.guide = 1}, friction, friction,
          hawser_rope_lay(world, a.tether, &def, 1, sizeof def))
    SPOIL(hawser_point_def, good.point, position, position,
          hawser_point_create(world, &def, &out.id))
    SPOIL(hawser_tuning, good.tuning, range, break_force,
          hawser_rope_set_tuning(world, a.r.hook, &def))
    SPOIL(hawser_rope_def, good.rope, slot, slot, hawser_rope_create(world, &def, &out.id))
    SPOIL(hawser_rope_def, good.rope, anchor, length, hawser_rope_create(world, &def, &out.id))
    SPOIL(hawser_hook_def, good.hook, slot, slot, hawser_hook_create(world, &def, &out.id))
    SPOIL(hawser_character_def, good.character, run_speed, wall_bounce,
          hawser_character_enable(world, a.r.rider, &def))
    SPOIL(hawser_character_input, {0}, move, look,
          hawser_character_set_input(world, a.r.rider, &def, sizeof def))
    SPOIL(hawser_draw_def, good.draw, origin, origin,
          hawser_draw_line(world, a.r.hook, &def, NULL, 0, &out.count))
    SPOIL(hawser_draw_def, good.draw, radius, link_length,
          hawser_draw_line(world, a.r.hook, &def, NULL, 0, &out.count))
    hawser_mesh_def mesh = good.mesh;
    mesh.vertices = (const float[]){0, 0, 0, 1, 0, 0, 0, NAN, 0};
    BAD(hawser_mesh_create(world, &mesh, &out.id));
}

/// Makes `call` with `def`, a copy of `source` with one field changed.
#define WITH(type, source, field, value, call) \
    do {                                       \
        type def = source;                     \
        def.field = value;                     \
        BAD(call);                             \
    } while (0)

TEST(negative_sizes_and_unnamed_choices_are_refused) {
    hawser_world *world = a.r.world;
    hawser_world *made = NULL;
    WITH(hawser_world_def, good.world, max_ropes, UINT32_MAX, hawser_world_create(&def, &made));
    WITH(hawser_world_def, good.world, max_bends, UINT32_MAX, hawser_world_create(&def, &made));
    const char *problem = "";
    WITH(hawser_world_def, good.world, max_bends, 65537, hawser_world_def_check(&def, &problem));
    assert_memory_equal(problem, "max_bends", 9);
    WITH(hawser_world_def, good.world, units_per_metre, -1, hawser_world_create(&def, &made));
    WITH(hawser_body_def, good.body, coupling, -1, hawser_body_set_def(world, a.crate, &def));
    WITH(hawser_body_def, good.body, stands_in_for, -1, hawser_body_set_def(world, a.crate, &def));
    WITH(hawser_body_def, good.body, mass, -1, hawser_body_set_def(world, a.crate, &def));
    WITH(hawser_body_def, good.body, radius, -1, hawser_body_set_def(world, a.crate, &def));
    WITH(hawser_body_def, good.body, inertia[0], -1, hawser_body_set_def(world, a.crate, &def));
    WITH(hawser_mesh_def, good.mesh, type, -1, hawser_mesh_create(world, &def, &out.id));
    WITH(hawser_mesh_def, good.mesh, vertices, NULL, hawser_mesh_create(world, &def, &out.id));
    WITH(hawser_shape_def, good.shape, type, -1, hawser_shape_create(world, &def, &out.id));
    WITH(hawser_shape_def, good.shape, surface, -1, hawser_shape_create(world, &def, &out.id));
    WITH(hawser_shape_def, good.shape, half.y, -1, hawser_shape_create(world, &def, &out.id));
    WITH(hawser_rope_def, good.rope, length, -1, hawser_rope_create(world, &def, &out.id));
    WITH(hawser_hook_def, good.hook, preset, -1, hawser_hook_create(world, &def, &out.id));
    WITH(hawser_tuning, good.tuning, hold, -1, hawser_rope_set_tuning(world, a.r.hook, &def));
    WITH(hawser_tuning, good.tuning, range, -1, hawser_rope_set_tuning(world, a.r.hook, &def));
    WITH(hawser_tuning, good.tuning, max_bends, 65, hawser_rope_set_tuning(world, a.r.hook, &def));
    WITH(hawser_character_def, good.character, run_speed, -1,
         hawser_character_enable(world, a.r.rider, &def));
    assert_null(made);
}

TEST(senseless_contacts_and_joint_rows_are_refused) {
    hawser_world *world = a.r.world;
    const hawser_id body = a.crate;
    for (size_t i = 0; i < COUNT_OF(wild_numbers); i++) {
        const double wild = wild_numbers[i];
        const hawser_contact contacts[] = {
            {.body = body},
            {.body = body, .normal = {0, 1, wild}},
            {.body = body, .normal = up, .point.x = wild},
            {.body = body, .normal = up, .gap = wild},
            {.body = body, .normal = up, .friction = wild},
            {.body = body, .normal = up, .friction = -1},
            {.body = body, .normal = up, .surface_velocity.y = wild}};
        const hawser_joint_row rows[] = {{.body = body},
                                         {.body = body, .linear = {0, 1, wild}},
                                         {.body = body, .angular = {0, 1, wild}},
                                         {.body = body, .linear = up, .point.x = wild},
                                         {.body = body, .linear = up, .rate = wild},
                                         {.body = body, .linear = up, .min_force = fabs(wild)},
                                         {.body = body, .linear = up, .max_force = -fabs(wild)}};
        for (size_t j = 0; j < COUNT_OF(contacts); j++) {
            BAD(hawser_world_set_contacts(world, &contacts[j], 1, sizeof *contacts));
        }
        for (size_t j = 0; j < COUNT_OF(rows); j++) {
            BAD(hawser_world_set_joint_rows(world, &rows[j], 1, sizeof *rows));
        }
    }
}

TEST(numbers_with_no_name_get_none) {
    const int32_t numbers[] = {-1, 1000, INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        assert_string_equal(hawser_status_name(numbers[i]), "unknown");
        assert_non_null(hawser_status_sentence(numbers[i]));
        assert_null(hawser_preset_name(numbers[i]));
        assert_null(hawser_event_name(numbers[i]));
        assert_null(hawser_reason_name(numbers[i]));
        assert_null(hawser_phase_name(numbers[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARENA(structs_that_are_null_or_of_a_senseless_size_are_refused),
        IN_ARENA(null_results_are_refused),
        IN_ARENA(wild_arguments_are_refused),
        IN_ARENA(a_wild_number_in_any_field_is_refused),
        IN_ARENA(negative_sizes_and_unnamed_choices_are_refused),
        IN_ARENA(senseless_contacts_and_joint_rows_are_refused),
        IN_ARENA(numbers_with_no_name_get_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
