// What a plot keeps of a run. Its size does not grow with the run or the scene.
#ifndef HAWSER_CLI_HISTORY_H
#define HAWSER_CLI_HISTORY_H

#include "stage.h"

enum {
    MOST_TRACKS = 6,     ///< Ropes that are followed: hooks first, then tethers.
    MOST_TRAILS = 12,    ///< Props that are followed.
    MOST_STOPS = 3000,   ///< On a way.
    MOST_COLUMNS = 600,  ///< Of a chart.
    MOST_MOMENTS = 61,
    MOST_PATH_POINTS = 200,
    MOST_MARKS = 16,
};

typedef enum measure { MEASURE_SPEED, MEASURE_TENSION, MEASURE_LENGTH, MEASURE_COUNT } measure;

/// The extremes over some steps, so that no peak is lost however long the run.
typedef struct column {
    bool filled;
    bool falling;  ///< The highest came first.
    double low, high;
} column;

typedef struct way {
    uint32_t count;
    hawser_vec3 stops[MOST_STOPS + 1];
} way;

/// A rope and its rider at one time.
typedef struct moment {
    double time;
    hawser_vec3 rider;
    uint32_t count;
    hawser_vec3 path[MOST_PATH_POINTS];
} moment;

typedef struct track {
    scene_thing owner;
    uint32_t hook;
    hawser_rope_id rope;
    way way;  ///< Empty but for a rider's first hook.
    moment moments[MOST_MOMENTS + 1];
    column columns[MEASURE_COUNT][MOST_COLUMNS + 1];
} track;

/// An event worth a label.
typedef struct mark {
    hawser_event_type type;
    hawser_vec3 place;
    moment then;
} mark;

typedef struct history {
    double duration;
    uint32_t stop_stride, column_stride, moment_stride;  ///< In steps.
    uint32_t rope_count;                                 ///< In the scene.
    uint32_t track_count, trail_count, column_count, moment_count, mark_count;
    track tracks[MOST_TRACKS];
    way trails[MOST_TRAILS];
    mark marks[MOST_MARKS];
} history;

/// `past` must be zeroed.
void history_start(history *past, const stage *running);
/// Call it for each state from the first to the last.
void history_add(history *past, stage *running);

/// The least of 1, 2 and 5 times a power of ten that is at least `least`, which is above 0.
double round_interval(double least);

#endif
