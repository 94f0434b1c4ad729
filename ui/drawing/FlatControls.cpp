#include "ui/drawing/FlatControls.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/drawing/Shapes.h"

#include <QApplication>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

#include <algorithm>

namespace carom {

namespace {

constexpr double buttonCorner = 5; // Units of the paint style.

/// How far the pointer over a control, or a press on it, shifts its colour.
double touchOf(const QStyleOption& option)
{
    return (option.state.testFlag(QStyle::State_Sunken) ? 0.2 : 0) +
           (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled) ? 0.08 : 0);
}

/// The track reaches on under the segments that touch this one, so that its border and corners are only at the ends.
QRect trackOf(const QWidget& segment, int reach)
{
    const auto goesOnTo = [&](int x) {
        const QWidget* parent = segment.parentWidget();
        return parent && isSegment(parent->childAt(segment.mapToParent(QPoint(x, segment.height() / 2))));
    };
    return segment.rect().adjusted(goesOnTo(-1) ? -reach : 0, 0, goesOnTo(segment.width()) ? reach : 0, 0);
}

void drawSegment(const QStyleOption& option, QPainter& painter, const QWidget& segment)
{
    const PaintStyle style = paintStyleOf(&segment);
    const double corner = buttonCorner * style.unit;
    const QColor line = option.palette.color(QPalette::Mid);
    drawPanel(painter, trackOf(segment, qRound(2 * corner)), corner, style.paper, line);
    if (isFilled(option, &segment)) {
        drawPanel(painter, option.rect, corner, blend(style.accent, style.ink, touchOf(option)), style.accent);
    } else if (const bool on = option.state.testFlag(QStyle::State_On); on || touchOf(option) > 0) {
        drawPanel(painter, option.rect.adjusted(1, 1, -1, -1), corner,
                  on ? style.faint : blend(style.paper, style.accent, touchOf(option)), Qt::transparent);
    }
}

} // namespace

PaintStyle paintStyleOf(const QWidget* widget)
{
    return {widget ? widget->font() : QApplication::font(), QApplication::palette()};
}

bool isSegment(const QWidget* widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return button && button->isCheckable() && button->property(primaryProperty).toBool();
}

bool isFilled(const QStyleOption& option, const QWidget* widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    if (!button || !button->isEnabled()) {
        return false;
    }
    const auto* push = qobject_cast<const QPushButton*>(button);
    return isSegment(button) ? button->isChecked() || option.state.testFlag(QStyle::State_On)
                             : button->property(primaryProperty).toBool() || (push && push->isDefault());
}

void drawButton(const QStyleOption& option, QPainter& painter, const QWidget* widget)
{
    const PaintStyle style = paintStyleOf(widget);
    const double corner = buttonCorner * style.unit;
    if (widget && isSegment(widget)) {
        drawSegment(option, painter, *widget);
    } else if (isFilled(option, widget)) {
        drawPanel(painter, option.rect, corner, blend(style.accent, style.ink, touchOf(option)), style.accent);
    } else {
        const bool on = option.state.testFlag(QStyle::State_On);
        const bool flat = option.state.testFlag(QStyle::State_AutoRaise);
        drawPanel(painter, option.rect, corner, blend(style.paper, style.accent, touchOf(option) + (on ? 0.16 : 0)),
                  on ? style.accent : (flat ? QColor(Qt::transparent) : option.palette.color(QPalette::Mid)));
    }
}

void drawIndicator(const QStyleOption& option, QPainter& painter, const QWidget* widget, bool round)
{
    const PaintStyle style = paintStyleOf(widget);
    const bool on = option.state.testFlag(QStyle::State_On);
    const bool isLit = on || option.state.testFlag(QStyle::State_MouseOver);
    const QColor color = !option.state.testFlag(QStyle::State_Enabled) ? option.palette.color(QPalette::Mid)
                                                                       : (isLit ? style.accent : style.muted);
    const QRectF box = option.rect;
    drawPanel(painter, box, round ? box.width() / 2 : 3 * style.unit, on ? color : style.paper, color,
              std::max(1.0, std::floor(style.unit + 0.25)));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
    if (on && round) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(textColorOn(color));
        painter.drawEllipse(box.center(), box.width() / 5, box.width() / 5);
    } else if (on) {
        painter.setPen(style.pen(textColorOn(color), 1.8));
        painter.drawPolyline(QPolygonF{at(0.26, 0.52), at(0.43, 0.7), at(0.75, 0.31)});
    }
    painter.restore();
}

