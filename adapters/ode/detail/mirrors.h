// A hash table from each of ODE's objects to its mirror.
#ifndef HAWSER_ODE_MIRRORS_H
#define HAWSER_ODE_MIRRORS_H

#include "adapter.h"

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

#endif
