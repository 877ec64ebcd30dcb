// What a run came to, in a few lines for a person. Its length does not grow with the run's.
#include "summary.h"

#include <ctype.h>
#include <stdlib.h>

#include "units.h"
#include "vector.h"

enum { LISTED_EVENTS = 24, LISTED_ROPES = 8, EVENT_TYPES = 64 };

typedef struct peak {
    double value, time;
} peak;

/// Of one rider or tether.
typedef struct figures {
    peak speed, tension, bends;
} figures;

typedef struct noted_event {
    hawser_event event;
    scene_thing target;
    double time;
} noted_event;

struct summary {
    noted_event listed[LISTED_EVENTS];
    uint32_t listed_count;
    uint64_t unlisted[EVENT_TYPES];
    figures ropes[];  ///< Riders, then tethers.
};

summary *summary_create(const scene *plan) {
    return calloc(
        1, sizeof(summary) + ((size_t)plan->rider_count + plan->tether_count) * sizeof(figures));
}

void summary_destroy(summary *notes) { free(notes); }

static void raise_peak(peak *best, double value, double time) {
    if (value > best->value) {
        *best = (peak){value, time};
    }
}

static void record_rope(figures *best, const stage *running, hawser_rope_id rope) {
    hawser_rope_state state = stage_rope_state(running, rope);
    raise_peak(&best->tension, state.tension, stage_time(running));
    raise_peak(&best->bends, state.bend_count, stage_time(running));
}

static void record_event(summary *notes, const stage *running, const hawser_event *event) {
    bool minor = event->type == HAWSER_EVENT_BEND_ADDED || event->type == HAWSER_EVENT_BEND_REMOVED;
    if (!minor && notes->listed_count < LISTED_EVENTS) {
        notes->listed[notes->listed_count++] =
            (noted_event){*event, stage_event_target(running, event), stage_time(running)};
    } else if (event->type < EVENT_TYPES) {
        notes->unlisted[event->type]++;
    }
}

void summary_record(summary *notes, const stage *running) {
    const scene *plan = running->plan;
    for (uint32_t i = 0; i < plan->rider_count; i++) {
        double speed = vec3_length(stage_state(running, (scene_thing){SCENE_RIDER, i}).velocity);
        raise_peak(&notes->ropes[i].speed, speed, stage_time(running));
        for (uint32_t hook = 0; hook < plan->riders[i].hook_count; hook++) {
            record_rope(&notes->ropes[i], running, running->riders[i].hooks[hook]);
        }
    }
    for (uint32_t i = 0; i < plan->tether_count; i++) {
        record_rope(&notes->ropes[plan->rider_count + i], running,
                    running->parts[SCENE_TETHER][i].rope);
    }
    for (uint32_t i = 0; i < hawser_world_event_count(running->world); i++) {
        hawser_event event;
        hawser_world_get_event(running->world, i, &event, sizeof event);
        record_event(notes, running, &event);
    }
}

/// A name from a file must not reach the terminal as a control sequence.
static void print_name(FILE *out, const char *before, const char *name) {
    fputs(before, out);
    for (; *name; name++) {
        fputc(iscntrl((unsigned char)*name) ? '?' : *name, out);
    }
}

/// Rounded first, so that a tiny negative number does not show as -0.00.
static double to_hundredths(double value) { return round(value * 100) / 100 + 0.0; }

static void print_place(FILE *out, hawser_vec3 place) {
    fprintf(out, " at (%.2f, %.2f, %.2f)", to_hundredths(place.x), to_hundredths(place.y),
            to_hundredths(place.z));
}

