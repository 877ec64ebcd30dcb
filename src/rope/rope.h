// A rope between a rider and an anchor: its length, its path, and how a hold begins and ends.
//
// Which side of a pole a rope lies on depends on its past, so it must never keep a move that the
// rider did not make. Its `path` belongs to where the bodies were when the last step began, and its
// `predicted` path to where that step offered to take them. The next step settles the matter.
#ifndef HAWSER_ROPE_ROPE_H
#define HAWSER_ROPE_ROPE_H

#include "path/advance_shapes.h"
#include "path/glide.h"

/// The true, the predicted and the present path share one block of bends, in that order.
enum { HW_ROPE_PATHS = 3 };

/// No length or reel speed is larger.
#define HW_LONGEST_ROPE 1e9

/// No guide has a larger coefficient of friction.
#define HW_MOST_FRICTION 10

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

/// What stands for the frozen bends of a path. All but `frame` is in the frame of the anchor.
typedef struct hw_coil {
    hw_pose frame;  ///< Of the anchor's body, when the true path was settled.
    hw_vec3 pivot;  ///< On the last one's edge.
    double length;  ///< From the anchor to there.
    hw_box box;
} hw_coil;

/// A ring, a sheave or a rider that a rope runs through.
typedef struct hw_guide {
    hw_vec3 point;  ///< In its body's frame, or in the world.
    double friction;
    uint32_t body;
    uint32_t number;  ///< As its node has it. A rider's is HW_MOST_GUIDES plus its hook's place.
} hw_guide;

typedef struct hw_rope {
    hawser_phase phase;
    uint32_t flags;
    uint32_t rider;
    uint32_t anchor_body;  ///< HW_NONE for the still level, and for a hook in the air.
    hw_vec3 anchor;        ///< In that body's frame, or in the world.
    hw_vec3 slot;          ///< In the rider's frame.
    double length;
    double tension, anchor_tension;
    double reel_speed;
    double reeled;  ///< How much the last step shortened it. Only for a rod is it ever below 0.
    double excess;  ///< The over-length that the last step expected to leave.
    /// The part of its over-length, or below 0 of its slack, that friction keeps at the anchor.
    double anchor_excess;
    /// Among an engine's bodies, the speed at which the last step drew the ends together only to
    /// take up stretch or to meet a hidden load. They may not keep it.
    double lent_speed;
    double resting_tension;  ///< In the last step in which it was not being reeled in.
    double refused;          ///< Of the last step's reeling, what this one has had to give back.
    uint32_t guide_count;
    uint32_t revision;  ///< Of the context, when the path was last settled.
    bool taut;
    bool driven;         ///< A launch, zip or pull does the moving, and the rope only follows.
    bool needs_path;     ///< There is no path yet; a `length` of 0 is waiting for it.
    bool recheck;        ///< The rope sees other shapes than it did.
    bool hold_in_doubt;  ///< The surface under its anchor has changed.
    bool just_laid;      ///< This step made its path.
    bool has_predicted;
    bool is_hook;
    bool was_stalled;
    bool solved;  ///< It has been stepped as a lone rider. Set only in the solve stage.
    hw_path path, predicted;
    /// For the bodies where they are now. It is a cache, good while the context's `changes` are
    /// `present_at`.
    hw_path present;
    hw_rope_view view;
    uint64_t present_at;
    uint64_t read_at;  ///< Likewise, when the game last asked for that.

    hw_vec3 anchor_rest;  ///< Where the path's hook end rests, in the frame of `anchor`.
    hw_coil coil;
    hw_vec3 move;         ///< The rider's steering, which pumps the swing.
    hw_vec3 swing_plane;  ///< The normal for `pump_planar`; zero until one is chosen.
    uint32_t anchor_shape, anchor_point;
    uint32_t bend_capacity;
    uint32_t ignored_count;
    uint32_t ignored[HW_MOST_IGNORED];
    hawser_rope_id id;
    uint64_t user;
    hawser_tuning tuning;
    hw_tolerances tolerances;      ///< For its thickness.
    hw_free_regions free_regions;  ///< Only a cache.

    /// The rope that an attached hook is being drawn to, or that an idle one rides; else 0. A
    /// rider's `length` is then the rope between it and that line's anchor.
    hawser_rope_id line;
    double brake;  ///< The force with which a rider grips its line.
    /// Those that it was laid through, then its riders by number.
    hw_guide guides[HW_MOST_GUIDES];
    /// With guides, `ignored` and the bodies that guides hide. It is found with the present path.
    uint32_t unwrapped[HW_MOST_IGNORED + HW_MOST_GUIDES];
    uint32_t unwrapped_count;
} hw_rope;

/// What a rope holds.
typedef struct hw_target {
    hw_vec3 point;  ///< In the world.
    hw_vec3 normal;
    uint32_t body, shape, marked_point;
} hw_target;

