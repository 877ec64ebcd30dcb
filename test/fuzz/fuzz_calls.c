// Sequences of public calls. None may crash or give NaN, one that fails changes nothing, and a
// world that is saved and loaded in between ends as one that is drawn with live ropes.
#include "drawing_calls.h"
#include "player.h"

enum { MOST_CALLS = 64 };

static hawser_body_state next_state(player *p) {
    hawser_body_state state = {.pose.position = next_vector(p)};
    state.pose.rotation.y = next_number(p);
    state.pose.rotation.w = next_number(p);
    state.velocity = next_vector(p);
    state.spin.z = next_number(p);
    return state;
}

static hawser_status make_or_change_body(player *p, hawser_id *body, bool makes) {
    hawser_body_def def;
    assert_ok(hawser_body_def_init(p->world, &def, sizeof def));
    def.coupling = next_byte(p) % 3;
    def.stands_in_for = next_byte(p) % 3;
    def.mass = next_number(p);
    def.inertia[0] = def.inertia[4] = def.inertia[8] = next_number(p);
    def.radius = next_number(p);
    def.gravity.y = next_number(p);
    def.state.pose.position = next_vector(p);
    return makes ? hawser_body_create(p->world, &def, body)
                 : hawser_body_set_def(p->world, *body, &def);
}

static hawser_status call_on_body(player *p) {
    hawser_id *body = next_id(p, p->bodies);
    uint8_t call = next_byte(p) % 8;
    if (call < 2) {
        return make_or_change_body(p, body, call == 0);
    }
    if (call < 4) {
        hawser_body_state state = next_state(p);
        return (call == 2 ? hawser_body_set_state : hawser_body_teleport)(p->world, *body, &state);
    }
    if (call == 4) {
        hawser_character_def def;
        assert_ok(hawser_character_def_init(p->world, &def, sizeof def));
        def.run_speed = next_number(p);
        def.step_height = next_number(p);
        def.wall_run_time = 1;
        def.wall_bounce = next_byte(p) / 255.0;
        return hawser_character_enable(p->world, *body, &def);
    }
    if (call == 5) {
        hawser_character_input input = {.move = next_vector(p)};
        input.jump = next_byte(p) % 2;
        return hawser_character_set_input(p->world, *body, &input, sizeof input);
    }
    return (call == 6 ? hawser_character_disable : hawser_body_destroy)(p->world, *body);
}

/// Gives a shape two triangles. The mesh that it had goes, unless another shape has it.
static hawser_status reshape(player *p) {
    hawser_shape_id shape = *next_id(p, p->shapes);
    float corners[4 * 3];
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        corners[i] = (float)next_number(p);
    }
    hawser_mesh_def def;
    assert_ok(hawser_mesh_def_init(p->world, &def, sizeof def));
    def.vertices = corners;
    def.vertex_count = 4;
    def.indices = (const uint32_t[]){0, 1, 2, 0, 2, 3};
    def.triangle_count = 2;
    hawser_mesh_id old = p->mesh;
    hawser_mesh_create(p->world, &def, &p->mesh);  // If it fails, the last mesh serves again.
    hawser_status status = hawser_shape_set_mesh(p->world, shape, p->mesh);
    if (old != p->mesh) {
        hawser_mesh_destroy(p->world, old);
    }
    return status;
}

static hawser_status change_friction(player *p) {
    hawser_shape_id shape = *next_id(p, p->shapes);
    double factor = next_number(p);
    hawser_status status = hawser_shape_set_friction_factor(p->world, shape, factor);
    if (status == HAWSER_OK) {
        double kept = -1;
        assert_ok(hawser_shape_get_friction_factor(p->world, shape, &kept));
        assert_near(kept, factor, 0);
    }
    return status;
}

static hawser_status call_on_scenery(player *p) {
    uint8_t call = next_byte(p) % 6;
    if (call >= 4) {
        return call == 4 ? reshape(p) : change_friction(p);
    }
    hawser_id *id = next_id(p, call < 2 ? p->shapes : p->points);
    if (call % 2 == 1) {
        return (call < 2 ? hawser_shape_destroy : hawser_point_destroy)(p->world, *id);
    }
    hawser_body_id body = *next_id(p, p->bodies);
    hw_vec3 position = next_vector(p);
    if (call == 2) {
        return hawser_point_create(
            p->world, &(hawser_point_def){sizeof(hawser_point_def), 1, body, position, 0}, id);
    }
    hawser_shape_def def;
    assert_ok(hawser_shape_def_init(p->world, &def, sizeof def));
    def.type = next_byte(p) % 5;
    def.surface = next_byte(p) % 4;
    def.scale = next_vector(p);
    def.body = body;
    def.pose.position = position;
    def.mesh = p->mesh;
    def.sides = 8;
    def.friction_factor = next_byte(p) / 8.0;
    return hawser_shape_create(p->world, &def, id);
}

