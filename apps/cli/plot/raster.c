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
    hawser_vec3 point = view_unproject(eye, pixel);
    return vec3_dot(point, eye->cut_normals[0]) > eye->cut_offsets[0] ||
           vec3_dot(point, eye->cut_normals[1]) > eye->cut_offsets[1];
}

static void fill_row(raster *image, int row, hawser_vec3 left, hawser_vec3 right, fragment paint) {
    int end = pixel_from(right.x, RASTER_WIDTH);
    for (int x = pixel_from(left.x, RASTER_WIDTH); x < end; x++) {
        double depth = left.z + (right.z - left.z) * (centre_of(x) - left.x) / (right.x - left.x);
        fragment *pixel = &image->pixels[row][x];
        bool nearer = !pixel->drawn || (float)depth > pixel->depth;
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

void raster_draw(raster *image, hawser_vec3 a, hawser_vec3 b, hawser_vec3 c, uint8_t material) {
    const view *eye = &image->eye;
    fill_triangle(image, view_project(eye, a), view_project(eye, b), view_project(eye, c),
                  (fragment){.material = material, .drawn = true});
}

static void mark_crossings(raster *image, hawser_vec3 a, hawser_vec3 b) {
    order_downward(&a, &b);
    for (int row = pixel_from(a.y, RASTER_HEIGHT); row < pixel_from(b.y, RASTER_HEIGHT); row++) {
        int x = pixel_from(edge_at(a, b, centre_of(row)).x, RASTER_WIDTH);
        if (x < RASTER_WIDTH) {
            image->pixels[row][x].crossed = !image->pixels[row][x].crossed;
        }
    }
}

/// A pixel is inside if an odd number of sides lie to its left.
void raster_draw_polygon(raster *image, const hawser_vec3 *corners, uint32_t count,
                         uint8_t material) {
    hawser_vec3 last = view_project(&image->eye, corners[count - 1]);
    fragment paint = {
        .depth = (float)last.z, .normal = {0, 0, INT8_MAX}, .material = material, .drawn = true};
    frame box = FRAME_EMPTY;
    for (uint32_t i = 0; i < count; i++) {
        hawser_vec3 next = view_project(&image->eye, corners[i]);
        mark_crossings(image, last, next);
        box = frame_including(box, next);
        last = next;
    }
    // One pixel wider each way, for a crossing that rounding put outside the corners.
    int first = pixel_from(box.left - 1, RASTER_WIDTH);
    int end = pixel_from(box.right + 1, RASTER_WIDTH);
    for (int row = pixel_from(box.top, RASTER_HEIGHT); row < pixel_from(box.bottom, RASTER_HEIGHT);
         row++) {
        bool inside = false;
        for (fragment *pixel = &image->pixels[row][first]; pixel < &image->pixels[row][end];
             pixel++) {
            inside = inside != pixel->crossed;
            pixel->crossed = false;
            if (inside && (!pixel->drawn || paint.depth >= pixel->depth)) {
                *pixel = paint;
            }
        }
    }
}

static bool covers(const raster *image, double x, double y, double depth) {
    if (x < 0 || x >= RASTER_WIDTH || y < 0 || y >= RASTER_HEIGHT) {
        return false;
    }
    const fragment *pixel = &image->pixels[(int)y][(int)x];
    return pixel->drawn && pixel->depth > depth;
}

double raster_openness(const raster *image, hawser_vec3 pixel) {
    double x = pixel.x * RASTER_DENSITY - 0.5;
    double y = pixel.y * RASTER_DENSITY - 0.5;
    double right = x - floor(x);
    double down = y - floor(y);
    double upper =
        (1 - right) * covers(image, x, y, pixel.z) + right * covers(image, x + 1, y, pixel.z);
    double lower = (1 - right) * covers(image, x, y + 1, pixel.z) +
                   right * covers(image, x + 1, y + 1, pixel.z);
    return 1 - (1 - down) * upper - down * lower;
}

bool raster_hides(const raster *image, hawser_vec3 pixel) {
    // Depth changes fast across a slanting face, so any neighbour that lets it be seen will do.
    for (int down = -1; down <= 1; down++) {
        for (int right = -1; right <= 1; right++) {
            if (!covers(image, pixel.x * RASTER_DENSITY + right, pixel.y * RASTER_DENSITY + down,
                        pixel.z + surface_thickness)) {
                return false;
            }
        }
    }
    return true;
}
