// A rope as games make one in Bullet: 40 capsules, 1 kg in all, on ball joints. The links collide
// with the pole alone, without friction, and the pole is a capsule, which Bullet is fastest with.
#include <btBulletDynamicsCommon.h>

#include <deque>

#include "bullet_vectors.h"
#include "pole.h"

extern "C" {
#include "measure.h"
}

namespace {

constexpr int link_count = 40;
constexpr btScalar link_radius = btScalar(0.025);
constexpr btScalar link_mass = btScalar(1.0 / link_count);
constexpr int pole_group = 1, link_group = 2;

class Chain {
  public:
    Chain(const swing &start, int iterations) {
        world.setGravity({0, 0, 0});
        world.getSolverInfo().m_numIterations = iterations;
        world.addRigidBody(&add_body(0, pole_shape, {0, 0, 0}, {0, 0, 0}), pole_group, link_group);
        btRigidBody *previous = nullptr;
        for (int i = 0; i <= link_count; i++) {
            // Each part starts with the speed that it has in a rigid swing.
            bool is_rider = i == link_count;
            double share = is_rider ? 1 : (i + 0.5) / link_count;
            vec3 place = add_scaled(start.anchor, subtract(start.position, start.anchor), share);
            btRigidBody &body = add_body(is_rider ? btScalar(rider_mass) : link_mass, link_shape,
                                         place, scale(start.velocity, share));
            body.setAngularVelocity({0, btScalar(-start.velocity.z / pole_rope_length), 0});
            world.addRigidBody(&body, link_group, is_rider ? 0 : pole_group);
            btVector3 pivot = is_rider ? btVector3(0, 0, 0) : -half_link;
            world.addConstraint(previous ? &joints.emplace_back(body, *previous, pivot, half_link)
                                         : &joints.emplace_back(body, pivot));
            previous = &body;
        }
    }

    void step(int substeps) {
        for (int i = 0; i < substeps; i++) {
            world.stepSimulation(btScalar(frame_seconds / substeps), 0);
        }
    }

    // The middle of each link, and then the rider.
    void trace(vec3 *points) const {
        for (size_t i = 1; i < bodies.size(); i++) {
            *points++ = from_bullet(bodies[i].getCenterOfMassPosition());
        }
    }

    double rider_speed() const { return bodies.back().getLinearVelocity().length(); }

  private:
    btRigidBody &add_body(btScalar mass, btCollisionShape &shape, vec3 place, vec3 velocity) {
        btVector3 inertia(0, 0, 0);
        shape.calculateLocalInertia(mass, inertia);
        btRigidBody &body = bodies.emplace_back(mass, nullptr, &shape, inertia);
        body.setCenterOfMassTransform(btTransform(btQuaternion::getIdentity(), to_bullet(place)));
        body.setLinearVelocity(to_bullet(velocity));
        body.setFriction(0);
        body.setFlags(0);  // No gyroscopic force.
        body.setActivationState(DISABLE_DEACTIVATION);
        return body;
    }

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btVector3 half_link{btScalar(pole_rope_length / link_count / 2), 0, 0};
    btCapsuleShape pole_shape{btScalar(pole_radius), 10};
    btCapsuleShapeX link_shape{link_radius, 2 * half_link.x()};
    std::deque<btRigidBody> bodies;
    std::deque<btPoint2PointConstraint> joints;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

}  // namespace

winding bullet_chain_wind(const swing *start, int frames, int substeps, int iterations) {
    Chain chain(*start, iterations);
    winding result = {true, 0, 0, 0, 0};
    vec3 points[link_count + 2] = {start->anchor};
    chain.trace(points + 1);
    int frame = 0;
    for (; frame < frames && result.held; frame++) {
        vec3 before = points[link_count + 1];
        double began = cpu_ns();
        chain.step(substeps);
        chain.trace(points + 1);
        result.ns += cpu_ns() - began;
        winding_follow(&result, points, link_count + 2, before, start);
    }
    result.ns /= frame;
    result.speed = chain.rider_speed();
    return result;
}
