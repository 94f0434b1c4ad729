#include "core/model/Lab.h"

#include "core/lesson/SetUp.h"
#include "core/scene/Traits.h"
#include "core/text/ProblemText.h"

#include <numeric>

namespace carom {

namespace {

/// The ball that `more` has beyond `fewer`, told by the properties that a run does not change.
BallIndex firstDifference(const Scene& fewer, const Scene& more)
{
    const auto looks = [](const Ball& ball) { return std::tie(ball.color, ball.mass, ball.radius, ball.name); };
    return static_cast<BallIndex>(std::ranges::mismatch(fewer.balls, more.balls, {}, looks, looks).in1 -
                                  fewer.balls.begin());
}

Scene withLabelsOf(const Scene& labelled, Scene scene)
{
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        scene.balls[ball].name = labelled.balls[ball].name;
        scene.balls[ball].color = labelled.balls[ball].color;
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

Lab::Lab() : m_lesson(*this), m_motion(m_document.revision().motion)
{
    connect(&m_options, &Options::changed, this,
            [this] { m_playback.compareWithExact(m_options.isOn(Option::Compare)); });
    connect(&m_document, &Document::revisionChanged, this, &Lab::takeRevision);
    connect(&m_playback, &Playback::stateChanged, this, [this] {
        if (m_playback.isPlaying() && !m_gesture) {
            keepMovedStart();
        }
    });
}

Ball Lab::ballNow(BallIndex ball) const
{
    Ball result = scene().balls[ball];
    result.position = m_playback.frame().balls[ball].position;
    result.velocity = m_playback.frame().balls[ball].velocity;
    return result;
}

bool Lab::showsConstruction() const
{
    return m_options.isOn(Option::Construction) && m_playback.isAtCollision() && traitsOf(scene()).hasTextbookImpacts &&
           (!m_lesson.leads() || m_lesson.phase() == LessonRun::Phase::Explain);
}

std::vector<BallIndex> Lab::featuredBalls(std::size_t most) const
{
    if (scene().balls.size() > most) {
        const std::vector<BallIndex>& selected = m_selection.balls();
        return {selected.begin(), selected.begin() + static_cast<std::ptrdiff_t>(std::min(selected.size(), most))};
    }
    std::vector<BallIndex> balls(scene().balls.size());
    std::iota(balls.begin(), balls.end(), 0);
    return balls;
}

void Lab::open(Scene scene, const SourceFile& file, LessonPointer lesson)
{
    if (m_document.revision().lesson) {
        m_lesson.stop();
        m_options.showOnly({});
    }
    m_playback.setSpeed(1);
    m_gesture.reset();
    m_playback.followCentreOfMass(false);
    m_options.set(Option::PlaceBalls, scene.balls.empty());
    m_document.reset(Revision::startingWith(std::move(scene), std::move(lesson)), file);
    m_selection.set({0});
    m_lesson.start();
    emit opened();
}

void Lab::reload(Scene scene, const SourceFile& file, LessonPointer lesson)
{
    cancelGesture();
    m_document.commit(LIVE_TR("Reload"), base().revision, Revision::startingWith(std::move(scene), std::move(lesson)));
    m_document.markSaved(file);
    m_lesson.start();
    emit settled();
}

void Lab::setLesson(LessonPointer lesson)
{
    cancelGesture();
    const Revision before = base().revision;
    if (lesson != before.lesson && !(lesson && before.lesson && *lesson == *before.lesson)) {
        Revision after = before;
        after.movedStart.reset();
        after.lesson = std::move(lesson);
        m_document.commit(LIVE_TR("Edit lesson"), before, after);
        m_lesson.start();
        emit settled();
    }
}

void Lab::takeViewOf(const Lesson& lesson)
{
    m_options.showOnly(lesson.overlays);
    m_playback.setSpeed(lesson.speed);
    m_playback.followCentreOfMass(lesson.centreOfMassFrame);
}

void Lab::revertTo(Text label, const Revision& earlier)
{
    cancelGesture();
    if (*earlier.scene != *m_document.revision().scene || *earlier.lesson != *m_document.revision().lesson) {
        Revision next{earlier.scene};
        next.lesson = earlier.lesson;
        m_document.commit(std::move(label), base().revision, next);
        emit settled();
    }
}

void Lab::takeRevision()
{
    const Revision& revision = m_document.revision();
    const ScenePointer start = m_lesson.follow(revision);
    const bool sameRun = std::exchange(m_motion, revision.motion) == revision.motion && moveAlike(*start, *m_start);
    takeStart(start, sameRun ? std::nullopt : std::optional(revision.playhead));
}

void Lab::updateStart()
{
    cancelGesture();
    if (const ScenePointer start = m_lesson.follow(m_document.revision()); start != m_start && *start != *m_start) {
        takeStart(start, 0);
        emit settled();
    }
}

void Lab::takeStart(const ScenePointer& start, std::optional<double> restartAt)
{
    // In this order, no signal finds a selected ball missing.
    const BallIndex before = scene().ballCount();
    const BallIndex after = start->ballCount();
    const BallIndex added = after == before + 1 ? firstDifference(scene(), *start) : after - 1;
    m_selection.keepBelow(after);
    m_start = start;
    if (restartAt) {
        m_running = start;
        m_playback.setScene(start, *restartAt);
    } else {
        m_playback.relabel(start);
    }
    if (after > before) {
        m_selection.set({added});
    }
    emit sceneChanged();
}

Lab::Base Lab::base() const
{
    Revision revision = m_document.revision();
    revision.playhead = m_lesson.leads() ? 0 : m_playback.time();
    return {revision, m_start, m_lesson.leads() ? scene() : sceneNow()};
}

std::variant<Revision, Problem> Lab::revised(const Base& base, const Edit& edit) const
{
    auto result = applied(edit, base.shown);
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    Scene scene = std::get<Scene>(std::move(result));
    Revision revision = base.revision;
    if (scene == base.shown) {
        return revision;
    }
    if (m_lesson.isActive() && !allows(m_lesson.lesson(), base.shown, scene)) {
        return Problem{Problem::Kind::Locked};
    }
    const bool relabels = moveAlike(scene, base.shown);
    if (!relabels && revision.playhead > 0) {
        MovedStart moved = revision.movedStart.value_or(MovedStart{revision.scene, revision.lesson, 0, {}});
        moved.time += std::exchange(revision.playhead, 0);
        revision.movedStart = std::move(moved);
    }
    if (revision.movedStart) {
        revision.movedStart->edits.push_back(edit);
    }
    if (relabels) {
        scene = withLabelsOf(scene, *revision.scene);
    } else if (revision.lesson) {
        std::vector<BallIndex> removed = removedBalls(base.shown, scene);
        auto edited = withEdit({*revision.scene, revision.lesson->questions},
                               {m_lesson.questionsInForce(), *base.start, std::move(scene), std::move(removed)});
        if (auto* problem = std::get_if<Problem>(&edited)) {
            return std::move(*problem);
        }
        scene = std::move(std::get<SceneAndQuestions>(edited).scene);
        revision.lesson = afterEdit(revision.lesson, std::move(std::get<SceneAndQuestions>(edited).questions));
    }
    revision.scene = std::make_shared<const Scene>(std::move(scene));
    revision.motion = relabels ? revision.motion : revision.scene;
    return revision;
}

std::optional<Problem> Lab::edit(Text label, const Edit& edit, const QString& series)
{
    // A field that loses the focus during an undo would apply its half-typed text to the wrong revision.
    if (m_document.isChanging()) {
        return std::nullopt;
    }
    cancelGesture();
    const Base before = base();
    auto result = revised(before, edit);
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    if (std::get<Revision>(result).scene != before.revision.scene) {
        m_document.commit(std::move(label), before.revision, std::get<Revision>(std::move(result)), series);
        emit settled();
    }
    return std::nullopt;
}

void Lab::undo()
{
    cancelGesture();
    m_document.undo();
    emit settled();
}

void Lab::redo()
{
    cancelGesture();
    m_document.redo();
    emit settled();
}

void Lab::beginGesture()
{
    cancelGesture();
    m_playback.pause();
    m_gesture = base();
}

std::optional<Problem> Lab::preview(const Edit& edit)
{
    if (!m_gesture) {
        return std::nullopt;
    }
    auto result = revised(*m_gesture, edit);
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    m_document.show(std::get<Revision>(result));
    return std::nullopt;
}

void Lab::commitGesture(Text label)
{
    const std::optional<Base> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && m_document.revision().scene != gesture->revision.scene) {
        m_document.commit(std::move(label), gesture->revision, m_document.revision());
        emit settled();
    }
}

void Lab::cancelGesture()
{
    if (const std::optional<Base> gesture = std::exchange(m_gesture, std::nullopt)) {
        m_document.show(gesture->revision);
    }
}

std::optional<Problem> Lab::applyToOriginalStart()
{
    cancelGesture();
    const std::optional<MovedStart> moved = movedStart();
    if (!moved) {
        return std::nullopt;
    }
    Revision original{moved->original};
    original.lesson = moved->originalLesson;
    const ScenePointer start = m_lesson.follow(original);
    auto result = revised({original, start, *start}, edits::inTurn(moved->edits));
    m_lesson.follow(m_document.revision());
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    m_document.commit(LIVE_TR("Apply to the original start"), base().revision, std::get<Revision>(std::move(result)));
    emit settled();
    return std::nullopt;
}

void Lab::keepMovedStart()
{
    if (movedStart()) {
        Revision revision = m_document.revision();
        revision.movedStart.reset();
        m_document.show(revision);
    }
}

void announce(Lab& lab, const std::optional<Problem>& problem)
{
    if (problem) {
        emit lab.noticeGiven([problem = *problem] { return describe(problem); });
    }
}

} // namespace carom
