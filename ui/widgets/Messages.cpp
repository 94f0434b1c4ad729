#include "ui/widgets/Messages.h"

#include <QMessageBox>
#include <QPushButton>

namespace carom {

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
    return box.exec() == QMessageBox::Ok;
}

} // namespace carom
