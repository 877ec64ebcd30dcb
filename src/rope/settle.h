// Keeping a rope's present path, and acting on what it shows: bends, overlaps, snags and breaks.
#ifndef HAWSER_ROPE_SETTLE_H
#define HAWSER_ROPE_SETTLE_H

#include "rope/rope.h"

/// Makes the present path the true one, and acts on what it shows.
void hw_rope_settle(hw_step_context *context, hw_rope *rope);
/// Keeps the editor's path as the true one, and reports the bends that came and went.
void hw_rope_keep(hw_step_context *context, hw_rope *rope, const hw_path_editor *editor);

#endif
