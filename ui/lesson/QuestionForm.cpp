#include "ui/lesson/QuestionForm.h"

#include "core/lesson/Answers.h"
#include "core/study/Formula.h"
#include "core/study/Trials.h"
#include "core/study/ValueChoices.h"
#include "ui/widgets/Fold.h"
#include "ui/widgets/Widgets.h"

#include <QMenu>

namespace carom {

namespace {

/// The formula and the unit of a number as the class is asked for it.
std::pair<QString, QString> quantityAsAsked(const Question& question, const Scene& scene)
{
    const QString unit =
        question.kind == Question::Kind::Number ? unitOfAnswer(question, scene).symbol() : question.unit;
    return {formulaIn(question.formula, DisplayUnit(question.unit), unit), unit};
}

} // namespace

QComboBox* makePageList(const QString& id, const QString& usual)
{
    QComboBox* list = makeList(id, {});
    list->addItem(usual, QString());
    list->addItem(QuestionForm::tr("Charts"), "charts");
    list->addItem(QuestionForm::tr("Motion"), "motion");
    list->addItem(QuestionForm::tr("Bars"), "diagrams");
    list->addItem(QuestionForm::tr("Collision"), "table");
    list->addItem(QuestionForm::tr("Gas"), "gas");
    list->addItem(QuestionForm::tr("Trials"), "trials");
    return list;
}

void choosePage(QComboBox& list, const QString& page)
{
    if (!page.isEmpty() && list.findData(page) < 0) {
        list.addItem(page, page);
    }
    list.setCurrentIndex(std::max(0, list.findData(page)));
}

QuestionForm::QuestionForm(const Authoring& authoring)
    : m_authoring(authoring), m_form(new FormGrid(this)),
      m_text(new WordingBox("questionText", authoring, 3, tr("What is given, and what is asked?"))),
      m_kind(makeList("answerKind", {tr("In words"), tr("A choice"), tr("A number"), tr("A velocity arrow"),
                                     tr("A challenge: change the start to reach a goal")})),
      m_choices(new ChoicesBox(authoring)),
      m_starHolds(
          makeButton<QCheckBox>(LIVE_TR("The scene has changed, but the right choice is the same"), "starHolds")),
      m_quantity(new QuantityBox(authoring.quantities)), m_ball(new QSpinBox),
      m_goal(new ConditionBox("goalCondition", authoring.quantities)),
      m_solution(new ValueSettingsBox("solution", authoring.scene, authoring.balls)),
      m_explanation(new WordingBox("explanation", authoring, 2, tr("Shown after the run"))),
      m_settings(new ValueSettingsBox("assignments", authoring.scene, authoring.balls)),
      m_working(new WordingBox("working", authoring, 2, tr("The law's equation, then the numbers"))),
      m_hide(new QToolButton), m_assumes(new ConditionBox("assumes", authoring.quantities)),
      m_end(new MomentBox("questionEnd")),
      m_deepest(makeButton<QCheckBox>(LIVE_TR("At the deepest point of a soft contact"), "atDeepest")),
      m_page(makePageList("questionPage", tr("As in the whole lesson"))),
      m_sketch(makeList("sketch", {tr("None", "no axes"), tr("Position against time"), tr("Velocity against time"),
                                   tr("Momentum against time"), tr("Energy against time"), tr("Force against time")})),
      m_method(makeList("questionMethod", QStringList{tr("As before")} + methodNames()))
{
    m_kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_ball->setObjectName("answerBall");
    m_form->setContentsMargins({});
    m_form->addRow(tr("Question"), m_text);
    m_form->addRow(tr("Kind of answer"), m_kind);
    m_form->addRow(tr("Choices"), m_choices);
    m_form->addRow(m_starHolds);
    m_form->addRow(tr("Asked for"), m_quantity);
    m_form->addRow(authoring.scene.track ? tr("Cart") : tr("Ball"), m_ball);
    m_form->addRow(tr("Goal"), m_goal);
    m_form->addRow(tr("One solution"), m_solution);
    m_form->addRow(tr("Explanation"), m_explanation);
    m_form->addRow(tr("Change first"), m_settings);
    m_settings->setToolTip(tr("These values hold from this question on."));
    m_form->addRow(makeRarerFields());
    m_form->setRowStretch(m_form->rowCount(), 1);
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this](int kind) {
        if (static_cast<Question::Kind>(kind) == Question::Kind::Challenge) {
            m_goal->beginIfEmpty();
        }
        showFieldsOfKind();
        hideAskedValue();
    });
    connect(m_quantity, &QuantityBox::changed, this, &QuestionForm::hideAskedValue);
}

