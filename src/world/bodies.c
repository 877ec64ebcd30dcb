// Making, changing and destroying bodies.
#include "rope/guides.h"
#include "world/world.h"

#define LEAST_BODY_DEF HW_SIZE_THROUGH(hawser_body_def, user)

static hawser_body_def default_body_def(const hawser_world *world) {
    double metre = hw_def_of(world)->units_per_metre;
    return (hawser_body_def){
        .size = sizeof(hawser_body_def),
        .state.pose = HW_IDENTITY,
        .mass = 80,
        .gravity = hw_def_of(world)->gravity,
        .radius = 0.4 * metre,
        .height = 1.8 * metre,
        .teleport_distance = 10 * metre,
        .stands_in_for = HAWSER_COUPLING_KINEMATIC,
    };
}

hawser_status hawser_body_def_init(hawser_world *world, hawser_body_def *def, uint32_t size) {
    hawser_body_def defaults = default_body_def(world);
    return hw_give_def(world, def, size, LEAST_BODY_DEF, &defaults, sizeof *def);
}

/// False unless the tensor is all zero, which inverts to zero, or symmetric and positive definite.
static bool invert_inertia(const double tensor[9], double inverse[9]) {
    const double asymmetry = 1e-5;  // Of the trace: what a float engine's rounding leaves.
    bool zero = true;
    for (int i = 0; i < 9; i++) {
        if (!hw_within(tensor[i], -HW_HUGE * HW_HUGE, HW_HUGE * HW_HUGE)) {
            return false;
        }
        zero &= tensor[i] == 0;
        inverse[i] = 0;
    }
    hw_vec3 x = {tensor[0], tensor[1], tensor[2]};
    hw_vec3 y = {tensor[1], tensor[4], tensor[5]};
    hw_vec3 z = {tensor[2], tensor[5], tensor[8]};
    const hw_vec3 rows[3] = {hw_cross(y, z), hw_cross(z, x), hw_cross(x, y)};
    double determinant = hw_dot(x, rows[0]);
    double trace = x.x + y.y + z.z;
    double skew = hw_abs(tensor[1] - tensor[3]) + hw_abs(tensor[2] - tensor[6]) +
                  hw_abs(tensor[5] - tensor[7]);
    if (zero || !(x.x > 0 && rows[2].z > 0 && determinant > 0 && skew <= asymmetry * trace)) {
        return zero;
    }
    for (size_t i = 0; i < 3; i++) {
        hw_vec3 row = hw_scale(rows[i], 1 / determinant);
        inverse[3 * i] = row.x;
        inverse[3 * i + 1] = row.y;
        inverse[3 * i + 2] = row.z;
    }
    return hw_within(inverse[0] + inverse[4] + inverse[8], 0, HW_HUGE * HW_HUGE);
}

const char *hw_body_def_problem(const hawser_body_def *def) {
    double inverse[9];
    if (def->coupling < HAWSER_COUPLING_CHARACTER || def->coupling > HAWSER_COUPLING_KINEMATIC) {
        return "coupling must be one of its named values.";
    }
    if (def->stands_in_for < HAWSER_COUPLING_CHARACTER ||
        def->stands_in_for > HAWSER_COUPLING_KINEMATIC) {
        return "stands_in_for must be one of the couplings.";
    }
    if (!hw_within(def->mass, 1e-6, HW_HUGE)) {
        return "mass must be from 1e-6 to 1e12.";
    }
    if (!invert_inertia(def->inertia, inverse)) {
        return "inertia must be zero, or symmetric and positive definite.";
    }
    if (!hw_is_sane(def->gravity)) {
        return "gravity must be finite.";
    }
    if (!hw_within(def->radius, 0, HW_HUGE) || !hw_within(def->height, 0, HW_HUGE)) {
        return "radius and height must be finite, and 0 or more.";
    }
    if (!(def->teleport_distance > 0) || def->teleport_distance > HW_HUGE) {
        return "teleport_distance must be above 0, and at most 1e12.";
    }
    return def->adds_own_gravity == 0 || def->adds_own_gravity == 1
               ? NULL
               : "adds_own_gravity must be 0 or 1.";
}

