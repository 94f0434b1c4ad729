#include "ui/results/TotalsLine.h"

#include "core/text/Quantity.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QPainter>

namespace carom {

TotalsLine::TotalsLine(Lab& lab) : m_lab(lab)
{
    setObjectName("totals");
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    new Refresher(this, lab, [this] { refresh(); });
    onEvents(this, {QEvent::Resize}, [this] { refresh(); });
}

void TotalsLine::refresh()
{
    const PaintStyle style(*this);
    const Scene& scene = m_lab.scene();
    const Scales& scales = m_lab.playback().scales();
    const Totals& totals = m_lab.playback().seenFrame().totals;
    const Vec2 sum = withoutNoise(totals.momentum, Vec2{10, 10} * scales.momentum);
    const QString momentum =
        "<i>p</i> = " + vectorText(sum, scene, steadyUnit(scene, scales, Dimension::Momentum, maxNorm(sum)));
    const DisplayUnit unit = steadyUnit(scene, scales, Dimension::Energy, totals.kineticEnergy);
    const QString energy = kineticEnergySymbol() + " = " + unit.reading(totals.kineticEnergy, scales.energy);
    const QString frame =
        m_lab.playback().viewpoint().isLab() ? QString() : tr("Centre-of-mass frame:") + "&nbsp;&nbsp;";
    QString html;
    // In a narrow line the symbols say enough.
    for (const auto& [scale, hasNames] : {std::pair(4.0 / 3, true),
                                          {1.15, true},
                                          {1.0, true},
                                          {0.85, true},
                                          {1.0, false},
                                          {0.85, false},
                                          {0.7, false}}) {
        const auto entry = [&, scale = scale](const QString& caption, const QString& value) {
            return QStringLiteral("<span style='color:%1; font-size:%2px'>%3</span>&nbsp;&nbsp;<span "
                                  "style='font-size:%4px'>%5</span>")
                .arg(style.muted.name(),
                     QString::number(style.scaledFont(std::min(scale, 0.8 * scale + 0.1)).pixelSize()), caption,
                     QString::number(style.scaledFont(scale).pixelSize()), value);
        };
        html = entry(frame + (hasNames ? tr("Total momentum") : tr("Total")), momentum) +
               QString("&nbsp;").repeated(hasNames ? 6 : 2) +
               entry(hasNames ? tr("Total kinetic energy") : QString(), energy);
        if (const QSizeF needed = richTextSize(html, font());
            needed.width() + 8 * style.unit <= width() && needed.height() <= height()) {
            break;
        }
    }
    setText(html);
}

/// QLabel would lay out the text a second time.
void TotalsLine::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(PaintStyle(*this).ink);
    drawRichText(painter, QRectF(rect()).center(), Qt::AlignCenter, text());
}

} // namespace carom
