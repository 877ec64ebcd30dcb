// Rows of riders that swing for show. Each starts a little later in its swing than the last, so
// that waves run along the row.
#include "game/crowd.h"

#include "game/extend.h"
#include "vector.h"

enum { MOST_ROWS = 1000, RIDERS_IN_A_WAVE = 25, CROWD_BENDS = 8 };

/// The sine of the angle that they swing to.
static const double swing_reach = 0.7;

static const node_key row_keys[] = {{"from", 0}, {"to", 0}, {"count", 0}, {"length", 0}, {NULL, 0}};

static uint32_t row_count(const node *row) {
    return node_whole(node_required(node_at(row, "count")), (range){1, RULES_MAX_CROWD}, 0);
}

/// Sets a rider `phase` of the way through a swing along `across`, all with the same energy.
static void start_swing(const scene *plan, scene_rider *rider, hawser_vec3 anchor,
                        hawser_vec3 across, double length, double phase) {
    double out = 4 * fabs(phase - 0.5) - 1;
    double sine = swing_reach * out * (3 - out * out) / 2;
    double cosine = sqrt(1 - sine * sine);
    double drop = length * fmax(0, cosine - sqrt(1 - swing_reach * swing_reach));
    double speed = sqrt(2 * vec3_length(plan->gravity) * drop) * (phase < 0.5 ? -1 : 1);
    hawser_vec3 rope = vec3_subtract(vec3_scale(across, sine), vec3_scale(plan->up, cosine));
    hawser_vec3 way = vec3_add(vec3_scale(across, cosine), vec3_scale(plan->up, sine));
    rider->position = vec3_add(anchor, vec3_scale(rope, length));
    rider->velocity = vec3_scale(way, speed);
}

static void read_row(reader *in, const node *row, scene_hook *hook, uint32_t first, rules *read) {
    hawser_vec3 from = node_vector(node_required(node_at(row, "from")));
    hawser_vec3 along = vec3_subtract(node_vector(node_required(node_at(row, "to"))), from);
    double length = node_number(node_required(node_at(row, "length")), POSITIVE, 1);
    hawser_vec3 across = vec3_unit(vec3_cross(in->plan->up, along));
    if (vec3_is_zero(across)) {
        node_fail(node_at(row, "to"), "must not be at \"from\", nor straight above or below it");
    }
    uint32_t count = row_count(row);
    for (uint32_t i = 0; i < count; i++) {
        scene_rider *rider = &in->plan->riders[read->first_crowd + first + i];
        *rider = (scene_rider){.name = "crowd", .mass = 80, .hook_count = 1, .hooks = hook};
        hawser_vec3 anchor = vec3_add(from, vec3_scale(along, (i + 0.5) / count));
        double phase = (double)((first + i) % RIDERS_IN_A_WAVE) / RIDERS_IN_A_WAVE;
        start_swing(in->plan, rider, anchor, across, length, phase);
        read->crowd_anchors[first + i] = anchor;
    }
}

void read_crowd(reader *in, node list, rules *read) {
    uint32_t rows = node_count(list, 0, MOST_ROWS);
    for (uint32_t i = 0; i < rows; i++) {
        node row = node_entry(&list, i);
        node_check_keys(row, row_keys);
        read->crowd_count += row_count(&row);
    }
    if (read->crowd_count > RULES_MAX_CROWD) {
        node_fail(list, "has %u riders, and the limit is %d", read->crowd_count, RULES_MAX_CROWD);
    }
    read->first_crowd = in->plan->rider_count;
    read->crowd_anchors = reader_allocate(in, list, read->crowd_count, sizeof(hawser_vec3));
    scene_hook *hook = reader_allocate(in, list, 1, sizeof *hook);
    if (!node_ok(list) || !extend_riders(in->plan, read->crowd_count)) {
        node_fail(list, "out of memory");
        return;
    }
    hawser_tuning_init(in->defaults, &hook->tuning, sizeof hook->tuning, HAWSER_PRESET_PENDULUM);
    hook->tuning.max_bends = CROWD_BENDS;
    for (uint32_t i = 0, first = 0; i < rows && node_ok(list); i++) {
        node row = node_entry(&list, i);
        read_row(in, &row, hook, first, read);
        first += row_count(&row);
    }
}
