#pragma once

// The small parts that all views are made of. Widgets and Actions make controls whose texts follow the language, by way
// of TextBinding, and a Refresher keeps a view in step with the Lab. NumberField, FormGrid, RefusalBubble, Messages and
// ProgressDialog are the common ways to ask and to tell.

#include "ui/widgets/Layouts.h"
#include "ui/widgets/TextBinding.h"

#include <QDialogButtonBox>
#include <QEvent>
#include <QScrollArea>

class QAbstractButton;
class QAbstractItemView;
class QComboBox;
class QDialog;
class QPlainTextEdit;
class QLabel;
class QTableView;
class QTabWidget;

// Plain widgets, and filters for their events. A Text follows a switch of language, and a QString does not.
namespace carom {

/// A label that shows its text as plain text.
QLabel* makeLabel(Text text);
/// A label for Carom's own rich text, such as symbols with subscripts.
QLabel* makeRichLabel(Text text);

/// Gives a button its text, the name by which tests find it, and what a click does, if anything.
void setUpButton(QAbstractButton* button, Text text, const QString& id, std::function<void()> click);
/// A button of any kind.
template <typename Button>
Button* makeButton(Text text, const QString& id = {}, std::function<void()> click = {})
{
    auto* button = new Button;
    setUpButton(button, std::move(text), id, std::move(click));
    return button;
}
/// A push button that Enter in its dialog does not press.
QPushButton* makePushButton(Text text, const QString& id, std::function<void()> click = {});
/// A drop-down list. `name` is for a screen reader, where no label gives one.
QComboBox* makeList(const QString& id, const QStringList& items, const QString& name = {});

void addTab(QTabWidget* tabs, QWidget* page, Text title);

/// Sets what a screen reader calls the widget.
void nameForAccess(QWidget* widget, Text name);
/// A flat button that shows only an icon; the text is its tool tip and its accessible name.
QAbstractButton* makeIconButton(const QString& iconName, Text text, std::function<void()> click = {});

/// For plain text that wraps.
QLabel* makeParagraph(const QString& id, const QString& text = {}, QPalette::ColorRole color = QPalette::NoRole);
/// Hides the label if the text is empty.
void say(QLabel* label, const QString& text);
/// It takes its size and family from the widget that it is given to.
QFont boldFont();
/// In bold, at whatever size the text has.
QLabel* makeHeading(Text text);
/// A small grey heading over a group of controls.
QLabel* makeCaption(Text text);

/// A box of a few lines, which Tab leaves.
QPlainTextEdit* makeTextBox(const QString& id, int lines);
/// Buttons that accept or reject the dialog.
QDialogButtonBox* makeDialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons which);
/// Keeps an Enter that the fields pass on from closing the dialog.
void ignoreEnter(QDialog& dialog);
/// Adds a button that neither accepts nor rejects by itself.
QPushButton* addDialogButton(QDialogButtonBox& buttons, const QString& text, const QString& id,
                             std::function<void()> click);
/// Takes the grid, the frame, the selection and the row numbers from a table whose owner sets the columns' widths.
void makePlain(QTableView& table);
/// While a list or table has no rows, it says why in its middle.
void hintWhileEmpty(QAbstractItemView& view, Text hint);
/// Shows `filter` each event before the widget gets it. One for which it is true goes no further.
void filterEvents(QWidget* widget, std::function<bool(QEvent&)> filter);
/// Calls `react` whenever the widget is about to handle one of these events.
void onEvents(QWidget* widget, QList<QEvent::Type> types, std::function<void()> react);
/// Lets `content` scroll where there is too little room for it.
QScrollArea* scrolling(QWidget* content);
/// Gives a dialog that size in the units of its paint style, as far as its screen has room.
void resizeToFit(QWidget& dialog, QSize size);

} // namespace carom
