// The server of a match. It takes only input, and steps every player once a tick whatever they
// send. It knows nothing of sockets or of the time: its owner feeds it and calls server_step().
#ifndef HAWSER_NET_SERVER_H
#define HAWSER_NET_SERVER_H

#include <stdio.h>

#include "net/message.h"

enum {
    SERVER_PEERS = 2 * GAME_SEATS,    ///< Connections, with room for those that are being refused.
    SERVER_BYTE_RATE = 15000,         ///< To each client in a second, with the headers.
    SERVER_PACKET_HEADERS = 28 + 12,  ///< Bytes: those of IP and UDP, and ENet's.
};

typedef struct server server;

typedef struct server_options {
    const char *level;     ///< As game_open() takes it.
    const char *password;  ///< Null for none.
    FILE *log;             ///< Told who comes, goes and wins; may be null.
} server_options;

/// Null on failure.
server *server_create(const server_options *options, outlet out, problem *why);
void server_destroy(server *host);

/// A `peer` is below SERVER_PEERS.
void server_connect(server *host, uint32_t peer);
void server_receive(server *host, uint32_t peer, const uint8_t *bytes, size_t size);
void server_disconnect(server *host, uint32_t peer);
/// Whether it has been let in to play.
bool server_is_seated(const server *host, uint32_t peer);

/// Takes one tick, a sixtieth of a second, and sends any snapshots that are due.
bool server_step(server *host, problem *why);

game *server_game(const server *host);
/// Ticks taken.
uint32_t server_tick(const server *host);

#endif
