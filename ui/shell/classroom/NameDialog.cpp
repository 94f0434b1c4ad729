#include "ui/shell/classroom/NameDialog.h"

#include "ui/shell/files/SceneOpener.h"
#include "ui/widgets/FormGrid.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace carom {

NameDialog::NameDialog(Occasion occasion, const QString& name, QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit(name))
{
    const bool restarts = occasion == Occasion::Restart;
    setWindowTitle(restarts ? tr("Restart the lesson") : tr("Your name"));
    m_name->setObjectName("newName");
    m_name->setMaxLength(longestStudentName);
    m_name->selectAll();
    QLabel* whose =
        makeParagraph("whoseWork", name.isEmpty() ? tr("This lesson was begun without a name. Was that you?")
                                                  : tr("The work so far belongs to “%1”. Is that you?").arg(name));
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    QPushButton* same = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    same->setObjectName("samePerson");
    QPushButton* other = buttons->addButton(tr("No, start afresh"), QDialogButtonBox::ActionRole);
    other->setObjectName("otherPerson");
    // Enter, pressed out of habit after a name, must not answer the question, unless a restart was asked for.
    for (QPushButton* button : {same, other, buttons->button(QDialogButtonBox::Cancel)}) {
        button->setAutoDefault(restarts);
    }
    for (QPushButton* button : {same, other}) {
        connect(button, &QPushButton::clicked, this, [this, isSame = button == same] {
            m_isSamePerson = isSame;
            accept();
        });
    }
    const auto followTyping = [this, same, other, name, restarts] {
        const QString typed = m_name->text().simplified();
        same->setText(name.isEmpty() || typed == name ? tr("Yes, it is my work") : tr("Yes, correct my name"));
        same->setEnabled(!typed.isEmpty());
        if (restarts) {
            (typed == name ? same : other)->setDefault(true);
        }
    };
    connect(m_name, &QLineEdit::textChanged, this, followTyping);
    followTyping();

    auto* form = new FormGrid(this);
    if (restarts) {
        QLabel* note = makeParagraph(
            "restartNote",
            tr("The lesson will restart. Your own first predictions are kept; anyone else starts afresh."));
        form->addRow(note);
    }
    form->addRow(tr("Your name"), m_name);
    form->addRow(whose);
    form->addRow(buttons);
    m_name->setFocus();
    ignoreHastyClicks(*this);
}

bool NameDialog::askWhoIsThere(Occasion occasion, Lab& lab, SceneOpener& opener, SceneSaver& saver, QWidget* window)
{
    confirmTyping(*window);
    lab.player().pause();
    const QString before = lab.document().work().name;
    NameDialog dialog(occasion, before, window);
    if (dialog.exec() != Accepted) {
        return false;
    }
    const QString typed = dialog.m_name->text().simplified();
    if (dialog.m_isSamePerson || (saver.mayLeaveToItsOwner() && opener.startAfresh() && typed != before)) {
        lab.document().setName(typed);
    }
    return dialog.m_isSamePerson;
}

} // namespace carom
