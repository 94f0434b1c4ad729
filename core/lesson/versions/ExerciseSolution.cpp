#include "core/lesson/versions/ExerciseSolution.h"

#include "core/lesson/versions/OutcomePattern.h"
#include "core/physics/Viewpoint.h"
#include "core/scene/Traits.h"
#include "core/task/scenes/SceneTask.h"
#include "core/text/working/PhaseSolution.h"

namespace carom {

namespace {

constexpr std::size_t mostStagesByHand = 5;

bool isWorkable(const Outcome& outcome)
{
    return outcome.isComplete() && !isChaotic(outcome) && !traitsOf(outcome.scene()).hasFixedStep;
}

QStringList soughtIn(const Exercise& exercise)
{
    const QString end = QString::number(exercise.question.ball + 1) + '\'';
    if (exercise.question.kind != Question::Kind::Arrow) {
        return {exercise.question.formula.trimmed()};
    }
    return exercise.scene->track ? QStringList{"vx" + end} : QStringList{"vx" + end, "vy" + end};
}

/// The phases up to `time`, and for a question on how far a cart gets, on to where it stops.
std::vector<MotionPhase> phasesLeadingTo(const ScenePointer& scene, const Question& question, double time)
{
    std::set<BallIndex> followed;
    for (const ValueName& name : valuesNamedIn(formulasWithin(question.text) << question.formula)) {
        if (name.is(u"slide") || name.is(u"hmax") || name.is(u"swingmax")) {
            followed.insert(name.index);
        }
    }
    CollisionForecast forecast(scene, {});
    forecast.extendTo(time + 100 * scalesOf(*scene, Pace::Easy).timeUnit);
    std::vector<MotionPhase> phases;
    for (const MotionPhase& phase : forecast.phases()) { // A run that is too busy to be followed that far has none.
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

std::optional<TaskAnswer> taskOf(const Exercise& exercise, bool centreOfMassFrame)
{
    const Question& question = exercise.question;
    if (question.task) {
        return TaskAnswer(*question.task);
    }
    const Outcome& outcome = exercise.explained();
    return centreOfMassFrame || !isWorkable(outcome)
               ? std::nullopt
               : taskOfRun(outcome, soughtIn(exercise), formulasWithin(question.text), question.hidden, question.unit);
}

WorkedSolution solutionOfRun(const Exercise& exercise, bool centreOfMassFrame)
{
    const Outcome& outcome = exercise.explained();
    if (!isWorkable(outcome)) {
        return {};
    }
    const auto scene = std::make_shared<const Scene>(outcome.scene());
    if (scene->track && hasOutsideForces(*scene)) {
        const std::vector<MotionPhase> phases = phasesLeadingTo(scene, exercise.question, outcome.time());
        return phases.size() <= mostStagesByHand ? solutionByPhases(*scene, phases) : WorkedSolution();
    }
    Timeline timeline(scene);
    if (!timeline.seek(outcome.time(), withinSteps(10'000)) ||
        timeline.impactLog().impacts().size() > mostStagesByHand) {
        return {};
    }
    const Viewpoint viewpoint = Viewpoint::of(*scene, centreOfMassFrame);
    std::vector<Impact> impacts;
    for (const Impact& impact : timeline.impactLog().impacts()) {
        impacts.push_back(viewpoint.seen(impact));
    }
    return solutionOfImpacts(*scene, impacts, solutionByComponents);
}

} // namespace carom
