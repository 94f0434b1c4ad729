#pragma once

#include "core/model/Lab.h"

#include <QTimer>
#include <QWidget>

namespace carom {

/// Keeps a widget in step with the lab and the language: at once while the clock stands, at a limited rate while it
/// runs, and not at all while the widget is hidden.
class Refresher : public QObject {
public:
    /// It belongs to `widget`, and first refreshes when that is shown.
    Refresher(QWidget* widget, Lab& lab, std::function<void()> refresh,
              std::chrono::milliseconds interval = std::chrono::milliseconds(60));

private:
    void request();
    void run();

    QWidget* m_widget;
    const Lab& m_lab;
    std::function<void()> m_refresh;
    std::chrono::milliseconds m_interval;
    QTimer m_timer;
};

} // namespace carom
