// What a game gives its window to draw and to write.
#ifndef HAWSER_GAME_SHOW_H
#define HAWSER_GAME_SHOW_H

#include "game/state.h"

/// Brings the markers up to date.
void place_markers(game *playing);

#endif
