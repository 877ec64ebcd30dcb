#include "live/live_rope.h"

#include "live/marks.h"
#include "live/motion.h"

// Lengths are in metres, and times in seconds.

/// An end that is this far from where it was, and from where it was going, has been teleported.
static const double teleport_distance = 1.5;
/// A rope with less slack than this looks taut.
static const double nearly_taut = 0.3;
/// Less slack than this is none, and an end or a length that changes by less wakes nothing.
static const double least_change = 1e-4;
/// Shorter links would carry waves faster than a substep can.
static const double shortest_link = 0.06;
/// A thinner rope rests on things as if it were this thick.
static const double least_resting_radius = 0.005;
/// A cord sleeps once no particle has strayed this far in `sleeping_time`.
static const double sleeping_drift = 0.008, sleeping_time = 0.5;
/// In m/s: a pull may always bring a particle to this speed, and beyond it only if an end is
/// faster.
static const double whip_speed = 10;
/// Shapes on bodies are watched this far from the cord, and taken to move no further in a frame.
static const double watching_distance = 0.5;
/// In which the wave and the spare rope of a shot go once the hook has struck.
static const double settling_time = 0.1;
/// For which the folds of a heap go on opening once it is left alone.
static const double opening_time = 0.3;
/// A cord that is through something for this long is laid afresh.
static const double tangling_time = 0.3;
/// The least in which a loose rope is wound in.
static const double winding_time = 0.35;
/// A shorter frame is a pause.
static const double shortest_frame = 1e-4;

void hw_live_rope_reset(hw_live_rope *live) { *live = (hw_live_rope){.def = live->def}; }

void hw_live_rope_shift(hw_live_rope *live, hw_vec3 origin) {
    for (uint32_t i = 0; i < 2; i++) {
        live->ends[i] = hw_sub(live->ends[i], origin);
    }
    for (uint32_t i = 0; i < live->cord.count; i++) {
        live->cord.particles[i].position = hw_sub(live->cord.particles[i].position, origin);
    }
    for (uint32_t i = 0; i < live->mark_count; i++) {
        live->marks[i].position = hw_sub(live->marks[i].position, origin);
    }
    for (uint32_t i = 0; i < live->movers.count; i++) {
        live->movers.list[i].pose.position = hw_sub(live->movers.list[i].pose.position, origin);
    }
    live->bounds = (hw_box){hw_sub(live->bounds.low, origin), hw_sub(live->bounds.high, origin)};
}

static double live_metres(const hw_live_lead *lead, double metres) {
    return metres * lead->rope.level->units_per_metre;
}

static hw_vec3 lead_end(const hw_live_lead *lead, uint32_t end) {
    return lead->rope.path[end == HW_HOOK_END ? 0 : lead->rope.count - 1].position;
}

static bool end_was_teleported(const hw_live_rope *live, const hw_live_lead *lead, uint32_t end) {
    hw_vec3 move = hw_sub(lead_end(lead, end), live->ends[end]);
    return hw_min(hw_length(move),
                  hw_distance(move, hw_scale(live->end_velocities[end], lead->dt))) >
           live_metres(lead, teleport_distance);
}

/// Returns the speed that the end has had for two frames, which a jump does not count toward.
static double track_end(hw_live_rope *live, const hw_live_lead *lead, uint32_t end) {
    double before = hw_length(live->end_velocities[end]);
    live->end_velocities[end] =
        hw_scale(hw_sub(lead_end(lead, end), live->ends[end]), 1 / lead->dt);
    live->ends[end] = lead_end(lead, end);
    return hw_min(before, hw_length(live->end_velocities[end]));
}

static bool setting_has_changed(const hw_live_setting *was, const hw_live_setting *now,
                                double tolerance) {
    return !hw_equal(was->gravity, now->gravity) || was->radius != now->radius ||
           was->revision != now->revision || was->segments != now->segments ||
           was->layers != now->layers || hw_abs(was->path_length - now->path_length) > tolerance ||
           hw_abs(was->slack - now->slack) > tolerance;
}

