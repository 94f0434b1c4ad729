#include "core/scene/Geometry.h"
#include "ui/arena/Layers.h"

namespace carom {

namespace {

/// Beyond it, only the selected balls get arrows and numbers.
constexpr std::size_t mostDetailedBalls = 150;

template <typename Visit>
void forImages(const Stage& stage, BallIndex ball, Visit visit)
{
    for (const Vec2 image :
         images(stage.scene().arena, stage.frame().balls[ball].position, stage.scene().balls[ball].radius)) {
        visit(stage.camera.toPixels(image));
    }
}

/// Pale balls let the arrows of a construction stand out.
QColor fillOf(const Stage& stage, BallIndex ball, bool pale)
{
    return blend(QColor::fromRgb(stage.scene().balls[ball].color), stage.look.paper, pale ? 0.72 : 0);
}

void paintDiscs(QPainter& painter, Stage& stage, bool pale)
{
    const Look& look = stage.look;
    const bool detailed = stage.scene().balls.size() <= mostDetailedBalls;
    for (BallIndex ball = 0; ball < stage.scene().ballCount(); ++ball) {
        const double radius = stage.radiusOf(ball);
        const bool fixed = stage.scene().balls[ball].fixed;
        const QPen outline = detailed || fixed
                                 ? look.pen(pale ? look.muted : look.ink, std::min(fixed ? 3 : 1.5, radius / 4))
                                 : QPen(Qt::NoPen);
        forImages(stage, ball, [&](Vec2 centre) {
            painter.setPen(outline);
            painter.setBrush(fillOf(stage, ball, pale));
            drawCircle(painter, stage, centre, radius);
            if (fixed) {
                painter.setBrush(QBrush(withAlpha(look.ink, 0.7), Qt::DiagCrossPattern));
                drawCircle(painter, stage, centre, radius);
            }
            stage.labels.avoidDisc(centre, radius);
        });
    }
}

void paintArrows(QPainter& painter, Stage& stage, BallIndex ball)
{
    const Look& look = stage.look;
    const Ball& given = stage.scene().balls[ball];
    const Vec2 centre = stage.centreOf(ball);
    const Vec2 velocity = stage.frame().balls[ball].velocity;
    if (!stage.isNear(centre, stage.radiusOf(ball))) {
        return;
    }
    if (stage.shows(Option::MomentumArrows)) {
        const Vec2 tip = centre + Camera::directionToPixels(velocity) *
                                      (given.mass * stage.momentumArrowScale * stage.camera.scale());
        drawBroadArrow(painter, centre, tip, blend(QColor::fromRgb(given.color), look.paper, 0.5), look, 9);
        stage.labels.avoidLine(centre, tip);
    }
    if (stage.shows(Option::VelocityArrows)) {
        const Vec2 tip = centre + stage.velocityArrow(velocity);
        drawArrow(painter, centre, tip, look.pen(look.ink, stage.radiusOf(ball) > 8 * look.unit ? 2.4 : 1.4));
        stage.labels.avoidLine(centre, tip);
    }
}

void paintNumber(QPainter& painter, Stage& stage, BallIndex ball, bool pale)
{
    const Look& look = stage.look;
    const double radius =
        std::min(0.9 * stage.radiusOf(ball), std::clamp(0.5 * stage.radiusOf(ball), 9 * look.unit, 15 * look.unit));
    const QColor fill = fillOf(stage, ball, pale);
    forImages(stage, ball, [&](Vec2 centre) {
        if (!stage.isNear(centre, radius)) {
            return;
        }
        if (radius >= 5.5 * look.unit) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(fill); // Clears the foot of the arrows.
            painter.drawEllipse(toPoint(centre), 0.85 * radius, 0.85 * radius);
            drawBallNumber(painter, toPoint(centre), radius, ball, textColorOn(fill), look);
        } else if (stage.scene().balls.size() <= 12) {
            stage.labels.add({MathBox::plain(QString::number(ball + 1), look.scaledFont(1, true)),
                              look.legible(stage.scene().balls[ball].color),
                              centre,
                              {-1, -1}});
        }
    });
}

} // namespace

void drawCircle(QPainter& painter, const Stage& stage, Vec2 centre, double radius)
{
    if (stage.isNear(centre, radius + 2)) {
        painter.drawEllipse(toPoint(centre), radius, radius);
    }
}

void paintBalls(QPainter& painter, Stage& stage)
{
    const bool constructing = !stage.constructedImpacts().empty();
    const std::vector<BallIndex> detailed = stage.featuredBalls(mostDetailedBalls);
    const auto insideEdges = [&](const std::function<void()>& paint) {
        painter.save();
        if (stage.scene().arena.boundary == Boundary::Wrap) {
            painter.setClipRect(stage.camera.outline(stage.scene().arena), Qt::IntersectClip);
        }
        paint();
        painter.restore();
    };
    insideEdges([&] { paintDiscs(painter, stage, constructing); });
    if (constructing) {
        paintConstruction(painter, stage);
    } else {
        for (const BallIndex ball : detailed) {
            paintArrows(painter, stage, ball);
        }
    }
    insideEdges([&] {
        for (const BallIndex ball : detailed) {
            paintNumber(painter, stage, ball, constructing);
        }
    });
}

} // namespace carom
