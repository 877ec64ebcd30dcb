// How a saved state names what it does not hold: by place, with a hash of what must be there.
#include "geometry/hash.h"
#include "world/state.h"

uint64_t hw_shape_hash(const hawser_world *world, uint32_t index) {
    const hw_shape *shape = &world->space.level.shapes[index];
    uint64_t hash = hw_hash_mix(shape->mesh->hash, (uint64_t)index << 32 | shape->body);
    hash = hw_hash_mix(hash, (uint64_t)shape->layers << 32 | (uint32_t)shape->surface);
    hash = hw_hash_vector(hw_hash_mix(hash, (uint32_t)shape->type), shape->scale);
    hash = hw_hash_vector(hash, shape->local.position);
    hash = hw_hash_vector(hash, hw_quat_axis(shape->local.rotation));
    return hw_hash_number(hash, shape->local.rotation.w);
}

static uint64_t hash_marked_point(uint64_t hash, const hawser_world *world, uint32_t index) {
    const hw_point *point = &world->points.list[index];
    hash = hw_hash_mix(hw_hash_mix(hash, index + 1), (uint64_t)point->layers << 32 | point->body);
    return hw_hash_vector(hash, point->position);
}

void hw_walk_check(hw_walk *walk, uint64_t hash, const char *problem) {
    hw_coder_match(&walk->coder, hw_code_bits(&walk->coder, hash, 32) == (uint32_t)hash, problem);
}

static uint32_t walk_place(hw_walk *walk, uint32_t index) {
    return (uint32_t)hw_code_whole(&walk->coder, index + 1U, UINT32_MAX) - 1U;
}

static uint32_t walk_living(hw_walk *walk, const hw_pool *pool, uint32_t index,
                            const char *problem) {
    index = walk_place(walk, index);
    bool exists = index < pool->end && pool->ids[index] != 0;
    hw_coder_match(&walk->coder, exists || index == HW_NONE, problem);
    return exists ? index : HW_NONE;
}

void hw_walk_body_name(hw_walk *walk, uint32_t *body) {
    *body = walk_living(walk, &walk->world->space.body_pool, *body,
                        "The saved state holds or ignores a body that this world does not have.");
}

void hw_walk_shape_name(hw_walk *walk, uint32_t *shape) {
    *shape = walk_living(walk, &walk->world->space.shape_pool, *shape,
                         "The saved state touches a shape that this world does not have.");
    if (*shape != HW_NONE) {
        walk->touched = hw_hash_mix(walk->touched, hw_shape_hash(walk->world, *shape));
    }
}

void hw_walk_point_name(hw_walk *walk, uint32_t *point) {
    *point = walk_living(walk, &walk->world->points.pool, *point,
                         "The saved state names a marked point that this world does not have.");
    if (*point != HW_NONE) {
        walk->touched = hash_marked_point(walk->touched, walk->world, *point);
    }
}

void hw_walk_shape_place(hw_walk *walk, uint32_t *shape) {
    *shape = walk_place(walk, *shape);
    hw_coder_match(&walk->coder, *shape == HW_NONE || *shape < walk->world->def.max_shapes,
                   "The saved state names a shape beyond this world's max_shapes.");
}

void hw_walk_id(hw_walk *walk, const hw_pool *pool, hawser_id *id) {
    *id = hw_pool_id(pool, walk_living(walk, pool, hw_pool_find(pool, *id),
                                       "A saved event names what this world does not have."));
}

void hw_walk_layout(hw_walk *walk) {
    const hawser_world *world = walk->world;
    uint64_t bodies = 0;
    for (uint32_t i = 0; i < world->space.body_pool.end; i++) {
        bodies = hw_hash_mix(bodies, world->space.body_pool.ids[i] != 0 ? 1 : 2);
    }
    uint64_t points = 0;
    for (uint32_t i = 0; i < world->points.pool.end; i++) {
        points = world->points.pool.ids[i] != 0 ? hash_marked_point(points, world, i) : points;
    }
    uint64_t ropes = 0;
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        const hw_rope *rope = &world->ropes[i];
        uint64_t kind = world->rope_pool.ids[i] == 0 ? 1 : rope->is_hook ? 2 : 3;
        ropes = hw_hash_mix(ropes, kind << 32 | rope->rider);
    }
    uint64_t setting = hw_hash_number(1, world->def.units_per_metre);
    setting = hw_hash_vector(setting, world->def.plane_normal);
    hw_walk_check(walk, setting,
                  "The state was saved with another units_per_metre or plane_normal.");
    hw_walk_check(walk, bodies, "The state was saved with other bodies than this world has.");
    hw_walk_check(
        walk, world->level_hash,
        "The state was saved with other shapes than this world has, or in another order.");
    hw_walk_check(walk, points, "The state was saved with other points than this world has.");
    hw_walk_check(walk, ropes,
                  "The state was saved with other ropes and hooks than this world has, or on "
                  "other riders.");
}
