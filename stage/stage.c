// The life of a stage: its step, and what can be asked of it.
#include "stage.h"

#include <stdlib.h>

#include "build.h"
#include "physics/physics.h"
#include "scene/motion.h"
#include "vector.h"

double stage_time(const stage *running) { return running->step / running->plan->rate; }

stage_part *stage_part_of(const stage *running, scene_thing thing) {
    return &running->parts[thing.kind][thing.index];
}

static hawser_body_state carrier_state(const stage *running, scene_thing thing) {
    hawser_body_state state = {.pose = scene_pose(running->plan, thing)};
    if (thing.kind != SCENE_NOTHING && stage_part_of(running, thing)->body) {
        hawser_body_get_state(running->world, stage_part_of(running, thing)->body, &state);
    }
    return state;
}

hawser_body_state stage_state(const stage *running, scene_thing thing) {
    if (thing.kind != SCENE_POINT) {
        return carrier_state(running, thing);
    }
    const scene_point *point = &running->plan->points[thing.index];
    hawser_pose start = scene_pose(running->plan, point->on);
    hawser_body_state state = carrier_state(running, point->on);
    hawser_vec3 arm = quat_rotate(state.pose.rotation, pose_to_local(&start, point->position));
    state.pose.position = vec3_add(state.pose.position, arm);
    state.velocity = vec3_add(state.velocity, vec3_cross(state.spin, arm));
    return state;
}

const stage_watch *stage_watch_of(const stage *running, hawser_rope_id rope) {
    for (uint32_t i = 0; i < running->watch_count; i++) {
        if (running->watches[i].rope == rope) {
            return &running->watches[i];
        }
    }
    return NULL;
}

hawser_rope_state stage_rope_state(const stage *running, hawser_rope_id rope) {
    hawser_rope_state state = {.phase = HAWSER_PHASE_IDLE};
    hawser_rope_get_state(running->world, rope, &state, sizeof state);
    const stage_watch *watch = stage_watch_of(running, rope);
    if (watch && watch->view.point_count > 0) {
        state.phase = watch->view.phase;
        state.bend_count = watch->view.point_count - 2;
        state.length = watch->view.length;
        state.path_length = watch->view.path_length;
        state.anchor = watch->path[0];
        state.slot = watch->path[watch->view.point_count - 1];
    }
    return state;
}

const hawser_vec3 *stage_path(stage *running, hawser_rope_id rope, uint32_t *count) {
    const stage_watch *watch = stage_watch_of(running, rope);
    if (watch) {
        *count = watch->view.point_count;
        return watch->path;
    }
    if (hawser_rope_get_path(running->world, rope, running->path, running->path_capacity, count) !=
        HAWSER_OK) {
        *count = 0;
    }
    return running->path;
}

hawser_status stage_draw_line(const stage *running, hawser_rope_id rope, const hawser_draw_def *def,
                              hawser_draw_point *points, uint32_t capacity, uint32_t *count) {
    const stage_watch *watch = stage_watch_of(running, rope);
    return watch ? hawser_view_draw_line(running->world, &watch->view, sizeof watch->view,
                                         watch->path, def, points, capacity, count)
                 : hawser_draw_line(running->world, rope, def, points, capacity, count);
}

hawser_status stage_follow_rope(const stage *running, hawser_live_rope_id live, hawser_rope_id rope,
                                const hawser_draw_def *def, double dt) {
    const stage_watch *watch = stage_watch_of(running, rope);
    if (!watch || watch->view.point_count == 0) {
        return hawser_live_rope_follow(running->world, live, rope, def, dt);
    }
    return hawser_live_rope_follow_path(running->world, live, watch->path, watch->view.point_count,
                                        watch->view.length, watch->view.phase, def, dt);
}

scene_thing stage_event_target(const stage *running, const hawser_event *event) {
    uint64_t user = 0;
    hawser_id id = event->shape ? event->shape : event->body;
    if (id) {
        hawser_world_get_user(running->world, id, &user);
    }
    return stage_user_thing(user);
}

static bool fail_now(const stage *running, const char *cause, problem *why) {
    return problem_set(why, "%s: the run cannot go on at %g s: %s", running->plan->path,
                       stage_time(running), cause);
}

