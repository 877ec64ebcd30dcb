// The player cases: the bot plays on each engine, and every frame is timed by itself.
#include <stdio.h>
#include <stdlib.h>

#include "bot.h"
#include "cases.h"
#include "measure.h"
#include "report.h"
#include "worlds.h"

enum { frame_count = 36000 };
// A span that meets the level this many metres from both its ends passes through it.
static const double span_end = 0.05;

static const player_engine *const peers[] = {
#ifdef BENCH_HAS_BULLET
    &bullet_player,
#endif
#ifdef BENCH_HAS_JOLT
    &jolt_player,
#endif
    NULL,
};
enum { peer_count = sizeof peers / sizeof(player_engine *) - 1 };

typedef struct play_tally {
    uint32_t frames, held, bent, through;
    double metres;
} play_tally;

typedef struct side {
    const player_engine *engine;
    const char *name;
    play_tally tally;
    double mean_ns, slow_ns, slowest_ns;  // `slow_ns` is passed by one frame in 1,000.
} side;

static bool passes_through_level(hawser_world *eyes, vec3 from, vec3 to) {
    if (distance(from, to) <= 2 * span_end) {
        return false;
    }
    vec3 inset = with_length(subtract(to, from), span_end);
    return hit_between(eyes, add(from, inset), subtract(to, inset)).found;
}

// Lowers each frame's time in `least`. The clock is the wall's, since reading the processor's
// takes a good share of a frame.
static play_tally play(const player_engine *engine, const level *mesh, bot gamer, double *least) {
    void *self = engine->create(mesh);
    play_tally tally = {0};
    player_view view = {0};
    for (; tally.frames < frame_count; tally.frames++) {
        if (bot_wants_new_life(&gamer, &view)) {
            if (!bot_start_life(&gamer, &view)) {
                break;
            }
            engine->place(self, view.position);
        }
        const player_input *input = bot_next_input(&gamer, &view);
        vec3 before = view.position;
        double start = wall_ns();
        engine->tick(self, input, &view);
        least[tally.frames] = fmin(least[tally.frames], wall_ns() - start);

        tally.metres += distance(before, view.position);
        if (view.holding) {
            tally.held++;
            tally.bent += view.bends > 0;
            tally.through += passes_through_level(gamer.eyes, view.hand, view.first_corner);
        }
    }
    engine->destroy(self);
    return tally;
}

static int compare_times(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double mean_speed(const play_tally *tally) {
    return tally->metres / (frame_count * frame_seconds);
}

static void sum_up(side *result, double *times) {
    qsort(times, frame_count, sizeof *times, compare_times);
    for (int frame = 0; frame < frame_count; frame++) {
        result->mean_ns += times[frame] / frame_count;
    }
    result->slow_ns = times[frame_count - 1 - frame_count / 1000];
    result->slowest_ns = times[frame_count - 1];
    verify(result->tally.frames == frame_count,
           "%s: the level has no room to play; --size scales a mesh", result->name);
    verify(result->tally.held >= frame_count / 5 && mean_speed(&result->tally) >= 1,
           "%s: the player hardly moved, or hardly hung on its rope", result->name);
}

// The sides take turns. Each plays the same game every time, so a frame's least time can be kept.
static void race(const level *mesh, side *sides, size_t count) {
    bot gamer = bot_make(mesh);
    double *times = zeroed(count * frame_count, sizeof *times);
    for (size_t i = 0; i < count * frame_count; i++) {
        times[i] = INFINITY;
    }
    for (int run = 0; run < timed_runs; run++) {
        for (size_t i = 0; i < count; i++) {
            play_tally tally = play(sides[i].engine, mesh, gamer, times + i * frame_count);
            verify(run == 0 || tally.metres == sides[i].tally.metres,
                   "%s: the same input gave another game", sides[i].name);
            sides[i].tally = tally;
        }
    }
    for (size_t i = 0; i < count; i++) {
        sum_up(&sides[i], times + i * frame_count);
    }
    free(times);
    hawser_world_destroy(gamer.eyes);
}

static void report_side(const side *result) {
    const play_tally *tally = &result->tally;
    const char *subject = result->engine->name, *name = result->name;
    double percent = 100.0 / frame_count;
    report_figure(subject, result->mean_ns / 1000, "us", "%s, mean step", name);
    report_figure(subject, result->slow_ns / 1000, "us", "%s, slowest step in 1000", name);
    report_figure(subject, result->slowest_ns / 1000, "us", "%s, slowest step", name);
    report_figure(subject, mean_speed(tally), "m/s", "%s, mean speed", name);
    report_figure(subject, percent * tally->held, "%", "%s, rope holds", name);
    report_figure(subject, percent * tally->bent, "%", "%s, rope is bent", name);
    report_figure(subject, percent * tally->through, "%", "%s, rope is through the level", name);
}

void case_player(const level *mesh) {
    enum { our_count = 2, side_count = our_count + peer_count };
    side sides[side_count] = {{.engine = &character_player, .name = "player"},
                              {.engine = &own_controller_player, .name = "player-own"}};
    for (int i = our_count; i < side_count; i++) {
        sides[i] = (side){.engine = peers[i - our_count], .name = "player"};
    }
    race(mesh, sides, side_count);

    const side *fastest = NULL;
    for (int i = our_count; i < side_count; i++) {
        fastest = fastest && fastest->mean_ns <= sides[i].mean_ns ? fastest : &sides[i];
    }
    for (int i = 0; i < our_count; i++) {
        case_result result = {sides[i].name, sides[i].mean_ns, fastest ? fastest->mean_ns : NAN,
                              fastest ? fastest->engine->name : NULL, ""};
        snprintf(result.note, sizeof result.note, "a player's step with %s; %u triangles",
                 i == 0 ? "Hawser's character" : "its own controller", mesh->triangle_count);
        report_case(&result);
    }
    for (int i = 0; i < side_count; i++) {
        report_side(&sides[i]);
    }
}

double time_player(const level *mesh, const char *name) {
    side result = {.engine = &character_player, .name = name};
    race(mesh, &result, 1);
    return result.mean_ns;
}

void figures_scaling(const level *mesh) {
    (void)mesh;
    static const uint32_t levels[][2] = {{10000, 1}, {100000, 1}, {1000000, 1}, {100000, 10000}};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        level sample = level_generate(levels[i][0]);
        sample.shape_count = levels[i][1];
        report_figure("Hawser", time_player(&sample, "scaling") / 1000, "us",
                      "player, %u triangles in %u shapes", levels[i][0], levels[i][1]);
        level_free(&sample);
    }
}
