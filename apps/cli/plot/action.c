// Draws what happened over the picture of the level: ways, ropes, riders and events.
#include "plot/action.h"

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

static void draw_ropes(FILE *out, const raster *image, const track *drawn, uint32_t moments) {
    fputs("<g class=\"rope\" stroke=\"" SVG_ROPE "\" stroke-width=\"1.3\" opacity=\"0.8\">\n", out);
    for (uint32_t i = 0; i < moments; i++) {
        draw_line(out, image, drawn->moments[i].path, drawn->moments[i].count);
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

static void draw_way(FILE *out, const raster *image, const recording *record, uint32_t index,
                     const scene *plan) {
    const track *drawn = &record->tracks[index];
    fprintf(out, "<g class=\"way\" stroke=\"%s\" stroke-width=\"2.4\">\n", svg_colour(index));
    draw_line(out, image, drawn->way.stops, drawn->way.count);
    for (uint32_t i = 0; i < record->moment_count; i++) {
        double opacity = i + 1 == record->moment_count ? 1 : 0.28;
        draw_rider(out, image, plan, &plan->riders[drawn->owner.index], drawn->moments[i].rider,
                   opacity);
    }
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

enum { LABEL_HEIGHT = 20, LABEL_LETTER = 7, LABEL_GAP = 14 };

typedef struct label {
    double x, y, width;  ///< Its centre and its width, in pixels.
} label;

static bool is_free(label wanted, const label *placed, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (fabs(wanted.x - placed[i].x) < (wanted.width + placed[i].width) / 2 + 2 &&
            fabs(wanted.y - placed[i].y) < LABEL_HEIGHT + 2) {
            return false;
        }
    }
    return wanted.y > LABEL_HEIGHT && wanted.y < VIEW_HEIGHT - LABEL_HEIGHT;
}

/// Above its place if there is room, else below, else further out.
static label place_label(hawser_vec3 at, double width, const label *placed, uint32_t count) {
    label wanted = {fmin(fmax(at.x, width / 2 + 4), VIEW_WIDTH - width / 2 - 4), at.y, width};
    for (int attempt = 0; attempt < 2 * MOST_MARKS; attempt++) {
        int rung = attempt / 2;
        wanted.y =
            at.y + (attempt % 2 ? 1 : -1) * (LABEL_GAP + LABEL_HEIGHT + rung * (LABEL_HEIGHT + 3));
        if (is_free(wanted, placed, count)) {
            break;
        }
    }
    return wanted;
}

static void draw_marks(FILE *out, const view *eye, const recording *record) {
    label placed[MOST_MARKS];
    for (uint32_t i = 0; i < record->mark_count; i++) {
        char text[64];
        int letters = snprintf(text, sizeof text, "%s %.1f s",
                               hawser_event_name(record->marks[i].type), record->marks[i].time);
        hawser_vec3 at = view_project(eye, record->marks[i].place);
        label box = placed[i] = place_label(at, (letters + 1) * LABEL_LETTER, placed, i);
        fprintf(out, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"" SVG_INK "\"/>", at.x, at.y, box.x,
                box.y);
        fprintf(out,
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3.5\" fill=\"#fff\" stroke=\"" SVG_INK
                "\" stroke-width=\"1.6\"/>",
                at.x, at.y);
        fprintf(out,
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.0f\" height=\"%d\" rx=\"5\" fill=\"" SVG_INK
                "\"/>",
                box.x - box.width / 2, box.y - LABEL_HEIGHT / 2.0, box.width, LABEL_HEIGHT);
        fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"middle\" fill=\"#fff\">%s</text>\n",
                box.x, box.y + 4, text);
    }
}

static void draw_scale(FILE *out, const view *eye, const scene *plan) {
    const double least_pixels = 60;
    double length = round_interval(least_pixels / eye->scale);
    fprintf(out, "<path d=\"M24 %dv6h%.1fv-6\" stroke=\"" SVG_INK "\" stroke-width=\"1.5\"/>",
            VIEW_HEIGHT - 26, length * eye->scale);
    fprintf(out,
            "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\" fill=\"" SVG_INK "\">%g %s</text>\n",
            24 + length * eye->scale / 2, VIEW_HEIGHT - 27, length, units_of(plan).length);
}

void action_write(FILE *out, const raster *image, const recording *record, const stage *running) {
    fputs("<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n", out);
    fputs("<g stroke=\"#7a5230\" stroke-width=\"1.8\" stroke-dasharray=\"1 5\">\n", out);
    for (uint32_t i = 0; i < record->trail_count; i++) {
        draw_line(out, image, record->trails[i].stops, record->trails[i].count);
    }
    fputs("</g>\n", out);
    for (uint32_t i = 0; i < record->track_count; i++) {
        draw_ropes(out, image, &record->tracks[i], record->moment_count);
    }
    for (uint32_t i = 0; i < record->track_count; i++) {
        if (record->tracks[i].way.count > 0) {
            draw_way(out, image, record, i, running->plan);
        }
    }
    draw_points(out, &image->eye, running);
    draw_marks(out, &image->eye, record);
    draw_scale(out, &image->eye, running->plan);
    fputs("</g>\n", out);
}