/// Puts a kinematic body at `from`, with the velocity that takes it to `to` in one step.
static hawser_status lead(stage *running, scene_thing thing, hawser_vec3 from, hawser_vec3 to) {
    hawser_body_state state = stage_state(running, thing);
    state.pose.position = from;
    state.velocity = vec3_scale(vec3_subtract(to, from), running->plan->rate);
    return hawser_body_set_state(running->world, stage_part_of(running, thing)->body, &state);
}

/// Sets up the coming step for shuttles and routes, and lets go of jump buttons.
static bool prepare_step(stage *running, problem *why) {
    const scene *plan = running->plan;
    double now = stage_time(running);
    double next = (running->step + 1.0) / plan->rate;
    hawser_status status = HAWSER_OK;
    for (uint32_t i = 0; i < plan->shape_count && status == HAWSER_OK; i++) {
        const scene_shape *shape = &plan->shapes[i];
        if (shape->shuttle.time > 0 && !running->parts[SCENE_SHAPE][i].gone) {
            status = lead(running, (scene_thing){SCENE_SHAPE, i}, shuttle_position(shape, now),
                          shuttle_position(shape, next));
        }
    }
    for (uint32_t i = 0; i < plan->rider_count && status == HAWSER_OK; i++) {
        const scene_rider *rider = &plan->riders[i];
        hawser_character_input *input = &running->riders[i].input;
        if (rider->mover == SCENE_MOVER_ROUTE) {
            status = lead(running, (scene_thing){SCENE_RIDER, i}, route_position(rider, now),
                          route_position(rider, next));
        } else if (rider->mover == SCENE_MOVER_CHARACTER && input->jump) {
            input->jump = 0;
            status = hawser_character_set_input(running->world, running->parts[SCENE_RIDER][i].body,
                                                input, sizeof *input);
        }
    }
    return status == HAWSER_OK || fail_now(running, hawser_world_last_error(running->world), why);
}

static bool follow_script(stage *running, problem *why) {
    const scene *plan = running->plan;
    while (running->next_action < plan->action_count &&
           plan->script[running->next_action].step <= running->step) {
        const scene_action *action = &plan->script[running->next_action++];
        problem cause;
        if (!stage_act(running, action, &cause)) {
            return problem_set(why, "%s: script[%u]: %s", plan->path, action->source, cause.text);
        }
    }
    return true;
}

static bool changes_things(const scene_action *action) {
    return action->verb == SCENE_ADD || action->verb == SCENE_RESHAPE ||
           action->verb == SCENE_DESTROY;
}

bool stage_skip_script(stage *running, uint32_t next) {
    const scene_action *script = running->plan->script;
    for (; running->next_action > next; running->next_action--) {
        if (changes_things(&script[running->next_action - 1])) {
            return false;
        }
    }
    problem why;
    while (running->next_action < next) {
        const scene_action *action = &script[running->next_action++];
        if (changes_things(action) && !stage_act(running, action, &why)) {
            return false;
        }
    }
    return true;
}

bool stage_step(stage *running, problem *why) {
    double dt = 1 / running->plan->rate;
    if (!follow_script(running, why)) {
        return false;
    }
    bool has_physics = running->physics && !running->is_client;
    if (has_physics && physics_prepare(running->physics) != HAWSER_OK) {
        return fail_now(running, physics_last_error(running->physics), why);
    }
    if (hawser_world_step(running->world, dt) != HAWSER_OK) {
        return fail_now(running, hawser_world_last_error(running->world), why);
    }
    if (has_physics && physics_step(running->physics, dt) != HAWSER_OK) {
        return fail_now(running, physics_last_error(running->physics), why);
    }
    running->step++;
    return prepare_step(running, why);
}

stage *stage_create(const scene *plan, problem *why) {
    stage *running = calloc(1, sizeof *running);
    if (!running) {
        problem_set(why, "%s: out of memory", plan->path);
        return NULL;
    }
    running->plan = plan;
    if (!stage_build(running, why) || !prepare_step(running, why)) {
        stage_destroy(running);
        return NULL;
    }
    return running;
}

void stage_destroy(stage *running) {
    if (!running) {
        return;
    }
    physics_destroy(running->physics);
    hawser_world_destroy(running->world);
    for (int kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        free(running->parts[kind]);
    }
    free(running->meshes);
    free(running->riders);
    free(running->path);
    free(running);
}
