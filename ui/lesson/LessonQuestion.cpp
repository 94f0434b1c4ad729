#include "ui/lesson/LessonQuestion.h"

#include "core/lesson/Answers.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QResizeEvent>

namespace carom {

LessonQuestion::LessonQuestion(Lab& lab)
    : m_lab(lab), m_run(lab.lesson()), m_title(makeParagraph("lessonTitle", {}, QPalette::PlaceholderText)),
      m_stage(makeParagraph("lessonStage", {}, QPalette::Link)), m_notes(makeParagraph("lessonNotes")),
      m_text(makeParagraph("lessonText")), m_below(makeParagraph("lessonBelow"))
{
    setObjectName("lessonQuestion");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_stage->setWordWrap(false);
    m_stage->setMinimumWidth(0);
    auto* place = layOutRow(nullptr, {{m_title, 1}, m_stage});
    setWidget(makeColumn({place, m_notes, m_text, m_below}, 1, {12, 4, 12, 6}));
    onWindowHeight(this, [this] { refresh(); });
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(500));
}

QString LessonQuestion::stageName() const
{
    const Lesson& lesson = m_run.lesson();
    if (!m_run.leads()) {
        return !lesson.keyStatement.text().isEmpty() ? tr("Key statement")
                                                     : (lesson.tryThis.text().isEmpty() ? QString() : tr("Now try"));
    }
    const QString name =
        std::array{m_run.posesChallenge() ? tr("Challenge") : tr("Predict"), tr("Observe"), tr("Explain")}.at(
            static_cast<std::size_t>(m_run.phase()));
    const std::size_t count = lesson.questions.size();
    return count > 1 ? tr("Question %1 of %2: %3").arg(m_run.questionIndex() + 1).arg(count).arg(name) : name;
}

QString LessonQuestion::worded(const Wording& wording) const
{
    return textOf(wording, m_lab.outcomes().outcome(), m_run.hidesValues() ? m_run.question().hidden : QStringList())
        .replace("m/s", "m/\u2060s")
        .replace("km/h", "km/\u2060h"); // A line must not break after the slash.
}

void LessonQuestion::refresh()
{
    if (!m_run.isActive()) {
        return;
    }
    const Lesson& lesson = m_run.lesson();
    const Question& question = m_run.question();
    QStringList notes;
    if (lesson.questions.empty() || (m_run.hidesResults() && m_run.questionIndex() == 0)) {
        notes << (lesson.goal.text().isEmpty() ? QString() : tr("Goal: %1").arg(worded(lesson.goal)))
              << worded(lesson.notes);
    }
    if (!m_run.leads() && !lesson.law.text().isEmpty()) {
        notes << worded(lesson.law);
    }
    notes.removeAll(QString());
    m_title->setText(worded(lesson.title));
    m_stage->setText(stageName());
    say(m_notes, notes.join('\n'));
    if (m_run.leads()) {
        // The reasoning for another scene would be false.
        const bool explains = m_run.phase() == LessonPhase::Explain && m_lab.guide().fitsScene();
        say(m_text, worded(explains && !question.explanation.text().isEmpty() ? question.explanation : question.text));
        say(m_below, explains ? worded(question.working) : QString());
    } else {
        showEnding();
    }
    m_below->setForegroundRole(m_run.leads() ? QPalette::Link : QPalette::WindowText);
    m_notes->setForegroundRole(m_run.leads() || lesson.questions.empty() ? QPalette::WindowText : QPalette::Link);
    fitText();
}

void LessonQuestion::showEnding()
{
    const QString statement = worded(m_run.lesson().keyStatement);
    const QString invitation = worded(m_run.lesson().tryThis);
    const QString text = statement.isEmpty() ? invitation : statement;
    say(m_text, text.isEmpty() && m_notes->text().isEmpty() ? tr("Change something and play it again.") : text);
    say(m_below, statement.isEmpty() || invitation.isEmpty() ? QString() : tr("Now try: %1").arg(invitation));
}

/// Only a text that is too long even in the usual size has to be scrolled.
void LessonQuestion::fitText()
{
    constexpr double projectedQuestion = 44.0 / 24;
    const bool predicts = m_run.hidesResults();
    const bool projected = fingerHeight(*this, 0) > 0;
    const bool concludes = m_run.isActive() && !m_run.leads() && !m_run.lesson().keyStatement.text().isEmpty();
    const double largest = projected ? (predicts || concludes ? projectedQuestion : 4.0 / 3) : (predicts ? 1.5 : 1.2);
    const bool isAlone = concludes && projected && width() == window()->width(); // With no editor beside it.
    const double later =
        m_run.phase() == LessonPhase::Observe ? 0.1 : (concludes || !m_below->isHidden() ? 0.22 : 0.17);
    const double room =
        (predicts ? (isInLowWindow(*this) ? 0.28 : 0.36) : (isAlone ? 0.29 : later)) * window()->height();
    const auto heightAt = [&](double scale) {
        m_text->setFont(PaintStyle(*this).scaledFont(scale, predicts || concludes));
        m_below->setFont(PaintStyle(*this).scaledFont(concludes ? 1 : scale));
        widget()->layout()->invalidate();
        return std::max(0, widget()->heightForWidth(width()));
    };
    int needed = 0;
    for (const double share : {1.0, 0.87, 0.75, 0.65, 0.5}) {
        needed = heightAt(std::max(1.0, share * largest));
        if (needed <= room) {
            break;
        }
    }
    const int most = qRound(std::max(room + 0.08 * window()->height(), predicts ? 0.44 * window()->height() : 0));
    // A bar that came by itself would narrow the text, and so never go.
    setVerticalScrollBarPolicy(needed > most ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(needed, most));
}

bool LessonQuestion::event(QEvent* event)
{
    const bool handled = QScrollArea::event(event);
    if (event->type() == QEvent::Resize && static_cast<QResizeEvent*>(event)->oldSize().width() != width()) {
        fitText();
    }
    return handled;
}

} // namespace carom
