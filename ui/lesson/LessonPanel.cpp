#include "ui/lesson/LessonPanel.h"

#include "core/lesson/Answers.h"
#include "core/text/Formatting.h"
#include "core/text/ProblemText.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace carom {

namespace {

using Phase = LessonRun::Phase;

QLabel* makeParagraph(const QString& id)
{
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A very long word must not widen the panel.
    return label;
}

void say(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

LessonPanel::LessonPanel(Lab& lab, const LessonActions& actions)
    : m_run(lab.lesson()), m_title(makeParagraph("lessonTitle")), m_stage(makeParagraph("lessonStage")),
      m_text(makeParagraph("lessonText")), m_result(makeParagraph("lessonResult")), m_choiceColumn(new QVBoxLayout)
{
    QFont bold;
    bold.setBold(true);
    m_title->setFont(bold);
    m_result->setFont(bold);
    m_stage->setForegroundRole(QPalette::Link);
    m_choiceColumn->setSpacing(3);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(m_title);
    column->addWidget(m_stage);
    column->addWidget(m_text);
    column->addLayout(m_choiceColumn);
    column->addWidget(makeInputs());
    column->addWidget(m_result);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeToolButton(actions.restore));
    buttons->addStretch();
    buttons->addWidget(makeToolButton(actions.previous, Qt::ToolButtonTextBesideIcon));
    const auto addWayOn = [buttons](QAction* action) {
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setObjectName(action->objectName() + "Button");
        button->setAutoRaise(false);
        button->setProperty(primaryProperty, true);
        buttons->addWidget(button);
        return button;
    };
    m_next = addWayOn(actions.next);
    m_nextLesson = addWayOn(actions.nextLesson);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(2);
    whole->addWidget(scrolling(content), 1);
    whole->addLayout(buttons);
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(200));
}

QWidget* LessonPanel::makeInputs()
{
    m_number = new NumberField("prediction", LIVE_TR("Prediction"), {}, [this](double value) {
        m_run.predict(value);
        return QString();
    });
    m_numberRow = new QWidget;
    auto* numberRow = new QHBoxLayout(m_numberRow);
    numberRow->setContentsMargins({});
    numberRow->addWidget(makeLabel(LIVE_TR("Prediction")));
    numberRow->addWidget(m_number, 1);

    m_arrowRow = new QWidget;
    auto* arrowRow = new QHBoxLayout(m_arrowRow);
    arrowRow->setContentsMargins({});
    const auto addComponent = [&](const QString& axis, const Text& name, double Vec2::* part) {
        auto* field = new NumberField("predictedV" + axis, name, units::speed, [this, part](double value) {
            const Vec2* earlier = std::get_if<Vec2>(&m_run.prediction());
            Vec2 velocity = earlier ? *earlier : Vec2{};
            velocity.*part = value;
            m_run.predict(velocity);
            return QString();
        });
        arrowRow->addWidget(makeRichLabel([axis] { return "<i>v′<sub>" + axis + "</sub></i>"; }));
        arrowRow->addWidget(field, 1);
        return field;
    };
    m_components = {addComponent("x", LIVE_TR("Predicted velocity x"), &Vec2::x),
                    addComponent("y", LIVE_TR("Predicted velocity y"), &Vec2::y)};

    auto* inputs = new QWidget;
    auto* column = new QVBoxLayout(inputs);
    column->setContentsMargins({});
    column->addWidget(m_numberRow);
    column->addWidget(m_arrowRow);
    return inputs;
}

QString LessonPanel::stageName() const
{
    const std::size_t count = m_run.lesson().questions.size();
    const QString name = std::array{tr("Predict"), tr("Observe"), tr("Explain"), tr("Now try")}.at(
        static_cast<std::size_t>(m_run.phase()));
    if (m_run.phase() == Phase::Try) {
        return m_run.lesson().tryThis.text().isEmpty() ? QString() : name;
    }
    return count > 1 ? tr("Question %1 of %2: %3").arg(m_run.questionIndex() + 1).arg(count).arg(name) : name;
}

