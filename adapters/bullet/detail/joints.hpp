// Asks each of Bullet's constraints for its rows, as Bullet's solver does.
#ifndef HAWSER_BULLET_JOINTS_HPP
#define HAWSER_BULLET_JOINTS_HPP

#include <vector>

#include "pairs.hpp"

namespace hawser_detail {

// Bullet writes each of these at the same stride from row to row.
struct SolverRow {
    btScalar linear[2][4], angular[2][4];
    btScalar rate, softness, least_impulse, most_impulse;
};

inline btVector3 axis_of(const btScalar *axis) { return {axis[0], axis[1], axis[2]}; }

inline void read_rows(btTypedConstraint &joint, const btContactSolverInfo &solver, double dt,
                      std::vector<SolverRow> &rows) {
    btTypedConstraint::btConstraintInfo1 size{};
    joint.getInfo1(&size);
    rows.assign(size_t(size.m_numConstraintRows), {{}, {}, 0, 0, -SIMD_INFINITY, SIMD_INFINITY});
    if (rows.empty()) {
        return;
    }
    btTypedConstraint::btConstraintInfo2 info{};
    info.fps = btScalar(1 / dt);
    info.erp = solver.m_erp;
    info.m_J1linearAxis = rows[0].linear[0];
    info.m_J1angularAxis = rows[0].angular[0];
    info.m_J2linearAxis = rows[0].linear[1];
    info.m_J2angularAxis = rows[0].angular[1];
    info.rowskip = sizeof(SolverRow) / sizeof(btScalar);
    info.m_constraintError = &rows[0].rate;
    info.cfm = &rows[0].softness;
    info.m_lowerLimit = &rows[0].least_impulse;
    info.m_upperLimit = &rows[0].most_impulse;
    info.m_numIterations = solver.m_numIterations;
    info.m_damping = solver.m_damping;
    joint.getInfo2(&info);
}

// Soft rows stay hidden, as do springs that ask for an endless rate.
inline bool is_firm(const SolverRow &row) {
    const auto most_softness = btScalar(0.01), endless_rate = btScalar(1e9);
    return row.softness < most_softness && btFabs(row.rate) < endless_rate &&
           row.least_impulse <= 0 && row.most_impulse >= 0 && row.least_impulse < row.most_impulse;
}

// Bullet gives each body's axes about its own centre. `first` is the side that ropes pull.
inline void add_row(const SolverRow &row, const Side (&sides)[2], int first, double dt,
                    std::vector<hawser_joint_row> &rows) {
    const Side &body = sides[first], &other = sides[1 - first];
    btVector3 linear = axis_of(row.linear[first]), angular = axis_of(row.angular[first]);
    btVector3 point = body.place.getOrigin();
    if (!linear.fuzzyZero()) {
        point += linear.cross(angular) / linear.length2();
        angular = linear * (linear.dot(angular) / linear.length2());
    } else if (angular.fuzzyZero()) {
        return;
    }
    btScalar rate =
        row.rate + linear.dot(other.hidden_velocity(point)) + angular.dot(other.hidden_spin());
    rows.push_back({body.id(), other.id(), vector_of(point), vector_of(linear), vector_of(angular),
                    rate, row.least_impulse / dt, row.most_impulse / dt});
}

// A gear's rows are not equal and opposite. A joint that can break must bear the whole pull itself,
// or no rope could break it.
inline bool has_rows(const btTypedConstraint &joint) {
    return joint.getConstraintType() != GEAR_CONSTRAINT_TYPE &&
           joint.getBreakingImpulseThreshold() >= SIMD_INFINITY;
}

inline void add_joint(btTypedConstraint &joint, const btContactSolverInfo &solver,
                      BodyMirrors &mirrors, double dt, std::vector<SolverRow> &scratch,
                      std::vector<hawser_joint_row> &rows) {
    if (!joint.isEnabled()) {
        return;
    }
    const Side sides[2] = {{mirrors, joint.getRigidBodyA(), dt},
                           {mirrors, joint.getRigidBodyB(), dt}};
    for (const Side &side : sides) {
        if (side.mirror) {
            side.mirror->is_jointed = true;
        }
    }
    if (has_rows(joint) && is_reported(sides[0], sides[1])) {
        read_rows(joint, solver, dt, scratch);
        for (const SolverRow &row : scratch) {
            if (is_firm(row)) {
                add_row(row, sides, sides[0].is_pulled() ? 0 : 1, dt, rows);
            }
        }
    }
}

}  // namespace hawser_detail

#endif
