// A UDP socket with connections, which ENet keeps. Each message is one datagram that may be lost.
#ifndef HAWSER_NET_SOCKET_H
#define HAWSER_NET_SOCKET_H

#include "net/message.h"

typedef struct net_socket net_socket;

typedef enum arrival_kind { ARRIVAL_CONNECT, ARRIVAL_MESSAGE, ARRIVAL_DISCONNECT } arrival_kind;

typedef struct arrival {
    arrival_kind kind;
    uint32_t peer;
    slice content;  ///< Good until the next wait.
} arrival;

/// `address` is four numbers. With a port of 0 the system chooses. Both give null on failure.
net_socket *socket_listen(const char *address, uint16_t port, uint32_t peers, problem *why);
/// Begins to connect. An ARRIVAL_CONNECT tells that it has.
net_socket *socket_connect(const char *host, uint16_t port, problem *why);
/// Tells its peers, once.
void socket_close(net_socket *udp);

outlet socket_outlet(net_socket *udp);
/// Sends what has been given to the outlet.
void socket_flush(net_socket *udp);
/// Exempts a connection from giving way. When every place is taken, the oldest of the others is
/// disconnected, so that a newcomer always finds one.
void socket_keep(net_socket *udp, uint32_t peer);
/// False if nothing came in that time, or the wait was cut short.
bool socket_wait(net_socket *udp, double seconds, arrival *came);

uint16_t socket_port(const net_socket *udp);
/// The round trip to a client's server, in milliseconds.
uint32_t socket_ping(const net_socket *udp);

/// Whether a datagram is one that ENet may see.
bool socket_admits(const uint8_t *bytes, size_t size);

#endif
