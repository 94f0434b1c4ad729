#include "ui/results/KeyNumbers.h"

#include "core/text/Formatting.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

namespace carom {

KeyNumbers::KeyNumbers(Lab& lab) : m_lab(lab)
{
    nameForAccess(this, LIVE_TR("Key numbers"));
    new Refresher(this, lab, [this] { update(); }, std::chrono::milliseconds(100));
}

void KeyNumbers::paintEvent(QPaintEvent* /*event*/)
{
    const PaintStyle style(*this);
    const Scene& scene = m_lab.scene();
    const Scales& scales = m_lab.playback().scales();
    const std::vector<BallIndex> balls = m_lab.featuredBalls(6);
    const double gap = 8 * style.unit;
    const double lineHeight = 22 * style.unit;
    const double share = (height() - gap) / static_cast<double>(std::max<std::size_t>(balls.size(), 1));
    const int lines = std::clamp(static_cast<int>((share - gap) / lineHeight), 1, 4);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    double top = gap;
    for (const BallIndex ball : balls) {
        const double mass = scene.balls[ball].mass;
        const Vec2 velocity = m_lab.playback().seenFrame().balls[ball].velocity;
        const double speed = scene.track ? velocity.x : length(velocity);
        const QStringList texts{
            "<i>v</i> = " + withUnit(formatReading(speed, scales.speed), units::speed),
            "<i>p</i> = " + withUnit(formatReading(mass * speed, scales.momentum), units::momentum),
            kineticEnergySymbol() + " = " +
                withUnit(formatReading(kineticEnergy(mass, velocity), scales.energy), units::energy),
            "<i>m</i> = " + withUnit(formatNumber(mass), units::mass)};
        drawBadge(painter, {2.2 * gap, top + lineHeight / 2}, 11 * style.unit, ball, scene.balls[ball].color, style);
        painter.setFont(style.scaledFont(4.0 / 3));
        painter.setPen(style.ink);
        for (int line = 0; line < lines; ++line) {
            // The mass comes first where there is room for it.
            drawRichText(painter, {4.8 * gap, top + (line + 0.5) * lineHeight}, Qt::AlignLeft | Qt::AlignVCenter,
                         texts[lines == 4 ? (line + 3) % 4 : line]);
        }
        top += std::min(share, lines * lineHeight + 2 * gap);
    }
}

} // namespace carom
