#include "rope/tasks.h"
#include "world/world.h"

/// Empty lanes are stepped along with the rest, and one left as it was could run to infinity.
static hw_swing take_swing(hw_crowd *crowd, uint32_t body) {
    hw_swing_block *block = &crowd->blocks[body / HW_SWING_BLOCK];
    hw_swing swing = hw_swing_block_get(block, body % HW_SWING_BLOCK);
    hw_swing_block_set(block, body % HW_SWING_BLOCK, &(hw_swing){0}, NULL);
    return swing;
}

void hw_crowd_unpark(hawser_world *world, uint32_t body) {
    hw_crowd *crowd = &world->crowd;
    hw_swing swing = take_swing(crowd, body);
    hw_swing_store(&swing, &world->space, &world->ropes[crowd->ropes[body] - 1], world->dt);
    world->space.bodies[body].pose.position = swing.position;
    world->space.bodies[body].velocity = swing.velocity;
    crowd->parked_ropes[crowd->ropes[body] - 1] = false;
    crowd->ropes[body] = 0;
    crowd->lanes[body / HW_SWING_BLOCK] ^= (uint8_t)(1U << body % HW_SWING_BLOCK);
    crowd->count--;
}

void hw_crowd_unpark_all(hawser_world *world) {
    for (uint32_t i = 0; world->crowd.count > 0; i++) {
        if (hw_crowd_has(&world->crowd, i)) {
            hw_crowd_unpark(world, i);
        }
    }
}

typedef struct crowd_job {
    hawser_world *world;
    double dt;
} crowd_job;

/// Leaves the swings that it could not step as bits in the work list.
static void step_crowd_part(void *context, const hw_space *space, uint32_t part) {
    const crowd_job *job = context;
    const hw_crowd *crowd = &job->world->crowd;
    size_t first = (size_t)part * HW_MOST_SWING_BLOCKS;
    uint32_t left = hw_crowd_blocks_for(space->body_pool.end) - (uint32_t)first;
    job->world->work_list[part] = hw_swing_blocks_step(
        &crowd->blocks[first], &crowd->lanes[first], &crowd->ropes[first * HW_SWING_BLOCK],
        left < HW_MOST_SWING_BLOCKS ? left : HW_MOST_SWING_BLOCKS, space, job->world->ropes,
        job->dt);
}

void hw_crowd_step(hawser_world *world, double dt) {
    hw_crowd *crowd = &world->crowd;
    if (crowd->revision != world->space.revision) {
        hw_crowd_unpark_all(world);
        crowd->revision = world->space.revision;
    }
    uint32_t blocks = crowd->count > 0 ? hw_crowd_blocks_for(world->space.body_pool.end) : 0;
    uint32_t parts = (blocks + HW_MOST_SWING_BLOCKS - 1) / HW_MOST_SWING_BLOCKS;
    hw_run_tasks(&world->space, parts, step_crowd_part, &(crowd_job){world, dt});
    for (uint32_t part = 0; part < parts; part++) {
        for (uint32_t i = part * HW_MOST_SWING_BLOCKS * HW_SWING_BLOCK,
                      left = world->work_list[part];
             left != 0; i++, left >>= 1) {
            if (left & 1) {
                world->ropes[crowd->ropes[i] - 1].turned_out = true;
                hw_crowd_unpark(world, i);
            }
        }
    }
}

/// Whether nothing but the game's own calls can come to need the rider.
static bool is_left_alone(const hw_space *space, const hw_body *rider) {
    return rider->first_shape == HW_NONE && !rider->carries_points && !rider->watched &&
           !space->cast && !space->frozen;
}

bool hw_try_plain_swing(hawser_world *world, const hw_space *space, hw_rope *rope, double dt) {
    hw_swing swing;
    if (!hw_swing_load(&swing, space, rope) || !hw_swing_step(&swing, space, rope, dt)) {
        return false;
    }
    hw_swing_block_set(&world->crowd.blocks[rope->rider / HW_SWING_BLOCK],
                       rope->rider % HW_SWING_BLOCK, &swing, rope);
    return true;
}

void hw_keep_plain_swing(hawser_world *world, hw_rope *rope, double dt) {
    hw_space *space = &world->space;
    hw_crowd *crowd = &world->crowd;
    hw_body *rider = &space->bodies[rope->rider];
    if (is_left_alone(space, rider)) {
        uint32_t index = (uint32_t)(rope - world->ropes);
        crowd->ropes[rope->rider] = index + 1;
        crowd->parked_ropes[index] = true;
        crowd->lanes[rope->rider / HW_SWING_BLOCK] |= (uint8_t)(1U << rope->rider % HW_SWING_BLOCK);
        crowd->count++;
    } else {
        hw_swing swing = take_swing(crowd, rope->rider);
        hw_swing_store(&swing, space, rope, dt);
        rider->moved = true;
    }
}
