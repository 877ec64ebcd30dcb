// The ray case, and the cost of building the meshes that rays are cast at.
#include <stdio.h>
#include <stdlib.h>

#include "cases.h"
#include "measure.h"
#include "peers/embree_scene.h"
#include "report.h"
#include "worlds.h"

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

static double time_hawser_rays(hawser_world *world, const hawser_cast *rays, double *fractions) {
    double least = INFINITY;
    for (int run = 0; run < timed_runs; run++) {
        double start = cpu_ns();
        for (uint32_t i = 0; i < ray_count; i++) {
            hawser_hit hit;
            must(world, hawser_world_cast(world, &rays[i], sizeof *rays, &hit, sizeof hit));
            fractions[i] = hit.found ? hit.fraction : 1;
        }
        least = fmin(least, (cpu_ns() - start) / ray_count);
    }
    return least;
}

#ifdef BENCH_HAS_EMBREE
static void race_embree(const level *mesh, hawser_world *world, const hawser_cast *rays,
                        double *ours, case_result *result) {
    embree_scene *scene = embree_create();
    embree_build(scene, mesh, true);
    double *theirs = zeroed(ray_count, sizeof *theirs);
    result->peer = "Embree";
    for (int round = 0; round < racing_rounds; round++) {
        for (int run = 0; run < timed_runs; run++) {
            double start = cpu_ns();
            embree_cast(scene, rays, ray_count, theirs);
            result->peer_ns = fmin(result->peer_ns, (cpu_ns() - start) / ray_count);
        }
        result->hawser_ns = fmin(result->hawser_ns, time_hawser_rays(world, rays, ours));
    }
    // Embree works in floats, so one ray in a thousand may graze an edge and end elsewhere.
    uint32_t differing = 0;
    for (uint32_t i = 0; i < ray_count; i++) {
        differing += fabs(ours[i] - theirs[i]) * ray_length > 0.01;
    }
    verify(differing <= ray_count / 1000, "%u rays end over 1 cm from Embree's", differing);
    free(theirs);
    embree_destroy(scene);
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
    hawser_world *world = world_for(0, 1, NULL);
    level_add(mesh, world);
    case_result result = {"ray", time_hawser_rays(world, rays, fractions), NAN, NULL, ""};
#ifdef BENCH_HAS_EMBREE
    race_embree(mesh, world, rays, fractions, &result);
#endif
    uint32_t hits = 0;
    for (uint32_t i = 0; i < ray_count; i++) {
        hits += fractions[i] < 1;
    }
    verify(hits > 0, "no ray hit the level");
    snprintf(result.note, sizeof result.note, "a ray of %g m; %.0f%% hit; %u triangles", ray_length,
             100.0 * hits / ray_count, mesh->triangle_count);
    report_case(&result);
    hawser_world_destroy(world);
    free(rays);
    free(fractions);
}

static void build_in_hawser(const level *mesh, double *ns, size_t *bytes) {
    size_t held = 0;
    hawser_world *world = world_for(0, 1, &held);
    size_t empty = held;
    double start = cpu_ns();
    level_add(mesh, world);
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
