// Chooses where a plot's picture is seen from.
#include "plot/view.h"

#include "vector.h"

enum { SAMPLES_PER_WAY = 48 };
enum {
    MOST_SAMPLES = (MOST_TRACKS + MOST_TRAILS) * SAMPLES_PER_WAY +
                   MOST_TRACKS * (MOST_MOMENTS + 1) + MOST_MARKS + 1
};

/// The share of the picture's width or height that the action fills.
static const double filled_share = 0.8;
/// The share of the picture by which the level may widen it at each side, and the margin round it.
static const double most_widening = 0.25;
static const double level_margin = 0.03;
/// The least width and height of the picture, in metres.
static const double least_size = 8;
/// Metres from a rider within which the level does not count as hiding it, as it may touch a wall.
static const double own_surface = 1;
/// Metres inside the action at which a cut lies, so that it takes away a ceiling that holds a hook.
static const double cut_inset = 0.1;
/// With less of the action in sight than this from every side, the scene is taken to be indoors.
static const double least_visible = 0.5;

/// Turns from the side view about up, and above the base tilt, in radians. A later one must show
/// more of the action by `cost` to be chosen.
static const struct {
    double turn, tilt, cost;
} candidates[] = {
    {-0.35, 0, 0},    {0.35, 0, 0.06},        {-0.35, 0.35, 0.12},    {-0.8, 0.1, 0.15},
    {0.8, 0.1, 0.15}, {M_PI - 0.35, 0, 0.18}, {M_PI + 0.35, 0, 0.18}, {-0.35, 0.8, 0.25},
};

/// Points that stand for the action.
typedef struct samples {
    uint32_t count;
    uint32_t way_count;  ///< The first ones, on riders' ways: those that must be in sight.
    hawser_vec3 points[MOST_SAMPLES];
} samples;

typedef struct extent {
    double least, most;
} extent;

hawser_vec3 view_project(const view *eye, hawser_vec3 point) {
    hawser_vec3 offset = vec3_scale(vec3_subtract(point, eye->centre), eye->scale);
    return vec3(VIEW_WIDTH / 2.0 + vec3_dot(offset, eye->right),
                VIEW_HEIGHT / 2.0 - vec3_dot(offset, eye->up), vec3_dot(offset, eye->toward));
}

hawser_vec3 view_unproject(const view *eye, hawser_vec3 pixel) {
    hawser_vec3 flat = vec3_add(vec3_scale(eye->right, pixel.x - VIEW_WIDTH / 2.0),
                                vec3_scale(eye->up, VIEW_HEIGHT / 2.0 - pixel.y));
    return vec3_add(eye->centre,
                    vec3_scale(vec3_add(flat, vec3_scale(eye->toward, pixel.z)), 1 / eye->scale));
}

static void sample_way(samples *action, const way *stops) {
    for (uint32_t i = 0; stops->count > 0 && i < SAMPLES_PER_WAY; i++) {
        action->points[action->count++] =
            stops->stops[i * (stops->count - 1) / (SAMPLES_PER_WAY - 1)];
    }
}

static void sample_action(samples *action, const history *past, const scene *plan) {
    for (uint32_t i = 0; i < past->track_count; i++) {
        sample_way(action, &past->tracks[i].way);
    }
    action->way_count = action->count;
    for (uint32_t i = 0; i < past->trail_count; i++) {
        sample_way(action, &past->trails[i]);
    }
    for (uint32_t i = 0; i < past->track_count; i++) {
        for (uint32_t j = 0; j < past->moment_count; j++) {
            if (past->tracks[i].moments[j].count > 0) {
                action->points[action->count++] = past->tracks[i].moments[j].path[0];
            }
        }
    }
    for (uint32_t i = 0; i < past->mark_count; i++) {
        action->points[action->count++] = past->marks[i].place;
    }
    if (action->count == 0) {
        action->points[action->count++] =
            plan->shape_count ? plan->shapes[0].def.pose.position : vec3(0, 0, 0);
    }
}

/// Measured from the first sample, to keep precision far from the origin.
static extent extent_along(const samples *action, hawser_vec3 direction) {
    extent span = {0, 0};
    for (uint32_t i = 1; i < action->count; i++) {
        double along = vec3_dot(vec3_subtract(action->points[i], action->points[0]), direction);
        span = (extent){fmin(span.least, along), fmax(span.most, along)};
    }
    return span;
}

static double size_along(const samples *action, hawser_vec3 direction) {
    extent span = extent_along(action, direction);
    return span.most - span.least;
}

/// The part of the x axis that is square to `unit`, or of the z axis if the two are nearly one.
static hawser_vec3 axis_across(hawser_vec3 unit) {
    return vec3_unit(vec3_across(fabs(unit.x) < 0.9 ? vec3(1, 0, 0) : vec3(0, 0, 1), unit));
}

/// The level direction along which the action is widest, in steps of 45 degrees from the x axis,
/// since levels tend to be built square to their axes. A diagonal must be clearly wider.
static hawser_vec3 widest_direction(const samples *action, hawser_vec3 up) {
    const double diagonal_handicap = 1.25;
    hawser_vec3 first = axis_across(up);
    hawser_vec3 second = vec3_cross(first, up);
    hawser_vec3 directions[] = {first, second, vec3_unit(vec3_add(first, second)),
                                vec3_unit(vec3_subtract(first, second))};
    hawser_vec3 widest = first;
    double width = 0;
    for (int i = 0; i < 4; i++) {
        double size = size_along(action, directions[i]) / (i < 2 ? 1 : diagonal_handicap);
        if (size > width) {
            width = size;
            widest = directions[i];
        }
    }
    return widest;
}

