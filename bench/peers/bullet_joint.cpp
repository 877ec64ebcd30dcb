// Bullet has no rope joint, so this is the least that serves: a constraint of one row, solved in
// one iteration and one batch, in a world that skips collision detection altogether.
#include <BulletCollision/CollisionDispatch/btSimulationIslandManager.h>
#include <btBulletDynamicsCommon.h>

#include <deque>

#include "bullet_vectors.h"
#include "engine.h"

namespace {

class RopeConstraint : public btTypedConstraint {
  public:
    RopeConstraint(btRigidBody &rider, const btVector3 &anchor_point)
        : btTypedConstraint(MAX_CONSTRAINT_TYPE, rider),
          anchor(anchor_point),
          length(anchor_point.distance(rider.getCenterOfMassPosition())) {}

    void getInfo1(btConstraintInfo1 *info) override {
        info->m_numConstraintRows = 1;
        info->nub = 0;
    }

    void getInfo2(btConstraintInfo2 *info) override {
        btVector3 span = anchor - m_rbA.getCenterOfMassPosition();
        btScalar span_length = span.length();
        for (int axis = 0; axis < 3; axis++) {
            info->m_J1linearAxis[axis] = span[axis] / span_length;
        }
        // Slack may be taken up within the step; stretch is corrected at Bullet's usual rate.
        btScalar stretch = span_length - length;
        *info->m_constraintError = info->fps * (stretch > 0 ? info->erp : 1) * stretch;
        *info->m_lowerLimit = 0;
        *info->m_upperLimit = SIMD_INFINITY;
    }

    void setParam(int, btScalar, int) override {}
    btScalar getParam(int, int) const override { return 0; }

    btVector3 anchor;
    btScalar length;
};

struct WorldWithoutCollision : btDiscreteDynamicsWorld {
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;
    void performDiscreteCollisionDetection() override {}
    void createPredictiveContacts(btScalar) override {}
};

struct BulletRiders {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSphereShape ball{btScalar(0.4)};
    std::deque<btRigidBody> bodies;
    std::deque<RopeConstraint> ropes;
    WorldWithoutCollision world{&dispatcher, &broadphase, &solver, &configuration};
    double reel_speed = 0;
};

void *create(const swing_set *set) {
    auto *riders = new BulletRiders;
    riders->world.setGravity(to_bullet(vec(0, -set->gravity, 0)));
    riders->world.getSolverInfo().m_numIterations = 1;
    riders->world.getSimulationIslandManager()->setSplitIslands(false);
    for (uint32_t i = 0; i < set->count; i++) {
        const swing &start = set->swings[i];
        btRigidBody &body =
            riders->bodies.emplace_back(btScalar(rider_mass), nullptr, &riders->ball);
        body.setCenterOfMassTransform(
            btTransform(btQuaternion::getIdentity(), to_bullet(start.position)));
        body.setLinearVelocity(to_bullet(start.velocity));
        body.setActivationState(DISABLE_DEACTIVATION);
        body.setFlags(0);  // No gyroscopic force.
        riders->world.addRigidBody(&body, 0, 0);
        riders->world.addConstraint(&riders->ropes.emplace_back(body, to_bullet(start.anchor)));
    }
    return riders;
}

void step(void *self, vec3 *positions, vec3 *velocities) {
    auto *riders = static_cast<BulletRiders *>(self);
    riders->ropes.front().length -= btScalar(riders->reel_speed * frame_seconds);
    riders->world.stepSimulation(btScalar(frame_seconds), 0);
    for (const btRigidBody &body : riders->bodies) {
        *positions++ = from_bullet(body.getCenterOfMassPosition());
        *velocities++ = from_bullet(body.getLinearVelocity());
    }
}

void reel(void *self, double speed) { static_cast<BulletRiders *>(self)->reel_speed = speed; }

void destroy(void *self) { delete static_cast<BulletRiders *>(self); }

}  // namespace

const rope_engine bullet_engine = {"Bullet", create, step, reel, destroy};
