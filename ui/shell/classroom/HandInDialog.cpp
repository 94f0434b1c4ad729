#include "ui/shell/classroom/HandInDialog.h"

#include "ui/widgets/FormGrid.h"
#include "ui/widgets/Widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace carom {

namespace {

struct HandInDialog {
    Q_DECLARE_TR_FUNCTIONS(carom::HandInDialog)
};

} // namespace

std::optional<StudentWork> askForWorkToHandIn(const Document& document, const std::function<void()>& changeName,
                                              QWidget* window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(HandInDialog::tr("Hand in"));
    auto* name = new QLineEdit(document.work().name);
    QPlainTextEdit* finding = makeTextBox("finding", 4);
    name->setObjectName("handInName");
    name->setMaxLength(longestStudentName);
    name->setAccessibleName(HandInDialog::tr("Your name"));
    name->setReadOnly(!name->text().isEmpty() && document.isBegun());
    finding->setPlainText(document.work().finding);
    auto* change = new QPushButton(HandInDialog::tr("Change…"));
    change->setObjectName("changeName");
    change->setAutoDefault(false);
    QObject::connect(change, &QPushButton::clicked, &dialog, [&] {
        const bool isUntouched = finding->toPlainText() == document.work().finding;
        changeName();
        name->setText(document.work().name);
        name->setReadOnly(document.isBegun());
        if (isUntouched) {
            finding->setPlainText(document.work().finding);
        }
    });
    auto* nameRow = new QWidget;
    layOutRow(nameRow, {name, change});
    change->setVisible(name->isReadOnly());
    nameRow->setFocusProxy(name);
    QLabel* note = makeParagraph(
        {},
        HandInDialog::tr("Your answers, trials and plot are saved with this in one file. Give it to your teacher."));
    QDialogButtonBox* buttons = makeDialogButtons(dialog, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    const auto allowSaving = [name, save = buttons->button(QDialogButtonBox::Save)] {
        save->setEnabled(!name->text().trimmed().isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, allowSaving);
    allowSaving();

    auto* form = new FormGrid(&dialog);
    form->addRow(HandInDialog::tr("Your name"), nameRow);
    form->addRow(HandInDialog::tr("What did you find?"), finding);
    form->addRow(note);
    form->addRow(buttons);
    if (name->isReadOnly()) {
        finding->setFocus();
    }
    resizeToFit(dialog, {600, 240});
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return StudentWork{name->text().simplified(), document.work().responses, finding->toPlainText().trimmed()};
}

} // namespace carom
