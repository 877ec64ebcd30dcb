// The saved state of a rope and its hook. Both paths are kept, since the game may yet say that a
// body did not make the move it was offered. The second costs little, as a change to the first.
#include "hook/tuning.h"
#include "world/state.h"

/// How far along the true path the twin of a bend ahead is looked for.
enum { TWIN_REACH = 15 };

void hw_walk_tuning(hw_walk *walk, hw_rope *rope, hawser_tuning *like) {
    hw_coder *coder = &walk->coder;
    hawser_tuning tuning = rope->tuning;
    hawser_field field;
    for (uint32_t i = 0; hawser_tuning_describe(i, &field, sizeof field) == HAWSER_OK; i++) {
        void *value = (char *)&tuning + field.offset;
        const void *last = (const char *)like + field.offset;
        if (field.type == HAWSER_FIELD_NUMBER) {
            hw_code_number(coder, value, *(const double *)last, HW_HUGE);
        } else {
            uint32_t *whole = value;
            uint32_t last_whole = *(const uint32_t *)last;
            *whole = (uint32_t)hw_code_whole(coder, *whole ^ last_whole, UINT32_MAX) ^ last_whole;
        }
    }
    *like = tuning;
    if (coder->source) {
        const char *problem = hw_read_tuning(&tuning, like, walk->world->def.units_per_metre);
        hw_coder_require(coder, !problem, problem);
        hw_coder_match(coder, tuning.max_bends <= rope->bend_capacity,
                       "A rope was saved with a larger max_bends than it has had in this world.");
    }
    if (walk->keeps) {
        hw_rope_retune(rope, &tuning);
    }
}

/// Whether the shape has gone or jumped since the path was settled, which will free its bends.
static bool shape_is_lost(const hw_walk *walk, const hw_rope *rope, uint32_t index) {
    const hw_shape *shape = &walk->world->space.level.shapes[index];
    return !shape->mesh || shape->serial > rope->revision;
}

/// A bend on a lost shape is saved with no edge.
static void walk_rest(hw_walk *walk, const hw_rope *rope, hw_bend *bend) {
    hw_coder *coder = &walk->coder;
    bool rests =
        !coder->source && bend->shape != HW_NONE && !shape_is_lost(walk, rope, bend->shape);
    if (!hw_code_flag(coder, &rests)) {
        bool loose = bend->edge == HW_LOOSE;
        hw_walk_shape_place(walk, &bend->shape);
        bend->edge = bend->shape == HW_NONE && hw_code_flag(coder, &loose) ? HW_LOOSE : HW_NONE;
        return;
    }
    hw_walk_shape_name(walk, &bend->shape);
    hw_code_count(coder, &bend->edge, UINT32_MAX);
    const hw_shape *shapes = walk->world->space.level.shapes;
    hw_coder_match(
        coder, bend->shape != HW_NONE && bend->edge / 3 < shapes[bend->shape].mesh->triangle_count,
        "A saved bend rests on an edge that this world's shape does not have.");
}

/// One more than how far past `next` the bend on the same edge is, or 0.
static uint32_t find_twin(const hw_path *like, uint32_t next, const hw_bend *bend) {
    for (uint32_t i = next; i < like->bend_count && i < next + TWIN_REACH; i++) {
        if (like->bends[i].shape == bend->shape && like->bends[i].edge == bend->edge) {
            return i - next + 1;
        }
    }
    return 0;
}

static void walk_bends(hw_walk *walk, const hw_rope *rope, hw_path *path, const hw_path *like) {
    hw_coder *coder = &walk->coder;
    hw_code_count(coder, &path->bend_count, UINT32_MAX);
    hw_coder_match(coder, path->bend_count <= rope->bend_capacity,
                   "A rope was saved with more bends than its max_bends in this world.");
    hw_vec3 last = path->hook;
    uint32_t next = 0;
    for (uint32_t i = 0; i < path->bend_count && coder->status == HAWSER_OK; i++) {
        hw_bend bend = path->bends[i];
        uint32_t twin = 0;
        if (next < like->bend_count) {
            twin = find_twin(like, next, &bend);
            if (hw_code_bits(coder, twin == 1, 1)) {
                twin = 1;
            } else {
                hw_code_count(coder, &twin, like->bend_count - next);
            }
        }
        next += twin;
        if (twin > 0) {
            bend.shape = like->bends[next - 1].shape;
            bend.edge = like->bends[next - 1].edge;
        } else {
            walk_rest(walk, rope, &bend);
        }
        hw_code_vector(coder, &bend.position, twin > 0 ? like->bends[next - 1].position : last,
                       HW_HUGE);
        last = bend.position;
        if (coder->source) {
            path->bends[i] = bend;
        }
    }
}

