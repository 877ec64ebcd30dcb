// What a server and its clients say to each other. docs/matches.md describes it. Any message may be
// lost, doubled or overtaken, so each stands by itself and is repeated for as long as it matters.
#ifndef HAWSER_NET_MESSAGE_H
#define HAWSER_NET_MESSAGE_H

#include "game/match.h"
#include "net/outlet.h"
#include "net/wire.h"

enum {
    NET_PROTOCOL = 1,  ///< Raised when a message, or a rule that a client predicts, changes.
    NET_DEFAULT_PORT = 24680,
    NET_MOST_BYTES = 4000,                ///< In a message from the server.
    NET_MOST_CLIENT_BYTES = 600,          ///< In one from a client.
    NET_MOST_TEXT = 64,                   ///< Bytes of a password, a version or a level's name.
    NET_SNAPSHOT_TICKS = 3,               ///< From one snapshot to the next.
    NET_WINDOW = 2 * NET_SNAPSHOT_TICKS,  ///< Ticks that a snapshot covers, so one may be lost.
    NET_MOST_COMMANDS = 32,               ///< In one message.
    NET_MOST_LAG = 40,                    ///< Ticks into the past at which a player may aim.
    NET_MOST_TRACKS = GAME_SEATS * (1 + GAME_HOOKS) + MATCH_MOST_THINGS,
    NET_MOST_FRAME_BYTES = 96,
};

typedef enum message_kind {
    MESSAGE_HELLO,
    MESSAGE_REFUSAL,
    MESSAGE_WELCOME,
    MESSAGE_COMMANDS,
    MESSAGE_SNAPSHOT,
} message_kind;

/// Every protocol begins its hello and its refusal with this, so that any two can tell they differ.
typedef struct edition {
    uint32_t protocol, revision;
    char version[NET_MOST_TEXT + 1];
} edition;

typedef struct hello {
    edition speaks;
    char name[GAME_MOST_NAME + 1];
    char password[NET_MOST_TEXT + 1];
} hello;

typedef enum refusal_cause { REFUSED_VERSION, REFUSED_PASSWORD, REFUSED_FULL } refusal_cause;

typedef struct refusal {
    edition speaks;
    refusal_cause cause;
} refusal;

typedef struct welcome {
    uint32_t seat;
    char level[NET_MOST_TEXT + 1];  ///< Empty unless it comes with the program.
    uint64_t level_hash;
} welcome;

/// A player's input for one tick.
typedef struct player_command {
    game_input input;
    uint32_t lag;  ///< Ticks by which the others that it was shown were behind.
    /// If a snapshot follows this tick: the client's hash of where it leads. It decides only
    /// whether that snapshot brings the player's state.
    uint32_t check;
} player_command;

typedef struct command_list {
    uint32_t due;  ///< When its oldest new command was due, in ticks of the client's own clock.
    uint32_t first_tick, count;
    player_command list[NET_MOST_COMMANDS];
} command_list;

/// All that a player's next step depends on.
typedef struct player_state {
    slice objects;  ///< Its body and hooks, as the library saves them. Empty if none is sent.
    hawser_vec3 look;
    uint32_t buttons, respawns, kick_steps, dazed_steps;
} player_state;

/// Frames of one body or rope. Bit i of `ages` is set if there is one from i ticks before the
/// snapshot. None is set for something that is gone.
typedef struct track_part {
    uint32_t ages;
    slice frames[NET_WINDOW];
} track_part;

typedef struct net_snapshot {
    uint32_t tick;
    uint32_t round_tick;  ///< The tick at which this round began.
    bool timed;           ///< Commands have come since the last snapshot.
    uint32_t
        lateness;  ///< The most by which the server's tick was past their `due` when they came.
    uint32_t captures[GAME_TEAM_COUNT];
    uint32_t carriers[GAME_TEAM_COUNT];  ///< Of each team's flag: a seat, or GAME_SEATS for none.
    news latest;
    uint8_t occupants[GAME_SEATS];
    uint32_t named_seat;  ///< Each snapshot brings the name of one seat, in turn.
    char name[GAME_MOST_NAME + 1];
    uint32_t track_count;
    track_part tracks[NET_MOST_TRACKS];
    uint32_t check;  ///< The hash of this client's player.
    player_state own;
} net_snapshot;

typedef struct message {
    message_kind kind;
    union {
        hello greeting;
        refusal refused;
        welcome admitted;
        command_list commands;
        net_snapshot snapshot;
    };
} message;

edition own_edition(void);
bool is_own_edition(const edition *speaks);

/// Whether a message can carry this name or password, which may be null. `what` is for `why`.
bool check_text(const char *text, size_t most, const char *what, problem *why);

/// Returns the size, or 0 if it does not fit. It rounds the message as a reader will find it.
size_t message_write(message *written, uint8_t *bytes, size_t capacity);
/// False unless the bytes are one whole message, with every value in range. Slices point into them.
bool message_read(message *read, const uint8_t *bytes, size_t size);
/// The input as it arrives, which is what a client must predict with.
game_input input_as_sent(game_input input);

/// Whether a snapshot is taken once this tick's commands have been obeyed.
static inline bool ends_in_snapshot(uint32_t tick) { return (tick + 1) % NET_SNAPSHOT_TICKS == 0; }

#endif
