// What the bodies of a task do before and after their collision.

#include "core/task/laws/LawWriter.h"

namespace carom {

Expression LawWriter::gravity()
{
    if (!m_theory.find("g")) {
        add({"g", "g", tr("Gravity"), Acceleration, Positive});
        m_theory.constants.push_back({m_theory.indexOf("g"), usualGravity, {}});
    }
    return named("g");
}

Expression LawWriter::friction()
{
    return m_theory.find("friction") ? named("friction")
                                     : add({"friction", "μ", tr("Coefficient of friction"), None, Positive, Basic});
}

void LawWriter::addSwing(const Body& body, const Expression& height, const QString& name, bool isAfter)
{
    const QString subscript = "_{" + body.number + '}';
    const QString thread = "thread" + body.number;
    const Expression length = m_theory.find(thread)
                                  ? named(thread)
                                  : add({thread, 'L' + subscript, tr("Length of the thread"), Length, Positive, Basic});
    const Expression angle = add({name, (isAfter ? "θ′" : "θ") + subscript,
                                  isAfter ? tr("Angle reached") : tr("Angle at release"), Angle, HalfTurn, Basic});
    cellOf(angle).definition = Expression(Operation::ArcCosine, 1 - height / length);
    law(tr("The height on a thread"), height, length * (1 - cosine(angle)));
}

void LawWriter::addPhaseBefore(int index)
{
    const Task::Phase phase = m_task.before.at(index);
    const Body& body = m_bodies[index];
    const QString& number = body.number;
    const QString subscript = "_{" + number + '}';
    const Expression& speed = body.before.speed;
    if (phase == Task::Phase::Ramp || phase == Task::Phase::Swing) {
        const Expression height =
            add({'h' + number, 'h' + subscript, tr("Starting height"), Length, NotNegative, Basic});
        cellOf(height).definition = squared(speed) / (2 * gravity());
        principle(tr("Conservation of energy on the way down, divided by the mass"), gravity() * height,
                  0.5 * squared(speed));
        phase == Task::Phase::Swing ? addSwing(body, height, "swing" + number, false) : void();
    } else if (phase == Task::Phase::Slide) {
        const Expression start =
            add({"start" + number, "v_{0," + number + '}', tr("Starting speed"), Speed, NotNegative, Basic});
        const Expression way =
            add({"approach" + number, 's' + subscript, tr("Distance to the collision"), Length, Positive, Basic});
        cellOf(start).definition = root(squared(speed) + 2 * friction() * gravity() * way);
        principle(tr("Friction’s work takes kinetic energy, divided by the mass"), squared(speed),
                  squared(start) - 2 * friction() * gravity() * way);
    } else if (phase == Task::Phase::Push) {
        const Expression force =
            add({"push" + number, 'F' + subscript, tr("Force of the push"), Force, NotNegative, Basic});
        const Expression time =
            add({"pushTime" + number, 't' + subscript, tr("Time of the push"), Time, Positive, Basic});
        const Expression way =
            add({"pushDistance" + number, 's' + subscript, tr("Distance of the push"), Length, NotNegative, Basic});
        cellOf(force).definition = body.mass * sizeOf(speed) / time;
        principle(tr("The impulse of the push gives the momentum"), force * time, body.mass * sizeOf(speed));
        principle(tr("The work of the push gives the kinetic energy"), force * way, 0.5 * body.mass * squared(speed));
        define(tr("A constant force: the distance is the mean velocity times the time"), way,
               0.5 * sizeOf(speed) * time)
            .cost = 2;
    }
    if (phase != Task::Phase::None && !isInPlane()) {
        require({index == 0 ? speed : -speed, {}, Condition::Strength::Convention});
    }
}

void LawWriter::addPhaseAfter(int index)
{
    const Task::Phase phase = m_task.after.at(index);
    const Body& body = m_bodies[index];
    const QString end = body.number + '\'';
    const QString subscript = m_kind == Kind::Stick || !isPair() ? QString() : "_{" + body.number + '}';
    const Expression& speed = body.after.speed;
    const std::size_t cellsBefore = m_theory.cells.size();
    if (phase == Task::Phase::Ramp || phase == Task::Phase::Swing) {
        const Expression height =
            add({"hmax" + end, "h′" + subscript, tr("Height reached"), Length, NotNegative, Basic});
        cellOf(height).definition = squared(speed) / (2 * gravity());
        principle(tr("Conservation of energy on the way up, divided by the mass"), 0.5 * squared(speed),
                  gravity() * height);
        phase == Task::Phase::Swing ? addSwing(body, height, "swingmax" + end, true) : void();
    } else if (phase == Task::Phase::Slide) {
        const Expression way = add({"slide" + end, "s′" + subscript, tr("Distance slid"), Length, NotNegative, Basic});
        const Expression time = add({"slideTime" + end, "t′" + subscript, tr("Time of the slide"), Time, NotNegative});
        const Expression size = isInPlane() ? speed : sizeOf(speed);
        cellOf(way).definition = squared(speed) / (2 * friction() * gravity());
        cellOf(time).definition = size / (friction() * gravity());
        principle(tr("Friction’s work takes all the kinetic energy, divided by the mass"), 0.5 * squared(speed),
                  friction() * gravity() * way);
        principle(tr("Friction’s impulse takes all the momentum, divided by the mass"), size,
                  friction() * gravity() * time);
        law(tr("A constant force: the distance is the mean velocity times the time"), way, 0.5 * size * time, 2);
    } else if (phase == Task::Phase::Coast) {
        const Expression time = m_theory.find("wayTime'")
                                    ? named("wayTime'")
                                    : add({"wayTime'", "t′", tr("Time after the collision"), Time, Positive, Basic});
        const Expression way = add({"way" + end, "s′" + subscript, tr("Distance moved"), Length, NotNegative, Basic});
        define(tr("Steady motion: the distance is the speed times the time"), way,
               (isInPlane() ? speed : sizeOf(speed)) * time)
            .isPrinciple = true;
    } else if (phase == Task::Phase::Wall) {
        const Expression elasticity = add({"eWall", "e_{W}", tr("Elasticity at the wall"), None, NotNegative, Basic});
        const Expression back =
            add({"rebound" + end, "w" + subscript, tr("Velocity after the wall"), Speed, Any, Basic, -1});
        const Expression impulse = add({"wallImpulse" + end, cellOf(m_impulse.speed).symbol + "_{W}",
                                        tr("Impulse of the wall"), Impulse, NotNegative});
        define(tr("Newton’s law of restitution at the wall"), back, -(elasticity * speed)).isPrinciple = true;
        const Expression mass = m_kind == Kind::Stick ? m_bodies.front().mass + body.mass : body.mass;
        define(tr("Impulse equals change of momentum"), impulse, mass * sizeOf(back - speed));
        require({1 - elasticity, tr("An elasticity above 1 would need energy to be set free.")});
    }
    for (std::size_t cell = cellsBefore; m_kind == Kind::Stick && cell < m_theory.cells.size(); ++cell) {
        if (const QString name = m_theory.cells[cell].name;
            name.contains('2') && !m_theory.find(QString(name).replace('2', '1'))) {
            alias(QString(name).replace('2', '1'), Expression(name), tr("They stick together"));
        }
    }
}

void LawWriter::addGap()
{
    if (m_task.after != std::array{Task::Phase::Slide, Task::Phase::Slide} || isInPlane()) {
        return;
    }
    const Along pair = along(&State::x);
    const Expression gap = add({"apart'", "D", tr("Distance apart at rest"), Length, NotNegative, Basic});
    cellOf(gap).definition =
        sizeOf(pair.w2 * sizeOf(pair.w2) - pair.w1 * sizeOf(pair.w1)) / (2 * friction() * gravity());
    const Expression first = named("slide1'");
    const Expression second = named("slide2'");
    law(tr("They slide in opposite directions"), gap, first + second).unlessNegative = -(pair.w1 * pair.w2);
    law(tr("They slide in the same direction"), gap, sizeOf(second - first)).unlessNegative = pair.w1 * pair.w2;
}

void LawWriter::addSecondHit()
{
    if (!m_task.hasSecondHit) {
        return;
    }
    Along pair = along(&State::x);
    const auto afterwards = [&](const QString& number) {
        return add({"vx" + number + "''", "v′′_{" + number + '}',
                    tr("Velocity of %1 after the second hit").arg(tr("body %1").arg(number)), Speed, Any, Basic, 1});
    };
    if (m_task.after[0] == Task::Phase::Wall || m_task.after[1] == Task::Phase::Wall) {
        const bool isFirstAtWall = m_task.after[0] == Task::Phase::Wall;
        const Expression towardsWall = isFirstAtWall ? pair.w1 : pair.w2;
        pair = {pair.m1,
                pair.m2,
                isFirstAtWall ? named("rebound1'") : pair.w1,
                isFirstAtWall ? pair.w2 : named("rebound2'"),
                afterwards("1"),
                afterwards("2")};
        require({towardsWall * (isFirstAtWall ? pair.v2 - pair.v1 : pair.v1 - pair.v2),
                 tr("They do not meet a second time."), Condition::Strength::Must, true});
    } else {
        const Expression firstClosing = m_kind == Kind::Apart ? pair.w2 - pair.w1 : pair.v1 - pair.v2;
        const QString third = tr("body %1").arg(3);
        pair = {m_kind == Kind::Stick ? pair.m1 + pair.m2 : pair.m2,
                add({"m3", "m_{3}", tr("Mass of %1").arg(third), Mass, Positive, Basic}),
                pair.w2,
                add({"vx3", "v_{3}", tr("Velocity of %1").arg(third), Speed, Any, Basic, -1}),
                afterwards("2"),
                afterwards("3")};
        require(
            {firstClosing * (pair.v1 - pair.v2), tr("Body 2 does not reach body 3."), Condition::Strength::Must, true});
    }
    const auto& [m1, m2, v1, v2, w1, w2] = pair;
    const Expression elasticity =
        add({"eSecond", "e_{2}", tr("Elasticity of the second hit"), None, NotNegative, Basic});
    principle(tr("Conservation of momentum in the second hit"), momentumOf(pair, false), momentumOf(pair, true))
        .combines = true;
    principle(tr("Newton’s law of restitution in the second hit"), w2 - w1, elasticity * (v1 - v2)).combines = true;
    cellOf(w1).definition = (momentumOf(pair, false) - m2 * elasticity * (v1 - v2)) / (m1 + m2);
    cellOf(w2).definition = (momentumOf(pair, false) + m1 * elasticity * (v1 - v2)) / (m1 + m2);
    require({1 - elasticity, tr("An elasticity above 1 would need energy to be set free.")});
}

} // namespace carom