static hawser_status read_body_def(hawser_world *world, hawser_body_def *read,
                                   const hawser_body_def *def) {
    *read = default_body_def(world);
    if (!hw_def_read(read, sizeof *read, def, LEAST_BODY_DEF)) {
        return hw_fail_def(world);
    }
    const char *problem = hw_body_def_problem(read);
    return problem ? hw_fail(world, HAWSER_BAD_ARGUMENT, problem) : HAWSER_OK;
}

static void apply_body_def(hw_body *body, const hawser_body_def *def) {
    body->coupling = def->coupling;
    body->stands_in_for =
        def->coupling == HAWSER_COUPLING_KINEMATIC ? def->stands_in_for : HAWSER_COUPLING_KINEMATIC;
    body->mass = def->mass;
    body->gravity = def->gravity;
    body->radius = def->radius;
    body->height = def->height;
    body->teleport_distance = def->teleport_distance;
    body->user = def->user;
    body->adds_own_gravity = def->adds_own_gravity;
    body->is_character &= def->coupling == HAWSER_COUPLING_CHARACTER && def->radius > 0;
    hw_copy_bytes(body->inertia, def->inertia, sizeof body->inertia);
    const double none[9] = {0};
    invert_inertia(def->coupling == HAWSER_COUPLING_DYNAMIC ? def->inertia : none,
                   body->inverse_inertia);
    if (def->coupling == HAWSER_COUPLING_CHARACTER) {
        body->spin = HW_ZERO;
    }
}

/// Puts a body somewhere with no past.
static void start_body_at(hw_body *body, const hawser_body_state *state) {
    hw_body_take_state(body, state);
    hw_body_begin_step(body);
    body->expected = body->pose;
    body->expected_velocity = body->velocity;
    body->expected_spin = body->spin;
    body->hidden = body->kick = (hw_twist){0};
    body->was_lifting = false;
}

hawser_status hawser_body_create(hawser_world *world, const hawser_body_def *def,
                                 hawser_body_id *body) {
    if (!world || !body) {
        return hw_fail_def(world);
    }
    hawser_body_def read;
    hawser_status status = read_body_def(world, &read, def);
    if (status != HAWSER_OK || !hw_state_is_sane(&read.state)) {
        return status != HAWSER_OK ? status : hw_fail_state(world);
    }
    hw_body *made = hw_context_body(&world->context, hw_pool_next(&world->context.body_pool));
    if (!made) {
        return hw_fail(world, HAWSER_FULL, "The world has max_bodies bodies already.");
    }
    *made = (hw_body){.first_shape = HW_NONE, .member = HW_NONE};
    apply_body_def(made, &read);
    start_body_at(made, &read.state);
    *body = hw_pool_take(&world->context.body_pool);
    hw_give_identity(world, HW_BODY, hw_id_index(*body));
    return HAWSER_OK;
}

/// Ends whatever a rope has to do with a body that is going.
static void forget_body(hawser_world *world, hw_rope *rope, uint32_t body) {
    if (rope->rider == body && rope->is_hook) {
        hw_destroy_rope(world, rope);
        return;
    }
    if (rope->anchor_body == body || rope->rider == body) {
        hw_lose_target(world, rope);
    }
    if (rope->rider == body) {
        rope->rider = rope->ignored[HW_IGNORED_RIDER] = HW_NONE;
    }
    if (rope->ignored[HW_IGNORED_LOAD] == body) {
        rope->ignored[HW_IGNORED_LOAD] = rope->rider;
    }
    hw_rope_see_again(rope, body);
    hw_rope_drop_guides_on(rope, body);
}

