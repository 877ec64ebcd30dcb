// Checks that a world holds the same things as a saved one, in whatever order it made them.
//
// Bodies and ropes have records, which come in the order of their names. Shapes and points have
// none, and may be very many, so only sums over them are saved. One that was added, lost or changed
// can still be found from the difference of those sums.
#include "state/archive.h"
#include "state/version_1.h"

/// Names that are no keys sort after the keys that games commonly choose.
#define UNKEYED_NAME (1ULL << 63)

typedef struct census {
    uint32_t count;
    uint64_t sum;
    uint32_t check;  ///< The sum of a second hash.
    hw_description total;
} census;

static uint64_t sorting_name(const hawser_world *world, hw_kind kind, uint32_t place) {
    const hw_identity *identity = hw_identity_of(world, kind, place);
    if (identity->key != 0) {
        return identity->key;
    }
    if (kind == HW_BODY) {
        return UNKEYED_NAME | identity->look;
    }
    const hw_rope *rope = &world->ropes[place];
    return UNKEYED_NAME | (uint64_t)hw_rank_of(world, HW_BODY, rope->rider) << 1 | rope->is_hook;
}

static void list_objects(hw_archive *archive, hw_kind kind) {
    const hw_pool *pool = hw_pool_of(archive->world, kind);
    hw_listing *listings = archive->world->directories[kind].listings;
    uint32_t count = 0;
    for (uint32_t i = 0; i < pool->end; i++) {
        if (pool->ids[i] != 0) {
            uint64_t name = archive->version == 1 ? 0 : sorting_name(archive->world, kind, i);
            listings[count++] = (hw_listing){name, i, i};
        }
    }
    hw_sort_listings(listings, count);
    archive->counts[kind] = count;
}

static void rank_objects(const hw_archive *archive, hw_kind kind) {
    const hw_directory *directory = &archive->world->directories[kind];
    for (uint32_t i = 0; i < archive->counts[kind]; i++) {
        directory->entries[directory->listings[i].place].rank = i + 1;
    }
}

static void refuse_extra(hw_archive *archive, hw_kind kind, uint32_t place) {
    hw_archive_refuse(archive, hw_describe(archive->world, kind, place),
                      kind == HW_BODY && hw_identity_of(archive->world, kind, place)->key == 0
                          ? "The state was saved without %, or with other shapes or points on it."
                          : "The state was saved without %.");
}

static void refuse_missing(hw_archive *archive, hw_kind kind, uint64_t name, bool keyed) {
    hw_description missing = {.kind = kind, .place = HW_NONE, .key = name};
    uint64_t rider_rank = (name & ~UNKEYED_NAME) >> 1;
    if (keyed) {
        hw_archive_refuse(archive, missing, "The state has %, and this world does not.");
    } else if (kind == HW_ROPE && rider_rank - 1 < archive->counts[HW_BODY]) {
        uint32_t rider = archive->world->directories[HW_BODY].listings[rider_rank - 1].place;
        hw_archive_refuse(archive, hw_describe(archive->world, HW_BODY, rider),
                          name & 1 ? "The state has one more hook on % than this world has."
                                   : "The state has one more rope on % than this world has.");
    } else {
        hw_coder_match(&archive->coder, false,
                       kind == HW_BODY ? "The state has a body with no key that is not in this "
                                         "world, or that has other shapes or points on it here."
                                       : "The state has a rope with no rider that is not in this "
                                         "world.");
    }
}

/// Codes the objects that share the next name. Returns how many of those this world has.
static uint32_t code_namesakes(hw_archive *archive, hw_kind kind, uint32_t first) {
    hw_coder *coder = &archive->coder;
    hw_listing *listings = archive->world->directories[kind].listings;
    uint32_t count = 0;
    while (first + count < archive->counts[kind] &&
           listings[first + count].name == listings[first].name) {
        count++;
    }
    uint64_t last = first > 0 ? listings[first - 1].name : 0;
    uint64_t name = count > 0 ? listings[first].name : UINT64_MAX;
    bool keyed = count > 0 && hw_identity_of(archive->world, kind, listings[first].place)->key != 0;
    uint64_t saved_name = last + hw_code_whole(coder, name - last, UINT64_MAX);
    uint32_t saved_count = 1;
    if (!hw_code_flag(coder, &keyed)) {
        saved_count += (uint32_t)hw_code_whole(coder, count - 1, UINT32_MAX - 1);
    }
    if (count == 0 || saved_name < name || (saved_name == name && saved_count > count)) {
        refuse_missing(archive, kind, saved_name, keyed);
    } else if (saved_name > name || saved_count < count) {
        refuse_extra(archive, kind, listings[first + count - 1].place);
    } else if (count > 1 && !hw_archive_twins(archive, kind, &listings[first], count, count)) {
        hw_archive_refuse(archive, hw_describe(archive->world, kind, listings[first].place),
                          "Nothing tells % from others like it, which the saved world made in "
                          "another order. Give them keys.");
    }
    return count;
}

