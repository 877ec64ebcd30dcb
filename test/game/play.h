// Plays games for tests, and keeps a tally of what the library reported meanwhile.
#ifndef HAWSER_TEST_PLAY_H
#define HAWSER_TEST_PLAY_H

#include "game/game.h"
#include "support/expect.h"
#include "vector.h"

enum { TALLY_EVENTS = 32, TALLY_THINGS = 512 };

/// Of the player's hooks.
typedef struct tally {
    uint32_t events[TALLY_EVENTS];
    uint32_t on[SCENE_RIDER + 1][TALLY_THINGS];  ///< A bit for each type of event on each thing.
    uint32_t by_hook[2];                         ///< A bit for each type of event of each hook.
    double reeled_in, reeled_out;                ///< Metres, on the first hook.
} tally;

/// These fail the test if the game does not open.
game *open_game(const char *what);
/// Opens a scratch file with this name and text, in which ' stands for ".
game *open_text(const char *name, const char *text);
/// Null if it is refused.
game *try_text(const char *name, const char *text, problem *why);
/// A level with one key of its `game` left out.
game *open_without(const char *level, const char *key);

/// One step. `seen` may be null.
void step(game *playing, game_input input, tally *seen);
void hold_input(game *playing, game_input input, double seconds, tally *seen);
/// Fails the test unless the demo wins in time.
tally play_demo(game *playing, double seconds);

scene_thing thing_named(const game *playing, const char *name);
bool happened(const game *playing, const tally *seen, hawser_event_type type, const char *name);
hawser_body_state rider_state(const game *playing, uint32_t rider);
hawser_vec3 player_position(const game *playing);
hawser_rope_state player_rope(const game *playing);
hawser_character_state player_footing(const game *playing);
void put_player(game *playing, hawser_vec3 position, hawser_vec3 velocity);
/// The direction from the player's first slot to a point.
hawser_vec3 toward(const game *playing, hawser_vec3 point);

#endif
