#include "ui/shell/classroom/NameDialog.h"

#include "core/lesson/StudentWork.h"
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

std::optional<QString> askForAuthor(QWidget* window, bool offersLessonAlone, const QString& replaced)
{
    QDialog dialog(window);
    dialog.setWindowTitle(NameDialog::tr("Whose answers are these?"));
    QLabel* request = makeParagraph(
        "whoseAnswers",
        NameDialog::tr("Type the name of the person who gave these answers. They get a file of their own."));
    auto* field = new QLineEdit;
    field->setObjectName("authorName");
    field->setAccessibleName(dialog.windowTitle());
    field->setMaxLength(longestStudentName);
    field->setMinimumWidth(45 * dialog.fontMetrics().averageCharWidth()); // Room for the title.
    QLabel* note = makeParagraph("lessonAloneNote");

    QDialogButtonBox* buttons = makeDialogButtons(dialog, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    save->setDefault(true);
    save->setEnabled(false);
    QObject::connect(field, &QLineEdit::textChanged, save,
                     [save](const QString& text) { save->setEnabled(!text.simplified().isEmpty()); });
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
        QPushButton* alone = buttons->addButton(NameDialog::tr("Save the lesson alone"), QDialogButtonBox::ActionRole);
        alone->setObjectName("lessonAlone");
        QObject::connect(alone, &QPushButton::clicked, &dialog, [&] {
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
    auto* name = new QLineEdit(document.work().name);
    QPlainTextEdit* finding = makeTextBox("finding", 4);
    name->setObjectName("handInName");
    name->setMaxLength(longestStudentName);
    name->setAccessibleName(NameDialog::tr("Your name"));
    name->setReadOnly(!name->text().isEmpty() && document.isBegun());
    finding->setPlainText(document.work().finding);
    auto* change = new QPushButton(NameDialog::tr("Change…"));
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
        {}, NameDialog::tr("Your answers, trials and plot are saved with this in one file. Give it to your teacher."));
    QDialogButtonBox* buttons = makeDialogButtons(dialog, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    const auto allowSaving = [name, save = buttons->button(QDialogButtonBox::Save)] {
        save->setEnabled(!name->text().trimmed().isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, allowSaving);
    allowSaving();

    auto* form = new FormGrid(&dialog);
    form->addRow(NameDialog::tr("Your name"), nameRow);
    form->addRow(NameDialog::tr("What did you find?"), finding);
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
