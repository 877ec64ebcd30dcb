// The saved state of a rope and its hook. Both paths are kept, since the game may yet say that a
// body did not make the move it was offered. The second costs little, as a change to the first.
#include "hook/tuning.h"
#include "rope/coil.h"
#include "rope/guides.h"
#include "state/archive.h"

/// A predicted bend looks this many bends along the true path for its counterpart.
enum { COUNTERPART_REACH = 15 };

void hw_archive_tuning(hw_archive *archive, hw_rope *rope, uint32_t size, hawser_tuning *like) {
    hw_coder *coder = &archive->coder;
    hawser_tuning tuning = rope->tuning;
    hawser_field field;
    for (uint32_t i = 0; hawser_tuning_describe(i, &field, sizeof field) == HAWSER_OK; i++) {
        if (field.offset >= size) {
            continue;
        }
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
    like->size = size;
    if (coder->source) {
        const char *problem = hw_read_tuning(&tuning, like, archive->world->def.units_per_metre);
        hw_coder_require(coder, !problem, problem);
        hw_coder_match(coder, tuning.max_bends <= rope->bend_capacity,
                       "A rope was saved with a larger max_bends than it has had in this world.");
    }
    if (archive->keeps) {
        hw_rope_retune(rope, &tuning, archive->world->def.units_per_metre);
    }
}

/// Whether the shape has gone or jumped since the path was settled, which will free its bends.
static bool shape_is_lost(const hw_archive *archive, const hw_rope *rope, uint32_t index) {
    const hw_shape *shape = &archive->world->context.level.shapes[index];
    return !shape->mesh || shape->serial > rope->revision;
}

/// A bend on a lost shape is saved with no edge.
static void code_rest(hw_archive *archive, const hw_rope *rope, hw_bend *bend) {
    hw_coder *coder = &archive->coder;
    bool rests = !coder->source && bend->kind == HW_NODE_ON_EDGE &&
                 !shape_is_lost(archive, rope, bend->shape);
    if (hw_code_flag(coder, &rests)) {
        bend->kind = HW_NODE_ON_EDGE;
        hw_archive_shape_name(archive, &bend->shape);
        hw_archive_edge(archive, bend->shape, &bend->edge);
        return;
    }
    if (hw_archive_guide_bend(archive, bend)) {
        return;
    }
    bool loose = bend->kind == HW_NODE_LOOSE;
    bool embedded = bend->kind == HW_NODE_EMBEDDED;
    bool had_shape = hw_archive_past_shape(archive, &bend->shape);
    bend->edge = HW_NONE;
    bend->kind = bend->shape != HW_NONE                                   ? HW_NODE_ON_EDGE
                 : had_shape                                              ? HW_NODE_FREE
                 : hw_code_flag(coder, &loose)                            ? HW_NODE_LOOSE
                 : archive->version > 1 && hw_code_flag(coder, &embedded) ? HW_NODE_EMBEDDED
                                                                          : HW_NODE_FREE;
}

/// One more than how far past `next` the bend on the same edge is, or 0.
static uint32_t find_counterpart(const hw_path *like, uint32_t next, const hw_bend *bend) {
    for (uint32_t i = next; i < like->bend_count && i < next + COUNTERPART_REACH; i++) {
        if (like->bends[i].kind == bend->kind && like->bends[i].shape == bend->shape &&
            like->bends[i].edge == bend->edge) {
            return i - next + 1;
        }
    }
    return 0;
}

static void code_stop(hw_archive *archive, hw_bend *bend) {
    hw_coder *coder = &archive->coder;
    bool blocked = archive->version > 1 && bend->kind == HW_NODE_ON_EDGE &&
                   hw_code_bits(coder, bend->stop != 0 || bend->wedged, 1);
    bend->stop =
        (int8_t)(blocked ? (int)hw_code_whole(coder, (uint32_t)(bend->stop + 1), 2) - 1 : 0);
    bend->wedged = blocked && hw_code_bits(coder, bend->wedged, 1);
}

void hw_archive_bend_count(hw_archive *archive, const hw_rope *rope, hw_path *path) {
    hw_code_count(&archive->coder, &path->bend_count, UINT32_MAX);
    hw_coder_match(&archive->coder, path->bend_count <= rope->bend_capacity,
                   "A rope was saved with more bends than its max_bends in this world.");
}

/// A bend that has a counterpart in the path `like` is coded as a change to that.
static void code_bends(hw_archive *archive, const hw_rope *rope, hw_path *path,
                       const hw_path *like) {
    hw_coder *coder = &archive->coder;
    hw_archive_bend_count(archive, rope, path);
    hw_coder_require(coder, like->frozen <= path->bend_count,
                     "A saved path is shorter than its coil.");
    hw_vec3 last = path->hook;
    uint32_t next = like->frozen;
    for (uint32_t i = like->frozen; i < path->bend_count && coder->status == HAWSER_OK; i++) {
        hw_bend bend = path->bends[i];
        uint32_t stride = 0;
        if (next < like->bend_count) {
            stride = find_counterpart(like, next, &bend);
            if (hw_code_bits(coder, stride == 1, 1)) {
                stride = 1;
            } else {
                hw_code_count(coder, &stride, like->bend_count - next);
            }
        }
        next += stride;
        if (stride > 0) {
            bend.kind = like->bends[next - 1].kind;
            bend.shape = like->bends[next - 1].shape;
            bend.edge = like->bends[next - 1].edge;
        } else {
            code_rest(archive, rope, &bend);
        }
        hw_code_vector(coder, &bend.position, stride > 0 ? like->bends[next - 1].position : last,
                       HW_HUGE);
        code_stop(archive, &bend);
        last = bend.position;
        if (coder->source) {
            path->bends[i] = bend;
        }
    }
}

static void code_overlaps(hw_archive *archive, hw_overlaps *overlaps) {
    hw_code_count(&archive->coder, &overlaps->count, HW_MOST_OVERLAPS + 1);
    uint32_t named = overlaps->count < HW_MOST_OVERLAPS ? overlaps->count : HW_MOST_OVERLAPS;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < named; i++) {
        hw_archive_past_shape(archive, &overlaps->shapes[kept]);
        kept += overlaps->shapes[kept] != HW_NONE;
    }
    overlaps->count = kept < named ? kept : overlaps->count;
}