static void walk_path(hw_walk *walk, const hw_rope *rope, hw_path *path, const hw_path *like) {
    hw_coder *coder = &walk->coder;
    hw_code_vector(coder, &path->hook, like->hook, HW_HUGE);
    hw_code_vector(coder, &path->slot, like->slot, HW_HUGE);
    walk_bends(walk, rope, path, like);
    hw_code_count(coder, &path->ghosts.count, HW_MOST_GHOSTS + 1);
    for (uint32_t i = 0; i < path->ghosts.count && i < HW_MOST_GHOSTS; i++) {
        hw_walk_shape_place(walk, &path->ghosts.shapes[i]);
        hw_coder_require(coder, path->ghosts.shapes[i] != HW_NONE,
                         "A saved rope overlaps a shape that it does not name.");
    }
    hw_code_choice(coder, &path->stuck, INT32_MAX);
    hw_coder_require(coder, hawser_reason_name(path->stuck), "A saved reason is unknown.");
    hw_walk_shape_place(walk, &path->crushed_by);
    hw_code_flag(coder, &path->lost);
    hw_code_flag(coder, &path->tight);
    hw_code_count(coder, &path->window, UINT32_MAX);
}

/// Objects by themselves cannot say which shapes were new to the rope, so it looks at them all.
static void walk_revision(hw_walk *walk, hw_rope *rope) {
    hw_coder *coder = &walk->coder;
    uint32_t present = walk->world->space.revision;
    rope->recheck |= !walk->whole && rope->revision != present;
    hw_code_flag(coder, &rope->recheck);
    if (walk->whole) {
        uint32_t seen = rope->revision - walk->first_revision;
        hw_code_count(coder, &seen, walk->revision_count);
        rope->revision = walk->first_revision + seen;
    } else if (coder->source) {
        rope->revision = present;
        rope->recheck |= walk->other_level;
    }
}

static void walk_paths(hw_walk *walk, hw_rope *rope) {
    walk_revision(walk, rope);
    walk_path(walk, rope, &rope->path, &(hw_path){.hook = rope->lifted, .slot = rope->lifted});
    if (hw_code_flag(&walk->coder, &rope->has_ahead)) {
        walk_path(walk, rope, &rope->ahead, &rope->path);
    }
}

static void walk_controls(hw_walk *walk, hw_rope *rope) {
    hw_coder *coder = &walk->coder;
    hw_code_vector(coder, &rope->slot, HW_ZERO, HW_HUGE);
    hw_code_number(coder, &rope->reel_speed, 0, HW_LONGEST_ROPE);
    hw_code_vector(coder, &rope->move, HW_ZERO, HW_UNIT);
    rope->steered = !hw_is_zero(rope->move);
    hw_code_flag(coder, &rope->was_stalled);
    uint32_t named = rope->ignored_count - HW_FIRST_IGNORED;
    hw_code_count(coder, &named, HW_MOST_IGNORED - HW_FIRST_IGNORED);
    rope->ignored_count = HW_FIRST_IGNORED + named;
    for (uint32_t i = HW_FIRST_IGNORED; i < rope->ignored_count; i++) {
        hw_walk_body_name(walk, &rope->ignored[i]);
        hw_coder_require(coder, rope->ignored[i] != HW_NONE,
                         "A saved rope ignores a body that it does not name.");
    }
}

static void walk_anchor(hw_walk *walk, hw_rope *rope) {
    hw_coder *coder = &walk->coder;
    hw_walk_body_name(walk, &rope->anchor_body);
    hw_coder_match(coder, rope->anchor_body != rope->rider, "A saved rope holds its own rider.");
    hw_code_vector(coder, &rope->anchor, HW_ZERO, HW_HUGE);
    hw_code_vector(coder, &rope->lifted, rope->anchor, HW_HUGE);
    hw_code_number(coder, &rope->length, 0, HW_HUGE);
    hw_code_number(coder, &rope->tension, 0, HW_VAST);
    uint32_t *ignored = &rope->ignored[HW_IGNORED_LOAD];
    uint32_t load = *ignored == rope->rider ? HW_NONE : *ignored;
    hw_walk_body_name(walk, &load);
    *ignored = load == HW_NONE ? rope->rider : load;
}

static void walk_hold(hw_walk *walk, hw_rope *rope) {
    hw_coder *coder = &walk->coder;
    hw_walk_shape_name(walk, &rope->anchor_shape);
    hw_walk_point_name(walk, &rope->anchor_point);
    hw_code_count(coder, &rope->flags, UINT16_MAX);
    hw_code_flag(coder, &rope->taut);
    hw_code_flag(coder, &rope->driven);
    hw_code_number(coder, &rope->reeled, 0, HW_HUGE);
    hw_code_number(coder, &rope->excess, 0, HW_HUGE);
    hw_code_vector(coder, &rope->swing_plane, HW_ZERO, HW_UNIT);
    hw_coder_require(coder,
                     rope->length >= 0 && rope->reeled >= 0 && !(rope->taut && rope->unlaid) &&
                         (rope->is_hook || !rope->driven),
                     "A saved rope holds in a way that no rope can.");
}

