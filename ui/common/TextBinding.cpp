#include "ui/common/TextBinding.h"

#include "ui/common/Icons.h"

#include <QEvent>
#include <QLabel>
#include <QTabWidget>
#include <QToolButton>

namespace carom {

namespace {

class Binding : public QObject {
public:
    Binding(QWidget* owner, std::function<void()> apply) : QObject(owner), m_apply(std::move(apply))
    {
        owner->installEventFilter(this);
        m_apply();
    }

protected:
    bool eventFilter(QObject* /*owner*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange) {
            m_apply();
        }
        return false;
    }

private:
    std::function<void()> m_apply;
};

} // namespace

void bindTexts(QWidget* owner, std::function<void()> apply)
{
    new Binding(owner, std::move(apply));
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
