// The ray case, and the cost of building the meshes that rays are cast at.
#include <stdio.h>
#include <stdlib.h>

#include "cases.h"
#include "crowd.h"
#include "measure.h"
#include "peers/embree_scene.h"
#include "report.h"

enum { ray_count = 50000 };
static const double ray_length = 50;

static hawser_cast *random_rays(const level *mesh) {
    hawser_cast *rays = zeroed(ray_count, sizeof *rays);
    vec3 low, high;
    level_bounds(mesh, &low, &high);
    uint64_t seed = 4;
    for (uint32_t i = 0; i < ray_count; i++) {
        rays[i].origin = random_point(&seed, low, high);
        rays[i].translation = scale(random_direction(&seed), ray_length);
    }
    return rays;
}

static double time_hawser_rays(const level *mesh, const hawser_cast *rays, double *fractions) {
    hawser_world *world = crowd_world(0, 1, NULL);
    level_add(mesh, world, 1);
    double least = INFINITY;
    for (int run = 0; run < timed_runs; run++) {
        double start = cpu_ns();
        for (uint32_t i = 0; i < ray_count; i++) {
            hawser_hit hit;
            must(world, hawser_world_cast(world, &rays[i], sizeof(hawser_cast), &hit, sizeof hit));
            fractions[i] = hit.found ? hit.fraction : 1;
        }
        least = fmin(least, (cpu_ns() - start) / ray_count);
    }
    hawser_world_destroy(world);
    return least;
}

#ifdef BENCH_HAS_EMBREE
static double time_embree_rays(const level *mesh, const hawser_cast *rays, const double *ours) {
    embree_scene *scene = embree_create();
    embree_build(scene, mesh, true);
    double *theirs = zeroed(ray_count, sizeof *theirs);
    double least = INFINITY;
    for (int run = 0; run < timed_runs; run++) {
        double start = cpu_ns();
        embree_cast(scene, rays, ray_count, theirs);
        least = fmin(least, (cpu_ns() - start) / ray_count);
    }
    // Embree works in floats, so one ray in a thousand may graze an edge and end elsewhere.
    uint32_t differing = 0;
    for (uint32_t i = 0; i < ray_count; i++) {
        differing += fabs(ours[i] - theirs[i]) * ray_length > 0.01;
    }
    verify(differing <= ray_count / 1000, "%u rays end over 1 cm from Embree's", differing);
    free(theirs);
    embree_destroy(scene);
    return least;
}

static void build_in_embree(const level *mesh, double *ns, size_t *bytes) {
    embree_scene *scene = embree_create();
    double start = cpu_ns();
    embree_build(scene, mesh, false);
    *ns = fmin(*ns, cpu_ns() - start);
    *bytes = embree_bytes(scene);
    embree_destroy(scene);
}
#endif

void case_ray(const level *mesh) {
    hawser_cast *rays = random_rays(mesh);
    double *fractions = zeroed(ray_count, sizeof *fractions);
    case_result result = {"ray", time_hawser_rays(mesh, rays, fractions), NAN, NULL, ""};
#ifdef BENCH_HAS_EMBREE
    result.peer = "Embree";
    result.peer_ns = time_embree_rays(mesh, rays, fractions);
#endif
    uint32_t hits = 0;
    for (uint32_t i = 0; i < ray_count; i++) {
        hits += fractions[i] < 1;
    }
    verify(hits > 0, "no ray hit the level");
    snprintf(result.note, sizeof result.note, "a ray of %g m; %.0f%% hit; %u triangles", ray_length,
             100.0 * hits / ray_count, mesh->triangle_count);
    report_case(&result);
    free(rays);
    free(fractions);
}

static void build_in_hawser(const level *mesh, double *ns, size_t *bytes) {
    size_t held = 0;
    hawser_world *world = crowd_world(0, 1, &held);
    size_t empty = held;
    double start = cpu_ns();
    level_add(mesh, world, 1);
    *ns = fmin(*ns, cpu_ns() - start);
    *bytes = held - empty;
    hawser_world_destroy(world);
}

void figures_build(const level *mesh) {
    (void)mesh;
    static const struct {
        const char *name;
        void (*build)(const level *mesh, double *ns, size_t *bytes);
    } builders[] = {
        {"Hawser", build_in_hawser},
#ifdef BENCH_HAS_EMBREE
        {"Embree", build_in_embree},
#endif
    };
    enum { builder_count = sizeof builders / sizeof *builders };
    for (uint32_t size = 10000; size <= 1000000; size *= 10) {
        level sample = level_generate(size);
        size_t bytes[builder_count];
        for (int i = 0; i < builder_count; i++) {
            double ns = INFINITY;
            for (int run = 0; run < (size < 1000000 ? timed_runs : 2); run++) {
                builders[i].build(&sample, &ns, &bytes[i]);
            }
            report_figure(builders[i].name, ns / sample.triangle_count, "ns",
                          "mesh of %u, time to build a triangle", size);
        }
        for (int i = 0; i < builder_count; i++) {
            report_figure(builders[i].name, (double)bytes[i] / sample.triangle_count, "bytes",
                          "mesh of %u, memory for a triangle", size);
        }
        level_free(&sample);
    }
}
