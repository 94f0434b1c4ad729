#include "ui/lesson/LessonAnswers.h"

#include "core/lesson/Answers.h"
#include "core/text/ProblemText.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QToolButton>

namespace carom {

LessonAnswers::LessonAnswers(Lab& lab)
    : m_lab(lab), m_run(lab.lesson()), m_result(makeParagraph("lessonResult")),
      m_misfit(makeParagraph("lessonMisfit", {}, QPalette::BrightText)),
      m_restore(makeButton<QToolButton>(LIVE_TR("Restore the question"), "restoreQuestion")),
      m_remark(makeParagraph("lessonRemark", {}, QPalette::PlaceholderText)), m_choices(new ChoiceGrid(lab))
{
    setObjectName("lessonAnswers");
    m_result->setAlignment(Qt::AlignCenter);
    m_remark->setAlignment(Qt::AlignCenter);
    connect(m_restore, &QAbstractButton::clicked, this, [&lab] {
        if (!lab.guide().restoreQuestion()) {
            emit lab.noticeGiven(LIVE_TR("This file no longer has a scene that fits the question. Open the lesson's "
                                         "original, or edit the lesson."));
        }
    });
    auto* misfit = layOutRow(nullptr, {{m_misfit, 1}, m_restore});
    layOutColumn(this, {misfit, m_choices, makeInputs(), m_result, m_remark}, 3, {10, 3, 10, 2});
    // What is still half typed was meant for the stage before.
    connect(&m_lab.guide(), &LessonGuide::phaseChanged, this, [this] {
        for (NumberField* field : findChildren<NumberField*>()) {
            field->revert();
        }
    });
    onWindowHeight(this, [this] { refresh(); });
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(200));
}

QWidget* LessonAnswers::makeInputs()
{
    m_number = new NumberField("prediction", LIVE_TR("Prediction"), {}, [this](double value) {
        m_lab.answers().predict(DisplayUnit(m_run.question().unit).fromSi(value));
        return QString();
    });
    m_numberRow =
        makeRow({LayoutPart::spare(1), makeLabel(LIVE_TR("Prediction")), {m_number, 1}, LayoutPart::spare(1)});

    m_arrowRow = new QWidget;
    auto* arrowRow = layOutRow(m_arrowRow, {LayoutPart::spare(1)});
    const auto addComponent = [&](const QString& axis, const Text& name, double Vec2::* part) {
        auto* field = new NumberField("predictedV" + axis, name, Dimension::Speed, [this, part](double value) {
            const Vec2* earlier = std::get_if<Vec2>(&m_lab.answers().prediction());
            Vec2 velocity = earlier ? *earlier : Vec2{};
            velocity.*part = value;
            m_lab.answers().predict(velocity);
            return QString();
        });
        m_componentLabels.push_back(new QLabel);
        m_componentLabels.back()->setIndent(16);
        m_componentLabels.back()->setTextFormat(Qt::RichText);
        arrowRow->addWidget(m_componentLabels.back());
        arrowRow->addWidget(field, 1);
        return field;
    };
    m_components = {addComponent("x", LIVE_TR("Predicted velocity x"), &Vec2::x),
                    addComponent("y", LIVE_TR("Predicted velocity y"), &Vec2::y)};
    arrowRow->addStretch(1);

    constexpr int longestWords = 1000;
    m_words = new QLineEdit;
    m_words->setObjectName("predictedWords");
    m_words->setMaxLength(longestWords);
    nameForAccess(m_words, LIVE_TR("Prediction"));
    bindTexts(m_words, [this] { m_words->setPlaceholderText(tr("Your prediction, in words")); });
    connect(m_words, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_lab.answers().predict(text.isEmpty() ? Prediction() : text); });
    return makeColumn({m_numberRow, m_arrowRow, m_words});
}

QString LessonAnswers::comparison() const
{
    const Question& question = m_run.question();
    if (!m_lab.outcomes().outcome().isComplete()) {
        return m_lab.outcomes().isPending()
                   ? tr("The result is still being computed…")
                   : tr("This run has too many collisions for its result to be computed in advance.");
    }
    QStringList lines;
    if (const QString value = predictionText(m_lab.answers().prediction(), question, m_lab.scene()); !value.isEmpty()) {
        lines << tr("Prediction: %1").arg(value);
    } else if (const auto* words = std::get_if<QString>(&m_lab.answers().prediction())) {
        constexpr qsizetype longestShown = 120;
        lines << tr("Prediction: %1").arg(words->size() > longestShown ? words->left(longestShown) + "…" : *words);
    }
    if (!lines.isEmpty() && m_lab.showsResult() &&
        markOf({m_lab.answers().prediction()}, question, m_lab.outcomes().outcome()).value_or(false)) {
        lines.back() += " ✓";
    }
    const QString answer = answerTo(question, m_lab.outcomes().outcome());
    if (m_lab.showsResult() && !answer.isEmpty() &&
        (question.kind != Question::Kind::Choice || m_run.phase() == LessonPhase::Explain)) {
        // The right choice need not be what has happened: a question may ask what cannot.
        lines << (question.kind == Question::Kind::Choice ? tr("Right answer: %1") : tr("Result: %1")).arg(answer);
    }

    return lines.join("\u2003\u2003");
}

