// What bots and enemies want. travel.c gets them there.
#include "game/bots.h"

#include "game/flags.h"
#include "game/kick.h"
#include "game/steering.h"
#include "game/tasks.h"

/// Seconds for which a foe must stay in reach before a kick, which gives a player time to dodge.
static const double bot_reaction = 0.25, enemy_reaction = 0.8;
/// In metres.
static const double chase_distance = 14, guard_distance = 12, patrol_radius = 8;

static void kick_when_near(const game *playing, const actor *who, const actor *foe, double reaction,
                           mind *thought, game_input *input) {
    hawser_vec3 there = actor_position(playing, foe);
    if (!within_kick(playing, who, there, 0) || who->dazed_steps > 0) {
        thought->near_steps = 0;
        return;
    }
    input->look = vec3_subtract(there, actor_position(playing, who));
    if (++thought->near_steps >= steps_in(playing, reaction)) {
        input->buttons |= GAME_KICK;
        thought->near_steps = 0;
    }
}

/// A place a little further round a circle about `centre`.
static hawser_vec3 patrol_place(const game *playing, hawser_vec3 position, hawser_vec3 centre,
                                double radius) {
    hawser_vec3 out = vec3_unit(level_way(playing, centre, position));
    out = vec3_is_zero(out) ? quat_rotate(quat_from_y(playing->plan->up), vec3(1, 0, 0)) : out;
    return vec3_along(centre, vec3_unit(vec3_add(out, vec3_cross(playing->plan->up, out))), radius);
}

game_input bot_input(const game *playing, const actor *who, mind *thought) {
    if (thought->pause_steps > 0) {
        thought->pause_steps--;
        return (game_input){0};
    }
    const flag *own = &playing->state.flags[who->part.team];
    const flag *prize = &playing->state.flags[other_team(who->part.team)];
    const actor *thief = own->carried ? &playing->state.actors[own->carrier] : NULL;
    hawser_vec3 position = actor_position(playing, who);
    hawser_vec3 to = next_place(playing, who);
    bool carrying = prize->carried && &playing->state.actors[prize->carrier] == who;
    if (!carrying && thief &&
        distance_between(position, actor_position(playing, thief)) <
            metres(playing, chase_distance)) {
        to = actor_position(playing, thief);
    } else if (!carrying && (prize->carried || who->part.guards)) {
        to = patrol_place(playing, position, playing->rules.bases[who->part.team],
                          metres(playing, patrol_radius));
    }
    game_input input = travel_input(playing, who, thought, to);
    if (thief && thought->hold_steps != 1) {
        kick_when_near(playing, who, thief, bot_reaction, thought, &input);
    }
    return input;
}

game_input enemy_input(const game *playing, const actor *who, mind *thought) {
    if (who->beaten) {
        return (game_input){0};
    }
    const actor *player = &playing->state.actors[0];
    hawser_vec3 position = actor_position(playing, who);
    hawser_vec3 way = vec3_subtract(actor_position(playing, player), position);
    bool roused = vec3_length(way) < metres(playing, guard_distance) &&
                  fabs(height_of(playing, way)) < metres(playing, 2);
    hawser_vec3 to = roused ? actor_position(playing, player)
                            : patrol_place(playing, position, who->spawn, metres(playing, 1));
    hawser_vec3 heading = vec3_unit(level_way(playing, position, to));
    game_input input = {.look = turn_look(playing, who, way)};
    if (!within_kick(playing, who, actor_position(playing, player), -metres(playing, 0.5)) &&
        ground_under(playing, vec3_along(position, heading, metres(playing, 1)), 3)) {
        input.move = vec3_scale(heading, roused ? 1 : 0.25);
    }
    kick_when_near(playing, who, player, enemy_reaction, thought, &input);
    return input;
}
