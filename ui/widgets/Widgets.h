#pragma once

// The small parts that all views are made of. Widgets and Actions make controls whose texts follow the language, by way
// of TextBinding, and a Refresher keeps a view in step with the Lab. NumberField, FormGrid, RefusalBubble, Messages and
// ProgressDialog are the common ways to ask and to tell.

#include "ui/widgets/Layouts.h"
#include "ui/widgets/TextBinding.h"

#include <QDialogButtonBox>
#include <QScrollArea>

class QAbstractButton;
class QAbstractScrollArea;
class QDialog;
class QPlainTextEdit;
class QLabel;
class QTabWidget;

// Plain widgets whose texts follow a switch of language.
namespace carom {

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

/// For plain text that wraps.
QLabel* makeParagraph(const QString& id, const QString& text = {});
/// Hides the label if the text is empty.
void say(QLabel* label, const QString& text);
/// In bold, at whatever size the text has.
QLabel* makeHeading(Text text);
/// A small grey heading over a group of controls.
QLabel* makeCaption(Text text);

/// A box of a few lines, which Tab leaves.
QPlainTextEdit* makeTextBox(const QString& id, int lines);
/// Buttons that accept or reject the dialog.
QDialogButtonBox* makeDialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons which);
/// For the paint event of a list or table that is empty: says why, in its middle.
void paintHint(QAbstractScrollArea& view, const QString& hint);
/// Lets `content` scroll where there is too little room for it.
QScrollArea* scrolling(QWidget* content);
/// Gives a dialog that size in the units of its paint style, as far as its screen has room.
void resizeToFit(QWidget& dialog, QSize size);

} // namespace carom
