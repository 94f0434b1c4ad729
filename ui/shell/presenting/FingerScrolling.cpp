#include "ui/shell/presenting/FingerScrolling.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QScroller>
#include <QWindow>

namespace carom {

namespace {

/// The innermost area under that point that has room to scroll in one of those directions.
QAbstractScrollArea* areaAt(const QWindow& window, const QMouseEvent& press, Qt::Orientations directions)
{
    const QWidget* top = QWidget::find(window.winId());
    QWidget* widget = top ? top->childAt(press.position().toPoint()) : nullptr;
    for (; widget && !widget->isWindow() && !qobject_cast<QScrollBar*>(widget); widget = widget->parentWidget()) {
        auto* area = qobject_cast<QAbstractScrollArea*>(widget->parentWidget());
        // In a text that is being written, a finger selects.
        if (area && area->viewport() == widget && !qobject_cast<QPlainTextEdit*>(area) &&
            ((directions.testFlag(Qt::Vertical) && area->verticalScrollBar()->maximum() > 0) ||
             (directions.testFlag(Qt::Horizontal) && area->horizontalScrollBar()->maximum() > 0))) {
            return area;
        }
    }
    return nullptr;
}

void feed(QAbstractScrollArea& area, QScroller::Input input, const QMouseEvent& event)
{
    QScroller::scroller(area.viewport())
        ->handleInput(input, area.viewport()->mapFromGlobal(event.globalPosition()),
                      static_cast<qint64>(event.timestamp()));
}

void prepare(QAbstractScrollArea& area)
{
    if (auto* view = qobject_cast<QAbstractItemView*>(&area)) {
        view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    }
    QScrollerProperties properties;
    properties.setScrollMetric(QScrollerProperties::DragStartDistance, 0);
    for (const auto policy :
         {QScrollerProperties::HorizontalOvershootPolicy, QScrollerProperties::VerticalOvershootPolicy}) {
        properties.setScrollMetric(policy, QVariant::fromValue(QScrollerProperties::OvershootAlwaysOff));
    }
    QScroller::scroller(area.viewport())->setScrollerProperties(properties);
}

} // namespace

FingerScrolling::FingerScrolling(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool FingerScrolling::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!watched->isWindowType() || !event->spontaneous() ||
        (!isPress && event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)) {
        return false;
    }
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    auto& window = *static_cast<QWindow*>(watched);
    return mouse.deviceType() == QInputDevice::DeviceType::TouchScreen &&
           (isPress ? press(window, mouse) : follow(window, mouse));
}

bool FingerScrolling::press(QWindow& window, const QMouseEvent& event)
{
    if (event.type() == QEvent::MouseButtonPress) {
        m_held.clear();
        m_scrolled = nullptr;
    }
    QAbstractScrollArea* area = areaAt(window, event, Qt::Horizontal | Qt::Vertical);
    if (area) {
        QScroller::scroller(area->viewport())->stop();
        m_held.emplace_back(event.clone());
    }
    return area != nullptr;
}

bool FingerScrolling::follow(QWindow& window, const QMouseEvent& event)
{
    const bool isRelease = event.type() == QEvent::MouseButtonRelease;
    if (!m_held.empty()) {
        const QPointF way = event.globalPosition() - m_held.front()->globalPosition();
        if (way.manhattanLength() >= 2 * QApplication::startDragDistance()) {
            m_scrolled =
                areaAt(window, *m_held.front(), std::abs(way.y()) > std::abs(way.x()) ? Qt::Vertical : Qt::Horizontal);
        } else if (!isRelease) {
            return true;
        }
        if (!m_scrolled) { // A tap, or a slider's drag.
            passOn(window, event);
            return true;
        }
        prepare(*m_scrolled);
        feed(*m_scrolled, QScroller::InputPress, *m_held.front());
        m_held.clear();
    }
    if (!m_scrolled) {
        return false;
    }
    feed(*m_scrolled, isRelease ? QScroller::InputRelease : QScroller::InputMove, event);
    m_scrolled = isRelease ? nullptr : m_scrolled;
    return true;
}

/// It goes by way of the event loop, since a press may open a menu that waits in a loop of its own for the release.
void FingerScrolling::passOn(QWindow& window, const QMouseEvent& latest)
{
    m_held.emplace_back(latest.clone());
    for (std::unique_ptr<QMouseEvent>& held : std::exchange(m_held, {})) {
        QCoreApplication::postEvent(&window, held.release());
    }
}

} // namespace carom
