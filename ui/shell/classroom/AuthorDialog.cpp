#include "ui/shell/classroom/AuthorDialog.h"

#include "core/lesson/StudentWork.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/Widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace carom {

namespace {

struct AuthorDialog {
    Q_DECLARE_TR_FUNCTIONS(carom::AuthorDialog)
};

} // namespace

std::optional<QString> askForAuthor(QWidget* window, bool offersLessonAlone, const QString& replaced)
{
    QDialog dialog(window);
    dialog.setWindowTitle(AuthorDialog::tr("Whose answers are these?"));
    QLabel* request = makeParagraph(
        "whoseAnswers",
        AuthorDialog::tr("Type the name of the person who gave these answers. They get a file of their own."));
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
                ? AuthorDialog::tr("For teachers: “Save the lesson alone” leaves the answers out.")
                : AuthorDialog::tr("For teachers: “Save the lesson alone” leaves the answers out and replaces “%1”.")
                      .arg(replaced));
        QPushButton* alone =
            buttons->addButton(AuthorDialog::tr("Save the lesson alone"), QDialogButtonBox::ActionRole);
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

} // namespace carom
