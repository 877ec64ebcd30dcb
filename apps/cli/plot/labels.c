// Labels a plot's events. Each tries places round its event, and takes the one that covers least.
#include "plot/labels.h"

#include <math.h>

#include "plot/svg.h"

/// In pixels.
enum { LABEL_HEIGHT = 20, LETTER_WIDTH = 7, LEAST_GAP = 24, GAP_STEP = 22, CLEARANCE = 12 };
enum { DIRECTIONS = 8, RINGS = 3, POINTS_PER_ROPE = 8 };
/// What it costs to cover each thing, where a place one ring further out costs 1.
enum { COST_OF_ROPE = 1, COST_OF_WAY = 2, COST_OF_MARK = 50, COST_OF_LABEL = 10000 };

typedef struct label {
    double x, y, width;  ///< Its centre and its width, in pixels.
} label;

static bool covers(label box, hawser_vec3 pixel) {
    return fabs(pixel.x - box.x) < box.width / 2 + CLEARANCE &&
           fabs(pixel.y - box.y) < LABEL_HEIGHT / 2.0 + CLEARANCE;
}

static int cost_over_track(label box, const view *eye, const track *drawn, uint32_t moments) {
    int cost = 0;
    for (uint32_t i = 0; i < drawn->way.count; i++) {
        cost += COST_OF_WAY * covers(box, view_project(eye, drawn->way.stops[i]));
    }
    for (uint32_t i = 0; i < moments; i++) {
        const moment *rope = &drawn->moments[i];
        for (int j = 0; rope->count > 1 && j < POINTS_PER_ROPE; j++) {
            hawser_vec3 from = view_project(eye, rope->path[rope->count - 2]);
            hawser_vec3 to = view_project(eye, rope->path[rope->count - 1]);
            double share = (j + 0.5) / POINTS_PER_ROPE;
            cost += COST_OF_ROPE * covers(box, (hawser_vec3){from.x + share * (to.x - from.x),
                                                             from.y + share * (to.y - from.y), 0});
        }
    }
    return cost;
}

static int cost_of(label box, const view *eye, const history *past, const label *placed,
                   uint32_t count) {
    bool inside = fabs(box.x - VIEW_WIDTH / 2.0) < (VIEW_WIDTH - box.width) / 2 &&
                  fabs(box.y - VIEW_HEIGHT / 2.0) < (VIEW_HEIGHT - LABEL_HEIGHT) / 2.0;
    int cost = inside ? 0 : COST_OF_LABEL;
    for (uint32_t i = 0; i < count; i++) {
        bool overlap = fabs(box.x - placed[i].x) < (box.width + placed[i].width) / 2 + 2 &&
                       fabs(box.y - placed[i].y) < LABEL_HEIGHT + 2;
        cost += COST_OF_LABEL * overlap;
    }
    for (uint32_t i = 0; i < past->mark_count; i++) {
        cost += COST_OF_MARK * covers(box, view_project(eye, past->marks[i].place));
    }
    for (uint32_t i = 0; i < past->track_count; i++) {
        cost += cost_over_track(box, eye, &past->tracks[i], past->moment_count);
    }
    return cost;
}

static label place_label(hawser_vec3 at, double width, const view *eye, const history *past,
                         const label *placed, uint32_t count) {
    static const int ways[DIRECTIONS][2] = {{0, -1}, {0, 1},  {1, -1}, {-1, -1},
                                            {1, 1},  {-1, 1}, {1, 0},  {-1, 0}};
    label best = {0};
    int least = 0;
    for (int i = 0; i < RINGS * DIRECTIONS; i++) {
        int ring = i / DIRECTIONS;
        const int *way_out = ways[i % DIRECTIONS];
        double gap = LEAST_GAP + ring * GAP_STEP;
        label box = {at.x + way_out[0] * (gap + width / 2),
                     at.y + way_out[1] * (gap + LABEL_HEIGHT / 2.0), width};
        int cost = ring + cost_of(box, eye, past, placed, count);
        if (i == 0 || cost < least) {
            least = cost;
            best = box;
        }
    }
    return best;
}

void labels_write(FILE *out, const view *eye, const history *past) {
    label placed[MOST_MARKS];
    for (uint32_t i = 0; i < past->mark_count; i++) {
        const mark *event = &past->marks[i];
        char text[64];
        int letters = snprintf(text, sizeof text, "%s %.1f s", hawser_event_name(event->type),
                               event->then.time);
        hawser_vec3 at = view_project(eye, event->place);
        label box = placed[i] = place_label(at, (letters + 1) * LETTER_WIDTH, eye, past, placed, i);
        double left = box.x - box.width / 2;
        fprintf(out, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"" SVG_INK "\"/>", at.x, at.y,
                fmin(fmax(at.x, left + 4), left + box.width - 4), box.y);
        fprintf(out,
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3.5\" fill=\"#fff\" stroke=\"" SVG_INK
                "\" stroke-width=\"1.6\"/>",
                at.x, at.y);
        fprintf(out,
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.0f\" height=\"%d\" rx=\"5\" fill=\"" SVG_INK
                "\"/>",
                left, box.y - LABEL_HEIGHT / 2.0, box.width, LABEL_HEIGHT);
        fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"middle\" fill=\"#fff\">%s</text>\n",
                box.x, box.y + 4, text);
    }
}
