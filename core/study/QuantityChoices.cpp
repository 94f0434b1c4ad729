#include "core/study/QuantityChoices.h"

#include "core/study/ValueChoices.h"
#include "core/text/BallNames.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct QuantityWords {
    Q_DECLARE_TR_FUNCTIONS(carom::QuantityList)
};

} // namespace

std::vector<QuantityChoice> quantityChoices(const Scene& scene, const std::vector<BallIndex>& balls)
{
    using Group = QuantityChoice::Group;
    std::vector<QuantityChoice> list;
    const auto add = [&](const QString& formula, const QString& words, Dimension dimension,
                         Group group = Group::Change) {
        list.push_back({formula, words, dimension, unitIn(scene, dimension), group});
    };
    const auto addChange = [&](const ValueName& name) {
        add(name.afterwards().text() + '-' + name.text(), QuantityWords::tr("%1: change").arg(wordsFor(name, scene)),
            name.value->dimension);
    };
    for (const Group group : {Group::Start, Group::End}) {
        for (const ValueName& name : offeredValues(scene, balls, group == Group::End, NamedValue::Offered::ToAuthors)) {
            add(name.text(), wordsFor(name, scene), name.value->dimension, group);
        }
    }
    // On a ramp or under a push, the kinetic energy at the start is not that before the hit.
    if (hasOutsideForces(scene)) {
        add("E'-E", QuantityWords::tr("Change of the kinetic energy since the start"), Dimension::Energy);
        add("Q'-heat'", QuantityWords::tr("Energy converted in collisions"), Dimension::Energy);
    } else {
        add("E-E'", QuantityWords::tr("Kinetic energy lost"), Dimension::Energy);
        const DisplayUnit percent("%");
        list.push_back(
            {"100*(E-E')/E", QuantityWords::tr("Share of the kinetic energy lost"), percent, percent, Group::Change});
    }
    for (const BallIndex ball : balls) {
        if (scene.balls[ball].fixed) {
            continue;
        }
        for (const char16_t* name : {u"px", scene.track ? u"vx" : u"py", u"E"}) {
            addChange(ValueName::of(name, ball));
        }
        if (scene.track) {
            add(QStringLiteral("abs(px%1'-px%1)").arg(ball + 1),
                QuantityWords::tr("Size of the impulse on %1").arg(ballInSentence(scene, ball)), Dimension::Impulse);
        }
    }
    addChange(ValueName::of(u"px"));
    return list;
}

QStringList unitsFor(const QuantityChoice& quantity)
{
    QStringList symbols{quantity.unit.symbol()};
    for (const DisplayUnit& unit : DisplayUnit::all(quantity.unit.dimension())) {
        symbols << unit.symbol();
    }
    if (quantity.unit.dimension() == Dimension::Momentum) {
        symbols << DisplayUnit(Dimension::Impulse).symbol();
    }
    symbols.removeDuplicates();
    return symbols;
}

QString formulaIn(const QString& formula, const DisplayUnit& own, const QString& unit)
{
    const double factor = own.toSi(1) / parseUnit(unit).value_or(Unit()).toSi(1);
    if (factor == 1) {
        return formula;
    }
    const QString whole = ValueName::parse(formula) ? formula : '(' + formula + ')';
    return whole + (factor > 1 ? '*' : '/') + QString::number(std::max(factor, 1 / factor), 'g', 12);
}

QString formulaIn(const QuantityChoice& quantity, const QString& unit)
{
    return formulaIn(quantity.formula, quantity.unit, unit);
}

} // namespace carom
