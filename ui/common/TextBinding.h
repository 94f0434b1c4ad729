#pragma once

#include "core/text/Language.h"

#include <functional>

class QAbstractButton;
class QLabel;
class QTabWidget;
class QWidget;

namespace carom {

/// Runs `apply` now, and again after every switch of language for as long as `owner` lives.
void bindTexts(QWidget* owner, std::function<void()> apply);

/// A label that shows its text as plain text.
QLabel* makeLabel(Text text);
/// A label for Carom's own rich text, such as symbols with subscripts.
QLabel* makeRichLabel(Text text);

/// A push button, check box or radio button.
template <typename Button>
Button* makeButton(Text text)
{
    auto* button = new Button;
    bindTexts(button, [button, text = std::move(text)] { button->setText(text()); });
    return button;
}

void addTab(QTabWidget* tabs, QWidget* page, Text title);

/// Sets what a screen reader calls the widget.
void nameForAccess(QWidget* widget, Text name);
/// A flat button that shows only an icon; the text is its tool tip and its accessible name.
QAbstractButton* makeIconButton(const QString& iconName, Text text);

} // namespace carom
