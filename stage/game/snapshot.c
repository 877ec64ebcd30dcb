// Copies out all that play changes in a game, and puts it back.
#include "game/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "game/show.h"
#include "game/state.h"

struct snapshot {
    size_t size;
    game_state state;
    pilot demo;
    game_career career;
    uint32_t step, next_action;
    size_t thing_count;
    uint32_t world_size;
    /// For each rider. After them come whether each thing is gone, kind by kind, and the world.
    hawser_character_input inputs[];
};

/// Room for a thing's share of the world at the first try, which spares a pass to measure it.
enum { LIKELY_BYTES_PER_THING = 512 };

static bool *gone_of(const snapshot *taken, const scene *plan) {
    return (bool *)(taken->inputs + plan->rider_count);
}

static void *world_of(const snapshot *taken, const scene *plan) {
    return gone_of(taken, plan) + taken->thing_count;
}

/// A snapshot that has only its world and its sizes.
static snapshot *take_world(const stage *running) {
    size_t things = 0;
    for (scene_kind kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        things += scene_count(running->plan, kind);
    }
    size_t rest = sizeof(snapshot) + running->plan->rider_count * sizeof(hawser_character_input) +
                  things * sizeof(bool);
    uint32_t room = (uint32_t)things * LIKELY_BYTES_PER_THING;
    snapshot *taken = NULL;
    hawser_status status = HAWSER_SHORT_BUFFER;
    while (status == HAWSER_SHORT_BUFFER) {
        free(taken);
        taken = malloc(rest + room);
        if (!taken) {
            return NULL;
        }
        taken->thing_count = things;
        status = hawser_world_save(running->world, world_of(taken, running->plan), room, &room);
    }
    taken->world_size = room;
    taken->size = rest + room;
    snapshot *fitted = status == HAWSER_OK ? realloc(taken, taken->size) : NULL;
    if (!fitted) {
        free(taken);
    }
    return fitted;
}

snapshot *snapshot_take(const game *playing) {
    const stage *running = playing->running;
    const scene *plan = playing->plan;
    snapshot *taken = take_world(running);
    if (!taken) {
        return NULL;
    }
    taken->state = playing->state;
    taken->demo = playing->demo;
    taken->career = playing->career;
    taken->step = running->step;
    taken->next_action = running->next_action;
    for (uint32_t i = 0; i < plan->rider_count; i++) {
        taken->inputs[i] = running->riders[i].input;
    }
    bool *gone = gone_of(taken, plan);
    for (scene_kind kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        for (uint32_t i = 0, count = scene_count(plan, kind); i < count; i++) {
            *gone++ = running->parts[kind][i].gone;
        }
    }
    return taken;
}

void snapshot_free(snapshot *taken) { free(taken); }

uint32_t snapshot_step(const snapshot *taken) { return taken->step; }

size_t snapshot_size(const snapshot *taken) { return taken->size; }

/// Destroys what had gone by then. False if something that was there has gone since.
static bool match_things(const snapshot *taken, stage *running) {
    const bool *gone = gone_of(taken, running->plan);
    problem why;
    for (scene_kind kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        for (uint32_t i = 0, count = scene_count(running->plan, kind); i < count; i++, gone++) {
            scene_action destroy = {.verb = SCENE_DESTROY, .target = {kind, i}};
            if (*gone != running->parts[kind][i].gone &&
                !(*gone && stage_act(running, &destroy, &why))) {
                return false;
            }
        }
    }
    return true;
}

static void restore_rules(const snapshot *taken, game *playing) {
    playing->state = taken->state;
    playing->demo = taken->demo;
    playing->career = taken->career;
    place_markers(playing);
}

static bool restore_on_this_stage(const snapshot *taken, game *playing) {
    stage *running = playing->running;
    if (taken->state.ties_made != playing->state.ties_made ||
        !stage_skip_script(running, taken->next_action) || !match_things(taken, running) ||
        hawser_world_load(running->world, world_of(taken, playing->plan), taken->world_size) !=
            HAWSER_OK) {
        return false;
    }
    running->step = taken->step;
    for (uint32_t i = 0; i < playing->plan->rider_count; i++) {
        running->riders[i].input = taken->inputs[i];
    }
    restore_rules(taken, playing);
    return true;
}

static bool restart_with_career(const snapshot *taken, game *playing, problem *why) {
    playing->career = taken->career;
    return game_restart(playing, why);
}

bool snapshot_restore(const snapshot *taken, game *playing) {
    problem why;
    return restore_on_this_stage(taken, playing) ||
           (restart_with_career(taken, playing, &why) && restore_on_this_stage(taken, playing));
}

bool snapshot_restart(const snapshot *start, game *playing, problem *why) {
    if (!restart_with_career(start, playing, why)) {
        return false;
    }
    restore_rules(start, playing);
    return true;
}

void snapshot_restore_demo(const snapshot *taken, game *playing) { playing->demo = taken->demo; }
