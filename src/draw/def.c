// The defaults and ranges of a drawing's definition.
#include "draw/line.h"

hawser_draw_def hw_draw_default_def(double units_per_metre) {
    return (hawser_draw_def){
        .size = sizeof(hawser_draw_def),
        .segments = 64,
        .radius = 0.02 * units_per_metre,
        .wave_height = 0.3 * units_per_metre,
        .wave_length = 4 * units_per_metre,
        .link_length = 0.1 * units_per_metre,
        .sides = 8,
    };
}

const char *hw_draw_def_problem(const hawser_draw_def *def) {
    const double tiny = 1 / HW_HUGE;
    const struct {
        bool good;
        const char *problem;
    } checks[] = {
        {hw_within(def->segments, 1, HW_MOST_SEGMENTS), "segments must be from 1 to 128."},
        {hw_is_sane(def->origin), "origin must be finite and within 1e12."},
        {!def->slot || hw_is_sane(*def->slot), "slot must be finite and within 1e12."},
        {!def->anchor || hw_is_sane(*def->anchor), "anchor must be finite and within 1e12."},
        {hw_within(def->radius, tiny, HW_HUGE), "radius must be from 1e-12 to 1e12."},
        {hw_within(def->wave_height, 0, HW_HUGE), "wave_height must be from 0 to 1e12."},
        {hw_within(def->wave_length, tiny, HW_HUGE), "wave_length must be from 1e-12 to 1e12."},
        {hw_within(def->link_length, tiny, HW_HUGE), "link_length must be from 1e-12 to 1e12."},
        {hw_within(def->sides, 3, 64), "sides must be from 3 to 64."},
    };
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++) {
        if (!checks[i].good) {
            return checks[i].problem;
        }
    }
    return NULL;
}
