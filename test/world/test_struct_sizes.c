// A program whose structs are longer or shorter than the library's keeps working.
#include <stdlib.h>
#include <string.h>

#include "base/sized.h"
#include "support/rig.h"

/// On the heap and no longer than it says, so that a sanitizer sees any byte too many.
static void *struct_of_size(size_t size) { return memset(malloc(size), 0xcd, size); }

TEST(a_program_built_with_a_later_header_works) {
    enum { MORE = 24 };
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    hawser_world *world = r.world;
    hawser_body_id id = 0;
    hawser_body_def read;
    hawser_body_def *body = struct_of_size(sizeof *body + MORE);
    hawser_tuning *tuning = struct_of_size(sizeof *tuning + MORE);
    hawser_rope_state *state = struct_of_size(sizeof *state + MORE);
    assert_ok(hawser_body_def_init(world, body, sizeof *body + MORE));
    body->mass = 3;
    assert_ok(hawser_body_create(world, body, &id));
    assert_ok(hawser_body_get_def(world, id, &read, sizeof read));
    assert_near(read.mass, 3, 0);
    assert_ok(hawser_tuning_init(world, tuning, sizeof *tuning + MORE, HAWSER_PRESET_ZIP));
    assert_ok(hawser_rope_set_tuning(world, r.hook, tuning));
    assert_ok(hawser_rope_get_tuning(world, r.hook, &r.tuning, sizeof r.tuning));
    assert_int_equal(r.tuning.hold, HAWSER_HOLD_ZIP);
    assert_int_equal(r.tuning.size, sizeof r.tuning);
    assert_ok(hawser_rope_get_state(world, r.hook, state, sizeof *state + MORE));
    assert_int_equal(state->rider, r.rider);
    const void *const tails[] = {body + 1, tuning + 1, state + 1};
    for (size_t i = 0; i < 3; i++) {
        assert_memory_equal(tails[i], (uint8_t[MORE]){0}, MORE);
    }
    free(body);
    free(tuning);
    free(state);
    rig_free(&r);
}

TEST(a_program_built_with_an_earlier_header_works) {
    const uint32_t event_size = offsetof(hawser_event, replayed);
    const uint32_t body_size = HW_SIZE_THROUGH(hawser_body_def, adds_own_gravity);
    void *event = struct_of_size(event_size);
    void *body = struct_of_size(body_size);
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    hawser_body_id id = 0;
    rig_attach(&r, vec(0, 5, 0), 0, 0);
    rig_step(&r, STEP);
    assert_ok(hawser_hook_release(r.world, r.hook));
    rig_step(&r, STEP);
    assert_ok(hawser_world_get_event(r.world, 0, event, event_size));
    assert_memory_equal(event, &r.last[HAWSER_EVENT_RELEASE], event_size);
    assert_ok(hawser_body_def_init(r.world, body, body_size));
    assert_ok(hawser_body_create(r.world, body, &id));
    assert_ok(hawser_body_get_def(r.world, id, body, body_size));
    free(event);
    free(body);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_built_with_a_later_header_works),
        cmocka_unit_test(a_program_built_with_an_earlier_header_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