void drawDropDown(const QStyleOptionComboBox& option, QPainter& painter, const QWidget* widget, const QRect& arrow)
{
    const PaintStyle style = paintStyleOf(widget);
    const bool isFocused = option.state.testFlag(QStyle::State_HasFocus) &&
                           (option.editable || option.state.testFlag(QStyle::State_KeyboardFocusChange));
    const double touch = option.editable ? 0 : touchOf(option);
    if (option.frame || isFocused || touch > 0) {
        drawPanel(painter, option.rect, buttonCorner * style.unit,
                  blend(option.palette.color(QPalette::Base), style.accent, touch),
                  isFocused ? style.accent : option.palette.color(QPalette::Mid), isFocused ? 2 : 1);
    }
    const QPointF centre(arrow.left() + arrow.width() / 2.0 - style.unit, QRectF(option.rect).center().y());
    const double size = std::min(3.5 * style.unit, arrow.width() / 3.5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(style.pen(option.palette.color(QPalette::ButtonText), 1.3));
    painter.drawPolyline(QPolygonF{centre + QPointF(-size, -size / 2), centre + QPointF(0, size / 2),
                                   centre + QPointF(size, -size / 2)});
    painter.restore();
}

void drawSlider(const QStyleOption& option, QPainter& painter, const QWidget* widget, const QRect& handlePlace)
{
    const PaintStyle style = paintStyleOf(widget);
    QRectF handle = handlePlace;
    handle.moveTop((option.rect.height() - handle.height()) / 2);
    const QColor line = option.palette.color(QPalette::Mid);
    const QColor active = option.state.testFlag(QStyle::State_Enabled)
                              ? option.palette.color(QPalette::Active, QPalette::Highlight)
                              : line;
    const QPointF start(handle.width() / 2, handle.center().y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // With high contrast the lines are as dark as the accent, and the part that is filled would not show.
    painter.setPen(style.pen(line, contrast(line, style.paper) > 7 ? 1.5 : 4));
    painter.drawLine(start, QPointF(option.rect.width() - start.x(), start.y()));
    painter.setPen(style.pen(active, 4));
    painter.drawLine(start, handle.center());
    painter.setPen(style.pen(active, 2));
    painter.setBrush(option.state.testFlag(QStyle::State_HasFocus) ? active : style.paper);
    const double radius = std::min(handle.width(), handle.height()) / 2 - 2 * style.unit;
    painter.drawEllipse(handle.center(), radius, radius);
    painter.restore();
}

void drawScrollBar(const QStyleOption& option, QPainter& painter, const QWidget* widget, const QRect& handlePlace)
{
    const PaintStyle style = paintStyleOf(widget);
    // However wide it is for a finger, it looks slim.
    const double thickness = 7 * style.unit;
    const double aside = (std::min(option.rect.width(), option.rect.height()) - thickness) / 2;
    const QMarginsF inset =
        option.state.testFlag(QStyle::State_Horizontal) ? QMarginsF(2, aside, 2, aside) : QMarginsF(aside, 2, aside, 2);
    painter.fillRect(option.rect, style.surround);
    drawPanel(painter, QRectF(option.rect) - inset, thickness / 2, blend(style.surround, style.muted, 0.15),
              Qt::transparent);
    drawPanel(painter, QRectF(handlePlace) - inset, thickness / 2,
              blend(style.surround, style.muted, 0.7 + touchOf(option)), Qt::transparent);
}

void drawProgress(const QStyleOptionProgressBar& option, QPainter& painter, const QWidget* widget)
{
    const PaintStyle style = paintStyleOf(widget);
    const double whole = static_cast<double>(option.maximum) - option.minimum;
    QRectF done = option.rect;
    done.setWidth(done.width() * std::clamp((static_cast<double>(option.progress) - option.minimum) / whole, 0.0, 1.0));
    if (done.width() >= 2) {
        drawPanel(painter, done, 3 * style.unit, style.accent, style.accent);
    }
}

} // namespace carom
