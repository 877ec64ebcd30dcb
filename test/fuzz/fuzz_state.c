// Forged saved states, with good checksums: each is refused whole, or can be played on from.
//
// An input is a change to a real state, since no fuzzer would find the hashes in one by itself:
// two bytes choose the state, and each further three say which byte to alter, and how.
#include "probe.h"
#include "state/coder.h"

enum { PLANS = 3, MOMENTS = 32, OBJECTS = ARENA_BODIES + ARENA_ROPES, CHECKSUM_BYTES = 4 };

static arena arenas[PLANS];
static saved_state whole_states[PLANS][MOMENTS], object_states[PLANS][MOMENTS];

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    const arena_plan plans[PLANS] = {{HAWSER_PRESET_SWING, 4, true, false, false},
                                     {HAWSER_PRESET_GRABBER, 1, false, false, false},
                                     {HAWSER_PRESET_ZIP, 3, false, false, true}};
    for (uint32_t i = 0; i < PLANS; i++) {
        hawser_id ids[OBJECTS];
        arenas[i] = arena_make(plans[i]);
        arena_objects(&arenas[i], ids);
        for (uint32_t moment = 0; moment < MOMENTS; moment++) {
            arena_play(&arenas[i], 4 * moment, 4 * moment + 4);
            arena_give_input(&arenas[i], 4 * moment + 4);
            save_world(arenas[i].r.world, &whole_states[i][moment]);
            save_objects(arenas[i].r.world, ids, OBJECTS, &object_states[i][moment]);
        }
    }
    return 0;
}

/// On the heap and of just its size, so that reading past the end is seen.
static uint8_t *forge(const saved_state *state, const uint8_t *changes, size_t size) {
    uint8_t *bytes = malloc(state->size);
    memcpy(bytes, state->bytes, state->size);
    for (size_t i = 0; i + 3 <= size; i += 3) {
        bytes[(changes[i] | (uint32_t)changes[i + 1] << 8) % state->size] ^= changes[i + 2];
    }
    hw_coder coder = {.target = bytes};
    for (uint32_t i = 0; i + CHECKSUM_BYTES < state->size; i++) {
        hw_code_bits(&coder, bytes[i], 8);
    }
    hw_coder_seal(&coder);
    return bytes;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // libFuzzer gives up unless its first inputs, which are shorter, reach the library.
    static const uint8_t first_state[2] = {0};
    if (size < 2) {
        data = first_state;
        size = sizeof first_state;
    }
    uint32_t plan = data[0] / 2U % PLANS;
    bool whole = data[0] % 2 == 0;
    const saved_state *start = &whole_states[plan][data[1] % MOMENTS];
    const saved_state *state = whole ? start : &object_states[plan][data[1] % MOMENTS];
    hawser_world *world = arenas[plan].r.world;
    hawser_id ids[OBJECTS];
    arena_objects(&arenas[plan], ids);
    assert_ok(hawser_world_load(world, start->bytes, start->size));

    uint64_t before = hash_of(world);
    uint8_t *bytes = forge(state, data + 2, size - 2);
    hawser_status status = whole ? hawser_world_load(world, bytes, state->size)
                                 : hawser_objects_load(world, ids, OBJECTS, bytes, state->size);
    free(bytes);
    if (status != HAWSER_OK) {
        assert_true(status == HAWSER_BAD_DATA || status == HAWSER_MISMATCH);
        assert_int_equal(hash_of(world), before);
        return 0;
    }
    for (int step = 0; step < 3; step++) {
        for (uint32_t i = 0; i < OBJECTS; i++) {
            (i < ARENA_BODIES ? probe_body : probe_rope)(world, ids[i]);
        }
        assert_ok(hawser_world_step(world, STEP));
    }
    return 0;
}
