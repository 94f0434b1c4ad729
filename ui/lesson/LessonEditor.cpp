#include "ui/lesson/LessonEditor.h"

#include "core/io/LessonFormat.h"
#include "core/lesson/Answers.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/Widgets.h"

#include <QFormLayout>
#include <QPushButton>

namespace carom {

LessonEditor::LessonEditor(Lab& lab, QWidget* parent)
    : QDialog(parent), m_lab(lab),
      m_lesson(lab.document().revision().lesson ? *lab.document().revision().lesson : Lesson()),
      m_title(new QLineEdit(m_lesson.title.text())), m_notes(makeTextBox("notes", 2)),
      m_tryThis(makeTextBox("tryThis", 2)), m_tabs(new QTabBar), m_form(new QuestionForm(lab.scene().ballCount())),
      m_warnings(new QLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Lesson"));
    m_title->setObjectName("title");
    m_notes->setPlainText(m_lesson.notes.text());
    m_tryThis->setPlainText(m_lesson.tryThis.text());

    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("Notes"), m_notes);
    form->addRow(tr("Now try"), m_tryThis);
    form->addRow(tr("Students may change"), makePermissions());
    form->addRow(makeQuestionBar());
    form->addRow(m_form);
    QLabel* hint = makeCaption(LIVE_TR("In any text, {m1} stands for the mass of ball 1, {vx1} for its velocity along "
                                       "x at the start, and {vx1'} for that at the end. Write the unit after it."));
    hint->setWordWrap(true);
    form->addRow(hint);

    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scrolling(content));
    m_warnings->setObjectName("lessonWarnings");
    m_warnings->setTextFormat(Qt::PlainText);
    m_warnings->setWordWrap(true);
    m_warnings->setForegroundRole(QPalette::BrightText);
    column->addWidget(m_warnings);
    column->addWidget(buttons);
    m_notes->setPlaceholderText(tr("Shown before the first question"));
    m_tryThis->setPlaceholderText(tr("Shown after the last question: something to change and watch"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    const auto noteChange = [this] { m_pause.isActive() ? void() : m_pause.start(); };
    connect(m_form, &QuestionForm::changed, this, noteChange);
    connect(m_title, &QLineEdit::textChanged, this, noteChange);
    connect(m_notes, &QPlainTextEdit::textChanged, this, noteChange);
    connect(m_tryThis, &QPlainTextEdit::textChanged, this, noteChange);
    for (const QCheckBox* permission : m_permissions) {
        connect(permission, &QCheckBox::toggled, this, noteChange);
    }
    connect(&m_pause, &QTimer::timeout, this, &LessonEditor::takeStock);
    connect(&m_outcomes, &OutcomeSource::finished, this, &LessonEditor::showAnswer);

    showQuestion(0);
    resizeToFit(*this, {700, 680});
}

QLayout* LessonEditor::makePermissions()
{
    auto* grid = new QGridLayout;
    for (const QString& name : {tr("Masses"), tr("Velocities"), tr("Positions"), tr("Radii"), tr("The number of balls"),
                                tr("Arena and restitution")}) {
        const auto place = static_cast<int>(m_permissions.size());
        m_permissions.push_back(new QCheckBox(name));
        m_permissions.back()->setObjectName(QStringLiteral("editable%1").arg(place));
        m_permissions.back()->setChecked(m_lesson.editable.contains(static_cast<Editable>(place)));
        grid->addWidget(m_permissions.back(), place / 3, place % 3);
    }
    return grid;
}

QLayout* LessonEditor::makeQuestionBar()
{
    auto* add = new QPushButton(tr("Add a question"));
    add->setObjectName("addQuestion");
    add->setAutoDefault(false);
    m_remove = makeIconButton("delete", LIVE_TR("Delete this question"));
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Questions"));
    connect(add, &QPushButton::clicked, this, [this] {
        keepQuestion();
        m_lesson.questions.resize(std::min<std::size_t>(m_lesson.questions.size() + 1, mostLessonItems));
        showQuestion(static_cast<int>(m_lesson.questions.size()) - 1);
        findChild<QWidget*>("questionText")->setFocus();
    });
    connect(m_remove, &QAbstractButton::clicked, this, [this] {
        m_lesson.questions.erase(m_lesson.questions.begin() + m_shown);
        showQuestion(m_shown);
    });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int place) {
        keepQuestion();
        showQuestion(place);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_tabs, 1);
    row->addWidget(add);
    row->addWidget(m_remove);
    return row;
}

