// Where a shot meets a rideable rope. A slack one is taken to sag, as the player sees it.
#ifndef HAWSER_HOOK_RIDEABLE_H
#define HAWSER_HOOK_RIDEABLE_H

#include "rope/rope.h"

typedef struct hw_line_hit {
    hawser_rope_id line;  ///< 0 for none.
    double fraction;      ///< Of the ray.
    hw_vec3 point;        ///< On the line.
} hw_line_hit;

/// Brings the present paths of rideable ropes up to date, for a shot outside a step.
void hw_find_present_lines(const hw_step_context *context);
/// The first line that a ray passes within reach of, between two fractions of it.
hw_line_hit hw_cast_at_lines(const hw_step_context *context, const hw_rope *hook, const hw_ray *ray,
                             double least, double most);
hw_vec3 hw_nearest_on_line(const hw_step_context *context, const hw_rope *line, hw_vec3 point);
/// Whether a rope is one that this hook could ride.
bool hw_can_carry(const hw_rope *line, const hw_rope *hook);

#endif
