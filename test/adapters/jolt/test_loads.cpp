// Loads that reach a rope through Jolt's contacts and joints.
#include "rig.hpp"
// That includes Jolt.h, which must come first.
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SixDOFConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>

#include <atomic>
#include <utility>

namespace {

struct Listener : JPH::ContactListener {
    void OnContactPersisted(const JPH::Body &, const JPH::Body &, const JPH::ContactManifold &,
                            JPH::ContactSettings &) override {
        calls++;
    }

    std::atomic<int> calls{0};
};

hawser_rope_state state_of(const Rig &rig, hawser_rope_id rope) {
    hawser_rope_state state;
    assert_ok(hawser_rope_get_state(rig.world, rope, &state, sizeof state));
    return state;
}

// Returns the world's hash.
uint64_t hang_cargo(JPH::JobSystem &jobs) {
    Listener listener;
    Rig rig(gravity);
    rig.physics.SetContactListener(&listener);
    assert_ok(hawser_jolt_watch(rig.adapter));
    assert_ok(hawser_jolt_watch(rig.adapter));
    auto flat = Rig::settings(new JPH::BoxShape({4, 0.1F, 4}), {0, 0, 0}, 50);
    flat.mAllowedDOFs = JPH::EAllowedDOFs::TranslationY;
    BodyID deck = rig.add(flat);
    for (int i = 0; i < 30; i++) {
        Vec3 place(float(i % 6) - 2.5F, 0.4F, std::floor(float(i) / 6) - 2);
        rig.add(new JPH::BoxShape({0.3F, 0.3F, 0.3F}), place, 50);
    }
    hawser_rope_id rope = rig.tie(rig.mirror(deck), 0, {0, 5, 0});
    for (int step = 0; step < 60; step++) {
        rig.step(jobs);
        assert_near(rig.position(deck).GetY(), 0, 0.005);
    }
    assert_near(state_of(rig, rope).tension / (1550 * gravity), 1, 0.03);
    assert_true(listener.calls >= 30 * 50);
    uint64_t hash;
    assert_ok(hawser_world_hash(rig.world, &hash));
    hawser_jolt_destroy(std::exchange(rig.adapter, nullptr));
    assert_ptr_equal(rig.physics.GetContactListener(), &listener);
    return hash;
}

void cargo_hangs_stiffly_on_any_number_of_threads_and_the_game_still_listens(void **) {
    JPH::JobSystemSingleThreaded one(JPH::cMaxPhysicsJobs);
    JPH::JobSystemThreadPool several(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, 3);
    assert_int_equal(hang_cargo(one), hang_cargo(several));
}

// 80 kg hang under a bar of 2 kg, 1 m along x from its joint. Returns the load's first acceleration
// as the rope foresees it, as a share of gravity.
template <typename Adjust>
double first_fall(const JPH::TwoBodyConstraintSettings &joint, bool is_first, Adjust adjust) {
    Rig rig(gravity);
    assert_ok(hawser_jolt_watch(rig.adapter));
    BodyID bar = rig.add(new JPH::BoxShape({1, 0.1F, 0.1F}), {0, 0, 0}, 2);
    BodyID load = rig.add(new JPH::SphereShape(0.3F), {1, -3, 0}, 80);
    JPH::Constraint *made =
        rig.bodies().CreateConstraint(&joint, is_first ? bar : BodyID(), is_first ? BodyID() : bar);
    adjust(*made);
    rig.physics.AddConstraint(made);
    hawser_rope_id rope = rig.tie(rig.mirror(load), rig.mirror(bar), {1, -0.1, 0});
    rig.step();
    return 1 - state_of(rig, rope).tension / (80 * gravity);
}

double first_fall(const JPH::TwoBodyConstraintSettings &joint, bool is_first) {
    return first_fall(joint, is_first, [](JPH::Constraint &) {});
}

void each_joint_bears_a_load_only_where_it_holds(void **) {
    for (bool is_first : {false, true}) {
        assert_near(first_fall(JPH::FixedConstraintSettings(), is_first), 0, 0.01);
        JPH::PointConstraintSettings point;
        assert_near(first_fall(point, is_first), 1, 0.02);
        point.mPoint1 = point.mPoint2 = RVec3(1, 0, 0);
        assert_near(first_fall(point, is_first), 0, 0.01);
        JPH::HingeConstraintSettings upright;
        assert_near(first_fall(upright, is_first), 0, 0.01);
        JPH::SliderConstraintSettings level;
        assert_near(first_fall(level, is_first), 0, 0.01);
        JPH::SixDOFConstraintSettings six;
        for (int axis = 0; axis < 6; axis++) {
            six.MakeFixedAxis(JPH::SixDOFConstraintSettings::EAxis(axis));
        }
        assert_near(first_fall(six, is_first), 0, 0.01);
        six.MakeFreeAxis(JPH::SixDOFConstraintSettings::EAxis::RotationZ);
        assert_near(first_fall(six, is_first), 1, 0.02);
    }
}

void a_stop_holds_one_way_and_a_motor_lifts(void **) {
    for (bool is_first : {false, true}) {
        JPH::HingeConstraintSettings hinge;
        hinge.mHingeAxis1 = hinge.mHingeAxis2 = Vec3::sAxisZ();
        JPH::SliderConstraintSettings slider;
        slider.SetSliderAxis(Vec3::sAxisY());
        auto drive = [&](JPH::Constraint &made) {
            auto &driven = static_cast<JPH::HingeConstraint &>(made);
            driven.SetMotorState(JPH::EMotorState::Velocity);
            driven.SetTargetAngularVelocity(gravity * dt * (is_first ? -1.0F : 1.0F));
        };
        assert_near(first_fall(hinge, is_first, drive), -1, 0.02);
        for (bool stops_low : {false, true}) {
            hinge.mLimitsMin = slider.mLimitsMin = stops_low ? 0 : -1;
            hinge.mLimitsMax = slider.mLimitsMax = stops_low ? 1 : 0;
            assert_near(first_fall(hinge, is_first), stops_low == is_first, 0.02);
            assert_near(first_fall(slider, is_first), stops_low == is_first, 0.02);
        }
    }
}

void a_body_that_is_refused_leaves_the_others_their_contacts(void **) {
    JPH::Ref<JPH::Shape> box = new JPH::BoxShape({0.4F, 0.4F, 0.4F});
    Rig rig(gravity);
    assert_ok(hawser_jolt_watch(rig.adapter));
    BodyID deck = rig.add(box, {0, 0, 0}, 50);
    rig.add(box, {0, 0.8F, 0}, 1500);
    rig.tie(rig.mirror(deck), 0, {0, 5, 0});
    rig.add(box, {9, 0, 0}, 0);
    assert_ok(hawser_body_destroy(rig.world, rig.mirror(rig.add(box, {9, 0.8F, 0}, 1))));
    for (int step = 0; step < 20; step++) {
        assert_int_equal(hawser_jolt_send_states(rig.adapter), HAWSER_BAD_ID);
        assert_ok(hawser_world_step(rig.world, dt));
        assert_int_equal(hawser_jolt_apply_impulses(rig.adapter, dt), HAWSER_BAD_ID);
        rig.physics.Update(dt, 1, &rig.allocator, &rig.jobs);
        assert_near(rig.position(deck).GetY(), 0, 0.005);
    }
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(cargo_hangs_stiffly_on_any_number_of_threads_and_the_game_still_listens),
        cmocka_unit_test(each_joint_bears_a_load_only_where_it_holds),
        cmocka_unit_test(a_stop_holds_one_way_and_a_motor_lifts),
        cmocka_unit_test(a_body_that_is_refused_leaves_the_others_their_contacts),
    };
    return cmocka_run_group_tests(tests, start_jolt, nullptr);
}