static void code_path(hw_archive *archive, const hw_rope *rope, hw_path *path,
                      const hw_path *like) {
    hw_coder *coder = &archive->coder;
    hw_code_vector(coder, &path->hook, like->hook, HW_HUGE);
    hw_code_vector(coder, &path->slot, like->slot, HW_HUGE);
    code_bends(archive, rope, path, like);
    code_overlaps(archive, &path->overlaps);
    hw_code_choice(coder, &path->stuck, INT32_MAX);
    hw_coder_require(coder, hawser_reason_name(path->stuck), "A saved reason is unknown.");
    hw_archive_past_shape(archive, &path->crushed_by);
    // Version 1 kept no reason for a lost path.
    if (hw_code_flag(coder, &path->lost) && path->stuck != HAWSER_REASON_OUT_OF_BENDS) {
        path->stuck = HAWSER_REASON_OUT_OF_BUDGET;
    }
    hw_code_flag(coder, &path->tight);
    hw_code_count(coder, &path->window, UINT32_MAX);
}

/// The state of a list of objects cannot say which shapes were new to the rope, so the rope is made
/// to check them all.
static void code_revision(hw_archive *archive, hw_rope *rope) {
    hw_coder *coder = &archive->coder;
    uint32_t present = archive->world->context.revision;
    rope->recheck |= !archive->scope.whole && rope->revision != present;
    hw_code_flag(coder, &rope->recheck);
    if (archive->scope.whole) {
        uint32_t seen = rope->revision - archive->first_revision;
        hw_code_count(coder, &seen, archive->revision_count);
        rope->revision = archive->first_revision + seen;
    } else if (coder->source) {
        rope->revision = present;
        rope->recheck |= archive->other_level;
    }
}

static void code_coil(hw_archive *archive, hw_rope *rope) {
    hw_coder *coder = &archive->coder;
    if (archive->version > 1 && rope->phase == HAWSER_PHASE_ATTACHED && rope->path.bend_count > 0) {
        hw_code_count(coder, &rope->path.frozen, rope->path.bend_count);
    }
    if (rope->path.frozen > 0) {
        hw_code_pose(coder, &rope->coil.frame, HW_IDENTITY);
        hw_code_vector(coder, &rope->coil.pivot, rope->anchor, HW_HUGE);
        hw_code_number(coder, &rope->coil.length, 0, HW_HUGE);
        hw_coder_require(coder, rope->coil.length >= 0, "A saved coil has a length below 0.");
    }
}

