// How a saved state says which object it means, so that another world can find its own.
//
// A body or a rope that has a record in the state goes by that record's index. Anything else goes
// by its key, or else by its look: a shape's or a point's contents, or all that a body carries.
#include "state/archive.h"
#include "state/version_1.h"

static const char not_in_this_world[] =
    "The saved state names %, which this world does not have, or has in another form.";

/// The object of a rank above 0. In a list, a rope also stands for its rider.
static uint32_t find_ranked(hw_archive *archive, hw_kind kind, uint32_t rank) {
    const hawser_world *world = archive->world;
    uint32_t place = HW_NONE;
    if (archive->scope.whole && rank <= archive->counts[kind]) {
        place = world->directories[kind].listings[rank - 1].place;
    } else if (!archive->scope.whole && rank <= archive->scope.count) {
        hawser_id id = archive->scope.ids[rank - 1];
        uint32_t rope = hw_pool_find(&world->rope_pool, id);
        place = kind == HW_BODY && rope != HW_NONE ? world->ropes[rope].rider
                                                   : hw_pool_find(hw_pool_of(world, kind), id);
    }
    hw_coder_match(&archive->coder, place != HW_NONE,
                   "The saved state names a body or a rope that this world's list does not have.");
    return place;
}

static uint32_t find_unranked_twin(hw_archive *archive, const hw_description *saved,
                                   uint32_t body) {
    hw_coder *coder = &archive->coder;
    const hw_directory *bodies = &archive->world->directories[HW_BODY];
    hw_identity wanted = {.carrier = HW_NONE};
    wanted.look = hw_code_bits(coder, coder->source ? 0 : bodies->entries[body].identity.look, 64);
    uint32_t count = 0;
    for (uint32_t i = hw_directory_find(bodies, &wanted, HW_NONE); i != HW_NONE;
         i = hw_directory_find(bodies, &wanted, i)) {
        if (bodies->entries[i].rank == 0) {
            bodies->listings[count++] = (hw_listing){.place = i};
        }
    }
    uint32_t saved_count =
        archive->hashes ? count : (uint32_t)hw_code_whole(coder, count, UINT32_MAX);
    bool paired = hw_archive_twins(archive, HW_BODY, bodies->listings, count, saved_count);
    uint32_t age = 0;
    while (!coder->source && bodies->listings[age].place != body) {
        age++;
    }
    hw_code_count(coder, &age, UINT32_MAX);
    if (paired && age < saved_count) {
        return bodies->listings[age].place;
    }
    hw_archive_refuse(archive, *saved,
                      count == 0 ? not_in_this_world
                                 : "The saved state names %, and nothing tells that from others "
                                   "like it. List it, or give it a key.");
    return HW_NONE;
}

/// Codes a body that has no record in the state. In reading, `own` is HW_NONE.
static uint32_t find_unranked(hw_archive *archive, uint32_t own) {
    hw_description saved = own == HW_NONE ? (hw_description){.kind = HW_BODY, .place = HW_NONE}
                                          : hw_describe(archive->world, HW_BODY, own);
    saved.key = hw_code_whole(&archive->coder, saved.key, UINT64_MAX);
    if (saved.key == 0) {
        if (!archive->hashes) {
            hw_archive_description(archive, &saved);
        }
        return find_unranked_twin(archive, &saved, own);
    }
    uint32_t body = hw_directory_find(&archive->world->directories[HW_BODY],
                                      &(hw_identity){.key = saved.key}, HW_NONE);
    if (body == HW_NONE) {
        hw_archive_refuse(archive, saved, not_in_this_world);
    }
    return body;
}

void hw_archive_body_name(hw_archive *archive, uint32_t *body) {
    hw_coder *coder = &archive->coder;
    if (archive->version == 1) {
        *body = hw_version_1_name(archive, HW_BODY);
        return;
    }
    uint32_t own = coder->source ? HW_NONE : *body;
    if (!hw_code_bits(coder, own != HW_NONE, 1)) {
        *body = HW_NONE;
        return;
    }
    uint32_t rank = hw_rank_of(archive->world, HW_BODY, own);
    hw_code_count(coder, &rank, UINT32_MAX);
    if (rank > 0 || archive->scope.whole) {
        *body = find_ranked(archive, HW_BODY, rank > 0 ? rank : UINT32_MAX);
        return;
    }
    if (!hw_code_bits(coder, own == archive->last_body, 1)) {
        archive->last_body = find_unranked(archive, own);
    }
    *body = archive->last_body;
}

bool hw_archive_owner(hw_archive *archive, uint32_t body) {
    uint64_t key = body == HW_NONE ? 0 : hw_identity_of(archive->world, HW_BODY, body)->key;
    uint32_t rank = hw_rank_of(archive->world, HW_BODY, body);
    bool same_rank = hw_code_whole(&archive->coder, rank, UINT32_MAX) == rank;
    return (archive->scope.whole || hw_code_whole(&archive->coder, key, UINT64_MAX) == key) &&
           same_rank;
}

/// Shapes or points that have the same contents on the same body differ in nothing that a rope
/// meets, so they are simply counted off.
static uint32_t find_by_look(hw_archive *archive, hw_kind kind, const hw_identity *wanted,
                             uint32_t own) {
    const hw_directory *directory = &archive->world->directories[kind];
    uint32_t skipped = 0;
    uint32_t place = hw_directory_find(directory, wanted, HW_NONE);
    for (uint32_t i = place; own != HW_NONE && i != own;
         i = hw_directory_find(directory, wanted, i)) {
        skipped++;
    }
    hw_code_count(&archive->coder, &skipped, UINT32_MAX);
    for (; skipped > 0 && place != HW_NONE; skipped--) {
        place = hw_directory_find(directory, wanted, place);
    }
    return place;
}

