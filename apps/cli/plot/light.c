// Turns a raster of the level into a picture, coloured by what each surface means to a hook.
#include "plot/light.h"

#include <stdlib.h>

#include <stb_image_write.h>

#include "plot/svg.h"
#include "vector.h"

/// Red, green and blue of each material, in the sun and in the shade.
static const uint8_t paints[][2][3] = {
    {{253, 246, 232}, {158, 168, 194}}, {{214, 244, 252}, {110, 170, 208}},
    {{222, 196, 252}, {128, 92, 200}},  {{255, 222, 96}, {206, 146, 36}},
    {{230, 180, 124}, {146, 100, 70}},  {{252, 208, 204}, {204, 142, 154}},
};
static const uint8_t haze[3] = {224, 234, 246};

/// Faces whose normals have a smaller cosine than this meet in a drawn edge: 37 degrees.
static const double crease_cosine = 0.8;
/// Neighbours further apart in depth than this, in the view's pixels, are on different surfaces.
static const double depth_gap = 10;
/// The sun sees this many times as far across as the viewer, to cover what lies deep in the view.
static const double sun_reach = 1.4;
/// In the view's pixels: how far off a surface its shadow is looked up, so it does not shade
/// itself.
static const double shadow_lift = 2;
/// Few levels of light keep the image small.
enum { LIGHT_LEVELS = 24 };

view light_view(const view *eye, hawser_vec3 up) {
    view sun = *eye;
    sun.toward = vec3_unit(
        vec3_add(up, vec3_add(vec3_scale(eye->right, 0.55), vec3_scale(eye->toward, 0.75))));
    sun.right = vec3_unit(vec3_across(eye->right, sun.toward));
    sun.up = vec3_cross(sun.toward, sun.right);
    sun.scale = eye->scale / sun_reach;
    return sun;
}

static hawser_vec3 normal_of(const fragment *pixel) {
    return vec3_scale(vec3(pixel->normal[0], pixel->normal[1], pixel->normal[2]), 1.0 / INT8_MAX);
}

static bool meet_in_edge(const fragment *a, const fragment *b) {
    return !b->drawn || a->material != b->material || fabsf(a->depth - b->depth) > depth_gap ||
           vec3_dot(normal_of(a), normal_of(b)) < crease_cosine;
}

/// An edge between two faces is drawn on one of them; one against the sky, on any side.
static bool is_on_edge(const raster *image, int row, int x) {
    const fragment *pixel = &image->pixels[row][x];
    return (x > 0 && meet_in_edge(pixel, pixel - 1)) || (x + 1 < RASTER_WIDTH && !pixel[1].drawn) ||
           (row > 0 && meet_in_edge(pixel, &image->pixels[row - 1][x])) ||
           (row + 1 < RASTER_HEIGHT && !image->pixels[row + 1][x].drawn);
}

/// From 0 in the shade to 1 in full sun.
static double light_at(const raster *image, const raster *lit, int row, int x) {
    const double sky_light = 0.25;
    const view *eye = &image->eye;
    const fragment *pixel = &image->pixels[row][x];
    hawser_vec3 seen = normal_of(pixel);
    hawser_vec3 normal =
        vec3_add(vec3_add(vec3_scale(eye->right, seen.x), vec3_scale(eye->up, seen.y)),
                 vec3_scale(eye->toward, seen.z));
    hawser_vec3 point = view_unproject(
        eye, vec3((x + 0.5) / RASTER_DENSITY, (row + 0.5) / RASTER_DENSITY, pixel->depth));
    point = vec3_add(point, vec3_scale(normal, shadow_lift / eye->scale));
    double sun = fmax(0, vec3_dot(normal, lit->eye.toward)) *
                 raster_openness(lit, view_project(&lit->eye, point));
    double light = sun + sky_light * (seen.y + 0.8);
    return round(fmin(fmax(light, 0), 1) * LIGHT_LEVELS) / LIGHT_LEVELS;
}

static void shade(const raster *image, const raster *lit, int row, int x, uint8_t *colour) {
    const fragment *pixel = &image->pixels[row][x];
    double light = light_at(image, lit, row, x);
    double ink = is_on_edge(image, row, x) ? 0.7 : 1;
    // What lies well behind the action fades into the sky.
    double far = 0.75 * fmin(fmax(-pixel->depth / VIEW_WIDTH - 0.12, 0) * 3, 1);
    for (int i = 0; i < 3; i++) {
        double paint =
            paints[pixel->material][0][i] * light + paints[pixel->material][1][i] * (1 - light);
        colour[i] = (uint8_t)round(paint * ink * (1 - far) + haze[i] * far);
    }
    colour[3] = UINT8_MAX;
}

static void write_png(void *out, void *bytes, int size) { svg_base64(out, bytes, (size_t)size); }

bool light_write(FILE *out, const raster *image, const raster *lit) {
    uint8_t(*colours)[RASTER_WIDTH][4] = calloc(RASTER_HEIGHT, sizeof *colours);
    if (!colours) {
        return false;
    }
    for (int row = 0; row < RASTER_HEIGHT; row++) {
        for (int x = 0; x < RASTER_WIDTH; x++) {
            if (image->pixels[row][x].drawn) {
                shade(image, lit, row, x, colours[row][x]);
            }
        }
    }
    fprintf(out, "<image width=\"%d\" height=\"%d\" href=\"data:image/png;base64,", VIEW_WIDTH,
            VIEW_HEIGHT);
    // It encodes the whole file before it calls back, once.
    bool ok = stbi_write_png_to_func(write_png, out, RASTER_WIDTH, RASTER_HEIGHT, 4, colours, 0);
    fputs("\"/>\n", out);
    free(colours);
    return ok;
}
