#include "core/model/Experiment.h"

#include "core/lesson/SetUp.h"

#include <QScopedValueRollback>

namespace carom {

namespace {

/// The ball that `more` has beyond `fewer`, told by the properties that a run does not change.
BallIndex firstDifference(const Scene& fewer, const Scene& more)
{
    const auto looks = [](const Ball& ball) { return std::tie(ball.color, ball.mass, ball.radius, ball.name); };
    return static_cast<BallIndex>(std::ranges::mismatch(fewer.balls, more.balls, {}, looks, looks).in1 -
                                  fewer.balls.begin());
}

Revision atStart(Revision revision)
{
    revision.clock = Moment::atTime(0);
    return revision;
}

/// A spring between resting balls that is released after one time unit stays so, or a strong one would keep the class
/// waiting for minutes of slow motion.
void keepReleaseInSight(const Scene& before, Scene& after)
{
    if (after.springs.empty() || before.springs.size() != after.springs.size() ||
        std::ranges::any_of(after.balls, [](const Ball& ball) { return ball.velocity != Vec2{}; })) {
        return;
    }
    const double earlierUnit = scalesOf(before).timeUnit;
    const auto isUsual = [&](const SpringRelease& spring) { return spring.time == earlierUnit; };
    if (std::ranges::all_of(before.springs, isUsual) && std::ranges::all_of(after.springs, isUsual)) {
        const double timeUnit = scalesOf(after).timeUnit;
        for (SpringRelease& spring : after.springs) {
            spring.time = timeUnit;
        }
    }
}

/// A solution that is shown may lack balls that the class has added, or have some that it has removed.
Scene withLabelsOf(const Scene& labelled, Scene scene)
{
    scene.units = labelled.units;
    scene.editing = labelled.editing;
    scene.sizeFollowsMass = labelled.sizeFollowsMass;
    for (BallIndex ball = 0; ball < std::min(scene.ballCount(), labelled.ballCount()); ++ball) {
        copyAppearance(labelled.balls[ball], scene.balls[ball]);
    }
    return scene;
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

Experiment::Experiment()
{
    connect(&m_options, &Options::changed, this, [this] {
        if (m_playback.compareWithExact(m_options.isOn(Option::Compare)) && !m_playback.isPlaying()) {
            m_seeker.seek(m_playback.time());
        }
    });
    connect(&m_document, &Document::revisionChanged, this,
            [this] { takeStart(followRevision(), m_document.revision().clock); });
}

void Experiment::reset(Revision revision, const SourceFile& file, const Trials& trials, const StudentWork& work)
{
    m_trials.forgetEarlier();
    m_player.setSpeed(1);
    m_gesture.reset();
    m_playback.followCentreOfMass(false);
    m_options.set(Option::PlaceBalls, revision.scene->balls.empty());
    m_document.reset(atStart(std::move(revision)), file, trials, work);
    m_selection.set({0});
}

bool Experiment::mayLose(const Loss& loss, const QString& why) const
{
    return loss.isEmpty() || !m_consent || m_consent(loss.describe(), why);
}

bool Experiment::mayChangeQuestions(const Loss& loss) const
{
    return mayLose(loss, tr("The lesson will no longer have these questions as they were asked."));
}

void Experiment::takeViewOf(const Lesson& lesson)
{
    m_options.showOnly(lesson.overlays);
    m_player.setSpeed(lesson.speed);
    m_playback.followCentreOfMass(lesson.centreOfMassFrame);
}

void Experiment::revertTo(Text label, const Revision& earlier)
{
    cancelGesture();
    if (*earlier.scene != *m_document.revision().scene || *earlier.lesson != *m_document.revision().lesson) {
        m_document.commit(std::move(label), base().revision, atStart(earlier));
        emit settled();
    }
}

ScenePointer Experiment::followRevision()
{
    m_lesson.follow(m_document.revision().lesson);
    return m_setUp.startOf(m_document.revision());
}

void Experiment::updateStart()
{
    cancelGesture();
    if (const ScenePointer start = followRevision(); start != m_start && *start != *m_start) {
        m_trials.forgetEarlier();
        takeStart(start, Moment::atTime(0));
        emit settled();
    }
}

void Experiment::takeStart(const ScenePointer& start, std::optional<Moment> clock)
{
    // In this order, no signal finds a selected ball missing.
    const BallIndex before = scene().ballCount();
    const BallIndex after = start->ballCount();
    const BallIndex added = after == before + 1 ? firstDifference(scene(), *start) : after - 1;
    m_selection.keepBelow(after);
    const bool isSameRun = moveAlike(*std::exchange(m_start, start), *start);
    if (!isSameRun && m_keepsTrial) {
        m_trials.keep();
    }
    if (!isSameRun || clock) {
        m_running = start;
        m_seeker.changeScene(start, clock.value_or(m_playback.moment()));
    } else {
        m_playback.relabel(start);
    }
    if (after > before) {
        m_selection.set({added});
    }
    emit sceneChanged();
}

Experiment::Base Experiment::base(Origin origin) const
{
    Base result{m_document.revision(), m_start, m_start};
    result.revision.clock.reset();
    if (origin == Origin::Present && m_playback.time() > 0) {
        result.revision.clock = m_playback.moment();
        // A question is about its own start.
        result.shown = m_lesson.leads() ? m_start : std::make_shared<const Scene>(sceneNow());
    }
    return result;
}

std::variant<Revision, Problem> Experiment::revised(const Base& base, const Edit& edit)
{
    auto result = applied(edit, *base.shown);
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    Scene scene = std::get<Scene>(std::move(result));
    if (scene == *base.shown) {
        return base.revision;
    }
    if (m_lesson.isActive() && !allows(m_lesson.lesson(), *base.shown, scene)) {
        return Problem{Problem::Kind::Locked};
    }
    keepReleaseInSight(*base.shown, scene);
    Revision revision = base.revision.clock ? atStart(base.revision) : base.revision;
    if (moveAlike(scene, *base.start)) {
        revision.scene = std::make_shared<const Scene>(withLabelsOf(scene, *revision.scene));
        m_setUp.keepSolution(base.revision.scene, revision.scene);
        return revision;
    }
    if (revision.lesson) {
        std::vector<BallIndex> removed = removedBalls(*base.shown, scene);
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

std::optional<Problem> Experiment::commit(Text label, const Base& before, const Edit& edit, const QString& series)
{
    auto result = revised(before, edit);
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    if (std::get<Revision>(result).scene == before.revision.scene) {
        return std::nullopt;
    }
    const bool goesOn = !series.isEmpty() && series == m_series && m_playback.moment() == m_seriesMoment;
    m_seriesCount += goesOn ? 0 : 1;
    const QScopedValueRollback keeping(m_keepsTrial, !goesOn);
    m_document.commit(std::move(label), before.revision, std::get<Revision>(std::move(result)),
                      series.isEmpty() ? series : QString::number(m_seriesCount));
    m_series = series;
    m_seriesMoment = m_playback.moment();
    emit settled();
    return std::nullopt;
}

std::optional<Problem> Experiment::edit(Text label, const Edit& edit, const QString& series)
{
    // A field that loses the focus during an undo would apply its half-typed text to the wrong revision.
    if (m_document.isChanging()) {
        return std::nullopt;
    }
    cancelGesture();
    return commit(std::move(label), base(), edit, series);
}

std::optional<Problem> Experiment::startFromPresent()
{
    cancelGesture();
    Base before = base();
    before.revision.clock = m_playback.moment();
    return commit(LIVE_TR("Start from this moment"), before, edits::replaceScene(sceneNow()), {});
}

void Experiment::takeStep(bool undoes)
{
    cancelGesture();
    if (mayChangeQuestions(m_document.lossByStep(undoes))) {
        m_series.clear();
        const QScopedValueRollback keeping(m_keepsTrial, true);
        undoes ? m_document.undo() : m_document.redo();
        emit settled();
    }
}

void Experiment::beginGesture(Origin origin)
{
    cancelGesture();
    m_player.pause();
    m_series.clear();
    m_trialsBeforeGesture = m_trials.state();
    m_gesture = base(origin);
}

std::optional<Problem> Experiment::preview(const Edit& edit)
{
    if (!m_gesture) {
        return std::nullopt;
    }
    auto result = revised(*m_gesture, edit);
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    const QScopedValueRollback keeping(m_keepsTrial, moveAlike(*m_start, *m_gesture->start));
    m_document.show(std::get<Revision>(result));
    return std::nullopt;
}

void Experiment::commitGesture(Text label)
{
    const std::optional<Base> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && m_document.revision().scene != gesture->revision.scene) {
        m_document.commit(std::move(label), gesture->revision, m_document.revision());
        emit settled();
    } else if (gesture) {
        m_trials.restore(m_trialsBeforeGesture);
    }
}

void Experiment::cancelGesture()
{
    if (const std::optional<Base> gesture = std::exchange(m_gesture, std::nullopt)) {
        m_trials.restore(m_trialsBeforeGesture);
        m_document.show(gesture->revision);
    }
}

} // namespace carom