static void code_paths(hw_archive *archive, hw_rope *rope) {
    code_revision(archive, rope);
    code_path(archive, rope, &rope->path,
              &(hw_path){.hook = rope->anchor_rest, .slot = rope->anchor_rest});
    code_coil(archive, rope);
    if (hw_code_flag(&archive->coder, &rope->has_predicted)) {
        rope->predicted.frozen = rope->path.frozen;
        code_path(archive, rope, &rope->predicted, &rope->path);
    }
}

static void code_controls(hw_archive *archive, hw_rope *rope) {
    hw_coder *coder = &archive->coder;
    hw_code_vector(coder, &rope->slot, HW_ZERO, HW_HUGE);
    hw_code_number(coder, &rope->reel_speed, 0, HW_LONGEST_ROPE);
    hw_code_vector(coder, &rope->move, HW_ZERO, HW_UNIT);
    hw_code_flag(coder, &rope->was_stalled);
    uint32_t named = rope->ignored_count - HW_FIRST_IGNORED;
    hw_code_count(coder, &named, HW_MOST_IGNORED - HW_FIRST_IGNORED);
    rope->ignored_count = HW_FIRST_IGNORED + named;
    for (uint32_t i = HW_FIRST_IGNORED; i < rope->ignored_count; i++) {
        hw_archive_body_name(archive, &rope->ignored[i]);
        hw_coder_require(coder, rope->ignored[i] != HW_NONE,
                         "A saved rope ignores a body that it does not name.");
    }
}

static void code_anchor(hw_archive *archive, hw_rope *rope) {
    hw_coder *coder = &archive->coder;
    hw_archive_body_name(archive, &rope->anchor_body);
    hw_coder_match(coder, rope->anchor_body != rope->rider, "A saved rope holds its own rider.");
    hw_code_vector(coder, &rope->anchor, HW_ZERO, HW_HUGE);
    hw_code_vector(coder, &rope->anchor_rest, rope->anchor, HW_HUGE);
    hw_code_number(coder, &rope->length, 0, HW_HUGE);
    hw_code_number(coder, &rope->tension, 0, HW_VAST);
    if (archive->version > 1) {
        hw_code_number(coder, &rope->anchor_tension, rope->tension, HW_VAST);
    } else {
        rope->anchor_tension = rope->tension;
    }
    uint32_t *ignored = &rope->ignored[HW_IGNORED_LOAD];
    uint32_t load = *ignored == rope->rider ? HW_NONE : *ignored;
    hw_archive_body_name(archive, &load);
    *ignored = load == HW_NONE ? rope->rider : load;
}

static void code_hold(hw_archive *archive, hw_rope *rope) {
    hw_coder *coder = &archive->coder;
    hw_archive_shape_name(archive, &rope->anchor_shape);
    hw_archive_point_name(archive, &rope->anchor_point);
    hw_code_count(coder, &rope->flags, UINT16_MAX);
    hw_code_flag(coder, &rope->taut);
    hw_code_flag(coder, &rope->driven);
    hw_code_number(coder, &rope->reeled, 0, HW_HUGE);
    hw_code_number(coder, &rope->excess, 0, HW_HUGE);
    hw_code_vector(coder, &rope->swing_plane, HW_ZERO, HW_UNIT);
    if (archive->version > 1) {
        hw_code_number(coder, &rope->lent_speed, 0, HW_VAST);
        hw_code_number(coder, &rope->resting_tension, rope->tension, HW_VAST);
        hw_code_flag(coder, &rope->hold_in_doubt);
        hw_code_number(coder, &rope->anchor_excess, 0, HW_HUGE);
        hw_archive_guides(archive, rope);
    }
    hw_coder_require(coder,
                     rope->length >= 0 && (rope->reeled >= 0 || archive->version > 1) &&
                         !(rope->taut && rope->needs_path) && (rope->is_hook || !rope->driven),
                     "A saved rope holds in a way that no rope can.");
}

static void code_shot(hw_archive *archive, hw_shot *shot, hw_vec3 anchor) {
    hw_coder *coder = &archive->coder;
    hw_code_vector(coder, &shot->position, anchor, HW_HUGE);
    hw_code_vector(coder, &shot->velocity, HW_ZERO, HW_HUGE);
    hw_code_number(coder, &shot->chord_left, 0, 1);
    hw_code_number(coder, &shot->flown, 0, HW_HUGE);
    hw_code_count(coder, &shot->chords, UINT16_MAX);
    hw_code_count(coder, &shot->ricochets, UINT16_MAX);
    hw_archive_point_name(archive, &shot->point);
}

