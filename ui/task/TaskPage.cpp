#include "ui/task/TaskPage.h"

#include "core/lesson/TaskLesson.h"
#include "core/task/TaskText.h"
#include "core/task/TaskWorking.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/task/TaskTable.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace carom {

namespace {

int columnsFitting(const QWidget& page)
{
    const double units = page.width() / PaintStyle(page).unit;
    return units >= 760 ? 7 : (units >= 540 ? 5 : 3);
}

} // namespace

TaskPage::TaskPage(Lab& lab)
    : m_lab(lab), m_kinds(new KindBar(makeTools())),
      m_form(new CellForm([this](const QString& name, const QString& text) { return accept(name, text); })),
      m_sceneTable(lab, *m_form), m_area(scrolling(makeColumn({m_form, LayoutPart::spare(1)}, 0))),
      m_status(makeParagraph("taskStatus"))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_area->setBackgroundRole(QPalette::Base);
    m_area->widget()->setBackgroundRole(QPalette::Base);
    layOutColumn(this, {m_kinds, {m_area, 1}, m_status}, 4, {10, 6, 10, 4});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(m_kinds, &KindBar::chosen, this, [this](const Task& task) {
        m_lab.task().change(task);
        m_sceneTable.search();
    });
    connect(m_form, &CellForm::searched, this, &TaskPage::refresh);
    connect(m_form, &CellForm::typing, this, [&keeper = lab.task()](const QString& name, const QString& text) {
        keeper.task().end ? void() : keeper.foresee(withTyped(keeper.solved().answer, name, text.trimmed()));
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* field) {
        m_form->isAncestorOf(field) && QApplication::mouseButtons() == Qt::NoButton ? m_area->ensureWidgetVisible(field)
                                                                                    : void();
    });
    const auto refreshIfSeen = [this] { isVisible() ? refresh() : void(); };
    connect(&lab, &Lab::settled, this, refreshIfSeen);
    connect(&lab, &Lab::opened, this, refreshIfSeen);
    connect(&lab.guide(), &LessonGuide::changed, this, refreshIfSeen);
    connect(&lab.selection(), &Selection::changed, this, refreshIfSeen, Qt::QueuedConnection);
    onEvents(this, {QEvent::Show}, [this] { refresh(); });
    onEvents(this, {QEvent::LanguageChange, QEvent::FontChange, QEvent::PaletteChange},
             [this, refreshIfSeen] { QMetaObject::invokeMethod(this, refreshIfSeen, Qt::QueuedConnection); });
    onEvents(this, {QEvent::Resize},
             [this, refreshIfSeen] { columnsFitting(*this) != m_columns ? refreshIfSeen() : void(); });
}

QWidget* TaskPage::makeTools()
{
    const auto make = [this](const Text& text, const QString& id, const std::function<void()>& click) {
        auto* button = makeButton<QToolButton>(text, id, [this, click] {
            confirmTyping(*window());
            click();
        });
        button->setAutoRaise(true);
        return button;
    };
    m_other = make(LIVE_TR("Other solution"), "otherSolution", [this] {
        Task task = m_lab.task().task();
        task.solution =
            task.end ? 0 : (task.solution + 1) % static_cast<int>(m_lab.task().solved().answer.solutions().size());
        task.end ? m_sceneTable.takeOtherSolution() : void(m_lab.task().change(task));
    });
    m_longer = make(LIVE_TR("Search longer"), "searchLonger", [this] { m_sceneTable.search(true); });
    m_rebuild = make(LIVE_TR("Build the scene"), "buildScene", [this] { m_lab.task().change(m_lab.task().task()); });
    m_question = make(LIVE_TR("Ask the class"), "makeQuestion", [this] { makeQuestion(); });
    m_unlock = make(LIVE_TR("Back to the task"), "unlockTask", [this] { m_lab.setLesson({}); });
    m_clear = make(LIVE_TR("New task"), "clearTask", [this] { m_lab.task().change({.end = m_lab.task().task().end}); });
    return makeRow({m_other, m_longer, m_rebuild, m_question, m_unlock, m_clear}, 2);
}

