// The adapter itself: its errors, its memory, and the table of what mirrors what.
#ifndef HAWSER_ODE_MIRRORS_H
#define HAWSER_ODE_MIRRORS_H

#include <stdbool.h>
#include <stdlib.h>

#include "../hawser_ode.h"

typedef enum mirror_kind { MIRROR_BODY, MIRROR_GEOM, MIRROR_MESH } mirror_kind;

// One ODE object and its twin. User data on the object is left to the game.
typedef struct mirror {
    void *object;  // A dBodyID, dGeomID, dTriMeshDataID, dHeightfieldDataID or hull_key().
    hawser_id id;
    void *mesh_data;    // Of a trimesh, height field or convex geom.
    int columns, rows;  // Of a height field's data.
    mirror_kind kind;
    bool is_refused;  // The world did not take this body's last state.
    uint32_t next;    // In its bucket, counted from 1; 0 ends the chain.
} mirror;

// A contact as ODE made it, which moves with its bodies until it is handed over.
typedef struct kept_contact {
    dBodyID bodies[2];   // The first is mirrored. The second is null if it is not.
    dVector3 points[2];  // Each in its body's frame, or in the world.
    hawser_contact contact;
} kept_contact;

struct hawser_ode {
    hawser_world *world;
    hawser_world_def world_def;
    const char *error;
    double dt;  // Of the last step.
    uint32_t count, capacity;
    uint32_t contact_count, joint_row_count;
    kept_contact *kept_contacts;
    hawser_contact *contacts;
    hawser_joint_row *joint_rows;
    mirror *mirrors;
    uint32_t *buckets;  // `capacity` chains, by the object's address.
};

static hawser_status refuse(hawser_ode *adapter, hawser_status status, const char *sentence) {
    if (adapter) {
        adapter->error = sentence;
    }
    return status;
}

static hawser_status from_world(hawser_ode *adapter, hawser_status status) {
    return status ? refuse(adapter, status, hawser_world_last_error(adapter->world)) : status;
}

static void *allocate(const hawser_world_def *def, size_t size) {
    return def->allocate ? def->allocate(def->allocator_user, size) : malloc(size);
}

static void give_back(const hawser_world_def *def, void *memory, size_t size) {
    if (def->free) {
        def->free(def->allocator_user, memory, size);
    } else {
        free(memory);
    }
}

static size_t adapter_size(const hawser_world_def *def, uint32_t capacity) {
    return sizeof(hawser_ode) +
           def->max_contacts * (sizeof(kept_contact) + sizeof(hawser_contact)) +
           def->max_joint_rows * sizeof(hawser_joint_row) +
           capacity * (sizeof(mirror) + sizeof(uint32_t));
}

// The link that leads to the object's mirror, or the empty one where it would go.
static uint32_t *link_to(const hawser_ode *adapter, const void *object) {
    uint64_t hash = (uint64_t)(uintptr_t)object * 0x9e3779b97f4a7c15U >> 32;
    uint32_t *link = &adapter->buckets[hash % adapter->capacity];
    while (*link && adapter->mirrors[*link - 1].object != object) {
        link = &adapter->mirrors[*link - 1].next;
    }
    return link;
}

static mirror *find_mirror(const hawser_ode *adapter, const void *object) {
    uint32_t number = adapter && object ? *link_to(adapter, object) : 0;
    return number ? &adapter->mirrors[number - 1] : NULL;
}

// A body's id for contacts and joint rows. It is 0 for one that was refused, because the world
// would refuse a whole list for its sake.
static hawser_body_id reported_id(const hawser_ode *adapter, dBodyID body) {
    const mirror *found = find_mirror(adapter, body);
    return found && !found->is_refused ? found->id : 0;
}

static void add_mirror(hawser_ode *adapter, mirror added) {
    adapter->mirrors[adapter->count++] = added;
    *link_to(adapter, added.object) = adapter->count;
}

// The last mirror fills the gap.
static void remove_mirror(hawser_ode *adapter, const void *object) {
    uint32_t *link = link_to(adapter, object);
    uint32_t number = *link;
    *link = adapter->mirrors[number - 1].next;
    const mirror *last = &adapter->mirrors[adapter->count - 1];
    if (number != adapter->count--) {
        *link_to(adapter, last->object) = number;
        adapter->mirrors[number - 1] = *last;
    }
}

static hawser_status check_addition(hawser_ode *adapter, const void *object, uint32_t mirrors) {
    if (!adapter || !object) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body or geom is null.");
    }
    if (find_mirror(adapter, object)) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The body or geom has been added already.");
    }
    if (adapter->capacity - adapter->count < mirrors) {
        return refuse(adapter, HAWSER_FULL, "The world has no room for another body or shape.");
    }
    return HAWSER_OK;
}

static hawser_vec3 vector_of(const dReal *v) { return (hawser_vec3){v[0], v[1], v[2]}; }

// ODE puts w first.
static hawser_quat rotation_of(const dReal *q) { return (hawser_quat){q[1], q[2], q[3], q[0]}; }

#endif
