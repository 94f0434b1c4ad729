#include "ui/lesson/ChoiceButton.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"

#include <QPainter>

namespace carom {

namespace {

/// A line must not break at the slash of "m/s".
QString withWholeUnits(QString text)
{
    return text.replace('/', QStringLiteral("/\u2060"));
}

} // namespace

ChoiceButton::ChoiceButton(QChar letter) : m_letter(letter)
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChoiceButton::present(const QString& answer, const Look& look)
{
    if (std::exchange(m_look, look) == look && answer == accessibleName()) {
        return;
    }
    const std::optional<Hands>& hands = look.hands;
    setAccessibleName(answer);
    setAccessibleDescription(!hands
                                 ? QString()
                                 : (hands->earlier ? tr("Hands: %1, before: %2").arg(hands->count).arg(*hands->earlier)
                                                   : tr("Hands: %1").arg(hands->count)));
    updateGeometry();
    update();
}

int ChoiceButton::barsHeight() const
{
    return m_look.hands ? qRound((m_look.hands->earlier ? 1.75 : 1) * fontMetrics().height()) : 0;
}

void ChoiceButton::paintBars(QPainter& painter, const Hands& hands) const
{
    const PaintStyle style(*this);
    const double left = 8 * style.unit;
    const double longest = width() - 2 * left - fontMetrics().horizontalAdvance(QString::number(hands.largest) + "  ");
    double top = height() - barsHeight() - 4 * style.unit;
    const auto paintBar = [&](int count, double size, const QColor& fill, const QColor& ink) {
        const double line = size * fontMetrics().height();
        const QRectF bar(left, top + 0.18 * line, std::max(style.unit, longest * count / std::max(hands.largest, 1)),
                         0.64 * line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(bar, 2 * style.unit, 2 * style.unit);
        painter.setPen(ink);
        painter.setFont(style.scaledFont(0.92 * size, size == 1));
        painter.drawText(QRectF(bar.right() + 4 * style.unit, top, 0, line), Qt::AlignVCenter | Qt::TextDontClip,
                         QString::number(count));
        top += line;
    };
    if (hands.earlier) {
        paintBar(*hands.earlier, 0.75, blend(style.paper, style.muted, 0.45), style.muted);
    }
    paintBar(hands.count, 1, blend(style.paper, style.accent, 0.6), style.ink);
}

QRect ChoiceButton::textRect(const QRect& whole) const
{
    const double unit = PaintStyle(*this).unit;
    return whole.adjusted(qRound(28 * unit), 0, qRound(-22 * unit), -barsHeight());
}

int ChoiceButton::heightForWidth(int width) const
{
    const int padding = m_look.isTall && !m_look.hands ? 24 : 10;
    const int text = fontMetrics()
                         .boundingRect(textRect({0, 0, width, 0}), Qt::TextWordWrap, withWholeUnits(accessibleName()))
                         .height();
    return fingerHeight(*this, text + barsHeight() + qRound(padding * PaintStyle(*this).unit));
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/)
{
    const PaintStyle style(*this);
    const QColor right = style.legible(0x00875a);
    const QColor color =
        m_look.isTicked ? right : (isChecked() || hasFocus() ? style.accent : palette().color(QPalette::Mid));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(style.pen(color, isChecked() || m_look.isTicked ? 2 : 1));
    painter.setBrush(blend(style.paper, color, isChecked() || m_look.isTicked ? 0.12 : 0));
    painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF(1, 1, 1, 1) * style.unit), 5 * style.unit,
                            5 * style.unit);

    const QPointF badge(15 * style.unit, (height() - barsHeight()) / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? style.accent : style.faint);
    painter.drawEllipse(badge, 9 * style.unit, 9 * style.unit);
    painter.setPen(style.ink);
    painter.drawText(textRect(rect()), Qt::AlignVCenter | Qt::TextWordWrap, withWholeUnits(accessibleName()));
    painter.setFont(style.scaledFont(0.92, true));
    painter.setPen(isChecked() ? textColorOn(style.accent) : style.ink);
    painter.drawText(QRectF(badge, badge), Qt::AlignCenter | Qt::TextDontClip, m_letter);
    const QPointF tick(width() - 14 * style.unit, badge.y());
    if (m_look.isCrossed) {
        painter.setPen(style.pen(style.warning, 2.4));
        for (const QPointF arm : {QPointF(4, 4), QPointF(4, -4)}) {
            painter.drawLine(tick - arm * style.unit, tick + arm * style.unit);
        }
    } else if (m_look.isTicked) {
        painter.setPen(style.pen(right, 2.4));
        painter.drawPolyline(QPolygonF{tick + QPointF(-5, 0) * style.unit, tick + QPointF(-1.5, 4) * style.unit,
                                       tick + QPointF(5, -4.5) * style.unit});
    }
    if (m_look.hands) {
        paintBars(painter, *m_look.hands);
    }
}

} // namespace carom
