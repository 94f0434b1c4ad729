#include "core/scene/Traits.h"
#include "core/stepped/FixedStepSimulation.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/Layers.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct ComparisonLayer {
    Q_DECLARE_TR_FUNCTIONS(carom::ComparisonLayer)

public:
    static void markOverlaps(QPainter& painter, const ArenaContext& context);
    static void markMissed(QPainter& painter, ArenaContext& context, const ExactComparison& comparison);
    static void paint(QPainter& painter, ArenaContext& context);
};

void ComparisonLayer::markOverlaps(QPainter& painter, const ArenaContext& context)
{
    constexpr std::size_t mostMarked = 100;
    auto pairs = overlappingPairs(context.scene(), context.frame());
    pairs.resize(std::min(pairs.size(), mostMarked));
    const auto discOf = [&](BallIndex ball) {
        QPainterPath disc;
        if (context.scene().track) {
            disc.addRect(context.track.cartAt(context.centreOf(ball).x, context.radiusOf(ball),
                                              context.scene().balls[ball].mass));
        } else {
            disc.addEllipse(toPoint(context.centreOf(ball)), context.radiusOf(ball), context.radiusOf(ball));
        }
        return disc;
    };
    painter.setPen(context.style.pen(context.style.ink, 1));
    painter.setBrush(QColor(0xffd23f));
    for (const auto& [first, second] : pairs) {
        if (context.isNear(context.centreOf(first), context.radiusOf(first))) {
            painter.drawPath(discOf(first) & discOf(second));
        }
    }
}

void ComparisonLayer::markMissed(QPainter& painter, ArenaContext& context, const ExactComparison& comparison)
{
    const Playback& playback = context.playback();
    const double size = 7 * context.style.unit;
    for (const Vec2 place : comparison.missedCollisions(
             playback.timeline(), playback.time() - 3 * playback.scales().timeUnit, playback.time())) {
        const Vec2 at = context.camera.toPixels(place);
        if (context.isNear(at, 0)) {
            painter.setPen(context.style.pen(context.style.warning, 3));
            painter.drawLine(toPoint(at - Vec2{size, size}), toPoint(at + Vec2{size, size}));
            painter.drawLine(toPoint(at - Vec2{size, -size}), toPoint(at + Vec2{size, -size}));
            context.labels.add(
                {MathBox::plain(tr("missed"), context.style.scaledFont(1, true)), context.style.warning, at, {0, -1}});
        }
    }
}

void ComparisonLayer::paint(QPainter& painter, ArenaContext& context)
{
    const Playback& playback = context.playback();
    const ExactComparison* comparison = playback.comparison();
    markOverlaps(painter, context);
    QStringList lines{tr("Pair tests: %1").arg(formatNumber(pairTestsUntil(context.scene(), playback.time()), 7))};
    if (!comparison) {
        lines << tr("There is no exact run: balls overlap at the start.");
    } else if (const auto exact = playback.time() > 0 ? comparison->frameAt(playback.time()) : playback.frame()) {
        painter.setPen(context.style.pen(context.style.ink, 1.6));
        painter.setBrush(Qt::NoBrush);
        for (BallIndex ball = 0; ball < context.scene().ballCount(); ++ball) {
            drawBody(
                painter, context, context.scene().balls[ball],
                {context.camera.toPixels(playback.viewpoint().seen(exact->balls[ball], playback.time()).position)});
        }
        markMissed(painter, context, *comparison);
        const double error = withoutNoise(positionError(playback.frame(), *exact), 1000 * playback.scales().length);
        lines << tr("Largest position error: %1").arg(withUnit(formatNumber(error), units::length))
              << tr("Outlines: the exact run");
    }
    std::vector<MathBox> boxes;
    for (const QString& line : lines) {
        boxes.push_back(MathBox::plain(line, context.style.font));
    }
    context.labels.add({MathBox::stacked(boxes),
                        context.style.ink,
                        toVec(context.floor().topLeft()) + Vec2{36 * context.style.unit, 0},
                        {1, 1}});
}

} // namespace

void paintComparison(QPainter& painter, ArenaContext& context)
{
    if (traitsOf(context.scene()).hasFixedStep && context.shows(Option::Compare)) {
        ComparisonLayer::paint(painter, context);
    }
}

} // namespace carom
