// `hawser replay` on recordings that are good, cut short, altered, damaged and something else.
#include <stdio.h>
#include <string.h>

#include "take.h"

enum { STEPS = 20, START_BYTES = RECORDING_MARK_BYTES + 4 };

static uint8_t bytes[1 << 14];
static size_t size;

static void read_bytes(const char *path) {
    FILE *in = fopen(path, "rb");
    assert_non_null(in);
    size = fread(bytes, 1, sizeof bytes, in);
    assert_true(feof(in));
    fclose(in);
}

static void write_bytes(size_t count) {
    FILE *out = fopen("a.rec", "wb");
    assert_true(out && fwrite(bytes, 1, count, out) == count && fclose(out) == 0);
}

static void record_yard(void) {
    write_yard("");
    take now = take_start("yard.json", "a.rec");
    take_steps(&now, swing_input, STEPS / 2);
    take_tune_range(&now, 33);
    take_rewind(&now, 3);
    take_steps(&now, swing_input, STEPS / 2);
    take_end(&now);
    read_bytes("a.rec");
}

// These walk the bytes by docs/recordings.md, without the program's reader.

static size_t body_size(size_t head) { return bytes[head + 1] | (size_t)bytes[head + 2] << 8; }

static size_t next_head(size_t head) { return head + 9 + body_size(head) + 4; }

/// Where the body of a kind's `number`th entry begins, counting from 1.
static size_t body_of(uint8_t kind, int number) {
    size_t head = START_BYTES;
    while (bytes[head] != kind || --number > 0) {
        head = next_head(head);
        assert_true(head < size);
    }
    return head + 9;
}

static void mend_checksum(size_t at) {
    uint32_t sum = 2166136261U;
    for (size_t i = 0; i < at; i++) {
        sum = (sum ^ bytes[i]) * 16777619U;
    }
    for (size_t i = 0; i < 4; i++) {
        bytes[at + i] = (uint8_t)(sum >> 8 * i);
    }
}

static void alter(size_t at, uint8_t value) {
    bytes[at] = value;
    for (size_t head = START_BYTES; head < size; head = next_head(head)) {
        mend_checksum(head + 5);
        mend_checksum(next_head(head) - 4);
    }
    write_bytes(size);
}

TEST(a_recording_needs_neither_its_scene_nor_its_meshes) {
    assert_int_equal(shell("mkdir home away"), 0);
    write_quoted("home/rock.obj",
                 "v -9 -1 -9\nv 9 -1 -9\nv 0 -1 9\nv 0 -5 0\nf 1 2 3\nf 1 2 4\nf 2 3 4\n");
    write_quoted("home/rocks.json",
                 "\xef\xbb\xbf{'format': 1, 'duration': 0, 'riders': [{}], 'shapes': [\r\n"
                 "{'type': 'sphere', 'radius': 1, 'position': [9, 0, 0]},"
                 "{'type': 'mesh', 'file': 'rock.obj'},"
                 "{'type': 'hull', 'file': 'rock.obj', 'position': [0, 12, 0]},"
                 "{'type': 'mesh', 'file': './rock.obj', 'position': [0, 30, 0]},"
                 "{'type': 'mesh', 'file': 'rock.obj', 'position': [0, 40, 0],"
                 " 'surfaces': ['grab', 'slick', 'tug']}]}");
    take now = take_start("home/rocks.json", "away/a.rec");
    take_steps(&now, swing_input, STEPS);
    take_open_level(&now, "home/rock.obj");
    take_steps(&now, swing_input, STEPS);
    take_end(&now);
    assert_int_equal(shell("rm -r home && cd away && ! grep home a.rec && hawser replay a.rec"), 0);
    assert_string_equal(read_text("out"), "The same for 40 steps.\n");
    assert_int_equal(shell("cat away/a.rec | hawser replay /dev/stdin"), 0);
}

TEST(the_first_step_that_differs_is_named) {
    record_yard();
    alter(body_of('S', 14) + 7, 0xbf);  // The player walks the other way.
    assert_int_equal(shell("hawser replay a.rec"), 1);
    assert_string_equal(read_text("out"),
                        "Differs at step 14 of 20, which is step 11 of yard.json.\n");
    assert_string_equal(read_text("err"), "");

    assert_int_equal(shell("hawser replay a.rec --trace -"), 1);
    expect_in_file("err", "Differs at step 14 ");
    assert_int_equal(shell("hawser replay a.rec --trace t; test $(wc -l <t) = 21"), 0);

    alter(body_of('H', 12), (uint8_t)~bytes[body_of('H', 12)]);
    assert_int_equal(shell("hawser replay a.rec"), 1);
    expect_in_file("out", "Differs on rewinding after step 10 of 20, which is step 7 ");
    alter(body_of('H', 1), (uint8_t)~bytes[body_of('H', 1)]);
    assert_int_equal(shell("hawser replay a.rec"), 1);
    expect_in_file("out", "Differs after step 0 of 20, as yard.json opens.");
}

