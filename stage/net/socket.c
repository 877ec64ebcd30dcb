#include "net/socket.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <enet/enet.h>

/// In milliseconds. It is longer than the server and the client wait, so that they decide.
enum { TIMEOUT = 20000 };
/// More than ENet puts before a message.
enum { HEADER_ROOM = 32 };

/// What is known of the connection in one of ENet's peers.
typedef struct place {
    uint64_t number;  ///< Counts the connections from 1 as they begin; 0 if the place is free.
    bool is_kept;     ///< It never gives way to a newer one.
} place;

struct net_socket {
    ENetHost *host;
    ENetPacket *held;
    uint64_t connection_count;
    place places[];
};

static size_t size_of_command(const uint8_t *bytes, size_t size) {
    ENetProtocolSendUnsequenced sent;
    switch (bytes[0] & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
        return sizeof(ENetProtocolAcknowledge);
    case ENET_PROTOCOL_COMMAND_CONNECT:
        return sizeof(ENetProtocolConnect);
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
        return sizeof(ENetProtocolVerifyConnect);
    case ENET_PROTOCOL_COMMAND_DISCONNECT:
        return sizeof(ENetProtocolDisconnect);
    case ENET_PROTOCOL_COMMAND_PING:
        return sizeof(ENetProtocolPing);
    case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
        return sizeof(ENetProtocolBandwidthLimit);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        if (size < sizeof sent) {
            return SIZE_MAX;
        }
        memcpy(&sent, bytes, sizeof sent);
        return sizeof sent + ENET_NET_TO_HOST_16(sent.dataLength);
    default:
        return SIZE_MAX;
    }
}

// ENet keeps ordered messages and fragments until the rest arrive, and a peer could make it keep
// any number. Matches use neither, so it never sees them.
bool socket_admits(const uint8_t *bytes, size_t size) {
    uint32_t flags = size > 0 ? (uint32_t)bytes[0] << 8 : 0;
    size_t at = flags & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME
                    ? sizeof(ENetProtocolHeader)
                    : offsetof(ENetProtocolHeader, sentTime);
    for (int i = 0; i < ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS && at < size; i++) {
        size_t taken = size_of_command(bytes + at, size - at);
        if (taken > size - at) {
            return false;
        }
        at += taken;
    }
    return at == size && !(flags & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED);
}

static int ENET_CALLBACK intercept(ENetHost *host, ENetEvent *event) {
    (void)event;
    return !socket_admits(host->receivedData, host->receivedDataLength);
}

/// Null on failure, with errno set.
static net_socket *open_socket(const ENetAddress *address, uint32_t peers) {
    net_socket *udp = calloc(1, sizeof *udp + peers * sizeof(place));
    if (!udp || enet_initialize() != 0 ||
        !(udp->host = enet_host_create(address, peers, 1, 0, 0))) {
        free(udp);
        return NULL;
    }
    udp->host->intercept = intercept;
    // The rare message that is over the network's own limit is split by IP.
    udp->host->mtu = ENET_PROTOCOL_MAXIMUM_MTU;
    for (uint32_t i = 0; i < peers; i++) {
        enet_peer_reset(&udp->host->peers[i]);
    }
    return udp;
}

net_socket *socket_listen(const char *address, uint16_t port, uint32_t peers, problem *why) {
    ENetAddress own = {.port = port};
    if (enet_address_set_host_ip(&own, address) != 0) {
        problem_set(why, "cannot listen on \"%s\": give an IPv4 address, such as 0.0.0.0", address);
        return NULL;
    }
    net_socket *udp = open_socket(&own, peers);
    if (!udp) {
        problem_set(why, "cannot listen on %s:%u: %s", address, port, strerror(errno));
    }
    return udp;
}

