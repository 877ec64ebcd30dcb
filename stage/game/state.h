// What a game is made of, and the small questions that all its parts ask of it.
#ifndef HAWSER_GAME_STATE_H
#define HAWSER_GAME_STATE_H

#include "game/rules.h"
#include "vector.h"

enum { GAME_HOOKS = 2, GAME_MAX_MARKERS = 2 * RULES_MAX_TASKS + 2 * GAME_TEAM_COUNT };
enum { GAME_SEATS = 16, GAME_MOST_NAME = 24 };

/// What a bot or an enemy has in mind.
typedef struct mind {
    uint32_t pause_steps;  ///< Left before it acts.
    uint32_t hold_steps;   ///< For which it has held its hook out.
    uint32_t near_steps;   ///< For which its foe has been within a kick.
    uint32_t still_steps;  ///< Since it was last far from `mark`.
    hawser_vec3 mark;
    hawser_vec3 anchor;  ///< That it is aiming at or swinging from.
} mind;

/// A rider that takes input: the player, a bot or an enemy.
typedef struct actor {
    cast_member part;
    hawser_vec3 look;
    hawser_vec3 spawn;
    double health;
    uint32_t buttons;  ///< Held in the last step.
    uint32_t respawns;
    uint32_t kick_steps;
    uint32_t dazed_steps;  ///< Left in which its input does nothing.
    bool kick_landed;
    bool beaten;  ///< An enemy that is flying off; it is `out` when no longer dazed.
    bool out;
    bool on_foot;  ///< As game_rider has it.
    mind thought;
} actor;

typedef struct flag {
    bool carried;
    uint32_t carrier;   ///< Indexes the actors.
    uint32_t respawns;  ///< Of the carrier, when it took the flag.
} flag;

typedef enum news_kind { NEWS_TAKES, NEWS_LOSES, NEWS_CAPTURES, NEWS_WINS } news_kind;

/// What an actor has done with the other team's flag.
typedef struct news {
    uint32_t number;  ///< Counts from 1 in each game.
    news_kind kind;
    uint32_t who;
} news;

/// All that play changes outside the stage. It has no pointers, so a copy is a snapshot.
typedef struct game_state {
    actor actors[RULES_MAX_ACTORS];  ///< As rules::cast: the player is first.
    bool done[RULES_MAX_TASKS];
    uint32_t
        held_steps[RULES_MAX_TASKS];  ///< Without a break, for a task that is to hold something.
    uint32_t resume_task;             ///< The one after the last checkpoint.
    flag flags[GAME_TEAM_COUNT];
    uint32_t captures[GAME_TEAM_COUNT];
    news latest;
    uint32_t ties_made;
    uint32_t end_step;
    bool won, lost;
    uint32_t message_steps;
    char message[RULES_MAX_MESSAGE + 1];
} game_state;

/// How far the demo has got. It is no part of the game, which sees only its input.
typedef struct pilot {
    uint32_t task, move;
    uint32_t steps;     ///< Spent on this move.
    uint32_t respawns;  ///< Of the player, when last seen.
    uint32_t held;      ///< Buttons that stay down from one move to the next.
    bool fired, flown;
    mind thought;
} pilot;

/// What outlasts a restart.
typedef struct game_career {
    hawser_tuning tunings[SCENE_MAX_HOOKS];
    bool tuned[SCENE_MAX_HOOKS];
    hawser_vec3 start;  ///< Of the player, if it has been moved.
    bool has_start;
    double best_time;
    uint32_t restarts;
} game_career;

/// What a match adds. It outlasts a round, and is all zero in any other game.
typedef struct game_match {
    bool on;
    uint64_t level_hash;
    uint32_t team_size;  ///< That of the level's own larger team.
    uint8_t occupants[GAME_SEATS];
    char names[RULES_MAX_ACTORS][GAME_MOST_NAME + 1];
    /// From each actor to where the one that is being controlled sees it.
    hawser_vec3 seen_shifts[RULES_MAX_ACTORS];
    hawser_vec3 drawn_offset;  ///< Of the viewer.
    uint32_t ping;
} game_match;

struct game {
    scene *plan;
    game_options options;
    rules rules;
    stage *running;
    game_state state;
    pilot demo;
    game_career career;
    game_match match;
    uint32_t viewer;  ///< The actor whose game it is: 0 unless this is a client of a match.
    game_marker markers[GAME_MAX_MARKERS];
    uint32_t marker_count;
    bool failed;  ///< An action was refused in this step, for `fault`.
    problem fault;
};

static inline double metres(const game *playing, double count) {
    return count * playing->plan->units_per_metre;
}

static inline uint32_t steps_in(const game *playing, double seconds) {
    return (uint32_t)ceil(seconds * playing->plan->rate);
}

static inline double height_of(const game *playing, hawser_vec3 vector) {
    return vec3_dot(vector, playing->plan->up);
}

/// The level part of the way from one point to another.
static inline hawser_vec3 level_way(const game *playing, hawser_vec3 from, hawser_vec3 to) {
    return vec3_across(vec3_subtract(to, from), playing->plan->up);
}

static inline uint32_t hook_button(uint32_t hook) { return hook ? GAME_SECOND_HOOK : GAME_HOOK; }

static inline game_team other_team(game_team team) {
    return team == GAME_RED ? GAME_BLUE : GAME_RED;
}

static inline scene_thing actor_thing(const actor *who) {
    return (scene_thing){SCENE_RIDER, who->part.rider};
}

static inline hawser_vec3 thing_position(const game *playing, scene_thing thing) {
    return stage_state(playing->running, thing).pose.position;
}

static inline hawser_vec3 actor_position(const game *playing, const actor *who) {
    return thing_position(playing, actor_thing(who));
}

static inline hawser_vec3 actor_velocity(const game *playing, const actor *who) {
    return stage_state(playing->running, actor_thing(who)).velocity;
}

static inline hawser_hook_id actor_hook(const game *playing, const actor *who, uint32_t hook) {
    return playing->running->riders[who->part.rider].hooks[hook];
}

static inline hawser_rope_state actor_rope(const game *playing, const actor *who, uint32_t hook) {
    return stage_rope_state(playing->running, actor_hook(playing, who, hook));
}

hawser_character_state actor_footing(const game *playing, const actor *who);
/// The index of the actor that is this thing; `cast_count` if none is.
uint32_t actor_index(const game *playing, scene_thing thing);
/// The thing of the scene that a shape or body belongs to.
scene_thing thing_of(const game *playing, hawser_id id);

/// Does something on the stage. A refusal is kept, and fails the step at its end.
void game_do(game *playing, scene_action action);
/// Likewise for the result of a call to the world.
void game_expect(game *playing, hawser_status status);
/// Ends a step: places the markers, and fails if anything was refused.
bool game_conclude(game *playing, problem *why);
/// Puts up a passing message.
void game_say(game *playing, const char *text);
/// Stops the timer, the first time.
void game_end(game *playing, bool won);

#endif
