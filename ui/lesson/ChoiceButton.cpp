#include "ui/lesson/ChoiceButton.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"

#include <QPainter>

namespace carom {

ChoiceButton::ChoiceButton(int place) : m_letter(static_cast<char16_t>(u'A' + place % 26))
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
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

void ChoiceButton::setTall(bool tall)
{
    if (std::exchange(m_tall, tall) != tall) {
        updateGeometry();
    }
}

QRect ChoiceButton::textRect(const QRect& whole) const
{
    const double unit = PaintStyle(*this).unit;
    return whole.adjusted(qRound(28 * unit), 0, qRound(-22 * unit), 0);
}

int ChoiceButton::heightForWidth(int width) const
{
    const int text =
        fontMetrics().boundingRect(textRect({0, 0, width, 0}), Qt::TextWordWrap, accessibleName()).height();
    return fingerHeight(*this, text + qRound((m_tall ? 24 : 10) * PaintStyle(*this).unit));
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/)
{
    const PaintStyle style(*this);
    const QColor right = style.legible(0x00875a);
    const QColor color = m_ticked ? right : (isChecked() || hasFocus() ? style.accent : palette().color(QPalette::Mid));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(style.pen(color, isChecked() || m_ticked ? 2 : 1));
    painter.setBrush(blend(style.paper, color, isChecked() || m_ticked ? 0.12 : 0));
    painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF(1, 1, 1, 1) * style.unit), 5 * style.unit,
                            5 * style.unit);

    const QPointF badge(15 * style.unit, height() / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? style.accent : style.faint);
    painter.drawEllipse(badge, 9 * style.unit, 9 * style.unit);
    painter.setPen(style.ink);
    painter.drawText(textRect(rect()), Qt::AlignVCenter | Qt::TextWordWrap, accessibleName());
    painter.setFont(style.scaledFont(0.92, true));
    painter.setPen(isChecked() ? textColorOn(style.accent) : style.ink);
    painter.drawText(QRectF(badge, badge), Qt::AlignCenter | Qt::TextDontClip, m_letter);
    if (m_ticked) {
        const QPointF tick(width() - 14 * style.unit, badge.y());
        painter.setPen(style.pen(right, 2.4));
        painter.drawPolyline(QPolygonF{tick + QPointF(-5, 0) * style.unit, tick + QPointF(-1.5, 4) * style.unit,
                                       tick + QPointF(5, -4.5) * style.unit});
    }
}

} // namespace carom
