#include "ui/lesson/ChoiceGrid.h"

#include "core/lesson/Answers.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Widgets.h"

#include <QRegularExpression>
#include <QResizeEvent>
#include <QToolButton>

namespace carom {

ChoiceGrid::ChoiceGrid(Lab& lab)
    : m_lab(lab), m_run(lab.lesson()), m_answers(lab.answers()), m_grid(new QGridLayout),
      m_total(makeParagraph("handsTotal")),
      m_askAgain(
          makeButton<QToolButton>(LIVE_TR("Ask again"), "askAgain", [this] { changeHands(&ShowOfHands::askAgain); })),
      m_countingRow(makeRow({{m_total, 1}, m_askAgain}))
{
    m_grid->setSpacing(6);
    layOutColumn(this, {m_grid, m_countingRow}, 4);
}

ChoiceGrid::Cell ChoiceGrid::makeCell(std::size_t place)
{
    const QString number = QString::number(place + 1);
    const QChar letter(static_cast<char16_t>(u'A' + place % 26));
    const Cell cell{new QWidget(this), new ChoiceButton(letter), new QWidget,
                    new NumberField(
                        "hands" + number, [letter] { return tr("Hands for %1").arg(letter); }, {},
                        [this, place](double count) { return takeCount(place, count); })};
    cell.button->setObjectName("choice" + number);
    cell.count->setAlignment(Qt::AlignCenter);
    cell.count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto makeStep = [&](const QString& id, const QString& sign, const Text& name, int more) {
        auto* step =
            makeButton<QToolButton>([sign] { return sign; }, id + number, [=, this] { addHands(place, more); });
        step->setFocusPolicy(Qt::NoFocus); // Tab is to go from count to count.
        nameForAccess(step, name);
        return step;
    };
    layOutRow(cell.counter,
              {makeStep("fewerHands", "−", LIVE_TR("One hand less"), -1),
               {cell.count, 1},
               makeStep("moreHands", "+", LIVE_TR("One hand more"), 1)},
              2);
    layOutColumn(cell.whole, {{cell.button, 1}, cell.counter}, 2);
    cell.whole->setSizePolicy(cell.button->sizePolicy());

    connect(cell.button, &QAbstractButton::clicked, this, [this, place] {
        if (isCounting()) {
            addHands(place, 1);
        } else if (m_run.takesAnswer() && !m_answers.countsHands()) {
            m_answers.predict(place);
        }
        refresh();
    });
    connect(cell.count, &QLineEdit::returnPressed, this, [this, place] {
        if (place + 1 < m_run.question().choices.size()) {
            m_cells[place + 1].count->setFocus(Qt::TabFocusReason);
        }
    });
    return cell;
}

bool ChoiceGrid::isCounting() const
{
    return m_answers.countsHands() && m_run.hidesResults() && !m_answers.hands().isRevealed();
}

void ChoiceGrid::changeHands(const std::function<void(ShowOfHands&)>& change)
{
    confirmTyping(*window());
    ShowOfHands hands = m_answers.hands();
    change(hands);
    m_answers.setHands(hands);
}

void ChoiceGrid::addHands(std::size_t place, int more)
{
    changeHands([=](ShowOfHands& hands) { hands.setCount(place, hands.count(place) + more); });
}

QString ChoiceGrid::takeCount(std::size_t place, double count)
{
    if (QString refusal = wholeNumber(0, ShowOfHands::mostHands)(count); !refusal.isEmpty()) {
        return refusal;
    }
    ShowOfHands hands = m_answers.hands();
    hands.setCount(place, static_cast<int>(count));
    m_answers.setHands(hands);
    return {};
}

double ChoiceGrid::largestSize(int columns) const
{
    static const QRegularExpression breaks(R"([ \n\p{Han}])");
    int widest = 1;
    for (const Cell& cell : std::span(m_cells).first(m_run.question().choices.size())) {
        for (const QString& word : cell.button->accessibleName().split(breaks)) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(word));
        }
    }
    constexpr double roundingOfType = 1.08;
    const double room = (width() + m_grid->spacing()) / static_cast<double>(columns) - m_grid->spacing() -
                        m_cells.front().button->widthBesideText();
    return room / widest / roundingOfType;
}