void TaskPage::makeQuestion()
{
    if (const SolvedTask& solved = m_lab.task().solved(); !goalsOf(solved.answer).empty()) {
        const auto lesson = std::make_shared<const Lesson>(lessonOf(solved.answer, solved.built));
        m_lab.task().isShown() ? void() : m_lab.task().showOnlyTheTask();
        m_lab.setLesson(lesson);
    }
}

QString TaskPage::accept(const QString& name, const QString& text)
{
    const Task task = m_lab.task().task();
    if (task.end) {
        return m_sceneTable.accept(name, text);
    }
    const Task changed = withTyped(m_lab.task().solved().answer, name, text);
    if (QString refusal = refusalOfEntries(changed.entries.size()); !refusal.isEmpty()) {
        return refusal;
    }
    return changed.entries == task.entries
               ? QString()
               : m_lab.task().change(changed, changed.textOf(name).isEmpty() ? "share'" : name);
}

QString TaskPage::statusOf(const SolvedTask& solved) const
{
    const TaskAnswer& answer = solved.answer;
    const TaskText text(answer);
    if (!text.fault().isEmpty()) {
        return text.fault();
    }
    QStringList sentences = text.remarks();
    const std::vector<CellIndex> sought = answer.sought();
    if (const auto open = std::ranges::find_if(sought, [&](CellIndex cell) { return !answer.shown().known()[cell]; });
        open != sought.end()) {
        sentences << text.whatIsMissingFor(*open);
    }
    sentences += solved.built.notes;
    if (m_lab.task().isLocked() && !m_lab.lesson().leads()) {
        sentences << tr("The task is now a lesson’s question. “Back to the task” removes the lesson.");
    }
    if (sentences.isEmpty() && (sought.empty() || !solved.built.scene)) {
        return sought.empty() ? tr("Type what the task gives into any cell, such as 200 g or 3m, and ? for what it "
                                   "seeks. The rest follows.")
                              : tr("The givens answer the task, but are too few for a scene.");
    }
    return sentences.join(' ');
}

void TaskPage::refresh()
{
    const TaskKeeper& keeper = m_lab.task();
    const Task task = keeper.task();
    const bool hasLesson = m_lab.document().revision().lesson != nullptr;
    m_columns = columnsFitting(*this);
    m_kinds->showTask(task, *m_lab.startScene(), !hasLesson, keeper.isLocked());
    bool isFault = false;
    if (task.end) {
        m_status->setText(m_sceneTable.show(m_columns));
        isFault = m_sceneTable.hasFailed();
    } else {
        showTask(*m_form, keeper.solved().answer, m_columns, keeper.isLocked(), m_revealed);
        m_status->setText(m_revealed ? QString() : statusOf(keeper.solved()));
        isFault = !TaskText(keeper.solved().answer).fault().isEmpty();
    }
    m_status->setForegroundRole(isFault ? QPalette::BrightText : QPalette::PlaceholderText);
    const bool isOwn = !task.end && !hasLesson;
    m_other->setVisible(task.end ? m_sceneTable.hasOtherSolution()
                                 : isOwn && keeper.solved().answer.solutions().size() > 1);
    m_longer->setVisible(task.end && m_sceneTable.hasGivenUp());
    m_rebuild->setVisible(isOwn && keeper.solved().built.scene && !keeper.isShown());
    m_question->setVisible(isOwn && !goalsOf(keeper.solved().answer).empty());
    m_unlock->setVisible(keeper.isLocked() && !m_lab.lesson().leads());
    m_clear->setVisible(!keeper.isLocked() && !task.entries.empty());
    if (const std::tuple shape(m_form->rowsInPlan(), task.end.has_value(), currentLanguage());
        std::exchange(m_shape, shape) != shape) {
        emit shapeChanged();
    }
}

void TaskPage::reveal(const std::optional<QStringList>& symbols)
{
    if (std::exchange(m_revealed, symbols) != symbols) {
        refresh();
    }
}

int TaskPage::heightWanted() const
{
    // The status gets two lines from the start, so that the table stays where it is while one types.
    return m_kinds->sizeHint().height() + std::max(m_form->heightForWidth(m_area->viewport()->width()), 0) +
           2 * fontMetrics().lineSpacing() + 20;
}

} // namespace carom
