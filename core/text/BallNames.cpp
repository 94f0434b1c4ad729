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
    return (isRound(scene, ball) ? BallWords::tr("Ball %1") : BallWords::tr("Cart %1")).arg(ball + 1);
}

QString ballInSentence(const Scene& scene, BallIndex ball)
{
    return (isRound(scene, ball) ? BallWords::tr("ball %1") : BallWords::tr("cart %1")).arg(ball + 1);
}

QString ballsCalled(const Scene& scene, const std::vector<BallIndex>& balls)
{
    if (balls.size() == 1) {
        return ballCalled(scene, balls.front());
    }
    const auto round = std::ranges::count_if(balls, [&](BallIndex ball) { return isRound(scene, ball); });
    return (round == std::ssize(balls) ? BallWords::tr("Balls %1")
                                       : (round == 0 ? BallWords::tr("Carts %1") : BallWords::tr("Bodies %1")))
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
