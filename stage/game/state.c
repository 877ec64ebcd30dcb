// The small questions and changes that all parts of a game share.
#include "game/state.h"

#include <stdio.h>

static const double message_seconds = 3;

hawser_character_state actor_footing(const game *playing, const actor *who) {
    hawser_character_state footing = {0};
    hawser_body_id body = stage_part_of(playing->running, actor_thing(who))->body;
    hawser_character_get_state(playing->running->world, body, &footing, sizeof footing);
    return footing;
}

uint32_t actor_index(const game *playing, scene_thing thing) {
    uint32_t i = 0;
    while (i < playing->rules.cast_count &&
           !same_thing(actor_thing(&playing->state.actors[i]), thing)) {
        i++;
    }
    return i;
}

scene_thing thing_of(const game *playing, hawser_id id) {
    uint64_t user = 0;
    if (id) {
        hawser_world_get_user(playing->running->world, id, &user);
    }
    return stage_user_thing(user);
}

void game_do(game *playing, scene_action action) {
    if (!playing->failed) {
        playing->failed = !stage_act(playing->running, &action, &playing->fault);
    }
}

void game_expect(game *playing, hawser_status status) {
    if (!playing->failed && status != HAWSER_OK) {
        playing->failed = true;
        problem_set(&playing->fault, "%s", hawser_world_last_error(playing->running->world));
    }
}

void game_say(game *playing, const char *text) {
    if (text[0]) {
        (void)snprintf(playing->state.message, sizeof playing->state.message, "%s", text);
        playing->state.message_steps = steps_in(playing, message_seconds);
    }
}

void game_end(game *playing, bool won) {
    game_state *state = &playing->state;
    if (state->won || state->lost) {
        return;
    }
    state->won = won;
    state->lost = !won;
    state->end_step = playing->running->step;
    double time = stage_time(playing->running);
    if (won && (playing->career.best_time == 0 || time < playing->career.best_time)) {
        playing->career.best_time = time;
    }
}
