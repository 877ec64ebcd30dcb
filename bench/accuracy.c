// Three swings whose exact answers are known, on Hawser and on each peer's joint.
#include "cases.h"
#include "engine.h"
#include "report.h"

typedef enum quantity {
    PENDULUM_ENERGY,
    PENDULUM_STRETCH,
    FAST_SPEED,
    FAST_STRETCH,
    REELED_SPEED,
    QUANTITY_COUNT,
} quantity;

typedef struct lone_swing {
    vec3 position, velocity;
    double stretch;  // The most, in metres, when there is no reeling.
} lone_swing;

// Swings from the origin, and reels for the first half of the time.
static lone_swing run_swing(const rope_engine *engine, vec3 position, vec3 velocity, double gravity,
                            int seconds, double reel_speed) {
    lone_swing now = {position, velocity, 0};
    swing start = {vec(0, 0, 0), position, velocity};
    void *self = engine->create(&(swing_set){&start, 1, gravity, NULL});
    long frames = lround(seconds / frame_seconds);
    for (long frame = 0; frame < frames; frame++) {
        engine->reel(self, frame < frames / 2 ? reel_speed : 0);
        engine->step(self, &now.position, &now.velocity);
        now.stretch = fmax(now.stretch, length(now.position) - length(position));
    }
    engine->destroy(self);
    return now;
}

static void measure_engine(const rope_engine *engine, double *values) {
    double angle = full_turn * 80 / 360;
    vec3 raised = vec(10 * sin(angle), -10 * cos(angle), 0);
    lone_swing slow = run_swing(engine, raised, vec(0, 0, 0), earth_gravity, 60, 0);
    double height = slow.position.y + 10 + dot(slow.velocity, slow.velocity) / 2 / earth_gravity;
    values[PENDULUM_ENERGY] = 100 * height / (raised.y + 10);
    values[PENDULUM_STRETCH] = 1000 * slow.stretch;

    lone_swing fast = run_swing(engine, vec(2, 0, 0), vec(0, 0, 40), 0, 5, 0);
    values[FAST_SPEED] = 100 * length(fast.velocity) / 40;
    values[FAST_STRETCH] = 1000 * fast.stretch;

    // Halving the length doubles the speed round the anchor.
    lone_swing reeled = run_swing(engine, vec(10, 0, 0), vec(0, 0, 5), 0, 10, 1);
    values[REELED_SPEED] =
        length(cross(reeled.position, reeled.velocity)) / length(reeled.position);
}

void figures_accuracy(const level *mesh) {
    (void)mesh;
    static const char *const labels[QUANTITY_COUNT][2] = {
        [PENDULUM_ENERGY] = {"10 m from 80 degrees, energy after 60 s", "%"},
        [PENDULUM_STRETCH] = {"10 m from 80 degrees, stretch", "mm"},
        [FAST_SPEED] = {"40 m/s on 2 m, speed after 5 s", "%"},
        [FAST_STRETCH] = {"40 m/s on 2 m, stretch", "mm"},
        [REELED_SPEED] = {"5 m/s reeled from 10 m to 5 m, exactly 10", "m/s"},
    };
    enum { most_engines = 3 };
    double values[most_engines][QUANTITY_COUNT];
    int count = 0;
    for (; count < most_engines && rope_engines[count]; count++) {
        measure_engine(rope_engines[count], values[count]);
    }
    for (int which = 0; which < QUANTITY_COUNT; which++) {
        for (int i = 0; i < count; i++) {
            report_figure(rope_engines[i]->name, values[i][which], labels[which][1], "%s",
                          labels[which][0]);
        }
    }
}
