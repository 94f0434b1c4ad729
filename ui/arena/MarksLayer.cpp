#include "core/physics/Balance.h"
#include "core/scene/Geometry.h"
#include "core/scene/Placement.h"
#include "core/text/Quantities.h"
#include "ui/arena/Layers.h"

#include <QCoreApplication>

namespace carom {

namespace {

constexpr std::size_t mostLabelledBalls = 12;

void paintFlashes(QPainter& painter, const Stage& stage)
{
    constexpr double realSeconds = 0.3;
    constexpr std::size_t mostFlashes = 40; // More would only be a flicker.
    const Playback& playback = stage.playback();
    const double duration = playback.isPlaying() ? realSeconds * playback.speed() * playback.scales().timeUnit
                                                 : playback.frameLength() * 0.999;
    const Journal& journal = playback.timeline().journal();
    const std::size_t first = journal.firstAfter(playback.time() - duration);
    const std::size_t last = playback.time() > 0 ? journal.firstAfter(endOfMoment(playback.time())) : first;
    for (std::size_t k = first; k < last && last - first <= mostFlashes; ++k) {
        const Impact impact = playback.viewpoint().seen(journal.impacts()[k]);
        const double age = std::clamp((playback.time() - impact.time) / duration, 0.0, 1.0);
        const double size =
            std::clamp(stage.radiusOf(impact.contacts.front().ball), 4 * stage.look.unit, 18 * stage.look.unit);
        painter.setPen(stage.look.pen(withAlpha(QColor(0xe08a00), 1 - age), 2));
        painter.setBrush(withAlpha(QColor(0xffd23f), 0.8 * (1 - age)));
        for (const Impact::Contact& contact :
             std::span(impact.contacts).first(std::min(impact.contacts.size(), mostFlashes))) {
            drawCircle(painter, stage, contactPoint(stage, impact, contact), size * (0.35 + 0.65 * age));
        }
    }
}

void paintSprings(QPainter& painter, Stage& stage)
{
    const Look& look = stage.look;
    for (const Spring& spring : loadedSprings(stage.scene(), stage.frame())) {
        const Vec2 way = stage.centreOf(spring.second) - stage.centreOf(spring.first);
        const Vec2 middle = stage.centreOf(spring.first) + unit(way) * stage.radiusOf(spring.first);
        if (!stage.isNear(middle, 0)) {
            continue;
        }
        const double size = std::clamp(0.45 * std::min(stage.radiusOf(spring.first), stage.radiusOf(spring.second)),
                                       4 * look.unit, 20 * look.unit);
        QPolygonF coil;
        for (int corner = -4; corner <= 4; ++corner) {
            const double across = std::abs(corner) == 4 ? 0 : (corner % 2 == 0 ? 0.8 : -0.8);
            coil << toPoint(middle + unit(way) * (size * corner / 4) + perpendicular(unit(way)) * (size * across));
        }
        for (const QPen& pen : {look.pen(look.paper, 4), look.pen(look.ink, 1.6)}) {
            painter.setPen(pen);
            painter.drawPolyline(coil);
        }
        stage.labels.add({MathBox::plain(withUnit(formatNumber(spring.energy), units::energy), look.font), look.ink,
                          middle, perpendicular(way)});
    }
}

void paintRings(QPainter& painter, const Stage& stage, const std::vector<BallIndex>& balls, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const BallIndex ball : balls) {
        drawCircle(painter, stage, stage.centreOf(ball), stage.radiusOf(ball) + 2 * stage.look.unit + pen.widthF() / 2);
    }
}

void paintTools(QPainter& painter, Stage& stage)
{
    const Look& look = stage.look;
    std::vector<BallIndex> selected = stage.lab.selection().balls();
    selected.resize(std::min<std::size_t>(selected.size(), 2000)); // Rings are slow to draw.
    paintRings(painter, stage, selected, look.pen(withAlpha(look.accent, 0.45), 3));
    const auto ball = stage.lab.selection().current();
    if (ball && !stage.scene().balls[*ball].fixed && !stage.playback().isPlaying() &&
        stage.shows(Option::VelocityArrows)) {
        const Vec2 handle = stage.handleOf(*ball);
        painter.setPen(look.pen(look.accent, 1.5));
        painter.setBrush(withAlpha(look.accent, 0.14));
        if (stage.isNear(handle, 12 * look.unit)) { // A disc would pass for another ball.
            const Vec2 across{12 * look.unit, 0};
            painter.drawPolygon(QPolygonF{toPoint(handle - across), toPoint(handle - perpendicular(across)),
                                          toPoint(handle + across), toPoint(handle + perpendicular(across))});
        }
        stage.labels.avoidDisc(handle, 10 * look.unit);
        if (handle != stage.centreOf(*ball) + stage.velocityArrow(stage.frame().balls[*ball].velocity) &&
            stage.isNear(handle, 0)) {
            drawArrow(painter, handle - Vec2{5, 0} * look.unit, handle + Vec2{6, 0} * look.unit,
                      look.pen(look.accent, 1.2));
        }
    }
    if (stage.ghost) {
        painter.setPen(look.pen(look.accent, 1.5));
        painter.setBrush(withAlpha(look.accent, 0.1));
        drawCircle(painter, stage, stage.camera.toPixels(*stage.ghost),
                   suitableRadius(stage.scene()) * stage.camera.scale());
    }
}

void paintPrediction(QPainter& painter, Stage& stage, BallIndex ball)
{
    const Look& look = stage.look;
    const LessonRun& lesson = stage.lab.lesson();
    const Vec2* velocity = std::get_if<Vec2>(&lesson.prediction());
    const Vec2 centre = stage.centreOf(ball);
    const Vec2 tip =
        centre + (velocity ? stage.velocityArrow(*velocity) : Vec2{0, -stage.radiusOf(ball) - 22 * look.unit});
    const QColor color = look.legible(0x9333ea);
    if (velocity) {
        drawArrow(painter, centre + unit(tip - centre) * std::min(stage.radiusOf(ball), length(tip - centre)) / 2, tip,
                  look.pen(color, 2.6, Qt::DashLine));
        stage.labels.avoidLine(centre, tip);
    }
    if (lesson.hidesResults()) {
        painter.setPen(look.pen(color, 1.5));
        painter.setBrush(withAlpha(color, 0.15));
        drawCircle(painter, stage, tip, 12 * look.unit);
        stage.labels.avoidDisc(tip, 12 * look.unit);
    }
    if (velocity || lesson.hidesResults()) {
        const QString text = velocity ? QCoreApplication::translate("Arena", "prediction")
                                      : QCoreApplication::translate("Arena", "drag to predict");
        stage.labels.add({MathBox::plain(text, look.scaledFont(1, true)), color, tip, tip - centre});
    }
}

void labelBall(Stage& stage, BallIndex ball, bool withValues)
{
    const Ball& given = stage.scene().balls[ball];
    const Scales& scales = stage.playback().scales();
    const Vec2 velocity = stage.frame().balls[ball].velocity;
    std::vector<MathBox> lines;
    if (!given.name.empty()) {
        const QFont font = stage.look.scaledFont(1, true);
        lines.push_back(MathBox::plain(QFontMetricsF(font).elidedText(ballName(stage.scene(), ball).simplified(),
                                                                      Qt::ElideRight, 140 * stage.look.unit),
                                       font));
    }
    if (withValues && !given.fixed) {
        const double speed = stage.scene().track ? velocity.x : length(velocity);
        const auto line = [&](const QString& symbol, const QString& number, QStringView unit) {
            lines.push_back(MathBox::formula(symbol + " = \\text{" + withUnit(number, unit) + '}', stage.look.font));
        };
        line("m", formatNumber(given.mass), units::mass);
        line("v", formatReading(speed, scales.speed), units::speed);
        if (stage.shows(Option::MomentumArrows)) {
            line("p", formatReading(given.mass * speed, scales.momentum), units::momentum);
        }
    }
    if (!lines.empty() && stage.isNear(stage.centreOf(ball), 0)) {
        const Vec2 away{0, velocity.y > 0 ? 1.0 : -1.0};
        stage.labels.add({MathBox::stacked(lines), stage.look.legible(given.color),
                          stage.centreOf(ball) + away * (stage.radiusOf(ball) + 3 * stage.look.unit), away});
    }
}

void paintCentreOfMass(QPainter& painter, Stage& stage)
{
    const Look& look = stage.look;
    const auto centre = centreOfMass(stage.scene(), stage.frame());
    if (!centre || !stage.isNear(stage.camera.toPixels(centre->position), 0)) {
        return;
    }
    const Vec2 at = stage.camera.toPixels(centre->position);
    const double radius = 6 * look.unit;
    const QRectF disc(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
    drawArrow(painter, at, at + stage.velocityArrow(centre->velocity), look.pen(look.ink, 1.6));
    painter.setPen(look.pen(look.ink, 1.2));
    painter.setBrush(look.paper);
    painter.drawEllipse(disc);
    painter.setBrush(look.ink);
    constexpr int quarter = 90 * 16;
    painter.drawPie(disc, 0, quarter);
    painter.drawPie(disc, 2 * quarter, quarter);
    QString text = QCoreApplication::translate("Arena", "centre of mass");
    if (stage.shows(Option::Values)) {
        text += ' ' + withUnit(formatReading(length(centre->velocity), stage.playback().scales().speed), units::speed);
    }
    stage.labels.avoidDisc(at, radius);
    stage.labels.add({MathBox::plain(text, look.scaledFont(0.92)), look.ink, at, {0, 1}});
}

void pointToLeavers(QPainter& painter, Stage& stage)
{
    constexpr std::size_t mostPointers = 30;
    const Look& look = stage.look;
    const Arena& arena = stage.scene().arena;
    const double radius = 9 * look.unit;
    const QRectF edge = (stage.camera.outline(arena) & stage.clearArea())
                            .adjusted(2.2 * radius, 2.2 * radius, -2.2 * radius, -2.2 * radius);
    for (const BallIndex ball : stage.featuredBalls(mostPointers)) {
        const Ball& given = stage.scene().balls[ball];
        if (!edge.isValid() || !hasLeft(arena, stage.frame().balls[ball].position, given.radius)) {
            continue;
        }
        const auto sight = clipped(toVec(edge.center()), stage.centreOf(ball), edge);
        const Vec2 at = sight ? toVec(sight->p2()) : toVec(edge.center());
        const Vec2 way = unit(stage.centreOf(ball) - at) * radius;
        painter.setPen(Qt::NoPen);
        painter.setBrush(look.ink);
        painter.drawPolygon(QPolygonF{toPoint(at + way * 2.1), toPoint(at + way * 0.5 + perpendicular(way) * 0.9),
                                      toPoint(at + way * 0.5 - perpendicular(way) * 0.9)});
        drawBadge(painter, toPoint(at), radius, ball, given.color, look);
    }
}

} // namespace

Vec2 contactPoint(const Stage& stage, const Impact& impact, const Impact::Contact& contact)
{
    return stage.camera.toPixels(participantOf(impact, contact.ball).position +
                                 contact.normal * stage.scene().balls[contact.ball].radius);
}

void paintMarks(QPainter& painter, Stage& stage)
{
    const bool constructing = !stage.constructedImpacts().empty();
    if (const auto ball = stage.followedBall()) {
        paintRings(painter, stage, {*ball}, stage.look.pen(stage.look.paper, 8));
        paintRings(painter, stage, {*ball}, stage.look.pen(stage.look.ink, 4));
    }
    paintSprings(painter, stage);
    if (!constructing && !stage.isCrowd()) {
        paintFlashes(painter, stage);
    }
    if (const auto ball = stage.lab.lesson().ballWithPredictedArrow()) {
        paintPrediction(painter, stage, *ball);
    } else if (stage.showsTools && !constructing && !stage.lab.lesson().showsResult() &&
               !(stage.isCrowd() && stage.lab.lesson().leads())) {
        paintTools(painter, stage);
    }
    if (const auto& reason = stage.playback().stopReason()) {
        paintRings(painter, stage, reason->balls, stage.look.pen(stage.look.warning, 4));
    }
    for (const BallIndex ball : stage.featuredBalls(mostLabelledBalls)) {
        labelBall(stage, ball,
                  !constructing && (stage.shows(Option::Values) ||
                                    (stage.lab.isInGesture() && stage.lab.selection().current() == ball)));
    }
    if (stage.shows(Option::CentreOfMass) || !stage.playback().viewpoint().isLab()) {
        paintCentreOfMass(painter, stage);
    }
    pointToLeavers(painter, stage);
}

} // namespace carom
