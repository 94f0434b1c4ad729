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

} // namespace

Experiment::Experiment()
{
    connect(&m_playback, &Playback::frameChanged, this, [this] { m_knowsPresent = false; });
    connect(this, &Experiment::settled, this, &Experiment::followPace);
    connect(&m_playback, &Playback::legChanged, this, &Experiment::followLeg);
    connect(&m_options, &Options::changed, this, [this] {
        if (m_playback.compareWithExact(m_options.isOn(Option::Compare)) && !m_playback.isPlaying()) {
            m_seeker.seek(m_playback.time());
        }
    });
    connect(&m_document, &Document::revisionChanged, this, [this] {
        takeStart(followRevision(), m_document.revision().clock);
        announceMeasurement();
    });
}

void Experiment::reset(const Revision& revision, const SourceFile& file, const Trials& trials, const StudentWork& work)
{
    m_trials.forgetEarlier();
    m_gesture.reset();
    m_playback.followCentreOfMass(false);
    m_options.set(Option::DrawWalls, false);
    m_options.set(Option::PlaceBalls, revision.scene->balls.empty());
    m_selection.setWall(std::nullopt);
    m_measured.choose({});
    m_document.reset(revision.withClockAtStart(), file, trials, work);
    m_player.forgetPace();
    m_player.setSpeed(1);
    m_selection.set({0});
}

bool Experiment::mayEditNow() const
{
    return !m_lesson.leads() && hasOneStart(m_document.revision().lesson);
}

const Scene& Experiment::editedScene() const
{
    if (!editsNow() || m_playback.time() == 0) {
        return scene();
    }
    if (!std::exchange(m_knowsPresent, true)) {
        m_present = sceneNow();
    }
    return m_present;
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
    m_player.forgetPace();
    m_player.setSpeed(lesson.speed);
    m_playback.followCentreOfMass(lesson.centreOfMassFrame);
}

void Experiment::revertTo(Text label, const Revision& earlier)
{
    cancelGesture();
    if (const Revision& present = m_document.revision();
        *earlier.scene != *present.scene || *earlier.lesson != *present.lesson || earlier.changes != present.changes ||
        earlier.measurement != present.measurement) {
        m_document.commit(std::move(label), presentRevision(), earlier.withClockAtStart());
        emit settled();
    }
}

void Experiment::setTask(Text label, TaskPointer task, const ScenePointer& scene)
{
    if (m_document.isChanging()) {
        return;
    }
    cancelGesture();
    Revision before = presentRevision();
    Revision after = before;
    after.task = std::move(task);
    if (scene && (*scene != *before.scene || !before.changes.empty())) {
        after = {scene, before.lesson, Moment::atTime(0), {}, after.task, before.measurement};
        before.clock = after.clock;
        m_player.pause();
        m_player.forgetPace();
        m_trials.forgetEarlier();
    }
    m_document.commit(std::move(label), std::move(before), std::move(after));
    emit settled();
}

ScenePointer Experiment::followRevision()
{
    m_lesson.follow(m_document.revision().lesson);
    m_playback.setPace(m_document.revision().lesson ? Pace::Easy : Pace::RealTime);
    const ScenePointer own = m_setUp.startOf(m_document.revision());
    const ScenePointer model = followMeasurement();
    return model ? model : own;
}

void Experiment::updateStart()
{
    cancelGesture();
    if (const ScenePointer start = followRevision(); start != m_start && *start != *m_start) {
        m_trials.forgetEarlier();
        takeStart(start, Moment::atTime(0));
        m_player.forgetPace();
        emit settled();
    } else if (changes() != m_playback.run().changes()) {
        takeChanges(m_start, std::nullopt);
    }
    announceMeasurement();
}

