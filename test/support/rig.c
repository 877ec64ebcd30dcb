#include "support/rig.h"

rig rig_make_in(const hawser_world_def *def, hawser_preset preset, hw_vec3 position,
                hw_vec3 velocity) {
    rig r = {0};
    assert_ok(hawser_world_create(def, &r.world));
    assert_ok(hawser_tuning_init(r.world, &r.tuning, sizeof r.tuning, preset));
    r.rider = rig_body(&r, HAWSER_COUPLING_CHARACTER, 80, position, velocity);
    r.hook = rig_hook(&r, r.rider);
    return r;
}

rig rig_make(hawser_preset preset, double gravity, hw_vec3 position, hw_vec3 velocity) {
    hawser_world_def def;
    assert_ok(hawser_world_def_init(&def, sizeof def));
    def.gravity = vec(0, -gravity, 0);
    return rig_make_in(&def, preset, position, velocity);
}

void rig_free(rig *r) { hawser_world_destroy(r->world); }

void rig_retune(rig *r) { assert_ok(hawser_rope_set_tuning(r->world, r->hook, &r->tuning)); }

void rig_collide(rig *r) {
    hawser_character_def def;
    assert_ok(hawser_character_def_init(r->world, &def, sizeof def));
    assert_ok(hawser_character_enable(r->world, r->rider, &def));
}

void rig_follow_route(rig *r) {
    hawser_body_def def;
    assert_ok(hawser_body_get_def(r->world, r->rider, &def, sizeof def));
    def.coupling = HAWSER_COUPLING_KINEMATIC;
    assert_ok(hawser_body_set_def(r->world, r->rider, &def));
    r->tuning.free_spool = 1;
    r->tuning.max_bends = RIG_MOST_POINTS - 2;
    r->tuning.wrap_budget = 0;
    rig_retune(r);
}

hawser_body_id rig_body(rig *r, hawser_coupling coupling, double mass, hw_vec3 position,
                        hw_vec3 velocity) {
    hawser_body_def def;
    hawser_body_id body = 0;
    assert_ok(hawser_body_def_init(r->world, &def, sizeof def));
    def.coupling = coupling;
    def.mass = mass;
    def.state.pose.position = position;
    def.state.velocity = velocity;
    assert_ok(hawser_body_create(r->world, &def, &body));
    return body;
}

hawser_body_id rig_mover(rig *r, hw_vec3 position, hw_vec3 velocity, hw_vec3 spin) {
    hawser_body_id body = rig_body(r, HAWSER_COUPLING_KINEMATIC, 80, position, velocity);
    assert_ok(hawser_body_set_state(
        r->world, body, &(hawser_body_state){{position, HW_NO_ROTATION}, velocity, spin}));
    return body;
}

hawser_hook_id rig_hook(rig *r, hawser_body_id rider) {
    hawser_hook_def def;
    hawser_hook_id hook = 0;
    assert_ok(hawser_hook_def_init(r->world, &def, sizeof def));
    def.rider = rider;
    def.tuning = &r->tuning;
    assert_ok(hawser_hook_create(r->world, &def, &hook));
    return hook;
}

hawser_rope_id rig_tether(rig *r, hawser_body_id rider, hawser_body_id other, hw_vec3 anchor) {
    hawser_rope_def def;
    hawser_rope_id rope = 0;
    assert_ok(hawser_rope_def_init(r->world, &def, sizeof def));
    def.rider = rider;
    def.anchor_body = other;
    def.anchor = anchor;
    def.tuning = &r->tuning;
    assert_ok(hawser_rope_create(r->world, &def, &rope));
    return rope;
}

hawser_shape_def rig_box_def(rig *r, hw_vec3 centre, hw_vec3 half) {
    hawser_shape_def def;
    assert_ok(hawser_shape_def_init(r->world, &def, sizeof def));
    def.pose.position = centre;
    def.half = half;
    return def;
}

hawser_shape_id rig_shape(rig *r, const hawser_shape_def *def) {
    hawser_shape_id shape = 0;
    assert_ok(hawser_shape_create(r->world, def, &shape));
    return shape;
}

