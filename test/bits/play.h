// Plays a scene through the public API and hashes every step of it. It needs no C library, so that
// the same code runs as bare WebAssembly.
#ifndef BITS_PLAY_H
#define BITS_PLAY_H

#include <hawser/hawser.h>

enum { PLAY_MAX_HOOKS = 4 };

typedef struct play {
    hawser_world *world;
    hawser_preset preset;
    hawser_body_id riders[PLAY_MAX_HOOKS];
    hawser_hook_id hooks[PLAY_MAX_HOOKS];
    uint32_t hook_count;
    uint64_t state_hash, drawing_hash;
    uint32_t events_seen;  ///< A bit for each type.
    uint32_t event_count, point_count;
    const char *failure;  ///< The first, or null.
} play;

typedef struct scene {
    const char *name;
    void (*build)(play *run);
    void (*give_input)(play *run, int step);  ///< May be null.
    uint32_t needed_events;                   ///< Without each of these it has tested too little.
    hawser_preset preset;
} scene;

/// Notes a status other than HAWSER_OK as the run's failure.
void play_check(play *run, hawser_status status);
play play_scene(const scene *plan);

extern const scene bits_scenes[];
extern const uint32_t bits_scene_count;

/// A line for each scene. That of a scene which went wrong has "FAILED" in it.
const char *bits_report(void);

#endif