void Experiment::takeStart(const ScenePointer& start, std::optional<Moment> clock)
{
    const bool isSameStart = start == m_start || moveAlike(*m_start, *start);
    if (isSameStart && !(m_document.revision().changes.empty() && m_playback.run().changes().empty())) {
        takeChanges(start, clock);
        return;
    }
    // In this order, no signal finds a selected ball missing.
    const BallIndex before = scene().ballCount();
    const BallIndex after = start->ballCount();
    const BallIndex added = after == before + 1 ? firstDifference(scene(), *start) : after - 1;
    m_selection.keepBelow(after);
    if (!isSameStart && m_keepsTrial && !editsNow() && !m_measured.isShown()) {
        m_trials.keep();
    }
    m_start = start;
    if (!isSameStart || clock) {
        m_running = start;
        m_seeker.changeScene(start, changes(), clock.value_or(m_playback.moment()));
    } else {
        m_playback.relabel(start);
    }
    if (after > before) {
        m_selection.set({added});
    }
    emit sceneChanged();
}

/// The start moves as it did, so the run keeps its past.
void Experiment::takeChanges(const ScenePointer& start, std::optional<Moment> clock)
{
    const bool isRelabelled = std::exchange(m_start, start) != start;
    if (isRelabelled) {
        m_playback.relabel(start);
    }
    const Changes earlier = m_playback.run().changes();
    const Changes later = changes();
    const std::size_t shared = later.sharedWith(earlier);
    // Changes that come or go with the way of editing must not make the balls jump.
    const double usual = later == earlier ? m_playback.time() : 0;
    const double time = clock ? clock->time().value_or(usual) : usual;
    const bool onlyGoesOn = m_playback.isPlaying() && time == m_playback.time();
    m_seeker.changeRun(later, time);
    if (later.size() == shared + 1 && !later.last().added.empty() && m_playback.leg().changes == later.size()) {
        m_selection.set({scene().ballCount() - 1});
    }
    if (isRelabelled || !onlyGoesOn) {
        emit sceneChanged();
    }
}

/// The selection stays with its balls while their numbers change.
void Experiment::followLeg(const Leg& before)
{
    m_knowsPresent = false;
    std::vector<BallIndex> selected;
    for (const BallIndex ball : m_selection.balls()) {
        const auto index = ball < before.ids.size() ? m_playback.leg().indexOf(before.idOf(ball)) : std::nullopt;
        selected.insert(selected.end(), index ? 1 : 0, index.value_or(0));
    }
    m_selection.keepBelow(scene().ballCount());
    if (!selected.empty()) {
        m_selection.set(std::move(selected));
    }
    emit sceneChanged();
}

Experiment::Base Experiment::startBase() const
{
    Base result{m_document.revision(), m_start, m_start};
    result.revision.clock.reset();
    return result;
}

Experiment::Base Experiment::base(Origin origin) const
{
    Base result = startBase();
    if (editsNow()) {
        result.revision.clock = Moment::atTime(m_playback.time());
        result.shown = result.present.emplace(m_playback).scene();
    } else if (origin == Origin::Present && m_playback.time() > 0) {
        result.revision.clock = m_playback.moment();
        // A question is about its own start.
        result.shown = m_lesson.leads() ? m_start : std::make_shared<const Scene>(sceneNow());
    }
    return result;
}

std::variant<Revision, Problem> Experiment::revised(const Base& base, const Edit& edit)
{
    const std::optional<std::vector<BallIndex>> held = m_gesture ? std::optional(m_gesture->held) : std::nullopt;
    auto result =
        applied(base.present ? edits::givingWay(edit, held.value_or(std::vector<BallIndex>())) : edit, *base.shown);
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    Scene scene = std::get<Scene>(std::move(result));
    const bool isSame = scene == *base.shown;
    if (!isSame && m_measured.isShown()) {
        return Problem{Problem::Kind::Measured};
    }
    if (!isSame && m_lesson.isActive() && !allows(m_lesson.lesson(), *base.shown, scene)) {
        return Problem{Problem::Kind::Locked};
    }
    if (std::optional<Revision> revision =
            base.present ? base.present->revised(base.revision, scene, held) : std::nullopt) {
        return std::move(*revision);
    }
    return isSame ? base.revision : withStart(base, std::move(scene));
}

