// `hawser join`: plays in a match, in the sandbox or as a bot with no window.
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "match_options.h"
#include "net/message.h"
#include "net/visit.h"
#include "outputs.h"
#include "stop_request.h"
#include "window_options.h"

enum { NAME, PASSWORD, LEVEL, BOT, DEMO, SIZE, SECONDS, JSON, OPTIONS };
enum { MOST_HOST = 255 };

typedef struct destination {
    char host[MOST_HOST + 1];
    uint16_t port;
} destination;

static bool read_destination(const char *text, destination *to, problem *why) {
    size_t length = text ? strcspn(text, ":") : 0;
    if (length == 0 || length > MOST_HOST) {
        return problem_set(why, "join needs a server's name or IPv4 address, such as 127.0.0.1");
    }
    (void)snprintf(to->host, sizeof to->host, "%.*s", (int)length, text);
    return read_port(text[length] ? text + length + 1 : NULL, 1, &to->port, why);
}

static bool play_as_bot(visit *joined, double seconds, problem *why) {
    client *guest = visit_client(joined);
    catch_stop_requests();
    while (visit_seconds(joined) < seconds && !is_asked_to_stop()) {
        if (!visit_receive(joined, (1 - visit_steps_due(joined)) / MATCH_RATE, why)) {
            return false;
        }
        while (visit_steps_due(joined) >= 1) {
            game_input input = client_bot_input(guest);
            if (!client_step(guest, &input, why)) {
                return false;
            }
        }
        if (!visit_send(joined, why)) {
            return false;
        }
    }
    return true;
}

static void print_tally(const client *guest) {
    client_tally tally = client_get_tally(guest);
    printf(
        "{\"snapshots\": %u, \"loads\": %u, \"refused_loads\": %u, \"corrections\": %u, "
        "\"swings\": %u, \"ping\": %u}\n",
        tally.snapshots, tally.loads, tally.refused_loads, tally.corrections, tally.swings,
        game_get_status(client_game(guest)).ping);
}

static int join(int count, char **words, problem *why) {
    option given[OPTIONS] = {
        [NAME] = {"--name", "one name", NULL},
        [PASSWORD] = {"--password", "one word", NULL},
        [LEVEL] = {"--level", "one scene file", NULL},
        [BOT] = {"--bot", NULL, NULL},
        [DEMO] = {"--demo", NULL, NULL},
        [SIZE] = {"--size", takes_size, NULL},
        [SECONDS] = {"--seconds", "one number", NULL},
        [JSON] = {"--json", NULL, NULL},
    };
    command_line line = {"join", "server", given, OPTIONS, NULL};
    destination to = {0};
    sandbox_options window = {0};
    if (!read_words(count, words, &line, why) || !read_destination(line.file, &to, why) ||
        !read_size(given[SIZE].value, &window, why) ||
        !read_seconds(given[SECONDS].value, &window.seconds, why) ||
        !check_text(given[NAME].value, GAME_MOST_NAME, "name", why) ||
        !check_text(given[PASSWORD].value, NET_MOST_TEXT, "password", why)) {
        return EXIT_BAD_INPUT;
    }
    client_options chosen = {given[NAME].value, given[PASSWORD].value, given[LEVEL].value};
    outputs_guard_physics(line.file);
    visit *joined = visit_begin(to.host, to.port, &chosen, why);
    if (!joined) {
        return EXIT_FAILURE;
    }
    game *playing = client_game(visit_client(joined));
    window.level = game_stage(playing)->plan->path;
    window.demo = given[DEMO].value != NULL;
    window.match = joined;
    bool played = given[BOT].value ? play_as_bot(joined, window.seconds, why)
                                   : sandbox_run(&playing, &window, why);
    if (played && given[JSON].value) {
        print_tally(visit_client(joined));
    }
    visit_end(joined);
    return played ? 0 : EXIT_FAILURE;
}

const command join_command = {
    .name = "join",
    .arguments = "HOST[:PORT] [OPTION...]",
    .purpose = "Play in a match that hawser serve hosts.",
    .details =
        "  --name NAME          What the others see: up to 24 bytes.\n"
        "  --password WORD      If the server asks for one. It is not encrypted.\n"
        "  --level FILE         Your copy of the server's level, if that is a file of its own.\n"
        "  --bot                Open no window, and play by itself.\n"
        "  --demo               Open the window, and play by itself until Enter is pressed.\n"
        "  --size WxH           Of the window, in pixels. Default 1280x720.\n"
        "  --seconds N          Leave after so long.\n"
        "  --json               On leaving, print counts of snapshots, corrections and swings.\n"
        "\n"
        "The default port is 24680.\n"
        "Exit status: 0 done, 2 the command line cannot be used, 1 anything else, such as a\n"
        "refusal or a server that has gone.\n",
    .run = join,
};
