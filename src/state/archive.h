// Saving, checking and loading everything that a step reads from the step before. One function for
// each kind of object does all three, so they cannot drift apart. A new field needs one line there,
// which reads it only if the archive's `version` has it.
//
// Each works on a copy. Loading goes over the bytes twice: once to check, and once more to keep the
// copies. So no check may depend on anything that loading changes.
#ifndef HAWSER_STATE_ARCHIVE_H
#define HAWSER_STATE_ARCHIVE_H

#include "state/coder.h"
#include "world/world.h"

/// The bound on a value such as an impulse, which is a product of up to three huge ones.
#define HW_VAST (HW_HUGE * HW_HUGE * HW_HUGE)
/// The bound on a part of a vector that was cut to length 1, with room for rounding.
#define HW_UNIT 1.001

/// Raised, once between releases, when what is saved changes.
enum { HW_STATE_VERSION = 2 };

/// What a state is of.
typedef struct hw_scope {
    bool whole;  ///< The world, not some objects.
    bool tuned;  ///< The objects bring their tunings and definitions.
    const hawser_id *ids;
    uint32_t count;
} hw_scope;

/// How a refusal can speak of an object, even of one that this world does not have.
typedef struct hw_description {
    hw_kind kind;    ///< 0 for no object.
    uint32_t place;  ///< HW_NONE unless it is in this world.
    uint64_t key;
    uint32_t type;      ///< A shape's; for a rope, 1 if it is a hook.
    uint32_t where[3];  ///< In whole units, in two's complement.
} hw_description;

typedef struct hw_archive {
    hw_coder coder;
    hawser_world *world;
    hw_scope scope;
    uint32_t version;  ///< Of the format.
    bool keeps;        ///< What is read has been checked, and goes into the world.
    bool hashes;       ///< It only hashes, and so leaves out the hints.
    bool lenient;      ///< What is being named may be missing.
    bool other_level;  ///< The objects were saved among other shapes than there are now.
    /// The context's `revision` depends on a world's whole past, so two worlds in the same state
    /// may differ in it. It is saved as a count from the oldest that any rope was last settled at.
    uint32_t first_revision, revision_count;
    uint32_t counts[HW_ROPE + 1];    ///< Of a whole world's bodies and ropes, in their listings.
    uint32_t last_body, last_shape;  ///< The last to be named in full. To repeat one costs a bit.
    uint64_t touched;                ///< Version 1's hash of the shapes and points that were named.
    hw_description subject;          ///< Whose record is being coded.
    hw_description culprit;          ///< What the `%` in the coder's problem stands for.
} hw_archive;

/// One more than the index of an object's record in the state. 0 if it has none, and for HW_NONE.
static inline uint32_t hw_rank_of(const hawser_world *world, hw_kind kind, uint32_t place) {
    return place == HW_NONE ? 0 : world->directories[kind].entries[place].rank;
}

/// Codes the low 32 bits of a hash of something that is not saved. True if they match.
static inline bool hw_archive_agrees(hw_archive *archive, uint64_t hash) {
    return hw_code_bits(&archive->coder, hash, 32) == (uint32_t)hash;
}

/// Likewise for a hint: a hash of the world's past or surroundings, in which two worlds with the
/// same state may differ.
static inline bool hw_archive_hint(hw_archive *archive, uint64_t hash) {
    return archive->hashes || hw_archive_agrees(archive, hash);
}

// ---- refusal.c

hw_description hw_describe(const hawser_world *world, hw_kind kind, uint32_t place);
/// Codes all of a description but its kind and place.
void hw_archive_description(hw_archive *archive, hw_description *description);
/// Says whose record comes next, for any refusal to name. A `kind` of 0 is nobody's.
void hw_archive_turn_to(hw_archive *archive, hw_kind kind, uint32_t place);
/// In reading, fails with HAWSER_MISMATCH. A `%` in `problem` stands for the culprit.
void hw_archive_refuse(hw_archive *archive, hw_description culprit, const char *problem);
/// Notes the archive's problem as the world's last error, and returns its status.
hawser_status hw_archive_report(const hw_archive *archive);

// ---- twins.c

/// For objects that nothing else tells apart. Sorts them by age, and returns whether the first
/// `saved_count` are beyond doubt those that were saved, in that order.
bool hw_archive_twins(hw_archive *archive, hw_kind kind, hw_listing *twins, uint32_t count,
                      uint32_t saved_count);

// ---- layout.c

/// Requires the same bodies, shapes, points and ropes. It lists the bodies and the ropes in the
/// order of their records, and ranks them.
void hw_archive_layout(hw_archive *archive);

// ---- names.c

/// Each codes which object is meant, or HW_NONE, and requires this world to have it.
void hw_archive_body_name(hw_archive *archive, uint32_t *body);
void hw_archive_shape_name(hw_archive *archive, uint32_t *shape);
void hw_archive_point_name(hw_archive *archive, uint32_t *point);
/// Only a rope that has a record in the state can be named.
void hw_archive_rope_name(hw_archive *archive, uint32_t *rope);
/// Codes a shape that may be gone, or HW_NONE. One that is gone is read as an empty place, or as
/// HW_NONE if there is no such. Returns whether there was a shape.
bool hw_archive_past_shape(hw_archive *archive, uint32_t *shape);
/// Codes an edge of a shape that exists.
void hw_archive_edge(hw_archive *archive, uint32_t shape, uint32_t *edge);
/// Codes an id by its object's name. A stale one becomes 0.
void hw_archive_id(hw_archive *archive, hw_kind kind, hawser_id *id);
/// Codes a body's key and its index in the state, if it has them. True if they match.
bool hw_archive_owner(hw_archive *archive, uint32_t body);

// ---- body_state.c

void hw_archive_body_def(hw_archive *archive, uint32_t index);
void hw_archive_body(hw_archive *archive, uint32_t index);

// ---- rope_state.c

/// Codes the fields in the first `size` bytes of a tuning; later ones load as the pendulum's.
/// `like` is the tuning that was coded last, and becomes this one.
void hw_archive_tuning(hw_archive *archive, hw_rope *rope, uint32_t size, hawser_tuning *like);
void hw_archive_bend_count(hw_archive *archive, const hw_rope *rope, hw_path *path);
void hw_archive_rope(hw_archive *archive, hw_rope *rope);

// ---- guide_state.c

/// Of a bend that is on no shape: whether it is a guide, and which.
bool hw_archive_guide_bend(hw_archive *archive, hw_bend *bend);
/// The guides that an attached rope was laid through, and its route if it waits for a path.
void hw_archive_guides(hw_archive *archive, hw_rope *rope);
/// A hook's brake, and the line that it rides or is drawn to.
void hw_archive_ride(hw_archive *archive, hw_rope *rope);
/// After a load, makes each line's list of riders agree with the hooks.
void hw_seat_loaded_riders(hawser_world *world);

// ---- world_state.c

/// Of the last step: a body's motion is worked out from these.
void hw_archive_last_step(hw_archive *archive);
/// A tuning grows at its end, so its size says which fields a state has.
uint32_t hw_archive_tuning_size(hw_archive *archive);
void hw_archive_world(hw_archive *archive);

// ---- objects_state.c

/// A hash of the objects' tunings and definitions.
uint64_t hw_hash_of_tunings(hawser_world *world, hw_scope scope);
void hw_archive_objects(hw_archive *archive);

#endif
