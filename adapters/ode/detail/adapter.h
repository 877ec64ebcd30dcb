// What the adapter is made of, with its last error and its memory.
#ifndef HAWSER_ODE_ADAPTER_H
#define HAWSER_ODE_ADAPTER_H

#include <stdbool.h>
#include <stdlib.h>

#include "../hawser_ode.h"

typedef enum mirror_kind { MIRROR_BODY, MIRROR_GEOM, MIRROR_MESH } mirror_kind;

// One ODE object and the id that stands for it. The object's user data is left to the game.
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

#endif