net_socket *socket_connect(const char *host, uint16_t port, problem *why) {
    ENetAddress far = {.port = port};
    if (enet_address_set_host(&far, host) != 0) {
        problem_set(why, "cannot find an IPv4 address for \"%s\"", host);
        return NULL;
    }
    // A client of a server on this machine is out of the network's reach too.
    bool is_loopback = ENET_NET_TO_HOST_32(far.host) >> 24 == 127;
    ENetAddress own = {.host = is_loopback ? far.host : ENET_HOST_ANY};
    net_socket *udp = open_socket(&own, 1);
    if (!udp || !enet_host_connect(udp->host, &far, 1, 0)) {
        problem_set(why, "cannot open a socket: %s", strerror(errno));
        socket_close(udp);
        return NULL;
    }
    socket_keep(udp, 0);
    return udp;
}

static void hang_up(void *user, uint32_t peer) {
    const net_socket *udp = user;
    enet_peer_disconnect_now(&udp->host->peers[peer], 0);
}

void socket_close(net_socket *udp) {
    if (!udp) {
        return;
    }
    for (uint32_t peer = 0; peer < udp->host->peerCount; peer++) {
        hang_up(udp, peer);
    }
    enet_packet_destroy(udp->held);
    enet_host_destroy(udp->host);
    enet_deinitialize();
    free(udp);
}

static void send_to(void *user, uint32_t peer, const uint8_t *bytes, size_t size) {
    const net_socket *udp = user;
    ENetPeer *to = &udp->host->peers[peer];
    if (size + HEADER_ROOM <= to->mtu) {
        ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_UNSEQUENCED);
        if (packet && enet_peer_send(to, 0, packet) != 0) {
            enet_packet_destroy(packet);
        }
    }
}

outlet socket_outlet(net_socket *udp) { return (outlet){udp, send_to, hang_up}; }

void socket_flush(net_socket *udp) { enet_host_flush(udp->host); }

void socket_keep(net_socket *udp, uint32_t peer) { udp->places[peer].is_kept = true; }

/// ENet ignores a newcomer if every place is taken, and it tells of a connection only once that has
/// answered, which some never do. So this looks at the places themselves. If none is free, it hangs
/// up on the oldest connection that is not kept, and returns true.
static bool make_room(net_socket *udp, uint32_t *dropped) {
    bool is_full = true;
    uint64_t oldest = UINT64_MAX;
    for (uint32_t peer = 0; peer < udp->host->peerCount; peer++) {
        place *each = &udp->places[peer];
        if (udp->host->peers[peer].state == ENET_PEER_STATE_DISCONNECTED) {
            *each = (place){0};
            is_full = false;
            continue;
        }
        each->number = each->number ? each->number : ++udp->connection_count;
        if (!each->is_kept && each->number < oldest) {
            oldest = each->number;
            *dropped = peer;
        }
    }
    if (!is_full || oldest == UINT64_MAX) {
        return false;
    }
    hang_up(udp, *dropped);
    return true;
}

bool socket_wait(net_socket *udp, double seconds, arrival *came) {
    enet_packet_destroy(udp->held);
    udp->held = NULL;
    *came = (arrival){.kind = ARRIVAL_DISCONNECT};
    if (make_room(udp, &came->peer)) {
        return true;
    }
    // ENet's errors are those of one datagram, such as one that is too long.
    ENetEvent event;
    if (enet_host_service(udp->host, &event, (enet_uint32)ceil(fmax(seconds, 0) * 1000)) <= 0) {
        return false;
    }
    came->peer = event.peer->incomingPeerID;
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        came->kind = ARRIVAL_CONNECT;
        enet_peer_timeout(event.peer, 0, TIMEOUT, TIMEOUT);
        // Otherwise ENet takes jitter for congestion, and drops messages.
        event.peer->packetThrottleDeceleration = 0;
        event.peer->packetThrottle = ENET_PEER_PACKET_THROTTLE_SCALE;
    } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        came->kind = ARRIVAL_MESSAGE;
        came->content = (slice){event.packet->data, (uint32_t)event.packet->dataLength};
        udp->held = event.packet;
    }
    return true;
}

uint16_t socket_port(const net_socket *udp) { return udp->host->address.port; }

uint32_t socket_ping(const net_socket *udp) { return udp->host->peers[0].roundTripTime; }
