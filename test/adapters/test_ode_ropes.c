// Ropes on bodies that ODE moves.
#include "ode_rig.h"

static const double gravity = 9.81;
static const hw_vec3 origin = {0, 0, 0}, unit_sides = {1, 1, 1};

static double stretch_of(ode_rig *rig, hawser_rope_id rope) {
    hawser_rope_state state = ode_rig_rope(rig, rope);
    assert_int_equal(state.phase, HAWSER_PHASE_ATTACHED);
    return state.path_length - state.length;
}

TEST(a_pendulum_keeps_its_energy_for_a_minute) {
    ode_rig rig = ode_rig_create(gravity);
    double angle = 80 * HW_PI / 180;
    hw_vec3 start = vec(10 * sin(angle), -10 * cos(angle), 0);
    dBodyID rider = ode_rig_add_body(&rig, 80, unit_sides, start);
    ode_rig_tie(&rig, rider, NULL, origin);
    for (int step = 0; step < 3600; step++) {
        hw_vec3 before = position_of(rider);
        ode_rig_step(&rig);
        // ODE's velocity is that of the move just made, so it belongs to the middle of that move.
        double height = 10 + (before.y + position_of(rider).y) / 2;
        double energy = height + hw_length_squared(velocity_of(rider)) / 2 / gravity;
        assert_near(energy / (10 + start.y), 1, 0.005);
        assert_near(hw_length(position_of(rider)), 10, 1e-3);
    }
    ode_rig_destroy(&rig);
}

TEST(a_fast_swing_keeps_its_speed) {
    ode_rig rig = ode_rig_create(0);
    dBodyID rider = ode_rig_add_body(&rig, 80, unit_sides, vec(2, 0, 0));
    dBodySetLinearVel(rider, 0, 0, 40);
    ode_rig_tie(&rig, rider, NULL, origin);
    for (int step = 0; step < 300; step++) {
        ode_rig_step(&rig);
        assert_near(hw_length(velocity_of(rider)), 40, 0.02 * 40);
        assert_near(hw_length(position_of(rider)), 2, 1e-3);
    }
    ode_rig_destroy(&rig);
}

TEST(a_rope_winds_round_a_pole_on_its_involute) {
    ode_rig rig = ode_rig_create(0);
    const double radius = 0.25, speed = 20, seconds = 4;
    assert_ok(hawser_ode_add_shape(rig.adapter, dCreateCylinder(rig.space, radius, 4), NULL, NULL));
    dBodyID rider = ode_rig_add_body(&rig, 80, unit_sides, vec(8, -radius - 0.01, 0));
    dBodySetLinearVel(rider, 0, speed, 0);
    hawser_rope_id rope = ode_rig_tie(&rig, rider, NULL, vec(-2, -radius - 0.01, 0));
    for (int step = 0; step < lround(seconds / ode_rig_dt); step++) {
        ode_rig_step(&rig);
        assert_at_most(stretch_of(&rig, rope), 1e-3);
    }
    // The free length l shrinks as l² = l0² - 2 r v t, and the rope does no work.
    double free_length = sqrt(8 * 8 - 2 * radius * speed * seconds);
    assert_near(hw_length(position_of(rider)), hypot(free_length, radius), 0.05);
    assert_near(hw_length(velocity_of(rider)), speed, 0.02 * speed);
    ode_rig_destroy(&rig);
}

