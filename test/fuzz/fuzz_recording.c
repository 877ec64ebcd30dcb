// Recordings, with good checksums: each is refused in one line that names it, or replays.
//
// An input is the entries without their checksums, each a kind, a size of two bytes and a body. Its
// first byte may ask for the file to be cut short or damaged after all.
#include <stdlib.h>
#include <string.h>

#include "libfuzzer.h"
#include "overflow.h"
#include "recording/replay.h"
#include "support/expect.h"

/// A larger crowd, or more bends, would only spend the fuzzer's time and memory on more of the
/// same.
enum { LONGEST_INPUT = 1 << 14, MOST_RIDERS = 32, MOST_PATH = 4096 };
enum { CUT_SHORT = 1, DAMAGED = 2, RAW = 3 };

static const char name[] = "fuzzed.rec";

static struct {
    uint8_t bytes[6 * LONGEST_INPUT];
    size_t size;
    uint32_t checksum;
} file;

static void put_bytes(const void *bytes, size_t size) {
    memcpy(file.bytes + file.size, bytes, size);
    file.checksum = recording_checksum(file.checksum, bytes, size);
    file.size += size;
}

static void put_whole(uint32_t whole) {
    for (int shift = 0; shift < 32; shift += 8) {
        put_bytes(&(uint8_t){(uint8_t)(whole >> shift)}, 1);
    }
}

static void frame_entries(unread input) {
    put_bytes(RECORDING_MARK, RECORDING_MARK_BYTES);
    put_whole(RECORDING_FORMAT);
    while (input.size >= 3) {
        put_bytes(unread_split(&input, 1).bytes, 1);
        uint64_t size = unread_take(&input, 2);
        unread body = unread_split(&input, size < input.size ? size : input.size);
        put_whole((uint32_t)body.size);
        put_whole(file.checksum);
        put_bytes(body.bytes, body.size);
        put_whole(file.checksum);
    }
}

static bool is_small(void *user, game *playing, const replay_result *so_far) {
    (void)user, (void)so_far;
    const stage *running = game_stage(playing);
    return running->plan->rider_count <= MOST_RIDERS && running->path_capacity <= MOST_PATH;
}

static void try_recording(const uint8_t *data, size_t size) {
    unread input = {data, size, false};
    uint64_t harm = unread_take(&input, 1);
    uint64_t place = unread_take(&input, 2);
    file.size = 0;
    file.checksum = RECORDING_FIRST_CHECKSUM;
    if (harm == RAW) {
        put_bytes(input.bytes, input.size);
    } else {
        frame_entries(input);
        file.bytes[place % file.size] ^= harm == DAMAGED;
        file.size = harm == CUT_SHORT ? place % file.size : file.size;
    }
    // On the heap and of just its size, so that reading past the end is seen.
    uint8_t *bytes = memcpy(malloc(file.size), file.bytes, file.size);
    recording read;
    replay_result result;
    problem why = {""};
    if (!recording_parse(bytes, file.size, name, &read, &why) ||
        !replay_run(&read, is_small, NULL, &result, &why)) {
        assert_true(strncmp(why.text, name, strlen(name)) == 0 && !strchr(why.text, '\n'));
    }
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size <= LONGEST_INPUT) {
        run_guarded(try_recording, data, size);
    }
    return 0;
}
