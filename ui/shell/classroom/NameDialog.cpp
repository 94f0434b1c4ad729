#include "ui/shell/classroom/NameDialog.h"

#include "ui/widgets/FormGrid.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace carom {

namespace {

struct NameDialog {
    Q_DECLARE_TR_FUNCTIONS(carom::NameDialog)
};

QLineEdit* makeNameField(const QString& id, const QString& name)
{
    auto* field = new QLineEdit(name);
    field->setObjectName(id);
    field->setMaxLength(longestStudentName);
    return field;
}

/// Save, which needs a name in the field, and Cancel.
QDialogButtonBox* makeSaveButtons(QDialog& dialog, const QLineEdit* name)
{
    QDialogButtonBox* buttons = makeDialogButtons(dialog, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    const auto allowSaving = [name, save = buttons->button(QDialogButtonBox::Save)] {
        save->setEnabled(!name->text().trimmed().isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, allowSaving);
    allowSaving();
    return buttons;
}

} // namespace

bool askWhoIsThere(NameOccasion occasion, Lab& lab, SceneOpener& opener, SceneSaver& saver, QWidget* window)
{
    confirmTyping(*window);
    lab.player().pause();
    const QString name = lab.document().work().name;
    const bool restarts = occasion == NameOccasion::Restart;
    QDialog dialog(window);
    dialog.setWindowTitle(restarts ? NameDialog::tr("Restart the lesson") : NameDialog::tr("Your name"));
    QLineEdit* field = makeNameField("newName", name);
    field->selectAll();
    QLabel* whose = makeParagraph(
        "whoseWork", name.isEmpty() ? NameDialog::tr("This lesson was begun without a name. Was that you?")
                                    : NameDialog::tr("The work so far belongs to “%1”. Is that you?").arg(name));
    QDialogButtonBox* buttons = makeDialogButtons(dialog, QDialogButtonBox::Cancel);
    bool isSamePerson = false;
    QPushButton* same = addDialogButton(*buttons, {}, "samePerson", [&] {
        isSamePerson = true;
        dialog.accept();
    });
    QPushButton* other =
        addDialogButton(*buttons, NameDialog::tr("No, start afresh"), "otherPerson", [&] { dialog.accept(); });
    // Enter, pressed out of habit after a name, must not answer the question, unless a restart was asked for.
    for (QPushButton* button : {same, other, buttons->button(QDialogButtonBox::Cancel)}) {
        button->setAutoDefault(restarts);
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
        const QString note =
            NameDialog::tr("The lesson will restart. Your own first predictions are kept; anyone else starts afresh.");
        form->addRow(makeParagraph("restartNote", note));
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

std::optional<QString> askForAuthor(QWidget* window, bool offersLessonAlone, const QString& replaced)
{
    QDialog dialog(window);
    dialog.setWindowTitle(NameDialog::tr("Whose answers are these?"));
    QLabel* request = makeParagraph(
        "whoseAnswers",
        NameDialog::tr("Type the name of the person who gave these answers. They get a file of their own."));
    QLineEdit* field = makeNameField("authorName", {});
    field->setAccessibleName(dialog.windowTitle());
    field->setMinimumWidth(45 * dialog.fontMetrics().averageCharWidth()); // Room for the title.
    QLabel* note = makeParagraph("lessonAloneNote");

    QDialogButtonBox* buttons = makeSaveButtons(dialog, field);
    buttons->button(QDialogButtonBox::Save)->setDefault(true);
    layOutPage(&dialog, {request, field, note, buttons});
    note->setVisible(offersLessonAlone);
    field->setFocus();

    bool isLessonAlone = false;
    if (offersLessonAlone) {
        note->setText(
            replaced.isEmpty()
                ? NameDialog::tr("For teachers: “Save the lesson alone” leaves the answers out.")
                : NameDialog::tr("For teachers: “Save the lesson alone” leaves the answers out and replaces “%1”.")
                      .arg(replaced));
        addDialogButton(*buttons, NameDialog::tr("Save the lesson alone"), "lessonAlone", [&] {
            isLessonAlone = true;
            dialog.accept();
        });
    }

    ignoreHastyClicks(dialog);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    const QString name = isLessonAlone ? QString() : field->text().simplified();
    return isAccepted && (isLessonAlone || !name.isEmpty()) ? std::optional(name) : std::nullopt;
}

std::optional<StudentWork> askForWorkToHandIn(const Document& document, const std::function<void()>& changeName,
                                              QWidget* window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(NameDialog::tr("Hand in"));
    QLineEdit* name = makeNameField("handInName", document.work().name);
    QPlainTextEdit* finding = makeTextBox("finding", 4);
    name->setAccessibleName(NameDialog::tr("Your name"));
    name->setReadOnly(!name->text().isEmpty() && document.isBegun());
    finding->setPlainText(document.work().finding);
    const auto followChange = [&] {
        const bool isUntouched = finding->toPlainText() == document.work().finding;
        changeName();
        name->setText(document.work().name);
        name->setReadOnly(document.isBegun());
        if (isUntouched) {
            finding->setPlainText(document.work().finding);
        }
    };
    QPushButton* change = makePushButton([] { return NameDialog::tr("Change…"); }, "changeName", followChange);
    QWidget* nameRow = makeRow({name, change});
    change->setVisible(name->isReadOnly());
    nameRow->setFocusProxy(name);
    QLabel* note = makeParagraph(
        {}, NameDialog::tr("Your answers, trials and plot are saved with this in one file. Give it to your teacher."));
    QDialogButtonBox* buttons = makeSaveButtons(dialog, name);

    auto* form = new FormGrid(&dialog);
    form->addRow(NameDialog::tr("Your name"), nameRow);
    form->addRow(NameDialog::tr("What did you find?"), finding);
    form->addRow(note);
    form->addRow(buttons);
    name->isReadOnly() ? finding->setFocus() : name->setFocus();
    QWidget::setTabOrder(name, change);
    QWidget::setTabOrder(change, finding);
    resizeToFit(dialog, {600, 240});
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return StudentWork{name->text().simplified(), document.work().responses, finding->toPlainText().trimmed()};
}

} // namespace carom
