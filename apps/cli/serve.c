// `hawser serve`: runs a match's server on a socket, in real time.
#include <stdlib.h>

#include "command.h"
#include "match_options.h"
#include "net/clock.h"
#include "net/server.h"
#include "net/socket.h"
#include "outputs.h"
#include "stop_request.h"

enum { PORT, LISTEN, PASSWORD, SECONDS, OPTIONS };
/// No more are taken once a tick is due, so that a flood cannot hold the tick up.
enum { MOST_LATE_ARRIVALS = 512 };
/// Seconds of a stall that it makes up for. It gives up the rest.
static const double most_arrears = 1;

static void receive_until(server *host, net_socket *udp, double due) {
    for (int late = 0; late < MOST_LATE_ARRIVALS;) {
        double wait = due - clock_now();
        late += wait <= 0;
        arrival came;
        if (!socket_wait(udp, wait, &came)) {
            if (wait <= 0) {
                return;
            }
        } else if (came.kind == ARRIVAL_CONNECT) {
            server_connect(host, came.peer);
        } else if (came.kind == ARRIVAL_MESSAGE) {
            server_receive(host, came.peer, came.content.bytes, came.content.size);
            if (server_is_seated(host, came.peer)) {
                socket_keep(udp, came.peer);
            }
        } else {
            server_disconnect(host, came.peer);
        }
    }
}

static bool run_match(server *host, net_socket *udp, double seconds, problem *why) {
    double due = clock_now();
    double end = due + seconds;
    while (due < end && !is_asked_to_stop()) {
        receive_until(host, udp, due);
        if (!server_step(host, why)) {
            return false;
        }
        socket_flush(udp);
        (void)fflush(stdout);
        due = fmax(due + 1.0 / MATCH_RATE, clock_now() - most_arrears);
    }
    return true;
}

static int serve(int count, char **words, problem *why) {
    option given[OPTIONS] = {
        [PORT] = {"--port", "one whole number", NULL},
        [LISTEN] = {"--listen", "one IPv4 address, such as 0.0.0.0", NULL},
        [PASSWORD] = {"--password", "one word", NULL},
        [SECONDS] = {"--seconds", "one number", NULL},
    };
    command_line line = {"serve", "level", given, OPTIONS, NULL};
    uint16_t port;
    double seconds;
    if (!read_words(count, words, &line, why) || !read_port(given[PORT].value, 0, &port, why) ||
        !read_seconds(given[SECONDS].value, &seconds, why)) {
        return EXIT_BAD_INPUT;
    }
    server_options chosen = {line.file ? line.file : "flags", given[PASSWORD].value, stdout};
    const char *address = given[LISTEN].value ? given[LISTEN].value : "127.0.0.1";
    outputs_guard_physics(chosen.level);
    catch_stop_requests();
    net_socket *udp = socket_listen(address, port, SERVER_PEERS, why);
    if (!udp) {
        return EXIT_FAILURE;
    }
    server *host = server_create(&chosen, socket_outlet(udp), why);
    int status = EXIT_BAD_INPUT;
    if (host) {
        printf("Serving %s at %s:%u\n", chosen.level, address, socket_port(udp));
        status = run_match(host, udp, seconds, why) ? 0 : EXIT_FAILURE;
    }
    socket_close(udp);
    server_destroy(host);
    return status;
}

const command serve_command = {
    .name = "serve",
    .arguments = "[LEVEL | SCENE.json] [OPTION...]",
    .purpose = "Host capture the flag for up to 16 players. Bots fill the teams.",
    .details =
        "  --port N             The UDP port. Default 24680; 0 takes any that is free.\n"
        "  --listen ADDRESS     Default 127.0.0.1, this machine alone; 0.0.0.0 lets in anyone.\n"
        "  --password WORD      Ask players for it. Nothing is encrypted, and nor is this.\n"
        "  --seconds N          Stop after so long. Default: at Ctrl-C.\n"
        "\n"
        "The level must have two teams. The default is flags.\n"
        "Exit status: 0 done, 2 the level or the command line cannot be used, 1 anything else.\n",
    .run = serve,
};
