#include "ui/shell/ResultTabs.h"

#include "core/scene/track/Track.h"
#include "core/study/Formula.h"
#include "ui/charts/ChartPages.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/results/BeforeAndAfterPage.h"
#include "ui/results/CollisionList.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Widgets.h"

#include <QRegularExpression>
#include <QStyle>
#include <QTabBar>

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
    : m_trials(new TrialsPage(lab)), m_find(makeToolButton(m_trials->findChild<QAction*>("solve")))
{
    setObjectName("results");
    setDocumentMode(true);
    addPage(Page::Charts, makeChartPage(lab, Page::Charts), LIVE_TR("Charts"));
    addPage(Page::Motion, makeChartPage(lab, Page::Motion), LIVE_TR("Motion"));
    addPage(Page::Diagrams, makeChartPage(lab, Page::Diagrams), LIVE_TR("Bars"));
    addPage(Page::Table, new BeforeAndAfterPage(lab, working), LIVE_TR("Before and after"));
    addPage(Page::Gas, makeChartPage(lab, Page::Gas), LIVE_TR("Gas"));
    addTrialsPage(lab);
    carom::addTab(this, new CollisionList(lab), LIVE_TR("Collisions"));
    setCornerWidget(m_find);

    connect(&lab, &Lab::sceneChanged, this, [this, &lab] { offerPagesFor(lab.scene()); });
    offerPagesFor(lab.scene());
    connect(&lab, &Lab::opened, this, [this, &lab] {
        m_ballCount = lab.scene().ballCount();
        if (!lab.document().trials().rows.empty() && !lab.document().revision().lesson) {
            showPage(Page::Trials);
        }
    });
    connect(&lab, &Lab::settled, this, [this, &lab] {
        constexpr BallIndex addedByFilling = 50;
        if (std::exchange(m_ballCount, lab.scene().ballCount()) + addedByFilling <= lab.scene().ballCount()) {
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
        if (m_tableCameUp && !lab.playback().isSeeking() && !lab.playback().isAtCollision()) {
            showPage(Page::Charts);
        }
    });
    connect(&lab.guide(), &LessonGuide::phaseChanged, this, [this, &lab] { followLesson(lab); });
    onEvents(this, {QEvent::Resize, QEvent::FontChange, QEvent::LayoutRequest}, [this] { fitTitles(); });
}

void ResultTabs::offerPagesFor(const Scene& scene)
{
    constexpr std::size_t fewestForGas = 20;
    const bool collidesOnce =
        scene.balls.size() <= 2 && scene.arena.boundary == Boundary::Open && !hasOutsideForces(scene);
    for (const auto& [place, wanted] :
         {std::pair(placeOf(Page::Gas), scene.balls.size() >= fewestForGas), {count() - 1, !collidesOnce}}) {
        if (wanted != isTabVisible(place)) {
            setCurrentIndex(currentIndex() == place ? 0 : currentIndex());
            setTabVisible(place, wanted);
        }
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
            !std::exchange(m_hasPointedToTrials, true) && page() != Page::Trials) {
            emit lab.offerMade(LIVE_TR("The run before this change is kept as a trial."), LIVE_TR("Compare the trials"),
                               show);
        }
    });
}

void ResultTabs::followLesson(const Lab& lab)
{
    const LessonState& run = lab.lesson();
    m_find->setVisible(!run.leads());
    if (run.isActive()) {
        const bool explains = run.phase() == LessonPhase::Explain && !lab.outcomes().outcome().impacts().empty();
        const Page usual = run.leads() && asksAboutMotion(run.question()) ? Page::Motion : Page::Charts;
        const QString& own = run.question().page;
        showPage(pagesByName().value(run.leads() && !own.isEmpty() ? own : run.lesson().page,
                                     explains ? Page::Table : usual));
    }
}

/// Smaller type is better than titles that are cut short.
void ResultTabs::fitTitles()
{
    const PaintStyle style(*this);
    const int padding = this->style()->pixelMetric(QStyle::PM_TabBarTabHSpace, nullptr, this);
    int needed = 0;
    for (int page = 0; page < count(); ++page) {
        needed += isTabVisible(page) ? fontMetrics().horizontalAdvance(tabText(page)) + padding : 0;
    }
    const int height = tabBar()->height();
    const bool hasRoom = needed + fontMetrics().horizontalAdvance(m_find->text()) + 2 * height <= width();
    m_find->setToolButtonStyle(hasRoom ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    const double scale =
        std::clamp(0.95 * (width() - (m_find->isHidden() ? 0 : height)) / std::max(needed, 1), 0.75, 1.0);
    tabBar()->setFont(scale < 1 ? style.scaledFont(scale) : QFont());
}

} // namespace carom
