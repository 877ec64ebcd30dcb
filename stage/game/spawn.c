// Finds a good place to begin, by casting at the level. A room and the inside of a solid differ
// only in which way their faces are wound, and not every file takes care over that.
#include "game/spawn.h"

#include "game/sides.h"
#include "vector.h"

enum { GRID = 32, MOST_STOREYS = 12, HEADINGS = 8, RISES = 4 };

/// In metres: the height of a standing rider's centre, the clear radius that it must have, and the
/// clear radius that scores in full.
static const double stand_height = 1, least_room = 0.6, elbow_room = 2.5;
/// In metres: a good swing is from between the first two of these, and no ray goes past the last.
static const double swing_distance = 15, view_distance = 45, sight_distance = 1000;
/// The cosine of the steepest ground to begin on.
static const double least_flatness = 0.7;
/// A level that is taller than this share of its width may be a thing to climb.
static const double least_tower = 0.5;
/// A tall level is still terrain if this share of its footprint is ground with no overhang.
static const double least_terrain = 0.7;
/// A level is a dungeon if this share of where one can stand has a room under it.
static const double least_indoors = 0.2;

static const hawser_vec3 headings[HEADINGS] = {
    {0, 0, -1}, {0.7, 0, -0.7}, {1, 0, 0},  {0.7, 0, 0.7},
    {0, 0, 1},  {-0.7, 0, 0.7}, {-1, 0, 0}, {-0.7, 0, -0.7},
};

static hawser_hit cast(const stage *running, hawser_vec3 from, hawser_vec3 way, double length) {
    hawser_cast ray = {.origin = from,
                       .translation = vec3_scale(vec3_unit(way), length),
                       .ignored_layers = SCENE_RIDER_LAYER};
    hawser_hit hit = {0};
    hawser_world_cast(running->world, &ray, sizeof ray, &hit, sizeof hit);
    return hit;
}

bool has_ground_below(const stage *running, const bounds *box, hawser_vec3 position) {
    const scene *plan = running->plan;
    double depth = vec3_dot(position, plan->up) - bounds_fall_height(plan, box);
    return cast(running, position, vec3_scale(plan->up, -1), depth).found;
}

/// From the worst place to begin to the best.
typedef enum place_kind {
    PLACE_NONE,
    PLACE_ROOF,      ///< It is over another place that is as good, or has nothing in view.
    PLACE_DOUBTFUL,  ///< On the back of a face, or among backs with some fronts, as in a room that
                     ///< is inside out.
    PLACE_FLOOR,
} place_kind;

typedef struct place {
    spawn start;
    place_kind kind;
    double worth;
    uint32_t fronts, backs;  ///< Of faces in view.
    bool is_covered;
} place;

/// What the columns searched so far have shown.
typedef struct survey {
    place best, best_indoors;
    /// How many have a place, a place indoors, and ground with no overhang.
    int places, rooms, grounds;
} survey;

static hawser_vec3 heading_at(const scene *plan, int index) {
    return vec3_unit(quat_rotate(upright_frame(plan).rotation, headings[index]));
}

/// Scores the view from a place, and looks toward the most that can be hooked at a good distance.
static place look_round(const stage *running, hawser_vec3 position) {
    const scene *plan = running->plan;
    const double reach = sight_distance * plan->units_per_metre;
    place seen = {.start.position = position,
                  .is_covered = cast(running, position, plan->up, reach).found};
    double best = -1;
    for (int i = 0; i < HEADINGS; i++) {
        const hawser_vec3 heading = heading_at(plan, i);
        double view = 0;
        for (int rise = 0; rise < RISES; rise++) {
            hawser_hit hit =
                cast(running, position, vec3_add(heading, vec3_scale(plan->up, 0.15 * rise * rise)),
                     reach);
            if (hit.found) {
                const double distance = sight_distance * hit.fraction;
                const bool is_back = hit_is_on_back(running, position, &hit);
                seen.backs += is_back;
                seen.fronts += !is_back;
                const double far = fmin(distance / swing_distance, 1);
                view += distance < view_distance ? far * far + distance / view_distance : 0.1;
            }
        }
        seen.worth += view + 0.01;
        if (view > best) {
            best = view;
            seen.start.look = vec3_add(heading, vec3_scale(plan->up, 0.15));
        }
    }
    return seen;
}

/// The share of headings with ground this many metres away, and no wall before it.
static double room_round(const stage *running, hawser_vec3 position, double metres) {
    const scene *plan = running->plan;
    const double reach = metres * plan->units_per_metre;
    int clear = 0;
    for (int i = 0; i < HEADINGS; i++) {
        hawser_vec3 aside = vec3_add(position, vec3_scale(heading_at(plan, i), reach));
        clear += !cast(running, position, heading_at(plan, i), reach).found &&
                 cast(running, aside, vec3_scale(plan->up, -1),
                      stand_height * plan->units_per_metre + reach)
                     .found;
    }
    return (double)clear / HEADINGS;
}

static place weigh_place(const stage *running, const hawser_hit *ground) {
    const scene *plan = running->plan;
    const double metre = plan->units_per_metre;
    const double flatness = vec3_dot(ground->normal, plan->up);
    const hawser_vec3 foot = vec3_add(ground->point, vec3_scale(plan->up, 0.01 * metre));
    const hawser_vec3 centre =
        vec3_add(ground->point,
                 vec3_scale(plan->up, stand_height * metre / fmax(sqrt(flatness), least_flatness)));
    if (flatness < least_flatness ||
        cast(running, foot, plan->up, 2 * stand_height * metre).found ||
        room_round(running, centre, least_room) < 1) {
        return (place){0};
    }
    place found = look_round(running, centre);
    const double room = room_round(running, centre, elbow_room);
    found.worth *= pow(flatness, 8) * (0.05 + room * room * room);
    if (found.is_covered && found.backs > found.fronts) {
        found.kind = found.fronts > 0 ? PLACE_DOUBTFUL : PLACE_NONE;
    } else if (found.fronts + found.backs == 0) {
        found.kind = PLACE_ROOF;
    } else {
        found.kind = hit_is_on_back(running, centre, ground) ? PLACE_DOUBTFUL : PLACE_FLOOR;
    }
    return found;
}

