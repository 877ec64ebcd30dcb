// A game that keeps its own character controller. The player stands on a floor, hooks a beam, reels
// in until the rope lifts them, swings, lets go and lands. Hawser never hears of the floor.
#include <hawser/hawser.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { RATE = 60, RELEASE_STEP = 130, LAST_STEP = 6 * RATE };

static const double dt = 1.0 / RATE;
static const double standing_height = 0.9;  // Of the player's centre; the floor is y = 0.
static const double snap_distance = 0.1;    // A grounded player follows the floor down this far.
static const double floor_friction = 8;     // Share of its speed lost in a second.

typedef struct game {
    hawser_world *world;
    hawser_body_id body;
    hawser_hook_id hook;
    hawser_vec3 position, velocity;
    bool grounded;
    double fall_time;  // What a game would base fall damage on.
    int landings;
} game;

static void check(const game *g, hawser_status status) {
    if (status != HAWSER_OK) {
        fprintf(stderr, "%s: %s\n", hawser_status_name(status), hawser_world_last_error(g->world));
        exit(EXIT_FAILURE);
    }
}

static void set_up(game *g) {
    check(g, hawser_world_create(NULL, &g->world));

    hawser_shape_def beam;
    hawser_shape_id shape;
    check(g, hawser_shape_def_init(g->world, &beam, sizeof beam));
    beam.pose.position = (hawser_vec3){10, 12, 0};
    beam.half = (hawser_vec3){0.5, 0.5, 5};
    check(g, hawser_shape_create(g->world, &beam, &shape));

    hawser_body_def body;
    check(g, hawser_body_def_init(g->world, &body, sizeof body));
    body.state.pose.position = g->position;
    check(g, hawser_body_create(g->world, &body, &g->body));

    hawser_hook_def hook;
    check(g, hawser_hook_def_init(g->world, &hook, sizeof hook));
    hook.rider = g->body;
    hook.preset = HAWSER_PRESET_SWING;
    check(g, hawser_hook_create(g->world, &hook, &g->hook));
}

static void press_buttons(const game *g, int step) {
    if (step == 0) {
        check(g, hawser_hook_fire(g->world, g->hook, &(hawser_vec3){10, 10.8, 0}));
        check(g, hawser_rope_reel(g->world, g->hook, 3));  // It starts once the hook holds.
    } else if (step == RELEASE_STEP) {
        check(g, hawser_hook_release(g->world, g->hook));
    }
}

/// The game's own collision: it sweeps the offered move, and clips the velocity at what it meets.
static void move_and_slide(game *g, const hawser_motion *motion) {
    g->position.x += motion->displacement.x;
    g->position.y += motion->displacement.y;
    g->position.z += motion->displacement.z;
    g->velocity = motion->velocity;

    // Snapping to the floor would undo a slow lift in every step, so the rope says when not to.
    bool snaps = g->grounded && !(motion->flags & HAWSER_FLAG_LIFTING_OFF);
    g->grounded = g->position.y <= standing_height + (snaps ? snap_distance : 0);
    if (g->grounded) {
        g->position.y = standing_height;
        g->velocity.y = 0;
    }
    if (g->grounded && !(motion->flags & HAWSER_FLAG_DRIVEN)) {
        g->velocity.x *= 1 - floor_friction * dt;
        g->velocity.z *= 1 - floor_friction * dt;
    }
}

static void move_player(game *g, double time) {
    hawser_motion motion;
    check(g, hawser_body_get_motion(g->world, g->body, &motion, sizeof motion));
    bool was_grounded = g->grounded;
    move_and_slide(g, &motion);
    check(g, hawser_body_move(g->world, g->body, &g->position, &g->velocity));

    if (was_grounded && !g->grounded) {
        printf("%.2f s  lifted off at x = %.1f\n", time, g->position.x);
    } else if (!was_grounded && g->grounded) {
        printf("%.2f s  landed at x = %.1f, having fallen for %.2f s\n", time, g->position.x,
               g->fall_time);
        g->landings++;
    }
    bool supported = g->grounded || (motion.flags & HAWSER_FLAG_SUPPORTED);
    g->fall_time = supported ? 0 : g->fall_time + dt;
}

/// Where a game would play sounds and sparks.
static void report_events(const game *g, double time) {
    for (uint32_t i = 0; i < hawser_world_event_count(g->world); i++) {
        hawser_event event;
        check(g, hawser_world_get_event(g->world, i, &event, sizeof event));
        printf("%.2f s  %s at (%.1f, %.1f)\n", time, hawser_event_name(event.type), event.point.x,
               event.point.y);
    }
}

int main(void) {
    game g = {.position = {0, standing_height, 0}, .grounded = true};
    set_up(&g);
    for (int step = 0; step < LAST_STEP; step++) {
        press_buttons(&g, step);
        check(&g, hawser_world_step(g.world, dt));
        move_player(&g, step * dt);
        report_events(&g, step * dt);
    }
    hawser_world_destroy(g.world);
    bool flew_past_the_beam = g.grounded && g.landings == 1 && g.position.x > 15;
    return flew_past_the_beam ? EXIT_SUCCESS : EXIT_FAILURE;
}
