#include "ui/arena/layers/BallLabels.h"

#include "core/scene/Rounding.h"
#include "core/text/BallNames.h"

namespace carom {

namespace {

double speedOf(const ArenaContext& context, BallIndex ball)
{
    return withoutNoise(context.geometry->valueOf(context.frame().balls[ball].velocity),
                        context.lab.playback().scales().speed);
}

/// A cart that turns round has no speed for a moment, but is not at rest.
bool isAtRest(const ArenaContext& context, BallIndex ball)
{
    return !context.scene().balls[ball].fixed && speedOf(context, ball) == 0 && !context.readouts.hidesVelocity(ball) &&
           context.lab.playback().contactStage() != ContactMoment::Stage::Turning;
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
    const double speed = speedOf(context, ball);
    if (given.fixed || isAtRest(context, ball)) {
        return {};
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

void sayWhoRests(const Canvas& canvas, std::vector<BallIndex> balls)
{
    std::erase_if(balls, [&](BallIndex ball) { return !isAtRest(canvas.context, ball); });
    if (balls.empty() || canvas.context.isThumbnail || canvas.context.isConstructing()) {
        return;
    }
    if (balls.size() == 1) {
        const Pose pose = canvas.geometry.poseOf(balls.front());
        const QRectF body = canvas.geometry.outlineOf(canvas.scene.balls[balls.front()], pose, 0).boundingRect();
        if (canvas.camera.sees(pose.centre)) {
            canvas.addCaption(QCoreApplication::translate("Arena", "at rest"),
                              clamped({pose.centre.x, body.top()}, canvas.camera.picture()), {0, -1});
        }
        return;
    }
    std::ranges::sort(balls);
    const QString note = balls.size() == canvas.scene.balls.size()
                             ? QCoreApplication::translate("Arena", "All at rest")
                             : QCoreApplication::translate("Arena", "%1 at rest").arg(ballsCalled(canvas.scene, balls));
    const QRectF room = canvas.geometry.arrowRoom();
    canvas.labels.add({MathBox::plain(note, canvas.style.font),
                       canvas.style.muted,
                       {room.left() + (canvas.scene.track ? 0 : 24 * canvas.style.unit), room.top()},
                       {1, 1},
                       {},
                       false});
}

QString massOf(const Canvas& canvas, BallIndex ball)
{
    const Ball& given = canvas.scene.balls[ball];
    return canvas.context.isFixed(ball)
               ? QCoreApplication::translate("Arena", "fixed")
               : canvas.readouts.given(Dimension::Mass, given.mass, canvas.readouts.hidden().hides(u"m", ball));
}

bool writeMass(const Canvas& canvas, BallIndex ball, const QRectF& room, const QColor& color, const QColor& ground)
{
    constexpr double smallest = 0.72; // Sizes are factors on that of the usual text.
    const double largest = canvas.scene.track ? 1.6 : 2.1;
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
    QRectF place(0, 0, metrics.horizontalAdvance(text), metrics.capHeight());
    place.moveCenter(room.center());
    if (const QRectF patch = place + QMarginsF(0.3, 0.3, 0.3, 0.4) * place.height(); ground.isValid()) {
        if (canvas.labels.linesUnder(patch) > 0) {
            canvas.painter.fillRect(patch, ground);
        }
        canvas.labels.reserve(patch);
    }
    canvas.painter.drawText(place.bottomLeft(), text);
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
