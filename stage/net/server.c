// Decides who may join and whose commands count, and takes the server's ticks.
#include <stdlib.h>
#include <string.h>

#include "game/bots.h"
#include "game/control.h"
#include "game/news.h"
#include "net/server_state.h"

enum {
    GREETING_TICKS = 5 * MATCH_RATE,      ///< In which a connection must have been given a seat.
    SILENT_TICKS = 15 * MATCH_RATE,       ///< After which a player is dropped.
    REPEATED_TICKS = MATCH_RATE / 2,      ///< For which a missing command is taken to be the last.
    INTERVAL_TICKS = 5 * MATCH_RATE,      ///< Between rounds.
    MESSAGES_A_TICK = 4,                  ///< From one peer, over time; more are not read.
    MOST_CREDIT = 120,                    ///< Messages that one peer may send at once.
    MOST_BUDGET = NET_MOST_BYTES + 1200,  ///< Bytes that one peer may be sent at once.
};

server *server_create(const server_options *options, outlet out, problem *why) {
    if (!check_text(options->password, NET_MOST_TEXT, "password", why)) {
        return NULL;
    }
    server *host = calloc(1, sizeof *host);
    if (!host) {
        problem_set(why, "out of memory");
        return NULL;
    }
    host->options = *options;
    host->out = out;
    host->playing = game_open(options->level, why);
    if (!host->playing || !match_prepare(host->playing, why)) {
        server_destroy(host);
        return NULL;
    }
    tracks_plan(&host->tracks, host->playing);
    return host;
}

void server_destroy(server *host) {
    if (host) {
        game_close(host->playing);
        free(host);
    }
}

game *server_game(const server *host) { return host->playing; }

uint32_t server_tick(const server *host) { return host->tick; }

bool server_is_seated(const server *host, uint32_t peer) {
    return host->connections[peer].status == CONNECTION_SEATED;
}

void server_disconnect(server *host, uint32_t peer) {
    connection *who = &host->connections[peer];
    if (who->status == CONNECTION_SEATED) {
        unseat_player(host, who);
    }
    who->status = CONNECTION_NONE;
}

void server_connect(server *host, uint32_t peer) {
    server_disconnect(host, peer);
    host->connections[peer] = (connection){.status = CONNECTION_NEW,
                                           .heard_tick = host->tick,
                                           .credit = MOST_CREDIT,
                                           .budget = MOST_BUDGET};
}

/// The first hello of a connection decides, so that each guess at the password needs a new one.
static void judge_hello(server *host, connection *who, const hello *greeting) {
    const char *password = host->options.password;
    who->status = CONNECTION_REFUSED;
    if (!is_own_edition(&greeting->speaks)) {
        who->cause = REFUSED_VERSION;
    } else if (password && strcmp(password, greeting->password) != 0) {
        who->cause = REFUSED_PASSWORD;
    } else if (!seat_player(host, who, greeting->name)) {
        who->cause = REFUSED_FULL;
    } else {
        who->status = CONNECTION_SEATED;
        who->heard_tick = host->tick;
    }
}

static void answer_hello(server *host, uint32_t peer) {
    const connection *who = &host->connections[peer];
    message answer = {.kind = MESSAGE_REFUSAL, .refused = {own_edition(), who->cause}};
    if (who->status == CONNECTION_SEATED) {
        answer.kind = MESSAGE_WELCOME;
        answer.admitted =
            (welcome){.seat = who->seat, .level_hash = host->playing->match.level_hash};
        if (game_is_level(host->options.level)) {
            (void)snprintf(answer.admitted.level, sizeof answer.admitted.level, "%s",
                           host->options.level);
        }
    }
    send_within_budget(host, peer, &answer);
}

static void keep_commands(const server *host, connection *who, const command_list *commands) {
    uint32_t lateness = host->tick - commands->due;
    if (!who->timed || (int32_t)(lateness - who->lateness) > 0) {
        who->lateness = lateness;
    }
    who->timed = true;
    who->heard_tick = host->tick;
    for (uint32_t i = 0; i < commands->count; i++) {
        uint32_t tick = commands->first_tick + i;
        if (tick - host->tick < COMMAND_ROOM) {
            who->waiting[tick % COMMAND_ROOM] = (waiting_command){tick, true, commands->list[i]};
        } else if (tick < host->tick && tick > who->last.tick && tick > who->late_tick) {
            // Its presses are obeyed in the next tick, so that a tap is not lost.
            who->late_tick = tick;
            who->late_presses |= commands->list[i].input.buttons & ~who->last.order.input.buttons;
        }
    }
}

