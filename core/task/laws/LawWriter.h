#pragma once

#include "core/task/Theory.h"

#include <QCoreApplication>

namespace carom {

/// Writes the Theory of a task. BodyLaws.cpp has the bodies with their momentum and energy, HitLaws.cpp what the
/// collision does to them, and PhaseLaws.cpp what comes before and after.
class LawWriter {
    Q_DECLARE_TR_FUNCTIONS(carom::LawWriter)

public:
    explicit LawWriter(const Task& task);
    Theory write();

private:
    using enum Dimension;
    using enum Cell::Range;
    using enum Cell::Rank;
    using Kind = Task::Kind;

    /// A body before or after. On a line, `y` is 0 and `speed` is the velocity with its sign.
    struct State {
        Expression x;
        Expression y;
        Expression speed;
        Expression direction;
    };
    struct Body {
        QString number;
        QString called; ///< "body 1", for the inside of a sentence.
        Expression mass;
        State before;
        State after;
    };
    /// The velocities of two bodies along one axis.
    struct Along {
        Expression m1;
        Expression m2;
        Expression v1;
        Expression v2;
        Expression w1; ///< Afterwards.
        Expression w2;
    };

    // Theory in the making:
    Expression add(Cell cell) { return m_theory.add(std::move(cell)); }
    Cell& cellOf(const Expression& name) { return m_theory.cells[m_theory.indexOf(name.name)]; }
    Expression named(const QString& name) const;
    void alias(const QString& name, const Expression& cell, const QString& reason);
    Law& law(const QString& name, Expression left, Expression right, int cost = 1);
    Law& principle(const QString& name, Expression left, Expression right);
    /// Makes the formula both the cell's definition and a law.
    Law& define(const QString& name, const Expression& cell, const Expression& formula);
    void require(Condition condition) { m_theory.conditions.push_back(std::move(condition)); }

    // BodyLaws.cpp:
    void addJet();
    void addBody(int index);
    State addVelocity(const Body& body, bool isAfter);
    void addMomentumAndEnergy(const Body& body, bool isAfter);
    void addSize(const Expression& size, const Expression& direction, const State& vector, const QString& name);
    void addTotalMomentum();
    void addTotalEnergy();
    void addAnglesBetween();
    void addTriangleOfMomenta(const Body& mover, const Body& target);

    // HitLaws.cpp:
    Along along(Expression State::* axis) const;
    static Expression momentumOf(const Along& pair, bool isAfter);
    void addMomentumLaws();
    void addImpulse();
    void addForce();
    void addElasticity();
    void addBounce(const Along& pair);
    void addLineOfCentres();
    Expression addNormalPart(const Body& body, bool isAfter);
    void addWall();
    void addConversion();

    // PhaseLaws.cpp:
    Expression gravity();
    Expression friction();
    void addSwing(const Body& body, const Expression& height, const QString& name, bool isAfter);
    void addPhaseBefore(int index);
    void addPhaseAfter(int index);
    void addGap();
    void addSecondHit();

    bool isPair() const { return m_bodies.size() == 2; }
    bool isInPlane() const { return m_task.isInPlane(); }

    const Task& m_task;
    Kind m_kind; ///< The task's, unless an elasticity that it gives says more.
    Theory m_theory;
    std::vector<Body> m_bodies;
    State m_impulse; ///< On body 1.
};

} // namespace carom
