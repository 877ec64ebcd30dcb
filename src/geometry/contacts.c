// The surfaces near a capsule. Contacts are first gathered in order of separation and merged only
// afterwards, so the result does not depend on the order in which shapes are visited.
#include "geometry/gap.h"
#include "geometry/shape_cast.h"
#include "geometry/vicinity.h"

/// Contacts gathered in one round. A crowd of duplicates takes more rounds, up to the limit.
enum { CONTACT_BATCH = 32, MOST_CONTACT_ROUNDS = 8 };

/// Normals whose dot product is above this, a third of a degree apart, are one contact.
static const double same_normal = 0.99998;

/// A contact this near the plane of a nearer one, in metres, is only more of the same surface.
static const double same_plane = 1e-6;

typedef struct ranked_contact {
    hw_contact contact;
    uint32_t triangle;
} ranked_contact;

typedef struct contact_search {
    const hw_level *level;
    const hw_filter *filter;
    const hw_capsule *capsule;
    double margin;
    hw_contact *kept;
    uint32_t kept_count;
    ranked_contact batch[CONTACT_BATCH];
    uint32_t batch_count;
    // The shape that is being visited.
    uint32_t shape;
    hw_capsule local;
    double tolerance;
} contact_search;

static bool ranks_before(const ranked_contact *a, const ranked_contact *b) {
    if (a->contact.separation != b->contact.separation) {
        return a->contact.separation < b->contact.separation;
    }
    return a->contact.shape != b->contact.shape ? a->contact.shape < b->contact.shape
                                                : a->triangle < b->triangle;
}

/// The kept contact that makes this one needless, or null: it has the same normal, or this one is
/// a seam further along its plane.
static hw_contact *covering_contact(const contact_search *search, const hw_contact *contact) {
    double flat = same_plane * search->level->units_per_metre;
    for (uint32_t i = 0; i < search->kept_count; i++) {
        hw_contact *kept = &search->kept[i];
        double agreement = hw_dot(kept->normal, contact->normal);
        double above = hw_dot(hw_sub(contact->point, kept->point), kept->normal);
        if (agreement > same_normal || (agreement > 0 && hw_abs(above) <= flat)) {
            return kept;
        }
    }
    return NULL;
}

static void offer_contact(contact_search *search, const hw_gap *gap, hw_vec3 face_normal,
                          uint32_t triangle) {
    const hw_shape *shape = &search->level->shapes[search->shape];
    double side = hw_dot(face_normal, gap->normal) < 0 ? -1 : 1;
    ranked_contact offered = {
        {hw_shape_to_world(shape, gap->point), hw_shape_rotate(shape, gap->normal),
         hw_shape_rotate(shape, hw_scale(face_normal, side)),
         gap->distance - search->capsule->radius, search->shape},
        triangle};
    bool full = search->batch_count == CONTACT_BATCH;
    if (offered.contact.separation > search->margin ||
        (full && !ranks_before(&offered, &search->batch[CONTACT_BATCH - 1])) ||
        covering_contact(search, &offered.contact)) {
        return;
    }
    uint32_t place = full ? CONTACT_BATCH - 1 : search->batch_count++;
    for (; place > 0 && ranks_before(&offered, &search->batch[place - 1]); place--) {
        search->batch[place] = search->batch[place - 1];
    }
    search->batch[place] = offered;
}

/// Returns the direction from the triangle to the capsule.
static hw_vec3 offer_triangle(contact_search *search, const hw_vec3 corners[3], uint32_t given) {
    hw_gap gap = hw_gap_to_triangle(search->local.a, search->local.b, corners, search->tolerance);
    if (gap.distance - search->capsule->radius <= search->margin) {
        offer_contact(search, &gap, hw_face_normal(corners), given);
    }
    return gap.normal;
}

static void offer_leaf_contacts(void *context, uint32_t first, uint32_t count) {
    contact_search *search = context;
    const hw_shape *shape = &search->level->shapes[search->shape];
    double reach =
        hw_max(search->capsule->radius + search->margin, 0) + HW_CULLING_ROOM * search->tolerance;
    for (uint32_t i = first; i < first + count; i++) {
        hw_vec3 corners[3];
        hw_triangle_corners(&shape->mesh->triangles[i], shape->scale, corners);
        if (!hw_triangle_is_apart(corners, search->local.a, search->local.b, HW_ZERO, reach)) {
            offer_triangle(search, corners, shape->mesh->triangles[i].given);
        }
    }
}

/// On a cylinder's rim, the face that the normal is nearer to.
static hw_vec3 round_face_normal(const hw_round *round, hw_vec3 normal) {
    hw_vec3 side = {normal.x, 0, normal.z};
    if (!round->flat_ends) {
        return normal;
    }
    return hw_length(side) > hw_abs(normal.y) ? hw_unit(side) : (hw_vec3){0, 1, 0};
}

