#include "core/stepped/FrameMethod.h"
#include "core/text/Quantities.h"
#include "ui/arena/Layers.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct ComparisonLayer {
    Q_DECLARE_TR_FUNCTIONS(carom::ComparisonLayer)

public:
    static void markOverlaps(QPainter& painter, const Stage& stage);
    static void markMissed(QPainter& painter, Stage& stage, const Comparison& comparison);
    static void paint(QPainter& painter, Stage& stage);
};

void ComparisonLayer::markOverlaps(QPainter& painter, const Stage& stage)
{
    constexpr std::size_t mostMarked = 100;
    auto pairs = overlappingPairs(stage.scene(), stage.frame());
    pairs.resize(std::min(pairs.size(), mostMarked));
    const auto discOf = [&](BallIndex ball) {
        QPainterPath disc;
        disc.addEllipse(toPoint(stage.centreOf(ball)), stage.radiusOf(ball), stage.radiusOf(ball));
        return disc;
    };
    painter.setPen(stage.look.pen(stage.look.ink, 1));
    painter.setBrush(QColor(0xffd23f));
    for (const auto& [first, second] : pairs) {
        if (stage.isNear(stage.centreOf(first), stage.radiusOf(first))) {
            painter.drawPath(discOf(first) & discOf(second));
        }
    }
}

void ComparisonLayer::markMissed(QPainter& painter, Stage& stage, const Comparison& comparison)
{
    const Playback& playback = stage.playback();
    const double size = 7 * stage.look.unit;
    for (const Vec2 place : comparison.missedCollisions(
             playback.timeline(), playback.time() - 3 * playback.scales().timeUnit, playback.time())) {
        const Vec2 at = stage.camera.toPixels(place);
        if (stage.isNear(at, 0)) {
            painter.setPen(stage.look.pen(stage.look.warning, 3));
            painter.drawLine(toPoint(at - Vec2{size, size}), toPoint(at + Vec2{size, size}));
            painter.drawLine(toPoint(at - Vec2{size, -size}), toPoint(at + Vec2{size, -size}));
            stage.labels.add(
                {MathBox::plain(tr("missed"), stage.look.scaledFont(1, true)), stage.look.warning, at, {0, -1}});
        }
    }
}

void ComparisonLayer::paint(QPainter& painter, Stage& stage)
{
    const Playback& playback = stage.playback();
    const Comparison* comparison = playback.comparison();
    markOverlaps(painter, stage);
    QStringList lines{tr("Pair tests: %1").arg(formatNumber(pairTestsUntil(stage.scene(), playback.time()), 7))};
    if (!comparison) {
        lines << tr("There is no exact run: balls overlap at the start.");
    } else if (const auto exact = playback.time() > 0 ? comparison->frameAt(playback.time()) : playback.frame()) {
        painter.setPen(stage.look.pen(stage.look.ink, 1.6));
        painter.setBrush(Qt::NoBrush);
        for (BallIndex ball = 0; ball < stage.scene().ballCount(); ++ball) {
            drawCircle(painter, stage,
                       stage.camera.toPixels(playback.viewpoint().seen(exact->balls[ball], playback.time()).position),
                       stage.radiusOf(ball));
        }
        markMissed(painter, stage, *comparison);
        const double error = withoutNoise(positionError(playback.frame(), *exact), 1000 * playback.scales().length);
        lines << tr("Largest position error: %1").arg(withUnit(formatNumber(error, 3), units::length))
              << tr("Outlines: the exact run");
    }
    std::vector<MathBox> boxes;
    for (const QString& line : lines) {
        boxes.push_back(MathBox::plain(line, stage.look.font));
    }
    stage.labels.add({MathBox::stacked(boxes),
                      stage.look.ink,
                      toVec((stage.camera.outline(stage.scene().arena) & stage.clearArea()).topLeft()),
                      {1, 1}});
}

} // namespace

void paintComparison(QPainter& painter, Stage& stage)
{
    if (stage.scene().method != Method::Exact && stage.shows(Option::Compare)) {
        ComparisonLayer::paint(painter, stage);
    }
}

} // namespace carom
