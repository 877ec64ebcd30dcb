// Working out a rope's path for where the bodies really are.
#ifndef HAWSER_ROPE_PRESENT_H
#define HAWSER_ROPE_PRESENT_H

#include "rope/rope.h"

/// Brings the rope's `present` path and `view` up to date, and writes nothing else. Queries between
/// steps share this work with the next step, and so never change it. The rope is not idle.
void hw_rope_find_present(const hw_step_context *context, hw_rope *rope);
/// Likewise, and starts to edit that path.
void hw_rope_edit_present(hw_path_editor *editor, const hw_step_context *context, hw_rope *rope);

#endif
