// The bodies of a task, with their velocities, momenta and energies, and the totals of those.

#include "core/task/laws/LawWriter.h"

namespace carom {

namespace {

QString symbolWith(const QString& letter, bool isAfter, const QString& subscript)
{
    return letter + (isAfter ? "′" : "") + (subscript.isEmpty() ? QString() : "_{" + subscript + '}');
}

QString primeIf(bool isAfter)
{
    return isAfter ? "'" : "";
}

QString atMoment(const QString& words, bool isAfter)
{
    return (isAfter ? LawWriter::tr("%1 after") : LawWriter::tr("%1 before")).arg(words);
}

} // namespace

void LawWriter::addJet()
{
    const Expression rate = add({"massRate", "q", tr("Mass per time"), MassRate, Positive, Basic});
    const Expression before = add({"vx1", "v", atMoment(tr("Velocity"), false), Speed, Any, Basic, 1});
    const Expression after = add({"vx1'", "v′", atMoment(tr("Velocity"), true), Speed, Any, Basic, -1});
    const Expression force = add({"meanForce'", "F", tr("Mean force"), Force, NotNegative, Basic});
    define(tr("Force equals the change of momentum per time"), force, rate * sizeOf(after - before)).isPrinciple = true;
}

void LawWriter::addBody(int index)
{
    Body body{
        QString::number(index + 1), m_task.bodies() == 2 ? tr("body %1").arg(index + 1) : tr("the body"), {}, {}, {}};
    const QString subscript = m_task.bodies() == 2 ? body.number : QString();
    body.mass = add({'m' + body.number, symbolWith("m", false, subscript), tr("Mass of %1").arg(body.called), Mass,
                     Positive, Basic});
    body.before = addVelocity(body, false);
    body.after = addVelocity(body, true);
    m_bodies.push_back(body);
    addMomentumAndEnergy(body, false);
    addMomentumAndEnergy(body, true);
}

LawWriter::State LawWriter::addVelocity(const Body& body, bool isAfter)
{
    const QString end = body.number + primeIf(isAfter);
    const bool isCommon = m_kind == (isAfter ? Kind::Stick : Kind::Apart);
    const auto isNamed = [&](const QString& name) { return !m_task.textOf(name).isEmpty(); };
    const bool hasSpeed = isInPlane() || isNamed('v' + end) || (isCommon && isNamed("v2" + primeIf(isAfter)));
    if (isCommon && body.number == "2") {
        for (const QString stem : {"vx", "vy", "v", "angle"}) {
            if (const QString first = stem + '1' + primeIf(isAfter); m_theory.find(first)) {
                alias(stem + end, named(first),
                      isAfter ? tr("Bodies that stick have one velocity")
                              : tr("They move as one until they are pushed apart"));
            }
        }
        return isAfter ? m_bodies.front().after : m_bodies.front().before;
    }
    const QString number = isCommon || m_task.bodies() == 1 ? QString() : body.number;
    const auto words = [&](const QString& form) {
        return atMoment(form.arg(isCommon ? tr("both") : body.called), isAfter);
    };
    const bool byComponents = m_task.space == Task::Space::Components;
    State state;
    if (!isInPlane()) {
        // Body 1 comes from the left, and bodies that rest are pushed outwards.
        const int lean = isCommon || m_task.bodies() == 1 || (body.number == "1") != isAfter ? 1 : -1;
        state.x = state.speed =
            add({"vx" + end, symbolWith("v", isAfter, number), words(tr("Velocity of %1")), Speed, Any, Basic, lean});
        if (hasSpeed) {
            const Expression size =
                add({'v' + end, symbolWith("u", isAfter, number), words(tr("Speed of %1")), Speed, NotNegative});
            define(tr("Speed"), size, sizeOf(state.x));
        }
        return state;
    }
    const Cell::Rank ofComponents = byComponents ? Basic : Usual;
    const Cell::Rank ofSpeed = byComponents ? Usual : Basic;
    state.x = add(
        {"vx" + end, symbolWith("v", isAfter, number + 'x'), words(tr("Velocity x of %1")), Speed, Any, ofComponents});
    state.y = add(
        {"vy" + end, symbolWith("v", isAfter, number + 'y'), words(tr("Velocity y of %1")), Speed, Any, ofComponents});
    state.speed =
        add({'v' + end, symbolWith("v", isAfter, number), words(tr("Speed of %1")), Speed, NotNegative, ofSpeed});
    state.direction =
        add({"angle" + end, symbolWith("α", isAfter, number), words(tr("Direction of %1")), Angle, FullTurn, ofSpeed});
    addSize(state.speed, state.direction, state, tr("Speed and direction from the components"));
    return state;
}

void LawWriter::addSize(const Expression& size, const Expression& direction, const State& vector, const QString& name)
{
    define(name, size, root(squared(vector.x) + squared(vector.y)));
    define(name, direction, {Operation::Direction, vector.y, vector.x});
    law(tr("Components"), vector.x, size * cosine(direction));
    law(tr("Components"), vector.y, size * sine(direction));
    law(tr("The direction gives the ratio of the components"), vector.x * sine(direction), vector.y * cosine(direction),
        3);
}

void LawWriter::addMomentumAndEnergy(const Body& body, bool isAfter)
{
    const State& state = isAfter ? body.after : body.before;
    const QString end = body.number + primeIf(isAfter);
    const QString number = m_task.bodies() == 2 ? body.number : QString();
    const auto words = [&](const QString& form) { return atMoment(form.arg(body.called), isAfter); };
    const Expression x = add({"px" + end, symbolWith("p", isAfter, number + (isInPlane() ? "x" : "")),
                              words(isInPlane() ? tr("Momentum x of %1") : tr("Momentum of %1")), Momentum, Any, Usual,
                              isInPlane() ? 0 : 1});
    define(tr("Momentum"), x, body.mass * state.x);
    Expression size = x;
    if (isInPlane()) {
        const Expression y =
            add({"py" + end, symbolWith("p", isAfter, number + 'y'), words(tr("Momentum y of %1")), Momentum});
        size = add({'p' + end, symbolWith("p", isAfter, number), words(tr("Momentum of %1")), Momentum, NotNegative});
        define(tr("Momentum"), y, body.mass * state.y);
        define(tr("Momentum"), size, body.mass * state.speed);
        law(tr("Size from the components"), size, root(squared(x) + squared(y)), 2);
        law(tr("Components"), x, size * cosine(state.direction), 2);
        law(tr("Components"), y, size * sine(state.direction), 2);
        law(tr("The direction is that of the momentum"), state.direction, {Operation::Direction, y, x}, 3);
    } else if (!m_task.textOf('p' + end).isEmpty()) {
        define(tr("Momentum"),
               add({'p' + end, symbolWith("P", isAfter, number), words(tr("Size of the momentum of %1")), Momentum,
                    NotNegative}),
               sizeOf(x));
    }
    const Expression energy =
        add({'E' + end, symbolWith("E", isAfter, number), words(tr("Kinetic energy of %1")), Energy, NotNegative});
    define(tr("Kinetic energy"), energy, 0.5 * body.mass * squared(state.speed));
    law(tr("Kinetic energy"), energy, squared(size) / (2 * body.mass), 3);
    law(tr("Kinetic energy"), energy, 0.5 * size * state.speed, 3);
}

void LawWriter::addTotalMomentum()
{
    const QString conserved = tr("Conservation of momentum");
    if (!isPair()) {
        for (const QString name : {"px", "py", "p"}) {
            for (const QString prime : {"", "'"}) {
                m_theory.find(name + '1' + prime)
                    ? alias(name + prime, named(name + '1' + prime), tr("There is one body"))
                    : void();
            }
        }
        return;
    }
    State total;
    for (const auto axis : {&State::x, &State::y}) {
        const QString letter = axis == &State::x ? "x" : "y";
        if (axis == &State::y && !isInPlane()) {
            break;
        }
        const QString words =
            !isInPlane() ? tr("Total momentum") : (axis == &State::x ? tr("Total momentum x") : tr("Total momentum y"));
        const Expression sum =
            total.*axis = add({'p' + letter, symbolWith("p", false, isInPlane() ? letter : QString()), words, Momentum,
                               Any, Usual, isInPlane() ? 0 : 1});
        alias(sum.name + '\'', sum, conserved);
        define(tr("Total momentum"), sum, momentumOf(along(axis), false)).cost = 2;
        law(conserved, sum, momentumOf(along(axis), true), 2);
        law(tr("Total momentum"), sum, named(sum.name + '1') + named(sum.name + '2'), 2);
        law(conserved, sum, named(sum.name + "1'") + named(sum.name + "2'"), 2);
    }
    if (!isInPlane()) {
        if (!(m_task.textOf("p") + m_task.textOf("p'")).isEmpty()) {
            const Expression size = add({"p", "P", tr("Size of the total momentum"), Momentum, NotNegative});
            define(tr("Total momentum"), size, sizeOf(total.x));
            alias("p'", size, conserved);
        }
        return;
    }
    const Expression size = add({"p", "p", tr("Total momentum"), Momentum, NotNegative});
    const Expression direction = add({"angle", "α_{p}", tr("Direction of the total momentum"), Angle, FullTurn});
    alias("p'", size, conserved);
    addSize(size, direction, total, tr("Size and direction from the components"));
    for (const auto& [own, other] : {std::pair("1", "2"), std::pair("2", "1")}) {
        const Expression part = named(QStringLiteral("p%1'").arg(own));
        law(tr("Law of cosines in the triangle of momenta"), squared(named(QStringLiteral("p%1'").arg(other))),
            squared(size) + squared(part) -
                2 * size * part * cosine(named(QStringLiteral("angle%1'").arg(own)) - direction),
            8);
    }
}

void LawWriter::addTotalEnergy()
{
    if (!isPair()) {
        alias("E", named("E1"), tr("There is one body"));
        alias("E'", named("E1'"), tr("There is one body"));
        return;
    }
    std::vector<Expression> sums;
    for (const bool isAfter : {false, true}) {
        const auto speedOf = [&](const Body& body) { return (isAfter ? body.after : body.before).speed; };
        const Body& a = m_bodies.front();
        const Body& b = m_bodies.back();
        sums.push_back(speedOf(a).name == speedOf(b).name
                           ? 0.5 * (a.mass + b.mass) * squared(speedOf(a))
                           : 0.5 * a.mass * squared(speedOf(a)) + 0.5 * b.mass * squared(speedOf(b)));
        const QString words = atMoment(tr("Total kinetic energy"), isAfter);
        const Expression total =
            add({'E' + primeIf(isAfter), symbolWith("E", isAfter, {}), words, Energy, NotNegative});
        define(words, total, sums.back());
        law(words, total, named("E1" + primeIf(isAfter)) + named("E2" + primeIf(isAfter)));
    }
    if (m_kind == Kind::Elastic) {
        principle(tr("Conservation of kinetic energy"), sums.front(), sums.back()).cost = isInPlane() ? 1 : 4;
    }
}

void LawWriter::addTriangleOfMomenta(const Body& mover, const Body& target)
{
    const Expression before = mover.mass * mover.before.speed;
    const auto add = [&](const Body& side, const Body& opposite, const Expression& angle) {
        const Expression after = side.mass * side.after.speed;
        law(tr("Conservation of momentum with %1 at rest, by the law of cosines in the triangle of momenta")
                .arg(target.called),
            squared(opposite.mass * opposite.after.speed),
            squared(before) + squared(after) - 2 * before * after * cosine(angle), 4)
            .unlessNegative = -target.before.speed;
    };
    add(mover, target, named("turn" + mover.number + '\''));
    add(target, mover, target.after.direction - mover.before.direction);
}

void LawWriter::addAnglesBetween()
{
    const auto between = [&](Cell cell, const State& a, const State& b) {
        const QString words = cell.words;
        cell.mayLackValue = true;
        const Expression angle = add(std::move(cell));
        const Expression product = a.x * b.x + a.y * b.y;
        cellOf(angle).definition = sizeOf({Operation::Direction, a.x * b.y - a.y * b.x, product});
        const Expression difference = sizeOf(a.direction - b.direction);
        law(words, angle, difference).unlessNegative = 180 - difference;
        law(words, angle, inDegrees(360) - difference, 2).unlessNegative = difference - 180;
        law(words, cosine(angle), cosine(a.direction - b.direction), 4);
    };
    if (isInPlane()) {
        const Body& first = m_bodies.front();
        between({"turn1'", "δ", tr("Deflection of %1").arg(first.called), Angle, HalfTurn}, first.after, first.before);
    }
    if (isInPlane() && isPair()) {
        const Body& second = m_bodies.back();
        between({"turn2'", "δ_{2}", tr("Deflection of %1").arg(second.called), Angle, HalfTurn}, second.after,
                second.before);
        if (m_kind != Kind::Stick) {
            between({"theta'", "θ", tr("Angle between the paths after"), Angle, HalfTurn}, m_bodies.front().after,
                    second.after);
            addTriangleOfMomenta(m_bodies.front(), second);
            addTriangleOfMomenta(second, m_bodies.front());
        }
    }
}

} // namespace carom
