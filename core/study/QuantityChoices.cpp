#include "core/study/QuantityChoices.h"

#include "core/study/ValueChoices.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/Units.h"

#include <QCoreApplication>
#include <QMap>

namespace carom {

namespace {

class QuantityList {
    Q_DECLARE_TR_FUNCTIONS(carom::QuantityList)

public:
    using Group = QuantityChoice::Group;

    QuantityList(const Scene& scene, const std::vector<BallIndex>& balls) : m_scene(scene)
    {
        std::ranges::copy_if(balls, std::back_inserter(m_moving),
                             [&](BallIndex ball) { return !scene.balls[ball].fixed; });
        add(startValuesOf(scene, balls));
        addOfEachBall(scene.track ? "px# E#" : "px# py# p# E#");
        add(scene.track ? "e stick px E" : "e stick px py p E");
        add(outcomesOf(scene, balls));
        addOfEachBall(scene.track ? "x#'" : "px#' py#' x#' y#'");
        addOfWholeScene();
        addChanges();
        std::ranges::stable_sort(m_list, {}, &QuantityChoice::group);
    }

    const std::vector<QuantityChoice>& list() const { return m_list; }

private:
    void add(const QString& formula, const QString& words, QStringView unit, Group group)
    {
        if (std::ranges::count(m_list, formula, &QuantityChoice::formula) == 0) {
            m_list.push_back({formula, words, unit.toString(), group});
        }
    }

    void add(const std::vector<ValueName>& names)
    {
        for (const ValueName& name : names) {
            add(name.text(), wordsFor(name, m_scene), name.value->unit, name.atEnd ? Group::End : Group::Start);
        }
    }

    /// `names` are apart by spaces.
    void add(const QString& names)
    {
        for (const QString& text : names.split(' ')) {
            if (const auto name = ValueName::parse(text)) {
                add(std::vector{*name});
            }
        }
    }

    void addOfEachBall(const QString& names)
    {
        for (const BallIndex ball : m_moving) {
            add(QString(names).replace('#', QString::number(ball + 1)));
        }
    }

    void addOfWholeScene()
    {
        add("collisions'", tr("Number of collisions"), {}, Group::End);
        add("moving'", tr("Number of those that move afterwards"), {}, Group::End);
        if (m_scene.arena.hasWalls() || std::ranges::any_of(m_scene.balls, &Ball::fixed)) {
            add("wallx'", m_scene.track ? tr("Momentum given to the walls") : tr("Momentum x given to the walls"),
                units::momentum, Group::End);
        }
        if (m_scene.balls.size() <= mostBallsToChooseFrom) {
            return;
        }
        for (const QChar kind : {u'A', u'B'}) {
            const QString number = kind == u'A' ? "1" : "2";
            const auto addOfKind = [&](const QString& name, const QString& words, QStringView unit) {
                add(name + kind, words.arg(number), unit, Group::Start);
                add(name + kind + '\'', QCoreApplication::translate("Values", "%1 afterwards").arg(words.arg(number)),
                    unit, Group::End);
            };
            addOfKind("meanv", tr("Mean speed of balls of kind %1"), units::speed);
            addOfKind("meanE", tr("Mean kinetic energy of balls of kind %1"), units::energy);
            addOfKind("right", tr("Share of kind %1 in the right half"), {});
        }
    }

    void addChanges()
    {
        // On a ramp or under a push, the kinetic energy at the start is not that before the hit.
        if (hasOutsideForces(m_scene)) {
            add("E'-E", tr("Change of the kinetic energy since the start"), units::energy, Group::Change);
            add("Q'-heat'", tr("Energy converted in collisions"), units::energy, Group::Change);
        } else {
            add("E-E'", tr("Kinetic energy lost"), units::energy, Group::Change);
            add("100*(E-E')/E", tr("Share of the kinetic energy lost"), u"%", Group::Change);
        }
        const auto addChange = [&](const QString& text, const QString& words) {
            if (const auto name = ValueName::parse(text)) {
                add(text + "'-" + text, words.arg(wordsFor(*name, m_scene)), name->value->unit, Group::Change);
            }
        };
        for (const BallIndex ball : m_moving) {
            for (const QString& name : QString(m_scene.track ? "px vx E" : "px py E").split(' ')) {
                addChange(name + QString::number(ball + 1), tr("%1: change"));
            }
            if (m_scene.track) {
                add(QStringLiteral("abs(px%1'-px%1)").arg(ball + 1),
                    tr("Size of the impulse on %1").arg(ballInSentence(m_scene, ball)), units::impulse, Group::Change);
            }
        }
        addChange("px", tr("%1: change"));
    }

    const Scene& m_scene;
    std::vector<BallIndex> m_moving;
    std::vector<QuantityChoice> m_list;
};

} // namespace

std::vector<QuantityChoice> quantityChoices(const Scene& scene, const std::vector<BallIndex>& balls)
{
    return QuantityList(scene, balls).list();
}

QStringList unitsFor(const QuantityChoice& quantity)
{
    static const QMap<QString, QStringList> others{{"kg", {"g", "t"}}, {"m/s", {"cm/s", "km/h"}}, {"m", {"cm", "mm"}},
                                                   {"s", {"ms"}},      {"J", {"mJ", "kJ"}},       {"N", {"kN"}},
                                                   {"kg·m/s", {"N·s"}}};
    return QStringList{quantity.unit} + others.value(quantity.unit);
}

QString formulaIn(const QuantityChoice& quantity, const QString& unit)
{
    const double factor = parseUnit(quantity.unit).value_or(Unit()).toSi(1) / parseUnit(unit).value_or(Unit()).toSi(1);
    if (factor == 1) {
        return quantity.formula;
    }
    const QString whole = ValueName::parse(quantity.formula) ? quantity.formula : '(' + quantity.formula + ')';
    return whole + (factor > 1 ? '*' : '/') + QString::number(std::max(factor, 1 / factor), 'g', 12);
}

} // namespace carom
