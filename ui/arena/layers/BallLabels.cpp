#include "ui/arena/layers/BallLabels.h"

#include "core/scene/Rounding.h"
#include "core/text/BallNames.h"

namespace carom {

namespace {

QString massOf(const Canvas& canvas, BallIndex ball)
{
    const Ball& given = canvas.scene.balls[ball];
    return given.fixed ? QCoreApplication::translate("Arena", "fixed")
                       : canvas.readouts.given(Dimension::Mass, given.mass, canvas.readouts.hidden().hides(u"m", ball));
}

/// What a class is to work out must not stand in the picture.
bool showsAllValues(const ArenaContext& context)
{
    return context.readouts.shows(Option::Values) && !context.lab.lesson().hidesResults();
}

bool showsMomentum(const ArenaContext& context)
{
    return showsAllValues(context) || context.readouts.shows(Option::MomentumArrows);
}

} // namespace

MathBox nameLine(const Scene& scene, BallIndex ball, const QFont& font)
{
    const QFontMetricsF metrics(font);
    return MathBox::plain(metrics.elidedText(ballName(scene, ball).simplified(), Qt::ElideRight, 8 * metrics.height()),
                          font);
}

std::vector<MathBox> valueLines(const ArenaContext& context, BallIndex ball, const QFont& font)
{
    const Ball& given = context.scene().balls[ball];
    const Readouts& readouts = context.readouts;
    const Scales& scales = context.lab.playback().scales();
    const double speed = withoutNoise(context.geometry->valueOf(context.frame().balls[ball].velocity), scales.speed);
    if (given.fixed) {
        return {};
    }
    // A cart that turns round has no speed for a moment, but is not at rest.
    if (speed == 0 && !readouts.hidesVelocity(ball) &&
        context.lab.playback().contactStage() != ContactMoment::Stage::Turning) {
        return {MathBox::plain(QCoreApplication::translate("Arena", "at rest"), font)};
    }
    std::vector<MathBox> lines;
    const auto add = [&](const QString& symbol, const QString& value) {
        lines.push_back(MathBox::formula(valueEquation(symbolOfBall(symbol, ball), value), font));
    };
    add("v", readouts.speed(speed, context.geometry->valueOf(given.velocity), readouts.hidesSpeed(ball)));
    if (showsMomentum(context)) {
        add("p", readouts.result(Dimension::Momentum, given.mass * speed, scales.momentum));
    }
    if (showsAllValues(context)) {
        add("E", readouts.result(Dimension::Energy, kineticEnergy(given.mass, {speed, 0}), scales.energy));
    }
    return lines;
}

int valueLineCount(const ArenaContext& context)
{
    return 1 + (showsMomentum(context) ? 1 : 0) + (showsAllValues(context) ? 1 : 0);
}

bool writeMass(const Canvas& canvas, BallIndex ball, const QRectF& room, const QColor& color)
{
    constexpr double smallest = 0.72; // Sizes are factors on that of the usual text.
    constexpr double largest = 1.6;
    const QString text = massOf(canvas, ball);
    const QFontMetricsF usual(canvas.style.scaledFont(1, true));
    const double size =
        std::min({room.width() / usual.horizontalAdvance(text), room.height() / usual.ascent(), largest});
    if (size < smallest) {
        return false;
    }
    canvas.painter.setFont(canvas.style.scaledFont(size, true));
    canvas.painter.setPen(color);
    const QFontMetricsF metrics(canvas.painter.font());
    canvas.painter.drawText(room.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
    return true;
}

void labelMass(const Canvas& canvas, BallIndex ball, Vec2 anchor, Vec2 direction)
{
    constexpr BallIndex mostBalls = 6;
    if (!canvas.context.isThumbnail && canvas.scene.ballCount() <= mostBalls) {
        canvas.addLabel(massOf(canvas, ball), canvas.inkOf(ball), anchor, direction);
    }
}

} // namespace carom
