#include "core/scene/Traits.h"
#include "core/stepped/FixedStepSimulation.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/Layers.h"

namespace carom {

namespace {

struct ComparisonLayer : Canvas {
    Q_DECLARE_TR_FUNCTIONS(carom::ComparisonLayer)

public:
    void markOverlaps() const
    {
        constexpr std::size_t mostMarked = 100;
        auto pairs = overlappingPairs(scene, frame);
        pairs.resize(std::min(pairs.size(), mostMarked));
        const auto outlineOf = [&](BallIndex ball) {
            return geometry.outlineOf(scene.balls[ball], geometry.poseOf(ball), 0);
        };
        setPenAndBrush(style.pen(style.ink, 1), QColor(0xffd23f));
        for (const auto& [first, second] : pairs) {
            painter.drawPath(outlineOf(first) & outlineOf(second));
        }
    }

    void markMissed(const ExactComparison& comparison) const
    {
        const double size = 7 * style.unit;
        const double from = playback.time() - 3 * playback.scales().timeUnit;
        for (const Vec2 place : comparison.missedCollisions(playback.timeline(), from, playback.time())) {
            if (const Vec2 at = camera.toPixels(place); camera.sees(at)) {
                painter.setPen(style.pen(style.warning, 3));
                drawLine(at - Vec2{size, size}, at + Vec2{size, size});
                drawLine(at - Vec2{size, -size}, at + Vec2{size, -size});
                addLabel(tr("missed"), style.warning, at, {0, -1});
            }
        }
    }

    void paint() const
    {
        const ExactComparison* comparison = playback.comparison();
        markOverlaps();
        std::vector<MathBox> lines;
        const auto write = [&](const QString& line) { lines.push_back(MathBox::plain(line, style.font)); };
        write(tr("Pair tests: %1").arg(formatNumber(pairTestsUntil(scene, playback.time()), 7)));
        if (!comparison) {
            write(tr("There is no exact run: balls overlap at the start."));
        } else if (const auto exact = playback.time() > 0 ? comparison->frameAt(playback.time()) : playback.frame()) {
            setPenAndBrush(style.pen(style.ink, 1.6), Qt::NoBrush);
            for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
                const Vec2 position = playback.viewpoint().seen(exact->balls[ball], playback.time()).position;
                drawOutline(scene.balls[ball], geometry.poseAt(scene.balls[ball], position));
            }
            markMissed(*comparison);
            const double error = positionError(playback.frame(), *exact);
            write(tr("Largest position error: %1")
                      .arg(readingIn(scene, Dimension::Length, error, 1000 * playback.scales().length)));
            write(tr("Outlines: the exact run"));
        }
        labels.add(
            {MathBox::stacked(lines), style.ink, toVec(geometry.floor().topLeft()) + Vec2{36 * style.unit, 0}, {1, 1}});
    }
};

} // namespace

void paintComparison(const Canvas& canvas)
{
    if (traitsOf(canvas.scene).hasFixedStep && canvas.readouts.shows(Option::Compare)) {
        ComparisonLayer{canvas}.paint();
    }
}

} // namespace carom
