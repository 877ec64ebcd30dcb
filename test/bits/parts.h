// What scenes are built from and judged by. Their numbers are lopsided, so that sums round.
#ifndef BITS_PARTS_H
#define BITS_PARTS_H

#include "play.h"

#define EVENT(name) (1u << HAWSER_EVENT_##name)

enum {
    HOLDS = EVENT(FIRE) | EVENT(ATTACH),
    WRAPS = EVENT(BEND_ADDED) | EVENT(BEND_REMOVED),
};

static const hawser_vec3 still = {0, 0, 0};

hawser_shape_def shape_at(play *run, hawser_shape_type type, hawser_vec3 position);
hawser_shape_id add_shape(play *run, const hawser_shape_def *def);
hawser_shape_id add_box(play *run, hawser_vec3 position, hawser_vec3 half, hawser_surface surface);
hawser_shape_id add_box_on(play *run, hawser_body_id body, hawser_vec3 half);
void add_floor(play *run);
/// A round shape that lies roughly along z, near (0, 6, 0).
hawser_shape_def beam(play *run, hawser_shape_type type, double radius);
hawser_shape_id add_mesh(play *run, hawser_mesh_id mesh, hawser_vec3 position);
/// From -0.5 to 0.5, in no order that lines up.
float scatter(uint32_t index);
/// A lumpy hull, 7 m long along z and about `width` across.
hawser_mesh_id make_hull(play *run, float width);
/// A rough height field, 23 m square, with its ridge at x = 12 and a mound along x = 6.
hawser_mesh_id make_hill(play *run, float mound);

/// A dynamic body has 31 kg, and any other 80 kg.
hawser_body_id add_body(play *run, hawser_coupling coupling, hawser_vec3 position,
                        hawser_vec3 velocity, hawser_vec3 spin);
hawser_hook_id add_hook(play *run, hawser_body_id rider);
/// The library's character, with a hook.
hawser_body_id add_character(play *run, hawser_vec3 position);
hawser_hook_id hang(play *run, hawser_body_id rider, hawser_vec3 anchor, hawser_id target);
/// Its rope sweeps through whatever is about (0, 6, 0).
hawser_hook_id add_swinger(play *run);
void walk(play *run, hawser_body_id character, hawser_vec3 move);

hawser_body_def def_of(play *run, hawser_body_id body);
hawser_body_state state_of(play *run, hawser_body_id body);
hawser_rope_state rope_of(play *run, hawser_rope_id rope);
hawser_tuning tuning_of(play *run, hawser_rope_id rope);
/// The bend next to the rider, or zeros.
hawser_bend first_bend(play *run, hawser_rope_id rope);
double squared_distance(hawser_vec3 a, hawser_vec3 b);

#endif
