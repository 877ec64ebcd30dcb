// What a saved state knows an object by: the key that the game gave it, or else its look, which is
// a hash of its contents. This keeps each kind's directory of those in step with the objects.
#include "world/world.h"

const hw_pool *hw_pool_of(const hawser_world *world, hw_kind kind) {
    const hw_pool *const pools[] = {
        [HW_BODY] = &world->context.body_pool,   [HW_MESH] = &world->mesh_pool,
        [HW_SHAPE] = &world->context.shape_pool, [HW_POINT] = &world->points.pool,
        [HW_ROPE] = &world->rope_pool,
    };
    return pools[kind];
}

uint64_t hw_hash_shape_contents(uint64_t hash, const hw_shape *shape) {
    hash = hw_hash_mix(hash, (uint64_t)shape->layers << 32 | (uint32_t)shape->surface);
    hash = hw_hash_vector(hw_hash_mix(hash, (uint32_t)shape->type), shape->scale);
    hash = hw_hash_vector(hash, shape->local.position);
    hash = hw_hash_vector(hash, hw_quat_axis(shape->local.rotation));
    return hw_hash_number(hash, shape->local.rotation.w);
}

/// Of a shape or a point, with no key.
static hw_identity identity_by_contents(const hawser_world *world, hw_kind kind, uint32_t place) {
    hw_identity identity = {0};
    if (kind == HW_SHAPE) {
        const hw_shape *shape = &world->context.level.shapes[place];
        identity.carrier = shape->body;
        identity.look = hw_hash_shape_contents(
            hw_hash_number(shape->mesh->hash, shape->friction_factor), shape);
    } else {
        const hw_point *point = &world->points.list[place];
        identity.carrier = point->body;
        identity.look = hw_hash_vector(hw_hash_mix(HW_POINT, point->layers), point->position);
    }
    identity.look = hw_hash_mix(identity.look, identity.carrier != HW_NONE);
    return identity;
}

/// A body's look is a sum, so that the order of its shapes and points does not count.
static void change_carrier_look(hawser_world *world, const hw_identity *carried, bool adds) {
    if (carried->carrier == HW_NONE) {
        return;
    }
    hw_directory *bodies = &world->directories[HW_BODY];
    hw_identity body = bodies->entries[carried->carrier].identity;
    uint64_t share = carried->key != 0 ? hw_hash_mix(1, carried->key) : carried->look;
    body.look += adds ? share : 0 - share;
    hw_directory_remove(bodies, carried->carrier);
    hw_directory_add(bodies, carried->carrier, body);
}

static void file_identity(hawser_world *world, hw_kind kind, uint32_t place, hw_identity identity) {
    hw_directory_add(&world->directories[kind], place, identity);
    change_carrier_look(world, &identity, true);
}

void hw_forget_identity(hawser_world *world, hw_kind kind, uint32_t place) {
    hw_directory_remove(&world->directories[kind], place);
    change_carrier_look(world, hw_identity_of(world, kind, place), false);
}

void hw_give_identity(hawser_world *world, hw_kind kind, uint32_t place) {
    hw_directory *bodies = &world->directories[HW_BODY];
    hw_identity identity = {.carrier = HW_NONE};
    if (kind == HW_BODY) {
        identity.serial = bodies->made++;
        identity.birthmark =
            (uint32_t)hw_hash_vector(1, world->context.bodies[place].pose.position);
        bodies->entries[place].ropes_made = 0;
    } else if (kind == HW_ROPE) {
        identity.serial = bodies->entries[world->ropes[place].rider].ropes_made++;
        identity.birthmark = (uint32_t)hw_hash_vector(1, world->ropes[place].slot);
    } else {
        identity = identity_by_contents(world, kind, place);
    }
    file_identity(world, kind, place, identity);
}

void hw_renew_look(hawser_world *world, hw_kind kind, uint32_t place) {
    hw_identity identity = identity_by_contents(world, kind, place);
    identity.key = hw_identity_of(world, kind, place)->key;
    hw_note_change(world);
    hw_forget_identity(world, kind, place);
    file_identity(world, kind, place, identity);
}

/// False, with the error noted, unless the id names something that a saved state can.
static bool find_keyed_kind(hawser_world *world, hawser_id id, hw_kind *kind) {
    for (*kind = HW_BODY; world && *kind <= HW_ROPE; ++*kind) {
        if (*kind != HW_MESH && hw_pool_find(hw_pool_of(world, *kind), id) != HW_NONE) {
            return true;
        }
    }
    hw_fail(world, HAWSER_BAD_ID,
            "The id names no body, shape, point, rope or hook of this world.");
    return false;
}

hawser_status hawser_world_get_key(hawser_world *world, hawser_id id, uint64_t *key) {
    hw_kind kind;
    if (!key) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "The result is null.");
    }
    if (!find_keyed_kind(world, id, &kind)) {
        return hw_not_found(world);
    }
    *key = hw_identity_of(world, kind, hw_id_index(id))->key;
    return HAWSER_OK;
}

hawser_status hawser_world_set_key(hawser_world *world, hawser_id id, uint64_t key) {
    hw_kind kind;
    if (!find_keyed_kind(world, id, &kind)) {
        return hw_not_found(world);
    }
    uint32_t place = hw_id_index(id);
    hw_identity identity = *hw_identity_of(world, kind, place);
    identity.key = key;
    uint32_t holder =
        key == 0 ? HW_NONE : hw_directory_find(&world->directories[kind], &identity, HW_NONE);
    if (holder != HW_NONE && holder != place) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "Another object of that kind has the key.");
    }
    hw_forget_identity(world, kind, place);
    file_identity(world, kind, place, identity);
    return HAWSER_OK;
}
