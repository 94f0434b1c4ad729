#include "ui/task/TaskCell.h"

#include "ui/drawing/PaintStyle.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom {

TaskCell::TaskCell(const QString& name, const TextAccept& accept)
    : NumberField("task:" + name, [] { return QString(); }, {}), m_accept(accept)
{
    setTextAccept(accept);
    setInputMethodHints(Qt::ImhPreferLatin);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
}

void TaskCell::showAs(Role role, const QString& text)
{
    m_role = role;
    const PaintStyle style(*parentWidget());
    QPalette colors;
    colors.setColor(QPalette::Text,
                    role == Role::Sought ? style.accent : (role == Role::Typed ? style.ink : style.muted));
    colors.setColor(QPalette::Base, blend(style.paper, style.accent, role == Role::Sought ? 0.1 : 0));
    if (colors.color(QPalette::Text) != palette().color(QPalette::Text) ||
        colors.color(QPalette::Base) != palette().color(QPalette::Base)) {
        setPalette(colors);
    }
    setAccessibleDescription(role == Role::Sought ? tr("sought") : (role == Role::Typed ? tr("given") : QString()));
    showText(text);
    fitText();
    update();
}

/// A value must never be cut off, since what is left of it would be another.
void TaskCell::fitText()
{
    constexpr double leastShare = 0.6;
    const PaintStyle style(*parentWidget());
    const bool isBold = m_role != Role::Derived;
    const double room = width() - 12 - (m_role == Role::Sought ? markPlace().width() : 0);
    const double share = room / std::max(1, QFontMetrics(style.scaledFont(1, isBold)).horizontalAdvance(text()));
    if (const QFont fitting = style.scaledFont(std::clamp(share, leastShare, 1.0), isBold); fitting != font()) {
        setFont(fitting);
    }
    setMinimumHeight(style.font.pixelSize() > 0 ? qRound(1.9 * style.font.pixelSize()) : 0);
}

QSize TaskCell::minimumSizeHint() const
{
    return {qRound(60 * PaintStyle(*parentWidget()).unit), sizeHint().height()};
}

QRect TaskCell::markPlace() const
{
    return {0, 0, qRound(18 * PaintStyle(*parentWidget()).unit), height()};
}

void TaskCell::mousePressEvent(QMouseEvent* event)
{
    if (m_role != Role::Typed && !isReadOnly() && !isModified() && markPlace().contains(event->pos())) {
        m_accept(m_role == Role::Sought ? QString() : "?");
    }
    NumberField::mousePressEvent(event);
}

void TaskCell::resizeEvent(QResizeEvent* event)
{
    NumberField::resizeEvent(event);
    fitText();
}

void TaskCell::paintEvent(QPaintEvent* event)
{
    NumberField::paintEvent(event);
    const bool offersMark = m_role == Role::Derived && !isReadOnly() && (underMouse() || hasFocus()) &&
                            fontMetrics().horizontalAdvance(text()) + 8 < width() - markPlace().width();
    if ((m_role == Role::Sought || offersMark) && !isModified()) {
        const PaintStyle style(*parentWidget());
        QPainter painter(this);
        painter.setFont(style.scaledFont(1, true));
        painter.setPen(withAlpha(style.accent, offersMark ? 0.5 : 1));
        painter.drawText(markPlace().translated(2, 0), Qt::AlignCenter, "?");
    }
}

} // namespace carom
