// Shapes that a path lies inside.
#ifndef HAWSER_PATH_OVERLAP_H
#define HAWSER_PATH_OVERLAP_H

#include "path/editor.h"

/// A place near `point` that is clear of surfaces, on the side of `side` if it lies on one.
hw_vec3 hw_nudge_clear(hw_path_editor *editor, hw_vec3 point, hw_vec3 side);
/// Lets a shape into the rope within `reach` of `point`, for the rest of the edit.
void hw_crush_rope(hw_path_editor *editor, uint32_t shape, hw_vec3 point, double reach);
/// Notes each shape with a serial above `revision` that the rope lies in.
void hw_find_overlaps(hw_path_editor *editor, uint32_t revision);
/// Forgets the shapes that the rope has come clear of.
void hw_end_overlaps(hw_path_editor *editor);

/// For HW_VALIDATE: false if the path was clear of the shapes that it sees when this was last
/// asked, and is now well inside the guard of one.
bool hw_path_kept_its_guard(hw_path_editor *editor);

// ---- embed.c

/// Frees the embedded bends, and embeds the rope afresh if it had any, or if it lies in a mesh that
/// came after `revision`. The overlaps must be up to date.
void hw_embed_path(hw_path_editor *editor, uint32_t revision);
/// Whether such a mesh's surface parts `hook`, which the path is making for, from the slot.
bool hw_hook_is_embedded(const hw_path_editor *editor, hw_vec3 hook);

#endif
