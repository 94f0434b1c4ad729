#pragma once

#include <QString>

class QWidget;

namespace carom {

/// Explains in a bubble beside a control why it did not do as asked. A window has one such bubble.
void showRefusal(QWidget* control, const QString& reason);
void hideRefusal(const QWidget* anyInWindow);

} // namespace carom
