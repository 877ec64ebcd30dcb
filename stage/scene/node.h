// Checked reading of JSON values. The first fault is kept, with the path of its key, and after it
// every read gives its fallback, so that callers read straight through and test once.
#ifndef HAWSER_STAGE_NODE_H
#define HAWSER_STAGE_NODE_H

#include <jansson.h>

#include <hawser/hawser.h>

#include "problem.h"

typedef struct document {
    const char *path;
    problem *why;
    bool failed;
} document;

/// A place in a document. It points to its parent, and so must not outlive it.
typedef struct node {
    json_t *value;  ///< Null if the key is absent.
    document *file;
    const struct node *parent;
    const char *key;  ///< Null for an entry of a list.
    size_t index;
} node;

/// Ends included.
typedef struct range {
    double least, most;
} range;

/// Far inside what the library takes, so that things have room to move.
#define NODE_LARGEST 1e9
#define ANY_NUMBER ((range){-NODE_LARGEST, NODE_LARGEST})
#define NOT_NEGATIVE ((range){0, NODE_LARGEST})
#define POSITIVE ((range){1 / NODE_LARGEST, NODE_LARGEST})
#define MASS_RANGE ((range){1e-6, 1e12})

/// A key that an object may have. A table of them ends with a null name.
typedef struct node_key {
    const char *name;
    uint32_t variants;  ///< A bit for each variant of the object that takes it; 0 for all.
} node_key;

#define BIT(index) (UINT32_C(1) << (index))

node node_at(const node *object, const char *key);
node node_entry(const node *list, size_t index);
bool node_ok(node place);
/// Whether there is a value here, and no fault so far.
bool node_given(node place);
/// Records a fault, unless there is one already. Returns false.
PRINTF_LIKE(2) bool node_fail(node place, const char *format, ...);
/// Fails if the key is absent, and returns the same node.
node node_required(node place);

/// Checks that this is an object, all of whose keys are in the table.
bool node_check_keys(node object, const node_key *keys);
/// Checks that each key applies to this variant, which is called `name`.
bool node_check_variant(node object, const node_key *keys, int variant, const char *name);

/// The length of a list; 0 if it is absent.
uint32_t node_count(node list, uint32_t least, uint32_t most);
double node_number(node place, range allowed, double fallback);
uint32_t node_whole(node place, range allowed, uint32_t fallback);
bool node_switch(node place, bool fallback);
const char *node_text(node place, const char *fallback);
/// The index of a word in a list that ends with null.
int node_choice(node place, const char *const *words, int fallback);
/// Reads a list of exactly `count` numbers, described by `form`. Leaves `numbers` alone if absent.
bool node_numbers(node list, range allowed, double *numbers, size_t count, const char *form);
/// Zero if absent.
hawser_vec3 node_vector(node place);
/// A vector of any length, made unit. Zero if absent or zero.
hawser_vec3 node_direction(node place);
/// A quaternion, made unit. No turn if absent.
hawser_quat node_rotation(node place);
/// "all", or a list of layer numbers, as bits.
uint32_t node_layers(node place, uint32_t fallback);

#endif
