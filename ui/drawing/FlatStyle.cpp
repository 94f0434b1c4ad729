#include "ui/drawing/FlatStyle.h"

#include "ui/drawing/Shapes.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QEvent>
#include <QPainter>
#include <QSlider>
#include <QStyleOption>
#include <QTabBar>

namespace carom {

namespace {

PaintStyle paintStyleOf(const QWidget* widget)
{
    return {widget ? widget->font() : QApplication::font(), QApplication::palette()};
}

bool has(const QStyleOption* option, QStyle::State flags)
{
    return (option->state & flags) == flags;
}

/// Of several primary buttons that can be checked, only the checked one stands out.
bool isFilled(const QStyleOption* option, const QWidget* widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return button && button->property(primaryProperty).toBool() && has(option, QStyle::State_Enabled) &&
           (!button->isCheckable() || has(option, QStyle::State_On));
}

void drawButton(const QStyleOption* option, QPainter* painter, const QWidget* widget)
{
    const PaintStyle style = paintStyleOf(widget);
    const bool flat = has(option, QStyle::State_AutoRaise);
    const bool on = has(option, QStyle::State_On);
    const double touch = (has(option, QStyle::State_Sunken) ? 0.2 : 0) +
                         (has(option, QStyle::State_MouseOver | QStyle::State_Enabled) ? 0.08 : 0);
    if (isFilled(option, widget)) {
        drawPanel(*painter, option->rect, 4 * style.unit, blend(style.accent, style.ink, touch), style.accent);
        return;
    }
    const QColor line = option->palette.color(QPalette::Mid);
    drawPanel(*painter, option->rect, 4 * style.unit, blend(style.paper, style.accent, touch + (on ? 0.16 : 0)),
              on ? style.accent : (flat ? QColor(Qt::transparent) : line));
}

void drawIndicator(const QStyleOption* option, QPainter* painter, const PaintStyle& style, bool round)
{
    const bool on = has(option, QStyle::State_On);
    const QColor color =
        !has(option, QStyle::State_Enabled) ? option->palette.color(QPalette::Mid) : (on ? style.accent : style.muted);
    const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const double corner = round ? box.width() / 2 : 3 * style.unit;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(color);
    painter->setBrush(on ? color : style.paper);
    painter->drawRoundedRect(box, corner, corner);
    const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
    if (on && round) {
        painter->setBrush(textColorOn(color));
        painter->drawEllipse(box.center(), box.width() / 4, box.width() / 4);
    } else if (on) {
        painter->setPen(style.pen(textColorOn(color), 1.8));
        painter->drawPolyline(QPolygonF{at(0.24, 0.52), at(0.43, 0.71), at(0.77, 0.3)});
    }
    painter->restore();
}

} // namespace

FlatStyle::FlatStyle(int leastTarget) : QProxyStyle("Fusion"), m_leastTarget(leastTarget) {}

int fingerHeight(const QWidget& widget, int height)
{
    return widget.style()->sizeFromContents(QStyle::CT_CustomBase, nullptr, {0, height}, &widget).height();
}

void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // A click leaves the keys with the arena, so that Space and the arrows go on steering the clock.
    const bool takesKeys = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QSlider*>(widget) ||
                           qobject_cast<QTabBar*>(widget) || qobject_cast<QComboBox*>(widget);
    if (takesKeys && widget->focusPolicy() != Qt::NoFocus) {
        widget->setFocusPolicy(Qt::TabFocus);
    }
    const bool isSpinBox = qobject_cast<QAbstractSpinBox*>(widget) != nullptr;
    if (isSpinBox) {
        widget->setFocusPolicy(Qt::StrongFocus);
    }
    if (isSpinBox || (takesKeys && !qobject_cast<QAbstractButton*>(widget))) {
        widget->installEventFilter(this);
    }
}

