// hw_swing_step() for two swings at once, in the lanes of a vector register. It does the same
// operations in the same order, and so gives the same bits. Any pair that is not in the simplest
// case, one taut substep, is handed to the scalar code.
#include "rope/swing.h"

#if defined(__GNUC__) && !defined(HW_NO_SIMD)

typedef double pair __attribute__((vector_size(16)));
typedef int64_t pair_mask __attribute__((vector_size(16)));

typedef struct pair_vec3 {
    pair x, y, z;
} pair_vec3;

static inline pair_vec3 pair_load(const hw_vec3 *a, const hw_vec3 *b) {
    return (pair_vec3){{a->x, b->x}, {a->y, b->y}, {a->z, b->z}};
}

static inline hw_vec3 pair_lane(pair_vec3 v, int lane) {
    return (hw_vec3){v.x[lane], v.y[lane], v.z[lane]};
}

static inline pair_vec3 pair_sub(pair_vec3 a, pair_vec3 b) {
    return (pair_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline pair_vec3 pair_add_scaled(pair_vec3 a, pair_vec3 b, pair s) {
    return (pair_vec3){a.x + b.x * s, a.y + b.y * s, a.z + b.z * s};
}

static inline pair pair_dot(pair_vec3 a, pair_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

/// What the first stage hands to the second.
typedef struct pair_start {
    pair_vec3 span, free;
    pair share;  ///< Not above 0 in a lane that is not simple.
} pair_start;

static inline void start_pair(pair_start *start, const hw_swing *a, const hw_swing *b,
                              const hw_tolerances *tolerances, double dt) {
    const pair h = {dt, dt};
    pair length = {a->length, b->length};
    pair inverse = {a->inverse_length, b->inverse_length};
    pair weight = {a->weight, b->weight};
    pair_vec3 position = pair_load(&a->position, &b->position);
    pair_vec3 stray = pair_sub(position, pair_load(&a->end, &b->end));
    pair_vec3 span = pair_sub(position, pair_load(&a->anchor, &b->anchor));
    pair squared = pair_dot(span, span);
    pair error = squared - length * length;
    pair allowed = 2 * length * tolerances->stretch;
    pair_mask simple = (error <= allowed) & (-error <= allowed) &
                       (pair_dot(stray, stray) <= tolerances->obeyed * tolerances->obeyed);

    pair_vec3 velocity = pair_load(&a->velocity, &b->velocity);
    pair_vec3 gravity = pair_load(&a->gravity, &b->gravity);
    pair outward = pair_dot(velocity, span) * inverse;
    pair speed_squared = pair_dot(velocity, velocity) - outward * outward +
                         2 * (length * weight - pair_dot(gravity, span));
    pair turns = h * inverse * (1 / HW_MOST_TURN);
    pair_vec3 free = pair_add_scaled(span, pair_add_scaled(velocity, gravity, h / 2), h);
    pair over = pair_dot(free, free) - length * length;
    pair along = pair_dot(free, span);
    pair discriminant = along * along - squared * over;
    simple &=
        (speed_squared * turns * turns <= 1) & (along > 0) & (discriminant > 0) & (weight > 0);
    pair share = over / (along + (pair){hw_sqrt(discriminant[0]), hw_sqrt(discriminant[1])});
    *start = (pair_start){span, free, (pair)((pair_mask)share & simple)};
}

static inline void finish_pair(const pair_start *start, hw_swing *restrict a, hw_swing *restrict b,
                               double dt, double inverse_dt) {
    const pair h = {dt, dt};
    pair inverse = {a->inverse_length, b->inverse_length};
    pair_vec3 gravity = pair_load(&a->gravity, &b->gravity);
    pair_vec3 fallen = pair_add_scaled(pair_load(&a->velocity, &b->velocity), gravity, h);
    pair first = start->share * inverse_dt;
    pair_vec3 velocity = pair_add_scaled(fallen, start->span, -first);
    pair_vec3 span = pair_add_scaled(start->free, start->span, -start->share);
    pair second = pair_dot(velocity, span) * (inverse * inverse);
    second = (pair){hw_max(second[0], -first[0]), hw_max(second[1], -first[1])};
    velocity = pair_add_scaled(velocity, span, -second);
    pair_vec3 anchor = pair_load(&a->anchor, &b->anchor);
    pair_vec3 end = {anchor.x + span.x, anchor.y + span.y, anchor.z + span.z};

    pair weight = pair_dot(gravity, gravity) * h;
    pair lift = -pair_dot(pair_sub(velocity, fallen), gravity);
    pair_mask pulled = lift > 0;
    pair_mask rises = pair_dot(pair_sub(end, pair_load(&a->position, &b->position)), gravity) < 0;
    pair_mask lifted = (pair_mask){a->flags, b->flags} | (lift > weight * (1 + HW_BALANCE));
    pair_mask flags = pulled & (((lift >= weight / 2) & HAWSER_FLAG_SUPPORTED) |
                                (rises & lifted & HAWSER_FLAG_LIFTING_OFF));
    pair pull = (first + second) * (pair){a->length, b->length};
    hw_swing *const swings[2] = {a, b};
    for (int lane = 0; lane < 2; lane++) {
        hw_swing *swing = swings[lane];
        swing->start = swing->position;
        swing->start_velocity = swing->velocity;
        swing->position = swing->end = pair_lane(end, lane);
        swing->velocity = swing->end_velocity = pair_lane(velocity, lane);
        swing->pull = pull[lane];
        swing->flags = HAWSER_FLAG_ATTACHED | HAWSER_FLAG_TAUT | (uint32_t)flags[lane];
    }
}

/// Returns a bit for each swing that it stepped. A swing is one long chain of operations that wait
/// for each other; in two stages, many overlap.
static uint32_t step_pairs(hw_swing *swings, const uint32_t *present, uint32_t count,
                           const hw_space *space, double dt) {
    pair_start starts[HW_SWING_BLOCK / 2];
    uint32_t pairs = dt <= HW_LONGEST_SUBSTEP ? count / 2 : 0;
    for (size_t i = 0; i < pairs; i++) {
        if (present[2 * i] && present[2 * i + 1]) {
            start_pair(&starts[i], &swings[2 * i], &swings[2 * i + 1], &space->tolerances, dt);
        } else {
            starts[i].share = (pair){0, 0};
        }
    }
    uint32_t stepped = 0;
    double inverse_dt = 1 / dt;
    for (size_t i = 0; i < pairs; i++) {
        if (starts[i].share[0] > 0 && starts[i].share[1] > 0) {
            finish_pair(&starts[i], &swings[2 * i], &swings[2 * i + 1], dt, inverse_dt);
            stepped |= 3U << 2 * i;
        }
    }
    return stepped;
}

#define HW_STEPS_PAIRS
#endif

uint32_t hw_swings_step(hw_swing *swings, const uint32_t *present, uint32_t count,
                        const hw_space *space, double dt) {
    uint32_t stepped = 0;
#ifdef HW_STEPS_PAIRS
    stepped = step_pairs(swings, present, count, space, dt);
#endif
    uint32_t left = 0;
    for (uint32_t i = 0; i < count && stepped != UINT32_MAX; i++) {
        if (present[i] && !(stepped >> i & 1) && !hw_swing_step(&swings[i], space, NULL, dt)) {
            left |= 1U << i;
        }
    }
    return left;
}
