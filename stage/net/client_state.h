// What a client is made of.
#ifndef HAWSER_NET_CLIENT_STATE_H
#define HAWSER_NET_CLIENT_STATE_H

#include "net/client.h"
#include "net/mirror.h"
#include "net/pacing.h"

/// It predicts at most so many ticks past the newest snapshot.
enum { PREDICTED_TICKS = 120 };

struct client {
    client_options options;
    outlet out;
    mirror copy;  ///< Has no game until the welcome.
    pacing pace;
    bool has_begun;      ///< A state has been loaded, and the pace is known.
    bool loaded;         ///< A state of its player has been loaded.
    uint32_t tick;       ///< Its player has been predicted up to this tick.
    uint32_t newest;     ///< The tick of the newest snapshot.
    uint32_t sent_tick;  ///< Commands from here on have not been sent.
    double asked_time, heard_time, sent_time;
    double busy_time;  ///< A leaky bucket: each message adds to it, and it drains as time passes.
    double shown_tick;
    player_command commands[PREDICTED_TICKS];  ///< By tick.
    bool held[GAME_HOOKS];  ///< Whether each hook held in the last step, to count swings.
    mind thought;           ///< Of the bot that can play for it.
    uint32_t thought_respawns;
    client_tally tally;
};

// ---- prediction.c

/// Takes in a snapshot. If it shows that the player was predicted wrongly, goes back to the
/// server's state and replays the commands since.
bool take_snapshot(client *guest, const net_snapshot *taken, double now, problem *why);

#endif