TEST(another_revision_is_replayed_and_blamed_only_if_it_differs) {
    record_yard();
    alter(body_of('P', 1), 200);
    assert_int_equal(shell("hawser replay a.rec"), 0);
    alter(body_of('S', 1) + 7, 0xbf);
    assert_int_equal(shell("hawser replay a.rec"), 1);
    expect_in_file("out", "simulation revision 200");
}

TEST(a_recording_cut_anywhere_after_its_level_keeps_every_whole_step) {
    record_yard();
    size_t head = START_BYTES;
    uint32_t levels = 0, steps = 0;
    for (size_t kept = 0; kept < size; kept++) {
        if (kept == next_head(head)) {
            levels += bytes[head] == 'L';
            steps += bytes[head] == 'S';
            head = kept;
        }
        recording read;
        assert_int_equal(recording_parse(bytes, kept, "a.rec", &read, &take_fault), levels);
        assert_true(read.step_count == steps && !read.ended);
    }
    write_bytes(body_of('H', 6));
    assert_int_equal(shell("hawser replay a.rec"), 0);
    expect_in_file("out", "The same for 4 steps.\nThe recording stops within step 5");
    expect_in_file("out", "not closed");
}

TEST(a_step_that_failed_is_in_the_recording) {
    write_yard("");
    take now = take_start("yard.json", "a.rec");
    take_steps(&now, swing_input, 2);
    assert_false(timeline_step(now.line, &(game_input){.reel = NAN}, &take_fault));
    take_end(&now);
    assert_int_equal(shell("hawser replay a.rec"), 0);
    expect_in_file("out",
                   "The same for 2 steps.\nStep 3 fails: the input has a number that is not");
}

TEST(damage_to_any_byte_is_noticed) {
    record_yard();
    for (size_t i = 0; i < size; i++) {
        recording read;
        bytes[i] ^= (uint8_t)(1 << i % 8);
        assert_false(recording_parse(bytes, size, "a.rec", &read, &take_fault));
        bytes[i] ^= (uint8_t)(1 << i % 8);
    }
}

TEST(a_file_that_cannot_be_used_is_refused_with_the_cause) {
    record_yard();
    expect_failure("hawser replay", 2, "needs a recording");
    expect_failure("hawser replay b.rec", 2, "b.rec: No such file");
    expect_failure("hawser replay .", 2, "directory");
    expect_failure("hawser replay yard.json", 2, "not a recording");
    expect_failure("hawser replay /dev/zero", 2, "not a recording");
    expect_failure("hawser replay /dev/null", 2, "empty");
    expect_failure("head -c 60 a.rec >b; hawser replay b", 2, "cut short");
    expect_failure("tr -d '\\r' <a.rec >b; hawser replay b", 2, "treated as text");
    expect_failure("cat a.rec a.rec >b; hawser replay b", 2, "after its end");
    expect_failure("cp a.rec b; truncate -s 1025M b; hawser replay b", 2, "limit of 1024 MiB");
    expect_failure("hawser replay a.rec --trace ./a.rec", 2, "overwrite the recording");
    expect_failure("hawser replay a.rec --trace nowhere/t", 2, "cannot write");
    expect_failure("hawser replay a.rec >/dev/full", 2, "cannot write");

    const struct {
        size_t at;
        uint8_t value;
        const char *cause;
    } faults[] = {
        {RECORDING_MARK_BYTES, 2, "format 2"},
        {body_of('S', 1) - 9, 'X', "no known kind"},
        {body_of('S', 1) - 9, 'H', "wrong size"},
        {body_of('R', 1), 99, "cannot rewind 99 steps of 10"},
        {body_of('T', 1), 5, "no hook 5"},
        {body_of('T', 1) + 8, '?', "does not know"},
        {body_of('L', 1) + 4 + strlen("yard.json") + 4, '?', "yard.json: line 1"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        uint8_t was = bytes[faults[i].at];
        alter(faults[i].at, faults[i].value);
        expect_failure("echo old >t; hawser replay a.rec --trace t", 2, faults[i].cause);
        assert_string_equal(read_text("t"), "old\n");
        bytes[faults[i].at] = was;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_recording_needs_neither_its_scene_nor_its_meshes),
        IN_SCRATCH(the_first_step_that_differs_is_named),
        IN_SCRATCH(another_revision_is_replayed_and_blamed_only_if_it_differs),
        IN_SCRATCH(a_recording_cut_anywhere_after_its_level_keeps_every_whole_step),
        IN_SCRATCH(a_step_that_failed_is_in_the_recording),
        IN_SCRATCH(damage_to_any_byte_is_noticed),
        IN_SCRATCH(a_file_that_cannot_be_used_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
