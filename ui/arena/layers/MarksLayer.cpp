#include "core/physics/BeforeAndAfter.h"
#include "core/scene/groups/NewBalls.h"
#include "ui/arena/layers/BallLabels.h"
#include "ui/arena/layers/Layers.h"

namespace carom {

namespace {

struct MarksLayer : Canvas {
    void paint() const
    {
        const bool constructing = context.isConstructing();
        if (const auto ball = context.followedBall()) {
            paintRings({*ball}, style.pen(style.paper, 8));
            paintRings({*ball}, style.pen(style.ink, 4));
        }
        // Among many running balls, the flashes would never cease.
        constexpr BallIndex mostFlashingBalls = 20;
        const bool areMany = playback.isPlaying() ? scene.ballCount() > mostFlashingBalls : context.isCrowd();
        if (!constructing && !areMany && !scene.isSoft()) {
            paintFlashes();
        }
        if (const auto ball = lab.lesson().ballWithPredictedArrow(scene)) {
            paintPrediction(*ball);
        } else if (context.showsTools && !constructing && !lab.lesson().leads() && !lab.measured().isShown()) {
            paintTools();
        }
        // A change that does not fit names the balls of a scene that never came about.
        if (const auto& reason = playback.stopReason(); reason && !playback.timeline().stopsAtChange()) {
            paintRings(reason->balls, style.pen(style.warning, 4));
        }
        if (readouts.shows(Option::CentreOfMass) || !playback.viewpoint().isLab()) {
            paintCentreOfMass();
        }
        pointToLeavers();
        outlineStarts();
    }

    void outlineStarts() const
    {
        bool isLabelled = lab.showsConstruction(); // A construction has labels enough.
        for (const BallIndex ball : context.ballsAwayFromStart()) {
            const Ball& given = scene.balls[ball];
            const Pose pose = geometry.poseAt(given, given.position);
            drawDashedOutline(given, pose, withAlpha(inkOf(ball), 0.75));
            if (length(pose.centre - geometry.centreOf(ball)) > geometry.radiusOf(ball) && camera.sees(pose.centre) &&
                !std::exchange(isLabelled, true)) {
                addCaption(QCoreApplication::translate("Arena", "start"), given, pose.centre);
            }
        }
    }

    void paintFlashes() const
    {
        constexpr double realSeconds = 0.3;
        constexpr std::size_t mostFlashes = 40; // More would only be a flicker.
        const double duration = playback.isPlaying() ? realSeconds * lab.player().speed() * playback.scales().timeUnit
                                                     : lab.seeker().frameLength() * 0.999;
        const ImpactLog& impactLog = playback.timeline().impactLog();
        const std::size_t first = impactLog.firstAfter(playback.time() - duration);
        const std::size_t last = playback.time() > 0 ? impactLog.firstAfter(endOfMoment(playback.time())) : first;
        for (std::size_t k = first; k < last && last - first <= mostFlashes; ++k) {
            const Impact impact = playback.viewpoint().seen(impactLog.impacts()[k]);
            const double age = std::clamp((playback.time() - impact.time) / duration, 0.0, 1.0);
            const Ball& ball = playback.timeline().legs().of(impact).scene->balls[impact.contacts.front().ball];
            const double size = std::clamp(geometry.radiusOf(ball), 4 * style.unit, 18 * style.unit);
            setPenAndBrush(style.pen(withAlpha(QColor(0xe08a00), 1 - age), 2),
                           withAlpha(QColor(0xffd23f), 0.8 * (1 - age)));
            for (const Impact::Contact& contact :
                 std::span(impact.contacts).first(std::min(impact.contacts.size(), mostFlashes))) {
                drawCircle(contactPoint(*this, impact, contact), size * (0.35 + 0.65 * age));
            }
        }
    }

    void paintRings(const std::vector<BallIndex>& balls, const QPen& pen) const
    {
        setPenAndBrush(pen, Qt::NoBrush);
        for (const BallIndex ball : balls) {
            if (ball < scene.ballCount()) {
                drawOutline(scene.balls[ball], geometry.poseOf(ball), 2 * style.unit + pen.widthF() / 2);
            }
        }
    }

    void paintTools() const
    {
        std::vector<BallIndex> selected = lab.selection().balls();
        selected.resize(std::min<std::size_t>(selected.size(), 2000)); // Rings are slow to draw.
        if ((!playback.isPlaying() && frame.contacts.empty()) || scene.ballCount() > mostBallsWithSpeeds) {
            paintRings(selected, style.pen(withAlpha(style.accent, 0.35), geometry.marks().ringWidth));
        }
        const auto ball = lab.selection().current();
        if (ball && !scene.balls[*ball].fixed && !geometry.isCarried(*ball) && !playback.isPlaying() &&
            readouts.shows(Option::VelocityArrows) && !readouts.hidesVelocity(*ball)) {
            const Vec2 handle = geometry.handleOf(*ball);
            setPenAndBrush(style.pen(style.accent, 1.5), withAlpha(style.accent, 0.14));
            if (camera.sees(handle, 12 * style.unit)) { // A round handle would pass for another ball.
                const Vec2 across{geometry.marks().handleSize * style.unit, 0};
                painter.drawPolygon(toPolygon({handle - across, handle - perpendicular(across), handle + across,
                                               handle + perpendicular(across)}));
            }
            labels.avoidDisc(handle, 10 * style.unit);
            if (handle != geometry.tipOf(*ball, frame.balls[*ball].velocity) && camera.sees(handle)) {
                const Pose pose = geometry.poseOf(*ball);
                const Vec2 along = pose.along * (pose.wayTo(handle).x < -1 ? -style.unit : style.unit);
                drawArrow(painter, handle - along * 5, handle + along * 6, style.pen(style.accent, 1.2));
            }
        }
        if (context.ghost) {
            setPenAndBrush(style.pen(style.accent, 1.5), withAlpha(style.accent, 0.1));
            const Ball ghost = newBallAt(scene, *context.ghost);
            drawOutline(ghost, geometry.poseAt(ghost, ghost.position));
        }
    }