static void walk_shot(hw_walk *walk, hw_shot *shot, hw_vec3 anchor) {
    hw_coder *coder = &walk->coder;
    hw_code_vector(coder, &shot->position, anchor, HW_HUGE);
    hw_code_vector(coder, &shot->velocity, HW_ZERO, HW_HUGE);
    hw_code_number(coder, &shot->chord_left, 0, 1);
    hw_code_number(coder, &shot->flown, 0, HW_HUGE);
    hw_code_count(coder, &shot->chords, UINT16_MAX);
    hw_code_count(coder, &shot->ricochets, UINT16_MAX);
    hw_walk_point_name(walk, &shot->point);
}

static void walk_drive(hw_coder *coder, hw_drive *drive) {
    drive->kind = (hw_drive_kind)hw_code_whole(coder, drive->kind, HW_PULLS);
    hw_code_flag(coder, &drive->begun);
    hw_code_number(coder, &drive->clock, 0, HW_VAST);
    hw_code_number(coder, &drive->mark, 0, HW_VAST);
    hw_code_vector(coder, &drive->vector, HW_ZERO, HW_HUGE);
}

static void walk_hook(hw_walk *walk, const hw_rope *rope, hw_hook *hook) {
    if (hw_code_flag(&walk->coder, &hook->waiting)) {
        hw_code_vector(&walk->coder, &hook->direction, HW_ZERO, HW_UNIT);
    }
    if (rope->phase == HAWSER_PHASE_FLYING && !rope->unlaid) {
        walk_shot(walk, &hook->shot, rope->anchor);
    } else if (rope->phase == HAWSER_PHASE_ATTACHED) {
        walk_drive(&walk->coder, &hook->drive);
    }
}

/// Parts that mean nothing in the rope's phase are left out.
static void walk_rope_and_hook(hw_walk *walk, hw_rope *rope, hw_hook *hook) {
    hw_coder *coder = &walk->coder;
    hw_coder_match(coder, hw_code_bits(coder, rope->is_hook, 1) == rope->is_hook,
                   "A hook was saved where this world has a bare rope, or the other way round.");
    rope->phase = (hawser_phase)hw_code_bits(coder, (uint32_t)rope->phase, 2);
    walk_controls(walk, rope);
    if (rope->phase != HAWSER_PHASE_IDLE) {
        hw_coder_match(coder, rope->rider != HW_NONE, "The saved rope's rider has been destroyed.");
        hw_coder_require(coder, rope->is_hook || rope->phase == HAWSER_PHASE_ATTACHED,
                         "A saved bare rope is in a phase that only hooks have.");
        walk_anchor(walk, rope);
        if (!hw_code_flag(coder, &rope->unlaid)) {
            walk_paths(walk, rope);
        }
    }
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        walk_hold(walk, rope);
    }
    if (rope->is_hook) {
        walk_hook(walk, rope, hook);
    }
}

/// Moves the bends into the rope's own room. One saved with no edge is freed here if its shape is
/// not lost in this world, where nothing else would free it.
static void keep_bends(const hw_walk *walk, const hw_rope *rope, hw_path *path, hw_bend *room) {
    for (uint32_t i = 0; i < path->bend_count; i++) {
        room[i] = path->bends[i];
        if (room[i].shape != HW_NONE && room[i].edge == HW_NONE &&
            !shape_is_lost(walk, rope, room[i].shape)) {
            room[i].shape = HW_NONE;
            path->tight = false;
        }
    }
    path->bends = room;
}

void hw_walk_rope(hw_walk *walk, hw_rope *rope) {
    hawser_world *world = walk->world;
    hw_rope copy = *rope;
    hw_hook hook = *hw_hook_of(world, rope);
    if (walk->coder.source) {
        hw_rope_stow(&copy);
        copy.path.bends = world->preview_bends;
        copy.ahead = (hw_path){.bends = world->preview_bends + world->def.max_bends};
        hook = (hw_hook){0};
    }
    walk_rope_and_hook(walk, &copy, &hook);
    if (!walk->keeps) {
        return;
    }
    keep_bends(walk, &copy, &copy.path, rope->path.bends);
    keep_bends(walk, &copy, &copy.ahead, rope->ahead.bends);
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        hw_rope_count_holds(&world->space, rope, -1);
    }
    hw_wake_body(world, copy.anchor_body);
    *rope = copy;
    hw_rope_mention(&world->space, rope);
    *hw_hook_of(world, rope) = hook;
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        hw_rope_count_holds(&world->space, rope, 1);
    }
}
