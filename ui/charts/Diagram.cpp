#include "ui/charts/Diagram.h"

#include "ui/widgets/Refresher.h"

#include <QMouseEvent>

namespace carom {

Diagram::Diagram(Lab& lab) : m_lab(lab)
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    new Refresher(this, lab, [this] { update(); }, std::chrono::milliseconds(100));
}

void Diagram::paintEvent(QPaintEvent* /*event*/)
{
    const PaintStyle style(*this);
    QPainter painter(this);
    painter.fillRect(rect(), style.paper);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<TooltipRow> rows = draw(painter, style, m_pointer);
    if (m_pointer && !rows.empty()) {
        drawValueTooltip(painter, style, *m_pointer, rect(), rows);
    }
}

void Diagram::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    update();
}

void Diagram::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

} // namespace carom
