// Keeps a game's inputs and snapshots, and takes it back.
#include "recording/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "game/snapshot.h"

/// A larger game is saved less often, so that saving costs about this many bytes a step.
enum { BYTES_PER_STEP = 48 << 10, MOST_SNAPSHOTS = 8192 };

typedef struct tuning_change {
    uint32_t step;  ///< That it came before.
    uint32_t hook;
    hawser_tuning tuning;
} tuning_change;

struct timeline {
    game *playing;
    recorder *writer;
    size_t room, used;
    snapshot *start;
    game_input *inputs;  ///< One for each step. The game is at an earlier one while that is shown.
    tuning_change *changes;
    uint32_t step_count, input_capacity, change_count, change_capacity;
    uint32_t oldest, snapshot_count;
    snapshot *snapshots[MOST_SNAPSHOTS];  ///< A ring.
};

static uint32_t shown_step(const timeline *line) { return game_stage(line->playing)->step; }

static bool out_of_memory(const timeline *line, problem *why) {
    return problem_set(why, "%s: out of memory", game_stage(line->playing)->plan->path);
}

static snapshot **snapshot_at(timeline *line, uint32_t index) {
    return &line->snapshots[(line->oldest + index) % MOST_SNAPSHOTS];
}

static snapshot *newest_snapshot(timeline *line) {
    return line->snapshot_count ? *snapshot_at(line, line->snapshot_count - 1) : NULL;
}

static void drop_snapshot(timeline *line, snapshot *dropped) {
    line->used -= snapshot_size(dropped);
    line->snapshot_count--;
    snapshot_free(dropped);
}

static void drop_snapshots_from(timeline *line, uint32_t step) {
    while (line->snapshot_count > 0 && snapshot_step(newest_snapshot(line)) >= step) {
        drop_snapshot(line, newest_snapshot(line));
    }
}

static bool keep_snapshot_if_due(timeline *line, problem *why) {
    const snapshot *last = newest_snapshot(line);
    if (last && shown_step(line) - snapshot_step(last) <= snapshot_size(last) / BYTES_PER_STEP) {
        return true;
    }
    snapshot *taken = snapshot_take(line->playing);
    if (!taken) {
        return out_of_memory(line, why);
    }
    line->used += snapshot_size(taken);
    while (line->snapshot_count == MOST_SNAPSHOTS ||
           (line->snapshot_count > 0 && line->used > line->room)) {
        drop_snapshot(line, *snapshot_at(line, 0));
        line->oldest = (line->oldest + 1) % MOST_SNAPSHOTS;
    }
    *snapshot_at(line, line->snapshot_count++) = taken;
    return true;
}

static bool begin(timeline *line, problem *why) {
    line->step_count = line->change_count = 0;
    if (line->room == 0) {
        return true;
    }
    drop_snapshots_from(line, 0);
    snapshot_free(line->start);
    line->start = snapshot_take(line->playing);
    return line->start ? keep_snapshot_if_due(line, why) : out_of_memory(line, why);
}

timeline *timeline_create(game *playing, recorder *writer, size_t room, problem *why) {
    timeline *line = calloc(1, sizeof *line);
    if (!line) {
        problem_set(why, "out of memory");
        return NULL;
    }
    line->playing = playing;
    line->writer = writer;
    line->room = room;
    if (!begin(line, why) || !recorder_level(writer, playing, why)) {
        timeline_destroy(line);
        return NULL;
    }
    return line;
}

void timeline_destroy(timeline *line) {
    if (line) {
        drop_snapshots_from(line, 0);
        snapshot_free(line->start);
        free(line->inputs);
        free(line->changes);
        free(line);
    }
}

/// The list, with room for one more than `count`. Null, with the list as it was, if there is none.
static void *with_room(void *list, uint32_t count, uint32_t *capacity, size_t size) {
    if (count < *capacity) {
        return list;
    }
    uint32_t doubled = 2 * count + 1;
    void *larger = doubled > count ? realloc(list, doubled * size) : NULL;
    *capacity = larger ? doubled : *capacity;
    return larger;
}

static bool keep_input(timeline *line, const game_input *input, problem *why) {
    game_input *inputs =
        with_room(line->inputs, line->step_count, &line->input_capacity, sizeof *inputs);
    if (!inputs) {
        return out_of_memory(line, why);
    }
    line->inputs = inputs;
    inputs[line->step_count++] = *input;
    return keep_snapshot_if_due(line, why);
}

