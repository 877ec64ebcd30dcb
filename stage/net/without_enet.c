// Stands in for sockets where ENet is missing. None opens, so the other calls are never reached.
#include "net/socket.h"

net_socket *socket_connect(const char *host, uint16_t port, problem *why) {
    (void)host, (void)port;
    problem_set(
        why, "this build has no matches. Install ENet (on Debian: libenet-dev), then build again");
    return NULL;
}

net_socket *socket_listen(const char *address, uint16_t port, uint32_t peers, problem *why) {
    (void)peers;
    return socket_connect(address, port, why);
}

void socket_close(net_socket *udp) { (void)udp; }

outlet socket_outlet(net_socket *udp) { return (outlet){.user = udp}; }

void socket_flush(net_socket *udp) { (void)udp; }

void socket_keep(net_socket *udp, uint32_t peer) { (void)udp, (void)peer; }

bool socket_wait(net_socket *udp, double seconds, arrival *came) {
    (void)udp, (void)seconds, (void)came;
    return false;
}

uint16_t socket_port(const net_socket *udp) {
    (void)udp;
    return 0;
}

uint32_t socket_ping(const net_socket *udp) { return socket_port(udp); }
