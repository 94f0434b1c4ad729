#include "ui/lesson/LessonQuestion.h"

#include "core/lesson/Answers.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QResizeEvent>

namespace carom {

LessonQuestion::LessonQuestion(Lab& lab)
    : m_run(lab.lesson()), m_title(makeParagraph("lessonTitle")), m_stage(makeParagraph("lessonStage")),
      m_notes(makeParagraph("lessonNotes")), m_text(makeParagraph("lessonText"))
{
    setObjectName("lessonQuestion");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_title->setForegroundRole(QPalette::PlaceholderText);
    m_stage->setForegroundRole(QPalette::Link);
    m_stage->setWordWrap(false);
    m_stage->setMinimumWidth(0);
    auto* place = new QHBoxLayout;
    place->addWidget(m_title, 1);
    place->addWidget(m_stage);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 4, 12, 6);
    column->setSpacing(1);
    column->addLayout(place);
    column->addWidget(m_notes);
    column->addWidget(m_text);
    setWidget(content);
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(500));
}

QString LessonQuestion::stageName() const
{
    const std::size_t count = m_run.lesson().questions.size();
    const QString name = std::array{tr("Predict"), tr("Observe"), tr("Explain"), tr("Now try")}.at(
        static_cast<std::size_t>(m_run.phase()));
    if (!m_run.leads()) {
        return m_run.lesson().tryThis.text().isEmpty() ? QString() : name;
    }
    return count > 1 ? tr("Question %1 of %2: %3").arg(m_run.questionIndex() + 1).arg(count).arg(name) : name;
}

void LessonQuestion::refresh()
{
    if (!m_run.isActive()) {
        return;
    }
    const Lesson& lesson = m_run.lesson();
    const Question& question = m_run.question();
    const auto worded = [&](const Wording& wording) {
        return textOf(wording, m_run.outcome()).replace("m/s", "m/\u2060s"); // Or a line could break after the slash.
    };
    const bool begins = lesson.questions.empty() || (m_run.hidesResults() && m_run.questionIndex() == 0);
    const bool explains = m_run.phase() == LessonRun::Phase::Explain && !question.explanation.text().isEmpty();
    const QString notes = begins ? worded(lesson.notes) : QString();
    const QString text = worded(!m_run.leads() ? lesson.tryThis : (explains ? question.explanation : question.text));
    m_title->setText(worded(lesson.title));
    m_stage->setText(stageName());
    say(m_notes, notes);
    say(m_text, !m_run.leads() && notes.isEmpty() && text.isEmpty() ? tr("Change something and play it again.") : text);
    fitText();
}

/// Only a text that is too long even in the usual size has to be scrolled.
void LessonQuestion::fitText()
{
    constexpr double projectedQuestion = 44.0 / 24;
    const bool predicts = m_run.hidesResults();
    const bool projected = fingerHeight(*this, 0) > 0;
    const double largest = predicts ? (projected ? projectedQuestion : 1.5) : (projected ? 4.0 / 3 : 1.2);
    const double room =
        (predicts ? 0.36 : (m_run.phase() == LessonRun::Phase::Observe ? 0.1 : 0.17)) * window()->height();
    const auto heightAt = [&](double scale) {
        m_text->setFont(PaintStyle(*this).scaledFont(scale, predicts));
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
    const int most = qRound(room + 0.08 * window()->height());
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
