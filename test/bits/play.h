// Plays a scene through the public API and hashes every step of it. It needs no C library, so that
// the same code runs as bare WebAssembly.
#ifndef BITS_PLAY_H
#define BITS_PLAY_H

#include <hawser/hawser.h>
#include <stdbool.h>

enum { PLAY_MAX_HOOKS = 4, PLAY_MAX_POINTS = 512 };

typedef struct play {
    hawser_world *world;
    hawser_preset preset;
    hawser_body_id riders[PLAY_MAX_HOOKS];
    hawser_hook_id hooks[PLAY_MAX_HOOKS];
    uint32_t hook_count;
    int step;
    uint64_t state_hash, drawing_hash;
    uint32_t events_seen;  ///< A bit for each type.
    uint32_t event_count, point_count;
    const char *failure;  ///< The first, or null.
} play;

typedef struct scene {
    const char *name;
    void (*build)(play *run);
    void (*give_input)(play *run);  ///< Called before each step. May be null.
    /// Asked after each step, and must say yes at least once. May be null.
    bool (*feature_acted)(play *run);
    uint32_t needed_events;  ///< Without each of these it has tested too little.
    hawser_preset preset;
} scene;

/// Notes a status other than HAWSER_OK as the run's failure.
void play_check(play *run, hawser_status status);
/// Notes `why` as the run's failure unless the condition holds.
void play_require(play *run, bool condition, const char *why);
/// Adds a result to the state's hash. It must hold no padding, id or pointer.
void play_fold(play *run, const void *data, size_t size);
/// play_fold() for the fields of a struct from `first` to `last`.
#define PLAY_FOLD_FIELDS(run, first, last) \
    play_fold(run, &(first), (size_t)((const char *)(&(last) + 1) - (const char *)&(first)))
void play_fold_line(play *run, const hawser_draw_point *points, uint32_t count);
/// Makes a world in memory that lasts until the next scene.
hawser_world *play_make_world(play *run);
play play_scene(const scene *plan);

/// Each list ends with a scene that has no name.
extern const scene hook_scenes[], wrapping_scenes[], rigging_scenes[], rigid_body_scenes[],
    character_scenes[], change_scenes[], network_scenes[];

/// A line for each scene. That of a scene which went wrong has "FAILED" in it.
HAWSER_API const char *bits_report(void);

#endif
