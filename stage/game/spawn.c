// Finds a good place to begin, by casting at the level.
#include "game/spawn.h"

#include "vector.h"

enum { GRID = 16, MOST_STOREYS = 6, HEADINGS = 8 };

/// In metres: the height of a standing rider's centre, the room it wants, and how far it looks.
static const double stand_height = 1, elbow_room = 2.5, view_distance = 45;
/// The cosine of the steepest ground to begin on.
static const double least_flatness = 0.95;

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

/// More for things to hook that are well away, and for an open view of them.
static double view_worth(const stage *running, hawser_vec3 from, hawser_vec3 heading) {
    const scene *plan = running->plan;
    double reach = view_distance * plan->units_per_metre;
    hawser_hit ahead = cast(running, from, heading, reach);
    double worth = ahead.found ? ahead.fraction : 0.1;
    for (int rise = 1; rise <= 3; rise++) {
        hawser_hit hit =
            cast(running, from, vec3_add(heading, vec3_scale(plan->up, 0.15 * rise * rise)), reach);
        worth += hit.found ? hit.fraction : 0;
    }
    return worth;
}

static spawn weigh_place(const stage *running, hawser_vec3 ground) {
    const scene *plan = running->plan;
    double metre = plan->units_per_metre;
    spawn place = {.position = vec3_add(ground, vec3_scale(plan->up, stand_height * metre))};
    if (cast(running, vec3_add(ground, vec3_scale(plan->up, 0.01 * metre)), plan->up,
             elbow_room * metre)
            .found) {
        return (spawn){0};
    }
    // A place that is closed on all sides may be the inside of a solid.
    bool open = !cast(running, place.position, plan->up, 1000 * metre).found;
    for (int i = 0; i < HEADINGS; i++) {
        hawser_vec3 heading = quat_rotate(upright_frame(plan).rotation, headings[i]);
        hawser_vec3 aside = vec3_add(place.position, vec3_scale(heading, elbow_room * metre));
        if (cast(running, place.position, heading, elbow_room * metre).found ||
            !cast(running, aside, vec3_scale(plan->up, -1), 2 * stand_height * metre).found) {
            return (spawn){0};
        }
        double worth = view_worth(running, place.position, heading) * (open ? 1 : 0.1);
        if (worth > place.worth) {
            place.worth = worth;
            place.look = vec3_add(heading, vec3_scale(plan->up, 0.15));
        }
    }
    return place;
}

spawn spawn_within(const stage *running, const bounds *box) {
    const scene *plan = running->plan;
    double metre = plan->units_per_metre;
    hawser_pose frame = upright_frame(plan);
    hawser_vec3 size = vec3_subtract(box->most, box->least);
    hawser_vec3 down = vec3_scale(plan->up, -1);
    spawn best = {0};
    for (int cell = 0; cell < GRID * GRID; cell++) {
        int row = cell / GRID;
        hawser_vec3 from = pose_to_world(
            &frame, vec3(box->least.x + size.x * (cell % GRID + 0.5) / GRID, box->most.y + metre,
                         box->least.z + size.z * (row + 0.5) / GRID));
        for (int storey = 0; storey < MOST_STOREYS; storey++) {
            hawser_hit hit = cast(running, from, down, size.y + 2 * metre);
            if (!hit.found) {
                break;
            }
            if (vec3_dot(hit.normal, plan->up) >= least_flatness) {
                spawn place = weigh_place(running, hit.point);
                best = place.worth > best.worth ? place : best;
            }
            from = vec3_add(hit.point, vec3_scale(down, 0.01 * metre));
        }
    }
    return best;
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
    hawser_vec3 place = from_x ? vec3(box->most.x + away, 0, middle.z + away / 3)
                               : vec3(middle.x + away / 3, 0, box->most.z + away);
    place.y = box->least.y + stand_height * metre;
    middle.y = box->least.y + 0.4 * size.y;
    return (spawn){pose_to_world(&frame, place),
                   quat_rotate(frame.rotation, vec3_subtract(middle, place)), 1};
}
