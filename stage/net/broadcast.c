// Writes each client's snapshot, and keeps what it is sent within its budget.
#include <string.h>

#include "net/player.h"
#include "net/server_state.h"

/// Bytes of the budget that a player's state may not use, so that the next snapshot is not lost.
static const double state_reserve = 1000;

/// Sends it if that leaves `reserve` bytes of the budget.
static bool try_to_send(server *host, uint32_t peer, message *sent, double reserve) {
    uint8_t bytes[NET_MOST_BYTES];
    size_t size = message_write(sent, bytes, sizeof bytes);
    double cost = (double)size + SERVER_PACKET_HEADERS;
    if (size == 0 || cost + reserve > host->connections[peer].budget) {
        return false;
    }
    host->connections[peer].budget -= cost;
    host->out.send(host->out.user, peer, bytes, size);
    return true;
}

void send_within_budget(server *host, uint32_t peer, message *sent) {
    try_to_send(host, peer, sent, 0);
}

static void describe_match(const server *host, net_snapshot *taken) {
    const game *playing = host->playing;
    taken->tick = host->tick;
    taken->round_tick = host->round_tick;
    for (game_team team = GAME_RED; team <= GAME_BLUE; team++) {
        const flag *own = &playing->state.flags[team];
        taken->captures[team] = playing->state.captures[team];
        taken->carriers[team] = own->carried ? own->carrier : GAME_SEATS;
    }
    taken->latest = playing->state.latest;
    memcpy(taken->occupants, playing->match.occupants, sizeof taken->occupants);
    taken->named_seat = host->tick / NET_SNAPSHOT_TICKS % GAME_SEATS;
    memcpy(taken->name, playing->match.names[taken->named_seat], sizeof taken->name);
    taken->track_count = host->tracks.count;
    for (uint32_t i = 0; i < host->tracks.count; i++) {
        taken->tracks[i] = track_choose(&host->tracks.tracks[i], playing, host->tick);
    }
}

static void send_snapshot(server *host, uint32_t peer, const message *common) {
    connection *who = &host->connections[peer];
    message sent = *common;
    net_snapshot *taken = &sent.snapshot;
    taken->timed = who->timed;
    taken->lateness = who->lateness;
    taken->check = player_check(host->playing, who->seat);
    who->timed = false;
    for (uint32_t i = 0; i < host->tracks.per_seat; i++) {
        taken->tracks[who->seat * host->tracks.per_seat + i].ages = 0;
    }
    if (!who->last.given || who->last.tick + 1 != host->tick ||
        who->last.order.check != taken->check) {
        uint8_t bytes[NET_MOST_BYTES];
        message correction = sent;
        correction.snapshot.own = player_save(host->playing, who->seat, bytes, sizeof bytes);
        if (try_to_send(host, peer, &correction, state_reserve)) {
            return;
        }
        // The others can wait for the budget to fill, but a state must not wait for ever.
        if (correction.snapshot.own.objects.size > 0 && who->budget >= NET_MOST_BYTES) {
            for (uint32_t i = 0; i < taken->track_count; i++) {
                correction.snapshot.tracks[i].ages &= 1;
            }
            if (try_to_send(host, peer, &correction, 0)) {
                return;
            }
        }
    }
    send_within_budget(host, peer, &sent);
}

void send_snapshots(server *host) {
    message common = {.kind = MESSAGE_SNAPSHOT, .snapshot = {0}};
    bool described = false;
    for (uint32_t peer = 0; peer < SERVER_PEERS; peer++) {
        if (host->connections[peer].status != CONNECTION_SEATED) {
            continue;
        }
        if (!described) {
            describe_match(host, &common.snapshot);
            described = true;
        }
        send_snapshot(host, peer, &common);
    }
}
