#include "ui/widgets/Widgets.h"

#include "ui/drawing/Icons.h"
#include "ui/drawing/PaintStyle.h"

#include <QDialog>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

namespace carom {

QLabel* makeLabel(Text text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    bindTexts(label, [label, text = std::move(text)] { label->setText(text()); });
    return label;
}

QLabel* makeRichLabel(Text text)
{
    QLabel* label = makeLabel(std::move(text));
    label->setTextFormat(Qt::RichText);
    return label;
}

void addTab(QTabWidget* tabs, QWidget* page, Text title)
{
    tabs->addTab(page, {});
    tabs->setUsesScrollButtons(false);
    tabs->setElideMode(Qt::ElideRight);
    bindTexts(tabs, [tabs, page, title = std::move(title)] { tabs->setTabText(tabs->indexOf(page), title()); });
}

void nameForAccess(QWidget* widget, Text name)
{
    bindTexts(widget, [widget, name = std::move(name)] { widget->setAccessibleName(name()); });
}

QAbstractButton* makeIconButton(const QString& iconName, Text text)
{
    auto* button = makeButton<QToolButton>(text);
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    bindTexts(button, [button, text = std::move(text)] { button->setToolTip(text()); });
    return button;
}

void resizeToFit(QWidget& dialog, QSize size)
{
    dialog.resize((size * PaintStyle(dialog).unit).boundedTo(dialog.screen()->availableSize() * 0.88));
}

QScrollArea* scrolling(QWidget* content)
{
    auto* page = new QWidget;
    layOutColumn(page, {content, LayoutPart::spare()}, -1, {2, 2, 2, 0});
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QLabel* makeParagraph(const QString& id, const QString& text)
{
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A very long word must not widen the panel.
    return label;
}

void say(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QLabel* makeHeading(Text text)
{
    QLabel* label = makeLabel(std::move(text));
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QLabel* makeCaption(Text text)
{
    QLabel* label = makeLabel(std::move(text));
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QPlainTextEdit* makeTextBox(const QString& id, int lines)
{
    auto* box = new QPlainTextEdit;
    box->setObjectName(id);
    box->setTabChangesFocus(true);
    box->setFixedHeight(lines * box->fontMetrics().lineSpacing() + 12);
    return box;
}

QDialogButtonBox* makeDialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons which)
{
    auto* buttons = new QDialogButtonBox(which, &dialog); // Only within its dialog can a button be made the default.
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void paintHint(QAbstractScrollArea& view, const QString& hint)
{
    QPainter painter(view.viewport());
    painter.setPen(view.palette().color(QPalette::PlaceholderText));
    painter.drawText(view.viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, hint);
}

} // namespace carom
