#include "game/match.h"

#include <string.h>

#include "build.h"
#include "game/control.h"
#include "game/flags.h"
#include "game/show.h"
#include "scene/storage.h"

/// It keeps a player's saved state within one packet.
enum { MOST_BENDS = 48 };

static bool has_anything_on_a_rider(const scene *plan) {
    bool found = false;
    for (uint32_t i = 0; i < plan->tether_count; i++) {
        const scene_tether *tether = &plan->tethers[i];
        found |= tether->from.kind == SCENE_RIDER || tether->to.kind == SCENE_RIDER;
        for (uint32_t k = 0; k < tether->waypoint_count; k++) {
            found |= tether->waypoints[k].on.kind == SCENE_RIDER;
        }
    }
    for (uint32_t i = 0; i < plan->point_count; i++) {
        found |= plan->points[i].on.kind == SCENE_RIDER;
    }
    return found;
}

static const char *why_unfit(const game *playing) {
    const scene *plan = playing->plan;
    const rules *given = &playing->rules;
    uint32_t things = plan->body_count + plan->tether_count;
    for (uint32_t i = 0; i < plan->shape_count; i++) {
        things += scene_shape_moves(&plan->shapes[i]);
    }
    if (given->captures == 0) {
        return "it has no red and blue teams, as the level \"flags\" has";
    }
    if (plan->action_count > 0 || plan->rate != MATCH_RATE) {
        return "it has a script, or a rate other than 60";
    }
    if (has_anything_on_a_rider(plan) || given->tie_count > 0) {
        return "a tether or a point is on a rider, or the player can tie tethers";
    }
    if (plan->riders[0].mover != SCENE_MOVER_CHARACTER || plan->riders[0].hook_count == 0) {
        return "the player is no character, or has no hook";
    }
    return things > MATCH_MOST_THINGS ? "it has over 16 props, tethers and moving shapes" : NULL;
}

/// The seats of a team take the starts of its riders in turn.
static void lay_out_team(game *playing, game_team team, scene_rider *seats) {
    const rules *given = &playing->rules;
    hawser_vec3 starts[RULES_MAX_ACTORS] = {given->bases[team]};
    uint32_t count = 0;
    for (uint32_t i = 0; i < given->cast_count; i++) {
        if (given->cast[i].team == team) {
            starts[count++] = playing->plan->riders[given->cast[i].rider].position;
        }
    }
    for (uint32_t seat = team == GAME_BLUE; seat < GAME_SEATS; seat += 2) {
        seats[seat] = playing->plan->riders[0];
        seats[seat].position = starts[count > 0 ? seat / 2 % count : 0];
        seats[seat].hook_count = seats[seat].hook_count > 1 ? GAME_HOOKS : 1;
    }
    playing->match.team_size = count > playing->match.team_size ? count : playing->match.team_size;
}

static bool lay_out_seats(game *playing) {
    scene *plan = playing->plan;
    rules *given = &playing->rules;
    scene_rider *seats = scene_allocate(plan, GAME_SEATS, sizeof *seats);
    if (!seats) {
        return false;
    }
    for (uint32_t i = 0; i < plan->riders[0].hook_count; i++) {
        uint32_t *bends = &plan->riders[0].hooks[i].tuning.max_bends;
        *bends = *bends < MOST_BENDS ? *bends : MOST_BENDS;
    }
    lay_out_team(playing, GAME_RED, seats);
    lay_out_team(playing, GAME_BLUE, seats);
    plan->riders = seats;
    plan->rider_count = given->cast_count = GAME_SEATS;
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        given->cast[seat] = (cast_member){seat, GAME_BOT, team_of_seat(seat), seat / 2 % 4 == 1};
    }
    given->task_count = given->crowd_count = 0;
    given->safe_speed = given->deadly_speed = 0;
    given->goal = "Bring the other team's flag to your base.";
    return true;
}

/// The hash covers all that a client predicts or shows by itself.
static uint64_t hash_level(const game *playing) {
    const rules *given = &playing->rules;
    const hawser_vec3 red = given->bases[GAME_RED], blue = given->bases[GAME_BLUE];
    const double numbers[] = {
        given->fall_height, given->reel_speed, red.x, red.y, red.z, blue.x, blue.y, blue.z};
    uint64_t hash = game_hash(playing);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        uint64_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        hash = (hash ^ hash >> 32 ^ bits) * 0x100000001b3U;
    }
    return hash;
}

bool match_prepare(game *playing, problem *why) {
    const char *unfit = why_unfit(playing);
    if (unfit) {
        return problem_set(why, "%s cannot be played as a match: %s", playing->plan->path, unfit);
    }
    stage_destroy(playing->running);
    playing->running = NULL;
    if (!lay_out_seats(playing)) {
        return problem_set(why, "%s: out of memory", playing->plan->path);
    }
    if (!game_restart(playing, why)) {
        return false;
    }
    playing->match.on = true;
    playing->match.level_hash = hash_level(playing);
    return match_restart(playing, why);
}

/// A saved player names what it holds by a key, which must be the same on the server and a client.
static void give_key(game *playing, scene_thing thing, uint8_t occupant) {
    hawser_body_id body = stage_part_of(playing->running, thing)->body;
    uint64_t key = ((uint64_t)thing.index * SCENE_KIND_COUNT + thing.kind) << 8 | occupant;
    if (body) {
        game_expect(playing, hawser_world_set_key(playing->running->world, body, key));
    }
}

bool match_restart(game *playing, problem *why) {
    if (!game_restart(playing, why)) {
        return false;
    }
    for (uint32_t i = 0; i < playing->plan->shape_count; i++) {
        give_key(playing, (scene_thing){SCENE_SHAPE, i}, 0);
    }
    for (uint32_t i = 0; i < playing->plan->body_count; i++) {
        give_key(playing, (scene_thing){SCENE_BODY, i}, 0);
    }
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        match_seat(playing, seat, playing->match.occupants[seat]);
    }
    return game_conclude(playing, why);
}

void match_seat(game *playing, uint32_t seat, uint8_t occupant) {
    actor *who = &playing->state.actors[seat];
    game_do(playing, (scene_action){.verb = SCENE_DESTROY, .target = actor_thing(who)});
    *who = (actor){.part = who->part,
                   .look = who->look,
                   .spawn = who->spawn,
                   .respawns = who->respawns,
                   .out = occupant == 0};
    playing->match.occupants[seat] = occupant;
    for (game_team team = GAME_RED; team <= GAME_BLUE; team++) {
        flag *held = &playing->state.flags[team];
        held->carried &= held->carrier != seat;
    }
    if (occupant != 0 && !playing->failed) {
        playing->failed = !stage_add_rider(playing->running, actor_thing(who), &playing->fault);
        give_key(playing, actor_thing(who), occupant);
        respawn_actor(playing, who);
        who->thought.pause_steps = steps_in(playing, 0.5 + 0.25 * seat);
    }
}

bool match_advance(game *playing, problem *why) {
    if (!stage_step(playing->running, why)) {
        return false;
    }
    bool judges = !playing->running->is_client;
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        actor *who = &playing->state.actors[seat];
        if (!who->out && (judges || seat == playing->viewer) &&
            height_of(playing, actor_position(playing, who)) < playing->rules.fall_height) {
            respawn_actor(playing, who);
        }
    }
    if (judges && !playing->state.won && !playing->state.lost) {
        judge_flags(playing);
    }
    return game_conclude(playing, why);
}
