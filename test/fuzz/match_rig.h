// A server and a client on a perfect link, whose messages the input alters, so that the fuzzer
// starts from what each reader accepts.
//
// An input is a list of deeds, each a byte for its kind and what that needs.
#ifndef HAWSER_TEST_FUZZ_MATCH_RIG_H
#define HAWSER_TEST_FUZZ_MATCH_RIG_H

#include <stdlib.h>
#include <string.h>

#include "net/client.h"
#include "net/server.h"
#include "recording/entry.h"
#include "support/expect.h"

enum { LONGEST_INPUT = 2048, MOST_TICKS = 90, MAIL_ROOM = 8 };
enum { DEED_TICK, DEED_PLAY, DEED_ALTER, DEED_RAW, DEED_COUNT };

typedef struct letter {
    uint8_t bytes[NET_MOST_BYTES];
    size_t size;
} letter;

typedef struct mailbox {
    letter letters[MAIL_ROOM];
    uint32_t count;
} mailbox;

typedef struct match_rig {
    server *host;
    client *guest;
    mailbox to_server, to_client;
    game_input input;
    uint32_t ticks;
    bool stopped;  ///< The client has, with a message.
} match_rig;

/// A little ground, a roof to swing from, and a melon on a tether.
#define MATCH_LEVEL SOURCE_FOLDER "test/fuzz/seeds/match.json"

static void post_letter(void *user, uint32_t peer, const uint8_t *bytes, size_t size) {
    mailbox *box = user;
    assert_in_range(size, 1, NET_MOST_BYTES);
    if (peer == 0 && box->count < MAIL_ROOM) {
        memcpy(box->letters[box->count].bytes, bytes, size);
        box->letters[box->count++].size = size;
    }
}

static void ignore_hang_up(void *user, uint32_t peer) { (void)user, (void)peer; }

static double rig_clock(const match_rig *rig) { return (double)rig->ticks / MATCH_RATE; }

static void note_outcome(match_rig *rig, bool goes_on, const problem *why) {
    assert_true(goes_on || (why->text[0] && is_plain_text(why->text, strlen(why->text))));
    rig->stopped = !goes_on;
}

/// On the heap and of just its size, so that reading past the end is seen.
static void deliver(match_rig *rig, bool to_server, const uint8_t *bytes, size_t size) {
    uint8_t *copy = memcpy(malloc(size + (size == 0)), bytes, size);
    problem why = {""};
    if (to_server) {
        server_receive(rig->host, 0, copy, size);
    } else if (!rig->stopped) {
        note_outcome(rig, client_receive(rig->guest, copy, size, rig_clock(rig), &why), &why);
    }
    free(copy);
}

static void deliver_all(match_rig *rig, mailbox *box) {
    for (uint32_t i = 0; i < box->count; i++) {
        deliver(rig, box == &rig->to_server, box->letters[i].bytes, box->letters[i].size);
    }
    box->count = 0;
}

/// Whatever it has been sent, the server must go on.
static void take_tick(match_rig *rig) {
    problem why = {""};
    deliver_all(rig, &rig->to_server);
    deliver_all(rig, &rig->to_client);
    if (!server_step(rig->host, &why)) {
        fail_msg("%s", why.text);
    }
    rig->ticks++;
    while (!rig->stopped && client_steps_due(rig->guest, rig_clock(rig)) >= 1) {
        note_outcome(rig, client_step(rig->guest, &rig->input, &why), &why);
    }
    if (!rig->stopped) {
        note_outcome(rig, client_flush(rig->guest, rig_clock(rig), &why), &why);
    }
}

static double take_share(unread *input) { return (double)unread_take(input, 1) / 127.5 - 1; }

static void choose_input(match_rig *rig, unread *input) {
    rig->input.buttons = (uint32_t)unread_take(input, 1);
    rig->input.look.x = take_share(input);
    rig->input.look.y = take_share(input);
    rig->input.look.z = take_share(input);
    rig->input.move = rig->input.look;
}

/// Writes some of the input over part of the next letter.
static void alter_letter(mailbox *box, unread *input) {
    size_t at = unread_take(input, 2);
    size_t size = unread_take(input, 1) % 8 + 1;
    unread patch = unread_split(input, size < input->size ? size : input->size);
    letter *next = &box->letters[0];
    for (size_t i = 0; i < patch.size && box->count > 0; i++) {
        next->bytes[(at + i) % next->size] = patch.bytes[i];
    }
}

/// Plays the input's deeds against one side, and calls `check` after each.
static void run_deeds(const uint8_t *data, size_t size, bool against_server,
                      void (*check)(match_rig *rig)) {
    if (size > LONGEST_INPUT) {
        return;
    }
    static match_rig rig;
    problem why;
    rig = (match_rig){0};
    rig.host = server_create(&(server_options){.level = MATCH_LEVEL},
                             (outlet){&rig.to_client, post_letter, ignore_hang_up}, &why);
    rig.guest = client_create(&(client_options){.level = MATCH_LEVEL},
                              (outlet){&rig.to_server, post_letter, ignore_hang_up}, &why);
    assert_true(rig.host && rig.guest);
    server_connect(rig.host, 0);
    for (unread input = {data, size, false}; input.size > 0 && rig.ticks < MOST_TICKS;) {
        uint64_t deed = unread_take(&input, 1);
        if (deed % DEED_COUNT == DEED_TICK) {
            for (uint64_t i = 0; i <= deed / DEED_COUNT % 8; i++) {
                take_tick(&rig);
            }
        } else if (deed % DEED_COUNT == DEED_PLAY) {
            choose_input(&rig, &input);
        } else if (deed % DEED_COUNT == DEED_ALTER) {
            alter_letter(against_server ? &rig.to_server : &rig.to_client, &input);
        } else {
            size_t length = unread_take(&input, 2);
            unread raw = unread_split(&input, length < input.size ? length : input.size);
            deliver(&rig, against_server, raw.bytes, raw.size);
        }
        check(&rig);
    }
    client_destroy(rig.guest);
    server_destroy(rig.host);
}

#endif
