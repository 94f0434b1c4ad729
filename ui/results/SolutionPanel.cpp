#include "ui/results/SolutionPanel.h"

#include "core/text/ImpactText.h"
#include "core/text/working/PhaseSolution.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/results/SolutionSheet.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QLabel>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>

namespace carom {

namespace {

WorkedSolution workingOf(const Scene& scene, std::span<const Impact> impacts, SolutionForm form)
{
    constexpr std::size_t mostImpacts = 6;
    WorkedSolution all = solutionOfImpacts(scene, impacts.first(std::min(impacts.size(), mostImpacts)), form);
    if (impacts.size() > mostImpacts) {
        all.push_back({SolutionPanel::tr("The other collisions of this moment are left out."), {}});
    }
    return all;
}

/// The phases that have begun by the time on the clock, and have something to work out.
std::vector<MotionPhase> phasesToWork(const Playback& playback)
{
    std::vector<MotionPhase> phases =
        hasOutsideForces(playback.scene()) ? playback.run().phases() : std::vector<MotionPhase>();
    std::erase_if(phases, [now = playback.time()](const MotionPhase& phase) {
        // The clock stops at the end of a phase, so the next is not yet its subject.
        const bool hasBegun = phase.impact ? now > 0 && phase.from <= endOfMoment(now)
                                           : phase.from == 0 || phase.from < startOfMoment(now);
        return phase.kind <= MotionPhase::Kind::Coasting || !hasBegun;
    });
    return phases;
}

/// A long run shows its first phases, which are what a task asks about, and as many of its last.
constexpr std::size_t phasesAtEachEnd = 6;

std::size_t phasesLeftOut(std::size_t count)
{
    return count > 2 * phasesAtEachEnd + 1 ? count - 2 * phasesAtEachEnd : 0;
}

WorkedSolution workingOf(const Scene& scene, std::span<const MotionPhase> phases)
{
    const std::size_t leftOut = phasesLeftOut(phases.size());
    if (leftOut == 0) {
        return solutionByPhases(scene, phases);
    }
    WorkedSolution all = solutionByPhases(scene, phases.first(phasesAtEachEnd));
    all.push_back({SolutionPanel::tr("Phases %1 to %2 are left out. Turn the clock back to see them.")
                       .arg(phasesAtEachEnd + 1)
                       .arg(phasesAtEachEnd + leftOut),
                   {},
                   SolutionStep::Kind::Heading});
    std::ranges::move(solutionByPhases(scene, phases.last(phasesAtEachEnd), phasesAtEachEnd + leftOut + 1),
                      std::back_inserter(all));
    return all;
}

/// The place of a phase's heading on the sheet. The phases that are left out share one heading.
std::size_t headingOf(std::size_t phase, std::size_t count)
{
    const std::size_t leftOut = phasesLeftOut(count);
    if (leftOut == 0 || phase < phasesAtEachEnd) {
        return phase;
    }
    return std::max(phase + 1, phasesAtEachEnd + leftOut) - leftOut;
}

/// The place of the phase that has just ended, or else of the one that began last.
std::size_t presentPhase(const std::vector<MotionPhase>& phases, double now)
{
    const auto ended = std::ranges::find_if(phases.rbegin(), phases.rend(), [now](const MotionPhase& phase) {
        return phase.until >= startOfMoment(now) && phase.until <= endOfMoment(now);
    });
    return ended == phases.rend() ? phases.size() - 1 : static_cast<std::size_t>(phases.rend() - ended) - 1;
}

void turnTo(QScrollArea& area, const SolutionSheet& sheet, std::size_t heading)
{
    // The area can scroll there only when the layout has made room for the new working.
    QTimer::singleShot(0, &area, [&area, &sheet, heading] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        area.verticalScrollBar()->setValue(sheet.topOfHeading(heading));
    });
}

} // namespace

SolutionPanel::SolutionPanel(Lab& lab, QAction* toggle)
{
    setObjectName("working");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    QLabel* title = makeParagraph("workingTitle");
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    const auto addSheet = [&](const Text& name, SolutionForm form) {
        auto* sheet = new SolutionSheet;
        nameForAccess(sheet, name);
        auto* area = new QScrollArea;
        area->setWidget(sheet);
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::TabFocus);
        addTab(tabs, area, name);
        const auto refresh = [&lab, area, sheet, title, form, shown = std::optional<std::size_t>()]() mutable {
            if (const std::vector<MotionPhase> phases = phasesToWork(lab.playback()); !phases.empty()) {
                title->setText(tr("Phase by phase, up to the time on the clock"));
                sheet->setWorking(workingOf(lab.scene(), phases));
                if (const std::size_t present = presentPhase(phases, lab.playback().time());
                    std::exchange(shown, present) != present) {
                    turnTo(*area, *sheet, headingOf(present, phases.size()));
                }
                return;
            }
            shown.reset();
            const std::vector<Impact> impacts = lab.playback().lastCollision();
            const QString none = lab.playback().leg().impacts > 0
                                     ? tr("The last collision was before a change by hand.")
                                     : tr("There has been no collision yet.");
            title->setText(impacts.empty()
                               ? none
                               : collisionTitle(impacts.front(), lab.scene(), lab.playback().scales().timeUnit) +
                                     "  ·  " + describeParticipants(impacts, lab.scene()));
            sheet->setWorking(workingOf(lab.scene(), impacts, form));
        };
        new Refresher(sheet, lab, refresh, std::chrono::milliseconds(500));
    };
    addSheet(LIVE_TR("By components"), solutionByComponents);
    addSheet(LIVE_TR("As vectors"), solutionByVectors);
    const auto offerForms = [tabs, &lab] {
        tabs->tabBar()->setVisible(!lab.scene().track);
        tabs->setCurrentIndex(lab.scene().track ? 0 : tabs->currentIndex());
    };
    new Refresher(this, lab, offerForms, std::chrono::milliseconds(500));

    QAbstractButton* close = makeIconButton("close", LIVE_TR("Close the working"), [toggle] { toggle->trigger(); });
    QLabel* note = makeCaption(LIVE_TR("Numbers are in kg, m and s."));
    layOutColumn(this, {title, {tabs, 1}, layOutRow(nullptr, {{note, 1}, close})}, 2, {6, 4, 4, 2});
    connect(&lab.guide(), &LessonGuide::phaseChanged, toggle, [toggle] { toggle->setChecked(false); });
}

bool SolutionPanel::turnPage(int step)
{
    QScrollBar* bar = qobject_cast<QScrollArea*>(findChild<QTabWidget*>()->currentWidget())->verticalScrollBar();
    const int before = bar->value();
    bar->setValue(before + (isVisible() ? step * bar->pageStep() * 4 / 5 : 0));
    return bar->value() != before;
}

QSize SolutionPanel::sizeHint() const
{
    return QSize(470, 400) * PaintStyle(*this).unit;
}

} // namespace carom
