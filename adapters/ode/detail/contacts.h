// Keeps the contacts that the game makes for ODE, and hands them over.
#ifndef HAWSER_ODE_CONTACTS_H
#define HAWSER_ODE_CONTACTS_H

#include <math.h>

#include "mirrors.h"
#include "vectors.h"

// Without dContactApprox1, ODE takes `mu` for a force and not for a coefficient. Such a force is
// small beside a heavy load, so it counts as no friction.
static double friction_of(const dSurfaceParameters *surface) {
    const double most = 100;  // As good as infinite, which the world does not take.
    bool is_coefficient = (surface->mode & dContactApprox1_1) != 0;
    return is_coefficient || surface->mu == dInfinity ? fmin(fmax(surface->mu, 0), most) : 0;
}

static void keep_contact(hawser_ode *adapter, const dContact *made) {
    const dContactGeom *geom = &made->geom;
    dBodyID first = dGeomGetBody(geom->g1);
    dBodyID second = dGeomGetBody(geom->g2);
    bool swapped = !find_mirror(adapter, first);
    dBodyID body = swapped ? second : first;
    dBodyID other = swapped ? first : second;
    bool knows_other = find_mirror(adapter, other);
    bool is_hidden =
        !find_mirror(adapter, body) || (other && !knows_other && !dBodyIsKinematic(other));
    if (is_hidden || body == other || !(dBodyIsEnabled(body) || (other && dBodyIsEnabled(other))) ||
        adapter->contact_count == adapter->world_def.max_contacts) {
        return;
    }
    kept_contact *kept = &adapter->kept_contacts[adapter->contact_count++];
    const dReal *at = geom->pos;
    double sign = swapped ? -1 : 1;
    *kept = (kept_contact){
        .bodies = {body, knows_other ? other : NULL},
        .points[1] = {at[0], at[1], at[2]},
        .contact.normal = {sign * geom->normal[0], sign * geom->normal[1], sign * geom->normal[2]},
        .contact.gap = -geom->depth,
        .contact.friction = friction_of(&made->surface),
    };
    for (int i = 0; i < 2 && kept->bodies[i]; i++) {
        dBodyGetPosRelPoint(kept->bodies[i], at[0], at[1], at[2], kept->points[i]);
    }
    if (other && !knows_other) {
        dVector3 velocity;
        dBodyGetPointVel(other, at[0], at[1], at[2], velocity);
        kept->contact.surface_velocity = vector_of(velocity);
    }
}

static void forget_contacts_of(hawser_ode *adapter, dBodyID body) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < adapter->contact_count; i++) {
        const kept_contact *each = &adapter->kept_contacts[i];
        if (each->bodies[0] != body && each->bodies[1] != body) {
            adapter->kept_contacts[kept++] = *each;
        }
    }
    adapter->contact_count = kept;
}

static hawser_vec3 present_point(const kept_contact *kept, int side) {
    const dReal *local = kept->points[side];
    dVector3 point = {local[0], local[1], local[2]};
    if (kept->bodies[side]) {
        dBodyGetRelPointPos(kept->bodies[side], local[0], local[1], local[2], point);
    }
    return vector_of(point);
}

// If ODE has stepped since a contact was made, its gap has grown by as much as its points have
// parted.
static hawser_status send_contacts(hawser_ode *adapter) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < adapter->contact_count; i++) {
        const kept_contact *kept = &adapter->kept_contacts[i];
        hawser_contact *contact = &adapter->contacts[count];
        *contact = kept->contact;
        contact->body = reported_id(adapter, kept->bodies[0]);
        contact->other = reported_id(adapter, kept->bodies[1]);
        contact->point = present_point(kept, 0);
        hawser_vec3 there = present_point(kept, 1);
        contact->gap += (contact->point.x - there.x) * contact->normal.x +
                        (contact->point.y - there.y) * contact->normal.y +
                        (contact->point.z - there.z) * contact->normal.z;
        count += contact->body && (contact->other || !kept->bodies[1]);
    }
    return hawser_world_set_contacts(adapter->world, adapter->contacts, count,
                                     sizeof *adapter->contacts);
}

#endif
