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

const char *bits_report(void) {
    length = 0;
    for (uint32_t i = 0; i < bits_scene_count; i++) {
        play run = play_scene(&bits_scenes[i]);
        write_number(run.state_hash, 16, 16);
        write_text(" ");
        write_number(run.drawing_hash, 16, 16);
        write_text(" ");
        write_text(bits_scenes[i].name);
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
    return text;
}
