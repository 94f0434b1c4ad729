// The Experiment's edits that give the run another start.

#include "core/lesson/SetUp.h"
#include "core/model/Experiment.h"

namespace carom {

namespace {

/// A spring between resting balls that is released after one time unit stays so, or a strong one would keep the class
/// waiting for minutes of slow motion.
void keepReleaseInSight(const Scene& before, Scene& after, Pace pace)
{
    if (after.springs.empty() || before.springs.size() != after.springs.size() ||
        std::ranges::any_of(after.balls, [](const Ball& ball) { return ball.velocity != Vec2{}; })) {
        return;
    }
    const double earlierUnit = scalesOf(before, pace).timeUnit;
    const auto isUsual = [&](const SpringRelease& spring) { return spring.time == earlierUnit; };
    if (std::ranges::all_of(before.springs, isUsual) && std::ranges::all_of(after.springs, isUsual)) {
        const double timeUnit = scalesOf(after, pace).timeUnit;
        for (SpringRelease& spring : after.springs) {
            spring.time = timeUnit;
        }
    }
}

/// The lesson with these questions, for a scene that now moves differently.
LessonPointer afterEdit(const LessonPointer& lesson, std::vector<Question> questions)
{
    for (Question& question : questions) {
        question.starOutdated = question.hasStar();
    }
    if (questions == lesson->questions) {
        return lesson;
    }
    auto edited = std::make_shared<Lesson>(*lesson);
    edited->questions = std::move(questions);
    return edited;
}

} // namespace

/// By their numbers at the start, which a hand may have changed since.
std::vector<BallIndex> Experiment::ballsLostTo(const Base& base, const Scene& scene) const
{
    if (base.revision.changes.empty() || (!base.present && scene != sceneNow())) {
        return removedBalls(*base.shown, scene);
    }
    const Leg& leg = base.present ? base.present->leg() : m_playback.leg();
    const std::vector<BallIndex> removed = base.present ? removedBalls(*base.shown, scene) : std::vector<BallIndex>();
    std::vector<BallIndex> lost = firstBalls(base.start->balls.size());
    std::erase_if(lost, [&](BallId id) {
        const std::optional<BallIndex> ball = leg.indexOf(id);
        return ball && !std::ranges::binary_search(removed, *ball);
    });
    return lost;
}

/// The revision in which the run starts with that scene.
std::variant<Revision, Problem> Experiment::withStart(const Base& base, Scene scene)
{
    keepReleaseInSight(*base.shown, scene, m_playback.pace());
    Revision revision = base.revision.clock ? base.revision.withClockAtStart() : base.revision;
    if (moveAlike(scene, *base.start)) {
        revision.scene = std::make_shared<const Scene>(
            withLabelsOf(scene, *revision.scene, firstBalls(revision.scene->balls.size())));
        m_setUp.keepSolution(base.revision.scene, revision.scene);
        return revision;
    }
    revision.changes = {};
    if (revision.lesson) {
        std::vector<BallIndex> removed = ballsLostTo(base, scene);
        // A solution that is only shown is taken over with the edit.
        const ScenePointer own =
            m_setUp.showsSolutionOver(base.revision) ? m_setUp.withValues(base.revision) : base.start;
        auto edited = withEdit({*revision.scene, revision.lesson->questions},
                               {m_setUp.questionsInForce(), *own, std::move(scene), std::move(removed)});
        if (auto* problem = std::get_if<Problem>(&edited)) {
            return std::move(*problem);
        }
        scene = std::move(std::get<SceneAndQuestions>(edited).scene);
        revision.lesson = afterEdit(revision.lesson, std::move(std::get<SceneAndQuestions>(edited).questions));
    }
    revision.scene = std::make_shared<const Scene>(std::move(scene));
    return revision;
}

/// Says what an edit of the start has done besides what was asked.
void Experiment::followUpStart(const Base& before)
{
    if (const std::optional<BallIndex> ball = ballThatGaveWay(*before.shown, *m_start)) {
        emit gaveWay(*ball);
    }
    // Where the present has become the start, that is said instead.
    if (!before.revision.changes.empty() && (!before.present || before.present->time() == 0)) {
        emit changesDropped();
    }
}

std::optional<Problem> Experiment::editStart(Text label, const Edit& edit)
{
    cancelGesture();
    Base before = startBase();
    before.revision.clock = editsNow() ? Moment::atTime(m_playback.time()) : m_playback.moment();
    const ScenePointer running = m_running;
    std::optional<Problem> problem = commit(label, before, edit, {});
    if (!problem && m_running == running) { // The start is as it was, but the run is to begin afresh all the same.
        if (!changes().empty()) {
            Revision afresh = m_document.revision().withClockAtStart();
            afresh.changes = {};
            before.revision.scene = afresh.scene;
            addStep(std::move(label), before.revision, std::move(afresh));
            emit settled();
        }
        m_seeker.seek(0);
    }
    return problem;
}

std::optional<Problem> Experiment::startFromPresent()
{
    cancelGesture();
    return editStart(LIVE_TR("Start from this moment"), edits::replaceScene(sceneNow()));
}

} // namespace carom
