// Finds a level, a scene or a mesh, and makes a game of it.
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "game/free_play.h"
#include "game/state.h"

static const game_level levels[] = {
    {"course", "Zip onto ledges and pump swings across gaps"},
    {"arena", "Launch to high places, pull enemies in and kick them"},
    {"statue", "Climb a giant, with the rope wrapping its limbs"},
    {"puzzle", "Bounce the claw round corners to pull levers"},
    {"flags", "Capture the flag against bots, on elastic ropes"},
    {"playground", "Two hooks, moving things and a crowd of a thousand"},
};

const game_level *game_level_at(uint32_t index) {
    return index < sizeof levels / sizeof *levels ? &levels[index] : NULL;
}

static bool is_level(const char *name) {
    for (uint32_t i = 0; game_level_at(i); i++) {
        if (strcmp(levels[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_in_folder(const char *folder, const char *within, const char *name, char *path) {
    return snprintf(path, PATH_MAX, "%s/%s/%s.json", folder, within, name) < PATH_MAX &&
           access(path, R_OK) == 0;
}

/// Beside the program first, so that an installation can be moved.
static scene *load_level(const char *name, problem *why) {
    char program[PATH_MAX] = "";
    char *slash = realpath("/proc/self/exe", program) ? strrchr(program, '/') : NULL;
    if (slash) {
        *slash = '\0';
    }
    char path[PATH_MAX];
    if ((slash && is_in_folder(program, LEVELS_FROM_PROGRAM, name, path)) ||
        is_in_folder(SOURCE_FOLDER, "levels", name, path) ||
        is_in_folder(INSTALLED_FOLDER, "levels", name, path)) {
        return scene_load(path, why);
    }
    problem_set(why,
                "%s.json is missing from %s/levels; install Hawser again, or give the file's path",
                name, INSTALLED_FOLDER);
    return NULL;
}

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}

static scene *load(const char *what, problem *why) {
    if (is_level(what)) {
        return load_level(what, why);
    }
    if (access(what, F_OK) != 0) {
        problem_set(
            why,
            "%s: %s; give a scene file, a mesh file, or a level that `hawser play --list` names",
            what, strerror(errno));
        return NULL;
    }
    return has_extension(what, "json") ? scene_load(what, why) : free_play_scene(what, NULL, why);
}

/// Takes over the scene, which may be null after a failure.
static game *game_of(scene *plan, problem *why) {
    if (!plan) {
        return NULL;
    }
    game *playing = calloc(1, sizeof *playing);
    if (!playing) {
        problem_set(why, "%s: out of memory", plan->path);
        scene_free(plan);
        return NULL;
    }
    playing->plan = plan;
    if ((plan->game ? rules_read : free_play_rules)(plan, &playing->rules, why) &&
        game_restart(playing, why)) {
        return playing;
    }
    game_close(playing);
    return NULL;
}

game *game_open(const char *what, problem *why) { return game_of(load(what, why), why); }

game *game_parse(const char *text, size_t size, const char *name, const scene_meshes *given,
                 problem *why) {
    if (size > 0) {
        return game_of(scene_parse_with(text, size, name, given, why), why);
    }
    const mesh_file *mesh = given->count > 0 ? given->by_shape[0] : NULL;
    if (!mesh || mesh->triangle_count == 0) {
        problem_set(why, "%s: has neither a scene nor a mesh", name);
        return NULL;
    }
    return game_of(free_play_scene(name, mesh, why), why);
}

void game_close(game *playing) {
    if (playing) {
        stage_destroy(playing->running);
        scene_free(playing->plan);
        free(playing);
    }
}
