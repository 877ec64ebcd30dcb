// Capture the flag: its bots, and the ways of moving that its level offers.
#include <stdlib.h>
#include <string.h>

#include "play.h"

enum { BOTS = 5 };

typedef struct watch {
    hawser_vec3 mark;
    int still_steps, longest_still, swinging_steps;
} watch;

static void watch_bot(const game *playing, uint32_t rider, watch *bot) {
    const stage *running = game_stage(playing);
    hawser_vec3 position = rider_state(playing, rider).pose.position;
    if (vec3_length(vec3_subtract(position, bot->mark)) > 5) {
        bot->mark = position;
        bot->still_steps = 0;
    }
    bot->still_steps++;
    bot->longest_still =
        bot->still_steps > bot->longest_still ? bot->still_steps : bot->longest_still;
    bot->swinging_steps += (stage_rope_state(running, running->riders[rider].hooks[0]).flags &
                            HAWSER_FLAG_SUPPORTED) != 0;
}

TEST(in_ten_minutes_both_teams_capture_and_no_bot_is_stuck) {
    game *playing = open_game("flags");
    assert_int_equal(game_stage(playing)->plan->rider_count, 1 + BOTS);
    watch bots[BOTS] = {0};
    for (int i = 0; i < 10 * 60 * 60; i++) {
        step(playing, (game_input){0}, NULL);
        for (uint32_t bot = 0; bot < BOTS; bot++) {
            watch_bot(playing, 1 + bot, &bots[bot]);
        }
    }
    game_status status = game_get_status(playing);
    assert_at_least((double)strtol(status.score + strlen("Red"), NULL, 10), 1);
    assert_at_least((double)strtol(strchr(status.score, ':') + 1, NULL, 10), 1);
    int swinging_steps[GAME_TEAM_COUNT] = {0};
    for (uint32_t bot = 0; bot < BOTS; bot++) {
        game_rider rider = game_rider_at(playing, 1 + bot);
        assert_at_most(bots[bot].longest_still / 60.0, 10);
        // A stuck bot respawns, which must not be how it gets about.
        assert_at_most(rider.respawns, 15);
        swinging_steps[rider.team] += bots[bot].swinging_steps;
    }
    assert_at_least(swinging_steps[GAME_RED] / 60.0, 60);
    assert_at_least(swinging_steps[GAME_BLUE] / 60.0, 60);
    game_close(playing);
}

static hawser_vec3 flag_at(const game *playing, game_team team) {
    uint32_t count;
    const game_marker *markers = game_markers(playing, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (markers[i].kind == GAME_MARKER_FLAG && markers[i].team == team) {
            return markers[i].position;
        }
    }
    fail();
    return vec3(0, 0, 0);
}

TEST(a_flag_is_carried_lost_in_a_fall_and_captured) {
    game *playing = open_game("flags");
    hawser_vec3 blue = flag_at(playing, GAME_BLUE);
    hawser_vec3 still = vec3(0, 0, 0);
    const hawser_vec3 places[] = {blue, {0, 5, 5}, {0, -100, 0}, blue, flag_at(playing, GAME_RED)};
    const double flag_z[] = {blue.z, 5, blue.z, blue.z, blue.z};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        assert_string_equal(game_get_status(playing).score, "Red 0 : 0 Blue");
        put_player(playing, places[i], still);
        step(playing, (game_input){0}, NULL);
        assert_near(flag_at(playing, GAME_BLUE).z, flag_z[i], 0.1);
    }
    assert_string_equal(game_get_status(playing).score, "Red 1 : 0 Blue");
    game_close(playing);
}

TEST(the_chasm_can_be_crossed_by_running_on_its_wall) {
    game *playing = open_game("flags");
    put_player(playing, vec3(24.9, 0.91, 22), vec3(0, 0, 0));
    int wall_steps = 0;
    for (int i = 0; i < 8 * 60 && player_position(playing).z > -16; i++) {
        hawser_vec3 at = player_position(playing);
        hawser_character_state footing = player_footing(playing);
        bool at_brink = footing.grounded && fabs(at.z - 13.3) < 0.3;
        game_input input = {
            .move = {0.05, 0, -1}, .look = {-0.3, 0, -1}, .buttons = at_brink ? GAME_JUMP : 0};
        step(playing, input, NULL);
        wall_steps += footing.wall_side != 0;
    }
    assert_at_most(player_position(playing).z, -16);
    assert_at_least(player_position(playing).y, 0);
    assert_at_least(wall_steps, 60);
    game_close(playing);
}

TEST(reeling_in_from_the_ground_is_a_slingshot) {
    game *playing = open_game("flags");
    put_player(playing, vec3(0, 0.95, 43.5), vec3(0, 0, 0));
    game_input input = {.look = {0, 1, 0}, .buttons = GAME_HOOK};
    hold_input(playing, input, 0.5, NULL);
    input.reel = 1;
    double fastest = 0;
    for (int i = 0; i < 60; i++) {
        step(playing, input, NULL);
        fastest = fmax(fastest, rider_state(playing, 0).velocity.y);
    }
    const double reel_speed = 8;
    assert_at_least(fastest, 1.5 * reel_speed);
    game_close(playing);
}

TEST(a_melon_is_hooked_and_bursts_under_a_kick) {
    game *playing = open_game("flags");
    scene_thing melon = thing_named(playing, "melon");
    hawser_vec3 centre = stage_state(game_stage(playing), melon).pose.position;
    put_player(playing, vec3_add(centre, vec3(0, -3, 0)), vec3(0, 0, 0));
    tally seen = {0};
    game_input input = {.look = toward(playing, centre), .buttons = GAME_HOOK};
    hold_input(playing, input, 0.2, &seen);
    assert_true(happened(playing, &seen, HAWSER_EVENT_ATTACH, "melon"));
    assert_int_equal(player_rope(playing).phase, HAWSER_PHASE_ATTACHED);
    input.buttons |= GAME_KICK;
    hold_input(playing, input, 0.2, &seen);
    assert_true(stage_part_of(game_stage(playing), melon)->gone);
    assert_int_equal(seen.events[HAWSER_EVENT_RELEASE], 1);
    game_close(playing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_ten_minutes_both_teams_capture_and_no_bot_is_stuck),
        cmocka_unit_test(a_flag_is_carried_lost_in_a_fall_and_captured),
        cmocka_unit_test(the_chasm_can_be_crossed_by_running_on_its_wall),
        cmocka_unit_test(reeling_in_from_the_ground_is_a_slingshot),
        cmocka_unit_test(a_melon_is_hooked_and_bursts_under_a_kick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
