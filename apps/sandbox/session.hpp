// One level being played: its fixed steps, and what the sandbox remembers of them.
#ifndef HAWSER_SANDBOX_SESSION_HPP
#define HAWSER_SANDBOX_SESSION_HPP

#include <deque>

#include "camera.hpp"

/// A hook's hit, shown for a moment.
struct Flash {
    vec3 point, normal;
    hawser_event_type type;
    float age;  ///< In seconds.
};

/// The player at one step.
struct Reading {
    float speed;    ///< In m/s.
    float tension;  ///< Of all its ropes, in newtons.
};

class Session {
  public:
    static constexpr size_t history_steps = 360;
    static constexpr float flash_seconds = 0.45F;

    explicit Session(game *opened);

    /// Takes one step. All play comes through here, the demo's too. Throws if the game fails.
    void step(const game_input &input);
    /// Sets `shown` to a `share` of the way through the last step, and moves the camera to it.
    void show(float share, float seconds);

    stage *running() const { return game_stage(playing); }
    const scene &plan() const { return *running()->plan; }
    float step_seconds() const { return float(1 / plan().rate); }
    uint32_t hook_count() const { return plan().riders[player].hook_count; }
    /// One of the player's hooks; 0 if it has no such.
    hawser_hook_id hook(uint32_t index) const;
    /// All zero if it has no such hook.
    hawser_tuning tuning(uint32_t index) const;
    /// The scene direction that the player shoots along: at whatever is under the reticle.
    hawser_vec3 aim() const;

    game *const playing;
    const uint32_t player;
    const Space space;
    const vec3 first_facing;  ///< Unit and level.
    Camera camera;
    Moment shown;
    std::deque<Reading> history;  ///< Never empty; the last is the newest.
    std::deque<Flash> flashes;
    bool demo = false;

  private:
    vec3 player_look() const;
    /// The way to what matters now: between where the player looks and where it has to go.
    vec3 interest() const;
    void take_reading();
    void gather_flashes();

    Moment before, after;
};

#endif
