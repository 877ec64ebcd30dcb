// Steps a scene, and folds its states, events and drawn ropes into hashes.
#include "play.h"

#include <hawser/hawser.h>

enum { STEPS = 300, MAX_POINTS = 256, SIDES = 5, MAX_LINKS = 2048, ARENA_BYTES = 16 << 20 };

static _Alignas(max_align_t) unsigned char arena[ARENA_BYTES];
static size_t arena_used;

static void *take_from_arena(void *user, size_t size) {
    (void)user;
    if (size > sizeof arena - arena_used) {
        return NULL;
    }
    const size_t alignment = _Alignof(max_align_t);
    void *block = arena + arena_used;
    arena_used += (size + alignment - 1) / alignment * alignment;
    return block;
}

// The arena is emptied whole, before each scene.
static void leave_in_arena(void *user, void *memory, size_t size) {
    (void)user;
    (void)memory;
    (void)size;
}

static void fail(play *run, const char *why) {
    if (!run->failure) {
        run->failure = why;
    }
}

void play_check(play *run, hawser_status status) {
    if (status != HAWSER_OK) {
        fail(run, hawser_status_sentence(status));
    }
}

// FNV-1a. What is folded has no padding, and every platform tried is little-endian.
static void fold(uint64_t *hash, const void *data, size_t size) {
    const unsigned char *bytes = data;
    for (size_t i = 0; i < size; i++) {
        *hash = (*hash ^ bytes[i]) * 0x100000001b3u;
    }
}

static void fold_state(play *run) {
    uint64_t hash = 0;
    play_check(run, hawser_world_hash(run->world, &hash));
    fold(&run->state_hash, &hash, sizeof hash);
    for (uint32_t i = 0; i < hawser_world_event_count(run->world); i++) {
        hawser_event event = {0};
        play_check(run, hawser_world_get_event(run->world, i, &event, sizeof event));
        fold(&run->state_hash, &event.type, sizeof event.type);
        fold(&run->state_hash, &event.point, sizeof event.point);
        fold(&run->state_hash, &event.speed, sizeof event.speed);
        run->events_seen |= 1u << event.type;
        run->event_count++;
    }
}

static void fold_drawing(play *run, hawser_hook_id hook) {
    static hawser_draw_point points[MAX_POINTS];
    static hawser_draw_vertex vertices[MAX_POINTS * (SIDES + 1)];
    static uint32_t indices[MAX_POINTS * SIDES * 6];
    static hawser_draw_link links[MAX_LINKS];
    hawser_tube tube = {vertices, indices, MAX_POINTS * (SIDES + 1), MAX_POINTS * SIDES * 6, 0, 0};
    uint32_t count = 0, link_count = 0;
    hawser_draw_def def;
    play_check(run, hawser_draw_def_init(run->world, &def, sizeof def));
    def.sides = SIDES;
    def.link_length = 0.5;
    play_check(run, hawser_draw_line(run->world, hook, &def, points, MAX_POINTS, &count));
    play_check(run, hawser_draw_tube(run->world, &def, points, count, &tube, sizeof tube));
    play_check(run,
               hawser_draw_chain(run->world, &def, points, count, links, MAX_LINKS, &link_count));
    if (run->failure) {
        return;
    }
    fold(&run->drawing_hash, points, count * sizeof *points);
    fold(&run->drawing_hash, vertices, tube.vertex_count * sizeof *vertices);
    fold(&run->drawing_hash, links, link_count * sizeof *links);
    run->point_count += count;
}

play play_scene(const scene *plan) {
    const uint64_t empty_hash = 0xcbf29ce484222325u;
    play run = {.preset = plan->preset, .state_hash = empty_hash, .drawing_hash = empty_hash};
    hawser_world_def def;
    play_check(&run, hawser_world_def_init(&def, sizeof def));
    def.allocate = take_from_arena;
    def.free = leave_in_arena;
    arena_used = 0;
    play_check(&run, hawser_world_create(&def, &run.world));
    if (run.failure) {
        return run;
    }
    plan->build(&run);
    for (int step = 0; step < STEPS && !run.failure; step++) {
        if (plan->give_input) {
            plan->give_input(&run, step);
        }
        play_check(&run, hawser_world_step(run.world, step % 7 == 0 ? 1.0 / 45 : 1.0 / 60));
        fold_state(&run);
        for (uint32_t i = 0; i < run.hook_count; i++) {
            fold_drawing(&run, run.hooks[i]);
        }
    }
    if (plan->needed_events & ~run.events_seen) {
        fail(&run, "An event that the scene is there for never happened.");
    }
    if (run.point_count == 0) {
        fail(&run, "No rope was drawn.");
    }
    hawser_world_destroy(run.world);
    run.world = NULL;
    return run;
}
