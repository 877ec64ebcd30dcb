// Scene files: each is refused in one line that names it, or runs, is traced and can be played.
#include <stdio.h>
#include <string.h>

#include "game/game.h"
#include "import/mesh_file.h"
#include "libfuzzer.h"
#include "output/trace.h"
#include "overflow.h"
#include "support/expect.h"

/// A larger crowd, or more bends, would only spend the fuzzer's time and memory on more of the
/// same.
enum { STEPS = 8, MOST_SHAPES = 32, MOST_RIDERS = 32, MOST_PATH = 4096 };

static const char name[] = "fuzzed.json";
static FILE *nowhere;

/// Every `file` is this tetrahedron, so that no input opens a path of its own choosing.
static float vertices[] = {0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0, 4};
static uint32_t indices[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
static const mesh_file tetrahedron = {vertices, indices, 4, 4};
static const mesh_file *by_shape[MOST_SHAPES];
static const scene_meshes given = {by_shape, MOST_SHAPES};

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    nowhere = fopen("/dev/null", "w");
    for (int i = 0; i < MOST_SHAPES; i++) {
        by_shape[i] = &tetrahedron;
    }
    return 0;
}

static void check_message(const problem *why) {
    assert_true(strncmp(why->text, name, strlen(name)) == 0 && !strchr(why->text, '\n'));
}

static void run(const scene *plan) {
    problem why = {""};
    stage *running = stage_create(plan, &why);
    bool ok = running != NULL;
    for (int i = 0; ok && i < STEPS; i++) {
        ok = stage_step(running, &why);
        if (ok && i % 4 == 0) {
            trace_write_line(nowhere, running);
        }
    }
    if (!ok) {
        check_message(&why);
    }
    stage_destroy(running);
}

static void play(const char *text, size_t size) {
    problem why = {""};
    game *playing = game_parse(text, size, name, &given, &why);
    bool ok = playing != NULL;
    bool small = ok && game_stage(playing)->plan->rider_count <= MOST_RIDERS &&
                 game_stage(playing)->path_capacity <= MOST_PATH;
    for (uint32_t i = 0; ok && small && i < STEPS; i++) {
        game_input input = game_demo_input(playing);
        input.buttons |= i == 2 ? GAME_HOOK | GAME_SECOND_HOOK : i == 4 ? GAME_KICK : 0;
        ok = game_step(playing, &input, &why);
        assert_non_null(game_get_status(playing).hint);
    }
    if (!ok) {
        check_message(&why);
    }
    game_close(playing);
}

static void try_scene(const uint8_t *data, size_t size) {
    problem why = {""};
    scene *plan = scene_parse_with((const char *)data, size, name, &given, &why);
    if (!plan) {
        check_message(&why);
        return;
    }
    // Free play surveys the level with thousands of casts, so only some scenes get it.
    if (plan->game || size % 16 == 0) {
        play((const char *)data, size);
    } else {
        run(plan);
    }
    scene_free(plan);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    run_guarded(try_scene, data, size);
    return 0;
}
