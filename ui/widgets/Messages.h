#pragma once

#include <QString>

class QWidget;

namespace carom {

/// Says what could not be done and why, as plain text.
void tell(QWidget* window, const QString& what, const QString& cause);
/// Like tell(), with a button that offers a way on. True if it is taken.
bool ask(QWidget* window, const QString& what, const QString& cause, const QString& offer);

} // namespace carom
