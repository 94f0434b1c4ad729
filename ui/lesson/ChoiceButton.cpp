#include "ui/lesson/ChoiceButton.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/Look.h"

#include <QPainter>

namespace carom {

ChoiceButton::ChoiceButton(int place) : m_letter(static_cast<char16_t>(u'A' + place % 26))
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChoiceButton::present(const QString& answer, bool ticked)
{
    m_ticked = ticked;
    if (answer != accessibleName()) {
        setAccessibleName(answer);
        updateGeometry();
    }
    update();
}

QRect ChoiceButton::textRect(const QRect& whole) const
{
    const double unit = Look(*this).unit;
    return whole.adjusted(qRound(28 * unit), 0, qRound(-22 * unit), 0);
}

int ChoiceButton::heightForWidth(int width) const
{
    const int text =
        fontMetrics().boundingRect(textRect({0, 0, width, 0}), Qt::TextWordWrap, accessibleName()).height();
    return fingerHeight(*this, text + qRound(10 * Look(*this).unit));
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/)
{
    const Look look(*this);
    const QColor right = look.legible(0x00875a);
    const QColor color = m_ticked ? right : (isChecked() || hasFocus() ? look.accent : palette().color(QPalette::Mid));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look.pen(color, isChecked() || m_ticked ? 2 : 1));
    painter.setBrush(blend(look.paper, color, isChecked() || m_ticked ? 0.12 : 0));
    painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF(1, 1, 1, 1) * look.unit), 5 * look.unit,
                            5 * look.unit);

    const QPointF badge(15 * look.unit, height() / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? look.accent : look.faint);
    painter.drawEllipse(badge, 9 * look.unit, 9 * look.unit);
    painter.setPen(look.ink);
    painter.drawText(textRect(rect()), Qt::AlignVCenter | Qt::TextWordWrap, accessibleName());
    painter.setFont(look.scaledFont(0.92, true));
    painter.setPen(isChecked() ? textColorOn(look.accent) : look.ink);
    painter.drawText(QRectF(badge, badge), Qt::AlignCenter | Qt::TextDontClip, m_letter);
    if (m_ticked) {
        const QPointF tick(width() - 14 * look.unit, badge.y());
        painter.setPen(look.pen(right, 2.4));
        painter.drawPolyline(QPolygonF{tick + QPointF(-5, 0) * look.unit, tick + QPointF(-1.5, 4) * look.unit,
                                       tick + QPointF(5, -4.5) * look.unit});
    }
}

} // namespace carom