/// The wheel scrolls the panel, and never changes the control that happens to pass under the pointer.
bool FlatStyle::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return QProxyStyle::eventFilter(watched, event);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    const auto units = [&](double count) { return qRound(count * paintStyleOf(widget).unit); };
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return units(15);
    case PM_SliderThickness:
    case PM_SliderLength:
    case PM_SmallIconSize:
    case PM_TabBarTabHSpace:
        return units(18);
    case PM_ButtonIconSize:
        return units(20);
    case PM_TabBarTabVSpace:
        return units(10);
    case PM_ScrollBarExtent:
        return std::max(units(12), m_leastTarget * 2 / 3);
    case PM_SplitterWidth:
        return std::max(4, m_leastTarget / 6);
    case PM_MenuButtonIndicator:
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    QSize natural = type == CT_CustomBase ? size : QProxyStyle::sizeFromContents(type, option, size, widget);
    if (widget && widget->property(primaryProperty).toBool()) {
        natural.rwidth() += qRound(14 * paintStyleOf(widget).unit);
    }
    if (type == CT_MenuItem) {
        natural.rwidth() +=
            qRound(16 * (paintStyleOf(widget).unit - 1) + 8); // Fusion's room for marks and arrows does not grow.
    }
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    constexpr std::array targets{CT_PushButton, CT_ToolButton, CT_CheckBox,     CT_RadioButton,
                                 CT_ComboBox,   CT_LineEdit,   CT_SpinBox,      CT_Slider,
                                 CT_TabBarTab,  CT_MenuItem,   CT_ItemViewItem, CT_CustomBase};
    const bool isTarget =
        std::ranges::count(targets, type) > 0 && (!item || item->menuItemType != QStyleOptionMenuItem::Separator);
    return isTarget ? natural.expandedTo({type == CT_ItemViewItem ? 0 : m_leastTarget, m_leastTarget}) : natural;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonTool:
    case PE_PanelButtonCommand:
        drawButton(option, painter, widget);
        break;
    case PE_FrameLineEdit: {
        const PaintStyle style = paintStyleOf(widget);
        const bool refused = widget && widget->property(refusedProperty).toBool();
        const bool marked = refused || has(option, State_HasFocus);
        drawPanel(*painter, option->rect, 4 * style.unit, Qt::transparent,
                  refused ? style.warning : (marked ? style.accent : option->palette.color(QPalette::Mid)),
                  marked ? 2 : 1);
        break;
    }
    case PE_FrameFocusRect:
        if (has(option, State_KeyboardFocusChange)) {
            const PaintStyle style = paintStyleOf(widget);
            drawPanel(*painter, option->rect, 4 * style.unit, Qt::transparent, style.accent, 2);
        }
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        drawIndicator(option, painter, paintStyleOf(widget), element == PE_IndicatorRadioButton);
        break;
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_TabBarTabShape) {
        const PaintStyle style = paintStyleOf(widget);
        const int thickness = qRound(3 * style.unit);
        if (has(option, State_Selected) || has(option, State_MouseOver)) {
            painter->fillRect(option->rect.adjusted(thickness, option->rect.height() - thickness, -thickness, 0),
                              has(option, State_Selected) ? style.accent : option->palette.color(QPalette::Mid));
        }
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item && element == CE_MenuItem && has(option, State_Selected) && !item->icon.isNull()) {
        // Fusion would draw the dark icon on the highlight.
        QStyleOptionMenuItem light = *item;
        const int size = pixelMetric(PM_SmallIconSize, option, widget);
        light.icon = item->icon.pixmap({size, size}, painter->device()->devicePixelRatio(), QIcon::Selected);
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               button && element == CE_ToolButtonLabel && isFilled(option, widget)) {
        QStyleOptionToolButton light = *button;
        light.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        if (!button->icon.isNull()) {
            light.icon = button->icon.pixmap(button->iconSize, painter->device()->devicePixelRatio(), QIcon::Selected);
        }
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        button && control == CC_ToolButton) {
        QStyleOptionToolButton plain = *button;
        plain.features &= ~QStyleOptionToolButton::HasMenu; // Fusion's mark for it does not grow with the button.
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        return;
    }
    if (control != CC_Slider) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const PaintStyle style = paintStyleOf(widget);
    QRectF handle = subControlRect(control, option, SC_SliderHandle, widget);
    handle.moveTop((option->rect.height() - handle.height()) / 2);
    const QColor line = option->palette.color(QPalette::Mid);
    const QColor active = has(option, State_Enabled) ? style.accent : line;
    const QPointF start(handle.width() / 2, handle.center().y());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(style.pen(line, 4));
    painter->drawLine(start, QPointF(option->rect.width() - start.x(), start.y()));
    painter->setPen(style.pen(active, 4));
    painter->drawLine(start, handle.center());
    painter->setPen(style.pen(active, 2));
    painter->setBrush(has(option, State_HasFocus) ? active : style.paper);
    const double radius = std::min(handle.width(), handle.height()) / 2 - 2 * style.unit;
    painter->drawEllipse(handle.center(), radius, radius);
    painter->restore();
}

} // namespace carom