hawser_status hawser_body_destroy(hawser_world *world, hawser_body_id body) {
    hw_body *found = hw_find_body(world, body);
    if (!found) {
        return hw_not_found(world);
    }
    uint32_t index = hw_body_index(world, found);
    hw_mentions *mentions = &world->context.body_mentions[index];
    for (uint32_t i = hw_mentions_next(mentions, 0); i < world->rope_pool.end;
         i = hw_mentions_next(mentions, i + 1)) {
        if (world->rope_pool.ids[i] != 0) {
            forget_body(world, &world->ropes[i], index);
        }
    }
    mentions->count = 0;
    while (found->first_shape != HW_NONE) {
        hw_destroy_shape(world, found->first_shape);
    }
    for (uint32_t i = 0; i < world->points.pool.end && found->carries_points; i++) {
        if (world->points.pool.ids[i] != 0 && world->points.list[i].body == index) {
            hw_destroy_point(world, i);
        }
    }
    hw_forget_identity(world, HW_BODY, index);
    hw_pool_give_back(&world->context.body_pool, index);
    return HAWSER_OK;
}

hawser_status hawser_body_get_def(hawser_world *world, hawser_body_id body, hawser_body_def *def,
                                  uint32_t size) {
    const hw_body *found = hw_peek_body(world, body);
    if (!found) {
        return hw_not_found(world);
    }
    hawser_body_def result = {
        .coupling = found->coupling,
        .state = {found->pose, found->velocity, found->spin},
        .mass = found->mass,
        .gravity = found->gravity,
        .radius = found->radius,
        .height = found->height,
        .teleport_distance = found->teleport_distance,
        .user = found->user,
        .adds_own_gravity = found->adds_own_gravity,
        .stands_in_for = found->stands_in_for,
    };
    hw_copy_bytes(result.inertia, found->inertia, sizeof result.inertia);
    return hw_give_def(world, def, size, LEAST_BODY_DEF, &result, sizeof result);
}

/// A rope wraps a body that carries its guide only while that is kinematic, and a predicted path
/// has taken no notice of a body that was dynamic.
static void change_coupling(hawser_world *world, hw_body *body) {
    bool was_unseen = body->coupling == HAWSER_COUPLING_DYNAMIC && body->first_shape != HW_NONE;
    body->hidden = (hw_twist){0};
    for (hw_rope *rope = world->ropes; rope < world->ropes + world->rope_pool.end; rope++) {
        rope->recheck |= hw_rope_has_guide_on(rope, hw_body_index(world, body));
        rope->has_predicted &= !was_unseen;
    }
}

hawser_status hawser_body_set_def(hawser_world *world, hawser_body_id body,
                                  const hawser_body_def *def) {
    hw_body *found = hw_find_body(world, body);
    if (!found) {
        return hw_not_found(world);
    }
    hawser_body_def read;
    hawser_status status = read_body_def(world, &read, def);
    if (status != HAWSER_OK) {
        return status;
    }
    if (found->coupling != read.coupling ||
        (!hw_body_is_movable(found) && found->stands_in_for != read.stands_in_for)) {
        change_coupling(world, found);
    }
    apply_body_def(found, &read);
    hw_renew_shapes(world, found, false);
    hw_place_shapes(world, found);
    return HAWSER_OK;
}

hawser_status hawser_body_teleport(hawser_world *world, hawser_body_id body,
                                   const hawser_body_state *state) {
    hw_body *found = hw_find_body(world, body);
    if (!found || !state || !hw_state_is_sane(state)) {
        return found ? hw_fail_state(world) : hw_not_found(world);
    }
    uint32_t index = hw_body_index(world, found);
    const hw_mentions *mentions = &world->context.body_mentions[index];
    for (uint32_t i = hw_mentions_next(mentions, 0); i < world->rope_pool.end;
         i = hw_mentions_next(mentions, i + 1)) {
        hw_rope *rope = &world->ropes[i];
        if (rope->rider == index || rope->anchor_body == index ||
            hw_rope_has_guide_on(rope, index)) {
            hw_rope_abandon(&world->context, rope);
        }
    }
    start_body_at(found, state);
    hw_renew_shapes(world, found, true);
    hw_place_shapes(world, found);
    return HAWSER_OK;
}
