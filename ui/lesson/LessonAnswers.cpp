#include "ui/lesson/LessonAnswers.h"

#include "core/lesson/Answers.h"
#include "core/text/Formatting.h"
#include "core/text/ProblemText.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QGridLayout>
#include <QVBoxLayout>

namespace carom {

namespace {

using Phase = LessonRun::Phase;

} // namespace

LessonAnswers::LessonAnswers(Lab& lab)
    : m_lab(lab), m_run(lab.lesson()), m_result(makeParagraph("lessonResult")), m_choiceGrid(new QGridLayout)
{
    setObjectName("lessonAnswers");
    m_choiceGrid->setSpacing(6);
    m_result->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 3, 10, 2);
    column->setSpacing(3);
    column->addLayout(m_choiceGrid);
    column->addWidget(makeInputs());
    column->addWidget(m_result);
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(200));
}

QWidget* LessonAnswers::makeInputs()
{
    m_number = new NumberField("prediction", LIVE_TR("Prediction"), {}, [this](double value) {
        m_run.predict(value);
        return QString();
    });
    m_numberRow = new QWidget;
    auto* numberRow = new QHBoxLayout(m_numberRow);
    numberRow->setContentsMargins({});
    numberRow->addStretch(1);
    numberRow->addWidget(makeLabel(LIVE_TR("Prediction")));
    numberRow->addWidget(m_number, 1);
    numberRow->addStretch(1);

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
        m_componentLabels.push_back(new QLabel);
        m_componentLabels.back()->setIndent(16);
        m_componentLabels.back()->setTextFormat(Qt::RichText);
        arrowRow->addWidget(m_componentLabels.back());
        arrowRow->addWidget(field, 1);
        return field;
    };
    arrowRow->addStretch(1);
    m_components = {addComponent("x", LIVE_TR("Predicted velocity x"), &Vec2::x),
                    addComponent("y", LIVE_TR("Predicted velocity y"), &Vec2::y)};
    arrowRow->addStretch(1);

    auto* inputs = new QWidget;
    auto* column = new QVBoxLayout(inputs);
    column->setContentsMargins({});
    column->addWidget(m_numberRow);
    column->addWidget(m_arrowRow);
    return inputs;
}

QString LessonAnswers::comparison() const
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
                     .arg(withUnit(m_lab.scene().track ? formatGiven(velocity->x)
                                                       : formatPair(formatGiven(velocity->x), formatGiven(velocity->y)),
                                   units::speed));
    }
    const QString answer = answerTo(question, m_run.outcome());
    if (m_run.showsResult() && !answer.isEmpty() &&
        (question.kind != Question::Kind::Choice || m_run.phase() == Phase::Explain)) {
        lines << tr("Result: %1").arg(answer);
    }
    if (m_run.showsResult() && question.starOutdated) {
        lines << tr("The scene has changed since the right choice was set, so none is marked.");
    }
    return lines.join("\u2003\u2003");
}

void LessonAnswers::showChoices(bool wanted)
{
    const std::vector<Choice>& choices = m_run.question().choices;
    while (m_choices.size() < choices.size()) {
        const std::size_t place = m_choices.size();
        m_choices.push_back(new ChoiceButton(static_cast<int>(place)));
        m_choices.back()->setParent(this);
        connect(m_choices.back(), &QAbstractButton::clicked, this,
                [this, place] { m_run.hidesResults() ? m_run.predict(place) : refresh(); });
    }
    // Side by side, in rows that are equally full.
    constexpr std::size_t mostColumns = 4;
    const std::size_t rows = std::max<std::size_t>(1, (choices.size() + mostColumns - 1) / mostColumns);
    const auto columns = static_cast<int>(std::max<std::size_t>(1, (choices.size() + rows - 1) / rows));
    for (std::size_t place = 0; place < m_choices.size(); ++place) {
        if (columns != m_columns || m_choiceGrid->indexOf(m_choices[place]) < 0) {
            m_choiceGrid->removeWidget(m_choices[place]);
            m_choiceGrid->addWidget(m_choices[place], static_cast<int>(place) / columns,
                                    static_cast<int>(place) % columns);
        }
        m_choices[place]->setVisible(wanted && place < choices.size());
        if (place < choices.size()) {
            m_choices[place]->present(textOf(choices[place].text, m_run.outcome()),
                                      m_run.showsResult() &&
                                          isRight(choices[place], m_run.question(), m_run.outcome()));
            m_choices[place]->setChecked(m_run.prediction() == LessonRun::Prediction(place));
        }
    }
    m_columns = columns;
}

void LessonAnswers::refresh()
{
    if (!m_run.isActive()) {
        return;
    }
    const Question& question = m_run.question();
    const Outcome& outcome = m_run.outcome();
    const Phase phase = m_run.phase();
    const PaintStyle style(*this);
    const bool projected = fingerHeight(*this, 0) > 0;
    m_result->setFont(style.scaledFont(projected ? 4.0 / 3 : 1.2, true));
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
    for (QWidget* input : {m_numberRow, m_arrowRow}) {
        input->setFont(style.scaledFont(4.0 / 3));
    }
    constexpr qsizetype longestLargeChoice = 40;
    const bool areShort = std::ranges::all_of(
        question.choices, [](const Choice& choice) { return choice.text.text().size() <= longestLargeChoice; });
    for (ChoiceButton* choice : m_choices) {
        choice->setFont(style.scaledFont(phase == Phase::Predict ? (areShort ? 1.4 : 1.15) : 1));
        choice->setTall(phase == Phase::Predict);
    }
    m_componentLabels[0]->setText(m_lab.scene().track ? "<i>v′</i>" : "<i>v′<sub>x</sub></i>");
    m_componentLabels[1]->setText("<i>v′<sub>y</sub></i>");
    m_componentLabels[1]->setVisible(!m_lab.scene().track);
    m_components[1]->setVisible(!m_lab.scene().track);
    m_number->setUnit(question.unit);
    const auto* number = std::get_if<double>(&m_run.prediction());
    const auto* velocity = std::get_if<Vec2>(&m_run.prediction());
    number ? m_number->showValue(*number) : m_number->showText({});
    velocity ? m_components[0]->showValue(velocity->x) : m_components[0]->showText({});
    velocity ? m_components[1]->showValue(velocity->y) : m_components[1]->showText({});
}

} // namespace carom
