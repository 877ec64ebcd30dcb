#include "rope/tasks.h"
#include "world/world.h"

void hw_crowd_unpark(hawser_world *world, uint32_t body) {
    hw_crowd *crowd = &world->crowd;
    const hw_swing *swing = &crowd->swings[body];
    hw_rope *rope = &world->ropes[crowd->ropes[body] - 1];
    hw_swing_store(swing, &world->space, rope, world->dt);
    rope->path.slot = swing->start;
    world->space.bodies[body].pose.position = swing->position;
    world->space.bodies[body].velocity = swing->velocity;
    crowd->parked_ropes[crowd->ropes[body] - 1] = false;
    crowd->ropes[body] = 0;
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
static void step_crowd_block(void *context, const hw_space *space, uint32_t block) {
    const crowd_job *job = context;
    const hw_crowd *crowd = &job->world->crowd;
    uint32_t first = block * HW_SWING_BLOCK;
    uint32_t count = space->body_pool.end - first < HW_SWING_BLOCK ? space->body_pool.end - first
                                                                   : HW_SWING_BLOCK;
    job->world->work_list[block] =
        hw_swings_step(crowd->swings + first, crowd->ropes + first, count, space, job->dt);
}

void hw_crowd_step(hawser_world *world, double dt) {
    hw_crowd *crowd = &world->crowd;
    if (crowd->revision != world->space.revision) {
        hw_crowd_unpark_all(world);
        crowd->revision = world->space.revision;
    }
    uint32_t blocks =
        crowd->count > 0 ? (world->space.body_pool.end + HW_SWING_BLOCK - 1) / HW_SWING_BLOCK : 0;
    hw_run_tasks(&world->space, blocks, step_crowd_block, &(crowd_job){world, dt});
    for (uint32_t block = 0; block < blocks; block++) {
        for (uint32_t i = block * HW_SWING_BLOCK, left = world->work_list[block]; left != 0;
             i++, left >>= 1) {
            if (left & 1) {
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
    hw_swing *swing = &world->crowd.swings[rope->rider];
    return hw_swing_load(swing, space, rope) &&
           hw_swing_step(swing, space, hw_rope_meets_shapes(space, rope) ? rope : NULL, dt);
}

void hw_keep_plain_swing(hawser_world *world, hw_rope *rope, double dt) {
    hw_space *space = &world->space;
    hw_crowd *crowd = &world->crowd;
    hw_body *rider = &space->bodies[rope->rider];
    hw_swing *swing = &crowd->swings[rope->rider];
    bool wraps = hw_rope_meets_shapes(space, rope);

    if (!wraps) {
        rope->path.slot = swing->start;
        rope->has_ahead = false;
    }
    if (!wraps && is_left_alone(space, rider)) {
        uint32_t index = (uint32_t)(rope - world->ropes);
        crowd->ropes[rope->rider] = index + 1;
        crowd->parked_ropes[index] = true;
        crowd->count++;
    } else {
        hw_swing_store(swing, space, rope, dt);
        rider->moved = true;
    }
}
