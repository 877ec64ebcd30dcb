#include "net/visit.h"

#include <stdlib.h>

#include "game/match.h"
#include "net/clock.h"
#include "net/socket.h"

/// Seconds for which it tries to connect.
static const double connecting_patience = 8;
/// No more are taken in one frame, so that a flood cannot keep the client from drawing.
enum { MOST_ARRIVALS = 512 };

struct visit {
    net_socket *udp;
    client *guest;
    double start, now;  ///< In seconds. `now` is counted from `start`.
    bool connected;
};

client *visit_client(const visit *joined) { return joined->guest; }

double visit_seconds(const visit *joined) { return joined->now; }

double visit_steps_due(const visit *joined) { return client_steps_due(joined->guest, joined->now); }

bool visit_receive(visit *joined, double wait, problem *why) {
    for (int i = 0; i < MOST_ARRIVALS; i++) {
        arrival came;
        bool any = socket_wait(joined->udp, i == 0 ? wait : 0, &came);
        joined->now = clock_now() - joined->start;
        if (!any) {
            break;
        }
        if (came.kind == ARRIVAL_DISCONNECT) {
            return problem_set(why, "the server has gone: it closed the connection");
        }
        joined->connected = true;
        if (came.kind == ARRIVAL_MESSAGE && !client_receive(joined->guest, came.content.bytes,
                                                            came.content.size, joined->now, why)) {
            return false;
        }
    }
    if (client_game(joined->guest)) {
        client_game(joined->guest)->match.ping = socket_ping(joined->udp);
    }
    return true;
}

bool visit_send(visit *joined, problem *why) {
    bool goes_on = client_flush(joined->guest, joined->now, why);
    socket_flush(joined->udp);
    return goes_on;
}

static bool await_play(visit *joined, const char *host, uint16_t port, problem *why) {
    while (!client_game(joined->guest)) {
        if (!visit_receive(joined, 1.0 / MATCH_RATE, why) ||
            (joined->connected && !visit_send(joined, why))) {
            return false;
        }
        if (!joined->connected && joined->now > connecting_patience) {
            return problem_set(why,
                               "no server answers at %s:%u. Start one with hawser serve, and "
                               "give it --listen if it is on another machine",
                               host, port);
        }
    }
    return true;
}

visit *visit_begin(const char *host, uint16_t port, const client_options *options, problem *why) {
    visit *joined = calloc(1, sizeof *joined);
    if (!joined) {
        problem_set(why, "out of memory");
        return NULL;
    }
    joined->udp = socket_connect(host, port, why);
    joined->guest = joined->udp ? client_create(options, socket_outlet(joined->udp), why) : NULL;
    joined->start = clock_now();
    if (!joined->guest || !await_play(joined, host, port, why)) {
        visit_end(joined);
        return NULL;
    }
    return joined;
}

void visit_end(visit *joined) {
    if (joined) {
        socket_close(joined->udp);
        client_destroy(joined->guest);
        free(joined);
    }
}
