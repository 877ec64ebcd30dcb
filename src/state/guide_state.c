// The saved state of guides and rides. A hook says which line it rides, and a line's list of riders
// follows from that, so either may be saved without the other.
#include "base/hash.h"
#include "rope/guides.h"
#include "state/archive.h"

/// A rider with no record in the state loads as one that has let go.
static void code_guide_number(hw_archive *archive, uint32_t *number) {
    bool is_rider = *number >= HW_MOST_GUIDES;
    if (!hw_code_flag(&archive->coder, &is_rider)) {
        hw_code_count(&archive->coder, number, HW_MOST_GUIDES - 1);
        return;
    }
    uint32_t hook =
        archive->coder.source || *number == HW_NONE ? HW_NONE : *number - HW_MOST_GUIDES;
    hw_archive_rope_name(archive, &hook);
    *number = hook == HW_NONE ? HW_NONE : HW_MOST_GUIDES + hook;
}

bool hw_archive_guide_bend(hw_archive *archive, hw_bend *bend) {
    bool is_guide = bend->kind == HW_NODE_GUIDE;
    if (archive->version == 1 || !hw_code_flag(&archive->coder, &is_guide)) {
        return false;
    }
    bend->kind = HW_NODE_GUIDE;
    bend->shape = HW_NONE;
    code_guide_number(archive, &bend->edge);
    return true;
}

static void code_route(hw_archive *archive, hw_rope *rope) {
    hw_coder *coder = &archive->coder;
    hw_archive_bend_count(archive, rope, &rope->path);
    for (uint32_t i = 0; i < rope->path.bend_count && coder->status == HAWSER_OK; i++) {
        hw_bend bend = coder->source ? (hw_bend){HW_ZERO, HW_NODE_FREE, HW_NONE, HW_NONE, 0, false}
                                     : rope->path.bends[i];
        hw_archive_guide_bend(archive, &bend);
        hw_code_vector(coder, &bend.position, HW_ZERO, HW_HUGE);
        if (coder->source) {
            rope->path.bends[i] = bend;
        }
    }
}

void hw_archive_guides(hw_archive *archive, hw_rope *rope) {
    hw_coder *coder = &archive->coder;
    rope->guide_count = hw_rope_laid_guide_count(rope);
    hw_code_count(coder, &rope->guide_count, HW_MOST_GUIDES);
    for (uint32_t i = 0; i < rope->guide_count && coder->status == HAWSER_OK; i++) {
        hw_guide *guide = &rope->guides[i];
        hw_code_count(coder, &guide->number, HW_MOST_GUIDES - 1);
        hw_archive_body_name(archive, &guide->body);
        hw_code_vector(coder, &guide->point, HW_ZERO, HW_HUGE);
        hw_code_number(coder, &guide->friction, 0, HW_MOST_FRICTION);
        hw_coder_require(coder,
                         guide->friction >= 0 && (i == 0 || guide[-1].number < guide->number),
                         "A saved rope has guides that no rope can have.");
    }
    if (rope->needs_path) {
        code_route(archive, rope);
    }
}

static uint32_t hash_of_ends(const hw_rope *line) {
    return (uint32_t)hw_hash_vector(hw_hash_vector(1, line->slot), line->anchor);
}

/// A line with no record in the state goes by its key, or else by its rider and where it is tied.
static uint32_t code_unlisted_line(hw_archive *archive, const hw_rope *own) {
    const hawser_world *world = archive->world;
    hw_coder *coder = &archive->coder;
    uint64_t key = hw_code_whole(
        coder, own ? hw_identity_of(world, HW_ROPE, hw_id_index(own->id))->key : 0, UINT64_MAX);
    uint32_t rider = own ? own->rider : HW_NONE;
    uint32_t ends = 0;
    if (key == 0) {
        hw_archive_body_name(archive, &rider);
        ends = (uint32_t)hw_code_bits(coder, own ? hash_of_ends(own) : 0, 32);
    }
    uint32_t found = HW_NONE;
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->rope_pool.end && coder->source; i++) {
        const hw_rope *line = &world->ropes[i];
        if (line->id != 0 && hw_rank_of(world, HW_ROPE, i) == 0 &&
            hw_identity_of(world, HW_ROPE, i)->key == key &&
            (key != 0 || (line->rider == rider && hash_of_ends(line) == ends))) {
            found = i;
            count++;
        }
    }
    hw_coder_match(coder, count == 1,
                   "The saved hook rides a line that this world does not have, or cannot tell from "
                   "another. List it, or give it a key.");
    return own ? hw_id_index(own->id) : found;
}

void hw_archive_ride(hw_archive *archive, hw_rope *rope) {
    hw_coder *coder = &archive->coder;
    const hawser_world *world = archive->world;
    hw_code_number(coder, &rope->brake, 0, HW_HUGE);
    hw_coder_require(coder, rope->brake >= 0, "A saved hook has a brake below 0.");
    if (!hw_code_bits(coder, rope->line != 0, 1)) {
        return;
    }
    hw_coder_require(coder,
                     rope->phase == HAWSER_PHASE_IDLE || rope->phase == HAWSER_PHASE_ATTACHED,
                     "A saved hook is on a line while it flies.");
    // A line may have gone from under a hook that is drawn to it, which finds out in the next step.
    const hw_rope *own = coder->source ? NULL : hw_line_of(&world->context, rope);
    uint32_t line = own ? hw_id_index(own->id) : HW_NONE;
    if (hw_code_bits(coder, own != NULL, 1)) {
        hw_archive_rope_name(archive, &line);
        line = line == HW_NONE ? code_unlisted_line(archive, own) : line;
    }
    // The hook's own id stands for a line that has gone, since no hook can ride itself.
    rope->line = line == HW_NONE ? rope->id : world->rope_pool.ids[line];
    if (rope->phase == HAWSER_PHASE_IDLE) {
        hw_code_number(coder, &rope->length, 0, HW_HUGE);
        hw_code_number(coder, &rope->tension, 0, HW_VAST);
    }
}

void hw_seat_loaded_riders(hawser_world *world) {
    for (uint32_t i = 0; world->context.has_lines && i < world->rope_pool.end; i++) {
        hw_rope *rope = &world->ropes[i];
        if (hw_rope_rides(rope) &&
            (!hw_line_of(&world->context, rope) || !hw_seat_rider(&world->context, rope))) {
            hw_rope_stow(rope);
        }
    }
}
