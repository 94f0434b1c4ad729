#include "core/study/ValueChoices.h"

#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

namespace carom {

namespace {

bool isAfterwards(const ValueName& name)
{
    return name.atEnd && name.value->course == NamedValue::Course::Changing;
}

} // namespace

std::vector<ValueName> offeredValues(const Scene& scene, const std::vector<BallIndex>& balls, bool atEnd,
                                     NamedValue::Offered least)
{
    std::vector<ValueName> list;
    for (std::span<const NamedValue> rest = namedValues(); !rest.empty();) {
        const NamedValue::Owner owner = rest.front().owner;
        const auto rows = rest.first(std::ranges::count(rest, owner, &NamedValue::owner));
        rest = rest.subspan(rows.size());
        const bool ofBalls = owner == NamedValue::Owner::Ball;
        const std::size_t count = ofBalls ? balls.size() : std::min(countOf(owner, scene), mostBallsToChooseFrom);
        for (OwnerIndex place = 0; place < count; ++place) {
            for (const NamedValue& row : rows) {
                const ValueName name{&row, ofBalls ? balls[place] : place, atEnd};
                // Nothing happens to a fixed ball, apart from the force on it.
                const bool isIdle =
                    atEnd && ofBalls && scene.balls[name.index].fixed && row.dimension != Dimension::Force;
                if ((atEnd ? row.atEnd : row.atStart) >= least && !isIdle && name.appliesTo(scene)) {
                    list.push_back(name);
                }
            }
        }
    }
    return list;
}

std::vector<ValueName> startValuesOf(const Scene& scene, const std::vector<BallIndex>& balls)
{
    std::vector<ValueName> list = offeredValues(scene, balls, false, NamedValue::Offered::Everywhere);
    std::erase_if(list, [&](const ValueName& name) { return !name.isStartValue() || (name.is(u"e") && scene.stick); });
    return list;
}

std::vector<ValueName> outcomesOf(const Scene& scene, const std::vector<BallIndex>& balls)
{
    return offeredValues(scene, balls, true, NamedValue::Offered::Everywhere);
}

QString symbolOf(const ValueName& name, bool onTrack)
{
    if (name.value->symbol.isEmpty()) {
        return name.text();
    }
    QString lowered = QString::number(name.index + 1);
    for (QChar& digit : lowered) {
        digit = QChar(u'₀' + digit.digitValue());
    }
    QString symbol = name.is(u"impulse") ? impulseSymbol() : name.value->symbol.toString().replace('#', lowered);
    symbol.chop(onTrack && symbol.endsWith('x') ? 1 : 0);
    return symbol + (isAfterwards(name) ? "′" : "");
}

QString wordsFor(const ValueName& name, const Scene& scene)
{
    const NamedValue& row = *name.value;
    const bool takesOther = row.takesOtherWords ? row.takesOtherWords(scene, name.index) : scene.track;
    QString words = QCoreApplication::translate("Values", takesOther && row.otherWords ? row.otherWords : row.words);
    words.replace("%1", name.isOfBall() ? ballInSentence(scene, name.index) : QString::number(name.index + 1));
    return isAfterwards(name) ? QCoreApplication::translate("Values", "%1 afterwards").arg(words) : words;
}

QString headingFor(const ValueName& name, bool onTrack, const DisplayUnit& unit)
{
    // Books have no common symbol for converted energy.
    const QString symbol = name.is(u"Q") ? wordsFor(name, Scene()) : symbolOf(name, onTrack);
    return unit.symbol().isEmpty() ? symbol : axisTitle(symbol, unit.symbol());
}

QString equationFor(const ValueName& name, double value, const Scene& scene)
{
    const Dimension dimension = name.value->dimension;
    return symbolOf(name, scene.track) + "\u00a0=\u00a0" +
           (name.atEnd ? readingIn(scene, dimension, value) : unitIn(scene, dimension).given(value));
}

} // namespace carom
