#include "core/study/QuantityChoices.h"

#include "core/study/ValueChoices.h"
#include "core/text/BallNames.h"

#include <QCoreApplication>

namespace carom {

namespace {

class QuantityList {
    Q_DECLARE_TR_FUNCTIONS(carom::QuantityList)

public:
    using Group = QuantityChoice::Group;

    QuantityList(const Scene& scene, const std::vector<BallIndex>& balls) : m_scene(scene)
    {
        for (const Group group : {Group::Start, Group::End}) {
            for (const ValueName& name :
                 offeredValues(scene, balls, group == Group::End, NamedValue::Offered::ToAuthors)) {
                add(name.text(), wordsFor(name, scene), name.value->dimension, group);
            }
        }
        addEnergyChanges();
        for (const BallIndex ball : balls) {
            if (!scene.balls[ball].fixed) {
                addChangesOf(ball);
            }
        }
        addChange(ValueName::of(u"px"));
    }

    const std::vector<QuantityChoice>& list() const { return m_list; }

private:
    void add(const QString& formula, const QString& words, Dimension dimension, Group group = Group::Change)
    {
        m_list.push_back({formula, words, dimension, unitIn(m_scene, dimension), group});
    }

    void addChange(const ValueName& name)
    {
        add(name.afterwards().text() + '-' + name.text(), tr("%1: change").arg(wordsFor(name, m_scene)),
            name.value->dimension);
    }

    void addEnergyChanges()
    {
        // On a ramp or under a push, the kinetic energy at the start is not that before the hit.
        if (hasOutsideForces(m_scene)) {
            add("E'-E", tr("Change of the kinetic energy since the start"), Dimension::Energy);
            add("Q'-heat'", tr("Energy converted in collisions"), Dimension::Energy);
        } else {
            add("E-E'", tr("Kinetic energy lost"), Dimension::Energy);
            const DisplayUnit percent("%");
            m_list.push_back({"100*(E-E')/E", tr("Share of the kinetic energy lost"), percent, percent, Group::Change});
        }
    }

    void addChangesOf(BallIndex ball)
    {
        for (const char16_t* name : {u"px", m_scene.track ? u"vx" : u"py", u"E"}) {
            addChange(ValueName::of(name, ball));
        }
        if (m_scene.track) {
            add(QStringLiteral("abs(px%1'-px%1)").arg(ball + 1),
                tr("Size of the impulse on %1").arg(ballInSentence(m_scene, ball)), Dimension::Impulse);
        }
    }

    const Scene& m_scene;
    std::vector<QuantityChoice> m_list;
};

} // namespace

std::vector<QuantityChoice> quantityChoices(const Scene& scene, const std::vector<BallIndex>& balls)
{
    return QuantityList(scene, balls).list();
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
