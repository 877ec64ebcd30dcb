// What a server is made of.
#ifndef HAWSER_NET_SERVER_STATE_H
#define HAWSER_NET_SERVER_STATE_H

#include "net/server.h"
#include "net/track.h"

/// Commands are kept for at most so many ticks to come.
enum { COMMAND_ROOM = 128 };

typedef enum connection_status {
    CONNECTION_NONE,
    CONNECTION_NEW,
    CONNECTION_REFUSED,
    CONNECTION_SEATED
} connection_status;

typedef struct waiting_command {
    uint32_t tick;
    bool given;
    player_command order;
} waiting_command;

typedef struct connection {
    connection_status status;
    refusal_cause cause;
    uint32_t seat;
    uint32_t heard_tick;  ///< When it connected, was seated, or last sent commands.
    uint32_t credit;      ///< Messages that it may yet send.
    double budget;        ///< Bytes that it may yet be sent.
    bool timed;           ///< This and `lateness` are for its next snapshot.
    uint32_t lateness;
    uint32_t late_tick;     ///< Of the newest command that came too late.
    uint32_t late_presses;  ///< Buttons that such commands pressed, and that are still owed.
    waiting_command last;   ///< The last to be obeyed. It is repeated if the next is missing.
    waiting_command waiting[COMMAND_ROOM];
} connection;

struct server {
    game *playing;
    server_options options;
    outlet out;
    uint32_t tick, round_tick;
    connection connections[SERVER_PEERS];
    connection *seated[GAME_SEATS];  ///< Null for a bot or an empty seat.
    uint8_t arrivals[GAME_SEATS];    ///< The number of each seat's latest occupant.
    track_list tracks;
};

// ---- seats.c

/// Gives a connection a seat on the team that has fewer people. False if there is none.
bool seat_player(server *host, connection *who, const char *name);
void unseat_player(server *host, const connection *who);
/// Adds and removes bots, so that the teams are level and as large as the level's own.
void seat_bots(server *host);

// ---- broadcast.c

/// Sends a message, unless it is over the peer's budget.
void send_within_budget(server *host, uint32_t peer, message *sent);
void send_snapshots(server *host);

#endif