static void code_drive(hw_coder *coder, hw_drive *drive) {
    drive->kind = (hw_drive_kind)hw_code_whole(coder, drive->kind, HW_PULLS);
    hw_code_flag(coder, &drive->begun);
    hw_code_number(coder, &drive->clock, 0, HW_VAST);
    hw_code_number(coder, &drive->mark, 0, HW_VAST);
    hw_code_vector(coder, &drive->vector, HW_ZERO, HW_HUGE);
}

static void code_hook(hw_archive *archive, hw_rope *rope, hw_hook *hook) {
    if (archive->version > 1) {
        hw_archive_ride(archive, rope);
    }
    if (hw_code_flag(&archive->coder, &hook->waiting)) {
        hw_code_vector(&archive->coder, &hook->direction, HW_ZERO, HW_UNIT);
    }
    if (rope->phase == HAWSER_PHASE_FLYING && !rope->needs_path) {
        code_shot(archive, &hook->shot, rope->anchor);
    } else if (rope->phase == HAWSER_PHASE_ATTACHED) {
        code_drive(&archive->coder, &hook->drive);
    }
}

/// Parts that mean nothing in the rope's phase are left out.
static void code_rope_and_hook(hw_archive *archive, hw_rope *rope, hw_hook *hook) {
    hw_coder *coder = &archive->coder;
    hw_coder_match(coder, hw_code_bits(coder, rope->is_hook, 1) == rope->is_hook,
                   "A hook was saved where this world has a bare rope, or the other way round.");
    hw_coder_match(coder, archive->version == 1 || hw_archive_owner(archive, rope->rider),
                   "It was saved on another rider.");
    rope->phase = (hawser_phase)hw_code_bits(coder, (uint32_t)rope->phase, 2);
    code_controls(archive, rope);
    if (rope->phase != HAWSER_PHASE_IDLE) {
        hw_coder_match(coder, rope->rider != HW_NONE, "The saved rope's rider has been destroyed.");
        hw_coder_require(coder, rope->is_hook || rope->phase == HAWSER_PHASE_ATTACHED,
                         "A saved bare rope is in a phase that only hooks have.");
        code_anchor(archive, rope);
        if (!hw_code_flag(coder, &rope->needs_path)) {
            code_paths(archive, rope);
        }
    }
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        code_hold(archive, rope);
    }
    if (rope->is_hook) {
        code_hook(archive, rope, hook);
    }
}

/// Moves the bends into the rope's own room. One saved with no edge is freed here, unless its shape
/// is lost in this world and the rope is due to look at the level again, which will free it.
static void keep_bends(const hw_archive *archive, const hw_rope *rope, hw_path *path,
                       hw_bend *room) {
    const bool looks_again = rope->recheck || rope->revision != archive->world->context.revision;
    for (uint32_t i = path == &rope->path ? 0 : path->frozen; i < path->bend_count; i++) {
        room[i] = path->bends[i];
        if (room[i].shape != HW_NONE && room[i].edge == HW_NONE &&
            !(looks_again && shape_is_lost(archive, rope, room[i].shape))) {
            room[i].kind = HW_NODE_FREE;
            room[i].shape = HW_NONE;
            path->tight = false;
        }
    }
    path->bends = room;
}

void hw_archive_rope(hw_archive *archive, hw_rope *rope) {
    hawser_world *world = archive->world;
    hw_rope copy = *rope;
    hw_hook hook = *hw_hook_of(world, rope);
    if (archive->coder.source) {
        hw_rope_stow(&copy);
        copy.brake = 0;
        copy.path.bends = world->preview_bends;
        copy.predicted = (hw_path){.bends = world->preview_bends + world->def.max_bends};
        hook = (hw_hook){0};
    }
    hw_archive_turn_to(archive, HW_ROPE, hw_id_index(rope->id));
    code_rope_and_hook(archive, &copy, &hook);
    if (!archive->keeps) {
        return;
    }
    keep_bends(archive, &copy, &copy.path, rope->path.bends);
    keep_bends(archive, &copy, &copy.predicted, rope->predicted.bends);
    if (hw_rope_rides(rope) && !(hw_rope_rides(&copy) && copy.line == rope->line)) {
        hw_unseat_rider(&world->context, rope);
    }
    world->context.has_lines |= copy.line != 0 || copy.tuning.rideable;
    *rope = copy;
    hw_coil_find_box(rope);
    hw_rope_mention(&world->context, rope);
    *hw_hook_of(world, rope) = hook;
}
