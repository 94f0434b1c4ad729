#pragma once

#include <QMessageBox>

namespace carom {

/// A message or a question in Carom's look: `what` in bold over its `cause`, both as plain text, and no icon.
class Message : public QMessageBox {
public:
    Message(QWidget* window, const QString& what, const QString& cause, StandardButtons buttons);
    int exec() override;
};

/// What it costs to take an offer. Enter takes only one that costs nothing.
enum class Stakes : std::uint8_t { Loss, None };

/// Says what could not be done and why, as plain text.
void tell(QWidget* window, const QString& what, const QString& cause);
/// Like tell(), with a button that offers a way on. True if it is taken.
bool ask(QWidget* window, const QString& what, const QString& cause, const QString& offer,
         Stakes stakes = Stakes::Loss);
/// A dialog can open under the pointer in the middle of a double click. Its present buttons then ignore the second.
void ignoreHastyClicks(QDialog& dialog);

} // namespace carom
