#include "ui/lesson/QuestionForm.h"

#include "core/study/NamedValues.h"
#include "ui/widgets/Widgets.h"

#include <QRegularExpression>

namespace carom {

namespace {

/// What a number can be asked for, with %1 for the ball's number.
const std::array<QString, 8> measures{"vx%1'", "vy%1'", "v%1'", "px%1'", "py%1'", "E%1'", "p'", "E'"};

QString formulaOf(QString measure, int ballNumber)
{
    return measure.replace("%1", QString::number(ballNumber));
}

QString lineOf(const Choice& choice)
{
    return (choice.isStarred() ? "* " : "") + choice.text.text().replace(QChar::Nbsp, ' ').replace('\n', ' ');
}

/// A reworded line keeps its choice's other languages. It loses the formula, which may no longer fit its words.
std::vector<Choice> choicesFrom(const QStringList& lines, const std::vector<Choice>& earlier)
{
    std::vector<Choice> unmatched = earlier;
    std::erase_if(unmatched, [&](const Choice& choice) { return lines.contains(lineOf(choice)); });
    const bool reworded = std::cmp_equal(lines.size(), earlier.size());
    std::vector<Choice> choices;
    std::size_t taken = 0;
    for (const QString& line : lines) {
        if (const auto same = std::ranges::find(earlier, line, lineOf); same != earlier.end()) {
            choices.push_back(*same);
            continue;
        }
        const Choice model = reworded && taken < unmatched.size() ? unmatched[taken++] : Choice();
        const bool right = line.startsWith('*');
        choices.push_back({model.text.rewritten(line.mid(right ? 1 : 0).trimmed()), right ? "1" : "0"});
    }
    return choices;
}

} // namespace

QuestionForm::QuestionForm(BallIndex ballCount)
    : m_form(new FormGrid(this)), m_text(makeTextBox("questionText", 3)), m_kind(new QComboBox),
      m_choices(makeTextBox("choices", 4)), m_quantity(new QComboBox), m_ball(new QSpinBox),
      m_end(new MomentBox("questionEnd")), m_explanation(makeTextBox("explanation", 3)), m_answer(new QLabel),
      m_starHolds(new QCheckBox(tr("The scene has changed, and the starred choice is still right")))
{
    m_kind->setObjectName("answerKind");
    m_ball->setObjectName("answerBall");
    m_kind->addItems({tr("In words"), tr("A choice"), tr("A number"), tr("A velocity arrow")});
    m_choices->setPlaceholderText(tr("One choice to a line. Put * before the right one."));
    m_ball->setRange(1, static_cast<int>(std::max<BallIndex>(ballCount, 1)));
    m_answer->setObjectName("answer");
    m_answer->setTextFormat(Qt::PlainText);
    m_answer->setWordWrap(true);
    m_answer->setMinimumWidth(1);
    m_form->setContentsMargins({});
    m_form->addRow(tr("Question"), m_text);
    m_form->addRow(tr("Kind of answer"), m_kind);
    m_form->addRow(tr("Choices"), m_choices);
    m_starHolds->setObjectName("starHolds");
    m_form->addRow(m_starHolds);
    m_form->addRow(tr("Quantity asked for"), m_quantity);
    m_form->addRow(tr("Ball"), m_ball);
    m_form->addRow(tr("The run ends"), m_end);
    m_form->addRow(tr("Result"), m_answer);
    m_form->addRow(tr("Explanation"), m_explanation);
    for (QComboBox* box : {m_kind, m_quantity}) {
        connect(box, &QComboBox::currentIndexChanged, this, &QuestionForm::showFieldsOfKind);
        connect(box, &QComboBox::currentIndexChanged, this, &QuestionForm::changed);
    }
    connect(m_ball, &QSpinBox::valueChanged, this, &QuestionForm::changed);
    connect(m_end, &MomentBox::changed, this, &QuestionForm::changed);
    for (QPlainTextEdit* box : {m_text, m_choices, m_explanation}) {
        connect(box, &QPlainTextEdit::textChanged, this, &QuestionForm::changed);
    }
    connect(m_starHolds, &QCheckBox::toggled, this, &QuestionForm::changed);
}

void QuestionForm::showAnswer(const QString& answer)
{
    m_answer->setText(answer);
}

void QuestionForm::showFieldsOfKind()
{
    const auto kind = static_cast<Question::Kind>(m_kind->currentIndex());
    const auto measure = static_cast<std::size_t>(m_quantity->currentIndex());
    const bool ofOneBall = measure < measures.size() && measures.at(measure).contains("%1");
    m_form->showRow(m_answer, kind != Question::Kind::Open);
    m_form->showRow(m_choices, kind == Question::Kind::Choice);
    m_form->showRow(m_starHolds, kind == Question::Kind::Choice && m_loaded.starOutdated);
    m_form->showRow(m_quantity, kind == Question::Kind::Number);
    m_form->showRow(m_ball, kind == Question::Kind::Arrow || (kind == Question::Kind::Number && ofOneBall));
}

void QuestionForm::load(const Question& question)
{
    m_loaded = question;
    m_starHolds->setChecked(false);
    m_text->setPlainText(question.text.text());
    m_kind->setCurrentIndex(static_cast<int>(question.kind));
    QStringList lines;
    std::ranges::transform(question.choices, std::back_inserter(lines), lineOf);
    m_choices->setPlainText(lines.join('\n'));
    m_explanation->setPlainText(question.explanation.text());
    m_end->setMoment(question.end);

    static const QRegularExpression digits("[0-9]+");
    const int numbered = digits.match(question.formula).captured().toInt();
    m_ball->setValue(question.kind == Question::Kind::Number ? numbered : static_cast<int>(question.ball) + 1);
    m_quantity->clear();
    m_quantity->addItems({tr("Velocity x"), tr("Velocity y"), tr("Speed"), tr("Momentum x"), tr("Momentum y"),
                          tr("Kinetic energy"), tr("Size of the total momentum"), tr("Total kinetic energy")});
    const auto known = std::ranges::find(measures, question.formula,
                                         [&](const QString& measure) { return formulaOf(measure, m_ball->value()); });
    if (known == measures.end() && !question.formula.isEmpty()) {
        m_quantity->addItem(question.formula);
    }
    m_quantity->setCurrentIndex(question.formula.isEmpty() ? 0 : static_cast<int>(known - measures.begin()));
    showFieldsOfKind();
}

bool QuestionForm::droppedFormula() const
{
    const auto computed = [](const Question& question) {
        return std::ranges::count_if(question.choices,
                                     [](const Choice& choice) { return choice.when != "0" && !choice.isStarred(); });
    };
    const Question now = question();
    return now.kind == Question::Kind::Choice && computed(now) < computed(m_loaded) && !now.hasStar();
}

bool QuestionForm::confirm()
{
    return m_end->confirm();
}

Question QuestionForm::question() const
{
    Question result = m_loaded;
    result.text = result.text.rewritten(m_text->toPlainText());
    result.explanation = result.explanation.rewritten(m_explanation->toPlainText());
    result.kind = static_cast<Question::Kind>(m_kind->currentIndex());
    result.end = m_end->moment();
    const auto measure = static_cast<std::size_t>(m_quantity->currentIndex());
    if (result.kind == Question::Kind::Arrow) {
        result.ball = m_ball->value() - 1;
    } else if (result.kind == Question::Kind::Number && measure < measures.size()) {
        result.formula = formulaOf(measures.at(measure), m_ball->value());
        const std::optional<ValueName> name = ValueName::parse(result.formula);
        result.unit = name ? name->value->unit.toString() : QString();
    }
    result.choices =
        choicesFrom(m_choices->toPlainText().split('\n', Qt::SkipEmptyParts).mid(0, mostLessonItems), m_loaded.choices);
    // Moving the star vouches for it too.
    const bool sameStars = std::ranges::equal(result.choices, m_loaded.choices, {}, &Choice::when, &Choice::when);
    result.starOutdated = m_loaded.starOutdated && result.hasStar() && sameStars && !m_starHolds->isChecked();
    return result;
}

} // namespace carom