/// Side by side, in rows that are equally full.
void ChoiceGrid::arrange(int count)
{
    constexpr int mostColumns = 4;
    int rows = (count + mostColumns - 1) / mostColumns;
    while (rows < count && largestSize((count + rows - 1) / rows) < 1) {
        ++rows;
    }
    const int columns = (count + rows - 1) / rows;
    for (int place = 0; const Cell& cell : m_cells) {
        if (columns != m_columns || m_grid->indexOf(cell.whole) < 0) {
            m_grid->removeWidget(cell.whole);
            m_grid->addWidget(cell.whole, place / columns, place % columns);
        }
        cell.whole->setVisible(place++ < count);
    }
    m_columns = columns;
}

void ChoiceGrid::showChoice(std::size_t place)
{
    const Question& question = m_run.question();
    const Choice& choice = question.choices[place];
    const Cell& cell = m_cells[place];
    const ShowOfHands& hands = m_answers.hands();
    const Outcome& outcome = m_lab.outcomes().outcome();
    const bool isPicked = !m_answers.countsHands() && m_answers.prediction() == Prediction(place);
    ChoiceButton::Look look;
    look.isTicked = m_lab.showsResult() && isRight(choice, question, outcome);
    look.isCrossed =
        m_lab.showsResult() && isPicked && markOf({place, {}, question.starOutdated}, question, outcome) == false;
    look.isTall = m_run.hidesResults() && !m_answers.countsHands() && !isInLowWindow(*this);
    if (m_answers.countsHands() && hands.isRevealed()) {
        const auto earlier = hands.wasAskedBefore() ? std::optional(hands.earlierCount(place)) : std::nullopt;
        look.hands = {hands.count(place), earlier, hands.largestCount()};
    }
    cell.button->present(textOf(choice.text, outcome, m_run.hidesValues() ? question.hidden : QStringList()), look);
    cell.button->setChecked(isPicked);
    cell.counter->setVisible(isCounting());
    cell.count->showText(hands.count(place) > 0 ? QStringLiteral("•••") : QString());
}

void ChoiceGrid::resizeEvent(QResizeEvent* event)
{
    if (event->oldSize().width() != width() && m_run.leads() && !m_run.question().choices.empty()) {
        refresh();
    }
}

void ChoiceGrid::refresh()
{
    const std::vector<Choice>& choices = m_run.question().choices;
    const bool predicts = m_run.hidesResults();
    constexpr qsizetype longestLargeChoice = 40;
    const bool areShort = std::ranges::all_of(
        choices, [](const Choice& choice) { return choice.text.text().size() <= longestLargeChoice; });
    for (std::size_t place = 0; place < choices.size(); ++place) {
        if (place == m_cells.size()) {
            m_cells.push_back(makeCell(place));
        }
        showChoice(place);
    }
    arrange(static_cast<int>(choices.size()));
    const double wanted = !predicts || isInLowWindow(*this) ? 1 : (areShort && !m_answers.countsHands() ? 1.4 : 1.15);
    const QFont type = PaintStyle(*this).scaledFont(std::clamp(largestSize(m_columns), 1.0, wanted));
    for (const Cell& cell : m_cells) {
        cell.button->setFont(type);
        cell.whole->updateGeometry(); // Left alone, each layout above would take a turn of the event loop.
    }
    updateGeometry();

    const ShowOfHands& hands = m_answers.hands();
    const QString total = tr("Hands: %1").arg(hands.total());
    m_countingRow->setVisible(m_answers.countsHands() && predicts);
    if (hands.total() == 0) {
        m_total->setText(hands.wasAskedBefore() ? tr("Discuss, then count again.")
                                                : tr("Tap an answer for each hand, or type the number."));
    } else {
        m_total->setText(hands.isRevealed() && hands.wasAskedBefore() ? tr("%1. Grey is the count before.").arg(total)
                                                                      : total);
    }

    m_askAgain->setVisible(hands.isRevealed());
}

} // namespace carom
