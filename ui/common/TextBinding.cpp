#include "ui/common/TextBinding.h"

#include "ui/common/Icons.h"

#include <QEvent>
#include <QLabel>
#include <QTabWidget>
#include <QToolButton>

#include <list>

namespace carom {

namespace {

constexpr const char* bindingsName = "textBindings";

/// One for each widget, so that its bindings run in the order in which they were made.
class Bindings : public QObject {
public:
    explicit Bindings(QWidget* owner) : QObject(owner)
    {
        setObjectName(bindingsName);
        owner->installEventFilter(this);
    }

    void add(std::function<void()> apply) { m_all.push_back(std::move(apply)); }

protected:
    bool eventFilter(QObject* /*owner*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange) {
            for (const auto& apply : m_all) {
                apply();
            }
        }
        return false;
    }

private:
    std::list<std::function<void()>> m_all;
};

} // namespace

void bindTexts(QWidget* owner, std::function<void()> apply)
{
    apply();
    auto* bindings = static_cast<Bindings*>(owner->findChild<QObject*>(bindingsName, Qt::FindDirectChildrenOnly));
    (bindings ? bindings : new Bindings(owner))->add(std::move(apply));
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

} // namespace carom
