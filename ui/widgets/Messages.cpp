#include "ui/widgets/Messages.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QMessageBox>
#include <QPushButton>

namespace carom {

namespace {

class HastyClickFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show) {
            m_haste.setRemainingTime(QApplication::doubleClickInterval());
        }
        const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
        return isPress && !m_haste.hasExpired();
    }

private:
    QDeadlineTimer m_haste;
};

} // namespace

void ignoreHastyClicks(QDialog& dialog)
{
    auto* filter = new HastyClickFilter(&dialog);
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        button->installEventFilter(filter);
    }
}

void tell(QWidget* window, const QString& what, const QString& cause)
{
    ask(window, what, cause, {});
}

bool ask(QWidget* window, const QString& what, const QString& cause, const QString& offer)
{
    QMessageBox box(QMessageBox::Warning, "Carom", {}, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.setText((what + "\n\n" + cause).trimmed());
    if (!offer.isEmpty()) {
        box.button(QMessageBox::Ok)->setText(offer);
        box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    }
    ignoreHastyClicks(box);
    return box.exec() == QMessageBox::Ok;
}

} // namespace carom
