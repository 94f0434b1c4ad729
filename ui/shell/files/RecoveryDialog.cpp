#include "ui/shell/files/RecoveryDialog.h"

#include "ui/widgets/Messages.h"
#include "ui/widgets/Widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace carom {

namespace {

struct RecoveryDialog {
    Q_DECLARE_TR_FUNCTIONS(carom::RecoveryDialog)
};

} // namespace

std::optional<Leftover> chooseLeftover(std::vector<Leftover> leftovers, QWidget* window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(RecoveryDialog::tr("Recover unsaved work"));
    QLabel* note = makeParagraph({}, RecoveryDialog::tr("Choose your own work. That of others is kept for them."));
    auto* list = new QListWidget;
    list->setObjectName("leftovers");
    list->setAccessibleName(dialog.windowTitle());
    list->setWordWrap(true);
    for (const Leftover& leftover : leftovers) {
        const QString nameless =
            leftover.hasOnlyHands ? RecoveryDialog::tr("Counted hands") : RecoveryDialog::tr("Without a name");
        QStringList parts{leftover.student.isEmpty() ? nameless : leftover.student, leftover.title,
                          QLocale().toString(leftover.time, QLocale::ShortFormat)};
        parts.removeAll(QString());
        list->addItem(parts.join("  ·  "));
    }
    QDialogButtonBox* buttons =
        makeDialogButtons(dialog, QDialogButtonBox::Open | QDialogButtonBox::Discard | QDialogButtonBox::Cancel);
    const auto chosen = [&] { return leftovers.begin() + list->row(list->selectedItems().at(0)); };
    QObject::connect(buttons->button(QDialogButtonBox::Discard), &QPushButton::clicked, &dialog, [&] {
        const QListWidgetItem* item = list->selectedItems().at(0);
        if (ask(&dialog, RecoveryDialog::tr("This work will be lost for good:"), item->text(),
                RecoveryDialog::tr("Discard it"))) {
            Recovery::discard(chosen()->stem);
            leftovers.erase(chosen());
            delete item;
            list->clearSelection();
        }
        if (leftovers.empty()) {
            dialog.reject();
        }
    });
    const auto allowChoices = [list, buttons] {
        for (const auto button : {QDialogButtonBox::Open, QDialogButtonBox::Discard}) {
            buttons->button(button)->setEnabled(!list->selectedItems().isEmpty());
        }
    };
    QObject::connect(list, &QListWidget::itemSelectionChanged, &dialog, allowChoices);
    QObject::connect(list, &QListWidget::itemDoubleClicked, buttons->button(QDialogButtonBox::Open),
                     &QPushButton::click);
    allowChoices();

    layOutPage(&dialog, {note, list, buttons});
    resizeToFit(dialog, {560, 260});
    return dialog.exec() == QDialog::Accepted ? std::optional(*chosen()) : std::nullopt;
}

} // namespace carom