static hawser_status make_rope(player *p, hawser_id *rope) {
    hawser_rope_def def;
    assert_ok(hawser_rope_def_init(p->world, &def, sizeof def));
    def.rider = *next_id(p, p->bodies);
    def.slot = next_vector(p);
    uint8_t preset = next_byte(p) % 10;
    if (hawser_preset_name(preset)) {
        hawser_hook_def hook = {
            .size = sizeof hook, .preset = preset, .rider = def.rider, .slot = def.slot};
        return hawser_hook_create(p->world, &hook, rope);
    }
    def.anchor_body = *next_id(p, p->bodies);
    def.anchor = next_vector(p);
    def.length = next_number(p);
    return hawser_rope_create(p->world, &def, rope);
}

static hawser_status retune(player *p, hawser_id rope) {
    hawser_tuning tuning;
    hawser_field field;
    assert_ok(
        hawser_tuning_describe(next_byte(p) % hawser_tuning_field_count(), &field, sizeof field));
    hawser_status status = hawser_rope_get_tuning(p->world, rope, &tuning, sizeof tuning);
    if (field.type == HAWSER_FIELD_NUMBER) {
        memcpy((char *)&tuning + field.offset, &(double){next_number(p)}, sizeof(double));
    } else {
        memcpy((char *)&tuning + field.offset, &(uint32_t){next_byte(p)}, sizeof(uint32_t));
    }
    return status == HAWSER_OK ? hawser_rope_set_tuning(p->world, rope, &tuning) : status;
}

static hawser_status lay_rope(player *p, hawser_id rope) {
    hawser_waypoint route[4] = {0};
    uint32_t count = next_byte(p) % 5;
    for (hawser_waypoint *each = route; each < route + count; each++) {
        each->point = next_vector(p);
        each->body = *next_id(p, p->bodies);
        each->friction = fabs(next_number(p));
        each->guide = next_byte(p) % 2;
    }
    return hawser_rope_lay(p->world, rope, route, count, sizeof *route);
}

static hawser_status call_on_rope(player *p) {
    hawser_id *rope = next_id(p, p->ropes);
    switch (next_byte(p) % 12) {
    case 0:
        return make_rope(p, rope);
    case 1:
        return hawser_rope_destroy(p->world, *rope);
    case 2:
        return hawser_rope_reel(p->world, *rope, next_number(p));
    case 3:
        return hawser_hook_release(p->world, *rope);
    case 4: {
        hawser_body_id body = *next_id(p, p->bodies);
        return hawser_rope_ignore(p->world, *rope, body, next_byte(p) % 2);
    }
    case 5: {
        hawser_id *kind = next_byte(p) % 2 ? p->bodies : p->shapes;
        return hawser_rope_transfer(p->world, *rope, *next_id(p, kind));
    }
    case 6:
        return lay_rope(p, *rope);
    case 7:
        return hawser_hook_ride(p->world, *rope, *next_id(p, p->ropes));
    case 8:
        return hawser_hook_brake(p->world, *rope, next_number(p));
    case 9:
        return hawser_rope_set_length(p->world, *rope, next_number(p));
    default:
        return retune(p, *rope);
    }
}

static hawser_status call_with_vector(player *p) {
    hawser_id rope = *next_id(p, p->ropes);
    hw_vec3 vector = next_vector(p);
    hawser_preview_step steps[4];
    hawser_aim aim;
    switch (next_byte(p) % 9) {
    case 0:
        return hawser_rope_steer(p->world, rope, &vector);
    case 1:
        return hawser_rope_set_slot(p->world, rope, &vector);
    case 2:
        return hawser_world_cut(p->world, &vector, &HW_ZERO, next_number(p), NULL);
    case 3:
        return hawser_hook_aim(p->world, rope, &vector, &aim, sizeof aim);
    case 4:
        return hawser_hook_preview(p->world, rope, hw_is_zero(vector) ? NULL : &vector, STEP, steps,
                                   4, sizeof *steps);
    case 5: {
        hawser_id *const kinds[] = {p->bodies, p->shapes, p->points};
        hawser_id target = *next_id(p, kinds[next_byte(p) % 3]);
        return hawser_hook_attach(p->world, rope, &vector, target, next_number(p));
    }
    case 6:
        return hawser_world_shift_origin(p->world, &vector);
    default:
        return hawser_hook_fire(p->world, rope, &vector);
    }
}

static hawser_status change_key(player *p) {
    hawser_id *const kinds[] = {p->bodies, p->shapes, p->points, p->ropes};
    hawser_id id = *next_id(p, kinds[next_byte(p) % 4]);
    uint64_t key = next_byte(p) % 4;
    hawser_status status = hawser_world_set_key(p->world, id, key);
    if (status == HAWSER_OK) {
        uint64_t kept = UINT64_MAX;
        assert_ok(hawser_world_get_key(p->world, id, &kept));
        assert_int_equal(kept, key);
    }
    return status;
}

