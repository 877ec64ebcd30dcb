// What a character controller asks of the level: how far a capsule can move, and what it touches.
#ifndef HAWSER_GEOMETRY_CAPSULE_H
#define HAWSER_GEOMETRY_CAPSULE_H

#include "geometry/cast.h"

/// `a` may equal `b`.
typedef struct hw_capsule {
    hw_vec3 a, b;
    double radius;
} hw_capsule;

/// First touch of the capsule moved by `translation`; shapes stand still. One that it already
/// touches or overlaps stops it only when moving further in (never lets it deeper). `hit->normal`
/// points at the capsule.
bool hw_level_cast_capsule(const hw_level *level, const hw_filter *filter,
                           const hw_capsule *capsule, hw_vec3 translation, hw_hit *hit);

typedef struct hw_contact {
    hw_vec3 point;        ///< On the surface.
    hw_vec3 normal;       ///< Unit, from the surface to the capsule's axis.
    hw_vec3 face_normal;  ///< Of the triangle, turned to the same side.
    double separation;    ///< Below 0 is overlap.
    uint32_t shape;
} hw_contact;

/// The nearest contacts within `margin` of the capsule's surface, most overlapping first, with
/// near-duplicates merged. An axis that is inside a box, sphere, capsule, cylinder or hull gets a
/// contact that leads out. Returns how many it wrote.
uint32_t hw_level_capsule_contacts(const hw_level *level, const hw_filter *filter,
                                   const hw_capsule *capsule, double margin, hw_contact *contacts,
                                   uint32_t capacity);

#endif