/// False if the search does not see the shape.
static bool enter_shape(contact_search *search, uint32_t index) {
    const hw_shape *shape = &search->level->shapes[index];
    HW_ASSERT(shape->mesh);
    if (!hw_filter_sees(search->filter, shape)) {
        return false;
    }
    search->shape = index;
    search->local =
        (hw_capsule){hw_shape_to_local(shape, search->capsule->a),
                     hw_shape_to_local(shape, search->capsule->b), search->capsule->radius};
    search->tolerance = hw_tolerance_at(search->level, search->capsule->a) + shape->rounding;
    return true;
}

static void offer_shape_contacts(void *context, uint32_t index) {
    contact_search *search = context;
    const hw_shape *shape = &search->level->shapes[index];
    if (!enter_shape(search, index)) {
        return;
    }
    const hw_vec3 axis[3] = {search->local.a, search->local.b, search->local.b};
    hw_gap gap;
    const hw_triangle *face = NULL;
    if (shape->round.radius > 0) {
        gap = hw_round_gap_to_segment(&shape->round, axis[0], axis[1]);
        offer_contact(search, &gap, round_face_normal(&shape->round, gap.normal), 0);
    } else if (hw_gap_inside_mesh(shape, axis[0], axis[1], search->tolerance, &gap, &face)) {
        offer_contact(search, &gap, gap.normal, 0);
    } else {
        double reach = hw_max(search->capsule->radius + search->margin, 0) + search->tolerance;
        hw_mesh_visit_near(shape->mesh, shape->scale, axis, reach, offer_leaf_contacts, search);
    }
}

static void offer_suspects(contact_search *search, hw_vicinity *vicinity) {
    for (uint64_t suspects = vicinity->suspects; suspects;) {
        uint32_t index = hw_take_suspect(&suspects);
        hw_nearby_piece suspect = vicinity->pieces[index];
        if (suspect.triangle == HW_NONE) {
            offer_shape_contacts(search, suspect.shape);
        } else if (suspect.shape == search->shape || enter_shape(search, suspect.shape)) {
            const hw_shape *shape = &search->level->shapes[suspect.shape];
            const hw_triangle *triangle = &shape->mesh->triangles[suspect.triangle];
            hw_vec3 corners[3];
            hw_triangle_corners(triangle, shape->scale, corners);
            hw_vicinity_turn_plane(vicinity, index, shape, corners,
                                   offer_triangle(search, corners, triangle->given));
        }
    }
}

static void merge_contact(contact_search *search, const hw_contact *contact, uint32_t capacity) {
    hw_contact *kept = covering_contact(search, contact);
    if (!kept) {
        if (search->kept_count < capacity) {
            search->kept[search->kept_count++] = *contact;
        }
        return;
    }
    // Of the faces that meet at an edge or a corner, keep the one that looks most at the capsule.
    double flat = same_plane * search->level->units_per_metre;
    if (hw_distance(kept->point, contact->point) <= flat &&
        hw_dot(contact->face_normal, kept->normal) > hw_dot(kept->face_normal, kept->normal)) {
        kept->face_normal = contact->face_normal;
    }
}

uint32_t hw_level_capsule_contacts(const hw_level *level, const hw_filter *filter,
                                   const hw_capsule *capsule, double margin, hw_contact *contacts,
                                   uint32_t capacity) {
    // Field by field, as the batch needs no zeroing.
    contact_search search;
    search.level = level;
    search.filter = filter;
    search.capsule = capsule;
    search.margin = margin;
    search.kept = contacts;
    search.kept_count = 0;
    search.shape = HW_NONE;
    const hw_vec3 axis[3] = {capsule->a, capsule->b, capsule->b};
    double reach = hw_max(capsule->radius + margin, 0) + hw_tolerance_at(level, capsule->a);
    for (uint32_t round = 0; round < MOST_CONTACT_ROUNDS && search.kept_count < capacity; round++) {
        search.batch_count = 0;
        if (filter->vicinity) {
            offer_suspects(&search, filter->vicinity);
            hw_level_visit_carried(
                level, hw_box_grown(hw_box_of_corners(axis), reach + hw_rounding_at(capsule->b)),
                offer_shape_contacts, &search);
        } else {
            hw_level_visit_near(level, axis, reach, offer_shape_contacts, &search);
        }
        for (uint32_t i = 0; i < search.batch_count; i++) {
            merge_contact(&search, &search.batch[i].contact, capacity);
        }
        if (search.batch_count < CONTACT_BATCH) {
            break;
        }
    }
    return search.kept_count;
}