/// Whether anything but a moving shape calls for a sleeping cord to move.
static bool is_disturbed(hw_live_rope *live, const hw_cord_frame *frame, const hw_live_lead *lead) {
    const double tolerance = live_metres(lead, least_change);
    const hw_live_setting now = {
        .gravity = lead->gravity,
        .path_length = live->is_loose ? 0 : hw_drawn_path_length(&lead->rope),
        .slack = hw_cord_length(&live->cord),
        .radius = frame->radius,
        .revision = lead->revision,
        .segments = lead->def->segments,
        .layers = frame->rope.filter.layers};
    bool disturbed = setting_has_changed(&live->setting, &now, tolerance);
    const hw_particle *ends[2] = {live->cord.particles, hw_cord_last(&live->cord)};
    for (uint32_t end = 0; end < 2; end++) {
        disturbed |=
            frame->holds[end] && hw_distance(frame->ends[end], ends[end]->position) > tolerance;
    }
    if (disturbed) {
        live->setting = now;
    }
    return disturbed;
}

/// Moves the cord unless it is asleep. The frame's rope and ends are set.
static void stir_cord(hw_live_rope *live, hw_cord_room *room, hw_cord_frame *frame,
                      const hw_live_lead *lead, double end_speed) {
    const double watched = live_metres(lead, watching_distance);
    hw_movers movers;
    frame->gravity = lead->gravity;
    frame->dt = lead->dt;
    frame->radius = hw_max(lead->def->radius, live_metres(lead, least_resting_radius));
    frame->top_speed = live_metres(lead, whip_speed) + end_speed;
    frame->movers = &live->movers;
    frame->def = &live->def;
    frame->stir =
        hw_min(hw_movers_find(&movers, &live->movers, frame->rope.level, &frame->rope.filter,
                              hw_box_grown(live->bounds, watched), lead->dt),
               watched);
    const bool disturbed = is_disturbed(live, frame, lead);
    live->quiet_time = disturbed ? 0 : live->quiet_time + lead->dt;
    // A heap that went on opening would never sleep, and one in a plane has no room to.
    frame->opens_folds = live->quiet_time < opening_time && hw_is_zero(lead->rope.plane_normal);
    if (disturbed || frame->stir > live_metres(lead, least_change)) {
        live->still_time = 0;
    }
    live->is_awake = live->still_time < sleeping_time;
    if (live->is_awake) {
        hw_cord_even_out(&live->cord, lead->def->segments, live_metres(lead, shortest_link),
                         live_metres(lead, least_change));
        hw_leg_mark_bends(&frame->rope, &live->cord, lead->def->segments, frame->radius);
        bool moving = hw_cord_move(&live->cord, room, frame) > live_metres(lead, sleeping_drift);
        for (uint32_t i = 0; moving && i < live->cord.count; i++) {
            live->cord.particles[i].drift = HW_ZERO;
        }
        live->still_time = moving ? 0 : live->still_time + lead->dt;
        live->bounds = hw_cord_bounds(&live->cord);
        live->movers = movers;
    }
}

/// Turns the line into the cord.
static void lay_cord(hw_live_rope *live, const hw_live_lead *lead) {
    hw_cord_lay(&live->cord, live->marks, live->mark_count, lead->def->segments,
                live->end_velocities);
    live->bounds = hw_cord_bounds(&live->cord);
    live->still_time = 0;
    live->movers.count = 0;
}

/// Lays the cord on its leg: as the still line hangs if it is `at_rest`, and otherwise on the path,
/// from which it has yet to fall.
static void lay_on_leg(hw_live_rope *live, const hw_live_lead *lead, bool at_rest) {
    hawser_draw_def def = *lead->def;
    live->leg = hw_leg_choose(&lead->rope, def.segments / 3, def.radius);
    hw_drawn_rope leg = hw_leg_of(&lead->rope, &live->leg);
    leg.slack = at_rest ? live->slack : 0;
    leg.wave = at_rest ? 0 : live->wave;
    def.segments -= leg.count - 2;
    hw_mark_still_line(live, &leg, &def, live->leg.outside[0],
                       hw_drawn_path_length(&leg) + live->slack);
    lay_cord(live, lead);
}

static void feed_leg(hw_live_rope *live, const hw_live_lead *lead) {
    hw_cord_feed(&live->cord, live->leg.outside[0],
                 hw_max(live->length - live->leg.outside[1],
                        live->leg.outside[0] + live_metres(lead, least_change)));
}

