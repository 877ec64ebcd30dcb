// ODE geoms for the library's shapes.
#ifndef HAWSER_STAGE_GEOM_H
#define HAWSER_STAGE_GEOM_H

#include <hawser/hawser.h>
#include <ode/ode.h>

static inline hawser_vec3 vector_of(const dReal *v) { return (hawser_vec3){v[0], v[1], v[2]}; }

/// The triangles that geoms point to, which must outlive them.
typedef struct geom_mesh geom_mesh;

/// Makes a geom at `def->pose`, in the frame of `body` if there is one. ODE's own box, sphere or
/// capsule serves where it can; the rest get the triangles of `shape`, which are added to `meshes`.
/// Null when memory runs out.
dGeomID geom_create(dSpaceID space, dBodyID body, hawser_world *world, const hawser_shape_def *def,
                    hawser_shape_id shape, geom_mesh **meshes);
void geom_free_meshes(geom_mesh *meshes);

#endif
