// Sides are matched by the positions of their ends, in a hash table, so indices play no part.
#include "geometry/edges.h"

#include "base/hash.h"

/// Two triangles are one flat face if they leave its plane by less than this part of their size.
static const double coplanar_share = 1e-9;
/// The sine of the most by which they may be creased. A sliver is near the plane at any angle.
static const double coplanar_sine = 1e-3;

/// The first side seen with these ends.
typedef struct side_entry {
    unsigned triangle : 26;
    unsigned side : 2;
    unsigned sharers : 2;  ///< 0 for an empty entry; it stops at 3.
    unsigned tag : 2;      ///< More of the hash, which saves most looks at the wrong triangle.
} side_entry;

typedef struct side_table {
    hw_triangle *triangles;
    side_entry *entries;
    uint32_t size;
} side_table;

static bool same_position(const float a[3], const float b[3]) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

static bool same_side(const hw_triangle *first, uint32_t first_side, const hw_triangle *second,
                      uint32_t second_side) {
    const float *a = first->corners[first_side];
    const float *b = first->corners[(first_side + 1) % 3];
    const float *c = second->corners[second_side];
    const float *d = second->corners[(second_side + 1) % 3];
    return (same_position(a, d) && same_position(b, c)) ||
           (same_position(a, c) && same_position(b, d));
}

static bool continue_in_one_plane(const hw_triangle *first, uint32_t first_side,
                                  const hw_triangle *second, uint32_t second_side) {
    const hw_vec3 unscaled = {1, 1, 1};
    hw_vec3 start = hw_triangle_corner(first, first_side, unscaled);
    hw_vec3 along = hw_sub(hw_triangle_corner(first, (first_side + 1) % 3, unscaled), start);
    hw_vec3 one = hw_sub(hw_triangle_corner(first, (first_side + 2) % 3, unscaled), start);
    hw_vec3 other = hw_sub(hw_triangle_corner(second, (second_side + 2) % 3, unscaled), start);
    hw_vec3 one_normal = hw_cross(along, one);
    hw_vec3 other_normal = hw_cross(along, other);
    // Measured from the plane of the wider triangle, which is the better known.
    double normal_squared = hw_max(hw_length_squared(one_normal), hw_length_squared(other_normal));
    double volume = hw_dot(one_normal, other);
    double allowed_squared = coplanar_share * coplanar_share * hw_length_squared(along);
    return hw_dot(one_normal, other_normal) < 0 &&
           volume * volume <= allowed_squared * normal_squared &&
           volume * volume * hw_length_squared(along) <= coplanar_sine * coplanar_sine *
                                                             hw_length_squared(one_normal) *
                                                             hw_length_squared(other_normal);
}

static void share_side(side_table *table, side_entry *entry, hw_triangle *triangle, uint32_t side) {
    hw_triangle *owner = &table->triangles[entry->triangle];
    triangle->edges &= (uint8_t) ~(1U << side);
    if (entry->sharers > 1) {
        owner->edges |= (uint8_t)(1U << entry->side);
        entry->sharers = 3;
        return;
    }
    if (continue_in_one_plane(owner, entry->side, triangle, side)) {
        owner->edges &= (uint8_t) ~(1U << entry->side);
    }
    entry->sharers = 2;
}

static void enter_side(side_table *table, uint32_t index, uint32_t side, uint64_t hash) {
    hw_triangle *triangle = &table->triangles[index];
    uint32_t place = hw_hash_place(hash, table->size);
    for (; table->entries[place].sharers; place = place + 1 < table->size ? place + 1 : 0) {
        side_entry *entry = &table->entries[place];
        if (entry->tag == (hash & 3) &&
            same_side(&table->triangles[entry->triangle], entry->side, triangle, side)) {
            share_side(table, entry, triangle, side);
            return;
        }
    }
    table->entries[place] = (side_entry){index & 0x3ffffff, side & 3, 1, hash & 3};
}

bool hw_edges_find(hw_mesh *mesh, const hw_allocator *allocator) {
    side_table table = {.triangles = mesh->triangles, .size = 6 * mesh->triangle_count};
    table.entries = hw_allocate(allocator, table.size, sizeof *table.entries);
    if (!table.entries) {
        return false;
    }
    for (uint32_t i = 0; i < mesh->triangle_count; i++) {
        const hw_triangle *triangle = &mesh->triangles[i];
        const uint64_t ends[3] = {hw_hash_point(triangle->corners[0]),
                                  hw_hash_point(triangle->corners[1]),
                                  hw_hash_point(triangle->corners[2])};
        for (uint32_t side = 0; side < 3; side++) {
            if (triangle->edges >> side & 1) {
                enter_side(&table, i, side, hw_hash_mix(ends[side] + ends[(side + 1) % 3], 0));
            }
        }
    }
    hw_free(allocator, table.entries);
    return true;
}
