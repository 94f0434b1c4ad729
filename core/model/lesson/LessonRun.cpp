#include "core/model/lesson/LessonRun.h"

#include "core/lesson/Answers.h"
#include "core/lesson/SetUp.h"
#include "core/lesson/Watching.h"
#include "core/model/Lab.h"
#include "core/scene/Rounding.h"

namespace carom {

LessonRun::LessonRun(Lab& lab) : m_lab(lab)
{
    connect(&lab.playback(), &Playback::stateChanged, this, [this] {
        const double time = m_lab.playback().time();
        if (m_phase == Phase::Observe && !m_arrived && time > 0 && isAtEndOfRun()) {
            m_arrived = true;
            emit changed();
        }
    });
    connect(&lab.playback(), &Playback::frameChanged, this, &LessonRun::keepPace);
    connect(&lab.playback(), &Playback::stateChanged, this, &LessonRun::keepPace);
    connect(&lab, &Lab::settled, this, [this] {
        if (isActive() && m_lesson != m_lab.document().revision().lesson) {
            start();
        } else if (isActive()) {
            takeEdit();
        }
    });
    connect(&lab.document(), &Document::saved, this, [this] { m_original = m_lab.document().revision(); });
    connect(&m_outcomes, &OutcomeSource::finished, this, [this] {
        limitClock();
        if (m_awaitsEnd ||
            (m_lab.playback().isPlaying() && leads() && !m_arrived && m_lab.playback().time() > stopTime())) {
            goToEnd();
        }
        recordChallenge();
        emit changed();
    });
}

/// The clock fits a bullet, and the block that it has hit may take a thousand times as long to swing.
void LessonRun::keepPace()
{
    constexpr double longestWait = 4; // s on the screen.
    Playback& playback = m_lab.playback();
    const bool runsOn = isActive() && m_phase == Phase::Observe && playback.isPlaying() && endTime() &&
                        playback.time() > endTime() && playback.time() < stopTime();
    if (!runsOn && m_speedBeforeHurry) {
        playback.setSpeed(std::exchange(m_speedBeforeHurry, std::nullopt).value_or(1));
    } else if (runsOn && !m_speedBeforeHurry) {
        const double needed =
            (stopTime().value_or(0) - endTime().value_or(0)) / playback.scales().timeUnit / longestWait;
        if (needed > std::max(1.0, playback.speed())) {
            m_speedBeforeHurry = playback.speed();
            playback.setSpeed(niceAtLeast(needed));
        }
    }
}

void LessonRun::takeEdit()
{
    m_awaitsEnd = false;
    limitClock();
    if (posesChallenge()) {
        recordChallenge();
        if (m_arrived) {
            goToEnd();
        }
    }
    emit changed();
}

const Question& LessonRun::question() const
{
    static const Question none;
    return isActive() && m_index < m_lesson->questions.size() ? m_lesson->questions[m_index] : none;
}

const Outcome& LessonRun::outcome() const
{
    // A drag shows too many scenes to work out each.
    const bool keeps = m_lab.isInGesture() && m_outcomes.scene();
    return m_outcomes.outcomeOf(keeps ? m_outcomes.scene() : m_lab.runningScene(), question().end,
                                isActive() && m_lesson->centreOfMassFrame);
}

std::optional<double> LessonRun::endTime() const
{
    const Outcome& known = outcome();
    return !known.isComplete() && (question().end.time() || awaitsOutcome()) ? question().end.time() : known.time();
}

std::optional<double> LessonRun::stopTime() const
{
    if (m_phase != Phase::Observe || !outcome().isComplete()) {
        return endTime();
    }
    if (std::exchange(m_watchedScene, m_outcomes.scene()) != m_outcomes.scene()) {
        m_endOfWatching = endOfWatching(m_watchedScene, question().end, outcome());
    }
    return m_endOfWatching;
}

std::optional<BallIndex> LessonRun::ballWithPredictedArrow() const
{
    const bool wanted =
        question().kind == Question::Kind::Arrow && (m_phase == Phase::Predict || m_phase == Phase::Observe);
    return wanted && question().ball < m_lab.scene().ballCount() ? std::optional(question().ball) : std::nullopt;
}

ScenePointer LessonRun::follow(const Revision& revision)
{
    if (isActive() && revision.lesson && revision.lesson != m_lesson &&
        isSameApartFromEdits(*revision.lesson, *m_lesson)) {
        m_lesson = revision.lesson;
    }
    m_setUpProblem.reset();
    if (!isActive() || m_lesson != revision.lesson) {
        return revision.scene;
    }
    if (showsSolutionOver(revision) && m_beforeChallenge) {
        const auto asked = std::span(m_beforeChallenge->lesson->questions).first(questionsInForce());
        if (auto solved = applied(solutionFor(asked), *m_beforeChallenge->scene);
            std::holds_alternative<Scene>(solved)) {
            return std::make_shared<const Scene>(std::get<Scene>(std::move(solved)));
        }
    }
    const auto asked = std::span(m_lesson->questions).first(questionsInForce());
    if (!setsValues(asked)) {
        return revision.scene;
    }
    auto result = applied(setUpFor(asked), *revision.scene);
    if (auto* problem = std::get_if<Problem>(&result)) {
        m_setUpProblem = std::move(*problem);
        return revision.scene;
    }
    return std::make_shared<const Scene>(std::get<Scene>(std::move(result)));
}

ScenePointer LessonRun::setUpOf(const Revision& revision) const
{
    auto result = applied(setUpFor(std::span(revision.lesson->questions).first(questionsInForce())), *revision.scene);
    auto* scene = std::get_if<Scene>(&result);
    return scene ? std::make_shared<const Scene>(std::move(*scene)) : revision.scene;
}

std::size_t LessonRun::questionsInForce() const
{
    return isActive() && !m_setUpProblem ? std::min(m_index + 1, m_lesson->questions.size()) : 0;
}

void LessonRun::start()
{
    m_opened = m_original = m_lab.document().revision();
    m_lesson = m_original.lesson;
    if (!m_lesson) {
        stop();
        return;
    }
    // That somebody has watched the runs is not worth keeping by itself.
    if (m_lab.document().answers().loose().isEmpty()) {
        m_lab.document().forgetLooseAnswers();
    }
    begin(m_original);
    ask(resumeWork(), m_lesson->questions.empty() ? Phase::Try : Phase::Predict);
}

void LessonRun::stop()
{
    m_lesson.reset();
    ask(0, Phase::Try);
}

void LessonRun::restore()
{
    if (!m_lab.mayLose(m_lab.document().answers().loose(),
                       tr("Only answers with a name are kept when the lesson is restarted."))) {
        return;
    }
    m_lab.document().forgetLooseAnswers();
    begin(m_original);
    ask(0, m_lesson->questions.empty() ? Phase::Try : Phase::Predict);
}

void LessonRun::begin(const Revision& revision)
{
    m_index = 0;
    m_beforeChallenge.reset();
    m_solvedScene.reset();
    m_predictions.assign(m_lesson->questions.size() + 1, {});
    m_lab.revertTo(LIVE_TR("Restart the lesson"), revision);
    m_lab.takeViewOf(*m_lesson);
}

void LessonRun::ask(std::size_t index, Phase phase)
{
    m_lab.cancelGesture();
    m_index = index;
    m_phase = Phase::Try; // Until the scene is the question's, no outcome is worth working out.
    m_outcomes.forget();
    m_watchedScene.reset();
    m_solvedScene.reset();
    m_challengeWasMet = false;
    m_beforeChallenge =
        question().kind == Question::Kind::Challenge ? std::optional(m_lab.document().revision()) : std::nullopt;
    m_lab.updateStart();
    enter(phase);
}

void LessonRun::turnTo(std::size_t index, Phase phase)
{
    if (const std::optional<Revision> before = std::exchange(m_beforeChallenge, std::nullopt)) {
        m_lab.revertTo(LIVE_TR("Leave the challenge"), *before);
    }
    ask(index, phase);
}

bool LessonRun::hidesNumbers() const
{
    return leads() && !hidesResults() && question().kind == Question::Kind::Choice &&
           m_index + 1 < m_lesson->questions.size() && givesAway(question(), m_lesson->questions[m_index + 1]);
}

bool LessonRun::isAtEndOfRun() const
{
    return leads() && !hidesResults() && stopTime() && m_lab.playback().time() >= startOfMoment(stopTime().value_or(0));
}

bool LessonRun::awaitsCount() const
{
    return hidesResults() && m_countsHands && hands().total() > 0 && !hands().isRevealed();
}

void LessonRun::next()
{
    if (!leads()) {
        return;
    }
    if (awaitsCount()) {
        revealHands(true);
    } else if (m_phase == Phase::Predict) {
        enter(Phase::Observe);
        stopTime() == 0 ? goToEnd() : m_lab.playback().play();
    } else if (m_phase == Phase::Observe) {
        // On the way to a far end, another press must not leave the class waiting.
        m_arrived || m_awaitsEnd || m_lab.playback().isSeeking() ? enter(Phase::Explain) : goToEnd();
    } else {
        leaveQuestion();
    }
}

void LessonRun::skipQuestions()
{
    while (leads()) {
        leaveQuestion();
    }
}

void LessonRun::leaveQuestion()
{
    if (m_index + 1 < m_lesson->questions.size()) {
        turnTo(m_index + 1, Phase::Predict);
    } else {
        enter(Phase::Try);
    }
}

void LessonRun::previous()
{
    if (showsCount()) {
        revealHands(false);
        return;
    }
    if (!isActive() || m_lesson->questions.empty() || (m_phase == Phase::Predict && m_index == 0)) {
        return;
    }
    if (m_phase == Phase::Predict) {
        turnTo(m_index - 1, Phase::Explain);
        return;
    }
    const Phase earlier =
        m_phase == Phase::Observe ? Phase::Predict : (m_phase == Phase::Explain ? Phase::Observe : Phase::Explain);
    enter(earlier);
    if (earlier == Phase::Observe) {
        goToEnd();
    }
}

void LessonRun::enter(Phase phase)
{
    Playback& playback = m_lab.playback();
    m_lab.cancelGesture();
    offerSolution(phase == Phase::Explain);
    m_phase = phase;
    m_arrived = phase == Phase::Explain;
    m_lab.options().setHidden(HiddenValues(hidesValues() ? question().hidden : QStringList(), hidesNumbers()));
    noteObserved();
    playback.setLocked(false);
    m_awaitsEnd = false;
    limitClock();
    if (phase == Phase::Explain) {
        if (showsSolution() &&
            outcome().isComplete()) { // Nobody has watched it, so its charts would end at the contact.
            playback.seek(endOfWatching(m_outcomes.scene(), question().end, outcome()));
        }
        goToEnd();
    } else if (isActive() && phase != Phase::Observe) {
        m_lab.rewind();
    }
    playback.setLocked(phase == Phase::Predict);
    emit phaseChanged();
    emit changed();
}

void LessonRun::offerSolution(bool wanted)
{
    const bool solves = wanted && m_beforeChallenge && !question().solution.empty() && outcome().isComplete() &&
                        !isMet(question(), outcome());
    if (solves || m_solvedScene) {
        m_phase = Phase::Try; // So that it does not count as an answer.
        m_solvedScene = solves ? m_lab.document().revision().scene : nullptr;
        m_lab.updateStart();
    }
}

void LessonRun::limitClock()
{
    m_lab.playback().stopAt(m_phase == Phase::Observe || m_phase == Phase::Explain ? stopTime() : std::nullopt);
}

void LessonRun::goToEnd()
{
    const std::optional<double> end = stopTime();
    m_awaitsEnd = !end;
    if (end) {
        m_lab.playback().goToCollision(*end);
    }
}

} // namespace carom
