// Records a game for a test.
#include "take.h"

#include <stdio.h>

problem take_fault;

const game_input swing_input = {
    .move = {1, 0, 0.3}, .look = {-0.4, 1, 0}, .reel = 0.5, .buttons = GAME_HOOK};

take take_start(const char *level, const char *path) {
    take now = {.writer = recorder_open(path, &take_fault)};
    assert_done(now.writer);
    take_open_level(&now, level);
    return now;
}

void take_open_level(take *now, const char *level) {
    timeline_destroy(now->line);
    game_close(now->playing);
    now->playing = game_open(level, &take_fault);
    assert_done(now->playing);
    now->line = timeline_create(now->playing, now->writer, TIMELINE_ROOM, &take_fault);
    assert_done(now->line);
}

void take_steps(take *now, game_input input, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        assert_done(timeline_step(now->line, &input, &take_fault));
    }
}

uint32_t take_rewind(take *now, uint32_t steps) {
    for (uint32_t gone = 0, more = 1; gone < steps && more > 0; gone += more) {
        assert_done(timeline_show_earlier(now->line, &more, &take_fault));
    }
    return game_stage(now->playing)->step;
}

hawser_tuning take_tuning(const take *now) {
    const stage *running = game_stage(now->playing);
    hawser_hook_id hook = running->riders[game_player(now->playing)].hooks[0];
    hawser_tuning tuning;
    assert_ok(hawser_rope_get_tuning(running->world, hook, &tuning, sizeof tuning));
    return tuning;
}

void take_tune_range(take *now, double range) {
    hawser_tuning tuning = take_tuning(now);
    tuning.range = range;
    assert_done(timeline_tune(now->line, 0, &tuning, &take_fault));
}

void take_end(take *now) {
    timeline_destroy(now->line);
    game_close(now->playing);
    assert_done(recorder_close(now->writer, &take_fault));
}

static bool go_on(void *user, game *playing, const replay_result *so_far) {
    (void)user, (void)playing, (void)so_far;
    return true;
}

replay_result replay_whole(const char *path) {
    recording played;
    replay_result result;
    assert_done(recording_load(path, &played, &take_fault));
    assert_done(replay_run(&played, go_on, NULL, &result, &take_fault));
    assert_int_equal(result.last.step, played.step_count);
    recording_free(&played);
    return result;
}

void write_yard(const char *more) {
    char text[1024];
    snprintf(text, sizeof text,
             "{'format': 1, 'duration': 0, %s 'shapes': ["
             "{'type': 'box', 'half': [30, 1, 30], 'position': [0, -1.9, 0]},"
             "{'type': 'box', 'half': [30, 1, 30], 'position': [0, 9, 0]},"
             "{'name': 'post', 'type': 'box', 'half': [0.2, 0.2, 9], 'position': [-0.5, 4, 0]}],"
             "'riders': [{'preset': 'swing', 'hooks': [{}, {}]}], 'game': {'max_tethers': 1},"
             "'script': [{'at': 0.5, 'do': 'destroy', 'name': 'post'}]}",
             more);
    write_quoted("yard.json", text);
}
