// The uneventful move, which is nearly every one: the slot goes somewhere, each bend slides along
// its own edge of the still level, and nothing is met or let go. It reaches what leading and
// tightening would, for a fraction of the work. If anything else would happen it says so, having
// moved nothing, and the general code takes over.
#ifndef HAWSER_ROPE_GLIDE_H
#define HAWSER_ROPE_GLIDE_H

#include "rope/rope.h"

typedef struct hw_glide {
    hw_tracer *tracer;
    hw_rope *rope;
    hw_wire *wires;
    uint32_t last;     ///< The index of the slot's node.
    uint32_t cleared;  ///< A bit for each clearing that is known to hold its span.
    bool slid;
    hw_vec3 pivot;        ///< On the last bend's edge, or else the anchor.
    double fixed_length;  ///< From the anchor to there.
} hw_glide;

/// False if the rope or its path, which the tracer holds, is not simple enough.
bool hw_glide_begin(hw_glide *glide, hw_tracer *tracer, hw_rope *rope);

typedef enum hw_glide_news { HW_SLID, HW_SETTLED, HW_EVENTFUL } hw_glide_news;

/// More of hw_glide_slide() than this in one move means that it is not settling.
enum { HW_MOST_SLIDES = 6 };

/// One step of Newton's method toward the shortest way to `slot`. It changes only the glide.
hw_glide_news hw_glide_slide(hw_glide *glide, hw_vec3 slot);

/// Moves the tracer's nodes to where the glide has settled, `h` seconds on, if the way is clear.
bool hw_glide_finish(hw_glide *glide, hw_vec3 slot, double h);

/// Begins, slides until it has settled, and finishes.
bool hw_glide_to(hw_tracer *tracer, hw_rope *rope, hw_vec3 slot, double h);

/// Moves the slot's node alone, by no more than a skin or so, if the way is clear.
bool hw_glide_shift_slot(hw_glide *glide, hw_vec3 slot);

/// Whether a shape on a body, which the rope wraps, may come near `box` in this step.
bool hw_movers_are_near(const hw_space *space, const hw_rope *rope, hw_box box);

#endif
