// Plays at random: runs, jumps, fires at what it sees, reels, pumps and lets go.
#ifndef BENCH_BOT_H
#define BENCH_BOT_H

#include "player.h"

typedef struct bot {
    hawser_world *eyes;  ///< Holds the level, and is none of the worlds being timed.
    vec3 low, high;      ///< The level's bounds.
    uint64_t lives, seed;
    int age;          ///< Of this life, in frames.
    int next_button;  ///< The age at which it will let go, or start to look for a shot.
    player_input input;
} bot;

/// A bot that has yet to play. Its copies play alike and share `eyes`, which the caller destroys.
bot bot_make(const level *mesh);
/// Whether the player has fallen off, is stuck with nothing to hook, or has played here for long.
bool bot_wants_new_life(const bot *self, const player_view *view);
/// Sets `view` to a player at a clear place, if it can find one. Every engine gets the same places.
bool bot_start_life(bot *self, player_view *view);
const player_input *bot_next_input(bot *self, const player_view *view);

#endif
