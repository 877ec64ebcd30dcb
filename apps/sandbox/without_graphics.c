// Stands in for the sandbox where its libraries are missing.
#include "sandbox.h"

bool sandbox_run(game **playing, const sandbox_options *options, problem *why) {
    (void)playing;
    (void)options;
    return problem_set(why,
                       "this build has no sandbox. Install a C++ compiler, SDL2, Dear ImGui, "
                       "libepoxy and GLM (on Debian: g++ libsdl2-dev libimgui-dev libepoxy-dev "
                       "libglm-dev), then build again");
}
