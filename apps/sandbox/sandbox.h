// The sandbox: shows a game and lets a person play it.
#ifndef HAWSER_SANDBOX_SANDBOX_H
#define HAWSER_SANDBOX_SANDBOX_H

#include "game/game.h"
#include "output/output_file.h"

typedef struct sandbox_options {
    const char *level;       ///< The name or path that the game was opened with.
    const char *screenshot;  ///< A PNG file to write, in place of opening a window; or null.
    const char *record;      ///< A recording to write; or null.
    output_file *trace;      ///< Open; or null.
    uint32_t frames;         ///< Stop after this many, of one step each; 0 plays in real time.
    int width, height;
    bool demo;
    struct visit *match;  ///< The match that has been joined; or null.
    double seconds;       ///< After which to leave the match.
} sandbox_options;

/// Plays until the window is closed or the frames run out. The panel can put another level in
/// `*playing`, which the caller closes.
bool sandbox_run(game **playing, const sandbox_options *options, problem *why);

#endif
