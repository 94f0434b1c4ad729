#include "core/text/BallNames.h"

#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

#include <algorithm>

namespace carom {

namespace {

struct BallWords {
    Q_DECLARE_TR_FUNCTIONS(carom::BallNames)
};

} // namespace

QString ballCalled(const Scene& scene, BallIndex ball)
{
    // In the order of Look.
    constexpr std::array names{
        QT_TRANSLATE_NOOP("carom::BallNames", "Cart %1"), QT_TRANSLATE_NOOP("carom::BallNames", "Ball %1"),
        QT_TRANSLATE_NOOP("carom::BallNames", "Block %1"), QT_TRANSLATE_NOOP("carom::BallNames", "Bullet %1")};
    return BallWords::tr(names.at(static_cast<std::size_t>(lookOf(scene, ball)))).arg(ball + 1);
}

QString ballInSentence(const Scene& scene, BallIndex ball)
{
    // In the order of Look.
    constexpr std::array names{
        QT_TRANSLATE_NOOP("carom::BallNames", "cart %1"), QT_TRANSLATE_NOOP("carom::BallNames", "ball %1"),
        QT_TRANSLATE_NOOP("carom::BallNames", "block %1"), QT_TRANSLATE_NOOP("carom::BallNames", "bullet %1")};
    return BallWords::tr(names.at(static_cast<std::size_t>(lookOf(scene, ball)))).arg(ball + 1);
}

QString ballsCalled(const Scene& scene, const std::vector<BallIndex>& balls)
{
    if (balls.size() == 1) {
        return ballCalled(scene, balls.front());
    }
    const auto allAre = [&](Look look) {
        return std::ranges::all_of(balls, [&](BallIndex ball) { return lookOf(scene, ball) == look; });
    };
    return (allAre(Look::Ball) ? BallWords::tr("Balls %1")
                               : (allAre(Look::Cart) ? BallWords::tr("Carts %1") : BallWords::tr("Bodies %1")))
        .arg(ballNumbers(balls));
}

QString ballName(const Scene& scene, BallIndex ball)
{
    const std::string& name = scene.balls[ball].name;
    return name.empty() ? ballCalled(scene, ball) : QString::fromStdString(name);
}

QString numberedName(const Scene& scene, BallIndex ball)
{
    const QString number = ballCalled(scene, ball);
    return scene.balls[ball].name.empty()
               ? number
               : BallWords::tr("%1: %2", "a ball and its name").arg(number, ballName(scene, ball).simplified());
}

QString ballNumbers(const std::vector<BallIndex>& balls)
{
    constexpr std::size_t longest = 12;
    QStringList numbers;
    for (std::size_t k = 0; k < std::min(balls.size(), longest); ++k) {
        numbers << QString::number(balls[k] + 1);
    }
    if (balls.size() > longest) {
        numbers << BallWords::tr("%1 more").arg(balls.size() - longest);
    }
    return listInWords(numbers);
}

} // namespace carom
