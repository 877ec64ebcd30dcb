#include "net/message.h"

#include <stdio.h>
#include <string.h>

/// Over a year of play. It leaves room to count on, and to take signed differences.
static const uint32_t last_tick = INT32_MAX - 100000;
static const uint32_t match_buttons =
    GAME_HOOK | GAME_SECOND_HOOK | GAME_JUMP | GAME_KICK | GAME_RESPAWN;

edition own_edition(void) {
    edition own = {NET_PROTOCOL, hawser_simulation_revision(), ""};
    (void)snprintf(own.version, sizeof own.version, "%s", hawser_version());
    return own;
}

bool is_own_edition(const edition *speaks) {
    return speaks->protocol == NET_PROTOCOL && speaks->revision == hawser_simulation_revision();
}

bool check_text(const char *text, size_t most, const char *what, problem *why) {
    return !text || (strlen(text) <= most && is_plain_text(text, strlen(text))) ||
           problem_set(why, "the %s must be at most %zu bytes of UTF-8, with no control characters",
                       what, most);
}

/// False for another protocol, whose further bytes are skipped.
static bool code_edition(wire *stream, edition *speaks) {
    speaks->protocol = wire_whole(stream, speaks->protocol, UINT32_MAX);
    speaks->revision = wire_whole(stream, speaks->revision, UINT32_MAX);
    wire_text(stream, speaks->version, NET_MOST_TEXT);
    if (stream->source && speaks->protocol != NET_PROTOCOL) {
        stream->at = stream->size;
    }
    return speaks->protocol == NET_PROTOCOL;
}

static void code_hello(wire *stream, hello *greeting) {
    if (code_edition(stream, &greeting->speaks)) {
        wire_text(stream, greeting->name, GAME_MOST_NAME);
        wire_text(stream, greeting->password, NET_MOST_TEXT);
    }
}

static void code_refusal(wire *stream, refusal *refused) {
    if (code_edition(stream, &refused->speaks)) {
        refused->cause = (refusal_cause)wire_whole(stream, refused->cause, REFUSED_FULL);
    }
}

static void code_welcome(wire *stream, welcome *admitted) {
    admitted->seat = wire_whole(stream, admitted->seat, GAME_SEATS - 1);
    wire_text(stream, admitted->level, NET_MOST_TEXT);
    admitted->level_hash = wire_fixed(stream, admitted->level_hash, sizeof admitted->level_hash);
}

static void code_input(wire *stream, game_input *input) {
    input->move = wire_direction(stream, input->move, 1);
    input->look = wire_direction(stream, input->look, 2);
    input->reel = wire_share(stream, input->reel, 1);
    input->buttons = wire_whole(stream, input->buttons & match_buttons, match_buttons);
}

game_input input_as_sent(game_input input) {
    uint8_t bytes[16];
    input.move = vec3_length(input.move) > 1 ? vec3_unit(input.move) : input.move;
    input.look = vec3_unit(input.look);
    code_input(&(wire){.target = bytes, .size = sizeof bytes}, &input);
    return input;
}

static void code_commands(wire *stream, command_list *commands) {
    commands->due = (uint32_t)wire_fixed(stream, commands->due, sizeof commands->due);
    commands->first_tick = wire_whole(stream, commands->first_tick, last_tick);
    commands->count = wire_whole(stream, commands->count, NET_MOST_COMMANDS);
    for (uint32_t i = 0; i < commands->count; i++) {
        player_command *order = &commands->list[i];
        code_input(stream, &order->input);
        order->lag = wire_whole(stream, order->lag, NET_MOST_LAG);
        if (ends_in_snapshot(commands->first_tick + i)) {
            order->check = (uint32_t)wire_fixed(stream, order->check, sizeof order->check);
        }
    }
}

static void code_score(wire *stream, net_snapshot *taken) {
    for (game_team team = GAME_RED; team <= GAME_BLUE; team++) {
        taken->captures[team] = wire_whole(stream, taken->captures[team], UINT16_MAX);
        taken->carriers[team] = wire_whole(stream, taken->carriers[team], GAME_SEATS);
    }
    taken->latest.number = wire_whole(stream, taken->latest.number, UINT32_MAX);
    taken->latest.kind = (news_kind)wire_whole(stream, taken->latest.kind, NEWS_WINS);
    taken->latest.who = wire_whole(stream, taken->latest.who, GAME_SEATS - 1);
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        taken->occupants[seat] = (uint8_t)wire_fixed(stream, taken->occupants[seat], 1);
    }
    taken->named_seat = wire_whole(stream, taken->named_seat, GAME_SEATS - 1);
    wire_text(stream, taken->name, GAME_MOST_NAME);
}

static void code_player(wire *stream, player_state *own) {
    own->objects = wire_slice(stream, own->objects, NET_MOST_BYTES);
    if (own->objects.size > 0) {
        own->look.x = wire_exact_share(stream, own->look.x);
        own->look.y = wire_exact_share(stream, own->look.y);
        own->look.z = wire_exact_share(stream, own->look.z);
        own->buttons = wire_whole(stream, own->buttons, match_buttons);
        own->respawns = wire_whole(stream, own->respawns, UINT32_MAX);
        own->kick_steps = wire_whole(stream, own->kick_steps, UINT16_MAX);
        own->dazed_steps = wire_whole(stream, own->dazed_steps, UINT16_MAX);
    }
}

static void code_snapshot(wire *stream, net_snapshot *taken) {
    taken->tick = wire_whole(stream, taken->tick, last_tick);
    taken->round_tick = wire_whole(stream, taken->round_tick, taken->tick);
    taken->timed = wire_whole(stream, taken->timed, 1);
    taken->lateness = (uint32_t)wire_signed(stream, (int32_t)taken->lateness);
    code_score(stream, taken);
    taken->track_count = wire_whole(stream, taken->track_count, NET_MOST_TRACKS);
    for (uint32_t i = 0; i < taken->track_count; i++) {
        track_part *part = &taken->tracks[i];
        part->ages = wire_whole(stream, part->ages, (1U << NET_WINDOW) - 1);
        for (uint32_t age = 0; age < NET_WINDOW; age++) {
            if (part->ages >> age & 1) {
                part->frames[age] = wire_slice(stream, part->frames[age], NET_MOST_FRAME_BYTES);
            }
        }
    }
    taken->check = (uint32_t)wire_fixed(stream, taken->check, sizeof taken->check);
    code_player(stream, &taken->own);
}

static void code_message(wire *stream, message *coded) {
    coded->kind = (message_kind)wire_whole(stream, coded->kind, MESSAGE_SNAPSHOT);
    switch (coded->kind) {
    case MESSAGE_HELLO:
        code_hello(stream, &coded->greeting);
        break;
    case MESSAGE_REFUSAL:
        code_refusal(stream, &coded->refused);
        break;
    case MESSAGE_WELCOME:
        code_welcome(stream, &coded->admitted);
        break;
    case MESSAGE_COMMANDS:
        code_commands(stream, &coded->commands);
        break;
    case MESSAGE_SNAPSHOT:
        code_snapshot(stream, &coded->snapshot);
        break;
    }
}

size_t message_write(message *written, uint8_t *bytes, size_t capacity) {
    wire stream = {.size = capacity};
    stream.target = bytes;
    code_message(&stream, written);
    return stream.failed ? 0 : stream.at;
}

bool message_read(message *read, const uint8_t *bytes, size_t size) {
    wire stream = {.source = bytes, .size = size};
    memset(read, 0, sizeof *read);
    if (size > 0) {
        code_message(&stream, read);
    }
    return size > 0 && !stream.failed && stream.at == size;
}
