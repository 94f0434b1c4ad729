#include "ui/widgets/Widgets.h"

#include "ui/drawing/Icons.h"
#include "ui/drawing/PaintStyle.h"

#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>

namespace carom {

namespace {

class EventFilter : public QObject {
public:
    EventFilter(QWidget* widget, std::function<bool(QEvent&)> filter) : QObject(widget), m_filter(std::move(filter)) {}

protected:
    bool eventFilter(QObject* /*widget*/, QEvent* event) override { return m_filter(*event); }

private:
    std::function<bool(QEvent&)> m_filter;
};

} // namespace

void filterEvents(QWidget* widget, std::function<bool(QEvent&)> filter)
{
    widget->installEventFilter(new EventFilter(widget, std::move(filter)));
}

void onEvents(QWidget* widget, QList<QEvent::Type> types, std::function<void()> react)
{
    filterEvents(widget, [types = std::move(types), react = std::move(react)](const QEvent& event) {
        if (types.contains(event.type())) {
            react();
        }
        return false;
    });
}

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

void setUpButton(QAbstractButton* button, Text text, const QString& id, std::function<void()> click)
{
    button->setObjectName(id);
    bindTexts(button, [button, text = std::move(text)] { button->setText(text()); });
    if (click) {
        QObject::connect(button, &QAbstractButton::clicked, button, std::move(click));
    }
}

QPushButton* makePushButton(Text text, const QString& id, std::function<void()> click)
{
    auto* button = makeButton<QPushButton>(std::move(text), id, std::move(click));
    button->setAutoDefault(false);
    return button;
}

QComboBox* makeList(const QString& id, const QStringList& items, const QString& name)
{
    auto* list = new QComboBox;
    list->setObjectName(id);
    list->addItems(items);
    list->setAccessibleName(name);
    return list;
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

QAbstractButton* makeIconButton(const QString& iconName, Text text, std::function<void()> click)
{
    auto* button = makeButton<QToolButton>(text, {}, std::move(click));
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
    auto* area = new QScrollArea;
    area->setWidget(makeColumn({content, LayoutPart::spare()}, -1, {2, 2, 2, 0}));
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QLabel* makeParagraph(const QString& id, const QString& text, QPalette::ColorRole color)
{
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(color);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A very long word must not widen the panel.
    return label;
}

void say(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QFont boldFont()
{
    QFont bold;
    bold.setBold(true);
    return bold;
}

QLabel* makeHeading(Text text)
{
    QLabel* label = makeLabel(std::move(text));
    label->setFont(boldFont());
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

void ignoreEnter(QDialog& dialog)
{
    filterEvents(&dialog, [](const QEvent& event) {
        const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
        return key == Qt::Key_Return || key == Qt::Key_Enter;
    });
}

QPushButton* addDialogButton(QDialogButtonBox& buttons, const QString& text, const QString& id,
                             std::function<void()> click)
{
    QPushButton* button = buttons.addButton(text, QDialogButtonBox::ActionRole);
    button->setObjectName(id);
    QObject::connect(button, &QPushButton::clicked, button, std::move(click));
    return button;
}

void makePlain(QTableView& table)
{
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setFrameShape(QFrame::NoFrame);
    table.setSelectionMode(QTableView::NoSelection);
    table.setTabKeyNavigation(false);
    table.setFocusPolicy(Qt::TabFocus);
    table.setHorizontalScrollMode(QTableView::ScrollPerPixel);
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.horizontalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->hide();
}

void hintWhileEmpty(QAbstractItemView& view, Text hint)
{
    onEvents(view.viewport(), {QEvent::Paint}, [&view, hint = std::move(hint)] {
        if (view.model()->rowCount() == 0) {
            QPainter painter(view.viewport());
            painter.setPen(view.palette().color(QPalette::PlaceholderText));
            painter.drawText(view.viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, hint());
        }
    });
}

} // namespace carom
