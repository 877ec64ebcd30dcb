// Loads that reach a rope through ODE's contacts and joints.
#include "ode_rig.h"

static const double gravity = 9.81;

/// 80 kg hang under a bar of 2 kg, 1 m along x from the bar's centre.
typedef struct gallows {
    ode_rig rig;
    dBodyID bar;
    dJointID joint;
    hawser_rope_id rope;
} gallows;

typedef enum mounting { FIRST, SECOND, FIRST_ON_A_BODY, SECOND_ON_A_BODY, MOUNTINGS } mounting;

static bool is_first(mounting way) { return way == FIRST || way == FIRST_ON_A_BODY; }

static gallows gallows_make(dJointID (*create)(dWorldID, dJointGroupID), mounting way) {
    gallows made = {.rig = ode_rig_create(gravity)};
    made.bar = ode_rig_add_body(&made.rig, 2, vec(2, 0.2, 0.2), HW_ZERO);
    dBodyID load = ode_rig_add_body(&made.rig, 80, vec(1, 1, 1), vec(1, -3, 0));
    dBodyID wall = NULL;
    if (way >= FIRST_ON_A_BODY) {
        wall = ode_rig_add_body(&made.rig, 1e9, vec(1, 1, 1), vec(0, 0, 2));
        dBodySetGravityMode(wall, 0);
    }
    made.rope = ode_rig_tie(&made.rig, load, made.bar, vec(1, 0, 0));
    made.joint = create(made.rig.engine, NULL);
    dJointAttach(made.joint, is_first(way) ? made.bar : wall, is_first(way) ? wall : made.bar);
    return made;
}

/// The share of the load's weight that the rope bears in the first step, before anything is learnt.
/// ODE must then move the bar as the rope foresaw, or the rope would be stretched or slack.
static double first_share(gallows *made) {
    ode_rig_step(&made->rig);
    hawser_rope_state state = ode_rig_rope(&made->rig, made->rope);
    assert_near(state.path_length, state.length, 1e-4);
    ode_rig_destroy(&made->rig);
    return state.tension / (80 * gravity);
}

TEST(a_fixed_joint_holds) {
    for (mounting way = FIRST; way < MOUNTINGS; way++) {
        gallows made = gallows_make(dJointCreateFixed, way);
        dJointSetFixed(made.joint);
        assert_near(first_share(&made), 1, 0.02);
    }
}

TEST(a_ball_joint_holds_only_its_point) {
    for (mounting way = FIRST; way < MOUNTINGS; way++) {
        for (int x = 0; x < 2; x++) {
            gallows made = gallows_make(dJointCreateBall, way);
            dJointSetBallAnchor(made.joint, x, 0, 0);
            assert_near(first_share(&made), x, 0.02);
        }
    }
}

TEST(a_universal_joint_holds_only_the_turn_across_its_axes) {
    for (mounting way = FIRST; way < MOUNTINGS; way++) {
        for (int holds = 0; holds < 2; holds++) {
            gallows made = gallows_make(dJointCreateUniversal, way);
            dJointSetUniversalAnchor(made.joint, 0, 0, 0);
            dJointSetUniversalAxis1(made.joint, holds, holds, !holds);
            dJointSetUniversalAxis2(made.joint, 1, -1, 0);
            assert_near(first_share(&made), holds, 0.02);
        }
    }
}

/// A hinge or a slider. If it `yields`, the bar's end rises as it turns or slides forwards.
static gallows make_driven(bool turns, mounting way, bool yields) {
    gallows made = gallows_make(turns ? dJointCreateHinge : dJointCreateSlider, way);
    // If a hinge's first body is the world, ODE's stops and motor count as if it were the second.
    double sign = is_first(way) || (turns && way == SECOND) ? 1 : -1;
    if (turns) {
        dJointSetHingeAnchor(made.joint, 0, 0, 0);
        dJointSetHingeAxis(made.joint, 0, !yields, sign * yields);
    } else {
        dJointSetSliderAxis(made.joint, !yields, sign * yields, 0);
    }
    return made;
}

static double share_with(bool turns, mounting way, int first, double first_value, int second,
                         double second_value) {
    gallows made = make_driven(turns, way, true);
    (turns ? dJointSetHingeParam : dJointSetSliderParam)(made.joint, first, first_value);
    (turns ? dJointSetHingeParam : dJointSetSliderParam)(made.joint, second, second_value);
    return first_share(&made);
}

TEST(hinges_and_sliders_yield_one_way_and_have_stops_and_motors) {
    for (mounting way = FIRST; way < MOUNTINGS; way++) {
        for (int turns = 0; turns < 2; turns++) {
            gallows across = make_driven(turns, way, false);
            assert_near(first_share(&across), 1, 0.02);
            gallows along = make_driven(turns, way, true);
            assert_near(first_share(&along), 0, 0.02);
            assert_near(share_with(turns, way, dParamLoStop, 0, dParamHiStop, 1), 1, 0.02);
            assert_near(share_with(turns, way, dParamLoStop, -1, dParamHiStop, 0), 0, 0.02);
            double speed = gravity * ode_rig_dt;
            assert_near(share_with(turns, way, dParamVel, speed, dParamFMax, 1e5), 2, 0.02);
        }
    }
}

