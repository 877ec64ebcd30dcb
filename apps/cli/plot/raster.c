// The nearest surface at each pixel of a view.
#include "plot/raster.h"

#include <stdlib.h>

#include "vector.h"

/// In the view's pixels: how far behind a surface a point may be, and still count as on it.
static const double surface_thickness = 2;

raster *raster_create(const view *eye) {
    raster *image = calloc(1, sizeof *image);
    if (image) {
        image->eye = *eye;
    }
    return image;
}

/// The first pixel whose centre is at or past a coordinate of the view, within the raster.
static int pixel_from(double coordinate, int size) {
    return (int)fmin(fmax(ceil(coordinate * RASTER_DENSITY - 0.5), 0), size);
}

static double centre_of(int pixel) { return (pixel + 0.5) / RASTER_DENSITY; }

static bool is_cut_away(const view *eye, hawser_vec3 pixel) {
    hawser_vec3 offset = vec3_subtract(view_unproject(eye, pixel), eye->centre);
    return vec3_dot(offset, eye->cut_normals[0]) > eye->cut_offsets[0] ||
           vec3_dot(offset, eye->cut_normals[1]) > eye->cut_offsets[1];
}

static void fill_row(raster *image, int row, hawser_vec3 left, hawser_vec3 right, fragment paint) {
    int end = pixel_from(right.x, RASTER_WIDTH);
    for (int x = pixel_from(left.x, RASTER_WIDTH); x < end; x++) {
        double depth = left.z + (right.z - left.z) * (centre_of(x) - left.x) / (right.x - left.x);
        fragment *pixel = &image->pixels[row][x];
        bool nearer = !pixel->owner || (float)depth > pixel->depth;
        if (nearer &&
            !(image->eye.cut && is_cut_away(&image->eye, vec3(centre_of(x), left.y, depth)))) {
            paint.depth = (float)depth;
            *pixel = paint;
        }
    }
}

/// Edges always run downward, so triangles that share one agree on it and leave no crack.
static hawser_vec3 edge_at(hawser_vec3 top, hawser_vec3 bottom, double y) {
    return vec3_add(top, vec3_scale(vec3_subtract(bottom, top), (y - top.y) / (bottom.y - top.y)));
}

static void order_downward(hawser_vec3 *a, hawser_vec3 *b) {
    if (a->y > b->y) {
        hawser_vec3 lower = *a;
        *a = *b;
        *b = lower;
    }
}

static void fill_triangle(raster *image, hawser_vec3 a, hawser_vec3 b, hawser_vec3 c,
                          fragment paint) {
    order_downward(&a, &b);
    order_downward(&b, &c);
    order_downward(&a, &b);
    int first = pixel_from(a.y, RASTER_HEIGHT);
    int end = pixel_from(c.y, RASTER_HEIGHT);
    if (first == end || fmax(a.x, fmax(b.x, c.x)) < 0 || fmin(a.x, fmin(b.x, c.x)) > VIEW_WIDTH) {
        return;
    }
    hawser_vec3 normal = vec3_unit(vec3_cross(vec3_subtract(b, a), vec3_subtract(c, a)));
    normal = vec3_scale(normal, normal.z < 0 ? -INT8_MAX : INT8_MAX);
    paint.normal[0] = (int8_t)round(normal.x);
    paint.normal[1] = (int8_t)round(-normal.y);
    paint.normal[2] = (int8_t)round(normal.z);
    for (int row = first; row < end; row++) {
        double y = centre_of(row);
        hawser_vec3 one = edge_at(a, c, y);
        hawser_vec3 other = y < b.y || b.y == c.y ? edge_at(a, b, y) : edge_at(b, c, y);
        fill_row(image, row, one.x < other.x ? one : other, one.x < other.x ? other : one, paint);
    }
}

void raster_draw(raster *image, const float *corners, uint32_t count, const hawser_pose *pose,
                 uint32_t owner, uint8_t material) {
    for (uint32_t i = 0; i < count; i++) {
        hawser_vec3 pixels[3];
        for (int corner = 0; corner < 3; corner++, corners += 3) {
            pixels[corner] = view_project(
                &image->eye, pose_to_world(pose, vec3(corners[0], corners[1], corners[2])));
        }
        fill_triangle(image, pixels[0], pixels[1], pixels[2],
                      (fragment){.owner = owner, .material = material});
    }
}

bool raster_hides(const raster *image, hawser_vec3 pixel) {
    // Depth changes fast across a slanting face, so any neighbour that lets it be seen will do.
    int x = pixel_from(pixel.x, RASTER_WIDTH);
    int y = pixel_from(pixel.y, RASTER_HEIGHT);
    for (int row = y - 1; row <= y + 1; row++) {
        for (int at = x - 1; at <= x + 1; at++) {
            if (row < 0 || row >= RASTER_HEIGHT || at < 0 || at >= RASTER_WIDTH ||
                !image->pixels[row][at].owner ||
                image->pixels[row][at].depth < pixel.z + surface_thickness) {
                return false;
            }
        }
    }
    return true;
}
