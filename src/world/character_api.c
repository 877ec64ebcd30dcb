// The public calls of hawser/character.h.
#include "world/world.h"

#define LEAST_CHARACTER_DEF HW_SIZE_THROUGH(hawser_character_def, wall_run_gravity)

static hawser_status find_character(hawser_world *world, hawser_body_id body,
                                    hw_character **character) {
    const hw_body *found = hw_peek_body(world, body);
    if (!found) {
        return hw_not_found(world);
    }
    if (!found->is_character) {
        return hw_fail(world, HAWSER_WRONG_STATE, "The body's character is not enabled.");
    }
    *character = &world->characters[hw_body_index(world, found)];
    return HAWSER_OK;
}

hawser_status hawser_character_def_init(hawser_world *world, hawser_character_def *def,
                                        uint32_t size) {
    hawser_character_def defaults = hw_character_default_def(hw_def_of(world)->units_per_metre);
    return hw_give_def(world, def, size, LEAST_CHARACTER_DEF, &defaults, sizeof defaults);
}

hawser_status hawser_character_enable(hawser_world *world, hawser_body_id body,
                                      const hawser_character_def *def) {
    hw_body *found = hw_find_body(world, body);
    if (!found) {
        return hw_not_found(world);
    }
    hawser_character_def read = hw_character_default_def(world->def.units_per_metre);
    if (!hw_def_read(&read, sizeof read, def, LEAST_CHARACTER_DEF)) {
        return hw_fail_def(world);
    }
    const char *problem = hw_character_def_problem(&read);
    if (problem) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, problem);
    }
    if (found->coupling != HAWSER_COUPLING_CHARACTER || found->radius == 0) {
        return hw_fail(world, HAWSER_WRONG_STATE,
                       "A character needs a body with HAWSER_COUPLING_CHARACTER and a radius.");
    }
    hw_character *character = &world->characters[hw_body_index(world, found)];
    if (!found->is_character) {
        *character = (hw_character){0};
    }
    character->def = read;
    found->is_character = true;
    return HAWSER_OK;
}

hawser_status hawser_character_get_def(hawser_world *world, hawser_body_id body,
                                       hawser_character_def *def, uint32_t size) {
    hw_character *character = NULL;
    hawser_status status = find_character(world, body, &character);
    if (status != HAWSER_OK) {
        return status;
    }
    return hw_give_def(world, def, size, LEAST_CHARACTER_DEF, &character->def,
                       sizeof character->def);
}

hawser_status hawser_character_disable(hawser_world *world, hawser_body_id body) {
    hw_body *found = hw_find_body(world, body);
    if (!found) {
        return hw_not_found(world);
    }
    found->is_character = false;
    return HAWSER_OK;
}

hawser_status hawser_character_set_input(hawser_world *world, hawser_body_id body,
                                         const hawser_character_input *input, uint32_t size) {
    hw_character *character = NULL;
    hawser_status status = find_character(world, body, &character);
    if (status != HAWSER_OK) {
        return status;
    }
    hawser_character_input held;
    if (!hw_sized_read(&held, sizeof held, input, size,
                       HW_SIZE_THROUGH(hawser_character_input, look))) {
        return hw_fail_size(world);
    }
    if (!hw_is_sane(held.move) || !hw_is_sane(held.look)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "move and look must be finite and within 1e12.");
    }
    if (held.jump != 0 && held.jump != 1) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "jump must be 0 or 1.");
    }
    held.move = hw_across(held.move, world->context.plane_normal);
    hw_character_set_input(character, &held);
    return HAWSER_OK;
}

hawser_status hawser_character_get_state(hawser_world *world, hawser_body_id body,
                                         hawser_character_state *state, uint32_t size) {
    hw_character *character = NULL;
    hawser_status status = find_character(world, body, &character);
    if (status != HAWSER_OK) {
        return status;
    }
    if (!hw_size_fits(state, size, HW_SIZE_THROUGH(hawser_character_state, impact_speed))) {
        return hw_fail_size(world);
    }
    const hw_footing *ground = &character->ground;
    bool named = hw_footing_lasts(ground, &world->context.level);
    hawser_character_state result = {
        .grounded = ground->found,
        .wall_side = character->wall_side,
        .ground_normal = ground->normal,
        .wall_normal = character->wall_side ? character->wall_normal : HW_ZERO,
        .ground = named ? hw_pool_id(&world->context.shape_pool, ground->shape) : 0,
        .impact_speed = character->impact_speed,
        .impact_normal = character->impact_normal,
        .crush_depth = character->crush_depth,
    };
    hw_sized_write(state, size, &result, sizeof result);
    return HAWSER_OK;
}
