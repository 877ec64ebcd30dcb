#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <jansson.h>

game *open_game(const char *what) {
    problem why;
    game *playing = game_open(what, &why);
    if (!playing) {
        fail_msg("%s", why.text);
    }
    return playing;
}

game *try_text(const char *name, const char *text, problem *why) {
    char folder[] = "/tmp/hawser-game-XXXXXX";
    char path[256];
    assert_non_null(mkdtemp(folder));
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (; *text; text++) {
        (void)fputc(*text == '\'' ? '"' : *text, file);
    }
    assert_int_equal(fclose(file), 0);
    game *playing = game_open(path, why);
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(folder), 0);
    return playing;
}

game *open_text(const char *name, const char *text) {
    problem why;
    game *playing = try_text(name, text, &why);
    if (!playing) {
        fail_msg("%s", why.text);
    }
    return playing;
}

game *open_without(const char *level, const char *key) {
    char path[1024];
    (void)snprintf(path, sizeof path, SOURCE_FOLDER "levels/%s.json", level);
    json_t *root = json_load_file(path, 0, NULL);
    assert_int_equal(json_object_del(json_object_get(root, "game"), key), 0);
    char *text = json_dumps(root, 0);
    for (char *at = text; *at; at++) {
        *at = *at == '\'' ? '`' : *at;
    }
    game *playing = open_text("level.json", text);
    free(text);
    json_decref(root);
    return playing;
}

static void count_events(const game *playing, tally *seen) {
    const stage *running = game_stage(playing);
    for (uint32_t i = 0; i < hawser_world_event_count(running->world); i++) {
        hawser_event event;
        assert_ok(hawser_world_get_event(running->world, i, &event, sizeof event));
        scene_thing owner = stage_user_thing(event.rope_user);
        if (owner.kind == SCENE_RIDER && owner.index == game_player(playing)) {
            scene_thing target = stage_event_target(running, &event);
            assert_true(target.index < TALLY_THINGS);
            seen->events[event.type]++;
            seen->by_hook[stage_user_hook(event.rope_user)] |= 1U << event.type;
            if (target.kind <= SCENE_RIDER) {
                seen->on[target.kind][target.index] |= 1U << event.type;
            }
        }
    }
}

void step(game *playing, game_input input, tally *seen) {
    problem why;
    hawser_rope_state before = player_rope(playing);
    if (!game_step(playing, &input, &why)) {
        fail_msg("%s", why.text);
    }
    if (!seen) {
        return;
    }
    count_events(playing, seen);
    hawser_rope_state after = player_rope(playing);
    if (before.phase == HAWSER_PHASE_ATTACHED && after.phase == HAWSER_PHASE_ATTACHED) {
        seen->reeled_in += fmax(0, before.length - after.length);
        seen->reeled_out += fmax(0, after.length - before.length);
    }
}

void hold_input(game *playing, game_input input, double seconds, tally *seen) {
    for (int i = 0; i < seconds * game_stage(playing)->plan->rate; i++) {
        step(playing, input, seen);
    }
}

tally play_demo(game *playing, double seconds) {
    tally seen = {0};
    for (int i = 0; i < seconds * 60 && !game_get_status(playing).won; i++) {
        step(playing, game_demo_input(playing), &seen);
    }
    game_status status = game_get_status(playing);
    if (!status.won) {
        fail_msg("%s: after %g s the demo is still at \"%s\"", status.title, seconds, status.hint);
    }
    return seen;
}

scene_thing thing_named(const game *playing, const char *name) {
    scene_thing found = {0};
    for (scene_kind kind = SCENE_SHAPE; kind <= SCENE_RIDER && !found.kind; kind++) {
        found = scene_find(game_stage(playing)->plan, kind, name);
    }
    assert_int_not_equal(found.kind, SCENE_NOTHING);
    return found;
}

bool happened(const game *playing, const tally *seen, hawser_event_type type, const char *name) {
    scene_thing thing = thing_named(playing, name);
    return seen->on[thing.kind][thing.index] >> type & 1;
}

hawser_body_state rider_state(const game *playing, uint32_t rider) {
    return stage_state(game_stage(playing), (scene_thing){SCENE_RIDER, rider});
}

hawser_vec3 player_position(const game *playing) {
    return rider_state(playing, game_player(playing)).pose.position;
}

hawser_rope_state player_rope(const game *playing) {
    const stage *running = game_stage(playing);
    return stage_rope_state(running, running->riders[game_player(playing)].hooks[0]);
}

hawser_character_state player_footing(const game *playing) {
    const stage *running = game_stage(playing);
    hawser_character_state footing;
    assert_ok(hawser_character_get_state(running->world,
                                         running->parts[SCENE_RIDER][game_player(playing)].body,
                                         &footing, sizeof footing));
    return footing;
}

void put_player(game *playing, hawser_vec3 position, hawser_vec3 velocity) {
    problem why;
    scene_action action = {.verb = SCENE_TELEPORT,
                           .actor = {SCENE_RIDER, game_player(playing)},
                           .point = position,
                           .vector = velocity};
    assert_true(stage_act(game_stage(playing), &action, &why));
}

hawser_vec3 toward(const game *playing, hawser_vec3 point) {
    return vec3_subtract(point, player_rope(playing).slot);
}
