// Converts between the benchmark's vectors and Bullet's.
#ifndef BENCH_BULLET_VECTORS_H
#define BENCH_BULLET_VECTORS_H

#include <LinearMath/btVector3.h>

#include "vectors.h"

inline btVector3 to_bullet(vec3 v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }
inline vec3 from_bullet(const btVector3 &v) { return {v.x(), v.y(), v.z()}; }

#endif
