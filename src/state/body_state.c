// The saved state of a body and its character.
#include "state/archive.h"

static const char other_coupling[] =
    "The body was saved with another coupling, or with its character enabled differently.";

static void code_character_def(hw_archive *archive, hawser_character_def *def) {
    hw_coder *coder = &archive->coder;
    def->size = sizeof *def;
    hw_code_count(coder, &def->solid_layers, UINT32_MAX);
    double *const numbers[] = {
        &def->run_speed,        &def->ground_acceleration, &def->ground_friction,
        &def->air_acceleration, &def->air_speed,           &def->air_drag,
        &def->jump_speed,       &def->step_height,         &def->max_slope,
        &def->wall_run_time,    &def->wall_run_speed,      &def->wall_run_gravity,
    };
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        hw_code_number(coder, numbers[i], 0, HW_HUGE);
    }
    if (archive->version > 1) {
        hw_code_number(coder, &def->wall_bounce, 0, 1);
    } else {
        def->wall_bounce = 0;
    }
    const char *problem = hw_character_def_problem(def);
    hw_coder_require(coder, !problem, problem);
}

/// Codes what a kinematic body stands in for. Other couplings have nothing to code.
static hawser_coupling code_role(hw_archive *archive, hawser_coupling coupling,
                                 hawser_coupling stands_in_for) {
    if (archive->version == 1 || coupling != HAWSER_COUPLING_KINEMATIC) {
        return HAWSER_COUPLING_KINEMATIC;
    }
    hw_code_choice(&archive->coder, &stands_in_for, HAWSER_COUPLING_KINEMATIC);
    return stands_in_for;
}

/// Loading a list of objects changes no coupling, and neither enables nor disables a character.
void hw_archive_body_def(hw_archive *archive, uint32_t index) {
    hw_coder *coder = &archive->coder;
    hawser_world *world = archive->world;
    hawser_body_id id = world->context.body_pool.ids[index];
    hawser_body_def def;
    hawser_body_get_def(world, id, &def, sizeof def);
    if (archive->scope.whole) {
        hw_code_choice(coder, &def.coupling, HAWSER_COUPLING_KINEMATIC);
        def.stands_in_for = code_role(archive, def.coupling, def.stands_in_for);
    }
    hw_code_number(coder, &def.mass, 0, HW_HUGE);
    for (size_t i = 0; i < sizeof def.inertia / sizeof *def.inertia; i++) {
        hw_code_number(coder, &def.inertia[i], 0, HW_VAST);
    }
    hw_code_vector(coder, &def.gravity, HW_ZERO, HW_HUGE);
    hw_code_number(coder, &def.radius, 0, HW_HUGE);
    hw_code_number(coder, &def.height, 0, HW_HUGE);
    hw_code_number(coder, &def.teleport_distance, 0, HW_HUGE);
    hw_code_choice(coder, &def.adds_own_gravity, 1);
    const char *problem = hw_body_def_problem(&def);
    hw_coder_require(coder, !problem, problem);

    bool is_character = world->context.bodies[index].is_character;
    hawser_character_def character = world->characters[index].def;
    bool was_character = is_character;
    hw_code_flag(coder, &is_character);
    hw_coder_match(coder,
                   archive->scope.whole || def.coupling == HAWSER_COUPLING_KINEMATIC ||
                       is_character == was_character,
                   other_coupling);
    if (is_character) {
        code_character_def(archive, &character);
        hw_coder_require(
            coder,
            (def.coupling == HAWSER_COUPLING_CHARACTER || !archive->scope.whole) && def.radius > 0,
            "A saved character is on a body that cannot have one.");
    }
    if (archive->keeps) {
        hawser_body_set_def(world, id, &def);
        world->context.bodies[index].is_character =
            is_character && def.coupling == HAWSER_COUPLING_CHARACTER;
        world->characters[index].def = character;
    }
}

static void code_footing(hw_archive *archive, hw_footing *ground, hw_vec3 position) {
    hw_coder *coder = &archive->coder;
    const hw_level *level = &archive->world->context.level;
    uint32_t shape = hw_footing_lasts(ground, level) ? ground->shape : HW_NONE;
    if (!hw_code_flag(coder, &ground->found)) {
        return;
    }
    hw_archive_shape_name(archive, &shape);
    hw_coder_match(coder, level->capacity > 0, "A saved character stands in a world of no shapes.");
    // No shape has a serial of 0, so that stands for ground that has gone or jumped.
    ground->shape = shape == HW_NONE ? 0 : shape;
    ground->serial = shape == HW_NONE ? 0 : level->shapes[shape].serial;
    hw_code_vector(coder, &ground->point, position, HW_HUGE);
    hw_code_vector(coder, &ground->normal, HW_ZERO, HW_UNIT);
    hw_code_vector(coder, &ground->velocity, HW_ZERO, HW_HUGE);
    hw_code_vector(coder, &ground->foothold, HW_ZERO, HW_HUGE);
}