std::optional<Problem> Experiment::commit(Text label, const Base& before, const Edit& edit, const QString& series)
{
    auto result = revised(before, edit);
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    if (std::get<Revision>(result).isSameAs(before.revision)) {
        return std::nullopt;
    }
    const bool goesOn = !series.isEmpty() && series == m_series && m_playback.moment() == m_seriesMoment;
    m_seriesCount += goesOn ? 0 : 1;
    const QScopedValueRollback keeping(m_keepsTrial, !goesOn);
    addStep(std::move(label), before.revision, std::get<Revision>(std::move(result)),
            series.isEmpty() ? series : QString::number(m_seriesCount));
    m_series = series;
    m_seriesMoment = m_playback.moment();
    emit settled();
    return std::nullopt;
}

void Experiment::addStep(Text label, Revision before, Revision after, const QString& series)
{
    before.clock = after.clock ? before.clock : std::nullopt;
    m_document.commit(std::move(label), std::move(before), std::move(after), series);
}

/// Says what an edit of the present has done besides what was asked, and keeps its motion in sight.
void Experiment::followUp(const Base& before)
{
    const Changes& earlier = before.revision.changes;
    const Changes now = changes();
    if (now.empty() || now == earlier) {
        return;
    }
    if (!earlier.empty() && earlier.last().time != now.last().time && now.sharedWith(earlier) < earlier.size()) {
        emit laterChangesDropped();
    }
    for (const BallChange& ball : now.last().balls) {
        if (ball.radius && ball.position && ball.ball < before.shown->ballCount() &&
            isFarFor(*ball.radius, *ball.position - before.shown->balls[ball.ball].position)) {
            emit gaveWay(ball.ball);
        }
    }
    keepInSight(scalesOf(*before.shown).timeUnit);
}

/// Slows the player down if the present has become too quick to be seen.
void Experiment::keepInSight(double timeUnitBefore)
{
    const double timeUnit = scalesOf(editedScene()).timeUnit;
    const double speed = timeUnit / m_playback.scales().timeUnit;
    if (speed < std::min(1.0, m_player.speed()) && timeUnit < timeUnitBefore) {
        m_player.slowDownTo(speed);
        emit slowedDown();
    }
}

void Experiment::followPace()
{
    const bool isPastChanges = changes().empty() || changes().last().time <= endOfMoment(m_playback.time());
    if (m_player.wasSlowedDown() && isPastChanges && scalesOf(editedScene()).timeUnit >= m_playback.scales().timeUnit) {
        m_player.speedUpAgain();
        emit paceRestored();
    }
    m_player.keepPace();
}

std::optional<Problem> Experiment::edit(Text label, const Edit& edit, const QString& series)
{
    // A field that loses the focus during an undo would apply its half-typed text to the wrong revision.
    if (m_document.isChanging()) {
        return std::nullopt;
    }
    cancelGesture();
    const Base before = base();
    const ScenePointer running = m_running;
    const bool wasPlaying = m_playback.isPlaying();
    std::optional<Problem> problem = commit(std::move(label), before, edit, series);
    if (!problem && m_running != running) {
        followUpStart(before);
    }
    if (!before.present || problem) {
        return problem;
    }
    if (m_running == running) {
        followUp(before);
    } else if (before.present->time() > 0) {
        emit startMoved();
    }
    if (wasPlaying && editsNow()) {
        m_player.play();
    }
    return std::nullopt;
}

void Experiment::takeStep(bool undoes)
{
    cancelGesture();
    if (mayChangeQuestions(m_document.lossByStep(undoes))) {
        m_series.clear();
        const QScopedValueRollback keeping(m_keepsTrial, !m_measured.isShown());
        const ScenePointer running = m_running;
        const double timeUnit = scalesOf(editedScene()).timeUnit;
        undoes ? m_document.undo() : m_document.redo();
        emit settled();
        if (!changes().empty()) {
            keepInSight(m_running == running ? timeUnit : never);
        }
    }
}

} // namespace carom
