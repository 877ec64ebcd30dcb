// A rope between a rider and an anchor: its length, its path, and how a hold begins and ends.
//
// The path belongs to where the bodies really are. A step sweeps ahead along the move it offers,
// into `ahead`. The next step settles the matter: `ahead` is kept if the game made that move, and
// otherwise `path` is swept again to where the bodies got to. Queries in between do the same on a
// copy, so asking never changes the simulation.
#ifndef HAWSER_ROPE_ROPE_H
#define HAWSER_ROPE_ROPE_H

#include "rope/tracer.h"

/// No length or reel speed is larger.
#define HW_LONGEST_ROPE 1e9

/// The length of a rope whose hook has turned back, until the way has been measured.
#define HW_UNMEASURED HW_HUGE

/// The rider, a body being pulled (or the rider again), then those that the game named.
enum {
    HW_IGNORED_RIDER,
    HW_IGNORED_LOAD,
    HW_FIRST_IGNORED,
    HW_MOST_IGNORED = HW_FIRST_IGNORED + 4
};

/// A rope for the bodies where they now are.
typedef struct hw_rope_view {
    hw_vec3 anchor, slot;
    double length, path_length;
    bool stalled;
    bool snagged;
    bool jumped;  ///< An end was teleported: the path is as it was before.
} hw_rope_view;

typedef struct hw_rope {
    // Touched by every step.
    hawser_phase phase;
    uint32_t flags;
    uint32_t rider;
    uint32_t anchor_body;  ///< HW_NONE for the still level, and for a hook in the air.
    hw_vec3 anchor;        ///< In that body's frame, or in the world.
    hw_vec3 slot;          ///< In the rider's frame.
    double length;
    double tension;
    double reel_speed;
    double reeled;      ///< How much the last step shortened it.
    double excess;      ///< The over-length that the last step expected to leave.
    uint32_t revision;  ///< Of the space, when the path was last settled.
    bool taut;
    bool plain;    ///< The tuning adds nothing to an ideal rope.
    bool driven;   ///< A launch, zip or pull does the moving, and the rope only follows.
    bool unlaid;   ///< There is no path yet; a `length` of 0 is waiting for it.
    bool recheck;  ///< The rope sees other shapes than it did.
    bool has_ahead;
    bool is_hook;
    bool steered;  ///< `move` is not zero.
    bool was_stalled;
    bool swung;       ///< It has taken this step as a plain swing.
    bool turned_out;  ///< The crowd has just tried that, and failed.
    hw_path path, ahead;

    hw_vec3 lifted;  ///< Where the path's hook end rests, in the frame of `anchor`.
    hw_vec3 move;
    hw_vec3 swing_plane;  ///< The normal for `pump_planar`; zero until one is chosen.
    uint32_t anchor_shape, anchor_point;
    uint32_t bend_capacity;
    uint32_t ignored_count;
    uint32_t ignored[HW_MOST_IGNORED];
    hawser_rope_id id;
    uint64_t user;
    hawser_tuning tuning;
    hw_rope_view view;       ///< Only between hw_rope_prepare() and hw_rope_settle().
    hw_clearings clearings;  ///< Only a cache.
} hw_rope;

/// What a rope holds.
typedef struct hw_target {
    hw_vec3 point;  ///< In the world.
    hw_vec3 normal;
    uint32_t body, shape, marked_point;
} hw_target;

static inline hw_vec3 hw_rope_slot(const hw_space *space, const hw_rope *rope) {
    return hw_space_place(space, rope->rider, rope->slot);
}
static inline hw_vec3 hw_rope_anchor(const hw_space *space, const hw_rope *rope) {
    return hw_space_place(space, rope->anchor_body, rope->anchor);
}
static inline bool hw_rope_spools(const hw_rope *rope) {
    return rope->driven || rope->tuning.free_spool;
}

static inline bool hw_rope_ignores(const hw_rope *rope, uint32_t body) {
    for (uint32_t i = 0; i < rope->ignored_count; i++) {
        if (rope->ignored[i] == body) {
            return true;
        }
    }
    return false;
}

/// The shapes that it wraps.
static inline hw_filter hw_rope_filter(const hw_rope *rope) {
    return (hw_filter){rope->tuning.wrap == HAWSER_WRAP_OFF ? 0 : rope->tuning.wrap_layers,
                       rope->ignored_count, rope->ignored, true};
}

/// Whether any shape could bend it.
static inline bool hw_rope_meets_shapes(const hw_space *space, const hw_rope *rope) {
    return space->level.count > 0 && rope->tuning.wrap == HAWSER_WRAP_EXACT;
}

// ---- rope.c

void hw_rope_retune(hw_rope *rope, const hawser_tuning *tuning);

/// Takes a body off the game's list of ignored ones, if it is there.
void hw_rope_see_again(hw_rope *rope, uint32_t body);

/// An event about this rope and what it holds, to fill in further and hand to hw_report().
hawser_event hw_rope_event(const hw_space *space, const hw_rope *rope, hawser_event_type type,
                           hawser_reason reason);
void hw_report(hw_space *space, const hawser_event *event);

/// Notes the bodies and the shape that the rope now names.
void hw_rope_mention(const hw_space *space, const hw_rope *rope);
/// Adds `change` to the `rope_count` of the bodies at both ends, and the shape's holds.
void hw_rope_count_holds(hw_space *space, const hw_rope *rope, int change);
/// Starts to hold, and reports it. The caller sees to the path and the length.
void hw_rope_hold(hw_space *space, hw_rope *rope, const hw_target *target);
/// Ends the hold with an event of this type. A hook starts back; a bare rope is gone.
void hw_rope_let_go(hw_space *space, hw_rope *rope, hawser_event_type type, hawser_reason reason);
/// Leaves the hook where it is, carried by nothing.
void hw_rope_drop_anchor(const hw_space *space, hw_rope *rope);
/// Forgets the path: the hook is in its slot. The rope must hold nothing.
void hw_rope_stow(hw_rope *rope);
/// Ends whatever the rope is doing because a body at one end jumped.
void hw_rope_abandon(hw_space *space, hw_rope *rope);

// ---- settle.c

/// Sets a tracer up for this rope at the present time, loaded with `path`.
void hw_rope_trace(hw_tracer *tracer, const hw_space *space, const hw_rope *rope,
                   const hw_path *path);
/// Takes an end to `target` by the rope's way of wrapping.
hawser_reason hw_rope_lead(const hw_rope *rope, hw_tracer *tracer, hw_end end, hw_vec3 target);
/// Tightens by the rope's way of wrapping.
void hw_rope_tighten(const hw_rope *rope, hw_tracer *tracer);
/// Works out the present path into `tracer`, and changes nothing. The rope is not idle.
hw_rope_view hw_rope_look(const hw_space *space, const hw_rope *rope, hw_tracer *tracer);
/// Keeps the tracer's path as the true one, and reports the bends that came and went.
void hw_rope_keep(hw_space *space, hw_rope *rope, const hw_tracer *tracer);
/// For a rope that just hangs: if the rider has made a move on which bends came or went, reports
/// them now, so that the next step can be a plain swing.
void hw_rope_keep_ahead(hw_space *space, hw_rope *rope);
/// Leaves the present path in `ahead`, and writes nothing outside the rope, which is not idle.
void hw_rope_prepare(const hw_space *space, hw_rope *rope);
/// Makes the prepared path the true one, and acts on what it shows.
void hw_rope_settle(hw_space *space, hw_rope *rope);

#endif
