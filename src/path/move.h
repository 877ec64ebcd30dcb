// Moving one node of a path.
#ifndef HAWSER_PATH_MOVE_H
#define HAWSER_PATH_MOVE_H

#include "path/sweep.h"

typedef enum hw_outcome { HW_ARRIVED, HW_BLOCKED, HW_JAMMED, HW_NO_ROOM, HW_NO_BUDGET } hw_outcome;

/// A node that runs along one of its own spans needs no sweep of that one, and cannot be blocked.
typedef enum hw_run { HW_ANY_WAY, HW_ALONG_NEXT, HW_ALONG_PREVIOUS } hw_run;

typedef struct hw_move {
    uint32_t node;  ///< Kept up to date as bends are inserted before it.
    hw_vec3 goal;
    uint32_t most_insertions;
    hw_run run;
    hw_obstacle obstacle;  ///< The last one met.
} hw_move;

/// Moves a node as far as it can go, bending its spans round the edges they meet.
hw_outcome hw_move_node(hw_path_editor *editor, hw_move *move);
/// A bend on the edge that was met; for a face, on its first side.
hw_node hw_node_on(const hw_path_editor *editor, const hw_obstacle *obstacle, hw_vec3 position);
/// Bends the span from node `span` on the edge that it has met. There must be room.
void hw_bend_span(hw_path_editor *editor, uint32_t span, const hw_obstacle *obstacle);
/// Moves a node that has met an obstacle back to a skin from it, as far as is clear.
void hw_push_clear(hw_path_editor *editor, uint32_t node, const hw_obstacle *obstacle);

// ---- move_end.c

/// Takes an end to `target`, or as near as it can get by sliding along what is in the way.
/// Returns why it stopped short, if it did by more than a landing.
hawser_reason hw_move_end(hw_path_editor *editor, hw_end end, hw_vec3 target);
/// Likewise for a guide that the path has. It goes on into whatever blocks it.
hawser_reason hw_move_guide(hw_path_editor *editor, uint32_t number, hw_vec3 target);
/// Draws the hook end `distance` back along the path. True once it has reached the slot end.
bool hw_draw_in(hw_path_editor *editor, double distance);

// ---- approximate.c

/// Takes an end to `target`, finding and dropping corners with ray casts alone.
hawser_reason hw_move_end_by_casts(hw_path_editor *editor, hw_end end, hw_vec3 target);

#endif
