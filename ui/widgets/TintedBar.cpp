#include "ui/widgets/TintedBar.h"

#include "ui/drawing/PaintStyle.h"

#include <QPainter>

namespace carom {

TintedBar::TintedBar()
{

    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void TintedBar::setWarning(bool warning)
{
    if (std::exchange(m_warning, warning) != warning) {
        update();
    }
}

void TintedBar::paintEvent(QPaintEvent* /*event*/)
{
    const PaintStyle style(*this);
    const QColor tint = m_warning ? style.warning : style.accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(style.paper, tint, 0.5));
    painter.setBrush(blend(style.paper, tint, 0.07));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5 * style.unit, 5 * style.unit);
}

} // namespace carom
