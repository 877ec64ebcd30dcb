// Rows of riders that swing for show.
#ifndef HAWSER_GAME_CROWD_H
#define HAWSER_GAME_CROWD_H

#include "game/rules.h"
#include "scene/reader.h"

/// Reads `crowd`, and adds its riders to the scene.
void read_crowd(reader *in, node list, rules *read);

#endif