/// A rope that a rider has just let go of is still where the rider held it, and not on its path.
static void lay_on_last_line(hw_live_rope *live, const hw_live_lead *lead) {
    live->leg = hw_leg_choose(&lead->rope, lead->def->segments / 3, lead->def->radius);
    lay_cord(live, lead);
    feed_leg(live, lead);
    live->cord.particles[0].position = lead->rope.path[live->leg.first].position;
    hw_cord_last(&live->cord)->position = lead->rope.path[live->leg.last].position;
}

/// Sets the slack and the wave that are drawn, which outlast a shot by a moment.
static void settle_shot(hw_live_rope *live, const hw_live_lead *lead) {
    const double kept = hw_max(1 - 3 * lead->dt / settling_time, 0);
    const double gone = live_metres(lead, 10 * least_change);
    if (live->phase == HAWSER_PHASE_FLYING && lead->phase == HAWSER_PHASE_ATTACHED) {
        live->surplus = hw_max(live->slack - lead->rope.slack, 0);
    }
    live->surplus = live->surplus * kept > gone ? live->surplus * kept : 0;
    live->wave = hw_max(lead->rope.wave, live->wave * kept > gone ? live->wave * kept : 0);
    double slack = lead->rope.slack + live->surplus;
    live->slack = slack > live_metres(lead, least_change) ? slack : 0;
    live->phase = lead->phase;
}

static bool starts_afresh(const hw_live_rope *live, const hw_live_lead *lead, double path_length) {
    if (live->mark_count == 0 || live->is_loose || lead->phase < live->phase ||
        end_was_teleported(live, lead, HW_SLOT_END)) {
        return true;
    }
    // A shot goes at any speed and stops at once.
    return live->phase == HAWSER_PHASE_ATTACHED &&
           (end_was_teleported(live, lead, HW_HOOK_END) ||
            (live->slack > 0 && lead->rope.slack > 0 &&
             hw_abs(path_length + lead->rope.slack + live->surplus - live->length) >
                 live_metres(lead, teleport_distance + whip_speed * lead->dt)));
}

/// A cord that had to give way to close onto the path has cut its corners, and one that was all but
/// taut should fall when it is let out by much at once.
static bool restarts_on_path(const hw_live_rope *live, const hw_live_lead *lead) {
    return (live->slack == 0 && hw_cord_is_passing(&live->cord)) ||
           (live->slack < live_metres(lead, nearly_taut) &&
            lead->rope.slack > live_metres(lead, teleport_distance));
}

/// Giving way can leave the cord looped round a post that the path only touches, and it would then
/// stay half in it. This is true once for each such spell, since the path may be through things
/// too.
static bool finds_tangle(hw_live_rope *live, double dt) {
    const double before = live->through_time;
    live->through_time = live->cord.count > 0 && live->cord.is_through ? before + dt : 0;
    return live->def.give_way > 0 && before < tangling_time && live->through_time >= tangling_time;
}

/// Moves the cord between the ends of its leg, and makes the line of that and the rest of the path.
static void move_slack(hw_live_rope *live, hw_cord_room *room, const hw_live_lead *lead,
                       double end_speed) {
    hw_cord_frame frame = {.rope = hw_leg_of(&lead->rope, &live->leg), .holds = {true, true}};
    frame.at_bend[0] = live->leg.first > 0;
    frame.at_bend[1] = live->leg.last + 1 < lead->rope.count;
    frame.rope.slack = live->slack;
    frame.ends[0] = lead->rope.path[live->leg.first].position;
    frame.ends[1] = lead->rope.path[live->leg.last].position;
    feed_leg(live, lead);
    if (lead->dt >= shortest_frame) {
        stir_cord(live, room, &frame, lead, end_speed);
    }
    hw_mark_cord(live, &lead->rope);
    live->marks[live->leg.first].position = frame.ends[0];
    live->marks[live->leg.first + live->cord.count - 1].position = frame.ends[1];
}

