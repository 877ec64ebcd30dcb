// Each scene and level without props is saved, loaded into a fresh world and played on, and must
// give the bits that it gave the first time. With --every-step it is saved at every step.
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/snapshot.h"
#include "game/state.h"
#include "play.h"

enum { REPLAYED_STEPS = 12, LONGEST_DEMO_STEPS = 120 * 60 };

/// Primes, so as not to keep time with anything in a scene.
static uint32_t scene_stride = 7, level_stride = 97;

typedef struct moment {
    snapshot *saved;  ///< Before the step; null if this is not one to start from.
    game_input input;
    uint64_t hash;  ///< After it.
} moment;

/// A level has rules and takes input. A scene only follows its script.
static uint64_t advance(game *playing, game_input input) {
    problem why = {""};
    bool has_rules = playing->rules.cast_count > 0;
    if (!(has_rules ? game_step(playing, &input, &why) : stage_step(playing->running, &why))) {
        fail_msg("%s", why.text);
    }
    return game_hash(playing);
}

static void replay_from(const moment *ring, uint32_t first, game *other) {
    problem why;
    assert_true(game_restart(other, &why));
    assert_true(snapshot_restore(ring[first % REPLAYED_STEPS].saved, other));
    for (uint32_t i = first; i < first + REPLAYED_STEPS; i++) {
        const moment *then = &ring[i % REPLAYED_STEPS];
        if (advance(other, then->input) != then->hash) {
            fail_msg("%s, loaded at step %u, differs at step %u", other->plan->path, first, i + 1);
        }
    }
}

/// Plays a scene to its end, or a level until its demo has won.
static void check_replays(game *playing, game *other, uint32_t stride) {
    bool is_level = playing->rules.cast_count > 0;
    uint32_t last = is_level ? LONGEST_DEMO_STEPS : playing->plan->step_count;
    moment ring[REPLAYED_STEPS] = {0};
    uint32_t loads = 0;
    for (uint32_t now = 0; now < last + REPLAYED_STEPS; now++) {
        last = playing->state.won && now < last ? now : last;
        moment *next = &ring[now % REPLAYED_STEPS];
        next->saved = now % stride == 0 && now <= last ? snapshot_take(playing) : NULL;
        next->input = is_level ? game_demo_input(playing) : (game_input){0};
        next->hash = advance(playing, next->input);
        moment *oldest = &ring[(now + 1) % REPLAYED_STEPS];
        if (oldest->saved) {
            replay_from(ring, now + 1 - REPLAYED_STEPS, other);
            snapshot_free(oldest->saved);
            oldest->saved = NULL;
            loads++;
        }
    }
    assert_true(playing->state.won || !is_level);
    assert_int_equal(loads, last / stride + 1);
    print_message("%s: %u loads\n", strrchr(playing->plan->path, '/') + 1, loads);
}

/// A game with no rules, since free play would take the script away from the first rider.
static game *open_scripted(const char *path) {
    problem why = {""};
    game *playing = calloc(1, sizeof *playing);
    playing->plan = scene_load(path, &why);
    if (!playing->plan || !game_restart(playing, &why)) {
        fail_msg("%s", why.text);
    }
    return playing;
}

static void check_folder(const char *folder, game *(*open)(const char *), uint32_t stride) {
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s%s/*.json", SOURCE_FOLDER, folder);
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    uint32_t checked = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        game *playing = open(found.gl_pathv[i]);
        if (!playing->running->physics) {
            game *other = open(found.gl_pathv[i]);
            check_replays(playing, other, stride);
            game_close(other);
            checked++;
        }
        game_close(playing);
    }
    globfree(&found);
    assert_at_least(checked, 3);
}

TEST(each_scene_replays_from_a_load_into_a_fresh_world) {
    check_folder("scenes", open_scripted, scene_stride);
}

TEST(each_level_replays_from_a_load_into_a_fresh_world) {
    check_folder("levels", open_game, level_stride);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--every-step") == 0) {
        scene_stride = level_stride = 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_scene_replays_from_a_load_into_a_fresh_world),
        cmocka_unit_test(each_level_replays_from_a_load_into_a_fresh_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
