// Finds a good place to begin in a level that nobody has marked.
#ifndef HAWSER_GAME_SPAWN_H
#define HAWSER_GAME_SPAWN_H

#include "game/bounds.h"
#include "stage.h"

typedef struct spawn {
    hawser_vec3 position;  ///< Of a standing rider's centre.
    hawser_vec3 look;
    double worth;  ///< 0 if there is nowhere to stand.
} spawn;

/// The place on the level's own ground that has room round it and the most to hook in view.
spawn spawn_within(const stage *running, const bounds *box);
/// A place at the height of the bottom of the level, from which all of it is in view.
spawn spawn_beside(const scene *plan, const bounds *box);
/// Whether a rider dropped from here would land on something.
bool has_ground_below(const stage *running, const bounds *box, hawser_vec3 position);

#endif
