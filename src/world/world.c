// Making and destroying a world, and the calls that concern all of it.
#include "world/world.h"

#include "base/processor.h"

enum { MOST_OBJECTS = 4000000, MOST_WORLD_BENDS = 65536, MOST_WORKERS = 256 };

#define LEAST_WORLD_DEF HW_SIZE_THROUGH(hawser_world_def, plane_normal)

static const hawser_world_def default_world_def = {
    .size = sizeof(hawser_world_def),
    .max_bodies = 256,
    .max_shapes = 4096,
    .max_meshes = 256,
    .max_ropes = 64,
    .max_points = 256,
    .max_events = 1024,
    .max_bends = 1024,
    .units_per_metre = 1,
    .gravity = {0, -9.81, 0},
    .worker_count = 1,
};

const hawser_world_def *hw_def_of(const hawser_world *world) {
    return world ? &world->def : &default_world_def;
}

hawser_status hawser_world_def_init(hawser_world_def *def, uint32_t size) {
    if (!hw_size_fits(def, size, LEAST_WORLD_DEF)) {
        return HAWSER_BAD_ARGUMENT;
    }
    hw_def_write(def, size, &default_world_def, sizeof default_world_def);
    return HAWSER_OK;
}

/// Reads the caller's definition over the defaults. Returns null, or what is wrong with it.
static const char *read_world_def(hawser_world_def *read, const hawser_world_def *def) {
    *read = default_world_def;
    if (def && !hw_def_read(read, sizeof *read, def, LEAST_WORLD_DEF)) {
        return "size must be set by hawser_world_def_init().";
    }
    const uint32_t capacities[] = {read->max_bodies, read->max_shapes, read->max_meshes,
                                   read->max_ropes,  read->max_points, read->max_events};
    for (size_t i = 0; i < sizeof capacities / sizeof *capacities; i++) {
        if (capacities[i] > MOST_OBJECTS) {
            return "Each capacity must be at most 4,000,000.";
        }
    }
    if (read->max_bends > MOST_WORLD_BENDS) {
        return "max_bends must be at most 65,536.";
    }
    if (read->worker_count < 1 || read->worker_count > MOST_WORKERS) {
        return "worker_count must be from 1 to 256.";
    }
    if (!hw_within(read->units_per_metre, 1e-3, 1e4)) {
        return "units_per_metre must be from 0.001 to 10,000.";
    }
    if (!hw_is_sane(read->gravity) || !hw_is_sane(read->plane_normal)) {
        return "gravity and plane_normal must be finite.";
    }
    return !read->allocate == !read->free ? NULL : "allocate and free must be set together.";
}

hawser_status hawser_world_def_check(const hawser_world_def *def, const char **problem) {
    hawser_world_def read;
    const char *found = read_world_def(&read, def);
    if (found && problem) {
        *problem = found;
    }
    return found ? HAWSER_BAD_ARGUMENT : HAWSER_OK;
}

/// Notes a failure and carries on, so that one check at the end serves all.
static void *allocate_noting(hawser_world *world, bool *failed, size_t count, size_t item_size) {
    void *memory = hw_allocate(&world->allocator, count, item_size);
    *failed |= !memory;
    return memory;
}

static bool allocate_pools(hawser_world *world) {
    const hawser_world_def *def = &world->def;
    const hw_allocator *allocator = &world->allocator;
    hw_space *space = &world->space;
    size_t nodes = (size_t)space->node_capacity * def->worker_count;
    bool failed = !hw_level_init(&space->level, def->max_shapes, def->units_per_metre, allocator);
    failed |= !hw_pool_init(&space->body_pool, def->max_bodies, HW_BODY, allocator);
    failed |= !hw_pool_init(&space->shape_pool, def->max_shapes, HW_SHAPE, allocator);
    failed |= !hw_pool_init(&world->mesh_pool, def->max_meshes, HW_MESH, allocator);
    failed |= !hw_pool_init(&world->rope_pool, def->max_ropes, HW_ROPE, allocator);
    failed |= !hw_pool_init(&world->points.pool, def->max_points, HW_POINT, allocator);
    space->bodies = allocate_noting(world, &failed, def->max_bodies, sizeof(hw_body));
    // The last step's events stay readable while calls raise the next step's.
    space->events.list =
        allocate_noting(world, &failed, 2 * (size_t)def->max_events, sizeof(hawser_event));
    space->shape_holds = allocate_noting(world, &failed, def->max_shapes, sizeof(uint32_t));
    space->body_mentions = allocate_noting(world, &failed, def->max_bodies, sizeof(hw_mentions));
    space->shape_mentions = allocate_noting(world, &failed, def->max_shapes, sizeof(hw_mentions));
    space->nodes = allocate_noting(world, &failed, nodes, sizeof(hw_node));
    space->spare_nodes = allocate_noting(world, &failed, nodes, sizeof(hw_node));
    space->wires = allocate_noting(world, &failed, nodes, sizeof(hw_wire));
    world->ropes = allocate_noting(world, &failed, def->max_ropes, sizeof(hw_rope));
    world->hooks = allocate_noting(world, &failed, def->max_ropes, sizeof(hw_hook));
    world->characters = allocate_noting(world, &failed, def->max_bodies, sizeof(hw_character));
    world->meshes = allocate_noting(world, &failed, def->max_meshes, sizeof(hw_world_mesh));
    world->shapes = allocate_noting(world, &failed, def->max_shapes, sizeof(hw_world_shape));
    world->points.list = allocate_noting(world, &failed, def->max_points, sizeof(hw_point));
    world->solver.rows = allocate_noting(world, &failed, def->max_ropes, sizeof(hw_row));
    world->solver.islands = allocate_noting(world, &failed, def->max_ropes, sizeof(hw_island));
    world->solver.movers = allocate_noting(world, &failed, def->max_bodies, sizeof(hw_mover));
    uint32_t blocks = hw_crowd_blocks_for(def->max_bodies);
    world->crowd.blocks = allocate_noting(world, &failed, blocks, sizeof(hw_swing_block));
    world->crowd.ropes = allocate_noting(world, &failed, blocks, HW_SWING_BLOCK * sizeof(uint32_t));
    world->crowd.lanes = allocate_noting(world, &failed, blocks, sizeof(uint8_t));
    world->crowd.parked_ropes = allocate_noting(world, &failed, def->max_ropes, sizeof(bool));
    world->work_list =
        allocate_noting(world, &failed, (size_t)def->max_ropes + def->max_bodies, sizeof(uint32_t));
    world->preview_bends =
        allocate_noting(world, &failed, 2 * (size_t)def->max_bends, sizeof(hw_bend));
    return !failed;
}

