// Dynamic programming, over a table with a cell for each pair of counts taken from the two lists.
#include "scene/waypoints.h"

#include <stdlib.h>

#include "vector.h"

/// The shortest ways through the first so many of `via` and of `guides`: one that ends on a point
/// of `via`, and one that ends on a guide.
typedef struct merge_cell {
    double length[2];
    bool came_from_guide[2];
} merge_cell;

/// The length of a cell's way that ends on the list `last`, and then goes on to `next`.
static double length_to(const merge_cell *cell, const waypoint_lists *given,
                        const uint32_t taken[2], int last, hawser_vec3 next) {
    return taken[last] == 0 ? INFINITY
                            : cell->length[last] +
                                  distance_between(next, given->lists[last][taken[last] - 1].point);
}

static void fill_cell(merge_cell *cells, const waypoint_lists *given, const uint32_t taken[2],
                      hawser_vec3 start) {
    size_t row = given->counts[1] + 1;
    merge_cell *cell = &cells[taken[0] * row + taken[1]];
    for (int last = 0; last < 2; last++) {
        cell->length[last] = INFINITY;
        if (taken[last] == 0) {
            continue;
        }
        hawser_vec3 point = given->lists[last][taken[last] - 1].point;
        const merge_cell *before = cell - (last ? 1 : row);
        const uint32_t earlier[2] = {taken[0] - (last == 0), taken[1] - (last == 1)};
        if (before == cells) {
            cell->length[last] = distance_between(point, start);
        }
        for (int other = 0; other < 2; other++) {
            double length = length_to(before, given, earlier, other, point);
            if (length < cell->length[last]) {
                cell->length[last] = length;
                cell->came_from_guide[last] = other;
            }
        }
    }
}

bool merge_waypoints(scene_tether *tether, const waypoint_lists *given) {
    size_t row = given->counts[1] + 1;
    merge_cell *cells = calloc((given->counts[0] + (size_t)1) * row, sizeof *cells);
    if (!cells) {
        return false;
    }
    for (uint32_t i = 0; i <= given->counts[0]; i++) {
        for (uint32_t k = 0; k < row; k++) {
            fill_cell(cells, given, (const uint32_t[]){i, k}, tether->from_point);
        }
    }
    uint32_t taken[2] = {given->counts[0], given->counts[1]};
    const merge_cell *all = &cells[taken[0] * row + taken[1]];
    int last = length_to(all, given, taken, 1, tether->to_point) <
               length_to(all, given, taken, 0, tether->to_point);
    while (taken[0] + taken[1] > 0) {
        bool before = cells[taken[0] * row + taken[1]].came_from_guide[last];
        taken[last]--;
        tether->waypoints[taken[0] + taken[1]] = given->lists[last][taken[last]];
        last = before;
    }
    free(cells);
    return true;
}
