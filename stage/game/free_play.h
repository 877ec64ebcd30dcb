// Makes a game out of a file that has no rules.
#ifndef HAWSER_GAME_FREE_PLAY_H
#define HAWSER_GAME_FREE_PLAY_H

#include "game/rules.h"
#include "import/mesh_file.h"

/// A scene of one mesh file, at a size to swing on. Null on failure.
/// The file is not read if its mesh is `given`. The scene has no text.
scene *free_play_scene(const char *path, const mesh_file *given, problem *why);
/// Gives a scene a player, ground to stand on if it has none, and rules with no goal.
bool free_play_rules(scene *plan, rules *made, problem *why);

#endif
