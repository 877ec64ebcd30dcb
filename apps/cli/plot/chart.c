// A chart of one measure over time.
#include "plot/chart.h"

#include <math.h>

#include "plot/svg.h"
#include "units.h"

/// The frame that the lines are drawn in, in pixels.
enum { LEFT = 68, RIGHT = CHART_WIDTH - 24, TOP = 36, BOTTOM = CHART_HEIGHT - 42 };
enum { MOST_TIME_TICKS = 7, MOST_VALUE_TICKS = 5 };

/// A jolt puts a whole catch into a column or two, and would flatten the rest of the chart.
enum { JOLT_COLUMNS = 2 };

/// A measure that stays below this is rounding noise, and gets an axis from 0 to 1.
static const double least_peak = 1e-6;

typedef struct axes {
    double time, value;  ///< At the far ends.
    double column_time;
} axes;

static double x_of(const axes *ends, double time) {
    return LEFT + (RIGHT - LEFT) * time / ends->time;
}

static double y_of(const axes *ends, double value) {
    return BOTTOM - (BOTTOM - TOP) * fmin(value / ends->value, 1);
}

/// The highest value that lasts for `columns` columns.
static double find_peak(const history *past, measure shown, uint32_t columns) {
    double peak = 0;
    for (uint32_t i = 0; i < past->track_count; i++) {
        const column *series = past->tracks[i].columns[shown];
        for (uint32_t start = 0; start + columns <= past->column_count; start++) {
            double lasting = HUGE_VAL;
            for (uint32_t j = start; j < start + columns; j++) {
                lasting = fmin(lasting, series[j].high);
            }
            peak = fmax(peak, lasting);
        }
    }
    return peak;
}

static void draw_axes(FILE *out, const axes *ends, double value_tick) {
    fputs("<g fill=\"" SVG_FAINT_INK "\" font-size=\"11\">\n", out);
    for (int i = 0; i <= (int)round(ends->value / value_tick); i++) {
        double y = y_of(ends, i * value_tick);
        fprintf(out, "<path d=\"M%d %.1fH%d\" stroke=\"%s\"/>", LEFT, y, RIGHT,
                i ? "#e6eaf1" : SVG_FAINT_INK);
        fprintf(out, "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%g</text>\n", LEFT - 7, y + 4,
                i * value_tick);
    }
    double time_tick = round_interval(ends->time / MOST_TIME_TICKS);
    for (int i = 0; x_of(ends, i * time_tick) < RIGHT + 1; i++) {
        double x = x_of(ends, i * time_tick);
        fprintf(out, "<path d=\"M%.1f %dv4\" stroke=\"" SVG_FAINT_INK "\"/>", x, BOTTOM);
        fprintf(out, "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%g</text>\n", x, BOTTOM + 17,
                i * time_tick);
    }
    fprintf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">time (s)</text>\n</g>\n",
            (LEFT + RIGHT) / 2, BOTTOM + 33);
}

static void draw_series(FILE *out, const axes *ends, const column *columns, uint32_t count,
                        const char *colour) {
    if (!columns[0].filled) {
        return;
    }
    fprintf(out,
            "<path fill=\"none\" stroke=\"%s\" stroke-width=\"1.7\" stroke-linejoin=\"round\" d=\"",
            colour);
    for (uint32_t i = 0; i < count; i++) {
        const column *each = &columns[i];
        fprintf(out, "%c%.1f %.1f", i ? 'L' : 'M', x_of(ends, i * ends->column_time),
                y_of(ends, each->falling ? each->high : each->low));
        if (each->low != each->high) {
            double later = fmin((i + 0.5) * ends->column_time, ends->time);
            fprintf(out, "L%.1f %.1f", x_of(ends, later),
                    y_of(ends, each->falling ? each->low : each->high));
        }
    }
    fputs("\"/>\n", out);
}

void chart_write(FILE *out, const history *past, measure shown, const scene *plan) {
    static const char *const titles[MEASURE_COUNT] = {"Speed", "Tension", "Rope length"};
    units unit = units_of(plan);
    const char *const unit_names[MEASURE_COUNT] = {unit.speed, unit.force, unit.length};
    double peak = find_peak(past, shown, 1);
    double lasting = find_peak(past, shown, JOLT_COLUMNS + 1);
    bool cut_off = shown == MEASURE_TENSION && lasting > least_peak && peak > 2 * lasting;
    double highest = cut_off ? 1.2 * lasting : peak < least_peak ? 1 : peak;
    double value_tick = round_interval(highest / MOST_VALUE_TICKS);
    axes ends = {fmax(past->duration, 1 / plan->rate), ceil(highest / value_tick) * value_tick,
                 past->column_stride / plan->rate};

    fprintf(out, "<text x=\"24\" y=\"18\" font-size=\"13\" font-weight=\"bold\">%s (%s)</text>\n",
            titles[shown], unit_names[shown]);
    fprintf(out,
            "<text x=\"%d\" y=\"18\" text-anchor=\"end\" fill=\"" SVG_FAINT_INK
            "\">peak %.*f%s</text>\n",
            RIGHT, peak < 100 ? 1 : 0, peak, cut_off ? ", off the scale" : "");
    draw_axes(out, &ends, value_tick);
    for (uint32_t i = 0; i < past->track_count; i++) {
        draw_series(out, &ends, past->tracks[i].columns[shown], past->column_count, svg_colour(i));
    }
}
