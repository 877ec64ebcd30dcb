// `hawser serve` and `hawser join` on the loopback, and the datagrams that ENet is kept from.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <enet/enet.h>
#include <jansson.h>

#include "cli/program.h"
#include "net/server.h"
#include "net/socket.h"

TEST(a_bot_joins_swings_and_leaves) {
    assert_int_equal(
        shell(SERVING("--password x") "hawser join $at --bot --password x --json "
                                      "--name 'Ann %s' --seconds 4 && " AWAIT_LOG("leaves")),
        0);
    expect_in_file("log", "Serving flags at 127.0.0.1:");
    expect_in_file("log", "Ann %s joins Red\nAnn %s leaves Red\n");
    json_t *tally = json_load_file("out", 0, NULL);
    int snapshots, refused, corrections, swings;
    assert_int_equal(
        json_unpack(tally, "{s:i, s:i, s:i, s:i}", "snapshots", &snapshots, "refused_loads",
                    &refused, "corrections", &corrections, "swings", &swings),
        0);
    assert_true(snapshots > 0 && refused == 0 && swings > 0);
    json_decref(tally);
}

TEST(each_failure_names_its_cause) {
    expect_failure(SERVING("--password x") "hawser join $at --bot --password y", 1,
                   "the password is wrong");
    expect_failure(SERVING("") "hawser serve --port ${at#*:} --seconds 1", 1, "already in use");
    expect_failure(SERVING("") "{ " AWAIT_LOG("joins") "kill $server; } & "
                               "hawser join $at --bot --seconds 30",
                   1, "the server has gone");
    expect_failure(SERVING("") "kill -STOP $server; hawser join $at --bot --seconds 30; "
                               "status=$?; kill -CONT $server; exit $status",
                   1, "no server answers at 127.0.0.1:");
}

/// Each asks to connect and then says no more. With `answers`, it does complete ENet's handshake.
static void crowd_in(uint16_t port, bool answers, net_socket **idlers, int count) {
    for (int i = 0; i < count; i++) {
        problem why;
        arrival came;
        assert_non_null(idlers[i] = socket_connect("127.0.0.1", port, &why));
        if (answers) {
            assert_true(socket_wait(idlers[i], 8, &came) && came.kind == ARRIVAL_CONNECT);
        }
        socket_flush(idlers[i]);
    }
}

TEST(connections_that_never_join_give_way_and_players_do_not) {
    enum { IDLERS = SERVER_PEERS + 8 };
    // The server and its first player stay until this pipe is closed, or for a minute.
    FILE *match = popen(SERVING("") "\"$HAWSER\" join $at --bot --name Ann 2>/dev/null & "
                                    "read -r never", "w");
    assert_non_null(match);
    assert_int_equal(
        shell("for try in $(seq 600); do grep -qs joins log && break; sleep 0.1; done; "
              "sed -n 's/^Serving flags at .*://p' log >port"),
        0);
    uint16_t port = (uint16_t)strtol(read_text("port"), NULL, 10);
    assert_int_not_equal(port, 0);
    net_socket *idlers[2][IDLERS];
    for (int answers = 0; answers < 2; answers++) {
        crowd_in(port, answers, idlers[answers], IDLERS);
        assert_int_equal(shell("hawser join 127.0.0.1:$(cat port) --bot --seconds 0.01"), 0);
    }
    assert_null(strstr(read_text("log"), "Ann leaves"));
    pclose(match);
    for (int i = 0; i < IDLERS; i++) {
        socket_close(idlers[0][i]);
        socket_close(idlers[1][i]);
    }
}

TEST(a_bad_command_line_is_explained) {
    expect_failure("hawser serve course --port 0", 2, "no red and blue teams");
    expect_failure("hawser serve --port 65536", 2, "from 0 to 65535");
    expect_failure("hawser serve --seconds nan", 2, "--seconds takes");
    expect_failure("hawser serve --listen everywhere", 1, "give an IPv4 address");
    expect_failure("hawser join", 2, "needs a server");
    expect_failure("hawser join 127.0.0.1:0", 2, "from 1 to 65535");
    expect_failure("hawser join 127.0.0.1 --name 1234567890123456789012345", 2, "at most 24 bytes");
}

TEST(enet_sees_nothing_that_it_would_have_to_keep) {
    const size_t header = offsetof(ENetProtocolHeader, sentTime);
    const struct {
        uint8_t command;
        size_t size;
        bool admitted;
    } cases[] = {
        {ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED, sizeof(ENetProtocolSendUnsequenced), true},
        {ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED, sizeof(ENetProtocolSendUnsequenced) - 1, false},
        {ENET_PROTOCOL_COMMAND_SEND_RELIABLE, sizeof(ENetProtocolSendReliable), false},
        {ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE, sizeof(ENetProtocolSendUnreliable), false},
        {ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, sizeof(ENetProtocolSendFragment), false},
        {ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT, sizeof(ENetProtocolSendFragment), false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        uint8_t bytes[64] = {0};
        bytes[header] = ENET_PROTOCOL_COMMAND_PING;
        bytes[header + sizeof(ENetProtocolPing)] = cases[i].command;
        assert_int_equal(socket_admits(bytes, header + sizeof(ENetProtocolPing) + cases[i].size),
                         cases[i].admitted);
    }
    uint8_t pings[256] = {0};
    for (size_t at = header; at < sizeof pings; at += sizeof(ENetProtocolPing)) {
        pings[at] = ENET_PROTOCOL_COMMAND_PING;
    }
    assert_true(socket_admits(pings, header + 32 * sizeof(ENetProtocolPing)));
    assert_false(socket_admits(pings, header + 33 * sizeof(ENetProtocolPing)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_bot_joins_swings_and_leaves),
        IN_SCRATCH(each_failure_names_its_cause),
        IN_SCRATCH(connections_that_never_join_give_way_and_players_do_not),
        IN_SCRATCH(a_bad_command_line_is_explained),
        cmocka_unit_test(enet_sees_nothing_that_it_would_have_to_keep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
