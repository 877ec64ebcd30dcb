// Loads that reach a rope through Bullet's contacts and joints, and the ways that pulls are
// applied.
#include <memory>

#include "bullet_rig.hpp"

namespace {

double tension_of(const Rig &rig, hawser_rope_id rope) {
    hawser_rope_state state;
    assert_ok(hawser_rope_get_state(rig.world, rope, &state, sizeof state));
    return state.tension;
}

void cargo_of_30_times_a_decks_mass_hangs_stiffly_even_if_it_is_bouncy(void **) {
    btBoxShape slab({1, 0.1F, 1}), box({0.4F, 0.4F, 0.4F});
    btSphereShape ball(0.4F);
    for (btCollisionShape *shape : std::initializer_list<btCollisionShape *>{&box, &ball}) {
        for (btScalar restitution : {0.0F, 0.7F}) {
            Rig rig(gravity);
            assert_ok(hawser_bullet_watch(rig.adapter, &rig.engine));
            btRigidBody &deck = rig.add_body(50, slab, {0, 0, 0});
            deck.setAngularFactor(0);
            deck.setRestitution(restitution);
            rig.add_body(1500, *shape, {0, 0.5, 0}).setRestitution(restitution);
            hawser_rope_id rope = rig.tie(deck, nullptr, {0, 5, 0});
            for (int step = 0; step < 120; step++) {
                rig.step();
                assert_near(deck.getCenterOfMassPosition().y(), 0, 0.005);
            }
            assert_near(tension_of(rig, rope) / (1550 * gravity), 1, 0.03);
        }
    }
}

void a_hanging_deck_is_served_first_in_a_crowd(void **) {
    btBoxShape ground({100, 1, 100}), box({0.4F, 0.4F, 0.4F});
    Rig rig(gravity);
    assert_ok(hawser_bullet_watch(rig.adapter, &rig.engine));
    rig.add_body(0, ground, {0, -11, 0});
    for (int i = 0; i < 150; i++) {
        rig.add_body(1, box, {btScalar(i - 75), -9.6F, 0});
    }
    btRigidBody &deck = rig.add_body(50, box, {0, 0, 0});
    rig.add_body(1500, box, {0, 0.8F, 0});
    rig.tie(deck, nullptr, {0, 5, 0});
    for (int step = 0; step < 20; step++) {
        rig.step();
        assert_near(deck.getCenterOfMassPosition().y(), 0, 0.005);
    }
}

void a_body_that_is_refused_leaves_the_others_their_contacts(void **) {
    btBoxShape box({0.4F, 0.4F, 0.4F});
    Rig rig(gravity);
    assert_ok(hawser_bullet_watch(rig.adapter, &rig.engine));
    btRigidBody &deck = rig.add_body(50, box, {0, 0, 0});
    rig.add_body(1500, box, {0, 0.8F, 0});
    rig.tie(deck, nullptr, {0, 5, 0});
    rig.add_body(0, box, {9, 0, 0});
    btRigidBody &stray = rig.add_body(1, box, {9, 0.8F, 0});
    assert_ok(hawser_body_destroy(rig.world, hawser_bullet_find_body(rig.adapter, &stray)));
    for (int step = 0; step < 20; step++) {
        assert_int_equal(hawser_bullet_send_states(rig.adapter, dt), HAWSER_BAD_ID);
        assert_ok(hawser_world_step(rig.world, dt));
        assert_int_equal(hawser_bullet_apply_impulses(rig.adapter), HAWSER_BAD_ID);
        rig.engine.stepSimulation(btScalar(dt), 0);
        assert_near(deck.getCenterOfMassPosition().y(), 0, 0.005);
    }
}

// 80 kg hang under a bar of 2 kg, 1 m along x from its centre. Returns the share of the weight that
// the rope bears in the first step. `join` takes the two bodies, and a frame in each.
template <typename Join>
double first_share(bool is_first, const btTransform &frame, Join join) {
    btBoxShape plank({1, 0.1F, 0.1F});
    btSphereShape ball(0.3F);
    std::unique_ptr<btTypedConstraint> joint;
    Rig rig(gravity);
    assert_ok(hawser_bullet_watch(rig.adapter, &rig.engine));
    btRigidBody &wall = rig.add_body(0, ball, {0, 0, 2}), &bar = rig.add_body(2, plank, {0, 0, 0});
    btRigidBody &a = is_first ? bar : wall, &b = is_first ? wall : bar;
    joint.reset(join(a, b, a.getWorldTransform().inverseTimes(frame),
                     b.getWorldTransform().inverseTimes(frame)));
    rig.engine.addConstraint(joint.get());
    hawser_rope_id rope = rig.tie(rig.add_body(80, ball, {1, -3, 0}), &bar, {1, 0, 0});
    rig.step();
    return tension_of(rig, rope) / (80 * gravity);
}

using Frame = const btTransform &;

void each_joint_bears_a_load_only_where_it_holds(void **) {
    const btTransform centre = btTransform::getIdentity();
    const btTransform end(btQuaternion::getIdentity(), {1, 0, 0});
    const btTransform x_up(btQuaternion({0, 0, 1}, SIMD_HALF_PI));
    const btTransform z_up(btQuaternion({1, 0, 0}, -SIMD_HALF_PI));
    auto point = [](btRigidBody &a, btRigidBody &b, Frame in_a, Frame in_b) {
        return new btPoint2PointConstraint(a, b, in_a.getOrigin(), in_b.getOrigin());
    };
    auto hinge = [](auto &&...given) { return new btHingeConstraint(given...); };
    auto slider = [](auto &&...given) { return new btSliderConstraint(given..., true); };
    auto fixed = [](auto &&...given) { return new btFixedConstraint(given...); };
    // It has no row for an axis until that has strayed.
    auto six = [](btRigidBody &a, btRigidBody &b, Frame in_a, Frame in_b) {
        btTransform strayed(in_b.getBasis(), in_b.getOrigin() + btVector3(0, 1e-6F, 0));
        return new btGeneric6DofConstraint(a, b, in_a, strayed, true);
    };
    auto breakable = [&](auto &&...given) {
        btTypedConstraint *joint = fixed(given...);
        joint->setBreakingImpulseThreshold(100);
        return joint;
    };
    for (bool is_first : {false, true}) {
        assert_near(first_share(is_first, centre, point), 0, 0.02);
        assert_near(first_share(is_first, end, point), 1, 0.02);
        assert_near(first_share(is_first, centre, hinge), 0, 0.02);
        assert_near(first_share(is_first, z_up, hinge), 1, 0.02);
        assert_near(first_share(is_first, x_up, slider), 0, 0.02);
        assert_near(first_share(is_first, z_up, slider), 1, 0.02);
        assert_near(first_share(is_first, centre, fixed), 1, 0.02);
        assert_near(first_share(is_first, centre, six), 0, 0.02);
        assert_near(first_share(is_first, end, six), 1, 0.02);
        assert_near(first_share(is_first, centre, breakable), 0, 0.02);
    }
}

void a_hinges_stop_holds_one_way_and_its_motor_has_a_limit(void **) {
    const btTransform centre = btTransform::getIdentity();
    for (bool is_first : {false, true}) {
        double shares[2];
        for (int high = 0; high < 2; high++) {
            shares[high] = first_share(is_first, centre, [&](auto &&...given) {
                auto *hinge = new btHingeConstraint(given...);
                hinge->setLimit(high ? -1 : 1e-4F, high ? -1e-4F : 1);
                return hinge;
            });
        }
        assert_near(shares[is_first], 0, 0.03);
        assert_near(shares[!is_first], 1, 0.03);
        auto brake = [](auto &&...given) {
            auto *hinge = new btHingeConstraint(given...);
            hinge->enableAngularMotor(true, 0, btScalar(40 * gravity * dt));
            return hinge;
        };
        assert_near(first_share(is_first, centre, brake), 0.5, 0.02);
    }
}

void a_pull_from_a_pre_tick_callback_acts_for_one_substep(void **) {
    btSphereShape ball(0.5);
    Rig rig(gravity);
    btRigidBody &rider = rig.add_body(80, ball, {0, -5, 0});
    rider.setRestitution(0.5);
    rig.tie(rider, nullptr, {0, 0, 0});
    auto tick = [](btDynamicsWorld *engine, btScalar) {
        static_cast<const Rig *>(engine->getWorldUserInfo())->pull();
    };
    rig.engine.setInternalTickCallback(tick, &rig, true);
    for (int frame = 0; frame < 60; frame++) {
        rig.engine.stepSimulation(btScalar(frame % 7) / 100, 10, btScalar(dt));
        assert_near(rider.getCenterOfMassPosition().y(), -5, 1e-4);
    }
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(cargo_of_30_times_a_decks_mass_hangs_stiffly_even_if_it_is_bouncy),
        cmocka_unit_test(a_hanging_deck_is_served_first_in_a_crowd),
        cmocka_unit_test(a_body_that_is_refused_leaves_the_others_their_contacts),
        cmocka_unit_test(each_joint_bears_a_load_only_where_it_holds),
        cmocka_unit_test(a_hinges_stop_holds_one_way_and_its_motor_has_a_limit),
        cmocka_unit_test(a_pull_from_a_pre_tick_callback_acts_for_one_substep),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