static hawser_status save_or_load(player *p) {
    const hawser_id objects[] = {p->bodies[0], p->ropes[0]};
    saved_state *whole = &p->saved;
    saved_state *part = &p->saved_player;
    switch (next_byte(p) % 7) {
    case 0:
        return hawser_world_save(p->world, whole->bytes, sizeof whole->bytes, &whole->size);
    case 1:
        return hawser_world_load(p->world, whole->bytes, whole->size);
    case 2:
        return hawser_objects_save(p->world, objects, 2, part->bytes, sizeof part->bytes,
                                   &part->size);
    case 3:
        return hawser_objects_save_tuned(p->world, objects, 2, part->bytes, sizeof part->bytes,
                                         &part->size);
    case 4:
        return hawser_objects_hash_tuning(p->world, objects, 2, &(uint64_t){0});
    case 5:
        return change_key(p);
    default:
        return hawser_objects_load(p->world, objects, 2, part->bytes, part->size);
    }
}

static hawser_status take_steps(player *p) {
    static const double times[] = {STEP, STEP, STEP, 1.0 / 144, 0.1, 0, 1e-6, NAN};
    double dt = times[next_byte(p) % 8];
    hawser_status status = HAWSER_OK;
    for (int i = next_byte(p) % 4; i >= 0; i--) {
        status = hawser_world_step(p->world, dt);
    }
    return status;
}

/// Contacts and joint rows are not saved, so the step that uses them follows at once.
static hawser_status step_with_report(player *p) {
    hawser_contact contacts[3] = {0};
    hawser_joint_row rows[3] = {0};
    uint32_t contact_count = next_byte(p) % 4;
    uint32_t row_count = next_byte(p) % 4;
    for (hawser_contact *each = contacts; each < contacts + contact_count; each++) {
        each->body = *next_id(p, p->bodies);
        each->other = *next_id(p, p->bodies);
        each->point = next_vector(p);
        each->normal = next_vector(p);
        each->gap = next_number(p);
        each->friction = fabs(next_number(p));
        each->surface_velocity.x = next_number(p);
    }
    for (hawser_joint_row *each = rows; each < rows + row_count; each++) {
        each->body = *next_id(p, p->bodies);
        each->other = *next_id(p, p->bodies);
        each->point = next_vector(p);
        each->linear = next_vector(p);
        each->angular.z = next_number(p);
        each->rate = next_number(p);
        each->min_force = -fabs(next_number(p));
        each->max_force = fabs(next_number(p));
    }
    // Whichever list is refused, the other is still used.
    hawser_world_set_contacts(p->world, contacts, contact_count, sizeof *contacts);
    hawser_world_set_joint_rows(p->world, rows, row_count, sizeof *rows);
    return hawser_world_step(p->world, STEP);
}

/// A state is refused only once something in it has left the range of the library's numbers.
static void reload(hawser_world *world) {
    static saved_state state;
    save_world(world, &state);
    if (hawser_world_load(world, state.bytes, state.size) != HAWSER_OK &&
        !strstr(hawser_world_last_error(world), "out of range")) {
        fail_msg("%s", hawser_world_last_error(world));
    }
}

static uint64_t play(const uint8_t *data, size_t size, bool reloads) {
    static hawser_status (*const calls[])(player *) = {
        take_steps,       step_with_report, call_on_body, call_on_rope,      call_on_scenery,
        call_with_vector, call_with_vector, save_or_load, call_on_live_rope, call_on_view};
    arena a = arena_make((arena_plan){data[0] % 7, 0, data[0] >= 128, false, false});
    static player p;
    p = (player){.data = data + 1,
                 .end = data + size,
                 .world = a.r.world,
                 .bodies = {a.r.rider, a.victim, a.bar, a.crate},
                 .ropes = {a.r.hook, a.victim_hook, a.tether},
                 .shapes = {a.floor, a.pillar, a.blade, a.roof},
                 .points = {a.point},
                 .mesh = a.mesh,
                 .has_live_ropes = !reloads};
    for (int i = 0; i < 2 && p.has_live_ropes; i++) {
        assert_ok(hawser_live_rope_create(p.world, NULL, &p.live_ropes[i]));
    }
    for (int count = 0; count < MOST_CALLS && p.data < p.end; count++) {
        // Checking costs far more than most calls, so the input says when to do it.
        uint8_t choice = next_byte(&p);
        hawser_status (*call)(player *) = calls[choice % (sizeof calls / sizeof *calls)];
        bool checks = choice >= 192;
        if (checks && reloads) {
            reload(p.world);
        }
        checks &= !reloads;
        uint64_t before = checks ? hash_of(p.world) : 0;
        if (call(&p) != HAWSER_OK && checks) {
            assert_int_equal(hash_of(p.world), before);
        }
        if (call == take_steps) {
            follow_rope(&p, p.live_ropes[0], p.ropes[0], STEP);
            follow_rope(&p, p.live_ropes[1], p.ropes[2], STEP);
        }
        for (int i = 0; i < KEPT_IDS && checks; i++) {
            probe_body(p.world, p.bodies[i]);
            probe_rope(p.world, p.ropes[i]);
        }
    }
    uint64_t hash = hash_of(p.world);
    rig_free(&a.r);
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 0) {
        uint64_t plain = play(data, size, false);
        assert_int_equal(play(data, size, true), plain);
    }
    return 0;
}
