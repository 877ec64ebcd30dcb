// The shapes of a world, and trees over them. No result depends on a tree's form, so none
// depends on the order in which shapes came and went: ties go to the lowest shape and triangle.
#ifndef HAWSER_GEOMETRY_LEVEL_H
#define HAWSER_GEOMETRY_LEVEL_H

#include "base/pose.h"
#include "geometry/mesh.h"
#include "geometry/primitive.h"
#include "geometry/round.h"
#include "geometry/tree.h"

/// What a shape is on. Each is a bit, for a filter to skip.
typedef enum hw_mount { HW_ON_CHARACTER = 1, HW_ON_DYNAMIC_BODY = 2, HW_ON_IMMOVABLE = 4 } hw_mount;

typedef struct hw_shape {
    const hw_mesh *mesh;  ///< Null while the place is empty.
    hw_vec3 scale;        ///< From the mesh to the shape's frame, which has the world's lengths.
    hw_vec3 shrink;       ///< One over that.
    hw_pose pose;         ///< In the world, now.
    hw_pose local;        ///< In its body's frame; the same as `pose` without a body.
    hw_vec3 velocity;     ///< Of `pose.position`, during the coming step.
    hw_vec3 spin;
    double reach;   ///< No part of it is further from its body's origin.
    uint32_t body;  ///< Index of the body that carries it, or HW_NONE.
    double friction_factor;
    uint32_t layers;
    uint32_t serial;  ///< The context's `revision` when it came, jumped or changed its mesh.
    hawser_surface surface;
    hawser_shape_type type;
    bool is_turned;           ///< False if `pose` has no rotation, as for most of a level.
    bool is_offset;           ///< Likewise false if `local` is the identity.
    bool is_misfiled;         ///< Its box in the tree no longer fits `bounds`.
    hw_mount mount;           ///< Set by the world.
    hw_round round;           ///< Its true surface; the radius is 0 if its triangles are that.
    hw_vec3 centre, half;     ///< Of a box round it, in its own frame.
    hw_box bounds;            ///< In the world, wherever it may roam.
    double roam, filed_roam;  ///< How far it may roam, now and when it entered its tree.
    hw_vec3 body_position, body_velocity;  ///< Of its body's origin, about which it spins.
    double rounding;                       ///< How far rounding may have moved a point of it.
} hw_shape;

typedef struct hw_level {
    hw_shape *shapes;
    uint32_t capacity;
    uint32_t count;  ///< Of shapes that exist.
    double units_per_metre;
    hw_allocator allocator;
    hw_tree still, carried;  ///< Of shapes with no body, and with one.
    uint64_t still_changes;  ///< Raised by each change to the former, for caches to see.
    hw_primitives primitives;
} hw_level;

/// A bound, with room to spare, on the rounding in a few dozen operations on such coordinates.
static inline double hw_rounding_at(hw_vec3 point) {
    return (hw_abs(point.x) + hw_abs(point.y) + hw_abs(point.z)) * 0x1p-47;
}

/// Boxes are grown by this many tolerances, so that culling never decides a near miss.
enum { HW_CULLING_ROOM = 8 };

/// Directions and points between the world and the shape's frame as it is now.
static inline hw_vec3 hw_shape_rotate(const hw_shape *shape, hw_vec3 local) {
    return shape->is_turned ? hw_rotate(shape->pose.rotation, local) : local;
}
static inline hw_vec3 hw_shape_unrotate(const hw_shape *shape, hw_vec3 direction) {
    return shape->is_turned ? hw_unrotate(shape->pose.rotation, direction) : direction;
}
static inline hw_vec3 hw_shape_to_world(const hw_shape *shape, hw_vec3 local) {
    return hw_add(shape->pose.position, hw_shape_rotate(shape, local));
}
static inline hw_vec3 hw_shape_to_local(const hw_shape *shape, hw_vec3 point) {
    return hw_shape_unrotate(shape, hw_sub(point, shape->pose.position));
}

/// In the shape's frame, `count` corners from where an edge starts. An edge is three times its
/// triangle's index as given, plus the side.
static inline void hw_shape_edge(const hw_shape *shape, uint32_t edge, hw_vec3 *corners,
                                 uint32_t count) {
    HW_ASSERT(shape->mesh && hw_mesh_has_edge(shape->mesh, edge));
    const hw_triangle *triangle = &shape->mesh->triangles[shape->mesh->places[edge / 3]];
    for (uint32_t i = 0, corner = edge % 3; i < count; i++, corner = corner == 2 ? 0 : corner + 1) {
        corners[i] = hw_triangle_corner(triangle, corner, shape->scale);
    }
}