void server_receive(server *host, uint32_t peer, const uint8_t *bytes, size_t size) {
    connection *who = &host->connections[peer];
    if (who->status == CONNECTION_NONE || who->credit == 0) {
        return;
    }
    who->credit--;
    message read;
    if (size > NET_MOST_CLIENT_BYTES || !message_read(&read, bytes, size)) {
        return;
    }
    if (read.kind == MESSAGE_HELLO) {
        if (who->status == CONNECTION_NEW) {
            judge_hello(host, who, &read.greeting);
        }
        answer_hello(host, peer);
    } else if (read.kind == MESSAGE_COMMANDS && who->status == CONNECTION_SEATED) {
        keep_commands(host, who, &read.commands);
    }
}

/// Tops up what each connection may send and be sent, and hangs up on those that are silent.
static void tend_connections(server *host) {
    for (uint32_t peer = 0; peer < SERVER_PEERS; peer++) {
        connection *who = &host->connections[peer];
        uint32_t patience = who->status == CONNECTION_SEATED ? SILENT_TICKS : GREETING_TICKS;
        who->credit += who->credit < MOST_CREDIT ? MESSAGES_A_TICK : 0;
        who->budget = fmin(who->budget + (double)SERVER_BYTE_RATE / MATCH_RATE, MOST_BUDGET);
        if (who->status != CONNECTION_NONE && host->tick - who->heard_tick > patience) {
            server_disconnect(host, peer);
            host->out.hang_up(host->out.user, peer);
        }
    }
}

static player_command next_command(const server *host, connection *who) {
    const waiting_command *next = &who->waiting[host->tick % COMMAND_ROOM];
    if (next->given && next->tick == host->tick) {
        who->last = *next;
    }
    player_command order =
        host->tick - who->last.tick <= REPEATED_TICKS ? who->last.order : (player_command){0};
    order.input.buttons |= who->late_presses;
    who->late_presses = 0;
    return order;
}

/// Tells the game where a player saw the others, if it is about to shoot or is kicking.
static void compensate_lag(server *host, const actor *who, const player_command *order) {
    game *playing = host->playing;
    bool aims = order->lag > 0 && (who->kick_steps > 0 || order->input.buttons & ~who->buttons);
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        const actor *other = &playing->state.actors[seat];
        body_sample seen;
        bool shifted = aims && !other->out &&
                       track_body_at(track_of_seat(&host->tracks, seat), playing,
                                     (double)host->tick - order->lag, &seen) &&
                       seen.respawns == other->respawns % FRAME_RESPAWNS;
        playing->match.seen_shifts[seat] =
            shifted ? vec3_subtract(seen.state.pose.position, actor_position(playing, other))
                    : vec3(0, 0, 0);
    }
}

static void control_seats(server *host) {
    game *playing = host->playing;
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        actor *who = &playing->state.actors[seat];
        if (!who->out) {
            player_command order =
                host->seated[seat]
                    ? next_command(host, host->seated[seat])
                    : (player_command){.input = bot_input(playing, who, &who->thought)};
            compensate_lag(host, who, &order);
            control_actor(playing, who, &order.input);
        }
    }
}

static bool run_rounds(server *host, problem *why) {
    game *playing = host->playing;
    const game_state *state = &playing->state;
    if (!state->won && !state->lost) {
        return true;
    }
    if (state->latest.kind != NEWS_WINS) {
        game_announce(playing, NEWS_WINS, state->latest.who);
        if (host->options.log) {
            fprintf(host->options.log, "The round ends: %s\n", game_get_status(playing).score);
        }
    }
    if (playing->running->step - state->end_step < INTERVAL_TICKS) {
        return true;
    }
    host->round_tick = host->tick;
    tracks_forget(&host->tracks, GAME_SEATS);
    return match_restart(playing, why);
}

bool server_step(server *host, problem *why) {
    tend_connections(host);
    if (!run_rounds(host, why)) {
        return false;
    }
    seat_bots(host);
    control_seats(host);
    if (!match_advance(host->playing, why)) {
        return false;
    }
    host->tick++;
    for (uint32_t i = 0; i < host->tracks.count; i++) {
        track_record(&host->tracks.tracks[i], host->playing, host->tick);
    }
    if (host->tick % NET_SNAPSHOT_TICKS == 0) {
        send_snapshots(host);
    }
    return true;
}
