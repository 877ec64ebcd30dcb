// Carries out the actions of scripts and players.
#include "build.h"
#include "physics/physics.h"
#include "stage.h"

static hawser_rope_id rope_of(const stage *running, const scene_action *action) {
    if (action->actor.kind == SCENE_TETHER) {
        return stage_part_of(running, action->actor)->rope;
    }
    return running->riders[action->actor.index].hooks[action->hook];
}

static hawser_status attach(stage *running, const scene_action *action) {
    hawser_vec3 point = action->point;
    hawser_id target = 0;
    if (action->target.kind == SCENE_POINT) {
        point = stage_state(running, action->target).pose.position;
        target = stage_part_of(running, action->target)->point;
    } else if (action->target.kind != SCENE_NOTHING) {
        const stage_part *part = stage_part_of(running, action->target);
        target = part->shape ? part->shape : part->body;
    }
    return hawser_hook_attach(running->world, rope_of(running, action), &point, target,
                              action->amount);
}

static hawser_status give_input(stage *running, const scene_action *action) {
    const scene_rider *rider = &running->plan->riders[action->actor.index];
    stage_rider *live = &running->riders[action->actor.index];
    hawser_character_input input = live->input;
    input.move = action->verb == SCENE_MOVE ? action->vector : input.move;
    input.look = action->verb == SCENE_LOOK ? action->vector : input.look;
    input.jump |= action->verb == SCENE_JUMP;

    hawser_status status = HAWSER_OK;
    if (rider->mover == SCENE_MOVER_CHARACTER) {
        status = hawser_character_set_input(
            running->world, stage_part_of(running, action->actor)->body, &input, sizeof input);
    }
    for (uint32_t i = 0; i < rider->hook_count && status == HAWSER_OK; i++) {
        status = hawser_rope_steer(running->world, live->hooks[i], &input.move);
    }
    if (status == HAWSER_OK) {
        live->input = input;
    }
    return status;
}

static hawser_status destroy_part(stage *running, const stage_part *part) {
    if (part->rope) {
        return hawser_rope_destroy(running->world, part->rope);
    }
    if (part->point) {
        return hawser_point_destroy(running->world, part->point);
    }
    return part->body ? hawser_body_destroy(running->world, part->body)
                      : hawser_shape_destroy(running->world, part->shape);
}

/// The library destroys the points that a body carries along with it.
static void forget_points_on(stage *running, const stage_part *carrier) {
    stage_part *points = running->parts[SCENE_POINT];
    for (uint32_t next = carrier->next_point; next; next = points[next - 1].next_point) {
        points[next - 1].gone = true;
    }
}

static hawser_status destroy(stage *running, scene_thing thing) {
    stage_part *part = stage_part_of(running, thing);
    if (part->gone) {
        return HAWSER_OK;
    }
    part->gone = true;
    if (part->body) {
        forget_points_on(running, part);
    }
    if (running->physics) {
        physics_remove(running->physics, thing);
    }
    // The engine has taken a prop's mirror with it.
    return thing.kind == SCENE_BODY ? HAWSER_OK : destroy_part(running, part);
}

static hawser_status teleport(stage *running, const scene_action *action) {
    hawser_body_state state = {.pose = {action->point, {.w = 1}}, .velocity = action->vector};
    hawser_status status =
        hawser_body_teleport(running->world, stage_part_of(running, action->actor)->body, &state);
    if (status == HAWSER_OK && running->physics) {
        physics_teleport(running->physics, action->actor, &state);
    }
    return status;
}

static hawser_status tune(stage *running, const scene_action *action) {
    hawser_tuning tuning = *action->tuning;
    if (action->actor.kind == SCENE_RIDER) {
        tuning = stage_fit_tuning(&running->plan->riders[action->actor.index], &tuning);
    }
    return hawser_rope_set_tuning(running->world, rope_of(running, action), &tuning);
}

static hawser_status perform(stage *running, const scene_action *action) {
    hawser_world *world = running->world;
    switch (action->verb) {
    case SCENE_FIRE:
        return hawser_hook_fire(world, rope_of(running, action), &action->vector);
    case SCENE_ATTACH:
        return attach(running, action);
    case SCENE_RELEASE:
        return hawser_hook_release(world, rope_of(running, action));
    case SCENE_REEL:
        return hawser_rope_reel(world, rope_of(running, action), action->amount);
    case SCENE_MOVE:
    case SCENE_LOOK:
    case SCENE_JUMP:
        return give_input(running, action);
    case SCENE_DESTROY:
        return destroy(running, action->target);
    case SCENE_CUT:
        return hawser_world_cut(world, &action->point, &action->vector, action->amount, NULL);
    case SCENE_TELEPORT:
        return teleport(running, action);
    case SCENE_TUNE:
        return tune(running, action);
    case SCENE_SET_LENGTH:
        return hawser_rope_set_length(world, rope_of(running, action), action->amount);
    case SCENE_RIDE:
        return hawser_hook_ride(world, rope_of(running, action),
                                stage_part_of(running, action->target)->rope);
    case SCENE_BRAKE:
        return hawser_hook_brake(world, rope_of(running, action), action->amount);
    case SCENE_ADD:
    case SCENE_RESHAPE:
        break;
    }
    return HAWSER_BAD_ARGUMENT;
}

bool stage_act(stage *running, const scene_action *action, problem *why) {
    if (action->verb == SCENE_ADD) {
        return stage_add_shape(running, action->target, why);
    }
    if (action->verb == SCENE_RESHAPE) {
        return stage_reshape(running, action->target, action->mesh, why);
    }
    hawser_status status = perform(running, action);
    bool on_tether = action->actor.kind == SCENE_TETHER || action->target.kind == SCENE_TETHER;
    bool went_with_its_body = on_tether && status == HAWSER_BAD_ID;
    bool does_not_apply_now =
        status == HAWSER_BUSY || (status == HAWSER_WRONG_STATE &&
                                  (action->verb == SCENE_SET_LENGTH || action->verb == SCENE_RIDE));
    return status == HAWSER_OK || does_not_apply_now || went_with_its_body ||
           problem_set(why, "%s", hawser_world_last_error(running->world));
}
