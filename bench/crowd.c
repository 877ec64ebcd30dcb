// The crowd case: many bots play in one world among moving props, on one thread and on two.
#include <stdio.h>
#include <stdlib.h>

#include "bot.h"
#include "cases.h"
#include "measure.h"
#include "props.h"
#include "report.h"
#include "team.h"
#include "worlds.h"

enum { few_players = 64, few_props = 500, growth = 10, crowd_runs = 3 };
// Everyone starts at rest in the air, so the first frames are unlike the rest and are not timed.
enum { opening_frames = 120, timed_frames = 180 };
enum { lives_for_a_bot = 1000 };  // Each life has its own seed.

typedef struct seat {
    player *player;
    bot gamer;
    player_view view;
    bool is_reborn;
} seat;

typedef struct crowd_tally {
    uint32_t held, bent, pushes;
    double metres;
} crowd_tally;

typedef struct crowd {
    const level *mesh;
    uint32_t player_count, prop_count;
    crowd_tally tally;
    double least[2][timed_frames];  // Each frame's time, on one thread and on two.
} crowd;

static void choose_input(seat *each) {
    each->is_reborn = each->is_reborn || bot_wants_new_life(&each->gamer, &each->view);
    if (each->is_reborn) {
        if (!bot_start_life(&each->gamer, &each->view)) {
            fputs("hawser-bench: crowd: the level has no room to play; --size scales a mesh\n",
                  stderr);
            exit(EXIT_FAILURE);
        }
    }
    bot_next_input(&each->gamer, &each->view);
}

// All that a game asks of the library in a frame. This is what is timed.
static void play_frame(const props *things, seat *seats, uint32_t count) {
    props_send_states(things);
    for (seat *each = seats; each < seats + count; each++) {
        if (each->is_reborn) {
            character_player.place(each->player, each->view.position);
        }
        character_give_input(each->player, &each->gamer.input);
    }
    must(things->world, hawser_world_step(things->world, frame_seconds));
    props_read_impulses(things);
    read_events(things->world);
    for (seat *each = seats; each < seats + count; each++) {
        character_read(each->player, &each->view);
    }
}

// Lowers each frame's time in `least`.
static crowd_tally play_frames(props *things, seat *seats, uint32_t count, double *least) {
    crowd_tally tally = {0};
    vec3 *before = zeroed(count, sizeof *before);
    for (int frame = -opening_frames; frame < timed_frames; frame++) {
        for (uint32_t i = 0; i < count; i++) {
            choose_input(&seats[i]);
            before[i] = seats[i].view.position;
        }
        double start = wall_ns();
        play_frame(things, seats, count);
        double ns = wall_ns() - start;
        props_move(things);
        for (uint32_t i = 0; i < count; i++) {
            const player_view *view = &seats[i].view;
            seats[i].is_reborn = false;
            tally.metres += frame >= 0 ? distance(before[i], view->position) : 0;
            tally.held += frame >= 0 && view->holding;
            tally.bent += frame >= 0 && view->holding && view->bends > 0;
        }
        if (frame >= 0) {
            least[frame] = fmin(least[frame], ns);
        }
    }
    free(before);
    tally.pushes = things->pushes;
    return tally;
}

static crowd_tally play_crowd(const crowd *game, const bot *gamer, int threads, double *least) {
    team workers = {0};
    hawser_world_def def = world_def_for(game->player_count, game->mesh->shape_count);
    def.max_bodies += game->prop_count;
    def.max_shapes += game->prop_count;
    if (threads > 1) {
        team_lend(&workers, &def);
    }
    props things = {
        .scenery = gamer->eyes, .low = gamer->low, .high = gamer->high, .count = game->prop_count};
    must(NULL, hawser_world_create(&def, &things.world));
    level_add(game->mesh, things.world);
    props_create(&things);
    seat *seats = zeroed(game->player_count, sizeof *seats);
    for (uint32_t i = 0; i < game->player_count; i++) {
        seats[i] =
            (seat){.player = character_join(things.world), .gamer = *gamer, .is_reborn = true};
        seats[i].gamer.lives = (uint64_t)i * lives_for_a_bot;
    }
    if (threads > 1) {
        team_hire_helper(&workers);
    }
    crowd_tally tally = play_frames(&things, seats, game->player_count, least);
    team_dismiss_helper(&workers);
    for (uint32_t i = 0; i < game->player_count; i++) {
        free(seats[i].player);
    }
    free(seats);
    props_free(&things);
    hawser_world_destroy(things.world);
    return tally;
}

static void take_turn(crowd *game, const bot *gamer, bool is_first) {
    for (int threads = 1; threads <= 2; threads++) {
        double *least = game->least[threads - 1];
        for (int frame = 0; frame < timed_frames && is_first; frame++) {
            least[frame] = INFINITY;
        }
        crowd_tally tally = play_crowd(game, gamer, threads, least);
        verify((is_first && threads == 1) || tally.metres == game->tally.metres,
               "crowd: the same input gave another game on %d threads", threads);
        game->tally = tally;
    }
}

static double mean_frame_ns(const crowd *game, int threads) {
    double sum = 0;
    for (int frame = 0; frame < timed_frames; frame++) {
        sum += game->least[threads - 1][frame];
    }
    return sum / timed_frames;
}

static void report_crowd(const crowd *game) {
    uint32_t players = game->player_count;
    const crowd_tally *tally = &game->tally;
    double steps = (double)players * timed_frames;
    verify(tally->held >= steps / 5 && tally->metres >= steps * frame_seconds,
           "crowd of %u: the players hardly moved, or hardly hung on their ropes", players);
    verify(tally->bent > 0 && tally->pushes > 0,
           "crowd of %u: no rope was bent, or no crate was pushed", players);
    for (int threads = 1; threads <= 2; threads++) {
        report_figure("Hawser", mean_frame_ns(game, threads) / 1000, "us",
                      "crowd of %u, a frame on %s", players,
                      threads == 1 ? "one thread" : "two threads");
    }
    report_figure("Hawser", 100 * tally->held / steps, "%", "crowd of %u, rope holds", players);
    report_figure("Hawser", 100 * tally->bent / steps, "%", "crowd of %u, rope is bent", players);
}

void case_crowd(const level *mesh) {
    const bot gamer = bot_make(mesh);
    crowd few = {.mesh = mesh, .player_count = few_players, .prop_count = few_props};
    crowd many = {
        .mesh = mesh, .player_count = growth * few_players, .prop_count = growth * few_props};
    for (int run = 0; run < crowd_runs; run++) {
        take_turn(&few, &gamer, run == 0);
        take_turn(&many, &gamer, run == 0);
    }
    hawser_world_destroy(gamer.eyes);

    double share = mean_frame_ns(&many, 1) / many.player_count;
    report_case(&(case_result){"crowd", share, mean_frame_ns(&few, 1) / few.player_count,
                               "a tenth of the crowd",
                               "a player's share of a frame, among 640 with 5,000 props"});
    report_case(&(case_result){"crowd-threads", mean_frame_ns(&many, 2) / many.player_count, share,
                               "one thread", "the same on two threads"});
    report_crowd(&few);
    report_crowd(&many);
}
