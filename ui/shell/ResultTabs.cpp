#include "ui/shell/ResultTabs.h"

#include "core/study/Formula.h"
#include "ui/charts/ChartPages.h"
#include "ui/charts/GasDiagram.h"
#include "ui/results/BeforeAndAfterPage.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Widgets.h"

#include <QRegularExpression>

namespace carom {

namespace {

bool asksAboutMotion(const Question& question)
{
    const auto namesMotion = [](const QString& formula) {
        static const QRegularExpression positionOrVelocity("^(v|vx|vy|x|y)[0-9].*");
        return namesIn(formula).indexOf(positionOrVelocity) >= 0;
    };
    return question.kind == Question::Kind::Arrow || question.sketch == Question::Sketch::Position ||
           question.sketch == Question::Sketch::Velocity || namesMotion(question.formula) ||
           std::ranges::any_of(question.choices, namesMotion, &Choice::when);
}

} // namespace

ResultTabs::ResultTabs(Lab& lab, QAction* working)
    : m_titles(new FittingTabBar), m_trials(new TrialsPage(lab)), m_task(new TaskPage(lab))
{
    setObjectName("results");
    setTabBar(m_titles);
    setDocumentMode(true);
    m_titles->setExpanding(false);
    addPage(Page::Charts, makeChartPage(lab, Page::Charts), LIVE_TR("Charts"));
    addPage(Page::Motion, makeChartPage(lab, Page::Motion), LIVE_TR("Motion"));
    addPage(Page::Diagrams, makeChartPage(lab, Page::Diagrams), LIVE_TR("Bars"));
    addPage(Page::Table, new BeforeAndAfterPage(lab, working), LIVE_TR("Collision"));
    addPage(Page::Gas, makeChartPage(lab, Page::Gas), LIVE_TR("Gas"));
    addPage(Page::Task, m_task, LIVE_TR("Task"));
    addTrialsPage(lab);

    connect(&lab, &Lab::sceneChanged, this, [this, &lab] { offerPagesFor(lab.playback()); });
    offerPagesFor(lab.playback());
    connect(&lab, &Lab::opened, this, [this, &lab] {
        m_ballCount = lab.scene().ballCount();
        if (lab.document().revision().task && !lab.document().revision().lesson) {
            showPage(Page::Task);
        } else if (page() == Page::Task && !lab.lesson().isActive()) {
            showPage(Page::Charts);
        }
        if (!lab.document().trials().rows.empty() && !lab.document().revision().lesson && page() != Page::Task) {
            showPage(Page::Trials);
        }
    });
    connect(&lab, &Lab::settled, this, [this, &lab] {
        constexpr BallIndex addedByFilling = 50;
        if (std::exchange(m_ballCount, lab.scene().ballCount()) + addedByFilling <= lab.scene().ballCount() &&
            !lab.editsNow() && isTabVisible(placeOf(Page::Gas))) {
            showPage(Page::Gas);
        }
    });

    connect(this, &QTabWidget::currentChanged, this, [this] { m_tableCameUp = false; });
    // The table replaces only the first page: whoever chose another wants to see it at the collision too.
    const auto bringUpTable = [this, &lab] {
        // A soft contact is told by its charts.
        if (currentIndex() == 0 && lab.playback().isAtCollision() && !lab.lesson().leads() && !lab.scene().isSoft()) {
            showPage(Page::Table);
            m_tableCameUp = true;
        }
    };
    connect(&lab.playback(), &Playback::collisionReached, this, bringUpTable);
    connect(&lab.playback(), &Playback::stateChanged, this, [this, &lab] {
        // Whoever steps around a collision is still studying it.
        const Playback& playback = lab.playback();
        const bool isAtStart = playback.time() == 0 && !playback.isSeeking() && !playback.isAtCollision();
        if (m_tableCameUp && (playback.isPlaying() || isAtStart)) {
            showPage(Page::Charts);
        }
    });
    connect(&lab.guide(), &LessonGuide::phaseChanged, this, [this, &lab] { followLesson(lab); });
    onEvents(this, {QEvent::Resize, QEvent::FontChange, QEvent::LayoutRequest}, [this] { fitTitles(); });
}

void ResultTabs::offerPagesFor(const Playback& playback)
{
    constexpr std::size_t fewestForGas = 20;
    if (const bool isGas = playback.scene().balls.size() >= fewestForGas && hasSpeedHistogram(playback);
        isGas != isTabVisible(placeOf(Page::Gas))) {
        showPage(page() == Page::Gas ? Page::Charts : page());
        setTabVisible(placeOf(Page::Gas), isGas);
    }
}

void ResultTabs::addPage(Page page, QWidget* content, Text title)
{
    Q_ASSERT(count() == placeOf(page));
    content->setObjectName(pagesByName().key(page) + "Page");
    carom::addTab(this, content, std::move(title));
}

void ResultTabs::addTrialsPage(Lab& lab)
{
    const Text title = [&lab] {
        const Trials& trials = lab.document().trials();
        return trials.rows.empty() ? tr("Trials") : tr("Trials (%1)").arg(trials.with(lab.runningScene()).rows.size());
    };
    addPage(Page::Trials, m_trials, title);
    const auto retitle = [this, title] { setTabText(placeOf(Page::Trials), title()); };
    connect(&lab.document(), &Document::statusChanged, this, retitle);
    connect(&lab, &Lab::sceneChanged, this, retitle);
    const auto show = [this] { showPage(Page::Trials); };
    connect(m_trials, &TrialsPage::wantsToBeSeen, this, show);
    connect(&lab, &Lab::settled, this, [this, &lab, show] {
        if (lab.trials().earlier() && !lab.lesson().leads() && !lab.playback().contactStage() &&
            !std::exchange(m_hasPointedToTrials, true) && page() < Page::Task) {
            emit lab.offerMade(LIVE_TR("The run before this change is kept as a trial."), LIVE_TR("Compare the trials"),
                               show);
        }
    });
}

void ResultTabs::followLesson(const Lab& lab)
{
    const LessonState& run = lab.lesson();
    // The table of a task would give hidden values and answers away.
    const bool explainsTask = run.leads() && run.phase() == LessonPhase::Explain && run.question().task;
    if (const bool isOffered = !run.leads() || explainsTask; isOffered != isTabVisible(placeOf(Page::Task))) {
        showPage(page() == Page::Task ? Page::Charts : page());
        setTabVisible(placeOf(Page::Task), isOffered);
    }
    fitTitles();
    if (explainsTask) {
        showPage(Page::Task);
    } else if (run.isActive()) {
        const bool explains = run.phase() == LessonPhase::Explain && !lab.outcomes().outcome().impacts().empty();
        const Page usual = run.leads() && asksAboutMotion(run.question()) ? Page::Motion : Page::Charts;
        const QString& own = run.question().page;
        showPage(pagesByName().value(run.leads() && !own.isEmpty() ? own : run.lesson().page,
                                     explains ? Page::Table : usual));
    }
}

void ResultTabs::fitTitles()
{
    m_titles->fitInto(width());
}

} // namespace carom