QString LessonAnswers::challengeStatus() const
{
    const Question& question = m_run.question();
    if (isMet(question, m_lab.outcomes().outcome())) {
        return m_lab.showsSolution() ? tr("One solution: %1").arg(answerTo(question, m_lab.outcomes().outcome()))
                                     : tr("✓ The goal is reached.");
    }
    if (m_run.hidesResults()) {
        return tr("Change the start, then press Next to try it.");
    }
    if (!m_lab.showsResult()) {
        return {};
    }
    return m_run.posesChallenge() ? tr("Not yet. Change a value and look again.") : tr("The goal is not reached.");
}

QString LessonAnswers::misfit() const
{
    if (lacksBall(m_run.question(), m_lab.outcomes().outcome().scene())) {
        return tr("This question needs a ball that is not there.");
    }
    if (const auto& problem = m_lab.setUp().problem()) {
        return tr("This question's values do not fit the scene. %1").arg(describe(*problem));
    }
    if (!m_lab.guide().fitsScene()) {
        return tr("The scene has been changed, and this question's wording no longer fits it.");
    }
    return m_run.question().starOutdated
               ? tr("The scene has changed since the right choice was set, so none is marked.")
               : QString();
}

void LessonAnswers::refresh()
{
    if (!m_run.leads()) {
        return;
    }
    const Question& question = m_run.question();
    const bool projected = fingerHeight(*this, 0) > 0;
    const bool isChallenge = question.kind == Question::Kind::Challenge && m_lab.outcomes().outcome().isComplete();
    const bool hasResult = !m_lab.setUp().problem() && !lacksBall(question, m_lab.outcomes().outcome().scene());
    const bool isNews = !isChallenge || isMet(question, m_lab.outcomes().outcome());
    m_result->setFont(PaintStyle(*this).scaledFont(!isNews ? 1 : (projected ? 4.0 / 3 : 1.2), true));
    m_result->setForegroundRole(isChallenge && isNews ? QPalette::Link : QPalette::WindowText);
    say(m_result,
        !hasResult ? QString() : (isChallenge ? challengeStatus() : (m_run.takesAnswer() ? QString() : comparison())));
    say(m_misfit, misfit());
    m_restore->setVisible(!m_misfit->text().isEmpty());
    const bool answersAgain =
        m_run.takesAnswer() && m_lab.answers().hasObserved() && !m_lab.document().work().name.isEmpty();
    say(m_remark, answersAgain
                      ? tr("Your first prediction is kept. An answer now is saved as your later one.")
                      : (m_run.hidesNumbers() ? tr("The numbers are for the next question to work out.") : QString()));

    const bool hasChoices =
        question.kind == Question::Kind::Choice && !question.choices.empty() && m_run.phase() != LessonPhase::Explain;
    if (hasChoices) {
        m_choices->refresh();
    }
    m_choices->setVisible(hasChoices);
    showInputs();
}

void LessonAnswers::showInputs()
{
    const Question& question = m_run.question();
    m_numberRow->setVisible(m_run.takesAnswer() && question.kind == Question::Kind::Number);
    m_arrowRow->setVisible(m_run.takesAnswer() && question.kind == Question::Kind::Arrow);
    // In front of a class, words are spoken.
    m_words->setVisible(m_run.takesAnswer() && question.kind == Question::Kind::Open && fingerHeight(*this, 0) == 0);
    const auto* words = std::get_if<QString>(&m_lab.answers().prediction());
    if (const QString text = words ? *words : QString(); text != m_words->text()) {
        m_words->setText(text);
    }
    for (QWidget* input : {m_numberRow, m_arrowRow}) {
        input->setFont(PaintStyle(*this).scaledFont(4.0 / 3));
    }
    m_componentLabels[0]->setText(m_lab.scene().track ? "<i>v′</i>" : "<i>v′<sub>x</sub></i>");
    m_componentLabels[1]->setText("<i>v′<sub>y</sub></i>");
    m_componentLabels[1]->setVisible(!m_lab.scene().track);
    m_components[1]->setVisible(!m_lab.scene().track);
    for (NumberField* field : {m_number, m_components[0], m_components[1]}) {
        field->setUnit(unitOfAnswer(question, m_lab.scene()));
    }
    const auto* number = std::get_if<double>(&m_lab.answers().prediction());
    const auto* velocity = std::get_if<Vec2>(&m_lab.answers().prediction());
    number ? m_number->showValue(DisplayUnit(question.unit).toSi(*number)) : m_number->showText({});
    velocity ? m_components[0]->showValue(velocity->x) : m_components[0]->showText({});
    velocity ? m_components[1]->showValue(velocity->y) : m_components[1]->showText({});
}

} // namespace carom
