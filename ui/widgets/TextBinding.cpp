#include "ui/widgets/TextBinding.h"

#include <QEvent>
#include <QWidget>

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

} // namespace carom
