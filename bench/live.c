// What a live rope costs in the player's game: its frames are timed apart from the player's steps.
#include <stdlib.h>

#include "bot.h"
#include "cases.h"
#include "measure.h"
#include "report.h"

enum { live_frames = 12000, full_line = 65 };

typedef struct live_frame {
    double step_ns, follow_ns;
    bool awake, full;
} live_frame;

// Lowers each frame's times.
static void play_with_live_rope(const level *mesh, bot gamer, live_frame *frames) {
    void *self = character_player.create(mesh);
    hawser_hook_id hook = 0;
    hawser_world *world = player_world(self, &hook);
    hawser_live_rope_id live = 0;
    hawser_draw_def def;
    must(world, hawser_live_rope_create(world, NULL, &live));
    must(world, hawser_draw_def_init(world, &def, sizeof def));
    player_view view = {0};
    for (live_frame *frame = frames; frame < frames + live_frames; frame++) {
        if (bot_wants_new_life(&gamer, &view)) {
            verify(bot_start_life(&gamer, &view), "live: the level has no room to play");
            character_player.place(self, view.position);
        }
        const player_input *input = bot_next_input(&gamer, &view);
        double start = wall_ns();
        character_player.tick(self, input, &view);
        double stepped = wall_ns();
        must(world, hawser_live_rope_follow(world, live, hook, &def, frame_seconds));
        frame->follow_ns = fmin(frame->follow_ns, wall_ns() - stepped);
        frame->step_ns = fmin(frame->step_ns, stepped - start);

        hawser_live_rope_state state;
        uint32_t count = 0;
        must(world, hawser_live_rope_get_state(world, live, &state, sizeof state));
        must(world, hawser_live_rope_draw_line(world, live, &def, NULL, 0, &count));
        frame->awake = state.awake;
        // Asleep, so many points are a shot's wave, which costs what the still line does.
        frame->full = count >= full_line;
    }
    character_player.destroy(self);
}

void figures_live(const level *mesh) {
    bot gamer = bot_make(mesh);
    live_frame *frames = zeroed(live_frames, sizeof *frames);
    for (int i = 0; i < live_frames; i++) {
        frames[i].step_ns = frames[i].follow_ns = INFINITY;
    }
    for (int run = 0; run < timed_runs; run++) {
        play_with_live_rope(mesh, gamer, frames);
    }
    double step = 0, awake = 0, asleep = 0, all = 0;
    uint32_t awake_count = 0, asleep_count = 0;
    for (const live_frame *frame = frames; frame < frames + live_frames; frame++) {
        step += frame->step_ns;
        all += frame->follow_ns;
        if (frame->awake && frame->full) {
            awake += frame->follow_ns;
            awake_count++;
        } else if (!frame->awake && !frame->full) {
            asleep += frame->follow_ns;
            asleep_count++;
        }
    }
    verify(awake_count >= live_frames / 50 && asleep_count >= live_frames / 50,
           "live: the rope was hardly ever slack, or hardly ever taut");
    report_figure("Hawser", awake / awake_count / 1000, "us", "live rope, 64 links awake");
    report_figure("Hawser", asleep / asleep_count / 1000, "us", "live rope, asleep");
    report_figure("Hawser", all / live_frames / 1000, "us", "live rope, mean frame");
    report_figure("Hawser", step / live_frames / 1000, "us", "live rope, its player's step");
    free(frames);
    hawser_world_destroy(gamer.eyes);
}
