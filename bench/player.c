// Hawser's player, moved by the library's character or by a game's own controller.
#include "player.h"

#include <stdlib.h>

#include "measure.h"
#include "worlds.h"

enum { longest_path = 2050, most_slides = 4 };
static const double skin = 0.002;          // Metres that the ball is kept off a surface.
static const double least_floor_up = 0.7;  // Of a normal that can be stood on.

struct player {
    hawser_world *world;
    hawser_body_id body;
    hawser_hook_id hook;
    vec3 position, velocity;  // These are the own controller's.
    bool grounded;
};

static hawser_world *world_for_one(const level *mesh) {
    hawser_world *world = world_for(1, mesh->shape_count, NULL);
    level_add(mesh, world);
    return world;
}

static player *create_player(hawser_world *world, double height) {
    player *self = zeroed(1, sizeof *self);
    self->world = world;

    hawser_body_def body;
    hawser_body_def_init(world, &body, sizeof body);
    body.radius = player_radius;
    body.height = height;
    must(world, hawser_body_create(world, &body, &self->body));

    hawser_hook_def hook;
    hawser_hook_def_init(world, &hook, sizeof hook);
    hook.rider = self->body;
    hook.slot = vec(0.15, 0.2, 0);
    must(world, hawser_hook_create(world, &hook, &self->hook));
    return self;
}

hawser_world *player_world(const void *self, hawser_hook_id *hook) {
    const player *found = self;
    *hook = found->hook;
    return found->world;
}

static void place(void *data, vec3 position) {
    player *self = data;
    hawser_body_state state = {.pose.position = position};
    must(self->world, hawser_body_teleport(self->world, self->body, &state));
    self->position = position;
    self->velocity = state.velocity;
    self->grounded = false;
}

static void destroy(void *data) {
    player *self = data;
    hawser_world_destroy(self->world);
    free(self);
}

static void work_hook(const player *self, const player_input *input) {
    hawser_world *world = self->world;
    if (input->fire) {
        hawser_tuning tuning;
        must(world, hawser_tuning_init(world, &tuning, sizeof tuning, input->preset));
        must(world, hawser_rope_set_tuning(world, self->hook, &tuning));
        must(world, hawser_hook_fire(world, self->hook, &input->look));
    }
    if (input->release) {
        must(world, hawser_hook_release(world, self->hook));
    }
    must(world, hawser_rope_reel(world, self->hook, input->reel));
    must(world, hawser_rope_steer(world, self->hook, &input->move));
}

void read_events(hawser_world *world) {
    for (uint32_t i = 0; i < hawser_world_event_count(world); i++) {
        hawser_event event;
        must(world, hawser_world_get_event(world, i, &event, sizeof event));
    }
}

static void read_rope(const player *self, player_view *view) {
    hawser_world *world = self->world;
    hawser_rope_state rope;
    must(world, hawser_rope_get_state(world, self->hook, &rope, sizeof rope));
    view->hook_ready = rope.phase == HAWSER_PHASE_IDLE;
    view->holding = rope.phase == HAWSER_PHASE_ATTACHED;
    view->bends = rope.bend_count;

    vec3 path[longest_path];
    uint32_t count = 0;
    must(world, hawser_rope_get_path(world, self->hook, path, longest_path, &count));
    if (count >= 2) {
        view->hand = path[count - 1];
        view->first_corner = path[count - 2];
    }
}

player *character_join(hawser_world *world) {
    player *self = create_player(world, player_height);
    hawser_character_def def;
    hawser_character_def_init(world, &def, sizeof def);
    must(world, hawser_character_enable(world, self->body, &def));
    return self;
}

void character_give_input(const player *self, const player_input *input) {
    hawser_character_input walk = {.jump = input->jump, .move = input->move};
    must(self->world, hawser_character_set_input(self->world, self->body, &walk, sizeof walk));
    work_hook(self, input);
}

void character_read(const player *self, player_view *view) {
    hawser_body_state state;
    must(self->world, hawser_body_get_state(self->world, self->body, &state));
    view->position = state.pose.position;
    read_rope(self, view);
}

static void *create_character(const level *mesh) { return character_join(world_for_one(mesh)); }

static void tick_character(void *data, const player_input *input, player_view *view) {
    const player *self = data;
    character_give_input(self, input);
    must(self->world, hawser_world_step(self->world, frame_seconds));
    read_events(self->world);
    character_read(self, view);
}

static void *create_ball(const level *mesh) {
    return create_player(world_for_one(mesh), 2 * player_radius);
}

static vec3 along_surface(vec3 v, vec3 normal) {
    return add_scaled(v, normal, fmax(0, -dot(v, normal)));
}

static void move_and_slide(player *self, vec3 way) {
    self->grounded = false;
    for (int slide = 0; slide < most_slides; slide++) {
        hawser_cast cast = {.origin = self->position, .translation = way, .radius = player_radius};
        hawser_hit hit;
        must(self->world, hawser_world_cast(self->world, &cast, sizeof cast, &hit, sizeof hit));
        if (!hit.found) {
            self->position = add(self->position, way);
            break;
        }
        self->position = add_scaled(add_scaled(cast.origin, way, hit.fraction), hit.normal, skin);
        self->velocity = along_surface(self->velocity, hit.normal);
        self->grounded |= hit.normal.y >= least_floor_up;
        way = along_surface(scale(way, 1 - hit.fraction), hit.normal);
    }
}

// The loop of docs/getting-started.md.
static void tick_ball(void *data, const player_input *input, player_view *view) {
    player *self = data;
    hawser_world *world = self->world;
    work_hook(self, input);
    must(world, hawser_world_step(world, frame_seconds));

    hawser_motion motion;
    must(world, hawser_body_get_motion(world, self->body, &motion, sizeof motion));
    self->velocity = motion.velocity;
    move_and_slide(self, motion.displacement);
    if (self->grounded && !(motion.flags & HAWSER_FLAG_LIFTING_OFF)) {
        self->velocity = running_velocity(input, self->velocity);
    }
    must(world, hawser_body_move(world, self->body, &self->position, &self->velocity));
    view->position = self->position;
    read_events(world);
    read_rope(self, view);
}

const player_engine character_player = {"Hawser", create_character, place, tick_character, destroy};
const player_engine own_controller_player = {"Hawser", create_ball, place, tick_ball, destroy};
