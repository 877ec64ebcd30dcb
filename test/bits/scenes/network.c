// Scenes of what a server sends, and of what a client shows.
#include "../parts.h"

enum { PLAYERS = 2, STATE_ROOM = 4096, VIEW_ROOM = 256, VIEW_POINTS = 128 };

/// Each player's body, and then each one's hook.
typedef struct player_ids {
    hawser_id ids[2 * PLAYERS];
} player_ids;

static play client;
static player_ids at_server, at_client;

/// The twins start in one place, so only their keys tell them apart.
static player_ids add_players(play *run, bool backwards) {
    const hawser_shape_def def = beam(run, HAWSER_SHAPE_CYLINDER, 0.37);
    add_shape(run, &def);
    player_ids players = {0};
    for (uint32_t i = 0; i < PLAYERS; i++) {
        const uint32_t seat = backwards ? PLAYERS - 1 - i : i;
        players.ids[PLAYERS + seat] = add_swinger(run);
        players.ids[seat] = run->riders[i];
        play_check(run, hawser_world_set_key(run->world, run->riders[i], 70 + seat));
    }
    return players;
}

static void build_match(play *run) {
    at_server = add_players(run, false);
    play_check(run, hawser_rope_reel(run->world, run->hooks[1], 0.7));
    client = (play){.world = play_make_world(run), .preset = HAWSER_PRESET_ELASTIC};
    at_client = add_players(&client, true);
}

static uint64_t tuning_hash(play *run, const player_ids *players) {
    uint64_t hash = 0;
    play_check(run, hawser_objects_hash_tuning(run->world, players->ids, 2 * PLAYERS, &hash));
    return hash;
}

// The client's hooks begin with another preset, which the first tuned state replaces.
static void send_tuned_state(play *run) {
    static uint8_t bytes[STATE_ROOM];
    uint32_t size = 0;
    const uint64_t tuning = tuning_hash(run, &at_server);
    play_require(run, (tuning_hash(&client, &at_client) == tuning) == (run->step > 0),
                 "The client's tuning did not change with the first state.");
    play_check(run, hawser_objects_save_tuned(run->world, at_server.ids, 2 * PLAYERS, bytes,
                                              sizeof bytes, &size));
    play_check(run, hawser_objects_load(client.world, at_client.ids, 2 * PLAYERS, bytes, size));
    play_require(run, !client.failure, client.failure);
    play_fold(run, &tuning, sizeof tuning);
    play_fold(run, bytes, run->failure ? 0 : size);
}

// A whole state lists no objects, so it finds them by their keys.
static bool client_finds_the_players(play *run) {
    static uint8_t bytes[STATE_ROOM];
    uint32_t size = 0;
    play_check(run, hawser_world_save(run->world, bytes, sizeof bytes, &size));
    play_check(run, hawser_world_load(client.world, bytes, size));
    const double length = rope_of(run, at_server.ids[PLAYERS + 1]).length;
    return length < 5 && rope_of(&client, at_client.ids[PLAYERS + 1]).length == length;
}

// The rope would wrap a platform that stood where this remote player does.
static void build_stand_in(play *run) {
    hawser_body_id stand_in = add_body(run, HAWSER_COUPLING_KINEMATIC, (hawser_vec3){0.3, 6, 0},
                                       (hawser_vec3){0.02, 0.01, 0}, still);
    add_box_on(run, stand_in, (hawser_vec3){0.4, 0.9, 3});
    hawser_body_def def = def_of(run, stand_in);
    def.stands_in_for = HAWSER_COUPLING_CHARACTER;
    play_check(run, hawser_body_set_def(run->world, stand_in, &def));
    add_swinger(run);
}

static bool passes_through_the_stand_in(play *run) {
    return !(run->events_seen & EVENT(BEND_ADDED)) &&
           state_of(run, run->riders[0]).pose.position.x > 4;
}

static struct {
    uint8_t bytes[VIEW_ROOM];
    uint32_t size;
} views[2];

static hawser_live_rope_id live;

static hawser_draw_def default_drawing(play *run) {
    hawser_draw_def def = {0};
    play_check(run, hawser_draw_def_init(run->world, &def, sizeof def));
    return def;
}

static void build_watched(play *run) {
    add_floor(run);
    const hawser_shape_def def = beam(run, HAWSER_SHAPE_CYLINDER, 0.43);
    add_shape(run, &def);
    add_swinger(run);
}

static bool draws_a_blend_of_bent_views(play *run) {
    static hawser_vec3 path[VIEW_POINTS];
    static hawser_draw_point line[PLAY_MAX_POINTS];
    views[0] = views[1];
    play_check(run, hawser_view_save(run->world, run->hooks[0], views[1].bytes, VIEW_ROOM,
                                     &views[1].size));
    if (run->step == 0 || run->failure) {
        return false;
    }
    const hawser_draw_def def = default_drawing(run);
    hawser_view view = {0};
    uint32_t count = 0;
    play_check(run, hawser_view_read(run->world, views[0].bytes, views[0].size, views[1].bytes,
                                     views[1].size, 0.37, &view, sizeof view, path, VIEW_POINTS));
    play_check(run, hawser_view_draw_line(run->world, &view, sizeof view, path, &def, line,
                                          PLAY_MAX_POINTS, &count));
    play_fold(run, views[1].bytes, views[1].size);
    play_fold(run, &view, sizeof view);
    play_fold_line(run, line, run->failure ? 0 : count);
    return view.point_count > 2 && views[0].size != views[1].size;
}

static void build_live_rope(play *run) {
    build_watched(run);
    hawser_body_id cart = add_body(run, HAWSER_COUPLING_KINEMATIC, (hawser_vec3){-3, 1.1, 0.2},
                                   (hawser_vec3){0.9, 0, 0.03}, (hawser_vec3){0, 0.2, 0});
    add_box_on(run, cart, (hawser_vec3){0.9, 0.8, 1.3});
    play_check(run, hawser_live_rope_create(run->world, NULL, &live));
}

static void slacken_and_let_go(play *run) {
    if (run->step == 60) {
        play_check(run, hawser_rope_set_length(run->world, run->hooks[0], 13.7));
    } else if (run->step == 200) {
        play_check(run, hawser_hook_release(run->world, run->hooks[0]));
    }
}

static bool draws_a_loose_live_rope(play *run) {
    static hawser_draw_point line[PLAY_MAX_POINTS];
    const hawser_draw_def def = default_drawing(run);
    hawser_live_rope_state state = {0};
    uint32_t count = 0;
    play_check(run, hawser_live_rope_follow(run->world, live, run->hooks[0], &def, 1.0 / 59));
    play_check(run, hawser_live_rope_get_state(run->world, live, &state, sizeof state));
    play_check(run,
               hawser_live_rope_draw_line(run->world, live, &def, line, PLAY_MAX_POINTS, &count));
    play_fold_line(run, line, run->failure ? 0 : count);
    return state.awake && state.loose && count > 2;
}

const scene network_scenes[] = {
    {"keys and tuned states", build_match, send_tuned_state, client_finds_the_players, WRAPS,
     HAWSER_PRESET_PENDULUM},
    {"stand-in", build_stand_in, NULL, passes_through_the_stand_in, 0, HAWSER_PRESET_PENDULUM},
    {"views", build_watched, NULL, draws_a_blend_of_bent_views, WRAPS, HAWSER_PRESET_PENDULUM},
    {"live rope", build_live_rope, slacken_and_let_go, draws_a_loose_live_rope, WRAPS,
     HAWSER_PRESET_PENDULUM},
    {0},
};
