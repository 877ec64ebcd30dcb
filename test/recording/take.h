// Records a game for a test, as the sandbox does.
#ifndef HAWSER_TEST_TAKE_H
#define HAWSER_TEST_TAKE_H

#include "cli/program.h"
#include "recording/replay.h"
#include "recording/timeline.h"

typedef struct take {
    recorder *writer;
    game *playing;
    timeline *line;
} take;

extern problem take_fault;
/// Fails the test, with the reason, unless a call that was given `&take_fault` succeeds.
#define assert_done(call)                               \
    do {                                                \
        if (!(call)) {                                  \
            fail_msg("%s: %s", #call, take_fault.text); \
        }                                               \
    } while (0)

take take_start(const char *level, const char *path);
void take_open_level(take *now, const char *level);
void take_steps(take *now, game_input input, uint32_t count);
/// Shows at least this many steps earlier, if it can, and returns the step that it got to.
uint32_t take_rewind(take *now, uint32_t steps);
hawser_tuning take_tuning(const take *now);
void take_tune_range(take *now, double range);
void take_end(take *now);

/// Replays a whole recording, which must be usable.
replay_result replay_whole(const char *path);

/// Writes "yard.json": a floor, a roof, and a post that goes at step 30. `more` is further keys,
/// each followed by a comma.
void write_yard(const char *more);
/// Hooks the roof of the yard, reels in and walks.
extern const game_input swing_input;

#endif
