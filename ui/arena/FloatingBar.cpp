#include "ui/arena/FloatingBar.h"

#include "ui/drawing/Look.h"

#include <QPainter>

namespace carom {

FloatingBar::FloatingBar()
{
    setAttribute(Qt::WA_NoMousePropagation);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FloatingBar::setWarning(bool warning)
{
    if (std::exchange(m_warning, warning) != warning) {
        update();
    }
}

void FloatingBar::paintEvent(QPaintEvent* /*event*/)
{
    const Look look(*this);
    const QColor tint = m_warning ? look.warning : look.accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(look.paper, tint, 0.5));
    painter.setBrush(blend(look.paper, tint, 0.07));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5 * look.unit, 5 * look.unit);
}

} // namespace carom
