#include "ui/arena/layers/BallLabels.h"

#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"

#include <QFontMetricsF>
#include <QPainter>

namespace carom {

namespace {

QString massOf(const ArenaContext& context, BallIndex ball)
{
    const Ball& given = context.scene().balls[ball];
    return given.fixed ? QCoreApplication::translate("Arena", "fixed")
                       : withUnit(context.unlessHidden(formatGiven(given.mass), u"m", ball), units::mass);
}

/// What a class is to work out must not stand in the picture.
bool showsAllValues(const ArenaContext& context)
{
    return context.shows(Option::Values) && !context.lab.lesson().hidesResults();
}

bool showsMomentum(const ArenaContext& context)
{
    return showsAllValues(context) || context.shows(Option::MomentumArrows);
}

} // namespace

MathBox nameLine(const ArenaContext& context, BallIndex ball, const QFont& font)
{
    const QFontMetricsF metrics(font);
    return MathBox::plain(
        metrics.elidedText(ballName(context.scene(), ball).simplified(), Qt::ElideRight, 8 * metrics.height()), font);
}

std::vector<MathBox> valueLines(const ArenaContext& context, BallIndex ball, const QFont& font)
{
    const Ball& given = context.scene().balls[ball];
    const Scales& scales = context.playback().scales();
    const auto sizeOf = [&](Vec2 velocity) { return context.scene().track ? velocity.x : length(velocity); };
    const double speed = withoutNoise(sizeOf(context.frame().balls[ball].velocity), scales.speed);
    if (given.fixed) {
        return {};
    }
    // A cart that turns round has no speed for a moment, but is not at rest.
    if (speed == 0 && !context.hidesVelocity(ball) &&
        context.playback().contactStage() != ContactMoment::Stage::Turning) {
        return {MathBox::plain(QCoreApplication::translate("Arena", "at rest"), font)};
    }
    const QString index = QString::number(ball + 1);
    const auto line = [&](const QString& symbol, const QString& number, QStringView unit) {
        return MathBox::formula(symbol + " = \\text{" + withUnit(number, unit) + '}', font);
    };
    std::vector<MathBox> lines{
        line("v_{" + index + '}',
             context.hidesSpeed(ball) ? QStringLiteral("?") : formatLike(sizeOf(given.velocity), speed, scales.speed),
             units::speed)};
    if (showsMomentum(context)) {
        lines.push_back(line("p_{" + index + '}', formatReading(given.mass * speed, scales.momentum), units::momentum));
    }
    if (showsAllValues(context)) {
        lines.push_back(line("E_{" + index + '}', formatReading(kineticEnergy(given.mass, {speed, 0}), scales.energy),
                             units::energy));
    }
    return lines;
}

int valueLineCount(const ArenaContext& context)
{
    return 1 + (showsMomentum(context) ? 1 : 0) + (showsAllValues(context) ? 1 : 0);
}

bool writeMass(QPainter& painter, const ArenaContext& context, BallIndex ball, const QRectF& room, const QColor& color)
{
    constexpr double smallest = 0.72; // Of the usual text.
    constexpr double largest = 1.6;
    const QString text = massOf(context, ball);
    const QFontMetricsF usual(context.style.scaledFont(1, true));
    const double size =
        std::min({room.width() / usual.horizontalAdvance(text), room.height() / usual.ascent(), largest});
    if (size < smallest) {
        return false;
    }
    painter.setFont(context.style.scaledFont(size, true));
    painter.setPen(color);
    const QFontMetricsF metrics(painter.font());
    painter.drawText(room.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
    return true;
}

void labelMass(ArenaContext& context, BallIndex ball, Vec2 anchor, Vec2 direction)
{
    constexpr BallIndex mostBalls = 6;
    const Ball& given = context.scene().balls[ball];
    if (!context.isThumbnail && context.scene().ballCount() <= mostBalls) {
        context.labels.add({MathBox::plain(massOf(context, ball), context.style.scaledFont(1, true)),
                            context.style.legible(given.color), anchor, direction});
    }
}

void labelBalls(ArenaContext& context)
{
    const QFont font = context.style.scaledFont(4.0 / 3, true);
    const bool constructing = !context.constructedImpacts().empty();
    // The editor holds the start, so a paused run has its present speed on the selected ball.
    const bool readsSelected = context.showsTools && !context.playback().isPlaying() && !context.lab.lesson().leads() &&
                               (context.playback().time() > 0 || context.lab.isInGesture());
    for (const BallIndex ball : context.featuredBalls(mostLabelledBalls)) {
        const Ball& given = context.scene().balls[ball];
        const Vec2 centre = context.centreOf(ball);
        const Vec2 velocity = context.drawnVelocity(ball);
        if (context.isThumbnail || !context.isNear(centre, 0)) {
            continue;
        }
        const QColor color = context.style.legible(given.color);
        const Vec2 aside{0, velocity.y > 0 ? 1.0 : -1.0};
        const Vec2 rim = centre + aside * (context.radiusOf(ball) + 3 * context.style.unit);
        const bool hasArrow = context.shows(Option::VelocityArrows) && velocity != Vec2{};
        const bool hasValues =
            context.shows(Option::Values) ||
            (context.shows(Option::VelocityArrows) && context.scene().ballCount() <= mostBallsWithSpeeds) ||
            (readsSelected && context.lab.selection().current() == ball);
        if (hasValues && !constructing && !given.fixed) {
            // Beyond the arrow's tip; under it, if it is level and so may point at the next ball.
            const Vec2 tip = clamped(context.tipOf(ball, velocity), context.camera.picture());
            context.labels.add({MathBox::stacked(valueLines(context, ball, font)), color, hasArrow ? tip : rim,
                                hasArrow ? unit(tip - centre) + Vec2{0, velocity.y == 0 ? 1.5 : 0} : aside});
        }
        if (!given.name.empty()) {
            context.labels.add({nameLine(context, ball, context.style.scaledFont(1, true)), color,
                                clamped(centre * 2 - rim, context.camera.picture()), -aside});
        }
    }
}

} // namespace carom
