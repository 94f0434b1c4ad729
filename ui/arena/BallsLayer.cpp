#include "core/scene/Geometry.h"
#include "core/text/Quantities.h"
#include "ui/arena/BallColors.h"
#include "ui/arena/Layers.h"

namespace carom {

namespace {

template <typename Visit>
void forImages(const Stage& stage, BallIndex ball, Visit visit)
{
    for (const Vec2 image :
         images(stage.scene().arena, stage.frame().balls[ball].position, stage.scene().balls[ball].radius)) {
        visit(stage.camera.toPixels(image));
    }
}

/// Pale balls let the arrows of a construction stand out.
QColor fillOf(const Stage& stage, Rgb color, bool pale)
{
    return blend(QColor::fromRgb(color), stage.look.paper, pale ? 0.72 : 0);
}

void paintDisc(QPainter& painter, Stage& stage, BallIndex ball, Rgb color, bool pale)
{
    const Look& look = stage.look;
    const double radius = stage.radiusOf(ball);
    const bool fixed = stage.scene().balls[ball].fixed;
    forImages(stage, ball, [&](Vec2 centre) {
        painter.setPen(look.pen(pale ? look.muted : look.ink, std::min(fixed ? 3 : 1.5, radius / 4)));
        painter.setBrush(fillOf(stage, color, pale));
        drawCircle(painter, stage, centre, radius);
        if (fixed) {
            painter.setBrush(QBrush(withAlpha(look.ink, 0.7), Qt::DiagCrossPattern));
            drawCircle(painter, stage, centre, radius);
        }
        stage.labels.avoidDisc(centre, radius);
    });
}

void paintDiscs(QPainter& painter, Stage& stage, const BallColors& colors, bool pale)
{
    constexpr double smallestDot = 0.7;
    const Scene& scene = stage.scene();
    const bool crowd = stage.isCrowd();
    if (crowd) {
        const QRectF picture = stage.camera.picture();
        stage.dots.begin(scene.arena.boundary == Boundary::Open ? picture : picture & stage.camera.outline(scene.arena),
                         painter);
    }
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const double radius = std::max(scene.balls[ball].radius * stage.camera.scale(), smallestDot);
        const Rgb color = colors(ball);
        if (!crowd || radius > DotCanvas::largestRadius || scene.balls[ball].fixed) {
            if (scene.arena.boundary == Boundary::Wrap || stage.isNear(stage.centreOf(ball), radius + 2)) {
                paintDisc(painter, stage, ball, color, pale);
            }
        } else if (scene.arena.boundary == Boundary::Wrap) {
            forImages(stage, ball, [&](Vec2 centre) { stage.dots.add(centre, radius, color); });
        } else {
            stage.dots.add(stage.centreOf(ball), radius, color);
        }
    }
    if (crowd) {
        painter.setOpacity(pale ? 0.3 : 1);
        stage.dots.drawTo(painter);
    }
}

void paintSpeedKey(QPainter& painter, Stage& stage, double topSpeed)
{
    const Look& look = stage.look;
    const MathBox caption =
        MathBox::plain("0 … " + withUnit(formatNumber(topSpeed), units::speed), look.scaledFont(0.88));
    QRectF key(0, 0, caption.width() + 80 * look.unit, 20 * look.unit);
    key.moveTopRight(stage.clearArea().topRight() + QPointF(-4, 4) * look.unit);
    const QRectF bar(key.topLeft() + QPointF(5, 5) * look.unit, QSizeF(64, 10) * look.unit);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int third = 0; third <= 3; ++third) {
        gradient.setColorAt(third / 3.0, BallColors::ofSpeed(third / 3.0));
    }
    painter.fillRect(key, withAlpha(look.paper, 0.9));
    painter.fillRect(bar, gradient);
    painter.setPen(look.ink);
    caption.draw(painter, bar.bottomRight() + QPointF(5 * look.unit, 0));
    stage.labels.reserve(key);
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

void paintNumber(QPainter& painter, Stage& stage, BallIndex ball, const QColor& fill)
{
    const Look& look = stage.look;
    const double radius =
        std::min(0.9 * stage.radiusOf(ball), std::clamp(0.5 * stage.radiusOf(ball), 9 * look.unit, 15 * look.unit));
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
    const BallColors colors(stage);
    const auto insideEdges = [&](const std::function<void()>& paint) {
        painter.save();
        if (stage.scene().arena.boundary == Boundary::Wrap) {
            painter.setClipRect(stage.camera.outline(stage.scene().arena), Qt::IntersectClip);
        }
        paint();
        painter.restore();
    };
    insideEdges([&] { paintDiscs(painter, stage, colors, constructing); });
    if (constructing) {
        paintConstruction(painter, stage);
    } else {
        for (const BallIndex ball : detailed) {
            paintArrows(painter, stage, ball);
        }
    }
    insideEdges([&] {
        for (const BallIndex ball : detailed) {
            paintNumber(painter, stage, ball, fillOf(stage, colors(ball), constructing));
        }
    });
    paintFollowedTrail(painter, stage);
    if (stage.isCrowd()) {
        paintScale(painter, stage);
    }
    if (colors.topSpeed() > 0) {
        paintSpeedKey(painter, stage, colors.topSpeed());
    }
}

} // namespace carom
