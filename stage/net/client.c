// Asks to join, learns whether the client is let in, and sends its commands.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/client_state.h"

/// In seconds: between hellos, for play to begin, and of silence after which the server has gone.
static const double hello_interval = 0.2, joining_patience = 10, patience = 6;
/// Each command is sent so many times, to make up for losses.
enum { REPEATS = 8 };
/// A snapshot can cost a replay, so no more are read than so many a second, or in one burst.
static const double most_rate = 60, most_burst = 120;

client *client_create(const client_options *options, outlet out, problem *why) {
    if (!check_text(options->name, GAME_MOST_NAME, "name", why) ||
        !check_text(options->password, NET_MOST_TEXT, "password", why)) {
        return NULL;
    }
    client *guest = calloc(1, sizeof *guest);
    if (!guest) {
        problem_set(why, "out of memory");
        return NULL;
    }
    guest->options = *options;
    guest->out = out;
    guest->asked_time = guest->sent_time = -1;
    return guest;
}

void client_destroy(client *guest) {
    if (guest) {
        game_close(guest->copy.playing);
        free(guest);
    }
}

game *client_game(const client *guest) { return guest->has_begun ? guest->copy.playing : NULL; }

double client_shown_tick(const client *guest) { return guest->shown_tick; }

client_tally client_get_tally(const client *guest) { return guest->tally; }

static bool explain_refusal(const client *guest, const refusal *refused, problem *why) {
    if (refused->cause == REFUSED_VERSION) {
        edition own = own_edition();
        return problem_set(why,
                           "the server is another version: hawser %s (protocol %u, simulation %u), "
                           "where this is %s (protocol %u, simulation %u)",
                           refused->speaks.version, refused->speaks.protocol,
                           refused->speaks.revision, own.version, own.protocol, own.revision);
    }
    if (refused->cause == REFUSED_FULL) {
        return problem_set(why, "the server is full: it has %d players", GAME_SEATS);
    }
    return problem_set(why, guest->options.password
                                ? "the password is wrong"
                                : "the server asks for a password: give it with --password");
}

/// A name from the server is never taken for a path.
static bool open_level(client *guest, const welcome *admitted, problem *why) {
    const char *level = guest->options.level ? guest->options.level : admitted->level;
    if (!guest->options.level && !game_is_level(level)) {
        return problem_set(why,
                           "the server plays a level that does not come with this program: "
                           "give its file with --level");
    }
    game *playing = game_open(level, why);
    bool fits =
        playing && match_prepare(playing, why) &&
        (playing->match.level_hash == admitted->level_hash ||
         problem_set(why, "the server plays another level than %s, or another version of it",
                     playing->plan->path));
    if (!fits) {
        game_close(playing);
        return false;
    }
    playing->viewer = admitted->seat;
    guest->copy.playing = playing;
    tracks_plan(&guest->copy.tracks, playing);
    return true;
}

bool client_receive(client *guest, const uint8_t *bytes, size_t size, double now, problem *why) {
    if (guest->busy_time > now + most_burst / most_rate) {
        return true;
    }
    guest->busy_time = fmax(guest->busy_time, now) + 1 / most_rate;
    message read;
    if (size > NET_MOST_BYTES || !message_read(&read, bytes, size)) {
        return true;
    }
    if (guest->copy.playing) {
        return read.kind != MESSAGE_SNAPSHOT || take_snapshot(guest, &read.snapshot, now, why);
    }
    if (read.kind == MESSAGE_REFUSAL) {
        return explain_refusal(guest, &read.refused, why);
    }
    return read.kind != MESSAGE_WELCOME || open_level(guest, &read.admitted, why);
}

static void send_message(client *guest, message *sent, double now) {
    uint8_t bytes[NET_MOST_CLIENT_BYTES];
    size_t size = message_write(sent, bytes, sizeof bytes);
    guest->out.send(guest->out.user, 0, bytes, size);
    guest->sent_time = now;
}

static void send_hello(client *guest, double now) {
    const client_options *options = &guest->options;
    message sent = {.kind = MESSAGE_HELLO, .greeting.speaks = own_edition()};
    (void)snprintf(sent.greeting.name, sizeof sent.greeting.name, "%s",
                   options->name ? options->name : "");
    (void)snprintf(sent.greeting.password, sizeof sent.greeting.password, "%s",
                   options->password ? options->password : "");
    send_message(guest, &sent, now);
}

/// Until play begins the list is empty, and serves only to time the way to the server.
static void send_commands(client *guest, double now) {
    message sent = {.kind = MESSAGE_COMMANDS, .commands.due = (uint32_t)(now * MATCH_RATE)};
    command_list *commands = &sent.commands;
    if (guest->has_begun) {
        uint32_t fresh = guest->tick - guest->sent_tick;
        uint32_t unanswered = guest->tick - guest->newest;
        uint32_t count =
            fresh + REPEATS - 1 < NET_MOST_COMMANDS ? fresh + REPEATS - 1 : NET_MOST_COMMANDS;
        commands->count = count < unanswered ? count : unanswered;
        commands->first_tick = guest->tick - commands->count;
        // Its own slow frames delay commands as the network does.
        commands->due = (uint32_t)(fmax(guest->sent_time * MATCH_RATE + 1, 0));
    }
    for (uint32_t i = 0; i < commands->count; i++) {
        commands->list[i] = guest->commands[(commands->first_tick + i) % PREDICTED_TICKS];
    }
    guest->sent_tick = guest->tick;
    send_message(guest, &sent, now);
}

bool client_flush(client *guest, double now, problem *why) {
    guest->asked_time = guest->asked_time < 0 ? now : guest->asked_time;
    if (!guest->has_begun && now - guest->asked_time > joining_patience) {
        return problem_set(why, "the server has not let this player in after %g s",
                           joining_patience);
    }
    if (guest->has_begun && now - guest->heard_time > patience) {
        return problem_set(why, "the server has gone: it has sent no snapshot for %g s", patience);
    }
    double waited = now - guest->sent_time;
    if (!guest->copy.playing) {
        if (waited >= hello_interval) {
            send_hello(guest, now);
        }
    } else if (guest->has_begun ? guest->tick != guest->sent_tick || waited >= hello_interval
                                : waited >= 1.0 / MATCH_RATE) {
        send_commands(guest, now);
    }
    return true;
}
