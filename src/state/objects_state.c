// The saved state of a list of bodies and ropes.
#include "state/archive.h"
#include "state/version_1.h"

static hw_kind kind_in_list(const hawser_world *world, hawser_id id) {
    return hw_pool_find(&world->context.body_pool, id) != HW_NONE ? HW_BODY : HW_ROPE;
}

/// Gives each object its first index in the list, or takes that away again. A rider that is not
/// listed gets that of its rope.
static void rank_list(hawser_world *world, hw_scope scope, bool ranks) {
    hw_directory_entry *bodies = world->directories[HW_BODY].entries;
    for (uint32_t i = scope.count; i-- > 0;) {
        uint32_t rope = hw_pool_find(&world->rope_pool, scope.ids[i]);
        if (rope != HW_NONE && world->ropes[rope].rider != HW_NONE) {
            bodies[world->ropes[rope].rider].rank = ranks ? i + 1 : 0;
        }
    }
    for (uint32_t i = scope.count; i-- > 0;) {
        hw_directory *directory = &world->directories[kind_in_list(world, scope.ids[i])];
        directory->entries[hw_id_index(scope.ids[i])].rank = ranks ? i + 1 : 0;
    }
}

static void code_tunings(hw_archive *archive) {
    hawser_world *world = archive->world;
    uint32_t size = hw_archive_tuning_size(archive);
    hawser_tuning last = {0};
    for (uint32_t i = 0; i < archive->scope.count && archive->coder.status == HAWSER_OK; i++) {
        hw_kind kind = kind_in_list(world, archive->scope.ids[i]);
        uint32_t place = hw_id_index(archive->scope.ids[i]);
        hw_archive_turn_to(archive, kind, place);
        if (kind == HW_BODY) {
            hw_archive_body_def(archive, place);
        } else {
            hw_archive_tuning(archive, &world->ropes[place], size, &last);
        }
    }
}

uint64_t hw_hash_of_tunings(hawser_world *world, hw_scope scope) {
    hw_archive archive = {.world = world, .scope = scope, .version = HW_STATE_VERSION};
    code_tunings(&archive);
    hw_coder_seal(&archive.coder);
    return archive.coder.hash;
}

/// Version 1 has each object's kind before its record.
static void code_kind(hw_archive *archive, hawser_id id) {
    hw_kind kind = kind_in_list(archive->world, id);
    hw_archive_turn_to(archive, kind, hw_id_index(id));
    hw_coder_match(&archive->coder,
                   hw_code_bits(&archive->coder, kind == HW_BODY, 1) == (kind == HW_BODY),
                   "The state was saved from another list of bodies and ropes.");
}

static void code_list_entry(hw_archive *archive, hawser_id id) {
    hw_kind kind = kind_in_list(archive->world, id);
    uint64_t key = hw_identity_of(archive->world, kind, hw_id_index(id))->key;
    code_kind(archive, id);
    hw_description saved = {.kind = kind, .place = HW_NONE, .type = archive->subject.type};
    saved.key = hw_code_whole(&archive->coder, key, UINT64_MAX);
    if (saved.key != key) {
        hw_archive_refuse(archive, saved,
                          saved.key != 0 ? "The state has % at that index."
                                         : "The state has an object with no key at that index.");
    }
}

/// A rope's waiting events tell of calls that loading has undone.
static void forget_waiting_events(hw_events *events, hawser_rope_id rope) {
    uint32_t kept = events->published;
    for (uint32_t i = events->published; i < events->count; i++) {
        if (events->list[i].rope != rope) {
            events->list[kept++] = events->list[i];
        }
    }
    events->count = kept;
}

static void code_records(hw_archive *archive) {
    hawser_world *world = archive->world;
    bool any_body = false;
    for (uint32_t i = 0; i < archive->scope.count && archive->coder.status == HAWSER_OK; i++) {
        hawser_id id = archive->scope.ids[i];
        if (archive->version == 1) {
            code_kind(archive, id);
        }
        if (kind_in_list(world, id) == HW_BODY) {
            any_body = true;
            hw_archive_body(archive, hw_id_index(id));
            continue;
        }
        hw_archive_rope(archive, &world->ropes[hw_id_index(id)]);
        if (archive->keeps) {
            forget_waiting_events(&world->context.events, id);
        }
    }
    hw_archive_turn_to(archive, 0, HW_NONE);
    if (any_body) {
        hw_archive_last_step(archive);
    }
}

/// A state with no tunings has their hash, so that states differ whenever their tunings do.
static void code_list_and_tunings(hw_archive *archive) {
    for (uint32_t i = 0; i < archive->scope.count && archive->coder.status == HAWSER_OK; i++) {
        code_list_entry(archive, archive->scope.ids[i]);
    }
    if (hw_code_flag(&archive->coder, &archive->scope.tuned)) {
        code_tunings(archive);
    } else {
        hw_archive_agrees(archive, archive->coder.source
                                       ? 0
                                       : hw_hash_of_tunings(archive->world, archive->scope));
    }
}

void hw_archive_objects(hw_archive *archive) {
    hw_coder *coder = &archive->coder;
    hawser_world *world = archive->world;
    archive->other_level =
        !hw_archive_hint(archive, archive->version == 1 ? hw_version_1_level_hash(world)
                                                        : world->directories[HW_SHAPE].looks);
    hw_coder_match(coder,
                   hw_code_whole(coder, archive->scope.count, UINT32_MAX) == archive->scope.count,
                   "The state was saved from a list of another length.");
    rank_list(world, archive->scope, true);
    if (archive->version > 1) {
        code_list_and_tunings(archive);
    }
    code_records(archive);
    rank_list(world, archive->scope, false);
    if (archive->version == 1) {
        hw_coder_match(coder, hw_archive_agrees(archive, archive->touched),
                       "A shape or point that the saved state touches is different in this world.");
    }
}
