#include "core/task/laws/LawWriter.h"

#include "core/text/numbers/ValueInput.h"

namespace carom {

LawWriter::LawWriter(const Task& task) : m_task(task), m_kind(task.kind)
{
    if ((m_kind == Kind::Unknown || m_kind == Kind::Bounce) && task.gives("e")) {
        m_kind = calculateInSi(task.textOf("e")) == 1 ? Kind::Elastic : Kind::Bounce;
    }
}

Theory LawWriter::write()
{
    if (m_kind == Kind::Jet) {
        addJet();
        return std::move(m_theory);
    }
    for (int index = 0; index < m_task.bodies(); ++index) {
        addBody(index);
    }
    addMomentumLaws();
    addTotalMomentum();
    addTotalEnergy();
    addImpulse();
    addElasticity();
    addConversion();
    addForce();
    addAnglesBetween();
    for (int index = 0; index < m_task.bodies(); ++index) {
        addPhaseBefore(index);
        addPhaseAfter(index);
    }
    addGap();
    addSecondHit();
    return std::move(m_theory);
}

/// By the cell's first name, so that two Names are equal if their cells are.
Expression LawWriter::named(const QString& name) const
{
    return Expression(m_theory.cells[m_theory.indexOf(name)].name);
}

void LawWriter::alias(const QString& name, const Expression& cell, const QString& reason)
{
    m_theory.names[name] = m_theory.indexOf(cell.name);
    m_theory.reasonsForAliases[name] = reason;
}

Law& LawWriter::law(const QString& name, Expression left, Expression right, int cost)
{
    return m_theory.laws.emplace_back(Law{name, std::move(left), std::move(right), cost});
}

Law& LawWriter::principle(const QString& name, Expression left, Expression right)
{
    Law& added = law(name, std::move(left), std::move(right));
    added.isPrinciple = true;
    return added;
}

Law& LawWriter::define(const QString& name, const Expression& cell, const Expression& formula)
{
    cellOf(cell).definition = formula;
    return law(name, cell, formula);
}

} // namespace carom