hawser_status hawser_world_create(const hawser_world_def *def, hawser_world **world) {
    hawser_world_def read;
    if (!world || read_world_def(&read, def)) {
        return HAWSER_BAD_ARGUMENT;
    }
    if (!hw_arithmetic_is_exact()) {
        return HAWSER_BAD_BUILD;
    }
    hw_allocator allocator = {read.allocate, read.free, read.allocator_user};
    hawser_world *made = hw_allocate(&allocator, 1, sizeof *made);
    if (!made) {
        return HAWSER_OUT_OF_MEMORY;
    }
    made->allocator = allocator;
    made->def = read;
    made->last_error = "No call has failed.";
    made->space.tolerances = hw_tolerances_for(read.units_per_metre);
    made->space.gravity = read.gravity;
    made->space.plane_normal = hw_unit(read.plane_normal);
    made->space.vectors = hw_processor_vectors();
    made->space.cast = read.cast;
    made->space.cast_user = read.cast_user;
    made->space.parallel_for = read.parallel_for;
    made->space.parallel_user = read.parallel_user;
    made->space.worker_count = read.worker_count;
    made->space.node_capacity = read.max_bends + 2;
    made->space.events.capacity = read.max_events;
    if (!allocate_pools(made)) {
        hawser_world_destroy(made);
        return HAWSER_OUT_OF_MEMORY;
    }
    *world = made;
    return HAWSER_OK;
}

void hawser_world_destroy(hawser_world *world) {
    if (!world) {
        return;
    }
    hw_allocator allocator = world->allocator;
    hw_space *space = &world->space;
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        if (world->rope_pool.ids[i] != 0) {
            hw_free(&allocator, world->ropes[i].path.bends);
        }
    }
    hw_level_free(&space->level);
    for (uint32_t i = 0; i < world->mesh_pool.end; i++) {
        if (world->mesh_pool.ids[i] != 0) {
            hw_mesh_free(&world->meshes[i].mesh, &allocator);
        }
    }
    hw_pool *const pools[] = {&space->body_pool, &space->shape_pool,  &world->mesh_pool,
                              &world->rope_pool, &world->points.pool, NULL};
    for (size_t i = 0; pools[i]; i++) {
        hw_pool_free(pools[i], &allocator);
    }
    void *const arrays[] = {space->bodies,         space->shape_holds,    space->body_mentions,
                            space->shape_mentions, space->events.list,    space->nodes,
                            space->spare_nodes,    space->wires,          world->ropes,
                            world->hooks,          world->characters,     world->meshes,
                            world->shapes,         world->points.list,    world->solver.rows,
                            world->solver.movers,  world->solver.islands, world->crowd.blocks,
                            world->crowd.lanes,    world->crowd.ropes,    world->crowd.parked_ropes,
                            world->work_list,      world->preview_bends,  world};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        hw_free(&allocator, arrays[i]);
    }
}

hawser_status hawser_world_get_def(hawser_world *world, hawser_world_def *def, uint32_t size) {
    if (!world || !hw_size_fits(def, size, LEAST_WORLD_DEF)) {
        return hw_fail_size(world);
    }
    hw_def_write(def, size, &world->def, sizeof world->def);
    return HAWSER_OK;
}

hawser_status hawser_world_set_gravity(hawser_world *world, const hawser_vec3 *gravity) {
    if (!world || !gravity || !hw_is_sane(*gravity)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "gravity is null or not finite.");
    }
    hw_crowd_unpark_all(world);
    hw_space *space = &world->space;
    for (uint32_t i = 0; i < space->body_pool.end; i++) {
        if (hw_is_zero(hw_sub(space->bodies[i].gravity, space->gravity))) {
            space->bodies[i].gravity = *gravity;
        }
    }
    space->gravity = world->def.gravity = *gravity;
    return HAWSER_OK;
}

const char *hawser_world_last_error(const hawser_world *world) {
    return world ? world->last_error : "The world is null.";
}

uint64_t hawser_world_step_count(const hawser_world *world) {
    return world ? world->space.step : 0;
}