/// Likewise in the world, as the shape is now.
static inline void hw_shape_edge_in_world(const hw_shape *shape, uint32_t edge, hw_vec3 *corners,
                                          uint32_t count) {
    hw_shape_edge(shape, edge, corners, count);
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = hw_shape_to_world(shape, corners[i]);
    }
}

/// Round its triangles, in the shape's frame.
static inline hw_box hw_shape_mesh_bounds(const hw_shape *shape) {
    return hw_box_scaled(shape->mesh->bounds, shape->scale);
}

/// Which shapes a query sees: those on one of `layers` that none of `ignored_bodies` carries.
typedef struct hw_filter {
    uint32_t layers;
    uint32_t ignored_count;
    const uint32_t *ignored_bodies;
    uint32_t skipped_mounts;  ///< Nor does it see shapes on these.
    /// Null, or a vicinity that has just been asked about the query's capsule. Only its suspects
    /// are then tested, of all the still shapes.
    struct hw_vicinity *vicinity;
} hw_filter;

static inline bool hw_filter_sees(const hw_filter *filter, const hw_shape *shape) {
    for (uint32_t i = 0; i < filter->ignored_count; i++) {
        if (filter->ignored_bodies[i] == shape->body) {
            return false;
        }
    }
    return (filter->layers & shape->layers) != 0 && !(filter->skipped_mounts & shape->mount);
}

/// False when out of memory; hw_level_free() is still safe.
bool hw_level_init(hw_level *level, uint32_t capacity, double units_per_metre,
                   const hw_allocator *allocator);
void hw_level_free(hw_level *level);

/// Checks `def`, apart from its ids, and fills the empty place `index`. `mesh` is for
/// HAWSER_SHAPE_MESH and must outlive the shape. `frame` is the body's pose, or the identity.
/// On failure `problem` names the cause and nothing has changed.
hawser_status hw_level_add(hw_level *level, uint32_t index, const hawser_shape_def *def,
                           const hw_mesh *mesh, uint32_t body, const hw_pose *frame,
                           const char **problem);
void hw_level_remove(hw_level *level, uint32_t index);
/// Gives a mesh shape another mesh. Returns why it cannot, or null.
const char *hw_level_set_mesh(hw_level *level, uint32_t index, const hw_mesh *mesh,
                              const hw_pose *frame);

/// Puts a shape where its body's pose `frame` has it, moving with that body's velocities. It writes
/// only to that shape, and hw_level_refile() must follow before any query.
void hw_level_pose(hw_level *level, uint32_t index, const hw_pose *frame, hw_vec3 velocity,
                   hw_vec3 spin, double roam);
/// Queries then find the shape as long as no point of it strays more than `roam` from there.
/// Allocates nothing.
void hw_level_refile(hw_level *level, uint32_t index);

static inline void hw_level_place(hw_level *level, uint32_t index, const hw_pose *frame,
                                  hw_vec3 velocity, hw_vec3 spin, double roam) {
    hw_level_pose(level, index, frame, velocity, spin, roam);
    hw_level_refile(level, index);
}

/// Subtracts `origin` from the position of each shape that has no body. All are below `end`.
void hw_level_shift_still(hw_level *level, uint32_t end, hw_vec3 origin);

typedef void hw_shape_visitor(void *context, uint32_t index);

/// Visits at least every shape that is, or may roam, within `margin` of the triangle `corners`,
/// which may be a sliver, a segment or a point.
void hw_level_visit_near(const hw_level *level, const hw_vec3 corners[3], double margin,
                         hw_shape_visitor *visit, void *context);
/// Likewise, of the shapes with no body.
void hw_level_visit_still_near(const hw_level *level, const hw_vec3 corners[3], double margin,
                               hw_shape_visitor *visit, void *context);

/// Visits at least every shape that is, or may roam, in `box`.
void hw_level_visit_box(const hw_level *level, hw_box box, hw_shape_visitor *visit, void *context);
/// Likewise, of the shapes on bodies.
void hw_level_visit_carried(const hw_level *level, hw_box box, hw_shape_visitor *visit,
                            void *context);

/// No point of a shape moves faster. It looks at every shape on a body.
double hw_level_top_speed(const hw_level *level);

#endif