QWidget* QuestionForm::makeRarerFields()
{
    m_hide->setObjectName("hiddenValues");
    m_hide->setPopupMode(QToolButton::InstantPopup);
    m_hide->setMenu(new QMenu(m_hide));
    for (const ValueName& name : startValuesOf(m_authoring.scene, m_authoring.balls)) {
        QAction* action = m_hide->menu()->addAction(wordsFor(name, m_authoring.scene));
        action->setObjectName("hide-" + name.text());
        action->setData(name.text());
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, text = name.text()](bool on) {
            on ? m_hidden.append(text) : void(m_hidden.removeAll(text));
            showHidden();
        });
    }
    m_assumes->setToolTip(tr("If an edit breaks this, the question says that its wording no longer fits."));

    auto* fields = new QWidget;
    auto* form = new FormGrid(fields);
    form->setContentsMargins({});
    form->addRow(tr("Working"), m_working);
    form->addRow(tr("Shown as “?”"), m_hide);
    form->addRow(tr("Wording assumes"), m_assumes);
    form->addRow(tr("The run ends"), m_end);
    form->addRow({}, m_deepest);
    form->addRow(tr("Charts shown"), m_page);
    form->addRow(tr("Axes to sketch on"), m_sketch);
    form->addRow(tr("Method"), m_method);
    auto* fold = new Fold("moreOfQuestion", fields);
    fold->setTitle(tr("More: replies, working, hidden values, end of the run, charts"));
    connect(fold, &Fold::toggled, m_choices, [this](bool open) {
        if (open) {
            m_choices->offerMore();
        }
    });
    return fold;
}

void QuestionForm::showFieldsOfKind()
{
    using enum Question::Kind;
    const auto kind = static_cast<Question::Kind>(m_kind->currentIndex());
    m_form->showRow(m_choices, kind == Choice);
    m_form->showRow(m_starHolds, kind == Choice && m_loaded.starOutdated);
    m_form->showRow(m_quantity, kind == Number);
    m_form->showRow(m_ball, kind == Arrow);
    m_form->showRow(m_goal, kind == Challenge);
    m_form->showRow(m_solution, kind == Challenge);
}

/// A start value that is asked for is hidden, or the answer would stand in the picture.
void QuestionForm::hideAskedValue()
{
    m_hidden.removeAll(std::exchange(m_hiddenAsAsked, {}));
    const QString asked = namesIn(m_quantity->formula()).value(0);
    const std::optional<ValueName> name = ValueName::parse(asked);
    const bool isListed = std::ranges::any_of(m_authoring.quantities, [&](const QuantityChoice& quantity) {
        return formulaIn(quantity, m_quantity->unit()) == m_quantity->formula() && quantity.formula == asked;
    });
    if (static_cast<Question::Kind>(m_kind->currentIndex()) == Question::Kind::Number && isListed && name &&
        name->isStartValue() && !m_hidden.contains(asked)) {
        m_hiddenAsAsked = asked;
        m_hidden << asked;
    }
    showHidden();
}

