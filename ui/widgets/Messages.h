#pragma once

#include <QString>

class QDialog;
class QWidget;

namespace carom {

/// Says what could not be done and why, as plain text.
void tell(QWidget* window, const QString& what, const QString& cause);
/// Like tell(), with a button that offers a way on. True if it is taken.
bool ask(QWidget* window, const QString& what, const QString& cause, const QString& offer);
/// A dialog can open under the pointer in the middle of a double click. Its present buttons then ignore the second.
void ignoreHastyClicks(QDialog& dialog);

} // namespace carom
