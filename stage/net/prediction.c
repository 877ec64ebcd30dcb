// Steps a client's own player ahead of the server, and corrects it.
#include <string.h>

#include "game/bots.h"
#include "game/control.h"
#include "net/client_state.h"
#include "net/player.h"

/// In metres. A smaller correction is not counted, and a larger one is shown at once.
static const double least_correction = 0.01, most_hidden = 6;
/// The share of a correction that is still hidden after each step. Half is shown in 0.1 s.
static const double kept_hidden = 0.89;

static actor *own_actor(const client *guest) {
    return &guest->copy.playing->state.actors[guest->copy.playing->viewer];
}

static bool predict(client *guest, problem *why) {
    game *playing = guest->copy.playing;
    player_command *order = &guest->commands[guest->tick % PREDICTED_TICKS];
    bool shoots = order->input.buttons & ~own_actor(guest)->buttons;
    mirror_place(&guest->copy, guest->tick, shoots ? order->lag : 0, false);
    control_actor(playing, own_actor(guest), &order->input);
    playing->running->step = guest->tick - guest->copy.round_tick;
    if (!match_advance(playing, why)) {
        return false;
    }
    order->check = ends_in_snapshot(guest->tick) ? player_check(playing, playing->viewer) : 0;
    guest->tick++;
    return true;
}

static bool was_predicted(const client *guest, const net_snapshot *taken) {
    return guest->loaded && taken->tick <= guest->tick && taken->tick > 0 &&
           guest->commands[(taken->tick - 1) % PREDICTED_TICKS].check == taken->check;
}

static bool replay_from(client *guest, const net_snapshot *taken, problem *why) {
    game *playing = guest->copy.playing;
    mirror_place(&guest->copy, taken->tick, 0, true);
    if (!player_load(playing, playing->viewer, &taken->own)) {
        guest->tally.refused_loads++;
        return true;
    }
    guest->tally.loads++;
    guest->loaded = true;
    uint32_t present = guest->tick;
    for (guest->tick = taken->tick; guest->tick < present;) {
        if (!predict(guest, why)) {
            return false;
        }
    }
    return true;
}

/// Goes on drawing the player where it was, and lets the difference die away.
static void hide_correction(client *guest, hawser_vec3 was, uint32_t respawns) {
    game *playing = guest->copy.playing;
    hawser_vec3 error = vec3_subtract(was, actor_position(playing, own_actor(guest)));
    hawser_vec3 hidden = vec3_add(playing->match.drawn_offset, error);
    bool hides = own_actor(guest)->respawns == respawns &&
                 vec3_length(hidden) < metres(playing, most_hidden);
    playing->match.drawn_offset = hides ? hidden : vec3(0, 0, 0);
    guest->tally.corrections += vec3_length(error) > metres(playing, least_correction);
}

bool take_snapshot(client *guest, const net_snapshot *taken, double now, problem *why) {
    game *playing = guest->copy.playing;
    if (taken->track_count != guest->copy.tracks.count || taken->occupants[playing->viewer] == 0) {
        return true;
    }
    guest->tally.snapshots++;
    guest->heard_time = now;
    pacing_note(&guest->pace, taken, now * MATCH_RATE);
    if (guest->copy.begun && taken->tick <= guest->newest) {
        mirror_keep_frames(&guest->copy, taken);
        return true;
    }
    hawser_vec3 was = actor_position(playing, own_actor(guest));
    uint32_t respawns = own_actor(guest)->respawns;
    if (!mirror_update(&guest->copy, taken, why)) {
        return false;
    }
    mirror_keep_frames(&guest->copy, taken);
    guest->newest = taken->tick;
    if (taken->own.objects.size > 0 && !was_predicted(guest, taken) &&
        !replay_from(guest, taken, why)) {
        return false;
    }
    if (guest->has_begun) {
        hide_correction(guest, was, respawns);
    } else {
        guest->shown_tick = now * MATCH_RATE + guest->pace.shown;
        guest->has_begun = guest->loaded && pacing_is_known(&guest->pace);
    }
    // After a stall it gives up the ticks that the server has already taken.
    guest->tick = guest->tick < taken->tick ? taken->tick : guest->tick;
    mirror_show(&guest->copy, guest->shown_tick);
    return true;
}

double client_steps_due(const client *guest, double now) {
    double wanted =
        fmin(now * MATCH_RATE + guest->pace.lead, guest->newest + PREDICTED_TICKS - 1.0);
    return guest->has_begun ? fmax(0, wanted - guest->tick) : 0;
}

static void count_swings(client *guest) {
    const game *playing = guest->copy.playing;
    for (uint32_t hook = 0; hook < playing->plan->riders[0].hook_count; hook++) {
        bool holds = actor_rope(playing, own_actor(guest), hook).phase == HAWSER_PHASE_ATTACHED;
        guest->tally.swings += holds && !guest->held[hook];
        guest->held[hook] = holds;
    }
}

bool client_step(client *guest, const game_input *input, problem *why) {
    game *playing = guest->copy.playing;
    double lag = fmax(0, fmin(round(guest->tick - guest->shown_tick), NET_MOST_LAG));
    guest->commands[guest->tick % PREDICTED_TICKS] =
        (player_command){.input = input_as_sent(*input), .lag = (uint32_t)lag};
    if (!predict(guest, why)) {
        return false;
    }
    count_swings(guest);
    playing->state.message_steps -= playing->state.message_steps > 0;
    playing->match.drawn_offset = vec3_scale(playing->match.drawn_offset, kept_hidden);
    // Steps that make up for a longer lead must not take the others back.
    double shown = guest->tick - guest->pace.lead + guest->pace.shown;
    guest->shown_tick =
        guest->shown_tick - shown < TRACK_TICKS ? fmax(guest->shown_tick, shown) : shown;
    mirror_show(&guest->copy, guest->shown_tick);
    return true;
}

game_input client_bot_input(client *guest) {
    const actor *who = own_actor(guest);
    if (guest->thought_respawns != who->respawns) {
        guest->thought_respawns = who->respawns;
        guest->thought = (mind){0};
    }
    return bot_input(guest->copy.playing, who, &guest->thought);
}
