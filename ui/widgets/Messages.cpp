#include "ui/widgets/Messages.h"

#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QMessageBox>
#include <QPushButton>

namespace carom {

void ignoreHastyClicks(QDialog& dialog)
{
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        filterEvents(button, [haste = QDeadlineTimer()](const QEvent& event) mutable {
            if (event.type() == QEvent::Show) {
                haste.setRemainingTime(QApplication::doubleClickInterval());
            }
            const bool isPress =
                event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
            return isPress && !haste.hasExpired();
        });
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
