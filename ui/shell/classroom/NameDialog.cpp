#include "ui/shell/classroom/NameDialog.h"

#include "ui/widgets/FormGrid.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace carom {

namespace {

struct NameDialog {
    Q_DECLARE_TR_FUNCTIONS(carom::NameDialog)
};

} // namespace

bool askWhoIsThere(NameOccasion occasion, Lab& lab, SceneOpener& opener, SceneSaver& saver, QWidget* window)
{
    confirmTyping(*window);
    lab.player().pause();
    const QString name = lab.document().work().name;
    const bool restarts = occasion == NameOccasion::Restart;
    QDialog dialog(window);
    dialog.setWindowTitle(restarts ? NameDialog::tr("Restart the lesson") : NameDialog::tr("Your name"));
    auto* field = new QLineEdit(name);
    field->setObjectName("newName");
    field->setMaxLength(longestStudentName);
    field->selectAll();
    QLabel* whose = makeParagraph(
        "whoseWork", name.isEmpty() ? NameDialog::tr("This lesson was begun without a name. Was that you?")
                                    : NameDialog::tr("The work so far belongs to “%1”. Is that you?").arg(name));
    QDialogButtonBox* buttons = makeDialogButtons(dialog, QDialogButtonBox::Cancel);
    QPushButton* same = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    same->setObjectName("samePerson");
    QPushButton* other = buttons->addButton(NameDialog::tr("No, start afresh"), QDialogButtonBox::ActionRole);
    other->setObjectName("otherPerson");
    // Enter, pressed out of habit after a name, must not answer the question, unless a restart was asked for.
    for (QPushButton* button : {same, other, buttons->button(QDialogButtonBox::Cancel)}) {
        button->setAutoDefault(restarts);
    }
    bool isSamePerson = false;
    QObject::connect(same, &QPushButton::clicked, &dialog, [&] { isSamePerson = true; });
    for (QPushButton* button : {same, other}) {
        QObject::connect(button, &QPushButton::clicked, &dialog, &QDialog::accept);
    }
    const auto followTyping = [field, same, other, name, restarts] {
        const QString typed = field->text().simplified();
        same->setText(name.isEmpty() || typed == name ? NameDialog::tr("Yes, it is my work")
                                                      : NameDialog::tr("Yes, correct my name"));
        same->setEnabled(!typed.isEmpty());
        if (restarts) {
            (typed == name ? same : other)->setDefault(true);
        }
    };
    QObject::connect(field, &QLineEdit::textChanged, &dialog, followTyping);
    followTyping();

    auto* form = new FormGrid(&dialog);
    if (restarts) {
        QLabel* note = makeParagraph(
            "restartNote",
            NameDialog::tr("The lesson will restart. Your own first predictions are kept; anyone else starts afresh."));
        form->addRow(note);
    }
    form->addRow(NameDialog::tr("Your name"), field);
    form->addRow(whose);
    form->addRow(buttons);
    field->setFocus();
    ignoreHastyClicks(dialog);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const QString typed = field->text().simplified();
    if (isSamePerson || (saver.mayLeave(SceneSaver::Whose::Anothers) && opener.startAfresh() && typed != name)) {
        lab.document().setName(typed);
    }
    return isSamePerson;
}

} // namespace carom
