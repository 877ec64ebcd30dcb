// The frames to send are chosen as Douglas and Peucker simplify a line: the one that a blend of the
// window's ends misses most is added, and so on in each half.
#include "net/track.h"

#include <string.h>

#include "net/frame.h"

/// In metres: how far a blend may stray. A client that also has frames from other snapshots can
/// be out by twice this.
static const double blend_tolerance = 0.04;
/// A body carries on for at most so many ticks past its last frame.
enum { MOST_CARRIED_TICKS = 30 };

static void add_track(track_list *list, scene_thing thing, bool is_rope, uint32_t hook) {
    list->tracks[list->count++] = (track){.thing = thing, .is_rope = is_rope, .hook = hook};
}

void tracks_plan(track_list *list, const game *playing) {
    const scene *plan = playing->plan;
    list->count = 0;
    list->per_seat = 1 + plan->riders[0].hook_count;
    for (uint32_t seat = 0; seat < GAME_SEATS; seat++) {
        add_track(list, (scene_thing){SCENE_RIDER, seat}, false, 0);
        for (uint32_t hook = 0; hook + 1 < list->per_seat; hook++) {
            add_track(list, (scene_thing){SCENE_RIDER, seat}, true, hook);
        }
    }
    for (uint32_t i = 0; i < plan->shape_count; i++) {
        if (scene_shape_moves(&plan->shapes[i])) {
            add_track(list, (scene_thing){SCENE_SHAPE, i}, false, 0);
        }
    }
    for (uint32_t i = 0; i < plan->body_count; i++) {
        add_track(list, (scene_thing){SCENE_BODY, i}, false, 0);
    }
    for (uint32_t i = 0; i < plan->tether_count; i++) {
        add_track(list, (scene_thing){SCENE_TETHER, i}, true, 0);
    }
}

void tracks_forget(track_list *list, uint32_t seat) {
    uint32_t first = seat < GAME_SEATS ? seat * list->per_seat : 0;
    uint32_t end = seat < GAME_SEATS ? first + list->per_seat : list->count;
    for (uint32_t i = first; i < end; i++) {
        memset(list->tracks[i].frames, 0, sizeof list->tracks[i].frames);
    }
}

hawser_rope_id track_rope(const track *past, const game *playing) {
    return !past->is_rope ? 0
           : past->thing.kind == SCENE_RIDER
               ? playing->running->riders[past->thing.index].hooks[past->hook]
               : stage_part_of(playing->running, past->thing)->rope;
}

static const track_frame *frame_at(const track *past, uint32_t tick) {
    const track_frame *found = &past->frames[tick % TRACK_TICKS];
    return found->size > 0 && found->tick == tick ? found : NULL;
}

void track_record(track *past, const game *playing, uint32_t tick) {
    past->frames[tick % TRACK_TICKS] = frame_capture(past, playing, tick);
}

void track_keep(track *past, const track_part *part, uint32_t tick) {
    for (uint32_t age = 0; age < NET_WINDOW && age <= tick; age++) {
        track_frame *kept = &past->frames[(tick - age) % TRACK_TICKS];
        if (part->ages >> age & 1 && kept->tick <= tick - age) {
            *kept = (track_frame){.tick = tick - age, .size = part->frames[age].size};
            memcpy(kept->bytes, part->frames[age].bytes, kept->size);
        }
    }
}

static double furthest_corner(const hawser_vec3 *corners, uint32_t count, const hawser_vec3 *path,
                              uint32_t path_count) {
    double furthest = 0;
    for (uint32_t i = 0; i < count; i++) {
        double least = distance_between(corners[i], path_count ? path[0] : corners[count - 1]);
        for (uint32_t k = 1; k < path_count; k++) {
            hawser_vec3 way = vec3_subtract(path[k], path[k - 1]);
            double share =
                vec3_dot(vec3_subtract(corners[i], path[k - 1]), way) / vec3_dot(way, way);
            hawser_vec3 foot = vec3_along(path[k - 1], way, fmin(fmax(share, 0), 1));
            least = fmin(least, distance_between(corners[i], foot));
        }
        furthest = fmax(furthest, least);
    }
    return furthest;
}

double paths_apart(const hawser_vec3 *a, uint32_t a_count, const hawser_vec3 *b, uint32_t b_count) {
    return fmax(furthest_corner(a, a_count, b, b_count), furthest_corner(b, b_count, a, a_count));
}

