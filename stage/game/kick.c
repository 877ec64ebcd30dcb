// What the kick button does.
#include "game/kick.h"

#include "game/lag.h"
#include "physics/physics.h"

/// Metres from the kicker's centre to the surface of what it can hit.
static const double kick_reach = 2.2;
/// A kick hits whatever comes within reach in this time, so it need not be timed to the step.
static const double kick_seconds = 0.35;
/// In m/s: along the look, and upward.
static const double kick_speed = 20, shove_speed = 10, kick_lift = 6;
static const double beaten_seconds = 1.5, shoved_seconds = 0.6, pulled_seconds = 2;
/// The share of the player's health that an enemy's kick takes.
static const double enemy_harm = 0.34;
/// A new tether winches its ends together at this, in m/s.
static const double winch_speed = 3;

bool within_kick(const game *playing, const actor *who, hawser_vec3 centre, double radius) {
    return distance_between(actor_position(playing, who), centre) <=
           metres(playing, kick_reach) + radius;
}

static bool kick_touches(const game *playing, const actor *who, hawser_vec3 centre, double radius) {
    hawser_vec3 way = vec3_subtract(centre, actor_position(playing, who));
    return within_kick(playing, who, centre, radius) && vec3_dot(way, who->look) > -radius;
}

static hawser_vec3 knock(const game *playing, const actor *who, double speed) {
    hawser_vec3 forward = vec3_unit(vec3_across(who->look, playing->plan->up));
    return vec3_along(vec3_scale(forward, metres(playing, speed)), playing->plan->up,
                      metres(playing, kick_lift));
}

static void throw_actor(game *playing, actor *who, hawser_vec3 velocity, double dazed_seconds) {
    hawser_vec3 position = actor_position(playing, who);
    hawser_body_id body = stage_part_of(playing->running, actor_thing(who))->body;
    game_expect(playing, hawser_body_move(playing->running->world, body, &position, &velocity));
    who->dazed_steps = steps_in(playing, dazed_seconds);
}

void catch_pulled(game *playing, const actor *puller, actor *pulled) {
    hawser_vec3 hop = vec3_scale(playing->plan->up, metres(playing, kick_lift / 2));
    throw_actor(playing, pulled, vec3_add(actor_velocity(playing, puller), hop), pulled_seconds);
}

static bool are_foes(const actor *a, const actor *b) {
    return a->part.team != b->part.team ||
           (a->part.role == GAME_ENEMY) != (b->part.role == GAME_ENEMY);
}

static bool kick_actor(game *playing, const actor *who) {
    for (uint32_t i = 0; i < playing->rules.cast_count; i++) {
        actor *foe = &playing->state.actors[i];
        double radius = playing->plan->riders[foe->part.rider].radius;
        if (!are_foes(who, foe) || foe->beaten || foe->out ||
            !kick_touches(playing, who, seen_position(playing, i), radius)) {
            continue;
        }
        foe->beaten = foe->part.role == GAME_ENEMY;
        foe->health -= who->part.role == GAME_ENEMY ? enemy_harm : 0;
        throw_actor(playing, foe, knock(playing, who, foe->beaten ? kick_speed : shove_speed),
                    foe->beaten ? beaten_seconds : shoved_seconds);
        return true;
    }
    return false;
}

static bool is_breakable(const game *playing, scene_thing thing) {
    for (uint32_t i = 0; i < playing->rules.breakable.count; i++) {
        if (same_thing(playing->rules.breakable.things[i], thing)) {
            return true;
        }
    }
    return false;
}

static bool kick_prop(game *playing, const actor *who) {
    for (uint32_t i = 0; i < playing->plan->body_count; i++) {
        const scene_body *prop = &playing->plan->bodies[i];
        scene_thing thing = {SCENE_BODY, i};
        double radius = scene_prop_radius(prop);
        if (stage_part_of(playing->running, thing)->gone || !vec3_is_zero(prop->hinge.axis) ||
            !kick_touches(playing, who, thing_position(playing, thing), radius)) {
            continue;
        }
        if (is_breakable(playing, thing)) {
            game_do(playing, (scene_action){.verb = SCENE_DESTROY, .target = thing});
            game_say(playing, "Splat!");
            return true;
        }
        double own_mass = playing->plan->riders[who->part.rider].mass;
        hawser_body_state state = stage_state(playing->running, thing);
        state.velocity = vec3_along(state.velocity, knock(playing, who, shove_speed),
                                    own_mass / (own_mass + prop->mass));
        physics_teleport(playing->running->physics, thing, &state);
        return true;
    }
    return false;
}

static hawser_vec3 held_point(const game *playing, const hawser_rope_state *rope) {
    if (!rope->anchor_body) {
        return rope->anchor;
    }
    hawser_pose pose = stage_state(playing->running, thing_of(playing, rope->anchor_body)).pose;
    return pose_to_local(&pose, rope->anchor);
}

/// Ties what the player's two hooks hold, if one holds a prop. The oldest tether makes room.
static bool tie_hooks(game *playing, const actor *who) {
    const rules *given = &playing->rules;
    if (given->tie_count == 0 || playing->plan->riders[who->part.rider].hook_count < GAME_HOOKS) {
        return false;
    }
    hawser_rope_state ends[] = {actor_rope(playing, who, 0), actor_rope(playing, who, 1)};
    bool swap = thing_of(playing, ends[0].anchor_body).kind != SCENE_BODY;
    const hawser_rope_state *load = &ends[swap];
    const hawser_rope_state *other = &ends[!swap];
    if (load->phase != HAWSER_PHASE_ATTACHED || other->phase != HAWSER_PHASE_ATTACHED ||
        thing_of(playing, load->anchor_body).kind != SCENE_BODY ||
        load->anchor_body == other->anchor_body) {
        return false;
    }
    scene_thing tie = {SCENE_TETHER,
                       given->first_tie + playing->state.ties_made++ % given->tie_count};
    game_do(playing, (scene_action){.verb = SCENE_DESTROY, .target = tie});
    hawser_rope_def def;
    hawser_rope_def_init(playing->running->world, &def, sizeof def);
    def.rider = load->anchor_body;
    def.slot = held_point(playing, load);
    def.anchor_body = other->anchor_body;
    def.anchor = held_point(playing, other);
    def.tuning = &playing->plan->tethers[tie.index].tuning;
    def.user = stage_user(tie, 0);
    stage_part *part = stage_part_of(playing->running, tie);
    game_expect(playing, hawser_rope_create(playing->running->world, &def, &part->rope));
    part->gone = false;
    game_do(playing, (scene_action){
                         .verb = SCENE_REEL, .actor = tie, .amount = metres(playing, winch_speed)});
    for (uint32_t hook = 0; hook < GAME_HOOKS; hook++) {
        game_do(playing,
                (scene_action){.verb = SCENE_RELEASE, .actor = actor_thing(who), .hook = hook});
    }
    game_say(playing, "Tethered");
    return true;
}

void advance_kick(game *playing, actor *who, bool pressed) {
    if (who->kick_steps > 0) {
        who->kick_steps--;
    } else if (pressed && !tie_hooks(playing, who)) {
        who->kick_steps = steps_in(playing, kick_seconds);
        who->kick_landed = false;
    }
    // What a kick does to others is for the server to say.
    if (who->kick_steps > 0 && !who->kick_landed && !playing->running->is_client) {
        who->kick_landed = kick_actor(playing, who) || kick_prop(playing, who);
    }
}