void QuestionForm::showHidden()
{
    QStringList symbols;
    for (const QString& text : std::as_const(m_hidden)) {
        const std::optional<ValueName> name = ValueName::parse(text);
        symbols << (name ? symbolOf(*name, m_authoring.scene.track) : text);
    }
    m_hide->setText(symbols.isEmpty() ? tr("Choose a start value…") : symbols.join(", "));
    for (QAction* action : m_hide->menu()->actions()) {
        action->setChecked(m_hidden.contains(action->data().toString()));
    }
}

void QuestionForm::load(const Question& question)
{
    const bool isChallenge = question.kind == Question::Kind::Challenge;
    m_loaded = question;
    m_starHolds->setChecked(false);
    m_text->load(question.text);
    m_kind->setCurrentIndex(static_cast<int>(question.kind));
    m_choices->load(question.choices);
    const auto [formula, unit] = quantityAsAsked(question, m_authoring.scene);
    m_quantity->load(isChallenge ? QString() : formula, unit);
    m_ball->setRange(1, static_cast<int>(std::max(m_authoring.scene.ballCount(), question.ball + 1)));
    m_ball->setValue(static_cast<int>(question.ball) + 1);
    m_goal->load(isChallenge ? question.formula : QString());
    m_solution->load(question.solution);
    m_explanation->load(question.explanation);
    m_settings->load(question.settings);
    m_working->load(question.working);
    m_assumes->load(question.assumes);
    m_end->setScene(m_authoring.scene);
    m_end->setMoment(question.end);
    m_deepest->setChecked(question.end.stage() == ContactMoment::Stage::DeepestPoint);
    choosePage(*m_page, question.page);
    m_sketch->setCurrentIndex(static_cast<int>(question.sketch));
    m_method->setCurrentIndex(question.method ? static_cast<int>(*question.method) + 1 : 0);
    m_hidden = question.hidden;
    m_hiddenAsAsked.clear();
    showHidden();
    showFieldsOfKind();
}

bool QuestionForm::confirm()
{
    return std::ranges::all_of(findChildren<NumberField*>(), &NumberField::confirm);
}

Question QuestionForm::question() const
{
    using enum Question::Kind;
    Question result;
    result.text = m_text->wording();
    result.kind = static_cast<Question::Kind>(m_kind->currentIndex());
    if (result.kind == Choice) {
        result.choices = m_choices->choices();
    } else if (result.kind == Number) {
        const std::pair chosen(m_quantity->formula(), m_quantity->unit());
        if (chosen == quantityAsAsked(m_loaded, m_authoring.scene)) {
            std::tie(result.formula, result.unit, result.keepsUnit) =
                std::tie(m_loaded.formula, m_loaded.unit, m_loaded.keepsUnit);
        } else {
            std::tie(result.formula, result.unit) = chosen;
            result.keepsUnit = unitOfAnswer(result, m_authoring.scene).symbol() != result.unit;
        }
    } else if (result.kind == Arrow) {
        result.ball = m_ball->value() - 1;
    } else if (result.kind == Challenge) {
        result.formula = m_goal->condition();
        result.solution = m_solution->settings();
    }
    result.explanation = m_explanation->wording();
    result.working = m_working->wording();
    result.settings = m_settings->settings();
    result.hidden = m_hidden;
    result.assumes = m_assumes->condition();
    result.end = m_end->moment();
    if (const auto collision = result.end.collision(); collision && m_deepest->isChecked()) {
        result.end = Moment::atCollision(*collision, ContactMoment::Stage::DeepestPoint);
    }
    result.page = m_page->currentData().toString();
    result.sketch = static_cast<Question::Sketch>(m_sketch->currentIndex());
    if (m_method->currentIndex() > 0) {
        result.method = static_cast<Method>(m_method->currentIndex() - 1);
    }
    // Making another choice the right one vouches for it too.
    const bool sameStars =
        std::ranges::equal(result.choices, m_loaded.choices, {}, &carom::Choice::when, &carom::Choice::when);
    result.starOutdated = m_loaded.starOutdated && result.hasStar() && sameStars && !m_starHolds->isChecked();
    return result;
}

} // namespace carom
