// What a match's server reads. It goes on stepping, names stay text, and no player outruns the
// rules.
#include "libfuzzer.h"
#include "match_rig.h"

/// In m/s: above all that running, reeling and falling can give in the few seconds of a run.
static const double most_speed = 60;

static void check_server(match_rig *rig) {
    const game *playing = server_game(rig->host);
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        const char *name = playing->match.names[seat];
        assert_true(is_plain_text(name, strlen(name)));
        assert_at_most(vec3_length(actor_velocity(playing, &playing->state.actors[seat])),
                       most_speed);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    run_deeds(data, size, true, check_server);
    return 0;
}
