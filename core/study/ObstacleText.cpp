#include "core/scene/Rounding.h"
#include "core/study/Solver.h"
#include "core/study/ValueChoices.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct Obstacles {
    Q_DECLARE_TR_FUNCTIONS(carom::ObstacleText)
};

} // namespace

QString describe(const Obstacle& obstacle, const StartSearch& task, const Scene& scene)
{
    using enum Obstacle::Kind;
    QStringList quoted;
    for (const ValueName& unknown : task.unknowns) {
        quoted << Obstacles::tr("“%1”").arg(wordsFor(unknown, scene));
    }
    const QString unknowns = listInWords(quoted);
    const QString formula = task.facts.at(obstacle.fact).formula;
    const std::optional<ValueName> name = ValueName::parse(formula);
    const QString subject = name ? wordsFor(*name, scene) : formula;
    const DisplayUnit unit = unitIn(scene, name ? name->value->dimension : Dimension::None, obstacle.bound);
    const QString bound =
        withUnit(formatNumber(roundedToDigits(unit.fromSi(obstacle.bound), shownDigits())), unit.symbol());

    const bool isSpeed = name && name->atEnd && (name->is(u"v") || (scene.track && name->is(u"vx")));
    if (isSpeed && obstacle.kind == StaysBelow && obstacle.isLimit && obstacle.bound > 0 && task.unknowns.size() == 1 &&
        task.unknowns.front().is(u"m") && task.unknowns.front().index == name->index && !scene.stick) {
        return Obstacles::tr("%1 leaves at less than %2, whatever its mass.")
            .arg(ballCalled(scene, name->index), bound);
    }
    if (name && name->is(u"vx") && obstacle.kind == StaysBelow && obstacle.bound <= 0 &&
        task.facts.at(obstacle.fact).value > 0) {
        return Obstacles::tr("“%1” is never more than %2. A velocity to the left needs a minus sign.")
            .arg(subject, bound);
    }
    switch (obstacle.kind) {
    case NeverHappens:
        if (const std::optional<int> number = task.end.collision()) {
            return (countsPushesAndStops(scene) ? Obstacles::tr("Push or stop %1 does not happen with any value of %2.")
                                                : Obstacles::tr("Collision %1 does not happen with any value of %2."))
                .arg(QString::number(*number), unknowns);
        }
        return Obstacles::tr("The run gives no result at that time with any value of %1.").arg(unknowns);
    case TooLong:
        return Obstacles::tr("No value of %1 was found that leads to that moment. Some runs were too long to follow.")
            .arg(unknowns);
    case NoValue:
        return Obstacles::tr("“%1” has no value at that moment, whatever is chosen for %2.").arg(subject, unknowns);
    case NoEffect:
        return Obstacles::tr("“%1” is always %2. It does not depend on %3.").arg(subject, bound, unknowns);
    case StaysBelow:
        return (obstacle.isLimit ? Obstacles::tr("“%1” is always less than %2, whatever is chosen for %3.")
                                 : Obstacles::tr("“%1” is never more than %2, whatever is chosen for %3."))
            .arg(subject, bound, unknowns);
    case StaysAbove:
        return (obstacle.isLimit ? Obstacles::tr("“%1” is always more than %2, whatever is chosen for %3.")
                                 : Obstacles::tr("“%1” is never less than %2, whatever is chosen for %3."))
            .arg(subject, bound, unknowns);
    case NoFit:
        break;
    }
    return task.facts.size() > 1
               ? Obstacles::tr(
                     "No choice of %1 was found that makes all of this true at once. Check the signs and the given "
                     "values.")
                     .arg(unknowns)
               : Obstacles::tr("No value of %1 was found that gives this result. Check its sign and the given values.")
                     .arg(unknowns);
}

} // namespace carom
