// What the collision of a task does: momentum, impulse and force, elasticity, and the energy that it converts.

#include "core/task/laws/LawWriter.h"
#include "core/text/numbers/Formatting.h"

namespace carom {

LawWriter::Along LawWriter::along(Expression State::* axis) const
{
    const Body& a = m_bodies.front();
    const Body& b = m_bodies.back();
    return {a.mass, b.mass, a.before.*axis, b.before.*axis, a.after.*axis, b.after.*axis};
}

Expression LawWriter::momentumOf(const Along& pair, bool isAfter)
{
    const Expression& first = isAfter ? pair.w1 : pair.v1;
    const Expression& second = isAfter ? pair.w2 : pair.v2;
    return first.name == second.name ? (pair.m1 + pair.m2) * first : pair.m1 * first + pair.m2 * second;
}

void LawWriter::addMomentumLaws()
{
    if (!isPair()) {
        return;
    }
    const Expression ratio = add({"massRatio", "k", tr("Mass ratio m₂/m₁"), None, Positive});
    define(tr("Mass ratio"), ratio, m_bodies.back().mass / m_bodies.front().mass);
    for (const auto axis : {&State::x, &State::y}) {
        const Along pair = along(axis);
        const QString name = !isInPlane() ? tr("Conservation of momentum")
                                          : tr("Conservation of momentum along %1").arg(axis == &State::x ? 'x' : 'y');
        principle(m_kind == Kind::Stick ? tr("%1; they stick").arg(name) : name, momentumOf(pair, false),
                  momentumOf(pair, true))
            .combines = true;
        law(tr("%1, divided by m₁").arg(name), pair.v1 + ratio * pair.v2, pair.w1 + ratio * pair.w2, 3).combines = true;
        if (!isInPlane()) {
            break;
        }
    }
}

void LawWriter::addImpulse()
{
    const Body& first = m_bodies.front();
    const Body& second = m_bodies.back();
    const QString name = tr("Impulse equals change of momentum");
    for (const auto axis : {&State::x, &State::y}) {
        const QString letter = axis == &State::x ? "x" : "y";
        const Expression part =
            m_impulse.*axis =
                add({"impulse" + letter.toUpper() + '\'', impulseSymbol() + "_{" + letter + '}',
                     tr("Impulse %1 on %2").arg(letter, first.called), Impulse, Any, Usual, isInPlane() ? 0 : -1});
        const Along pair = along(axis);
        law(name, part, pair.m1 * (pair.w1 - pair.v1), 2);
        law(name, part, named('p' + letter + "1'") - named('p' + letter + '1'), 3);
        cellOf(pair.w1).definition = pair.v1 + part / pair.m1;
        if (isPair()) {
            law(tr("The impulse on body 2 is equal and opposite"), part, pair.m2 * (pair.v2 - pair.w2), 2);
            law(tr("The impulse on body 2 is equal and opposite"), part,
                named('p' + letter + '2') - named('p' + letter + "2'"), 3);
            cellOf(pair.w2).definition = pair.v2 - part / pair.m2;
        }
        if (m_kind == Kind::Stick) {
            cellOf(pair.w1).definition = momentumOf(pair, false) / (pair.m1 + pair.m2);
            cellOf(part).definition = pair.m1 * pair.m2 / (pair.m1 + pair.m2) * (pair.v2 - pair.v1);
        }
        if (!isInPlane()) {
            break;
        }
    }
    const Expression size = m_impulse.speed =
        add({"impulse'", impulseSymbol(), tr("Impulse"), Impulse, NotNegative, isPair() ? Usual : Basic});
    define(tr("Size of the impulse"), size,
           isInPlane() ? root(squared(m_impulse.x) + squared(m_impulse.y)) : sizeOf(m_impulse.x));
    if (!isInPlane()) {
        principle(name, size, first.mass * sizeOf(first.after.x - first.before.x));
        isPair() ? void(principle(name, size, second.mass * sizeOf(second.after.x - second.before.x))) : void();
    }
    require({size, tr("Nothing would happen: no velocity changes."), Condition::Strength::Event, true});
}

void LawWriter::addForce()
{
    const Cell::Rank rank = m_kind == Kind::Force ? Basic : Usual;
    const Expression time =
        add({"contactTime'", "Δt", m_kind == Kind::Force ? tr("Time of the force") : tr("Contact time"), Time, Positive,
             rank});
    const Expression force = add({"meanForce'", "F", tr("Mean force"), Force, NotNegative, rank});
    cellOf(force).definition = m_impulse.speed / time;
    principle(tr("Impulse is force times time"), m_impulse.speed, force * time);
    if (isInPlane() || (m_kind != Kind::Force && m_kind != Kind::Stick && m_kind != Kind::Unknown)) {
        return;
    }
    // Of two bodies, it is the way that one makes inside the other.
    const Along pair = along(&State::x);
    const Expression before = isPair() ? pair.v1 - pair.v2 : pair.v1;
    const Expression after = m_kind == Kind::Stick ? Expression(0) : (isPair() ? pair.w1 - pair.w2 : pair.w1);
    const Expression distance =
        add({"distance'", "d", m_kind == Kind::Force ? tr("Stopping or starting distance") : tr("Stopping distance"),
             Length, NotNegative, rank});
    cellOf(distance).mayLackValue = m_kind != Kind::Stick;
    if (m_kind != Kind::Stick) {
        cellOf(distance).existsUnlessNegative = before * after;
        if (m_task.gives(distance.name)) {
            require({before * after, tr("The motion would turn round, so that it has no one stopping distance.")});
        }
    }
    const auto energyAt = [&](const Expression& velocity) { return 0.5 * pair.m1 * squared(velocity); };
    if (!isPair()) {
        principle(tr("The work of a constant force equals the change of kinetic energy"), force * distance,
                  sizeOf(energyAt(after) - energyAt(before)));
    }
    principle(tr("The work of a constant force equals the change of kinetic energy"), force * distance,
              sizeOf(named("E'") - named("E")));
    law(tr("The work of a constant force equals the change of kinetic energy"), force * distance, sizeOf(named("Q'")),
        2);
    define(tr("A constant force: the distance is the mean velocity times the time"), distance,
           0.5 * sizeOf(before + after) * time)
        .cost = 3;
}

void LawWriter::addElasticity()
{
    if (m_kind == Kind::Force || m_kind == Kind::Apart) {
        return;
    }
    const Expression elasticity =
        add({"e", "e", tr("Elasticity e"), None, Any, m_kind == Kind::Bounce || m_kind == Kind::Wall ? Basic : Usual});
    cellOf(elasticity).mayLackValue = m_kind == Kind::Unknown;
    if (m_kind == Kind::Elastic || m_kind == Kind::Stick) {
        const bool isElastic = m_kind == Kind::Elastic;
        m_theory.constants.push_back({m_theory.indexOf("e"), isElastic ? 1.0 : 0.0,
                                      isElastic ? tr("The collision is elastic") : tr("They stick together")});
    }
    if (m_kind == Kind::Wall) {
        addWall();
    } else if (m_kind == Kind::Stick) {
        // The line of centres changes nothing in where they go.
        if (isInPlane() && !m_task.textOf("phi").isEmpty()) {
            add({"phi", "φ", tr("Line of centres"), Angle, FullTurn});
        }
    } else if (isInPlane()) {
        addLineOfCentres();
    } else {
        const Along pair = along(&State::x);
        addBounce(pair);
        if (m_kind != Kind::Unknown) {
            cellOf(m_impulse.x).definition =
                pair.m1 * pair.m2 / (pair.m1 + pair.m2) * (1 + elasticity) * (pair.v2 - pair.v1);
            require({sizeOf(pair.v1 - pair.v2), tr("They have the same velocity, so they never meet."),
                     Condition::Strength::Must, true});
        }
    }
}

void LawWriter::addBounce(const Along& pair)
{
    const auto& [m1, m2, v1, v2, w1, w2] = pair;
    const Expression elasticity = named("e");
    if (m_kind == Kind::Elastic) {
        Law& parting = principle(tr("Elastic collision: they part as fast as they close"), w2 - w1, v1 - v2);
        parting.combines = parting.isElasticFormula = true;
        const QString name = tr("Elastic collision: momentum and kinetic energy are conserved");
        law(name, w1, ((m1 - m2) * v1 + 2 * m2 * v2) / (m1 + m2), 2).isElasticFormula = true;
        law(name, w2, ((m2 - m1) * v2 + 2 * m1 * v1) / (m1 + m2), 2).isElasticFormula = true;
        return;
    }
    principle(tr("Newton’s law of restitution"), w2 - w1, elasticity * (v1 - v2)).combines = true;
    if (m_kind == Kind::Unknown) {
        cellOf(elasticity).definition = (w2 - w1) / (v1 - v2);
    }
}

Expression LawWriter::addNormalPart(const Body& body, bool isAfter)
{
    const State& state = isAfter ? body.after : body.before;
    const Expression line = named("phi");
    const QString number = isPair() ? body.number : QString();
    const QString split = isPair() ? tr("Parts along the line of centres (n) and across it (t)")
                                   : tr("Parts at right angles to the wall (n) and along it (t)");
    const QString across = isAfter ? tr("The part t stays as it is, since the surfaces are smooth") : split;
    const QString joined = tr("The parts n and t joined again; t stays as it is, since the surfaces are smooth");
    const Expression normal = add({"vn" + body.number + (isAfter ? "'" : ""),
                                   QString(isAfter ? "v′" : "v") + "_{" + number + "n}", split, Speed, Any, Auxiliary});
    const Expression tangential = isAfter
                                      ? named("vt" + body.number)
                                      : add({"vt" + body.number, "v_{" + number + "t}", split, Speed, Any, Auxiliary});
    define(split, normal, state.x * cosine(line) + state.y * sine(line));
    law(across, tangential, state.y * cosine(line) - state.x * sine(line)).isPrinciple = isAfter;
    if (!isAfter) {
        cellOf(tangential).definition = m_theory.laws.back().right;
    }
    law(split, normal, state.speed * cosine(state.direction - line));
    law(across, tangential, state.speed * sine(state.direction - line)).isPrinciple = isAfter;
    law(joined, state.x, normal * cosine(line) - tangential * sine(line));
    law(joined, state.y, normal * sine(line) + tangential * cosine(line));
    law(joined, state.speed, root(squared(normal) + squared(tangential)));
    law(joined, state.direction, line + Expression(Operation::Direction, tangential, normal));
    law(across, normal * sine(state.direction - line), tangential * cosine(state.direction - line), 2);
    return normal;
}

void LawWriter::addLineOfCentres()
{
    const Expression line =
        add({"phi", "φ", tr("Line of centres"), Angle, FullTurn, m_kind == Kind::Unknown ? Usual : Basic});
    if (m_task.space == Task::Space::FromLine) {
        m_theory.constants.push_back({m_theory.indexOf("phi"), 0, tr("Directions count from the line of centres")});
    }
    const Body& a = m_bodies.front();
    const Body& b = m_bodies.back();
    const Along pair{a.mass,
                     b.mass,
                     addNormalPart(a, false),
                     addNormalPart(b, false),
                     addNormalPart(a, true),
                     addNormalPart(b, true)};
    principle(tr("Conservation of momentum along the line of centres"), momentumOf(pair, false), momentumOf(pair, true))
        .combines = true;
    addBounce(pair);
    const QString name = tr("Impulse equals change of momentum");
    law(name, m_impulse.speed, a.mass * (pair.v1 - pair.w1), 2);
    law(name, m_impulse.speed, b.mass * (pair.w2 - pair.v2), 2);
    const QString alongLine = tr("The impulse acts along the line of centres");
    law(alongLine, line, {Operation::Direction, b.after.y - b.before.y, b.after.x - b.before.x}, 2);
    law(alongLine, line, {Operation::Direction, a.before.y - a.after.y, a.before.x - a.after.x}, 2);
    law(tr("A body at rest leaves along the line of centres"), line, b.after.direction).unlessNegative =
        -b.before.speed;
    if (m_kind == Kind::Unknown) {
        cellOf(line).definition = Expression(Operation::Direction, -m_impulse.y, -m_impulse.x);
        return;
    }
    const Expression size = a.mass * b.mass / (a.mass + b.mass) * (1 + named("e")) * (pair.v2 - pair.v1);
    cellOf(m_impulse.x).definition = size * cosine(line);
    cellOf(m_impulse.y).definition = size * sine(line);
    require({pair.v1 - pair.v2, tr("They do not close in along the line of centres, which runs from body 1 to body 2."),
             Condition::Strength::Must, true});
}

void LawWriter::addWall()
{
    const Body& body = m_bodies.front();
    const Expression elasticity = named("e");
    Expression before = body.before.x;
    Expression after = body.after.x;
    if (isInPlane()) {
        const Expression normal = add({"phi", "φ", tr("Normal of the wall"), Angle, FullTurn});
        const Expression wall = add({"wallAngle", "β", tr("Direction of the wall"), Angle, FullTurn, Basic});
        define(tr("The normal is at right angles to the wall"), wall, normal + inDegrees(90));
        before = addNormalPart(body, false);
        after = addNormalPart(body, true);
        if (m_task.space == Task::Space::FromLine) {
            m_theory.constants.push_back({m_theory.indexOf("wallAngle"), 0, tr("Directions count from the wall")});
        } else if (!m_task.gives("phi") && !m_task.gives("wallAngle")) { // A wall that is given may face either way.
            law(tr("The impulse is at right angles to the wall"), normal,
                {Operation::Direction, body.before.y - body.after.y, body.before.x - body.after.x}, 2);
            require({before, tr("It does not move towards the wall.")});
        }
        law(tr("Impulse equals change of momentum"), m_impulse.speed, body.mass * sizeOf(after - before));
        cellOf(m_impulse.y).definition = -body.mass * (1 + elasticity) * before * sine(normal);
    }
    cellOf(m_impulse.x).definition =
        -body.mass * (1 + elasticity) * (isInPlane() ? before * cosine(named("phi")) : before);
    principle(tr("Newton’s law of restitution"), after, -(elasticity * before));
    require({sizeOf(before), tr("It does not move towards the wall."), Condition::Strength::Must, true});
}

void LawWriter::addConversion()
{
    const Body& a = m_bodies.front();
    const Body& b = m_bodies.back();
    const Expression before = named("E");
    const Expression converted = add({"Q'", "Q", tr("Energy converted"), Energy});
    law(tr("The kinetic energy that is missing has been converted"), converted, before - named("E'"));
    // The impulse times the mean velocity of closing, in which no large energies cancel.
    const auto work = [&](Expression State::* axis) {
        const Expression own = a.before.*axis + a.after.*axis;
        return -0.5 * m_impulse.*axis * (isPair() ? own - b.before.*axis - b.after.*axis : own);
    };
    cellOf(converted).definition = isInPlane() ? work(&State::x) + work(&State::y) : work(&State::x);
    const Expression share = add({"share'", "η", tr("Share of the energy converted"), None});
    cellOf(share).isShare = true;
    cellOf(share).mayLackValue = m_kind == Kind::Unknown || m_kind == Kind::Apart || m_kind == Kind::Force;
    define(tr("Share of the energy converted"), share, converted / before);
    law(tr("The share that is not converted remains"), named("E'"), (1 - share) * before, 3);
    if (m_kind == Kind::Apart) {
        define(tr("The energy set free has become kinetic energy"),
               add({"released'", "W", tr("Energy set free"), Energy, NotNegative, Basic}), -converted);
        law(tr("The energy set free has become kinetic energy"), named("released'"), named("E'") - before);
        require({-converted, tr("Being pushed apart cannot take energy away.")});
    }
    if (m_kind == Kind::Elastic) {
        m_theory.constants.push_back({m_theory.indexOf("Q'"), 0, tr("An elastic collision converts no energy")});
        const Expression passed = add({.name = "transfer'",
                                       .symbol = "f",
                                       .words = tr("Share passed to body 2"),
                                       .mayLackValue = true,
                                       .isShare = true});
        define(tr("Share of the energy of body 1 that is passed to body 2"), passed,
               (named("E2'") - named("E2")) / named("E1"));
    }
    if (!m_theory.find("e")) {
        return;
    }
    const Expression elasticity = named("e");
    const bool hasNormal = m_theory.find("vn1").has_value();
    const auto closingSquared = [&](Expression State::* axis) { return squared(a.before.*axis - b.before.*axis); };
    if (isPair() && m_kind != Kind::Elastic) {
        const Expression closing = hasNormal ? squared(named("vn1") - named("vn2"))
                                             : (isInPlane() ? closingSquared(&State::x) + closingSquared(&State::y)
                                                            : closingSquared(&State::x));
        law(tr("Energy converted, by conservation of momentum and the elasticity"), converted,
            a.mass * b.mass * (1 - squared(elasticity)) * closing / (2 * (a.mass + b.mass)), 6);
    } else if (!isPair() && !isInPlane()) {
        law(tr("The share that is not converted is e²"), share, 1 - squared(elasticity), 4);
    }
    if (m_kind == Kind::Unknown) {
        require({elasticity, tr("For that, one must pass through the other."), Condition::Strength::Habit});
        require({converted, tr("Momentum fits, but %1 would have to be set free: they must have been pushed apart."),
                 Condition::Strength::Habit, false, Energy});
    } else if (m_kind == Kind::Bounce || m_kind == Kind::Wall) {
        require({elasticity,
                 isPair() ? tr("One would have to pass through the other.") : tr("It would pass through the wall.")});
        require(
            {converted,
             isPair() ? tr("Momentum fits, but %1 would have to be set free.") : tr("%1 would have to be set free."),
             Condition::Strength::Must, false, Energy});
        require({1 - elasticity, tr("An elasticity above 1 would need energy to be set free.")});
    }
}

} // namespace carom
