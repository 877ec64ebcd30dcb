// Steps a scene, and folds its states, events, results and drawn ropes into hashes.
#include "play.h"

#include <hawser/hawser.h>

enum { STEPS = 300, SIDES = 5, MAX_LINKS = 2048, ARENA_BYTES = 32 << 20 };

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

void play_require(play *run, bool condition, const char *why) {
    if (!condition && !run->failure) {
        run->failure = why;
    }
}

void play_check(play *run, hawser_status status) {
    play_require(run, status == HAWSER_OK, hawser_status_sentence(status));
}

// FNV-1a. Every platform tried is little-endian.
static void fold(uint64_t *hash, const void *data, size_t size) {
    const unsigned char *bytes = data;
    for (size_t i = 0; i < size; i++) {
        *hash = (*hash ^ bytes[i]) * 0x100000001b3u;
    }
}

void play_fold(play *run, const void *data, size_t size) { fold(&run->state_hash, data, size); }

void play_fold_line(play *run, const hawser_draw_point *points, uint32_t count) {
    fold(&run->drawing_hash, points, count * sizeof *points);
    run->point_count += count;
}

static void fold_state(play *run) {
    uint64_t hash = 0;
    play_check(run, hawser_world_hash(run->world, &hash));
    play_fold(run, &hash, sizeof hash);
    for (uint32_t i = 0; i < hawser_world_event_count(run->world); i++) {
        hawser_event event = {0};
        play_check(run, hawser_world_get_event(run->world, i, &event, sizeof event));
        play_fold(run, &event.type, sizeof event.type);
        play_fold(run, &event.point, sizeof event.point);
        play_fold(run, &event.speed, sizeof event.speed);
        run->events_seen |= 1u << event.type;
        run->event_count++;
    }
}

static void fold_saved_bytes(play *run) {
    static uint8_t bytes[1 << 16];
    uint32_t size = 0;
    play_check(run, hawser_world_save(run->world, bytes, sizeof bytes, &size));
    play_fold(run, bytes, run->failure ? 0 : size);
}

// A game acts on these, and they are worked out when it asks, so the state's hash leaves them out.
static void fold_results(play *run, hawser_hook_id hook, hawser_body_id rider) {
    hawser_rope_state rope = {0};
    hawser_bend bend = {0};
    hawser_motion motion = {0};
    hawser_impulse impulse = {0};
    play_check(run, hawser_rope_get_state(run->world, hook, &rope, sizeof rope));
    play_check(run, hawser_rope_get_bends(run->world, hook, &bend, 1, &(uint32_t){0}, sizeof bend));
    play_check(run, hawser_body_get_motion(run->world, rider, &motion, sizeof motion));
    play_check(run, hawser_body_get_impulse(run->world, rider, &impulse, sizeof impulse));
    PLAY_FOLD_FIELDS(run, rope.phase, rope.bend_count);
    PLAY_FOLD_FIELDS(run, rope.length, rope.slot);
    play_fold(run, &rope.anchor_tension, sizeof rope.anchor_tension);
    PLAY_FOLD_FIELDS(run, bend.point, bend.distance);
    PLAY_FOLD_FIELDS(run, motion.displacement, motion.slack);
    play_fold(run, &impulse, sizeof impulse);
}

static void fold_drawing(play *run, hawser_hook_id hook) {
    static hawser_draw_point points[PLAY_MAX_POINTS];
    static hawser_draw_vertex vertices[PLAY_MAX_POINTS * (SIDES + 1)];
    static uint32_t indices[PLAY_MAX_POINTS * SIDES * 6];
    static hawser_draw_link links[MAX_LINKS];
    hawser_tube tube = {
        vertices, indices, PLAY_MAX_POINTS * (SIDES + 1), PLAY_MAX_POINTS * SIDES * 6, 0, 0};
    uint32_t count = 0, link_count = 0;
    hawser_draw_def def;
    play_check(run, hawser_draw_def_init(run->world, &def, sizeof def));
    def.sides = SIDES;
    def.link_length = 0.5;
    play_check(run, hawser_draw_line(run->world, hook, &def, points, PLAY_MAX_POINTS, &count));
    play_check(run, hawser_draw_tube(run->world, &def, points, count, &tube, sizeof tube));
    play_check(run,
               hawser_draw_chain(run->world, &def, points, count, links, MAX_LINKS, &link_count));
    if (run->failure) {
        return;
    }
    play_fold_line(run, points, count);
    fold(&run->drawing_hash, vertices, tube.vertex_count * sizeof *vertices);
    fold(&run->drawing_hash, links, link_count * sizeof *links);
}

hawser_world *play_make_world(play *run) {
    hawser_world_def def;
    hawser_world *world = NULL;
    play_check(run, hawser_world_def_init(&def, sizeof def));
    def.allocate = take_from_arena;
    def.free = leave_in_arena;
    play_check(run, hawser_world_create(&def, &world));
    return world;
}

play play_scene(const scene *plan) {
    const uint64_t empty_hash = 0xcbf29ce484222325u;
    play run = {.preset = plan->preset, .state_hash = empty_hash, .drawing_hash = empty_hash};
    arena_used = 0;
    run.world = play_make_world(&run);
    if (run.failure) {
        return run;
    }
    plan->build(&run);
    bool acted = !plan->feature_acted;
    for (; run.step < STEPS && !run.failure; run.step++) {
        if (plan->give_input) {
            plan->give_input(&run);
        }
        play_check(&run, hawser_world_step(run.world, run.step % 7 == 0 ? 1.0 / 45 : 1.0 / 60));
        fold_state(&run);
        for (uint32_t i = 0; i < run.hook_count; i++) {
            fold_results(&run, run.hooks[i], run.riders[i]);
            fold_drawing(&run, run.hooks[i]);
        }
        acted |= plan->feature_acted && plan->feature_acted(&run);
    }
    fold_saved_bytes(&run);
    play_require(&run, acted, "The feature that the scene is there for never acted.");
    play_require(&run, (plan->needed_events & ~run.events_seen) == 0,
                 "An event that the scene is there for never happened.");
    play_require(&run, run.point_count > 0, "No rope was drawn.");
    hawser_world_destroy(run.world);
    run.world = NULL;
    return run;
}