static void print_event(FILE *out, const scene *plan, const noted_event *noted) {
    const hawser_event *event = &noted->event;
    scene_thing owner = stage_user_thing(event->rope_user);
    fprintf(out, "%8.2f s  %-11s", noted->time, hawser_event_name(event->type));
    if (owner.kind != SCENE_NOTHING) {
        print_name(out, " ", scene_name(plan, owner));
    }
    if (owner.kind == SCENE_RIDER && plan->riders[owner.index].hook_count > 1) {
        fprintf(out, ", hook %u", stage_user_hook(event->rope_user));
    }
    if (noted->target.kind != SCENE_NOTHING) {
        print_name(out, ", on ", scene_name(plan, noted->target));
    }
    if (event->type == HAWSER_EVENT_ATTACH || event->type == HAWSER_EVENT_RICOCHET ||
        event->type == HAWSER_EVENT_MISS) {
        print_place(out, event->point);
    }
    if (event->speed != 0) {
        fprintf(out, ", %.2f %s", event->speed, units_of(plan).speed);
    }
    if (event->reason != HAWSER_REASON_NONE && event->reason != HAWSER_REASON_RELEASED &&
        event->reason != HAWSER_REASON_ARRIVED) {
        fprintf(out, " (%s)", hawser_reason_name(event->reason));
    }
    fputc('\n', out);
}

static void print_events(const summary *notes, const scene *plan, FILE *out) {
    for (uint32_t i = 0; i < notes->listed_count; i++) {
        print_event(out, plan, &notes->listed[i]);
    }
    bool any = false;
    for (hawser_event_type type = 0; type < EVENT_TYPES; type++) {
        if (notes->unlisted[type] > 0) {
            fprintf(out, "%s%ju %s", any ? ", " : "      also  ", (uintmax_t)notes->unlisted[type],
                    hawser_event_name(type));
            any = true;
        }
    }
    fputs(any ? "\n" : notes->listed_count ? "" : "  no events\n", out);
}

static void print_figures(FILE *out, const scene *plan, const figures *best, bool with_speed) {
    units unit = units_of(plan);
    if (with_speed) {
        fprintf(out, "  top speed     %.2f %s at %.2f s\n", best->speed.value, unit.speed,
                best->speed.time);
    }
    fprintf(out, "  peak tension  %.0f %s at %.2f s\n", best->tension.value, unit.force,
            best->tension.time);
    if (best->bends.value > 0) {
        fprintf(out, "  most bends    %.0f at %.2f s\n", best->bends.value, best->bends.time);
    }
}

static void print_rope(const summary *notes, const stage *running, uint32_t index, FILE *out) {
    const scene *plan = running->plan;
    bool rider = index < plan->rider_count;
    scene_thing thing = {rider ? SCENE_RIDER : SCENE_TETHER,
                         rider ? index : index - plan->rider_count};
    print_name(out, "\n", scene_name(plan, thing));
    fputc('\n', out);
    print_figures(out, plan, &notes->ropes[index], rider);
    if (rider) {
        fprintf(
            out, "  ends          %s",
            hawser_phase_name(stage_rope_state(running, running->riders[index].hooks[0]).phase));
        print_place(out, stage_state(running, thing).pose.position);
        fputc('\n', out);
    }
}

void summary_print(const summary *notes, const stage *running, FILE *out) {
    const scene *plan = running->plan;
    print_name(out, "", plan->path);
    fprintf(out, ": %g s in %u steps\n\n", stage_time(running), running->step);
    print_events(notes, plan, out);
    uint32_t count = plan->rider_count + plan->tether_count;
    figures rest = {0};
    for (uint32_t i = 0; i < count; i++) {
        const figures *own = &notes->ropes[i];
        if (i < LISTED_ROPES) {
            print_rope(notes, running, i, out);
        } else {
            raise_peak(&rest.speed, own->speed.value, own->speed.time);
            raise_peak(&rest.tension, own->tension.value, own->tension.time);
            raise_peak(&rest.bends, own->bends.value, own->bends.time);
        }
    }
    if (count > LISTED_ROPES) {
        fprintf(out, "\nthe other %u\n", count - LISTED_ROPES);
        print_figures(out, plan, &rest, plan->rider_count > LISTED_ROPES);
    }
}
