// A tube has a ring at each point of the line.
#include "draw/tube.h"

#include "draw/frame.h"

void hw_tube_write(const hawser_draw_def *def, const hawser_draw_point *points, uint32_t count,
                   const hawser_tube *tube) {
    // The seam has its vertices twice, for the two ends of the texture.
    const uint32_t ring = def->sides + 1;
    for (uint32_t side = 0; side < ring; side++) {
        double angle = 2 * HW_PI * (side % def->sides) / def->sides;
        double cosine = hw_cos(angle);
        double sine = hw_sin(angle);
        for (uint32_t i = 0; i < count; i++) {
            hw_vec3 normal = hw_from_floats(points[i].normal);
            hw_vec3 across = hw_cross(hw_from_floats(points[i].tangent), normal);
            hw_vec3 outward = hw_add_scaled(hw_scale(normal, cosine), across, sine);
            hawser_draw_vertex *vertex = &tube->vertices[i * ring + side];
            hw_to_floats(hw_add_scaled(hw_from_floats(points[i].position), outward, def->radius),
                         vertex->position);
            hw_to_floats(outward, vertex->normal);
            vertex->around = (float)((double)side / def->sides);
            vertex->along = points[i].along;
        }
    }
    const uint32_t corners[6] = {0, 1, ring, 1, ring + 1, ring};
    uint32_t *index = tube->indices;
    for (uint32_t i = 0; i + 1 < count; i++) {
        for (uint32_t side = 0; side < def->sides; side++) {
            for (uint32_t corner = 0; corner < 6; corner++) {
                *index++ = i * ring + side + corners[corner];
            }
        }
    }
}
