// Lays out the page of a plot: a heading, the picture, a key and three charts.
#include "plot/plot.h"

#include <stdlib.h>
#include <string.h>

#include "plot/action.h"
#include "plot/chart.h"
#include "plot/level.h"
#include "plot/light.h"
#include "plot/svg.h"
#include "vector.h"

/// In pixels.
enum { HEADING_HEIGHT = 68, KEY_HEIGHT = 46, MARGIN = 24, KEY_LETTER = 7 };
enum {
    CHARTS_TOP = HEADING_HEIGHT + VIEW_HEIGHT + KEY_HEIGHT,
    PAGE_HEIGHT = CHARTS_TOP + CHART_HEIGHT + 6
};
/// The characters that fit.
enum { LONGEST_TITLE = 70, LONGEST_ABOUT = 160, LONGEST_NAME = 12 };

struct plot {
    history past;
    model *doomed;
};

plot *plot_create(const stage *running) {
    plot *page = calloc(1, sizeof *page);
    if (!page || !level_keep_doomed(running, &page->doomed)) {
        plot_destroy(page);
        return NULL;
    }
    history_start(&page->past, running);
    return page;
}

void plot_destroy(plot *page) {
    if (page) {
        level_free_doomed(page->doomed);
        free(page);
    }
}

void plot_record(plot *page, stage *running) { history_add(&page->past, running); }

static void write_heading(FILE *out, const scene *plan) {
    const char *slash = strrchr(plan->path, '/');
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
            "%d\" "
            "font-family=\"system-ui, Helvetica, Arial, DejaVu Sans, sans-serif\" font-size=\"12\" "
            "fill=\"" SVG_INK "\">\n",
            VIEW_WIDTH, PAGE_HEIGHT, VIEW_WIDTH, PAGE_HEIGHT);
    fputs(
        "<linearGradient id=\"sky\" x2=\"0\" y2=\"1\"><stop stop-color=\"#cfe2f7\"/>"
        "<stop offset=\"1\" stop-color=\"#f3f5f7\"/></linearGradient>\n"
        "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
        out);
    fprintf(out, "<text x=\"%d\" y=\"%d\" font-size=\"20\" font-weight=\"bold\">", MARGIN,
            plan->about[0] ? 31 : 41);
    svg_text(out, slash ? slash + 1 : plan->path, LONGEST_TITLE);
    fprintf(out, "</text>\n<text x=\"%d\" y=\"53\" font-size=\"13\" fill=\"" SVG_FAINT_INK "\">",
            MARGIN);
    svg_text(out, plan->about, LONGEST_ABOUT);
    fputs("</text>\n", out);
}

static bool write_picture(FILE *out, const plot *page, const stage *running) {
    const scene *plan = running->plan;
    view eye = view_choose(&page->past, running);
    frame covered;
    bool ok = level_measure(running, page->doomed, &eye, &covered);
    view_widen(&eye, covered);
    view sun = light_view(&eye, plan->up);
    raster *image = raster_create(&eye);
    raster *lit = raster_create(&sun);
    ok = ok && image && lit && level_draw(running, page->doomed, image);
    // A 2D level has no depth for shadows to show.
    ok = ok && (!vec3_is_zero(plan->plane_normal) || level_draw(running, page->doomed, lit));

    fprintf(out, "<svg y=\"%d\" width=\"%d\" height=\"%d\">\n", HEADING_HEIGHT, VIEW_WIDTH,
            VIEW_HEIGHT);
    fprintf(out, "<rect width=\"%d\" height=\"%d\" fill=\"url(#sky)\"/>\n", VIEW_WIDTH,
            VIEW_HEIGHT);
    ok = ok && light_write(out, image, lit);
    if (ok) {
        action_write(out, image, &page->past, running);
    }
    fputs("</svg>\n", out);
    free(image);
    free(lit);
    return ok;
}

/// Draws a sample of a line, and opens the text beside it.
static void open_key(FILE *out, size_t x, const char *colour) {
    int y = HEADING_HEIGHT + VIEW_HEIGHT + KEY_HEIGHT / 2;
    fprintf(out,
            "<path d=\"M%zu %dh18\" stroke=\"%s\" stroke-width=\"2.4\"/><text x=\"%zu\" y=\"%d\">",
            x, y, colour, x + MARGIN, y + 4);
}

static void write_key(FILE *out, const history *past, const scene *plan) {
    size_t x = MARGIN;
    for (uint32_t i = 0; i < past->track_count; i++) {
        const track *each = &past->tracks[i];
        open_key(out, x, svg_colour(i));
        size_t letters = svg_text(out, scene_name(plan, each->owner), LONGEST_NAME);
        if (each->hook > 0) {
            letters += (size_t)fprintf(out, " #%u", each->hook);
        }
        fputs("</text>\n", out);
        x += letters * KEY_LETTER + 2 * MARGIN;
    }
    open_key(out, x, SVG_ROPE);
    double interval = past->moment_stride / plan->rate;
    fprintf(out, "rope, every %.*g s", interval < 100 ? 3 : 9, interval);
    if (past->rope_count > past->track_count) {
        fprintf(out, " (%u of %u ropes)", past->track_count, past->rope_count);
    }
    fputs("</text>\n", out);
}

bool plot_write(const plot *page, const stage *running, FILE *out) {
    write_heading(out, running->plan);
    if (!write_picture(out, page, running)) {
        return false;
    }
    write_key(out, &page->past, running->plan);
    for (measure shown = 0; shown < MEASURE_COUNT; shown++) {
        fprintf(out, "<g transform=\"translate(%d %d)\">\n", (int)shown * CHART_WIDTH, CHARTS_TOP);
        chart_write(out, &page->past, shown, running->plan);
        fputs("</g>\n", out);
    }
    fputs("</svg>\n", out);
    return true;
}
