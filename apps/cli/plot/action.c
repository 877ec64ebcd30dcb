// Draws what happened over the picture of the level: ways, ropes, riders and events.
#include "plot/action.h"

#include "plot/labels.h"
#include "plot/svg.h"
#include "units.h"
#include "vector.h"

enum {
    MOST_DRAWN_POINTS = 200,  ///< Marked points.
    MOST_TESTS = 400,         ///< Of visibility, along one segment.
    MOST_GAPS = 40,           ///< In one line. Past this it is drawn as if nothing hid it.
};

/// In pixels: how often visibility is tested, and how close a vertex may be to the one before.
static const double test_spacing = 2;
static const double least_spacing = 0.7;

typedef struct pen {
    FILE *out;
    const raster *image;  ///< Null to draw hidden parts too.
    bool down;
    int gaps;
    hawser_vec3 last;
} pen;

static void put(pen *nib, char letter, hawser_vec3 pixel) {
    fprintf(nib->out, "%c%.1f %.1f", letter, pixel.x, pixel.y);
    nib->last = pixel;
}

static void draw_segment(pen *nib, hawser_vec3 from, hawser_vec3 to, bool final) {
    hawser_vec3 along = vec3_subtract(to, from);
    int tests = nib->image ? (int)fmin(hypot(along.x, along.y) / test_spacing + 1, MOST_TESTS) : 1;
    for (int i = 0; i <= tests; i++) {
        hawser_vec3 pixel = vec3_add(from, vec3_scale(along, (double)i / tests));
        bool seen = !nib->image || nib->gaps >= MOST_GAPS || !raster_hides(nib->image, pixel);
        if (seen != nib->down) {
            put(nib, seen ? 'M' : 'L', pixel);
            nib->gaps += !seen;
            nib->down = seen;
        }
    }
    if (nib->down && (final || hypot(to.x - nib->last.x, to.y - nib->last.y) >= least_spacing)) {
        put(nib, 'L', to);
    }
}

/// Draws the whole line faint, and what is in sight over that. Its style is inherited.
static void draw_line(FILE *out, const raster *image, const hawser_vec3 *points, uint32_t count) {
    for (int pass = 0; pass < 2 && count > 1; pass++) {
        pen nib = {.out = out, .image = pass ? image : NULL};
        fprintf(out, "<path%s d=\"", pass ? "" : " opacity=\"0.25\"");
        for (uint32_t i = 1; i < count; i++) {
            draw_segment(&nib, view_project(&image->eye, points[i - 1]),
                         view_project(&image->eye, points[i]), i + 1 == count);
        }
        fputs("\"/>\n", out);
    }
}

/// At even intervals, and at each labelled event.
static void draw_ropes(FILE *out, const raster *image, const history *past) {
    fputs("<g class=\"rope\" stroke=\"" SVG_ROPE "\" stroke-width=\"1.2\" opacity=\"0.8\">\n", out);
    for (uint32_t i = 0; i < past->track_count; i++) {
        const moment *moments = past->tracks[i].moments;
        for (uint32_t j = 0; j < past->moment_count; j++) {
            draw_line(out, image, moments[j].path, moments[j].count);
        }
    }
    for (uint32_t i = 0; i < past->mark_count; i++) {
        draw_line(out, image, past->marks[i].then.path, past->marks[i].then.count);
    }
    fputs("</g>\n", out);
}

/// A capsule seen in parallel projection is a line with round caps.
static void draw_rider(FILE *out, const raster *image, const scene *plan, const scene_rider *rider,
                       hawser_vec3 position, double opacity) {
    const double least_width = 7;
    hawser_vec3 half = vec3_scale(plan->up, rider->height / 2 - rider->radius);
    hawser_vec3 top = view_project(&image->eye, vec3_add(position, half));
    hawser_vec3 bottom = view_project(&image->eye, vec3_subtract(position, half));
    bool hidden = raster_hides(image, view_project(&image->eye, position));
    fprintf(out, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke-width=\"%.1f\" opacity=\"%.2f\"/>\n",
            top.x, top.y, bottom.x, bottom.y,
            fmax(2 * rider->radius * image->eye.scale, least_width),
            hidden ? opacity / 2 : opacity);
}

static void draw_way(FILE *out, const raster *image, const history *past, uint32_t index,
                     const scene *plan) {
    const track *drawn = &past->tracks[index];
    fprintf(out, "<g class=\"way\" stroke=\"%s\" stroke-width=\"2.4\">\n", svg_colour(index));
    draw_line(out, image, drawn->way.stops, drawn->way.count);
    const scene_rider *rider = &plan->riders[drawn->owner.index];
    uint32_t last = past->moment_count - 1;
    for (uint32_t i = 0; i < last; i += 2) {
        draw_rider(out, image, plan, rider, drawn->moments[i].rider, 0.28);
    }
    draw_rider(out, image, plan, rider, drawn->moments[last].rider, 1);
    fputs("</g>\n", out);
}

static void draw_points(FILE *out, const view *eye, const stage *running) {
    int drawn = 0;
    for (uint32_t i = 0; i < running->plan->point_count && drawn < MOST_DRAWN_POINTS; i++) {
        hawser_vec3 at =
            view_project(eye, stage_state(running, (scene_thing){SCENE_POINT, i}).pose.position);
        if (at.x > 0 && at.x < VIEW_WIDTH && at.y > 0 && at.y < VIEW_HEIGHT) {
            fprintf(out,
                    "<path d=\"M%.1f %.1fm0 -8l8 8l-8 8l-8 -8z\" fill=\"#ffd23e\" stroke=\"" SVG_INK
                    "\"/>\n",
                    at.x, at.y);
            drawn++;
        }
    }
}

static void draw_scale(FILE *out, const view *eye, const scene *plan) {
    const double least_pixels = 60;
    double length = round_interval(least_pixels / eye->scale);
    fprintf(out, "<path d=\"M24 %dv6h%.1fv-6\" stroke=\"" SVG_INK "\" stroke-width=\"1.5\"/>", 30,
            length * eye->scale);
    fprintf(out,
            "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\" fill=\"" SVG_INK "\">%g %s</text>\n",
            24 + length * eye->scale / 2, 29, length, units_of(plan).length);
}

void action_write(FILE *out, const raster *image, const history *past, const stage *running) {
    fputs("<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n", out);
    fputs("<g stroke=\"#7a5230\" stroke-width=\"1.8\" stroke-dasharray=\"1 5\">\n", out);
    for (uint32_t i = 0; i < past->trail_count; i++) {
        draw_line(out, image, past->trails[i].stops, past->trails[i].count);
    }
    fputs("</g>\n", out);
    draw_ropes(out, image, past);
    for (uint32_t i = 0; i < past->track_count; i++) {
        if (past->tracks[i].way.count > 0) {
            draw_way(out, image, past, i, running->plan);
        }
    }
    draw_points(out, &image->eye, running);
    labels_write(out, &image->eye, past);
    draw_scale(out, &image->eye, running->plan);
    fputs("</g>\n", out);
}