    void paintPrediction(BallIndex ball) const
    {
        const Vec2* velocity = std::get_if<Vec2>(&lab.answers().prediction());
        const Pose pose = geometry.poseOf(ball);
        const Vec2 root = geometry.predictionRootOf(ball, velocity ? *velocity : Vec2{0, 1});
        const Vec2 tip =
            root + (velocity ? pose.turned(arrows.ofVelocity(*velocity)) : geometry.freePartOf({0, -22 * style.unit}));
        const QColor color = style.legible(0x9333ea);
        if (velocity) {
            drawArrow(painter, root, tip, style.pen(color, 2.6, Qt::DashLine));
            labels.avoidLine(root, tip);
            addLabel(QCoreApplication::translate("Arena", "prediction"), color, tip, tip - pose.centre);
        } else if (lab.lesson().hidesResults()) {
            addLabel(QCoreApplication::translate("Arena", "drag to predict"), color, tip, tip - pose.centre);
        }
        if (lab.lesson().hidesResults()) {
            setPenAndBrush(style.pen(color, 1.5), withAlpha(color, 0.15));
            drawCircle(tip, 12 * style.unit);
            labels.avoidDisc(tip, 12 * style.unit);
        }
    }

    void paintCentreOfMass() const
    {
        constexpr int quarter = 90 * 16;
        const auto centre = centreOfMass(scene, frame);
        const Pose pose = centre ? geometry.poseAt({}, centre->position) : Pose();
        if (!centre || !camera.sees(pose.centre)) {
            return;
        }
        const Vec2 at = pose.centre - pose.up() * geometry.marks().centreOfMassDrop;
        const double radius = 6 * style.unit;
        const QRectF disc = squareAround(at, radius);
        drawArrow(painter, at, at + pose.turned(arrows.ofVelocity(centre->velocity)), style.pen(style.ink, 1.6));
        setPenAndBrush(style.pen(style.ink, 1.2), style.paper);
        painter.drawEllipse(disc);
        painter.setBrush(style.ink);
        painter.drawPie(disc, 0, quarter);
        painter.drawPie(disc, 2 * quarter, quarter);
        QString text = QCoreApplication::translate("Arena", "centre of mass");
        if (readouts.shows(Option::Values)) {
            text +=
                ' ' + readouts.result(Dimension::Speed, geometry.valueOf(centre->velocity), playback.scales().speed);
        }
        labels.avoidDisc(at, radius);
        labels.add({MathBox::plain(text, style.scaledFont(0.92)), style.ink, at, {0, 1}});
    }

    /// A ball that has left gets a signpost at the edge of the picture, which nobody can take for the ball itself.
    void pointToLeavers() const
    {
        const double size = 9 * style.unit;
        const QRectF edge = camera.picture().adjusted(size, size, -size, -size);
        if (context.isThumbnail || !edge.isValid() || !scene.arena.hasOpenEnd()) {
            return;
        }
        for (const BallIndex ball : lab.featuredBalls(mostLabelledBalls)) {
            const Vec2 centre = geometry.centreOf(ball);
            if (camera.sees(centre, geometry.radiusOf(ball))) {
                continue;
            }
            const Vec2 tip = clamped(centre, edge);
            const Vec2 way = unit(centre - tip) * size;
            setPenAndBrush(Qt::NoPen, inkOf(ball));
            painter.drawPolygon(
                toPolygon({tip, tip - way * 1.6 + perpendicular(way), tip - way * 1.6 - perpendicular(way)}));
            labels.avoidDisc(tip - way, size);
            std::vector<MathBox> lines = valueLines(context, ball, style.scaledFont(1, true));
            if (lines.empty() || scene.ballCount() > mostBallsWithSpeeds || frame.balls[ball].velocity == Vec2{}) {
                lines = {MathBox::plain(QString::number(ball + 1), style.scaledFont(1, true))};
            }
            labels.add({lines.front(), inkOf(ball), tip - way * 1.7, -way});
        }
    }
};

} // namespace

Vec2 contactPoint(const Canvas& canvas, const Impact& impact, const Impact::Contact& contact)
{
    const Ball& ball = canvas.playback.timeline().legs().of(impact).scene->balls[contact.ball];
    return canvas.geometry.poseAt(ball, participantOf(impact, contact.ball).position + contact.normal * ball.radius)
        .centre;
}

void paintMarks(const Canvas& canvas)
{
    MarksLayer{canvas}.paint();
}

} // namespace carom
