#include "ui/widgets/Messages.h"

#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>

namespace carom {

Message::Message(QWidget* window, const QString& what, const QString& cause, StandardButtons buttons)
    : QMessageBox(NoIcon, "Carom", {}, buttons, window)
{
    setTextFormat(Qt::PlainText);
    setText((what.isEmpty() ? cause : what).trimmed());
    setInformativeText(what.isEmpty() ? QString() : cause.trimmed());
    for (QLabel* label : findChildren<QLabel*>()) {
        label->setTextFormat(Qt::PlainText); // Qt 6.4 would guess the format of the informative text.
        if (label->objectName() == "qt_msgbox_label") {
            label->setFont(boldFont());
        }
    }
}

int Message::exec()
{
    const double unit = PaintStyle(*this).unit;
    for (QAbstractButton* button : buttons()) {
        button->setMinimumHeight(std::max(button->sizeHint().height(), qRound(28 * unit)));
    }
    // Each new text or icon gives the box a new layout, so that is adjusted last.
    if (auto* grid = qobject_cast<QGridLayout*>(layout())) {
        const int width = std::min(qRound(360 * unit), screen()->availableSize().width() * 2 / 5);
        const int indent = iconPixmap().isNull() ? 15 : 0; // Pixels that Qt leaves in place of an icon.
        grid->setContentsMargins(QMargins(16, 18, 16, 14) * unit - QMargins(indent, 0, 0, 0));
        grid->setHorizontalSpacing(iconPixmap().isNull() ? 0 : grid->horizontalSpacing());
        grid->setVerticalSpacing(qRound(12 * unit));
        grid->addItem(new QSpacerItem(width, 0, QSizePolicy::Minimum), grid->rowCount(), 0, 1, grid->columnCount());
    }
    ignoreHastyClicks(*this);
    return QMessageBox::exec();
}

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
    Message box(window, what, cause, QMessageBox::Ok);
    box.setDefaultButton(QMessageBox::Ok);
    box.exec();
}

bool ask(QWidget* window, const QString& what, const QString& cause, const QString& offer, Stakes stakes)
{
    Message box(window, what, cause, QMessageBox::Ok | QMessageBox::Cancel);
    box.button(QMessageBox::Ok)->setText(offer);
    box.setDefaultButton(stakes == Stakes::None ? QMessageBox::Ok : QMessageBox::Cancel);
    return box.exec() == QMessageBox::Ok;
}

} // namespace carom