/// The depth of a shallow parabola of that length.
static double sag_of(const hawser_view *view) {
    return sqrt(3 * view->path_length * fmax(view->length - view->path_length, 0) / 8);
}

/// Slack hangs from each bend, however slight, so a bend too many or too few moves all of it.
static double ropes_apart(const stage_watch *one, const stage_watch *other) {
    const double sags[2] = {sag_of(&one->view), sag_of(&other->view)};
    return paths_apart(one->path, one->view.point_count, other->path, other->view.point_count) +
           (one->view.point_count == other->view.point_count ? fabs(sags[0] - sags[1])
                                                             : fmax(sags[0], sags[1]));
}

/// How far a blend of two frames is from one between them.
static double blend_error(const track *past, const game *playing, const track_frame *earlier,
                          const track_frame *later, const track_frame *truth) {
    if (past->is_rope) {
        stage_watch blend, real;
        return frames_blend_rope(playing, earlier, later, truth->tick, &blend) &&
                       frames_blend_rope(playing, truth, truth, truth->tick, &real)
                   ? ropes_apart(&blend, &real)
                   : 0;
    }
    body_sample blend, real;
    return frames_blend_body(past, playing, earlier, later, truth->tick, &blend) &&
                   frames_blend_body(past, playing, truth, truth, truth->tick, &real)
               ? distance_between(blend.state.pose.position, real.state.pose.position)
               : 0;
}

/// The age of the frame between two chosen ones that is most needed; 0 if none is.
static uint32_t most_needed(const track *past, const game *playing,
                            const track_frame *const *window, uint32_t young, uint32_t old) {
    uint32_t needed = 0;
    double worst = metres(playing, blend_tolerance);
    for (uint32_t age = young + 1; age < old; age++) {
        double error = blend_error(past, playing, window[old], window[young], window[age]);
        needed = error > worst ? age : needed;
        worst = fmax(worst, error);
    }
    return needed;
}

track_part track_choose(const track *past, const game *playing, uint32_t tick) {
    const track_frame *window[NET_WINDOW + 1] = {0};
    uint32_t count = 0;
    while (count <= NET_WINDOW && (window[count] = frame_at(past, tick - count))) {
        count++;
    }
    // The oldest came with an earlier snapshot, unless the thing is newer than that.
    uint32_t ages = count > 0 ? 1U | 1U << (count - 1) : 0;
    for (uint32_t young = 0, old = 1; old < count;) {
        if (!(ages >> old & 1)) {
            old++;
            continue;
        }
        uint32_t needed = most_needed(past, playing, window, young, old);
        ages |= 1U << needed;
        young = needed > 0 ? young : old;
        old = young + 1;
    }
    track_part part = {.ages = ages & ((1U << NET_WINDOW) - 1)};
    for (uint32_t age = 0; age < NET_WINDOW && age < count; age++) {
        part.frames[age] = (slice){window[age]->bytes, window[age]->size};
    }
    return part;
}

/// The nearest frame from `tick` on, in steps of `way`.
static const track_frame *find_frame(const track *past, uint32_t tick, int way) {
    for (int i = 0; i < TRACK_TICKS; i++) {
        const track_frame *found = frame_at(past, tick + (uint32_t)(way * i));
        if (found) {
            return found;
        }
    }
    return NULL;
}

/// The frames on either side of a time, or else the last two, or else the only one near.
static bool find_pair(const track *past, double time, const track_frame *pair[2]) {
    uint32_t tick = (uint32_t)fmax(0, fmin(time, INT32_MAX));
    pair[0] = find_frame(past, tick, -1);
    pair[1] = find_frame(past, tick + 1, 1);
    if (pair[0] && !pair[1]) {
        pair[1] = pair[0];
        pair[0] = find_frame(past, pair[1]->tick - 1, -1);
    }
    pair[0] = pair[0] ? pair[0] : pair[1];
    return pair[0] != NULL;
}

bool track_body_at(const track *past, const game *playing, double time, body_sample *seen) {
    const track_frame *pair[2];
    return find_pair(past, time, pair) &&
           frames_blend_body(past, playing, pair[0], pair[1],
                             fmin(time, pair[1]->tick + MOST_CARRIED_TICKS), seen);
}

bool track_rope_at(const track *past, const game *playing, double time, stage_watch *seen) {
    const track_frame *pair[2];
    return find_pair(past, time, pair) && frames_blend_rope(playing, pair[0], pair[1], time, seen);
}
