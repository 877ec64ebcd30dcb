// The bot's rules. Times are in frames, at 60 a second.
#include "bot.h"

#include "worlds.h"

enum { longest_life = 1200, patience = 150, frames_between_moves = 30 };
enum { most_places_tried = 1000, probes_of_a_place = 32 };
static const double shortest_shot = 4, elbow_room = 1.3, fatal_depth = 15, reel_speed = 6;

static int frames_between(bot *self, double least_seconds, double most_seconds) {
    return (int)(random_between(&self->seed, least_seconds, most_seconds) / frame_seconds);
}

// Infinite if nothing is within a shot.
static double distance_seen(const bot *self, vec3 from, vec3 direction) {
    hawser_hit hit = hit_between(self->eyes, from, add_scaled(from, direction, longest_shot));
    return hit.found ? hit.fraction * longest_shot : INFINITY;
}

static bool is_worth_a_shot(vec3 direction, double distance) {
    return direction.y > 0 && distance >= shortest_shot && distance <= longest_shot;
}

static bool is_good_place(bot *self, vec3 place) {
    bool has_target = false;
    for (int probe = 0; probe < probes_of_a_place; probe++) {
        vec3 direction = random_direction(&self->seed);
        double distance = distance_seen(self, place, direction);
        if (distance < elbow_room) {
            return false;
        }
        has_target |= is_worth_a_shot(direction, distance);
    }
    return has_target;
}

bot bot_make(const level *mesh) {
    bot made = {.eyes = world_for(0, mesh->shape_count, NULL)};
    level_add(mesh, made.eyes);
    level_bounds(mesh, &made.low, &made.high);
    return made;
}

bool bot_wants_new_life(const bot *self, const player_view *view) {
    return self->lives == 0 || self->age >= longest_life ||
           view->position.y < self->low.y - fatal_depth || self->age > self->next_button + patience;
}

bool bot_start_life(bot *self, player_view *view) {
    *view = (player_view){.hook_ready = true};
    self->seed = ++self->lives * 0x9E3779B97F4A7C15U;
    self->age = self->next_button = 0;
    vec3 margin = vec(elbow_room, elbow_room, elbow_room);
    for (int tried = 0; tried < most_places_tried; tried++) {
        view->position =
            random_point(&self->seed, subtract(self->low, margin), add(self->high, margin));
        if (is_good_place(self, view->position)) {
            return true;
        }
    }
    return false;
}

static void change_move(bot *self) {
    double heading = random_between(&self->seed, 0, full_turn);
    double reel = random_between(&self->seed, 0, 1);
    self->input.move = vec(cos(heading), 0, sin(heading));
    self->input.reel = reel < 0.4 ? reel_speed : reel < 0.9 ? 0 : -reel_speed;
    self->input.jump = random_between(&self->seed, 0, 1) < 0.2;
}

static void look_for_shot(bot *self, vec3 position) {
    static const hawser_preset presets[] = {HAWSER_PRESET_SWING, HAWSER_PRESET_REDIRECT,
                                            HAWSER_PRESET_SWING, HAWSER_PRESET_ELASTIC};
    vec3 look = random_direction(&self->seed);
    look.y = fabs(look.y);
    if (is_worth_a_shot(look, distance_seen(self, position, look))) {
        self->input.fire = true;
        self->input.look = look;
        self->input.preset = presets[(int)random_between(&self->seed, 0, 4)];
        self->next_button = self->age + frames_between(self, 2, 8);
    }
}

const player_input *bot_next_input(bot *self, const player_view *view) {
    self->input.fire = self->input.release = self->input.jump = false;
    if (self->age % frames_between_moves == 0) {
        change_move(self);
    }
    if (self->age >= self->next_button && view->hook_ready) {
        look_for_shot(self, view->position);
    } else if (self->age == self->next_button) {
        self->input.release = true;
        self->next_button += frames_between(self, 0.2, 1.5);
    }
    self->age++;
    return &self->input;
}
