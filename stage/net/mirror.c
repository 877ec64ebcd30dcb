#include "net/mirror.h"

#include <string.h>

#include "game/news.h"
#include "game/show.h"

static bool is_predicted(const mirror *copy, const track *past) {
    return same_thing(past->thing, (scene_thing){SCENE_RIDER, copy->playing->viewer});
}

static void make_stand_in(game *playing, scene_thing thing) {
    hawser_world *world = playing->running->world;
    hawser_body_id body = stage_part_of(playing->running, thing)->body;
    hawser_body_def def;
    if (hawser_body_get_def(world, body, &def, sizeof def) == HAWSER_OK &&
        def.coupling != HAWSER_COUPLING_KINEMATIC) {
        def.stands_in_for = def.coupling;
        def.coupling = HAWSER_COUPLING_KINEMATIC;
        game_expect(playing, hawser_body_set_def(world, body, &def));
        // This lets its tethers go, as they are watched instead.
        game_expect(playing, hawser_body_teleport(world, body, &def.state));
    }
}

static void update_seats(mirror *copy, const net_snapshot *taken) {
    game *playing = copy->playing;
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        if (taken->occupants[seat] != playing->match.occupants[seat]) {
            match_seat(playing, seat, taken->occupants[seat]);
            tracks_forget(&copy->tracks, seat);
            playing->match.names[seat][0] = '\0';
        }
    }
    memcpy(playing->match.names[taken->named_seat], taken->name, sizeof taken->name);
}

static void update_things(mirror *copy, const net_snapshot *taken) {
    game *playing = copy->playing;
    for (uint32_t i = 0; i < copy->tracks.count; i++) {
        const track *past = &copy->tracks.tracks[i];
        if (past->thing.kind != SCENE_RIDER && taken->tracks[i].ages == 0) {
            game_do(playing, (scene_action){.verb = SCENE_DESTROY, .target = past->thing});
        } else if (!past->is_rope && !is_predicted(copy, past)) {
            make_stand_in(playing, past->thing);
        }
    }
}

static void update_score(game *playing, const net_snapshot *taken, bool announces) {
    game_state *state = &playing->state;
    for (game_team team = GAME_RED; team <= GAME_BLUE; team++) {
        state->captures[team] = taken->captures[team];
        state->flags[team] = (flag){.carried = taken->carriers[team] < GAME_SEATS,
                                    .carrier = taken->carriers[team] % GAME_SEATS};
    }
    if (announces && taken->latest.number != state->latest.number) {
        game_announce(playing, taken->latest.kind, taken->latest.who);
    }
    state->latest = taken->latest;
}

bool mirror_update(mirror *copy, const net_snapshot *taken, problem *why) {
    game *playing = copy->playing;
    bool goes_on = copy->begun && copy->round_tick == taken->round_tick;
    if (!goes_on) {
        if (copy->begun && !match_restart(playing, why)) {
            return false;
        }
        copy->begun = true;
        copy->round_tick = taken->round_tick;
        tracks_forget(&copy->tracks, GAME_SEATS);
        playing->running->is_client = true;
    }
    update_seats(copy, taken);
    update_things(copy, taken);
    update_score(playing, taken, goes_on);
    return game_conclude(playing, why);
}

void mirror_keep_frames(mirror *copy, const net_snapshot *taken) {
    for (uint32_t i = 0; i < copy->tracks.count && taken->round_tick == copy->round_tick; i++) {
        track *past = &copy->tracks.tracks[i];
        uint32_t seat = past->thing.index;
        if (past->thing.kind != SCENE_RIDER ||
            taken->occupants[seat] == copy->playing->match.occupants[seat]) {
            track_keep(past, &taken->tracks[i], taken->tick);
        }
    }
}

/// False for what is gone or has no frame. A pose that the library refuses is left as it was.
static bool move_stand_in(const mirror *copy, const track *past, double time, bool jumps,
                          body_sample *seen) {
    const stage *running = copy->playing->running;
    const stage_part *part = stage_part_of(running, past->thing);
    return !past->is_rope && !part->gone && !is_predicted(copy, past) &&
           track_body_at(past, copy->playing, time, seen) &&
           (jumps ? hawser_body_teleport : hawser_body_set_state)(running->world, part->body,
                                                                  &seen->state) == HAWSER_OK;
}

void mirror_place(mirror *copy, uint32_t tick, uint32_t lag, bool jumps) {
    game *playing = copy->playing;
    memset(playing->match.seen_shifts, 0, sizeof playing->match.seen_shifts);
    for (uint32_t i = 0; i < copy->tracks.count; i++) {
        const track *past = &copy->tracks.tracks[i];
        body_sample now, seen;
        if (move_stand_in(copy, past, tick, jumps, &now) && past->thing.kind == SCENE_RIDER &&
            lag > 0 && track_body_at(past, playing, (double)tick - lag, &seen) &&
            seen.respawns == now.respawns) {
            playing->match.seen_shifts[past->thing.index] =
                vec3_subtract(seen.state.pose.position, now.state.pose.position);
        }
    }
}

static void show_rider(game *playing, uint32_t seat, const body_sample *seen) {
    actor *who = &playing->state.actors[seat];
    who->look = vec3_is_zero(seen->look) ? who->look : vec3_unit(seen->look);
    // A new occupant counts as a respawn, so that it is not drawn flying from where the last was.
    who->respawns = seen->respawns + (uint32_t)FRAME_RESPAWNS * playing->match.occupants[seat];
    who->kick_steps = seen->kicking;
    who->on_foot = seen->on_foot;
}

void mirror_show(mirror *copy, double time) {
    game *playing = copy->playing;
    uint32_t count = 0;
    for (uint32_t i = 0; i < copy->tracks.count; i++) {
        const track *past = &copy->tracks.tracks[i];
        body_sample seen;
        if (move_stand_in(copy, past, time, false, &seen) && past->thing.kind == SCENE_RIDER) {
            show_rider(playing, past->thing.index, &seen);
        }
        stage_watch *watch = &copy->watches[count];
        if (past->is_rope && !is_predicted(copy, past) &&
            !stage_part_of(playing->running, past->thing)->gone &&
            track_rope_at(past, playing, time, watch)) {
            watch->rope = track_rope(past, playing);
            count++;
        }
    }
    playing->running->watches = copy->watches;
    playing->running->watch_count = count;
    place_markers(playing);
}
