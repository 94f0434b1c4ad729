#include "core/study/Outcome.h"

#include "core/physics/Viewpoint.h"
#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"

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
    // Each rigid collision rounds anew. Forces are integrated, and a long run stays within the same bound.
    constexpr double integrated = 5e-10;
    const auto collisions = static_cast<double>(m_after.totals.ballCollisions + m_after.totals.wallCollisions);
    m_precision = traitsOf(*scene).hasForces ? integrated : std::min(integrated, noiseShare / 2 * (1 + collisions));
}

double Outcome::valueOf(const ValueName& name) const
{
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    if (name.atEnd && !isComplete()) {
        return name.value->name == u"t" ? m_end.time().value_or(unknown) : unknown;
    }
    return name.existsIn(*m_scene)
               ? name.value->read({*m_scene, m_before, name.atEnd ? m_after : m_before, 10 * m_momentumScale,
                                   name.index, name.atEnd ? &m_reaches : nullptr})
               : unknown;
}

Estimate Outcome::estimateOf(const ValueName& name) const
{
    const double value = valueOf(name);
    double size = std::abs(value);
    if (name.value->unit == units::momentum && name.value->owner == NamedValue::Owner::Scene) {
        size = std::max(size, m_momentumScale);
    } else if (name.atEnd && name.value->owner == NamedValue::Owner::Ball) {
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
    return isWellFormed(formula, [&](const QString& text) {
        const std::optional<ValueName> name = ValueName::parse(text);
        return name && name->existsIn(scene) ? std::optional(1.0) : std::nullopt;
    });
}

QStringList namesLackingPrime(const QString& formula)
{
    QStringList names;
    evaluate(formula, [&](const QString& text) {
        if (const auto name = ValueName::parse(text);
            name && !name->atEnd && name->value->course == NamedValue::Course::FromZero) {
            names << text;
        }
        return 1.0;
    });
    return names;
}

QString describeMissingPrime(const QString& name)
{
    return QCoreApplication::translate(
               "Outcome", "“%1” is the value at the start, which is always 0. For that at the end, write “%1'”.")
        .arg(name);
}

} // namespace carom
