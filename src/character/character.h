// The capsule controller: state and command in, state out. It knows nothing of ropes or the world.
#ifndef HAWSER_CHARACTER_CHARACTER_H
#define HAWSER_CHARACTER_CHARACTER_H

#include "geometry/vicinity.h"
#include "hawser/character.h"

/// What a character stands on. All zero in the air.
typedef struct hw_footing {
    bool found;
    uint32_t shape, serial;
    hw_vec3 point;     ///< Where the capsule rests.
    hw_vec3 normal;    ///< Of the face that it walks along, even while it rests on an edge.
    hw_vec3 velocity;  ///< Of the shape, under the capsule.
    hw_vec3 foothold;  ///< The centre of the capsule's lower cap, in the shape's frame.
} hw_footing;

/// Whether there is ground, and its shape is still the one that was stepped on.
static inline bool hw_footing_lasts(const hw_footing *ground, const hw_level *level) {
    return ground->found && level->shapes[ground->shape].mesh &&
           level->shapes[ground->shape].serial == ground->serial;
}

typedef struct hw_character {
    hawser_character_def def;
    hawser_character_input input;
    hw_footing ground;
    hw_vec3 position;  ///< Where the last move ended, to notice being put elsewhere.
    /// Steering hands on the step's mean velocity, so that the distance is right at any rate. The
    /// move adds this to get the velocity at the step's end.
    hw_vec3 late_velocity;
    hw_vec3 slope_normal;    ///< Of a face too steep to stand on that it slides down; else zero.
    hw_vec3 wall_normal;     ///< Of the wall it runs on, or last ran on in this flight; else zero.
    hw_vec3 rope_direction;  ///< As the last move was given it.
    hw_vec3 pivot_velocity;  ///< Likewise.
    double rope_slack;       ///< Where that move ended.
    double wall_time;        ///< Seconds that the run has lasted.
    double impact_speed;
    hw_vec3 impact_normal;
    double crush_depth;
    int32_t wall_side;
    bool placed;       ///< `position` and `ground` have been set.
    bool jump_wanted;  ///< A press that has not led to a jump yet.

    // Set anew in each step, for the solver.
    hw_vec3 steering;        ///< What steering added to the velocity.
    hw_footing jumped_from;  ///< If it jumped off the ground.
    bool is_braced;          ///< The solver weighs its legs against its ropes' load.

    // Set anew in each step, for the move.
    bool is_reeling;  ///< One of its ropes is being reeled in.
    /// That rope's last span as the step began: from its nearest bend or its anchor to the slot.
    hw_vec3 reeled_span[2];

    // Only caches.
    double known_slope, its_versine;  ///< One less the cosine of a `max_slope`.
    hw_vicinity vicinity;
} hw_character;

/// The body that a character moves.
typedef struct hw_walker {
    hw_vec3 position, velocity, gravity;
    double radius, height;
    uint32_t body;
    double rope_span;        ///< From the offered position to what its rope swings it about.
    hw_vec3 pivot_velocity;  ///< Of that.
} hw_walker;

hawser_character_def hw_character_default_def(double units_per_metre);

/// Null if `def` is good; otherwise a sentence that names the field at fault.
const char *hw_character_def_problem(const hawser_character_def *def);

/// Holds `input`. A press of jump is kept for the next step even if it ends before then.
void hw_character_set_input(hw_character *character, const hawser_character_input *input);

/// Tells it, for the coming move, that it is reeling in a rope with this last span.
static inline void hw_character_note_reel(hw_character *character, hw_vec3 pivot, hw_vec3 slot) {
    character->is_reeling = true;
    character->reeled_span[0] = pivot;
    character->reeled_span[1] = slot;
}

/// Before ropes are solved, with shapes where the step begins: walking, friction, jumping, air
/// control, drag and wall running. Changes only the walker's velocity, and adds no gravity. `flags`
/// are the HAWSER_FLAG_ bits of the last step, with DRIVEN set if something has the body in this.
void hw_character_steer(hw_character *character, const hw_level *level, hw_walker *walker,
                        uint32_t flags, double dt);

/// After ropes are solved: sweeps `motion` from the walker's position, and sets its position and
/// velocity. Shapes are where the step ends, with the velocity and spin that took them there and
/// a `roam` that reaches back to where they began.
void hw_character_move(hw_character *character, const hw_level *level, hw_walker *walker,
                       const hawser_motion *motion, double dt);

#endif
