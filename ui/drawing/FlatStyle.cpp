#include "ui/drawing/FlatStyle.h"

#include "ui/drawing/FlatControls.h"
#include "ui/drawing/Icons.h"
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

#include <map>

namespace carom {

namespace {

/// Whether it is a quiet field that nobody is using.
bool isResting(const QStyleOption& option, const QWidget* widget)
{
    return widget && widget->property(quietProperty).toBool() && !widget->property(refusedProperty).toBool() &&
           !option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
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
    if (type == CT_PushButton) {
        natural = natural.expandedTo({size.width() + qRound(20 * paintStyleOf(widget).unit), 0});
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
    case SH_MessageBox_CenterButtons:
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
        drawButton(*option, *painter, widget);
        break;
    case PE_PanelLineEdit:
        if (!isResting(*option, widget)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        break;
    case PE_FrameLineEdit: {
        const PaintStyle style = paintStyleOf(widget);
        const bool refused = widget && widget->property(refusedProperty).toBool();
        const bool marked = refused || option->state.testFlag(State_HasFocus);
        drawPanel(*painter, option->rect, 4 * style.unit, Qt::transparent,
                  refused ? style.warning : (marked ? style.accent : option->palette.color(QPalette::Mid)),
                  marked ? 2 : 1);
        break;
    }
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange)) {
            const PaintStyle style = paintStyleOf(widget);
            drawPanel(*painter, option->rect, 4 * style.unit, Qt::transparent,
                      isFilled(*option, widget) ? textColorOn(style.accent) : style.accent, 2);
        }
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        drawIndicator(*option, *painter, widget, element == PE_IndicatorRadioButton);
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
        if (option->state.testFlag(State_Selected) || option->state.testFlag(State_MouseOver)) {
            painter->fillRect(option->rect.adjusted(thickness, option->rect.height() - thickness, -thickness, 0),
                              option->state.testFlag(State_Selected) ? style.accent
                                                                     : option->palette.color(QPalette::Mid));
        }
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item && element == CE_MenuItem && option->state.testFlag(State_Selected) && !item->icon.isNull()) {
        // Fusion would draw the dark icon on the highlight.
        QStyleOptionMenuItem light = *item;
        const int size = pixelMetric(PM_SmallIconSize, option, widget);
        light.icon = item->icon.pixmap({size, size}, painter->device()->devicePixelRatio(), QIcon::Selected);
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               button && element == CE_ToolButtonLabel && isFilled(*option, widget)) {
        QStyleOptionToolButton light = *button;
        light.font.setBold(true);
        light.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        if (!button->icon.isNull()) {
            light.icon = button->icon.pixmap(button->iconSize, painter->device()->devicePixelRatio(), QIcon::Selected);
        }
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else if (const auto* push = qstyleoption_cast<const QStyleOptionButton*>(option);
               push && element == CE_PushButtonLabel && isFilled(*option, widget)) {
        QStyleOptionButton light = *push;
        light.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else if (const auto* list = qstyleoption_cast<const QStyleOptionComboBox*>(option); list && !list->frame) {
        QStyleOptionComboBox besideArrow = *list; // No frame ties the text to its arrow.
        besideArrow.textAlignment = Qt::AlignRight | Qt::AlignVCenter;
        QProxyStyle::drawControl(element, &besideArrow, painter, widget);
    } else if (element == CE_ProgressBarGroove) {
        const PaintStyle style = paintStyleOf(widget);
        drawPanel(*painter, option->rect, 3 * style.unit, style.paper, option->palette.color(QPalette::Mid));
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
               bar && element == CE_ProgressBarContents && bar->maximum > bar->minimum) {
        drawProgress(*bar, *painter, widget);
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
        if (isSegment(widget)) {
            plain.state.setFlag(State_AutoRaise, false).setFlag(State_Raised);
        }
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else if (const auto* list = qstyleoption_cast<const QStyleOptionComboBox*>(option);
               list && control == CC_ComboBox) {
        drawDropDown(*list, *painter, widget, subControlRect(control, option, SC_ComboBoxArrow, widget));
    } else if (control == CC_ScrollBar) {
        drawScrollBar(*option, *painter, widget, subControlRect(control, option, SC_ScrollBarSlider, widget));
    } else if (control == CC_Slider) {
        drawSlider(*option, *painter, widget, subControlRect(control, option, SC_SliderHandle, widget));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

/// A scroll bar has no arrows.
QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (!bar || control != CC_ScrollBar) {
        return QProxyStyle::subControlRect(control, option, part, widget);
    }
    const bool isLevel = bar->orientation == Qt::Horizontal;
    const QSize size = isLevel ? bar->rect.size() : bar->rect.size().transposed();
    const double shown = bar->pageStep / std::max(1.0, 1.0 * bar->maximum - bar->minimum + bar->pageStep);
    const int handle = std::min(std::max(qRound(shown * size.width()), 3 * size.height() / 2), size.width());
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, size.width() - handle,
                                              bar->upsideDown);
    const auto stretch = [&](int from, int until) {
        return isLevel ? QRect(from, 0, until - from, size.height()) : QRect(0, from, size.height(), until - from);
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return stretch(0, size.width());
    case SC_ScrollBarSubPage:
        return stretch(0, start);
    case SC_ScrollBarSlider:
        return stretch(start, start + handle);
    case SC_ScrollBarAddPage:
        return stretch(start + handle, size.width());
    default:
        return {};
    }
}

/// Qt's own dialogs ask for these.
QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    static const std::map<StandardPixmap, const char*> names{
        {SP_ArrowBack, "back"},          {SP_ArrowForward, "forward"},       {SP_FileDialogToParent, "up"},
        {SP_FileDialogNewFolder, "add"}, {SP_FileDialogListView, "columns"}, {SP_FileDialogDetailedView, "menu"},
        {SP_DirIcon, "folder"},          {SP_DirHomeIcon, "folder"},         {SP_FileIcon, "file"},
        {SP_ComputerIcon, "present"}};
    if (which >= SP_MessageBoxInformation && which <= SP_MessageBoxQuestion) {
        return {};
    }
    const auto name = names.find(which);
    return name != names.end() ? icon(name->second) : QProxyStyle::standardIcon(which, option, widget);
}

} // namespace carom
