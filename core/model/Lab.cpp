#include "core/model/Lab.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Traits.h"
#include "core/scene/groups/Meeting.h"
#include "core/scene/groups/NewBalls.h"
#include "core/text/BallNames.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/Formatting.h"

namespace carom {

Lab::Lab()
{
    // Ghosts are for comparing two or three bodies. The choice for more balls is kept apart, and begins as off.
    connect(this, &Lab::sceneChanged, this, [this, wereMany = false, otherChoice = false]() mutable {
        constexpr BallIndex mostToCompare = 3;
        if (const bool areMany = startScene()->ballCount() > mostToCompare;
            std::exchange(wereMany, areMany) != areMany) {
            options().set(Option::EarlierTrial, std::exchange(otherChoice, options().isOn(Option::EarlierTrial)));
        }
    });
    connect(this, &Lab::startMoved, this,
            [this] { emit noticeGiven(LIVE_TR("That moment is now the start. Undo brings the run back.")); });
    connect(this, &Lab::laterChangesDropped, this, [this] {
        emit noticeGiven(LIVE_TR("The run goes on anew from here. Undo brings back what you did later."));
    });
    connect(this, &Lab::gaveWay, this, [this](BallIndex ball) {
        emit noticeGiven([this, ball] {
            return tr("%1 had no room to grow, and has moved to the nearest free place.")
                .arg(ballCalled(scene(), ball));
        });
    });
    connect(&playback(), &Playback::stateChanged, this, [this, wasPlaying = false]() mutable {
        if (std::exchange(wasPlaying, playback().isPlaying()) != wasPlaying) {
            wasPlaying ? options().setReveal(Reveal::Result) : offerFirstHit();
        }
    });
    connect(this, &Lab::settled, this, &Lab::followThrow);
    connect(this, &Lab::changesDropped, this, [this] {
        emit noticeGiven(LIVE_TR("With the new start, what you did in mid-run is gone. Undo brings it back."));
    });

    connect(this, &Lab::slowedDown, this, [this] {
        emit noticeGiven([speed = player().speed() * playback().scales().timeUnit] {
            return tr("That would be too fast to see, so the clock now runs at %1× real time.")
                .arg(formatNumber(speed));
        });
    });
}

std::variant<std::vector<BallIndex>, Problem> Lab::beginGestureByAdding(const Edit& edit)
{
    beginGesture(Origin::Present);
    // A lesson's questions and the past of a run go by the numbers, which therefore stay.
    const bool mayRenumber = !document().revision().lesson && (!editsNow() || playback().time() == 0);
    const BallIndex before = scene().ballCount();
    std::vector<BallIndex> order;
    const Edit noteOrder = edits::changeScene([&](const Scene& fuller) {
        order = mayRenumber ? orderWithNewCarts(fuller, before) : firstBalls(fuller.balls.size());
    });
    if (std::optional<Problem> problem = preview(edits::inTurn({edit, noteOrder}))) {
        cancelGesture();
        return std::move(*problem);
    }
    keepPreview();
    if (!std::ranges::is_sorted(order)) {
        preview(edits::renumberBalls(order));
        keepPreview();
    }
    std::vector<BallIndex> added = firstBalls(order.size());
    std::erase_if(added, [&](BallIndex ball) { return order[ball] < before; });
    if (scene().balls.size() == order.size()) { // A crowd may still be on its way to the change.
        selection().set(added);
    }
    return added;
}

void Lab::makeBallsMeet()
{
    cancelGesture();
    if (const auto pair = pairToMeet(editedScene(), selection().balls())) {
        const Text label = LIVE_TR("Make two balls meet");
        const Edit aim = edits::makeMeet(pair->first, pair->second);
        announce(*this, editsNow() ? edit(label, aim) : editStart(label, aim));
    }
}

void Lab::noteThrow(BallIndex ball)
{
    if (editsNow() && ball < scene().ballCount()) {
        m_throw = {ball, playback().time(), playback().frame().balls[ball].velocity, runningScene(), changes()};
    }
}

/// Whoever aims a ball may go on to set its mass or its place before letting it fly.
void Lab::followThrow()
{
    m_firstHit.reset();
    const std::vector<BallState>& balls = playback().frame().balls;
    if (m_throw && m_throw->time == playback().time() && m_throw->ball < balls.size() &&
        balls[m_throw->ball].velocity == m_throw->velocity) {
        noteThrow(m_throw->ball);
    }
}

/// In a box, dozens of other collisions soon lie between the clock and the one that a throw was made for.
void Lab::offerFirstHit()
{
    if (!m_throw || m_throw->start != runningScene() || m_throw->changes != changes() || isInGesture()) {
        return;
    }
    const BallIndex ball = m_throw->ball;
    const double thrownAt = m_throw->time;
    const auto meets = [ball](const Impact::Contact& contact) {
        return contact.other && (contact.ball == ball || contact.other == ball);
    };
    const ImpactLog& log = playback().timeline().impactLog();
    const std::size_t end = log.from() <= thrownAt ? log.firstAfter(playback().time()) : 0;
    for (std::size_t place = log.firstAfter(endOfMoment(thrownAt)); place < end; ++place) {
        if (const Impact& impact = log.impacts()[place]; std::ranges::any_of(impact.contacts, meets)) {
            m_throw.reset();
            m_firstHit = impact.time;
            emit offerMade([this, ball] { return tr("You have thrown %1.").arg(ballInSentence(scene(), ball)); },
                           LIVE_TR("Go to its first hit"),
                           [this, time = impact.time] { seeker().goToCollision(time); });
            return;
        }
    }
}

bool Lab::awaitsFirstHit() const
{
    return m_firstHit &&
           (playback().time() > endOfMoment(*m_firstHit) || playback().time() < startOfMoment(*m_firstHit));
}

void Lab::open(Scene scene, const SourceFile& file, LessonPointer lesson, const Trials& trials, const StudentWork& work,
               const Changes& changes, TaskPointer task, EvaluationPointer measurement)
{
    if (document().revision().lesson) {
        m_guide.stop();
        options().showOnly({});
    }
    reset(Revision::startingWith(std::move(scene), std::move(lesson), changes, std::move(task), std::move(measurement)),
          file, trials, work);
    m_guide.start();
    m_throw.reset();
    m_firstHit.reset();
    emit opened();
}

bool Lab::reload(Scene scene, const SourceFile& file, LessonPointer lesson, const Trials& trials,
                 const Changes& changes, TaskPointer task, EvaluationPointer measurement)
{
    cancelGesture();
    if (!mayChangeQuestions(document().lossWith(lesson))) {
        return false;
    }
    const Trials own = document().trials();
    document().commit(
        LIVE_TR("Reload"), presentRevision(),
        Revision::startingWith(std::move(scene), std::move(lesson), changes, std::move(task), std::move(measurement)));
    document().setTrials(trials);
    document().markSaved(file);
    for (const Trial& trial : own.rows) { // Undo could not bring them back.
        document().setTrials(document().trials().with(trial.scene));
    }
    m_guide.start();
    emit settled();
    return true;
}

bool Lab::setLesson(LessonPointer lesson)
{
    cancelGesture();
    if (!mayChangeQuestions(document().lossWith(lesson))) {
        return false;
    }
    const Revision before = presentRevision();
    if (lesson != before.lesson && !(lesson && before.lesson && *lesson == *before.lesson)) {
        Revision after = before;
        after.lesson = std::move(lesson);
        document().commit(LIVE_TR("Edit lesson"), before, after);
        document().forgetHandout();
        m_guide.start();
        emit settled();
    }
    return true;
}

void Lab::goOnWithModel()
{
    if (measured().modelFrames().empty()) {
        return;
    }
    const ScenePointer model = measured().scene();
    if (document().revision().lesson && !setLesson(nullptr)) {
        return;
    }
    Measurement aside = measured().measurement();
    aside.isSetAside = true;
    setMeasurement(LIVE_TR("Go on as a scene"), std::make_shared<const Evaluation>(aside, &measured().evaluation()),
                   model);
    emit offerMade(LIVE_TR("This is now an ordinary scene. The measurement is kept under File > Measurement."),
                   LIVE_TR("Back to it"), [this] { undo(); });
}

std::optional<TrialKeeper::Earlier> Lab::earlierTrial() const
{
    return options().isOn(Option::EarlierTrial) && !editsNow() && !lesson().hidesCharts() && !measured().isShown()
               ? trials().earlier()
               : std::nullopt;
}

bool Lab::tellsHit() const
{
    const bool isBox = !scene().track && !scene().arena.hasOpenEnd();
    return isBox && playback().isAtCollision() && !lesson().leads() && options().hidden().isEmpty();
}

bool Lab::showsConstruction() const
{
    return options().isOn(Option::Construction) && playback().isAtCollision() && traitsOf(scene()).hasTextbookImpacts &&
           !measured().isShown() &&
           (!lesson().leads() || (lesson().phase() == LessonPhase::Explain && !lesson().hidesNumbers()));
}

std::vector<Reveal> Lab::constructionSteps() const
{
    using enum Reveal;
    if (!showsConstruction()) {
        return {};
    }
    if (scene().track) {
        return {Before, Impulses, After};
    }
    const std::vector<Impact> impacts = playback().lastCollision();
    const double angle = impacts.size() == 1 && !scene().stick ? openingAngle(impacts.front()).value_or(0) : 0;
    std::vector steps{Lines, Before, Impulses, After};
    if (angle > tolerance::headOnParting && angle < 180 - tolerance::headOnParting) {
        steps.push_back(Angle);
    }
    if (tellsHit()) {
        steps.push_back(Result);
    }
    return steps;
}

Reveal Lab::constructionStep() const
{
    const std::vector<Reveal> steps = constructionSteps();
    return steps.empty() ? options().reveal()
                         : *(std::ranges::upper_bound(steps.begin() + 1, steps.end(), options().reveal()) - 1);
}

bool Lab::stepConstruction(int steps)
{
    const std::vector<Reveal> all = constructionSteps();
    const auto place = std::ranges::find(all, constructionStep()) - all.begin() + steps;
    if (place < 0 || place >= std::ssize(all)) {
        return false;
    }
    // The last step of this collision stands for the last of any.
    options().setReveal(place + 1 == std::ssize(all) ? Reveal::Result : all[place]);
    return true;
}

std::vector<BallIndex> Lab::featuredBalls(std::size_t most) const
{
    if (scene().balls.size() > most) {
        const std::vector<BallIndex>& selected = selection().balls();
        return {selected.begin(), selected.begin() + static_cast<std::ptrdiff_t>(std::min(selected.size(), most))};
    }
    return firstBalls(scene().balls.size());
}

std::vector<BallIndex> Lab::featuredBallsOfStart(std::size_t most) const
{
    const std::size_t count = startScene()->balls.size();
    if (count <= most) {
        return firstBalls(count);
    }
    std::vector<BallIndex> balls = selection().balls();
    std::ranges::transform(balls, balls.begin(), [this](BallIndex ball) { return playback().leg().idOf(ball); });
    std::erase_if(balls, [count](BallIndex ball) { return ball >= count; });
    balls.resize(std::min(balls.size(), most));
    return balls;
}

void announce(Lab& lab, const std::optional<Problem>& problem)
{
    if (problem) {
        emit lab.noticeGiven(
            [problem = *problem, ofCarts = hasCarts(lab.scene())] { return describe(problem, ofCarts); });
    }
}

} // namespace carom