hawser_shape_id rig_box(rig *r, hawser_body_id body, hw_vec3 centre, hw_vec3 half) {
    hawser_shape_def def = rig_box_def(r, centre, half);
    def.body = body;
    return rig_shape(r, &def);
}

hawser_shape_id rig_pole(rig *r, double radius, uint32_t sides) {
    hawser_shape_def def = rig_box_def(r, HW_ZERO, vec(1, 1, 1));
    def.type = HAWSER_SHAPE_CYLINDER;
    def.radius = radius;
    def.half_height = 20;
    def.sides = sides;
    return rig_shape(r, &def);
}

void rig_attach(rig *r, hw_vec3 point, hawser_id target, double length) {
    assert_ok(hawser_hook_attach(r->world, r->hook, &point, target, length));
}

void rig_fire(rig *r, hw_vec3 direction) {
    assert_ok(hawser_hook_fire(r->world, r->hook, &direction));
}

void rig_reel(rig *r, double speed) { assert_ok(hawser_rope_reel(r->world, r->hook, speed)); }

void rig_step(rig *r, double dt) {
    assert_ok(hawser_world_step(r->world, dt));
    r->time += dt;
    for (uint32_t i = 0; i < hawser_world_event_count(r->world); i++) {
        hawser_event event;
        assert_ok(hawser_world_get_event(r->world, i, &event, sizeof event));
        r->seen[event.type]++;
        r->last[event.type] = event;
        r->when[event.type] = r->time;
    }
}

void rig_run(rig *r, double seconds) {
    for (long i = lround(seconds / STEP); i > 0; i--) {
        rig_step(r, STEP);
    }
}

hawser_event rig_await(rig *r, hawser_event_type type, double seconds) {
    uint32_t before = r->seen[type];
    for (long i = lround(seconds / STEP); i > 0 && r->seen[type] == before; i--) {
        rig_step(r, STEP);
    }
    if (r->seen[type] == before) {
        fail_msg("no %s event within %g s", hawser_event_name(type), seconds);
    }
    return r->last[type];
}

void rig_lead(rig *r, hw_vec3 place, uint32_t steps) {
    for (; steps > 0; steps--) {
        hw_vec3 position = rig_position(r);
        hw_vec3 velocity = hw_scale(hw_sub(place, position), 1 / (steps * STEP));
        assert_ok(hawser_body_move(r->world, r->rider, &position, &velocity));
        rig_step(r, STEP);
    }
    assert_ok(hawser_body_move(r->world, r->rider, &place, &HW_ZERO));
}

hawser_body_state rig_state_of(const rig *r, hawser_body_id body) {
    hawser_body_state state;
    assert_ok(hawser_body_get_state(r->world, body, &state));
    return state;
}

hw_vec3 rig_position(const rig *r) { return rig_state_of(r, r->rider).pose.position; }

hw_vec3 rig_velocity(const rig *r) { return rig_state_of(r, r->rider).velocity; }

hawser_motion rig_motion(const rig *r) {
    hawser_motion motion;
    assert_ok(hawser_body_get_motion(r->world, r->rider, &motion, sizeof motion));
    return motion;
}

hawser_rope_state rig_rope(const rig *r) {
    hawser_rope_state state;
    assert_ok(hawser_rope_get_state(r->world, r->hook, &state, sizeof state));
    return state;
}

rig_path rig_path_of(const rig *r) {
    rig_path path;
    path.length = 0;
    assert_ok(hawser_rope_get_path(r->world, r->hook, path.points, RIG_MOST_POINTS, &path.count));
    for (uint32_t i = 1; i < path.count; i++) {
        path.length += hw_distance(path.points[i - 1], path.points[i]);
    }
    return path;
}

double rig_energy(const rig *r) {
    hawser_body_def def;
    assert_ok(hawser_body_get_def(r->world, r->rider, &def, sizeof def));
    return hw_length_squared(def.state.velocity) / 2 - hw_dot(def.gravity, def.state.pose.position);
}
