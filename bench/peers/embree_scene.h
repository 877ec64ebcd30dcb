// A level in Embree, on one thread.
#ifndef BENCH_EMBREE_SCENE_H
#define BENCH_EMBREE_SCENE_H

#include <stdbool.h>

#include "level.h"

typedef struct embree_scene embree_scene;

/// Starts Embree, with nothing built yet.
embree_scene *embree_create(void);
/// Copies the level and builds its tree: for the fastest rays, or at Embree's default quality.
void embree_build(embree_scene *scene, const level *mesh, bool best_quality);
/// The memory that it holds.
size_t embree_bytes(const embree_scene *scene);
/// Gives each ray's fraction, or 1 for a miss.
void embree_cast(embree_scene *scene, const hawser_cast *rays, uint32_t count, double *fractions);
void embree_destroy(embree_scene *scene);

#endif
