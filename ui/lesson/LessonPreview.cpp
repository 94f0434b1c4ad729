#include "ui/lesson/LessonPreview.h"

#include "core/lesson/Answers.h"
#include "core/lesson/ClassResults.h"
#include "core/lesson/SetUp.h"
#include "core/lesson/versions/TypedValues.h"
#include "core/text/ProblemText.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Widgets.h"

namespace carom {

namespace {

QString paragraphs(QStringList texts)
{
    texts.removeAll(QString());
    return texts.join("\n\n");
}

} // namespace

LessonPreview::LessonPreview(const Scene& scene)
    : m_scene(scene), m_text(makeParagraph("previewText")), m_choices(makeParagraph("previewChoices")),
      m_answerCaption(makeCaption(LIVE_TR("Computed answer"))), m_answer(makeParagraph("answer", {}, QPalette::Link)),
      m_explanation(makeParagraph("previewExplanation")),
      m_remark(makeParagraph("previewRemark", {}, QPalette::BrightText))
{
    m_text->setFont(PaintStyle(*this).scaledFont(1.15, true));
    m_answer->setFont(PaintStyle(*this).scaledFont(1.15, true));
    layOutPage(this, {makeCaption(LIVE_TR("As the class will read it")), m_text, m_choices, m_answerCaption, m_answer,
                      m_remark, m_explanation});
    for (const Case* run : {&m_asked, &m_solved}) {
        connect(&run->outcomes, &OutcomeSource::finished, this, &LessonPreview::refresh);
    }
}

std::optional<Problem> LessonPreview::setUp(Case& run, const Edit& edit, Moment end) const
{
    auto result = applied(edit, m_scene);
    const auto* problem = std::get_if<Problem>(&result);
    const Scene& scene = problem ? m_scene : std::get<Scene>(result);
    if (!run.scene || *run.scene != scene || run.end != end || run.centreOfMassFrame != m_lesson.centreOfMassFrame) {
        run.scene = std::make_shared<const Scene>(scene);
        run.end = end;
        run.centreOfMassFrame = m_lesson.centreOfMassFrame;
    }
    return problem ? std::optional(*problem) : std::nullopt;
}

void LessonPreview::present(const Lesson& lesson, std::optional<std::size_t> question)
{
    m_lesson = lesson;
    m_question = question;
    const auto asked = std::span(lesson.questions).first(question ? *question + 1 : lesson.questions.size());
    const Moment end = asked.empty() ? Moment() : asked.back().end;
    m_problem = setUp(m_asked, setUpFor(asked), end);
    if (question && asked.back().kind == Question::Kind::Challenge) {
        m_problem = setUp(m_solved, solutionFor(asked), end);
    }
    refresh();
}

void LessonPreview::refresh()
{
    const auto outcomeOf = [](Case& run) -> const Outcome& {
        return run.outcomes.outcomeOf(run.scene, run.end, run.centreOfMassFrame);
    };
    if (m_question) {
        const Question& question = m_lesson.questions[*m_question];
        showQuestion(question, outcomeOf(m_asked),
                     outcomeOf(question.kind == Question::Kind::Challenge ? m_solved : m_asked));
    } else {
        showLesson(outcomeOf(m_asked));
    }
    m_answerCaption->setVisible(!m_answer->text().isEmpty());
}

void LessonPreview::showLesson(const Outcome& outcome)
{
    QStringList texts;
    for (const Wording& wording :
         {m_lesson.goal, m_lesson.notes, m_lesson.law, m_lesson.keyStatement, m_lesson.tryThis}) {
        texts << textOf(wording, outcome);
    }
    say(m_text, textOf(m_lesson.title, outcome));
    say(m_explanation, paragraphs(texts));
    for (QLabel* label : {m_choices, m_answer, m_remark}) {
        say(label, {});
    }
}

void LessonPreview::showQuestion(const Question& question, const Outcome& asked, const Outcome& solved)
{
    QStringList choices;
    for (const Choice& choice : question.choices) {
        choices << letterOf(choices.size()) + QStringLiteral("\u2003") + textOf(choice.text, asked, question.hidden);
    }
    say(m_text, textOf(question.text, asked, question.hidden));
    say(m_choices, choices.join('\n'));
    say(m_answer, m_problem ? QString() : (m_asked.outcomes.isPending() ? "…" : answerTo(question, solved)));
    say(m_explanation, paragraphs({textOf(question.explanation, solved), textOf(question.working, solved)}));
    say(m_remark, remarkOn(question, asked, solved));
}

QString LessonPreview::remarkOn(const Question& question, const Outcome& asked, const Outcome& solved) const
{
    if (m_problem) {
        return tr("This question's values do not fit the scene. %1").arg(describe(*m_problem));
    }
    if (!asked.isComplete() || !solved.isComplete()) {
        return {};
    }
    if (!fits(question, asked)) {
        return tr("What the wording assumes is not true of the scene.");
    }
    if (!solved.hasHappened() && question.kind != Question::Kind::Open) {
        return tr("The collision at which the run is to end does not happen.");
    }
    if (question.kind == Question::Kind::Challenge) {
        if (isMet(question, asked)) {
            return tr("The goal is reached without any change.");
        }
        return isMet(question, solved) ? QString()
                                       : tr("Set values that reach the goal, to be shown if the class finds none.");
    }
    if (!question.choices.empty() && answerTo(question, asked).isEmpty()) {
        return tr("No choice is right.");
    }
    const std::vector<TypedValue> typed = typedValuesIn(question.text.text(), asked);
    const auto stray = std::ranges::find(typed, std::optional<ValueName>(), &TypedValue::meant);
    if (stray != typed.end() && question.assumes.isEmpty()) {
        return tr("%1 in the question is no value of the scene. Is it mistyped, or is its unit missing?")
            .arg(question.text.text().mid(stray->start, stray->length));
    }
    // A choice keeps its numbers back by itself.
    if (const Question* earlier = m_question > 0 ? &m_lesson.questions[m_question.value_or(1) - 1] : nullptr;
        earlier && earlier->kind != Question::Kind::Choice && givesAway(*earlier, question)) {
        return tr("On the projector, the question before has already shown this result. Ask this one earlier, or give "
                  "it other values with “Change first”.");
    }
    return {};
}

} // namespace carom
