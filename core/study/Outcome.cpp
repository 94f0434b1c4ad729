#include "core/study/Outcome.h"

#include "core/physics/Viewpoint.h"
#include "core/scene/Limits.h"
#include "core/scene/Traits.h"

#include <QCoreApplication>

namespace carom {

Outcome::Outcome(const ScenePointer& scene, Moment end, bool centreOfMassFrame, const KeepGoing& keepGoing)
    : m_scene(scene), m_end(end)
{
    const Viewpoint viewpoint = Viewpoint::of(*scene, centreOfMassFrame);
    Run run(scene);
    m_arrival = run.seek(end, keepGoing);
    m_momentumScale = run.scales().momentum;
    m_before = viewpoint.seen(startFrame(*scene));
    m_after = viewpoint.seen(run.timeline().frame());
    m_reaches = Reaches(run.timeline());
    for (const Impact& impact : run.timeline().impactsAt(m_after.time)) {
        m_impacts.push_back(viewpoint.seen(impact));
    }
    // Each rigid collision rounds anew.
    const auto collisions = static_cast<double>(m_after.totals.ballCollisions + m_after.totals.wallCollisions);
    m_precision = traitsOf(*scene).hasForces ? tolerance::runError
                                             : std::min(tolerance::runError, noiseShare / 2 * (1 + collisions));
}

double Outcome::valueOf(const ValueName& name) const
{
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    if (name.atEnd && !isComplete()) {
        return name.is(u"t") ? m_end.time().value_or(unknown) : unknown;
    }
    return name.readFrom(
        {*m_scene, m_before, name.atEnd ? m_after : m_before, 10 * m_momentumScale, name.atEnd ? &m_reaches : nullptr});
}

Estimate Outcome::estimateOf(const ValueName& name) const
{
    const double value = valueOf(name);
    double size = std::abs(value);
    if (name.value->dimension == Dimension::Momentum && name.value->owner == NamedValue::Owner::Scene) {
        size = std::max(size, m_momentumScale);
    } else if (name.atEnd && name.isOfBall()) {
        size = std::fmax(size, std::abs(valueOf({name.value, name.index})));
    }
    return {value, m_precision * size, name.value->sense};
}

Variables Outcome::variables() const
{
    return [this](const QString& text) {
        const std::optional<ValueName> name = ValueName::parse(text);
        return name ? std::optional(estimateOf(*name)) : std::nullopt;
    };
}

bool isFormulaFor(const Scene& scene, const QString& formula)
{
    return treeOf(formula) && std::ranges::all_of(namesIn(formula), [&](const QString& text) {
               const std::optional<ValueName> name = ValueName::parse(text);
               return name && name->existsIn(scene);
           });
}

QStringList namesLackingPrime(const QString& formula)
{
    QStringList names = namesIn(formula);
    names.removeIf([](const QString& text) {
        const std::optional<ValueName> name = ValueName::parse(text);
        return !name || name->atEnd || name->value->course != NamedValue::Course::FromZero;
    });
    return names;
}

std::vector<ValueName> valuesNamedIn(const QStringList& formulas)
{
    std::vector<ValueName> values;
    for (const QString& formula : formulas) {
        for (const QString& text : namesIn(formula)) {
            if (const std::optional<ValueName> name = ValueName::parse(text)) {
                values.push_back(*name);
            }
        }
    }
    return values;
}

QString describeMissingPrime(const QString& name)
{
    return QCoreApplication::translate(
               "Outcome", "“%1” is the value at the start, which is always 0. For that at the end, write “%1'”.")
        .arg(name);
}

} // namespace carom
