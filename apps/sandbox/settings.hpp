// What keys and the panel can change about the sandbox itself.
#ifndef HAWSER_SANDBOX_SETTINGS_HPP
#define HAWSER_SANDBOX_SETTINGS_HPP

struct Settings {
    bool demo = false;
    bool first_person = false;
    bool panel = false;
    bool paused = false;
    bool rewinding = false;
    bool single_step = false;  ///< One step is wanted while paused.
    bool arc = true;
    bool debug_lines = false;
    float time_scale = 1;
    const char *next_level = nullptr;  ///< To open before the next frame.
};

#endif