static view orient(hawser_vec3 up, hawser_vec3 side, double turn, double tilt) {
    view eye = {.right = vec3_add(vec3_scale(side, cos(turn)),
                                  vec3_scale(vec3_cross(up, side), sin(turn)))};
    eye.toward =
        vec3_add(vec3_scale(vec3_cross(eye.right, up), cos(tilt)), vec3_scale(up, sin(tilt)));
    eye.up = vec3_cross(eye.toward, eye.right);
    return eye;
}

static double visible_share(const samples *action, const stage *running, hawser_vec3 toward) {
    double metre = running->plan->units_per_metre;
    hawser_cast cast = {.translation = vec3_scale(toward, 10000 * metre),
                        .ignored_layers = SCENE_RIDER_LAYER};
    uint32_t visible = 0;
    for (uint32_t i = 0; i < action->way_count; i++) {
        hawser_hit hit = {0};
        cast.origin = vec3_add(action->points[i], vec3_scale(toward, own_surface * metre));
        hawser_world_cast(running->world, &cast, sizeof cast, &hit, sizeof hit);
        visible += !hit.found;
    }
    return action->way_count ? (double)visible / action->way_count : 1;
}

static view orient_in_space(const samples *action, const stage *running) {
    hawser_vec3 up = running->plan->up;
    hawser_vec3 side = widest_direction(action, up);
    // Action that spreads over the ground rather than upward is seen from higher up.
    double depth = size_along(action, vec3_cross(side, up));
    double tilt = depth > 1.5 * size_along(action, up) ? 0.55 : 0.25;
    view best = orient(up, side, candidates[0].turn, tilt);
    double best_score = least_visible;
    best.cut = true;
    for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++) {
        view eye = orient(up, side, candidates[i].turn, fmin(tilt + candidates[i].tilt, 1.3));
        double score = visible_share(action, running, eye.toward) - candidates[i].cost;
        if (score > best_score) {
            best_score = score;
            best = eye;
        }
    }
    best.cut_normals[0] = up;
    best.cut_normals[1] = vec3_cross(side, up);
    return best;
}

static view orient_in_plane(const scene *plan) {
    hawser_vec3 normal = plan->plane_normal;
    hawser_vec3 up = vec3_across(plan->up, normal);
    // Gravity along the normal makes a game that is seen from above.
    up = vec3_length(up) > 0.1
             ? vec3_unit(up)
             : vec3_cross(vec3_scale(normal, vec3_dot(normal, plan->up) < 0 ? -1 : 1),
                          axis_across(normal));
    hawser_vec3 right = vec3_cross(up, normal);
    return orient(up, vec3_scale(right, vec3_dot(right, axis_across(up)) < 0 ? -1 : 1), 0, 0);
}

view view_choose(const history *past, const stage *running) {
    const scene *plan = running->plan;
    samples action = {0};
    sample_action(&action, past, plan);
    view eye = vec3_is_zero(plan->plane_normal) ? orient_in_space(&action, running)
                                                : orient_in_plane(plan);

    const hawser_vec3 axes[] = {eye.right, eye.up, eye.toward};
    eye.centre = action.points[0];
    for (int i = 0; i < 3; i++) {
        extent span = extent_along(&action, axes[i]);
        eye.centre = vec3_add(eye.centre, vec3_scale(axes[i], (span.least + span.most) / 2));
    }
    double least = least_size * plan->units_per_metre;
    eye.action_width = fmax(size_along(&action, eye.right) / filled_share, least);
    eye.action_height = fmax(size_along(&action, eye.up) / filled_share, least);
    eye.scale = fmin(VIEW_WIDTH / eye.action_width, VIEW_HEIGHT / eye.action_height);
    for (int i = 0; i < 2; i++) {
        hawser_vec3 normal = eye.cut_normals[i];
        double first = vec3_dot(action.points[0], normal);
        eye.cut_offsets[i] =
            first + extent_along(&action, normal).most - cut_inset * plan->units_per_metre;
    }
    return eye;
}

/// Along one axis of `size` pixels, in whose middle the action takes up `action`.
static extent widen_axis(double size, double action, double least, double most) {
    double reach = size * (0.5 + most_widening);
    double margin = size * level_margin;
    return (extent){fmin(-action / 2, fmax(least - margin - size / 2, -reach)),
                    fmax(action / 2, fmin(most + margin - size / 2, reach))};
}

void view_widen(view *eye, frame wanted) {
    extent x = widen_axis(VIEW_WIDTH, eye->action_width * eye->scale, wanted.left, wanted.right);
    extent y = widen_axis(VIEW_HEIGHT, eye->action_height * eye->scale, wanted.top, wanted.bottom);
    eye->centre = view_unproject(
        eye, vec3((VIEW_WIDTH + x.least + x.most) / 2, (VIEW_HEIGHT + y.least + y.most) / 2, 0));
    eye->scale *= fmin(VIEW_WIDTH / (x.most - x.least), VIEW_HEIGHT / (y.most - y.least));
}
