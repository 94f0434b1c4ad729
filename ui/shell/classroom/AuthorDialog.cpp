#include "ui/shell/classroom/AuthorDialog.h"

#include "core/lesson/StudentWork.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace carom {

AuthorDialog::AuthorDialog(QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit),
      m_buttons(makeDialogButtons(*this, QDialogButtonBox::Save | QDialogButtonBox::Cancel)),
      m_note(makeParagraph("lessonAloneNote"))
{
    setWindowTitle(tr("Whose answers are these?"));
    QLabel* request = makeParagraph(
        "whoseAnswers", tr("Type the name of the person who gave these answers. They get a file of their own."));
    m_name->setObjectName("authorName");
    m_name->setAccessibleName(windowTitle());
    m_name->setMaxLength(longestStudentName);
    m_name->setMinimumWidth(45 * fontMetrics().averageCharWidth()); // Room for the title.
    QPushButton* save = m_buttons->button(QDialogButtonBox::Save);
    save->setDefault(true);
    save->setEnabled(false);
    connect(m_name, &QLineEdit::textChanged, save,
            [save](const QString& text) { save->setEnabled(!text.simplified().isEmpty()); });

    layOutPage(this, {request, m_name, m_note, m_buttons});
    m_note->hide();
    m_name->setFocus();
}

void AuthorDialog::offerLessonAlone(const QString& replaced)
{
    m_note->setText(
        replaced.isEmpty()
            ? tr("For teachers: “Save the lesson alone” leaves the answers out.")
            : tr("For teachers: “Save the lesson alone” leaves the answers out and replaces “%1”.").arg(replaced));
    m_note->show();
    QPushButton* alone = m_buttons->addButton(tr("Save the lesson alone"), QDialogButtonBox::ActionRole);
    alone->setObjectName("lessonAlone");
    connect(alone, &QPushButton::clicked, this, [this] {
        m_isLessonAlone = true;
        accept();
    });
}

std::optional<QString> AuthorDialog::askForName()
{
    ignoreHastyClicks(*this);
    const bool isAccepted = exec() == Accepted;
    if (m_isLessonAlone) {
        return QString();
    }
    const QString name = m_name->text().simplified();
    return isAccepted && !name.isEmpty() ? std::optional(name) : std::nullopt;
}

} // namespace carom