void LessonEditor::keepQuestion()
{
    if (m_shown >= 0) {
        m_lesson.questions[m_shown] = m_form->question();
    }
}

void LessonEditor::showQuestion(int place)
{
    const QSignalBlocker quiet(m_tabs);
    const auto count = static_cast<int>(m_lesson.questions.size());
    while (m_tabs->count() > count) {
        m_tabs->removeTab(count);
    }
    while (m_tabs->count() < count) {
        m_tabs->addTab(tr("Question %1").arg(m_tabs->count() + 1));
    }
    m_tabs->updateGeometry(); // A tab bar that is not yet shown keeps the size that it had when empty.
    m_shown = std::min(place, count - 1);
    m_tabs->setCurrentIndex(m_shown);
    m_form->setVisible(m_shown >= 0);
    m_remove->setEnabled(m_shown >= 0);
    if (m_shown >= 0) {
        m_form->load(m_lesson.questions[m_shown]);
    }
    takeStock();
}

void LessonEditor::takeStock()
{
    const Lesson lesson = written();
    m_lab.document().setDraft(differsFromDocument(lesson) ? std::make_shared<const Lesson>(lesson) : nullptr);
    QStringList warnings = warningsAbout(lesson, *m_lab.document().revision().scene);
    if (m_shown >= 0 && m_form->droppedFormula()) {
        warnings << tr("A reworded choice is no longer checked against the run. Put * before the right one.");
    }
    m_warnings->setText(warnings.join('\n'));
    m_warnings->setVisible(!warnings.isEmpty());
    workOutAnswer();
}

void LessonEditor::workOutAnswer()
{
    m_exercise.reset();
    m_outcomes.forget();
    if (m_shown < 0) {
        return;
    }
    std::vector<Question> soFar(m_lesson.questions.begin(), m_lesson.questions.begin() + m_shown);
    soFar.push_back(m_form->question());
    auto exercises = exercisesOf(*m_lab.document().revision().scene, soFar, 0);
    if (auto* all = std::get_if<std::vector<Exercise>>(&exercises)) {
        m_exercise = std::move(all->back());
    }
    showAnswer();
}

void LessonEditor::showAnswer()
{
    if (!m_exercise) {
        m_form->showAnswer("?");
        return;
    }
    const Question& question = m_exercise->question;
    const Outcome& outcome = m_outcomes.outcomeOf(m_exercise->scene, question.end, m_lesson.centreOfMassFrame);
    const QString answer = answerTo(question, outcome);
    const QString none = outcome.isComplete() && !lacksBall(question, outcome.scene()) && !question.starOutdated
                             ? tr("No choice is right.")
                             : "?";
    m_form->showAnswer(m_outcomes.isPending() ? "…" : (answer.isEmpty() ? none : answer));
}

Lesson LessonEditor::written() const
{
    Lesson lesson = m_lesson;
    if (m_shown >= 0) {
        lesson.questions[m_shown] = m_form->question();
    }
    lesson.title = lesson.title.rewritten(m_title->text());
    lesson.notes = lesson.notes.rewritten(m_notes->toPlainText());
    lesson.tryThis = lesson.tryThis.rewritten(m_tryThis->toPlainText());
    lesson.editable.clear();
    for (std::size_t place = 0; place < m_permissions.size(); ++place) {
        if (m_permissions[place]->isChecked()) {
            lesson.editable.insert(static_cast<Editable>(place));
        }
    }
    return lesson;
}

bool LessonEditor::differsFromDocument(const Lesson& lesson) const
{
    const LessonPointer& opened = m_lab.document().revision().lesson;
    return lesson != (opened ? *opened : Lesson());
}

void LessonEditor::accept()
{
    if (m_form->confirm()) {
        const Lesson lesson = written();
        m_lab.setLesson(lesson == Lesson() ? nullptr : std::make_shared<const Lesson>(lesson));
        QDialog::accept();
    }
}

void LessonEditor::reject()
{
    if (!differsFromDocument(written()) ||
        ask(this, tr("The changes to the lesson will be lost."), {}, tr("Discard them"))) {
        QDialog::reject();
    }
}

void LessonEditor::done(int result)
{
    m_pause.stop();
    m_lab.document().setDraft(nullptr);
    QDialog::done(result);
}

} // namespace carom
