#include "net/frame.h"

/// Positions are rounded to this, in metres.
static const double grain = 0.01;

static double code_length(wire *stream, const game *playing, double length) {
    double grains = fmax(-INT32_MAX, fmin(round(length / metres(playing, grain)), INT32_MAX));
    return wire_signed(stream, (int32_t)grains) * metres(playing, grain);
}

static void code_body(wire *stream, const game *playing, bool is_rider, body_sample *seen) {
    hawser_pose *pose = &seen->state.pose;
    pose->position.x = code_length(stream, playing, pose->position.x);
    pose->position.y = code_length(stream, playing, pose->position.y);
    pose->position.z = code_length(stream, playing, pose->position.z);
    if (is_rider) {
        seen->look = wire_direction(stream, seen->look, 1);
        uint64_t bits = seen->respawns << 4 | (uint32_t)seen->kicking << 1 | seen->on_foot;
        bits = wire_fixed(stream, bits, 1);
        seen->respawns = (uint32_t)bits >> 4;
        seen->kicking = bits & 2;
        seen->on_foot = bits & 1;
    } else {
        pose->rotation.x = wire_share(stream, pose->rotation.x, 2);
        pose->rotation.y = wire_share(stream, pose->rotation.y, 2);
        pose->rotation.z = wire_share(stream, pose->rotation.z, 2);
        pose->rotation.w = wire_share(stream, pose->rotation.w, 2);
    }
}

track_frame frame_capture(const track *past, const game *playing, uint32_t tick) {
    const stage *running = playing->running;
    track_frame taken = {.tick = tick};
    if (stage_part_of(running, past->thing)->gone) {
        return taken;
    }
    if (past->is_rope) {
        // A tether's id goes stale with the body that it hangs from, and leaves the size at 0.
        hawser_view_save(running->world, track_rope(past, playing), taken.bytes, sizeof taken.bytes,
                         &taken.size);
        return taken;
    }
    body_sample seen = {.state = stage_state(running, past->thing)};
    if (past->thing.kind == SCENE_RIDER) {
        const actor *who = &playing->state.actors[past->thing.index];
        hawser_character_state footing = actor_footing(playing, who);
        seen.look = who->look;
        seen.respawns = who->respawns;
        seen.kicking = who->kick_steps > 0;
        seen.on_foot = footing.grounded || footing.wall_side != 0;
    }
    wire out = {.target = taken.bytes, .size = sizeof taken.bytes};
    code_body(&out, playing, past->thing.kind == SCENE_RIDER, &seen);
    taken.size = (uint32_t)out.at;
    return taken;
}

static bool read_body(const track *past, const game *playing, const track_frame *source,
                      body_sample *seen) {
    wire in = {.source = source->bytes, .size = source->size};
    *seen = (body_sample){0};
    code_body(&in, playing, past->thing.kind == SCENE_RIDER, seen);
    return !in.failed;
}

static double share_between(const track_frame *earlier, const track_frame *later, double time) {
    return later->tick > earlier->tick
               ? fmax(0, time - earlier->tick) / (later->tick - earlier->tick)
               : 0;
}

/// The library makes a rotation of any length a unit one.
static hawser_quat blend_rotations(hawser_quat a, hawser_quat b, double share) {
    double from = 1 - share;
    double to = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w < 0 ? -share : share;
    return (hawser_quat){from * a.x + to * b.x, from * a.y + to * b.y, from * a.z + to * b.z,
                         from * a.w + to * b.w};
}

bool frames_blend_body(const track *past, const game *playing, const track_frame *earlier,
                       const track_frame *later, double time, body_sample *seen) {
    body_sample from, to;
    if (!read_body(past, playing, earlier, &from) || !read_body(past, playing, later, &to)) {
        return false;
    }
    double share = share_between(earlier, later, time);
    *seen = share < 1 ? from : to;
    if (from.respawns == to.respawns && later->tick > earlier->tick) {
        hawser_vec3 way = vec3_subtract(to.state.pose.position, from.state.pose.position);
        seen->state.pose.position = vec3_along(from.state.pose.position, way, share);
        seen->state.pose.rotation =
            blend_rotations(from.state.pose.rotation, to.state.pose.rotation, fmin(share, 1));
        seen->state.velocity = vec3_scale(way, (double)MATCH_RATE / (later->tick - earlier->tick));
        seen->look = vec3_along(from.look, vec3_subtract(to.look, from.look), fmin(share, 1));
    }
    return true;
}

bool frames_blend_rope(const game *playing, const track_frame *earlier, const track_frame *later,
                       double time, stage_watch *seen) {
    return hawser_view_read(playing->running->world, earlier->bytes, earlier->size, later->bytes,
                            later->size, fmin(share_between(earlier, later, time), 1), &seen->view,
                            sizeof seen->view, seen->path,
                            sizeof seen->path / sizeof *seen->path) == HAWSER_OK;
}