bool timeline_step(timeline *line, const game_input *input, problem *why) {
    // The input is recorded first, so that a step which crashes is in the recording.
    if (!timeline_resume(line, why) || !recorder_step(line->writer, input, why) ||
        !game_step(line->playing, input, why) || !recorder_hash(line->writer, line->playing, why)) {
        return false;
    }
    bool restarted = shown_step(line) == 0;
    return restarted ? begin(line, why) : line->room == 0 || keep_input(line, input, why);
}

static bool change_tuning(timeline *line, uint32_t hook, const hawser_tuning *tuning,
                          problem *why) {
    tuning_change *changes =
        with_room(line->changes, line->change_count, &line->change_capacity, sizeof *changes);
    if (!changes) {
        return out_of_memory(line, why);
    }
    line->changes = changes;
    if (!game_tune(line->playing, hook, tuning, why)) {
        return false;
    }
    changes[line->change_count++] = (tuning_change){shown_step(line), hook, *tuning};
    return recorder_tune(line->writer, hook, tuning, why);
}

bool timeline_tune(timeline *line, uint32_t hook, const hawser_tuning *tuning, problem *why) {
    return timeline_resume(line, why) && change_tuning(line, hook, tuning, why);
}

/// Gives the game its inputs again, from the step that it is at.
static bool play_up_to(timeline *line, uint32_t step, problem *why) {
    uint32_t next = line->change_count;
    while (next > 0 && line->changes[next - 1].step >= shown_step(line)) {
        next--;
    }
    while (shown_step(line) < step) {
        for (; next < line->change_count && line->changes[next].step == shown_step(line); next++) {
            const tuning_change *change = &line->changes[next];
            if (!game_tune(line->playing, change->hook, &change->tuning, why)) {
                return false;
            }
        }
        if (!game_step(line->playing, &line->inputs[shown_step(line)], why)) {
            return false;
        }
    }
    return true;
}

static bool go_to(timeline *line, uint32_t step, bool to_play_on, problem *why) {
    drop_snapshots_from(line, step + 1);
    const snapshot *nearest = newest_snapshot(line);
    bool enough = !to_play_on || !game_stage(line->playing)->physics;
    bool restored = nearest && enough && snapshot_restore(nearest, line->playing);
    if (!restored &&
        !(snapshot_restart(line->start, line->playing, why) && play_up_to(line, step, why))) {
        return false;
    }
    if (nearest) {
        snapshot_restore_demo(nearest, line->playing);
    }
    return play_up_to(line, step, why);
}

bool timeline_show_earlier(timeline *line, uint32_t *steps, problem *why) {
    uint32_t now = shown_step(line);
    *steps = 0;
    if (line->snapshot_count == 0 || snapshot_step(*snapshot_at(line, 0)) >= now) {
        return true;
    }
    drop_snapshots_from(line, now);
    *steps = now - snapshot_step(newest_snapshot(line));
    return go_to(line, now - *steps, false, why);
}

bool timeline_undo(timeline *line, uint32_t steps, problem *why) {
    if (steps == 0 || steps > line->step_count) {
        return problem_set(why, "cannot rewind %u steps of %u", steps, line->step_count);
    }
    line->step_count -= steps;
    while (line->change_count > 0 &&
           line->changes[line->change_count - 1].step >= line->step_count) {
        line->change_count--;
    }
    return recorder_rewind(line->writer, steps, why) && go_to(line, line->step_count, true, why) &&
           recorder_hash(line->writer, line->playing, why);
}

bool timeline_resume(timeline *line, problem *why) {
    uint32_t step = shown_step(line);
    if (step >= line->step_count) {
        return true;
    }
    // Whoever tunes and then rewinds wants to try the same swing with the new values.
    hawser_tuning latest[SCENE_MAX_HOOKS];
    uint32_t undone = 0;
    for (uint32_t i = 0; i < line->change_count; i++) {
        const tuning_change *change = &line->changes[i];
        latest[change->hook] = change->tuning;
        undone |= (uint32_t)(change->step >= step) << change->hook;
    }
    bool resumed = timeline_undo(line, line->step_count - step, why);
    for (uint32_t hook = 0; resumed && hook < SCENE_MAX_HOOKS; hook++) {
        resumed = !(undone >> hook & 1) || change_tuning(line, hook, &latest[hook], why);
    }
    return resumed;
}
