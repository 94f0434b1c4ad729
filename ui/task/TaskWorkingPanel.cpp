#include "ui/task/TaskWorkingPanel.h"

#include "core/lesson/TaskLesson.h"
#include "core/task/TaskWorking.h"
#include "core/text/working/WorkingText.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/results/SolutionSheet.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace carom {

namespace {

/// The givens and the sought, and so many lines after them. A law's name is a line, and so is each side of an equation
/// after the first.
WorkedSolution firstLinesOf(const WorkedSolution& working, int lines)
{
    WorkedSolution shown;
    bool hasSought = false;
    for (const SolutionStep& step : working) {
        if (!hasSought) {
            shown.push_back(step);
            hasSought = !step.equations.empty() && step.equations.front().size() == 1;
            continue;
        }
        if (lines-- > 0) {
            shown.push_back({step.remark, {}, step.kind});
        }
        for (const Equation& equation : step.equations) {
            if (lines > 0) {
                shown.back().equations.push_back(equation.mid(0, lines + 1));
            }
            lines -= static_cast<int>(equation.size()) - 1;
        }
    }
    return shown;
}

/// The first sides of the equations that are shown up to their values.
QStringList symbolsFoundIn(const WorkedSolution& shown, const WorkedSolution& working)
{
    static const QRegularExpression value("^−?([0-9]|\\\\frac\\{[0-9])");
    QStringList symbols;
    for (std::size_t step = 0; step < shown.size(); ++step) {
        for (std::size_t line = 0; line < shown[step].equations.size(); ++line) {
            if (const Equation& equation = shown[step].equations[line];
                equation == working[step].equations[line] && (equation.size() > 2 || equation.back().contains(value))) {
                symbols << equation.front();
            }
        }
    }
    return symbols;
}

} // namespace

TaskWorkingPanel::TaskWorkingPanel(Lab& lab)
    : m_lab(lab), m_sheet(new SolutionSheet), m_area(scrolling(m_sheet)),
      m_stepwise(makeButton<QToolButton>(LIVE_TR("Step by step"), "stepByStep",
                                         [this] {
                                             m_revealed = 0;
                                             showLines();
                                         })),
      m_copy(makeButton<QToolButton>(LIVE_TR("Copy"), "copyWorking", [this] { copy(); })),
      m_derives(makeButton<QCheckBox>(LIVE_TR("Derive the elastic formulas"), "deriveFormulas", [this] { refresh(); })),
      m_next(makePushButton(LIVE_TR("Next line"), "nextLine", [this] { reveal(1); }))
{
    setObjectName("taskWorking");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    nameForAccess(m_sheet, LIVE_TR("Working"));
    m_stepwise->setCheckable(true);
    m_area->setBackgroundRole(QPalette::Base);
    for (QAbstractButton* button : {m_stepwise, m_copy}) {
        static_cast<QToolButton*>(button)->setAutoRaise(true);
    }
    layOutColumn(this,
                 {layOutRow(nullptr, {{makeHeading(LIVE_TR("Working")), 1}, m_stepwise, m_copy}, 2),
                  {m_area, 1},
                  m_derives,
                  m_next},
                 2, {6, 4, 4, 4});

    const auto refreshIfSeen = [this] { isVisible() ? refresh() : void(); };
    connect(&lab, &Lab::settled, this, refreshIfSeen);
    connect(&lab, &Lab::opened, this, refreshIfSeen);
    connect(&lab.guide(), &LessonGuide::changed, this, refreshIfSeen);
    onEvents(this, {QEvent::Show}, [this] { refresh(); });
    onEvents(this, {QEvent::Hide}, [this] { hideStartValues(false); });
    onEvents(this, {QEvent::LanguageChange, QEvent::FontChange},
             [this, refreshIfSeen] { QMetaObject::invokeMethod(this, refreshIfSeen, Qt::QueuedConnection); });
    connect(m_area->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int end) { m_stepwise->isChecked() ? m_area->verticalScrollBar()->setValue(end) : void(); });
}

void TaskWorkingPanel::refresh()
{
    if (m_lab.task().task().end) {
        return;
    }
    const SolvedTask& solved = m_lab.task().solved();
    if (std::exchange(m_task, solved.asTyped) != solved.asTyped) {
        m_stepwise->setChecked(false); // Whoever types wants to see what follows.
    }
    m_working = workingOf(solved.answer, m_derives->isChecked() ? ElasticFormulas::Derived : ElasticFormulas::Quoted);
    if (!m_working.empty() && m_lab.task().isShown()) {
        m_working.push_back({solved.built.confirmation, {}});
    }
    m_derives->setVisible(usesElasticFormulas(solved.answer));
    m_stepwise->setEnabled(!m_working.empty());
    m_copy->setEnabled(!m_working.empty());
    showLines();
}

void TaskWorkingPanel::showLines()
{
    const WorkedSolution shown = m_stepwise->isChecked() ? firstLinesOf(m_working, m_revealed) : m_working;
    m_sheet->setWorking(
        m_working.empty()
            ? WorkedSolution{{tr("The working appears here as soon as something sought follows from the givens."), {}}}
            : shown);
    m_next->setVisible(m_stepwise->isChecked());
    m_next->setEnabled(shown != m_working);
    hideStartValues(shown != m_working && m_lab.task().isShown());
    const LessonState& lesson = m_lab.lesson();
    const bool hasLaterQuestion = lesson.leads() && &lesson.question() != &lesson.lesson().questions.back();
    emit revealed(shown != m_working || hasLaterQuestion ? std::optional(symbolsFoundIn(shown, m_working))
                                                         : std::nullopt);
}

void TaskWorkingPanel::hideStartValues(bool hides)
{
    if ((std::exchange(m_hidesStartValues, hides) || hides) && !m_lab.lesson().leads()) {
        m_lab.options().setHidden(HiddenValues(
            hides ? ungivenStartValues(m_lab.task().solved().answer, *m_lab.startScene()) : QStringList()));
    }
}

bool TaskWorkingPanel::reveal(int lines)
{
    if (!isVisible() || !m_stepwise->isChecked() || (lines > 0 ? !m_next->isEnabled() : m_revealed == 0)) {
        return false;
    }
    m_revealed += lines;
    showLines();
    return true;
}

void TaskWorkingPanel::copy()
{
    auto content = std::make_unique<QMimeData>();
    content->setHtml(htmlOf(m_working));
    content->setText(plainTextOf(m_working));
    QApplication::clipboard()->setMimeData(content.release());
    emit m_lab.noticeGiven(LIVE_TR("The working was copied, ready for a word processor."));
}

QSize TaskWorkingPanel::sizeHint() const
{
    return {qRound(std::min(450 * PaintStyle(*this).unit, 0.36 * window()->width())), 400};
}

} // namespace carom