QString LessonPanel::comparison() const
{
    const Question& question = m_run.question();
    if (!m_run.outcome().isComplete()) {
        return m_run.awaitsOutcome() ? tr("The result is still being computed…")
                                     : tr("This run has too many collisions for its result to be computed in advance.");
    }
    QStringList lines;
    if (const auto* number = std::get_if<double>(&m_run.prediction())) {
        lines << tr("Prediction: %1").arg(withUnit(formatGiven(*number), question.unit));
    } else if (const auto* velocity = std::get_if<Vec2>(&m_run.prediction())) {
        lines << tr("Prediction: %1")
                     .arg(withUnit(formatPair(formatNumber(velocity->x), formatNumber(velocity->y)), units::speed));
    }
    const QString answer = answerTo(question, m_run.outcome());
    if (m_run.showsResult() && !answer.isEmpty() &&
        (question.kind != Question::Kind::Choice || m_run.phase() == Phase::Explain)) {
        lines << tr("Result: %1").arg(answer);
    }
    if (m_run.showsResult() && question.starOutdated) {
        lines << tr("The scene has changed since the right choice was set, so none is marked.");
    }
    return lines.join('\n');
}

void LessonPanel::showChoices(bool wanted)
{
    const std::vector<Choice>& choices = m_run.question().choices;
    while (m_choices.size() < choices.size()) {
        const std::size_t place = m_choices.size();
        m_choices.push_back(new ChoiceButton(static_cast<int>(place)));
        m_choiceColumn->addWidget(m_choices.back());
        connect(m_choices.back(), &QAbstractButton::clicked, this,
                [this, place] { m_run.hidesResults() ? m_run.predict(place) : refresh(); });
    }
    for (std::size_t place = 0; place < m_choices.size(); ++place) {
        m_choices[place]->setVisible(wanted && place < choices.size());
        if (place < choices.size()) {
            m_choices[place]->present(textOf(choices[place].text, m_run.outcome()),
                                      m_run.showsResult() &&
                                          isRight(choices[place], m_run.question(), m_run.outcome()));
            m_choices[place]->setChecked(m_run.prediction() == LessonRun::Prediction(place));
        }
    }
}

void LessonPanel::refresh()
{
    if (!m_run.isActive()) {
        return;
    }
    const Lesson& lesson = m_run.lesson();
    const Question& question = m_run.question();
    const Outcome& outcome = m_run.outcome();
    const Phase phase = m_run.phase();
    QStringList paragraphs;
    if (lesson.questions.empty() || (phase == Phase::Predict && m_run.questionIndex() == 0)) {
        paragraphs << textOf(lesson.notes, outcome);
    }
    const bool explains = phase == Phase::Explain && !question.explanation.text().isEmpty();
    paragraphs << textOf(phase == Phase::Try ? lesson.tryThis : (explains ? question.explanation : question.text),
                         outcome);
    paragraphs.removeAll(QString());
    paragraphs.replaceInStrings(u"m/s", u"m/\u2060s"); // Or a line could break after the slash.
    say(m_title, textOf(lesson.title, outcome));
    say(m_stage, stageName());
    say(m_text, phase == Phase::Try && paragraphs.isEmpty() ? tr("Change something and play it again.")
                                                            : paragraphs.join("\n\n"));
    if (m_run.leads() && lacksBall(question, outcome.scene())) {
        say(m_result, tr("This question needs a ball that is not there. Undo, or restart the lesson."));
    } else if (const auto& problem = m_run.setUpProblem(); problem && m_run.leads()) {
        say(m_result,
            tr("This question's values do not fit the scene. %1 Undo, or restart the lesson.").arg(describe(*problem)));
    } else {
        say(m_result, phase == Phase::Predict || phase == Phase::Try ? QString() : comparison());
    }
    showChoices(question.kind == Question::Kind::Choice && (phase == Phase::Predict || phase == Phase::Observe));

    m_numberRow->setVisible(phase == Phase::Predict && question.kind == Question::Kind::Number);
    m_arrowRow->setVisible(phase == Phase::Predict && question.kind == Question::Kind::Arrow);
    m_next->setVisible(m_run.leads());
    m_nextLesson->setVisible(!m_run.leads() && m_nextLesson->isEnabled());
    m_number->setUnit(question.unit);
    const auto* number = std::get_if<double>(&m_run.prediction());
    const auto* velocity = std::get_if<Vec2>(&m_run.prediction());
    number ? m_number->showValue(*number) : m_number->showText({});
    velocity ? m_components[0]->showValue(velocity->x) : m_components[0]->showText({});
    velocity ? m_components[1]->showValue(velocity->y) : m_components[1]->showText({});
}

} // namespace carom
