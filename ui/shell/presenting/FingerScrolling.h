#pragma once

#include <QMouseEvent>
#include <QPointer>

#include <memory>

class QAbstractScrollArea;
class QWindow;

namespace carom {

/// Lets one finger scroll every list and panel of the application. A press is held back until it is known to be no
/// swipe, so that a swipe presses no button. QScroller's own gestures do not: the one for touch lets the press through,
/// and the other takes the mouse too.
class FingerScrolling : public QObject {
public:
    explicit FingerScrolling(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(QWindow& window, const QMouseEvent& event);
    bool follow(QWindow& window, const QMouseEvent& event);
    void passOn(QWindow& window, const QMouseEvent& latest);

    std::vector<std::unique_ptr<QMouseEvent>> m_held; ///< The press, and the double click that may go with it.
    QPointer<QAbstractScrollArea> m_scrolled;
};

} // namespace carom