/// Codes a shape or a point that exists. In reading, `own` is HW_NONE.
static uint32_t code_shape_or_point(hw_archive *archive, hw_kind kind, uint32_t own) {
    hw_coder *coder = &archive->coder;
    const hawser_world *world = archive->world;
    hw_description saved = {.kind = kind, .place = HW_NONE};
    hw_identity wanted = {.carrier = HW_NONE};
    if (own != HW_NONE) {
        saved = hw_describe(world, kind, own);
        wanted = *hw_identity_of(world, kind, own);
    }
    hw_archive_description(archive, &saved);
    wanted.key = saved.key;
    uint32_t place = HW_NONE;
    if (wanted.key != 0) {
        place = hw_directory_find(&world->directories[kind], &wanted, HW_NONE);
        const hw_identity *found = place == HW_NONE ? &wanted : hw_identity_of(world, kind, place);
        bool same_look = hw_archive_agrees(archive, found->look);
        place = hw_archive_owner(archive, found->carrier) && same_look ? place : HW_NONE;
    } else {
        // The look says whether it is carried, so none is found if its body was not.
        wanted.look = hw_code_bits(coder, wanted.look, 64);
        hw_archive_body_name(archive, &wanted.carrier);
        place = find_by_look(archive, kind, &wanted, own);
    }
    if (place == HW_NONE) {
        hw_archive_refuse(archive, saved, not_in_this_world);
    }
    return place;
}

void hw_archive_shape_name(hw_archive *archive, uint32_t *shape) {
    hw_coder *coder = &archive->coder;
    if (archive->version == 1) {
        *shape = hw_version_1_name(archive, HW_SHAPE);
    } else if (!hw_code_bits(coder, *shape != HW_NONE, 1)) {
        *shape = HW_NONE;
    } else if (hw_code_bits(coder, *shape == archive->last_shape, 1)) {
        *shape = archive->last_shape;
    } else {
        *shape = code_shape_or_point(archive, HW_SHAPE, coder->source ? HW_NONE : *shape);
        archive->last_shape = *shape;
    }
}

void hw_archive_point_name(hw_archive *archive, uint32_t *point) {
    if (archive->version == 1) {
        *point = hw_version_1_name(archive, HW_POINT);
    } else if (hw_code_bits(&archive->coder, *point != HW_NONE, 1)) {
        *point = code_shape_or_point(archive, HW_POINT, archive->coder.source ? HW_NONE : *point);
    } else {
        *point = HW_NONE;
    }
}

void hw_archive_rope_name(hw_archive *archive, uint32_t *rope) {
    if (archive->version == 1) {
        *rope = hw_version_1_name(archive, HW_ROPE);
        return;
    }
    uint32_t rank = archive->coder.source ? 0 : hw_rank_of(archive->world, HW_ROPE, *rope);
    hw_code_count(&archive->coder, &rank, UINT32_MAX);
    *rope = rank > 0 ? find_ranked(archive, HW_ROPE, rank) : HW_NONE;
}

bool hw_archive_past_shape(hw_archive *archive, uint32_t *shape) {
    hw_coder *coder = &archive->coder;
    const hw_pool *pool = &archive->world->context.shape_pool;
    if (archive->version == 1) {
        *shape = hw_version_1_shape_place(archive);
        return *shape != HW_NONE;
    }
    uint32_t own = coder->source ? HW_NONE : *shape;
    if (!hw_code_bits(coder, own != HW_NONE, 1)) {
        *shape = HW_NONE;
        return false;
    }
    if (hw_code_bits(coder, hw_pool_id(pool, own) != 0, 1)) {
        // What may be missing here must not be referred back to.
        uint32_t last_body = archive->last_body;
        archive->lenient = true;
        own = hw_code_bits(coder, own == archive->last_shape, 1)
                  ? archive->last_shape
                  : code_shape_or_point(archive, HW_SHAPE, own);
        archive->lenient = false;
        archive->last_body = last_body;
    } else if (!archive->hashes) {
        // A shape that is made next may take the old place, and then does so in a replay too.
        hw_code_count(coder, &own, UINT32_MAX);
        own = own < pool->capacity && pool->ids[own] == 0 ? own : HW_NONE;
    }
    *shape = own != HW_NONE ? own : hw_pool_next(pool);
    return true;
}

void hw_archive_edge(hw_archive *archive, uint32_t shape, uint32_t *edge) {
    const hw_mesh *mesh =
        shape == HW_NONE ? NULL : archive->world->context.level.shapes[shape].mesh;
    hw_code_count(&archive->coder, edge, UINT32_MAX);
    bool exists = mesh && (archive->version == 1 ? hw_edge_from_version_1(mesh, edge)
                                                 : hw_mesh_has_edge(mesh, *edge));
    hw_coder_match(&archive->coder, exists,
                   "A saved bend rests on an edge that this world's shape does not have.");
}

void hw_archive_id(hw_archive *archive, hw_kind kind, hawser_id *id) {
    const hw_pool *pool = hw_pool_of(archive->world, kind);
    uint32_t place = hw_pool_find(pool, *id);
    (kind == HW_BODY    ? hw_archive_body_name
     : kind == HW_SHAPE ? hw_archive_shape_name
                        : hw_archive_rope_name)(archive, &place);
    *id = hw_pool_id(pool, place);
}
