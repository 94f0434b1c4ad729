#include "ui/widgets/TintedBar.h"

#include "ui/drawing/Shapes.h"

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
    drawPanel(painter, rect(), 5 * style.unit, blend(style.paper, tint, 0.07), blend(style.paper, tint, 0.5));
}

} // namespace carom
