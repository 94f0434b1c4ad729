#include "core/lesson/versions/ExerciseSolution.h"

#include "core/lesson/versions/OutcomePattern.h"
#include "core/physics/Viewpoint.h"
#include "core/scene/Traits.h"
#include "core/text/ImpactText.h"
#include "core/text/working/PhaseSolution.h"

#include <QRegularExpression>

namespace carom {

namespace {

constexpr std::size_t mostStagesByHand = 5;

/// Up to `time`, and for a question on how far a cart gets, on to where it stops.
std::vector<MotionPhase> phasesLeadingTo(const ScenePointer& scene, const Question& question, double time)
{
    static const QRegularExpression reach("(?:slide|hmax|swingmax)([0-9]+)");
    std::set<BallIndex> followed;
    for (const QRegularExpressionMatch& match :
         reach.globalMatch(question.formula + formulasWithin(question.text).join(' '))) {
        followed.insert(match.captured(1).toUInt() - 1);
    }
    CollisionForecast forecast(scene);
    forecast.extendTo(time + 100 * scalesOf(*scene).timeUnit);
    if (forecast.phases().empty()) { // The run has proved too busy to be followed that far.
        return {};
    }
    std::vector<MotionPhase> phases;
    for (const MotionPhase& phase : forecast.phases()) {
        const bool isFollowed = std::ranges::find_first_of(phase.balls, followed) != phase.balls.end();
        const bool comesFirst = phase.impact ? phase.from <= endOfMoment(time) : endOfMoment(phase.from) < time;
        if (phase.kind != MotionPhase::Kind::Coasting && (comesFirst || (isFollowed && !phase.impact))) {
            phases.push_back(phase);
        }
        if (!comesFirst && (phase.impact || phase.end.velocity == 0)) {
            std::erase_if(followed, [&](BallIndex cart) { return std::ranges::binary_search(phase.balls, cart); });
        }
    }
    return phases;
}

} // namespace

WorkedSolution solutionOf(const Exercise& exercise, bool centreOfMassFrame)
{
    const Outcome& outcome = exercise.explained();
    if (!outcome.isComplete() || isChaotic(outcome) || traitsOf(outcome.scene()).hasFixedStep) {
        return {};
    }
    const auto scene = std::make_shared<const Scene>(outcome.scene());
    if (hasOutsideForces(*scene)) {
        const std::vector<MotionPhase> phases = phasesLeadingTo(scene, exercise.question, outcome.time());
        return phases.size() <= mostStagesByHand ? solutionByPhases(*scene, phases) : WorkedSolution();
    }
    Timeline timeline(scene);
    if (!timeline.seek(outcome.time(), withinSteps(10'000)) ||
        timeline.impactLog().impacts().size() > mostStagesByHand) {
        return {};
    }
    const Viewpoint viewpoint = Viewpoint::of(*scene, centreOfMassFrame);
    const std::deque<Impact>& impacts = timeline.impactLog().impacts();
    WorkedSolution all;
    for (const Impact& impact : impacts) {
        if (impacts.size() > 1) {
            all.push_back({"— " + describeParticipants({&impact, 1}, *scene) + " —", {}});
        }
        std::ranges::move(solutionByComponents(*scene, viewpoint.seen(impact)), std::back_inserter(all));
    }
    return all;
}

} // namespace carom