TEST(a_crate_pulled_by_its_top_edge_tumbles_and_follows) {
    ode_rig rig = ode_rig_create(gravity);
    assert_ok(hawser_ode_add_shape(rig.adapter, dCreatePlane(rig.space, 0, 1, 0, 0), NULL, NULL));
    dBodyID crate = ode_rig_add_body(&rig, 20, vec(0.5, 1.5, 0.5), vec(0, 0.75, 0));
    dGeomID box = dCreateBox(rig.space, 0.5, 1.5, 0.5);
    dGeomSetBody(box, crate);
    assert_ok(hawser_ode_add_shape(rig.adapter, box, NULL, NULL));
    dBodyDisable(crate);
    dBodyID tractor = ode_rig_add_body(&rig, 1, unit_sides, vec(5, 1, 0));
    dBodySetKinematic(tractor);
    dBodySetLinearVel(tractor, 2, 0, 0);
    hawser_rope_id rope = ode_rig_tie(&rig, tractor, crate, vec(0.25, 0.75, 0.1));

    double least_upright = 1, tension = 0;
    for (int step = 0; step < 480; step++) {
        ode_rig_step(&rig);
        least_upright = fmin(least_upright, dBodyGetRotation(crate)[5]);
        assert_at_most(stretch_of(&rig, rope), 0.05);
        tension += step < 360 ? 0 : ode_rig_rope(&rig, rope).tension / 120;
    }
    assert_at_most(least_upright, 0.1);
    assert_near(position_of(crate).x, 16, 1);
    assert_between(position_of(crate).y, 0.24, 0.5);
    // Sliding steadily, the rope's pull is about the friction.
    assert_near(tension, 0.5 * 20 * gravity, 15);
    assert_near_vec(velocity_of(tractor), vec(2, 0, 0), 0);
    ode_rig_destroy(&rig);
}

TEST(a_rider_hangs_from_a_light_lever_at_its_stop) {
    ode_rig rig = ode_rig_create(gravity);
    dBodyID lever = ode_rig_add_body(&rig, 2, vec(1, 0.05, 0.05), vec(0.5, 0, 0));
    dJointID hinge = dJointCreateHinge(rig.engine, NULL);
    dJointAttach(hinge, lever, NULL);
    dJointSetHingeAnchor(hinge, 0, 0, 0);
    dJointSetHingeAxis(hinge, 0, 0, 1);
    dJointSetHingeParam(hinge, dParamLoStop, -0.5);
    dJointSetHingeParam(hinge, dParamHiStop, 0.5);
    dBodyID rider = ode_rig_add_body(&rig, 80, unit_sides, vec(0.94, -4, 0));
    hawser_rope_id rope = ode_rig_tie(&rig, rider, lever, vec(0.5, 0, 0));
    for (int step = 0; step < 600; step++) {
        ode_rig_step(&rig);
        assert_at_most(stretch_of(&rig, rope), step < 120 ? 0.25 : 0.01);
        if (step >= 120) {
            assert_near(fabs(dJointGetHingeAngle(hinge)), 0.5, 0.01);
            assert_near(ode_rig_rope(&rig, rope).tension, 80 * gravity, 0.05 * 80 * gravity);
        }
    }
    ode_rig_destroy(&rig);
}

TEST(a_chain_of_three_bodies_holds_a_thousand_times_its_weight) {
    ode_rig rig = ode_rig_create(gravity);
    const double masses[] = {1, 1, 1000};
    hw_vec3 down = vec(sin(0.5), -cos(0.5), 0);
    dBodyID bodies[3];
    hawser_rope_id ropes[3];
    for (int i = 0; i < 3; i++) {
        bodies[i] = ode_rig_add_body(&rig, masses[i], unit_sides, hw_scale(down, 2 * (i + 1)));
        ropes[i] = ode_rig_tie(&rig, bodies[i], i ? bodies[i - 1] : NULL, origin);
    }
    double start_height = 6 + 6 * down.y;
    for (int step = 0; step < 1200; step++) {
        hw_vec3 before = position_of(bodies[2]);
        ode_rig_step(&rig);
        for (int i = 0; i < 3; i++) {
            assert_at_most(stretch_of(&rig, ropes[i]), 0.01);
            assert_at_most(hw_length(velocity_of(bodies[i])), 5);
        }
        // It swings as one pendulum, without gaining energy or losing much.
        double energy = 6 + (before.y + position_of(bodies[2]).y) / 2 +
                        hw_length_squared(velocity_of(bodies[2])) / 2 / gravity;
        assert_between(energy / start_height, 0.9, 1.01);
    }
    ode_rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pendulum_keeps_its_energy_for_a_minute),
        cmocka_unit_test(a_fast_swing_keeps_its_speed),
        cmocka_unit_test(a_rope_winds_round_a_pole_on_its_involute),
        cmocka_unit_test(a_crate_pulled_by_its_top_edge_tumbles_and_follows),
        cmocka_unit_test(a_rider_hangs_from_a_light_lever_at_its_stop),
        cmocka_unit_test(a_chain_of_three_bodies_holds_a_thousand_times_its_weight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
