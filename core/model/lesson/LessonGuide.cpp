#include "core/model/lesson/LessonGuide.h"

#include "core/io/BuiltInLessons.h"
#include "core/lesson/Answers.h"
#include "core/model/lesson/QuestionFit.h"

namespace carom {

LessonGuide::LessonGuide(Experiment& experiment, LessonState& state, QuestionSetUp& setUp, LessonOutcomes& outcomes,
                         AnswerRecorder& answers)
    : m_experiment(experiment), m_document(experiment.document()), m_state(state), m_setUp(setUp), m_outcomes(outcomes),
      m_answers(answers), m_clock(experiment, outcomes), m_settled(experiment.startScene())
{
    connect(&experiment, &Experiment::settled, this, [this] {
        if (m_state.isActive()) {
            m_state.isOf(m_document.revision().lesson) ? takeEdit() : start();
        }
    });
    connect(&m_document, &Document::saved, this, [this] { m_original = m_document.revision(); });
    connect(&m_clock, &LessonClock::arrived, this, [this] {
        m_state.arrive();
        emit changed();
    });
    connect(&outcomes, &LessonOutcomes::finished, this, [this] {
        m_answers.recordChallenge();
        emit changed();
    });
    connect(&answers, &AnswerRecorder::changed, this, &LessonGuide::changed);
}

void LessonGuide::takeEdit()
{
    if (!moveAlike(*std::exchange(m_settled, m_experiment.startScene()), *m_experiment.startScene())) {
        m_clock.takeNewRun();
        m_answers.recordChallenge();
        if (m_state.posesChallenge() && m_state.hasArrived()) {
            m_clock.goToEnd();
        }
    }
    emit changed();
}

void LessonGuide::start()
{
    m_opened = m_original = m_document.revision();
    if (!m_original.lesson) {
        stop();
        return;
    }
    // That somebody has watched the runs is not worth keeping by itself.
    if (m_document.answers().loose().isEmpty()) {
        m_document.forgetLooseAnswers();
    }
    begin();
    ask({m_answers.resume(), LessonPhase::Predict});
}

void LessonGuide::stop()
{
    m_state.start(nullptr);
    ask({});
}

void LessonGuide::restore()
{
    if (m_experiment.mayLose(m_document.answers().loose(),
                             tr("Only answers with a name are kept when the lesson is restarted."))) {
        m_document.forgetLooseAnswers();
        begin();
        ask({0, LessonPhase::Predict});
    }
}

void LessonGuide::begin()
{
    m_state.start(m_original.lesson);
    m_setUp.setBeforeChallenge({});
    m_answers.clear();
    m_experiment.revertTo(LIVE_TR("Restart the lesson"), m_original);
    m_experiment.takeViewOf(m_state.lesson());
}

void LessonGuide::next()
{
    if (m_answers.awaitsCount()) {
        m_answers.revealHands(true);
    } else if (m_state.phase() == LessonPhase::Observe && !m_state.hasArrived() && !m_clock.isOnItsWay()) {
        m_clock.goToEnd(); // On the way to a far end, another press goes on, and does not leave the class waiting.
    } else if (m_state.leads()) {
        goTo(m_state.following());
        if (m_state.phase() == LessonPhase::Observe) {
            m_clock.watch();
        }
    }
}

void LessonGuide::previous()
{
    if (m_answers.showsCount()) {
        m_answers.revealHands(false);
    } else if (m_state.preceding().phase != m_state.phase()) {
        goTo(m_state.preceding());
        if (m_state.phase() == LessonPhase::Observe) {
            m_clock.goToEnd();
        }
    }
}

void LessonGuide::skipQuestions()
{
    while (m_state.leads()) {
        goTo(m_state.afterQuestion());
    }
}

/// What was changed for a challenge is taken back on the way to another question, unless it is only looks.
void LessonGuide::goTo(LessonState::Place place)
{
    if (place.question == m_state.questionIndex()) {
        enter(place.phase);
        return;
    }
    if (const std::optional<Revision> before = m_setUp.beforeChallenge()) {
        m_setUp.setBeforeChallenge({});
        if (!moveAlike(*before->scene, *m_document.revision().scene) ||
            before->lesson != m_document.revision().lesson) {
            m_experiment.revertTo(LIVE_TR("Leave the challenge"), *before);
        }
    }
    ask(place);
}

void LessonGuide::ask(LessonState::Place place)
{
    m_experiment.cancelGesture();
    m_state.goTo({place.question, LessonPhase::Try}); // Until the scene is the question's, no outcome is worked out.
    m_outcomes.forget();
    m_answers.beginQuestion();
    m_setUp.showSolutionOver(nullptr);
    const bool isChallenge = m_state.question().kind == Question::Kind::Challenge;
    m_setUp.setBeforeChallenge(isChallenge ? std::optional(m_document.revision()) : std::nullopt);
    m_experiment.updateStart();
    enter(place.phase);
}

void LessonGuide::enter(LessonPhase phase)
{
    m_experiment.cancelGesture();
    offerSolution(phase == LessonPhase::Explain);
    m_state.goTo({m_state.questionIndex(), phase});
    if (!m_document.revision().changes.empty() || m_document.revision().measurement) {
        m_experiment.updateStart(); // Whether they act depends on the phase.
    }
    m_settled = m_experiment.startScene();
    m_experiment.options().setHidden(
        HiddenValues(m_state.hidesValues() ? m_state.question().hidden : QStringList(), m_state.hidesNumbers()));
    m_answers.noteObserved();
    m_clock.enterPhase();
    emit phaseChanged();
    emit changed();
}

void LessonGuide::offerSolution(bool wanted)
{
    const bool solves = wanted && m_setUp.beforeChallenge() && !m_state.question().solution.empty() &&
                        m_outcomes.outcome().isComplete() && !isMet(m_state.question(), m_outcomes.outcome());
    const bool wasShown = m_experiment.showsSolution();
    m_setUp.showSolutionOver(solves ? m_document.revision().scene : nullptr);
    if (solves || wasShown) {
        m_state.goTo({m_state.questionIndex(), LessonPhase::Try}); // The solution must not count as an answer.
        m_experiment.updateStart();
    }
}

bool LessonGuide::fitsScene() const
{
    return !m_state.leads() ||
           (!m_setUp.problem() && isTrueOf(m_state.question(), m_outcomes.outcome(), m_experiment.runningScene(),
                                           m_setUp.withValues(m_opened)));
}

bool LessonGuide::restoreQuestion()
{
    if (!m_state.leads()) {
        return false;
    }
    const Text label = LIVE_TR("Restore the question");
    std::vector<Revision> earlier{m_setUp.beforeChallenge().value_or(m_original), m_original, m_opened};
    if (lessonIds().contains(m_state.lesson().id)) {
        LoadedScene builtIn = builtInLesson(m_state.lesson().id);
        earlier.push_back(Revision::startingWith(std::move(builtIn.scene), builtIn.lesson));
    }
    const auto found =
        std::ranges::find_if(earlier, [this, written = m_setUp.withValues(m_opened)](const Revision& old) {
            return isSameApartFromEdits(*old.lesson, m_state.lesson()) &&
                   isTrueIn(*old.lesson, m_state.questionIndex(), *old.scene, written);
        });
    if (found != earlier.end()) {
        m_setUp.setBeforeChallenge({});
        m_experiment.revertTo(label, *found);
    } else if (m_experiment.edit(label, meeting(m_state.question().assumes)) || !fitsScene() ||
               m_state.question().starOutdated) {
        return false;
    }
    ask({m_state.questionIndex(), LessonPhase::Predict});
    return true;
}

} // namespace carom
