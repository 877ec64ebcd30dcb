// What a match's client reads. It stops with one line of text, or has a game that can be shown.
#include "libfuzzer.h"
#include "match_rig.h"

static void check_client(match_rig *rig) {
    const game *playing = client_game(rig->guest);
    if (!playing || rig->stopped) {
        return;
    }
    const char *words = game_get_status(playing).message;
    assert_true(is_plain_text(words, strlen(words)));
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        game_rider rider = game_rider_at(playing, seat);
        const actor *who = &playing->state.actors[seat];
        assert_true(is_plain_text(rider.name, strlen(rider.name)));
        assert_true(isfinite(vec3_length(actor_position(playing, who)) + vec3_length(rider.look)));
        hawser_draw_def def;
        hawser_draw_point points[256];
        uint32_t count;
        hawser_draw_def_init(playing->running->world, &def, sizeof def);
        def.segments = 4;
        hawser_status status = stage_draw_line(playing->running, actor_hook(playing, who, 0), &def,
                                               points, 256, &count);
        assert_true(status == HAWSER_OK || rider.out);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    run_deeds(data, size, false, check_client);
    return 0;
}
