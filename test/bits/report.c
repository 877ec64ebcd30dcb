// Writes a line for each scene, without the C library.
#include "play.h"

static char text[8192];
static size_t length;

static void write_text(const char *words) {
    while (*words && length + 1 < sizeof text) {
        text[length++] = *words++;
    }
    text[length] = 0;
}

static void write_number(uint64_t number, unsigned base, int width) {
    char digits[24] = {0};
    char *first = digits + sizeof digits - 1;
    for (int place = 0; place < width || number > 0; place++) {
        *--first = "0123456789abcdef"[number % base];
        number /= base;
    }
    write_text(first);
}

static void report_scene(const scene *plan) {
    play run = play_scene(plan);
    write_number(run.state_hash, 16, 16);
    write_text(" ");
    write_number(run.drawing_hash, 16, 16);
    write_text(" ");
    write_text(plan->name);
    write_text(": ");
    write_number(run.event_count, 10, 1);
    write_text(" events, ");
    write_number(run.point_count, 10, 1);
    write_text(" points drawn");
    if (run.failure) {
        write_text(". FAILED: ");
        write_text(run.failure);
    }
    write_text("\n");
}

const char *bits_report(void) {
    const scene *const lists[] = {
        hook_scenes,      wrapping_scenes, rigging_scenes, rigid_body_scenes,
        character_scenes, change_scenes,   network_scenes, NULL};
    length = 0;
    for (const scene *const *list = lists; *list; list++) {
        for (const scene *plan = *list; plan->name; plan++) {
            report_scene(plan);
        }
    }
    return text;
}