static void code_character(hw_archive *archive, hw_character *character, hw_vec3 position) {
    hw_coder *coder = &archive->coder;
    hw_code_vector(coder, &character->input.move, HW_ZERO, HW_UNIT);
    hw_code_vector(coder, &character->input.look, character->input.move, HW_HUGE);
    hw_code_choice(coder, &character->input.jump, 1);
    hw_code_vector(coder, &character->position, position, HW_HUGE);
    code_footing(archive, &character->ground, position);
    hw_code_vector(coder, &character->late_velocity, HW_ZERO, HW_HUGE);
    hw_code_vector(coder, &character->slope_normal, HW_ZERO, HW_UNIT);
    hw_code_vector(coder, &character->wall_normal, HW_ZERO, HW_UNIT);
    hw_code_vector(coder, &character->rope_direction, HW_ZERO, HW_VAST);
    hw_code_number(coder, &character->rope_slack, 0, HW_VAST);
    hw_code_number(coder, &character->wall_time, 0, HW_VAST);
    hw_code_number(coder, &character->impact_speed, 0, HW_VAST);
    if (archive->version > 1 && character->impact_speed > 0) {
        hw_code_vector(coder, &character->impact_normal, HW_ZERO, HW_UNIT);
    }
    if (archive->version > 1) {
        hw_code_number(coder, &character->crush_depth, 0, HW_VAST);
        hw_code_vector(coder, &character->pivot_velocity, HW_ZERO, HW_VAST);
    }
    character->wall_side =
        (int32_t)hw_code_whole(coder, (uint32_t)(character->wall_side + 1), 2) - 1;
    hw_code_flag(coder, &character->placed);
    hw_code_flag(coder, &character->jump_wanted);
}

static void code_twist(hw_coder *coder, hw_twist *twist) {
    hw_code_vector(coder, &twist->linear, HW_ZERO, HW_VAST);
    hw_code_vector(coder, &twist->angular, HW_ZERO, HW_VAST);
}

static void code_motion(hw_coder *coder, uint32_t version, hw_body *body) {
    hw_code_pose(coder, &body->pose, HW_IDENTITY);
    hw_code_pose(coder, &body->previous, body->pose);
    hw_code_pose(coder, &body->expected, body->pose);
    hw_code_vector(coder, &body->velocity, HW_ZERO, HW_HUGE);
    hw_code_vector(coder, &body->start_velocity, body->velocity, HW_HUGE);
    hw_code_vector(coder, &body->expected_velocity, body->velocity, HW_HUGE);
    hw_code_vector(coder, &body->spin, HW_ZERO, HW_HUGE);
    hw_code_vector(coder, &body->expected_spin, body->spin, HW_HUGE);
    hw_code_vector(coder, &body->pull, HW_ZERO, HW_VAST);
    hw_code_vector(coder, &body->angular_impulse, HW_ZERO, HW_VAST);
    hw_code_vector(coder, &body->rope_direction, HW_ZERO, HW_VAST);
    hw_code_number(coder, &body->slack, 0, HW_VAST);
    hw_code_count(coder, &body->flags, UINT16_MAX);
    hw_code_flag(coder, &body->kicked);
    code_twist(coder, &body->kick);
    hw_code_vector(coder, &body->shift, HW_ZERO, HW_HUGE);
    code_twist(coder, &body->hidden);
    if (version == 1) {
        // Version 1 kept other guesses at what an engine would do next. They are skipped, since one
        // step finds the hidden load again.
        double guess = 0;
        code_twist(coder, &body->hidden);
        hw_code_number(coder, &guess, 0, 1);
        body->hidden = (hw_twist){0};
    }
}

void hw_archive_body(hw_archive *archive, uint32_t index) {
    hw_coder *coder = &archive->coder;
    hawser_world *world = archive->world;
    hw_body *real = &world->context.bodies[index];
    hw_body body = *real;
    hw_character character = world->characters[index];
    if (coder->source) {
        character = (hw_character){.def = character.def};
    }
    hw_archive_turn_to(archive, HW_BODY, index);
    bool is_character = body.is_character;
    hw_code_flag(coder, &is_character);
    if (!archive->scope.whole) {
        hawser_coupling coupling = body.coupling;
        hw_code_choice(coder, &coupling, HAWSER_COUPLING_KINEMATIC);
        // A kinematic body stands in for one that is simulated elsewhere, so it takes any motion.
        hw_coder_match(coder,
                       !hw_body_is_movable(real) ||
                           (coupling == real->coupling && is_character == real->is_character),
                       other_coupling);
        hawser_coupling role = code_role(archive, coupling, body.stands_in_for);
        if (!hw_body_is_movable(real)) {
            body.stands_in_for = coupling == HAWSER_COUPLING_KINEMATIC ? role : coupling;
        }
    }
    code_motion(coder, archive->version, &body);
    if (is_character) {
        code_character(archive, &character, body.pose.position);
    }
    if (archive->keeps) {
        *real = body;
        world->characters[index] = character;
        hw_renew_shapes(world, real, false);
        hw_place_shapes(world, real);
    }
}