static inline hw_vec3 hw_rope_slot(const hw_step_context *context, const hw_rope *rope) {
    return hw_context_place(context, rope->rider, rope->slot);
}
static inline hw_vec3 hw_rope_anchor(const hw_step_context *context, const hw_rope *rope) {
    return hw_context_place(context, rope->anchor_body, rope->anchor);
}
/// For a path with so many frozen bends: where its first node rests, in the frame of the anchor;
/// the point from which it is measured; and the length before that.
static inline hw_vec3 hw_rope_path_start(const hw_rope *rope, uint32_t frozen) {
    return frozen > 0 ? rope->path.bends[frozen - 1].position : rope->anchor_rest;
}
static inline hw_vec3 hw_rope_true_start(const hw_rope *rope, uint32_t frozen) {
    return frozen > 0 ? rope->coil.pivot : rope->anchor;
}
static inline double hw_rope_frozen_length(const hw_rope *rope, uint32_t frozen) {
    return frozen > 0 ? rope->coil.length : 0;
}
static inline uint32_t hw_rope_most_nodes(const hw_rope *rope, uint32_t frozen) {
    return 2 + (rope->tuning.max_bends > frozen ? rope->tuning.max_bends - frozen : 0);
}

static inline void hw_rope_place_bends(hw_rope *rope, hw_bend *block, uint32_t capacity) {
    rope->path.bends = block;
    rope->predicted.bends = block + capacity;
    rope->present.bends = block + 2 * (size_t)capacity;
    rope->present_at = 0;
}

static inline bool hw_rope_rides(const hw_rope *hook) {
    return hook->line != 0 && hook->phase == HAWSER_PHASE_IDLE;
}
static inline bool hw_rope_pumps(const hw_rope *rope) {
    return rope->tuning.pump > 0 && !hw_is_zero(rope->move);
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
    bool guided = rope->guide_count > 0;
    return (hw_filter){rope->tuning.wrap == HAWSER_WRAP_OFF ? 0 : rope->tuning.wrap_layers,
                       guided ? rope->unwrapped_count : rope->ignored_count,
                       guided ? rope->unwrapped : rope->ignored, HW_ON_CHARACTER, NULL};
}

/// Whether any shape could bend it.
static inline bool hw_rope_meets_shapes(const hw_step_context *context, const hw_rope *rope) {
    return context->level.count > 0 && rope->tuning.wrap == HAWSER_WRAP_EXACT;
}

void hw_rope_retune(hw_rope *rope, const hawser_tuning *tuning, double units_per_metre);
/// Has the next step tighten the path again, though nothing may have moved.
void hw_rope_loosen(hw_rope *rope);

/// Takes a body off the game's list of ignored ones, if it is there.
void hw_rope_see_again(hw_rope *rope, uint32_t body);

/// An event about this rope and what it holds, to fill in further and hand to hw_report().
hawser_event hw_rope_event(const hw_step_context *context, const hw_rope *rope,
                           hawser_event_type type, hawser_reason reason);

/// Notes the bodies and the shape that the rope now names.
void hw_rope_mention(const hw_step_context *context, const hw_rope *rope);
/// Starts to hold, and reports it. The caller sees to the path and the length.
void hw_rope_hold(hw_step_context *context, hw_rope *rope, const hw_target *target);
/// Reports the end of a hold or a ride, with the velocity that the rider leaves with.
void hw_rope_report_leaving(hw_step_context *context, const hw_rope *rope, hawser_event_type type,
                            hawser_reason reason);
/// Stows a hook, and reports that it is back.
void hw_rope_return(hw_step_context *context, hw_rope *rope, hawser_reason reason);
/// Ends the hold with an event of this type. A hook starts back; a bare rope is gone.
void hw_rope_let_go(hw_step_context *context, hw_rope *rope, hawser_event_type type,
                    hawser_reason reason);
/// Gives the anchor to another carrier, where it now is.
void hw_rope_transfer(const hw_step_context *context, hw_rope *rope, uint32_t body, uint32_t shape);
/// Leaves the hook where it is, carried by nothing.
void hw_rope_drop_anchor(const hw_step_context *context, hw_rope *rope);
/// Forgets the path and the hold, with no event: the hook is in its slot.
void hw_rope_stow(hw_rope *rope);
/// Ends whatever the rope is doing because a body at one end jumped.
void hw_rope_abandon(hw_step_context *context, hw_rope *rope);

// ---- editing.c: editing its path, by its way of wrapping.

/// Starts to edit one of the rope's paths, at the present time.
void hw_rope_edit(hw_path_editor *editor, const hw_step_context *context, const hw_rope *rope,
                  const hw_path *path);
/// Likewise, to predict its way. Only their engine knows where dynamic bodies will go, so it sees
/// none.
void hw_rope_edit_ahead(hw_path_editor *editor, const hw_step_context *context, const hw_rope *rope,
                        const hw_path *path);
hawser_reason hw_rope_move_end(const hw_rope *rope, hw_path_editor *editor, hw_end end,
                               hw_vec3 target);
void hw_rope_tighten(const hw_rope *rope, hw_path_editor *editor);
/// False if the rope or the editor's path is not simple enough to glide.
bool hw_rope_begin_glide(hw_rope *rope, hw_path_editor *editor, hw_glide *glide);
/// Sends the ends and guides to where their bodies are at the editor's `time`.
void hw_rope_find_goals(const hw_rope *rope, const hw_path_editor *editor, double time,
                        hw_goals *goals);
/// Runs time on to `end_time`, and takes the ends and guides to their goals.
void hw_rope_advance(const hw_rope *rope, hw_path_editor *editor, double end_time,
                     const hw_goals *goals);

/// From the true anchor through the true edges and guides to `slot`, so that the skin drops out. A
/// snagged rope is measured through the place where it stuck.
double hw_rope_measure(const hw_rope *rope, const hw_path_editor *editor, hw_vec3 slot,
                       bool snagged);

#endif
