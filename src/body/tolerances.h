// Every tolerance of the rope and the hook, with its reason. Each is a length unless it says
// otherwise, and is scaled to the world's units. The world has those of a rope with no thickness,
// and each rope has its own.
#ifndef HAWSER_BODY_TOLERANCES_H
#define HAWSER_BODY_TOLERANCES_H

#include "base/scalar.h"

typedef struct hw_tolerances {
    /// Half the rope's thickness. The skin, the guards and the stop lie beyond it.
    double radius;
    /// A bend rests this far off its edge, so that no sweep starts in contact.
    double skin;
    /// No span comes nearer to a triangle. The room up to the skin lets a rope slide.
    double guard;
    /// A span that rounding has left inside the guard may still move, down to this.
    double least_guard;
    /// A shape that appears this near a span overlaps it. No sweep leaves a span so near.
    double overlap;
    /// The overlap ends when the span is this far away, so that the next sweep starts clear.
    double parted;
    /// A rope that pierces a shape this near a touch is on its way out there.
    double piercing_reach;
    /// An anchor less deep than this was meant to be on the surface.
    double shallow;
    /// A shape that crushes a rope is ignored this far round the place, and further if need be.
    double crush_reach;
    /// A blocked move ends this far from what blocks it, which leaves room for the next move.
    double stop;
    /// A move's stopping place is found to within this.
    double stop_precision;
    /// A sweep narrower than this has no plane to speak of, and only its sides are tested.
    double flat;
    /// A bend ignores a slide shorter than this; the error in length is of second order.
    double lazy;
    /// A bend may roll this far round its edge in the same move as it slides.
    double roll;
    /// A span counts as sqrt(d² + smoothing²), so that it can shrink to nothing in the solver.
    double smoothing;
    /// A move shorter than this has got nowhere.
    double progress;
    /// A bend this near both neighbours is part of a knot, and is removed if the way is clear.
    double knot;
    /// A node this near an edge's line says nothing of the way the rope runs round that edge.
    double beside;
    /// Tightening that ends this much longer than its best goes back to that.
    double relapse;
    /// A node rests at most this far off what it touches, as a bend does in the sharpest turn.
    double furthest_rest;
    /// Positions that differ by less differ only by rounding, even 100 km from the origin.
    double rounding;
    /// An end this near its place has reached it, allowing for the point of a sharp wedge.
    double landing;
    /// A body that ends this near the offered position has made the offered move.
    double offer_error;
    /// A snagged rope holds its rider this near the place where it stuck.
    double leash;
    /// An end that a surface holds back, such as a hand in a wall, is a snag from this far.
    double held_back;
    /// A shorter segment counts as this long in the damping of a light body, which bounds that.
    double stiffest_segment;
    /// A free region leaves at least this much room round an end that can move.
    double leeway;
    /// A swept path may differ from its length by this before the pull is solved again.
    double stretch;
    /// Anything below this speed stands still.
    double still;
    /// A free swing's energy for each kilogram may change by this in a substep.
    double wobble;
    /// A catch below this speed is no jolt.
    double least_jolt;
    /// A reel with no force limit still stalls at this acceleration of all it could move. It is
    /// less for ropes that share a body, whose leverage grows without bound as they come into line,
    /// and less again among an engine's bodies, which may be blocked.
    double reel_acceleration, shared_reel_acceleration, engine_reel_acceleration;
    /// No rope or contact among an engine's bodies gives more than this acceleration to all that it
    /// could move, beyond what stops them.
    double engine_acceleration;
    /// A rope holds a hidden load only while the body between them, if it came free, would be
    /// thrown at no more than this speed.
    double fastest_throw;
    /// Through contacts, stretch is taken up at no more than this speed, and an engine is left
    /// to find no more of the reactions than would change a body's speed by this.
    double gentle_speed;
    /// A stalled reel among an engine's bodies may let its rope stretch this far.
    double reel_slip;
    /// The Earth's acceleration, as a measure of loads even where there is no gravity.
    double standard_gravity;
    /// A launch has arrived when the rider's capsule is this near the hook.
    double hand;
    /// A zip or pull that gains less than this in HW_PATIENCE is blocked.
    double headway;
    /// Bends that friction does not hold slide at this speed, beyond what moves the rope.
    double slide_speed;
    /// Guides come no nearer than this to each other, or to an end of their rope.
    double guide_gap;
    /// A rider may take hold of a line from this much further than its slack allows.
    double ride_reach;
    /// A shot that passes this near a rideable rope hits it, since a rope is hard to aim at.
    double line_radius;
} hw_tolerances;

hw_tolerances hw_tolerances_for(double metre, double radius);

/// Radians that a taut span may turn in one substep. The error in position is its square over 6.
#define HW_MOST_TURN 0.1
/// Radians that it may turn when the substeps have run out, or an engine allows none.
#define HW_MOST_FORCED_TURN 0.6
/// The cosine of the most that the solver takes a segment to turn, which is 45°.
#define HW_LEAST_ALIGNMENT 0.7
/// A pull within this share of the weight holds a body without lifting it.
#define HW_BALANCE 1e-3
/// Seconds. A longer step is split, so that 30 Hz swings as 60 Hz does.
#define HW_LONGEST_SUBSTEP 0.02
/// Radians of a spring's cycle in one substep. Its force has a kink where the rope goes slack.
#define HW_MOST_SPRING_PHASE 0.05
/// Seconds. A longer step is cut to this, which bounds the substeps.
#define HW_LONGEST_STEP 2.0
/// Seconds. A shorter step counts as none: rounding in a position would be a speed in it.
#define HW_SHORTEST_STEP 1e-6
/// Seconds without headway after which a zip or pull gives up.
#define HW_PATIENCE 0.25

#endif
