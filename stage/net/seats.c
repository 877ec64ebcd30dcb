// Who sits where: people first, and bots to fill the teams.
#include "net/server_state.h"

enum { TEAM_SEATS = GAME_SEATS / 2 };

static uint32_t count_people(const server *host, game_team team) {
    uint32_t count = 0;
    for (uint32_t seat = team == GAME_BLUE; seat < GAME_SEATS; seat += 2) {
        count += host->seated[seat] != NULL;
    }
    return count;
}

/// `kind` and the seat's number make the name if `name` is empty.
static void occupy(server *host, uint32_t seat, const char *name, const char *kind) {
    char *text = host->playing->match.names[seat];
    host->arrivals[seat] = (uint8_t)(host->arrivals[seat] % UINT8_MAX + 1);
    match_seat(host->playing, seat, host->arrivals[seat]);
    tracks_forget(&host->tracks, seat);
    if (name[0]) {
        (void)snprintf(text, GAME_MOST_NAME + 1, "%s", name);
    } else {
        (void)snprintf(text, GAME_MOST_NAME + 1, "%s %u", kind, seat + 1);
    }
}

static void log_seat(const server *host, uint32_t seat, const char *deed) {
    if (host->options.log) {
        fprintf(host->options.log, "%s %s %s\n", host->playing->match.names[seat], deed,
                team_of_seat(seat) == GAME_RED ? "Red" : "Blue");
    }
}

bool seat_player(server *host, connection *who, const char *name) {
    uint32_t seat = count_people(host, GAME_BLUE) < count_people(host, GAME_RED);
    while (seat < GAME_SEATS && host->seated[seat]) {
        seat += 2;
    }
    if (seat >= GAME_SEATS) {
        return false;
    }
    who->seat = seat;
    host->seated[seat] = who;
    occupy(host, seat, name, "Player");
    log_seat(host, seat, "joins");
    return true;
}

void unseat_player(server *host, const connection *who) {
    log_seat(host, who->seat, "leaves");
    host->seated[who->seat] = NULL;
    match_seat(host->playing, who->seat, 0);
}

static void fill_team(server *host, game_team team, uint32_t size) {
    const uint8_t *occupants = host->playing->match.occupants;
    uint32_t count = 0;
    for (uint32_t seat = team == GAME_BLUE; seat < GAME_SEATS; seat += 2) {
        count += occupants[seat] != 0;
    }
    for (uint32_t i = 0; i < TEAM_SEATS; i++) {
        uint32_t low = 2 * i + (team == GAME_BLUE);
        uint32_t high = GAME_SEATS - 2 - 2 * i + (team == GAME_BLUE);
        if (count < size && occupants[low] == 0) {
            occupy(host, low, "", "Bot");
            count++;
        } else if (count > size && occupants[high] != 0 && !host->seated[high]) {
            match_seat(host->playing, high, 0);
            count--;
        }
    }
}

void seat_bots(server *host) {
    uint32_t size = host->playing->match.team_size;
    for (game_team team = GAME_RED; team <= GAME_BLUE; team++) {
        uint32_t people = count_people(host, team);
        size = people > size ? people : size;
    }
    fill_team(host, GAME_RED, size);
    fill_team(host, GAME_BLUE, size);
}