static void follow_held(hw_live_rope *live, hw_cord_room *room, const hw_live_lead *lead) {
    const double path_length = hw_drawn_path_length(&lead->rope);
    if (restarts_on_path(live, lead)) {
        live->slack = 0;
        live->cord.count = 0;
    }
    const bool afresh = starts_afresh(live, lead, path_length);
    if (afresh) {
        hw_live_rope_reset(live);
        live->ends[0] = lead_end(lead, 0);
        live->ends[1] = lead_end(lead, 1);
    }
    const uint32_t guides = hw_count_guides(&lead->rope);
    const bool lost_guide = guides < live->guide_count;
    live->guide_count = guides;
    live->most_points = lead->def->segments + lead->rope.count + lead->rope.spare;
    const bool was_slack = live->slack > 0;
    const bool paused = lead->dt < shortest_frame;
    double end_speed = 0;
    for (uint32_t end = 0; end < 2 && !paused; end++) {
        end_speed = hw_max(end_speed, track_end(live, lead, end));
    }
    settle_shot(live, lead);
    live->length = path_length + live->slack;
    live->scale = live->length > 0 ? lead->rope.length / live->length : 0;
    live->is_hook |= lead->is_hook || lead->phase == HAWSER_PHASE_FLYING;
    live->is_awake = false;
    // The cord has one frame in which to close onto a rope that has come taut.
    if ((live->slack == 0 && (!was_slack || paused)) ||
        live->length < live_metres(lead, shortest_link)) {
        hw_drawn_rope taut = lead->rope;
        taut.slack = 0;
        taut.wave = live->wave;
        live->cord.count = 0;
        hw_mark_still_line(live, &taut, lead->def, 0, live->length);
        return;
    }
    if (lost_guide) {
        lay_on_last_line(live, lead);
    } else if (finds_tangle(live, lead->dt) || live->cord.count == 0 ||
               !hw_leg_follow(&live->leg, &live->cord, &lead->rope)) {
        lay_on_leg(live, lead, afresh || live->cord.count > 0);
    }
    move_slack(live, room, lead, end_speed);
}

/// The whole line becomes the cord, unless it is already.
static void come_loose(hw_live_rope *live, const hw_live_lead *lead) {
    if (live->cord.count != live->mark_count) {
        lay_cord(live, lead);
    }
    live->is_loose = live->holds_slot = true;
    live->let_go_length = hw_cord_length(&live->cord);
    live->let_go_path = live->length - live->slack;
    live->still_time = 0;
}

/// How much of a loose cord is still out. A hook's is wound in as the hook comes back.
static double length_left(const hw_live_rope *live, const hw_live_lead *lead) {
    const double length = hw_cord_length(&live->cord);
    double wanted = live->is_hook || live->loose_time > live->def.linger ? 0 : length;
    if (lead->phase == HAWSER_PHASE_RETRACTING && live->let_go_path > 0) {
        wanted = live->let_go_length * hw_drawn_path_length(&lead->rope) / live->let_go_path;
    }
    return hw_clamp(wanted, length - live->let_go_length * lead->dt / winding_time, length);
}

static void follow_loose(hw_live_rope *live, hw_cord_room *room, const hw_live_lead *lead) {
    if (!live->is_loose) {
        come_loose(live, lead);
    }
    live->is_hook |= lead->phase == HAWSER_PHASE_RETRACTING;
    live->holds_slot &= lead->rope.count > 0 && !end_was_teleported(live, lead, HW_SLOT_END);
    live->is_awake = false;
    if (lead->dt < shortest_frame) {
        return;
    }
    live->loose_time += lead->dt;
    const double left = length_left(live, lead);
    if (left < live_metres(lead, shortest_link)) {
        hw_live_rope_reset(live);
        return;
    }
    hw_cord_trim(&live->cord, hw_cord_last(&live->cord)->along - left);
    double end_speed = live->holds_slot ? track_end(live, lead, HW_SLOT_END) : 0;
    hw_cord_frame frame = {
        .rope = lead->rope, .holds = {false, live->holds_slot}, .ends = {HW_ZERO, live->ends[1]}};
    frame.rope.count = 0;
    stir_cord(live, room, &frame, lead, end_speed);
    hw_mark_cord(live, &lead->rope);
}

void hw_live_rope_follow(hw_live_rope *live, hw_cord_room *room, const hw_live_lead *lead) {
    bool holds = lead->phase == HAWSER_PHASE_FLYING || lead->phase == HAWSER_PHASE_ATTACHED;
    // A hook that is first seen on its way back starts from its path.
    if (holds || (live->mark_count == 0 && lead->phase == HAWSER_PHASE_RETRACTING)) {
        follow_held(live, room, lead);
    } else if (live->mark_count > 0) {
        follow_loose(live, room, lead);
    }
    if (live->mark_count > 0) {
        hw_turn_marks(live, &lead->rope);
    }
}