TEST(a_brake_bears_no_more_than_its_force) {
    gallows made = make_driven(true, FIRST, true);
    dJointSetHingeParam(made.joint, dParamFMax, 40 * gravity);
    ode_rig_step(&made.rig);
    assert_near(ode_rig_rope(&made.rig, made.rope).tension / (40 * gravity), 1, 0.02);
    ode_rig_destroy(&made.rig);
}

TEST(a_disabled_joint_holds_nothing) {
    gallows made = gallows_make(dJointCreateFixed, FIRST);
    dJointSetFixed(made.joint);
    dJointDisable(made.joint);
    assert_near(first_share(&made), 0, 0.02);
}

TEST(cargo_of_30_times_a_decks_mass_hangs_stiffly) {
    for (int deck_is_first = 0; deck_is_first < 2; deck_is_first++) {
        ode_rig rig = ode_rig_create(gravity);
        rig.tells_of_contacts = true;
        dBodyID deck = ode_rig_add_body(&rig, 50, vec(2, 0.2, 2), HW_ZERO);
        dBodyID cargo = ode_rig_add_body(&rig, 1500, vec(1, 1, 1), vec(0, 0.5999, 0));
        for (int i = 0; i < 2; i++) {
            bool is_deck = i == deck_is_first;
            dGeomSetBody(dCreateBox(rig.space, 1 + is_deck, is_deck ? 0.2 : 1, 1 + is_deck),
                         is_deck ? deck : cargo);
        }
        hawser_rope_id rope = ode_rig_tie(&rig, deck, NULL, vec(0, 5, 0));
        for (int step = 0; step < 30; step++) {
            ode_rig_step(&rig);
            assert_near(position_of(deck).y, 0, 0.005);
        }
        assert_near(ode_rig_rope(&rig, rope).tension / (1550 * gravity), 1, 0.03);
        // Its contacts, which are still kept, go with it.
        assert_ok(hawser_ode_remove_body(rig.adapter, cargo));
        assert_ok(hawser_ode_send_states(rig.adapter));
        assert_status(hawser_ode_add_contact(rig.adapter, NULL), HAWSER_BAD_ARGUMENT);
        ode_rig_destroy(&rig);
    }
}

TEST(a_body_that_is_refused_leaves_the_others_their_contacts_and_joints) {
    ode_rig rig = ode_rig_create(gravity);
    dBodyID deck = ode_rig_add_body(&rig, 50, vec(1, 1, 1), HW_ZERO);
    dBodyID cargo = ode_rig_add_body(&rig, 1000, vec(1, 1, 1), vec(0, 1, 0));
    dBodyID keel = ode_rig_add_body(&rig, 500, vec(1, 1, 1), vec(0, -1, 0));
    dBodyID stray = ode_rig_add_body(&rig, 1, vec(1, 1, 1), vec(9, 0, 0));
    hawser_rope_id rope = ode_rig_tie(&rig, deck, NULL, vec(0, 5, 0));
    assert_ok(hawser_body_destroy(rig.world, hawser_ode_find_body(rig.adapter, stray)));
    for (int is_stray = 0; is_stray < 2; is_stray++) {
        dJointID joint = dJointCreateFixed(rig.engine, NULL);
        dJointAttach(joint, keel, is_stray ? stray : deck);
        dJointSetFixed(joint);
        dContact contact = {.geom = {.pos = {0, 0.5, 0},
                                     .normal = {0, 1, 0},
                                     .g1 = dCreateSphere(rig.space, 0.5),
                                     .g2 = dCreateSphere(rig.space, 0.5)}};
        dGeomSetBody(contact.geom.g1, is_stray ? stray : cargo);
        dGeomSetBody(contact.geom.g2, deck);
        assert_ok(hawser_ode_add_contact(rig.adapter, &contact));
    }
    assert_status(hawser_ode_send_states(rig.adapter), HAWSER_BAD_ID);
    assert_ok(hawser_world_step(rig.world, ode_rig_dt));
    hawser_rope_state state;
    assert_ok(hawser_rope_get_state(rig.world, rope, &state, sizeof state));
    assert_near(state.tension / (1550 * gravity), 1, 0.03);
    ode_rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fixed_joint_holds),
        cmocka_unit_test(a_ball_joint_holds_only_its_point),
        cmocka_unit_test(a_universal_joint_holds_only_the_turn_across_its_axes),
        cmocka_unit_test(hinges_and_sliders_yield_one_way_and_have_stops_and_motors),
        cmocka_unit_test(a_brake_bears_no_more_than_its_force),
        cmocka_unit_test(a_disabled_joint_holds_nothing),
        cmocka_unit_test(cargo_of_30_times_a_decks_mass_hangs_stiffly),
        cmocka_unit_test(a_body_that_is_refused_leaves_the_others_their_contacts_and_joints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
