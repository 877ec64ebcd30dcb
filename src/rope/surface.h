// Whether an anchor still has a surface to hold, after a mesh is replaced or a body moves.
#ifndef HAWSER_ROPE_SURFACE_H
#define HAWSER_ROPE_SURFACE_H

#include "rope/rope.h"

/// From the anchor to a shape's triangles, or the `shallow` tolerance if that is less.
double hw_rope_gap_to_shape(const hw_step_context *context, const hw_rope *rope,
                            const hw_shape *held);

/// Gives the hold to the shape that is now under or round the anchor, or else lets go. The editor
/// has the rope's path.
void hw_rope_find_surface(hw_step_context *context, hw_rope *rope, const hw_path_editor *editor);

/// Whether a body has just carried the hook into the still level. The editor has the rope's path.
bool hw_hook_is_scraped_off(const hw_rope *rope, const hw_path_editor *editor);

#endif