static void code_names(hw_archive *archive, hw_kind kind) {
    list_objects(archive, kind);
    uint32_t done = 0;
    while (archive->version > 1 && hw_code_bits(&archive->coder, done < archive->counts[kind], 1)) {
        done += code_namesakes(archive, kind, done);
    }
    if (archive->version > 1 && done < archive->counts[kind]) {
        refuse_extra(archive, kind, archive->world->directories[kind].listings[done].place);
    }
    rank_objects(archive, kind);
}

static uint64_t census_hash(const hawser_world *world, hw_kind kind, uint32_t place) {
    const hw_identity *identity = hw_identity_of(world, kind, place);
    return hw_hash_mix(hw_hash_mix(identity->look, identity->key),
                       hw_rank_of(world, HW_BODY, identity->carrier));
}

static uint32_t census_check(uint64_t hash) { return (uint32_t)hw_hash_mix(hash, 1); }

/// `sign` is 1, or -1 in two's complement.
static void add_description(hw_description *total, const hw_description *part, uint64_t sign) {
    total->key += sign * part->key;
    total->type += (uint32_t)sign * part->type;
    for (int axis = 0; axis < 3; axis++) {
        total->where[axis] += (uint32_t)sign * part->where[axis];
    }
}

static census take_census(const hawser_world *world, hw_kind kind) {
    const hw_pool *pool = hw_pool_of(world, kind);
    census taken = {.total = {.kind = kind, .place = HW_NONE}};
    for (uint32_t i = 0; i < pool->end; i++) {
        if (pool->ids[i] != 0) {
            hw_description part = hw_describe(world, kind, i);
            uint64_t hash = census_hash(world, kind, i);
            taken.count++;
            taken.sum += hash;
            taken.check += census_check(hash);
            add_description(&taken.total, &part, 1);
        }
    }
    return taken;
}

static void refuse_census(hw_archive *archive, hw_kind kind, const census *here, census saved) {
    const hw_pool *pool = hw_pool_of(archive->world, kind);
    uint64_t more_sum = saved.sum - here->sum;
    uint32_t more_check = saved.check - here->check;
    if (saved.count == here->count + 1 && more_check == census_check(more_sum)) {
        add_description(&saved.total, &here->total, UINT64_MAX);
        hw_archive_refuse(archive, saved.total, "The state has %, and this world does not.");
    }
    for (uint32_t i = 0; i < pool->end; i++) {
        if (pool->ids[i] == 0) {
            continue;
        }
        uint64_t hash = census_hash(archive->world, kind, i);
        if (saved.count + 1 == here->count && more_sum + hash == 0) {
            refuse_extra(archive, kind, i);
        } else if (saved.count == here->count &&
                   more_check + census_check(hash) == census_check(more_sum + hash)) {
            hw_archive_refuse(archive, hw_describe(archive->world, kind, i),
                              "The state was saved with % in another form or place.");
        }
    }
    hw_coder_match(&archive->coder, false,
                   kind == HW_SHAPE
                       ? "The state was saved with other shapes: more than one differs."
                       : "The state was saved with other points: more than one differs.");
}

static void code_census(hw_archive *archive, hw_kind kind) {
    const census here = take_census(archive->world, kind);
    census saved = {.total = {.kind = kind, .place = HW_NONE}};
    uint32_t count = (uint32_t)hw_code_whole(&archive->coder, here.count, UINT32_MAX);
    if (count > 0) {
        saved = here;
        saved.count = count;
        saved.sum = hw_code_bits(&archive->coder, here.sum, 64);
        saved.check = (uint32_t)hw_code_bits(&archive->coder, here.check, 32);
        hw_archive_description(archive, &saved.total);
    }
    if (saved.count != here.count || saved.sum != here.sum) {
        refuse_census(archive, kind, &here, saved);
    }
}

void hw_archive_layout(hw_archive *archive) {
    uint64_t setting = hw_hash_number(1, archive->world->def.units_per_metre);
    setting = hw_hash_vector(setting, archive->world->def.plane_normal);
    hw_coder_match(&archive->coder, hw_archive_agrees(archive, setting),
                   "The state was saved with another units_per_metre or plane_normal.");
    code_names(archive, HW_BODY);
    code_names(archive, HW_ROPE);
    if (archive->version == 1) {
        hw_version_1_layout(archive);
    } else {
        code_census(archive, HW_SHAPE);
        code_census(archive, HW_POINT);
    }
}