static bool is_indoors(const place *here) {
    return here->kind == PLACE_FLOOR && here->is_covered &&
           here->fronts >= HEADINGS * RISES * 7 / 8;
}

static void keep_better(place *best, const place *other) {
    if (other->kind > best->kind || (other->kind == best->kind && other->worth > best->worth)) {
        *best = *other;
    }
}

/// Weighs each storey under a point.
static void search_column(const stage *running, hawser_vec3 from, double depth, survey *seen) {
    const scene *plan = running->plan;
    const hawser_vec3 down = vec3_scale(plan->up, -1);
    const double bottom = vec3_dot(from, plan->up) - 0.9 * depth;
    place above = {0};
    int storey = 0, overhangs = 0, rooms = 0;
    for (; storey < MOST_STOREYS; storey++) {
        hawser_hit hit = cast(running, from, down, 2 * depth);
        if (!hit.found) {
            break;
        }
        overhangs += storey > 0 && vec3_dot(hit.point, plan->up) > bottom;
        place here = weigh_place(running, &hit);
        if (is_indoors(&here)) {
            keep_better(&seen->best_indoors, &here);
            rooms++;
        }
        if (here.kind != PLACE_NONE) {
            above.kind =
                above.kind != PLACE_NONE && here.kind >= above.kind ? PLACE_ROOF : above.kind;
            keep_better(&seen->best, &above);
            above = here;
        }
        from = vec3_add(hit.point, vec3_scale(down, 0.01 * plan->units_per_metre));
    }
    keep_better(&seen->best, &above);
    seen->places += above.kind != PLACE_NONE;
    seen->rooms += rooms > 0;
    seen->grounds += storey > 0 && overhangs == 0;
}

bool spawn_within(const stage *running, const bounds *box, spawn *found) {
    const double metre = running->plan->units_per_metre;
    const hawser_pose frame = upright_frame(running->plan);
    const hawser_vec3 size = vec3_subtract(box->most, box->least);
    survey seen = {0};
    for (int cell = 0; cell < GRID * GRID; cell++) {
        int row = cell / GRID;
        hawser_vec3 from = vec3(box->least.x + size.x * (cell % GRID + 0.5) / GRID,
                                box->most.y + metre, box->least.z + size.z * (row + 0.5) / GRID);
        search_column(running, pose_to_world(&frame, from), size.y + metre, &seen);
    }
    const bool is_dungeon = seen.rooms > least_indoors * seen.places;
    const bool is_terrain =
        seen.grounds >= least_terrain * GRID * GRID && seen.best.kind > PLACE_ROOF;
    const bool is_low = size.y < least_tower * fmax(size.x, size.z);
    *found = is_dungeon ? seen.best_indoors.start : seen.best.start;
    return is_dungeon || is_terrain || (is_low && seen.best.kind != PLACE_NONE);
}

spawn spawn_beside(const scene *plan, const bounds *box) {
    double metre = plan->units_per_metre;
    hawser_pose frame = upright_frame(plan);
    hawser_vec3 size = vec3_subtract(box->most, box->least);
    hawser_vec3 middle = vec3_add(box->least, vec3_scale(size, 0.5));
    // Facing the broad side, and a little off square.
    bool from_x = size.z > 1.5 * size.x;
    double breadth = from_x ? size.z : size.x;
    double away = fmax(5 * metre, fmin(0.7 * fmax(size.y, breadth), view_distance * metre));
    hawser_vec3 spot = from_x ? vec3(box->most.x + away, 0, middle.z + away / 3)
                              : vec3(middle.x + away / 3, 0, box->most.z + away);
    spot.y = box->least.y + stand_height * metre;
    middle.y = box->least.y + 0.4 * size.y;
    return (spawn){pose_to_world(&frame, spot),
                   quat_rotate(frame.rotation, vec3_subtract(middle, spot))};
}

spawn spawn_at(const stage *running, hawser_vec3 position, double height) {
    const hawser_vec3 up = running->plan->up;
    // A point on the floor itself may have been rounded to just under it.
    const double leeway = 0.1 * height;
    hawser_hit ground = cast(running, vec3_add(position, vec3_scale(up, leeway)),
                             vec3_scale(up, -1), leeway + 0.49 * height);
    if (ground.found) {
        position = vec3_add(ground.point, vec3_scale(up, 0.5 * height + leeway));
    }
    return look_round(running, position).start;
}

bool spawn_under(const stage *running, const hawser_hit *sight, const scene_rider *rider,
                 hawser_vec3 *position) {
    const scene *plan = running->plan;
    hawser_cast drop = {
        .origin = vec3_add(sight->point, vec3_scale(sight->normal, 1.1 * rider->radius)),
        .translation = vec3_scale(plan->up, -sight_distance * plan->units_per_metre),
        .radius = rider->radius,
        .ignored_layers = SCENE_RIDER_LAYER};
    hawser_hit ground = {0};
    hawser_world_cast(running->world, &drop, sizeof drop, &ground, sizeof ground);
    const hawser_vec3 foot = vec3_add(drop.origin, vec3_scale(drop.translation, ground.fraction));
    *position = vec3_add(foot, vec3_scale(plan->up, 0.51 * rider->height - rider->radius));
    return ground.found && !cast(running, foot, plan->up, rider->height - rider->radius).found;
}
