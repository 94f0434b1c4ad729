#include "core/lesson/versions/OutcomePattern.h"

#include "core/lesson/Answers.h"
#include "core/scene/Traits.h"

namespace carom {

namespace {

/// Beside the scene's own sizes, what is below this share is left over from a soft contact's integration.
constexpr double leftOverShare = 1e-7;

int signOf(double value, double scale)
{
    if (std::isnan(value)) {
        return 2;
    }
    return std::abs(value) <= leftOverShare * scale ? 0 : (value > 0 ? 1 : -1);
}

/// NaN for one that has no value.
std::vector<double> valuesOf(const QStringList& formulas, const Outcome& outcome)
{
    const Scales scales = formulas.isEmpty() ? Scales() : scalesOf(outcome.scene(), Pace::Easy);
    const double least = std::min({1.0, scales.length, scales.speed, scales.momentum, scales.energy, scales.timeUnit});
    std::vector<double> values;
    for (const QString& formula : formulas) {
        const double value = outcome.evaluate(formula).value_or(std::nan(""));
        values.push_back(signOf(value, least) == 0 ? 0 : value);
    }
    return values;
}

void addPaths(OutcomePattern& pattern, const Outcome& outcome, bool withRanks)
{
    const Scene& scene = outcome.scene();
    const Frame& after = outcome.after();
    const Scales scales = scalesOf(scene);
    pattern.push_back(static_cast<int>(after.totals.ballCollisions));
    pattern.push_back(static_cast<int>(after.totals.wallCollisions));
    pattern.push_back(static_cast<int>(after.contacts.size()));
    pattern.push_back(static_cast<int>(after.springsReleased));
    pattern.push_back(signOf(after.totals.momentum.x, scales.momentum));
    for (const Impact& impact : outcome.impacts()) {
        for (const Impact::Participant& participant : impact.participants) {
            pattern.push_back(static_cast<int>(participant.ball));
        }
    }
    for (const BallState& ball : after.balls) {
        pattern.push_back(signOf(ball.velocity.x, scales.speed));
        pattern.push_back(signOf(ball.velocity.y, scales.speed));
    }
    const auto rank = [&](BallIndex a, Vec2 velocity, BallIndex b, Vec2 otherVelocity) {
        const double speed = length(velocity);
        const double other = length(otherVelocity);
        const double p = scene.balls[a].mass * speed;
        const double otherP = scene.balls[b].mass * other;
        pattern.push_back(signOf(speed - other, scales.speed));
        pattern.push_back(signOf(p - otherP, scales.momentum));
        pattern.push_back(signOf(p * speed - otherP * other, scales.energy));
    };
    for (BallIndex a = 0; withRanks && a < scene.ballCount(); ++a) {
        pattern.push_back(signOf(length(after.balls[a].velocity) - length(scene.balls[a].velocity), scales.speed));
        for (BallIndex b = 0; b < a; ++b) {
            rank(a, scene.balls[a].velocity, b, scene.balls[b].velocity);
            rank(a, after.balls[a].velocity, b, after.balls[b].velocity);
        }
    }
}

} // namespace

bool isChaotic(const Outcome& outcome)
{
    constexpr std::size_t most = 12;
    const Totals& totals = outcome.after().totals;
    return outcome.scene().balls.size() > most ||
           (!outcome.scene().track && totals.ballCollisions + totals.wallCollisions > most);
}

OutcomePattern patternOf(const Question& question, const Outcome& outcome, bool withPaths)
{
    OutcomePattern pattern{static_cast<int>(outcome.isComplete()), static_cast<int>(outcome.hasHappened())};
    QStringList formulas{question.formula, question.assumes};
    for (const Wording& wording : {question.text, question.explanation, question.working}) {
        formulas += withPaths ? formulasWithin(wording) : QStringList();
    }
    std::vector<std::vector<double>> offered;
    for (const Choice& choice : question.choices) {
        formulas << choice.when;
        const std::vector<double> own = valuesOf(formulasWithin(choice.text), outcome);
        for (const std::vector<double>& other : offered) {
            pattern.push_back(static_cast<int>(differ(own, other, 0.03)));
        }
        offered.push_back(own);
    }
    for (const double value : valuesOf(formulas, outcome)) {
        pattern.push_back(signOf(value, 0));
    }
    if (withPaths) {
        // Nothing computed tells what an answer on the author's word depends on.
        addPaths(pattern, outcome, question.hasStar() || question.kind == Question::Kind::Open);
    }
    return pattern;
}

OutcomePattern patternOfPhases(const ScenePointer& scene, const Outcome& outcome)
{
    if (!hasOutsideForces(*scene) || !traitsOf(*scene).followsTrack) {
        return {};
    }
    CollisionForecast forecast(scene, {});
    forecast.extendTo(outcome.time() + 10 * scalesOf(*scene, Pace::Easy).timeUnit);
    const std::vector<MotionPhase> phases = forecast.phases();
    OutcomePattern pattern;
    for (BallIndex cart = 0; cart < scene->ballCount(); ++cart) {
        for (const MotionPhase& phase : phases) {
            if (!std::ranges::binary_search(phase.balls, cart)) {
                continue;
            }
            const bool isCollision = phase.kind == MotionPhase::Kind::Collision;
            if (isCollision && phase.from > endOfMoment(outcome.time())) {
                break;
            }
            const auto section = std::ranges::find(scene->sections, phase.section) - scene->sections.begin();
            pattern.insert(pattern.end(), {static_cast<int>(phase.kind), static_cast<int>(section)});
            if (!isCollision && phase.until > outcome.time() && phase.end.velocity == 0) {
                break;
            }
        }
        pattern.push_back(-1);
    }
    return pattern;
}

std::vector<double> numbersOfAnswer(const Question& question, const Outcome& outcome)
{
    if (question.kind == Question::Kind::Challenge) {
        std::vector<double> values;
        std::ranges::transform(question.solution, std::back_inserter(values), &ValueSetting::value);
        return values;
    }
    QStringList formulas;
    if (question.kind == Question::Kind::Number) {
        formulas << question.formula;
    } else if (question.kind == Question::Kind::Arrow) {
        formulas << QStringLiteral("vx%1'").arg(question.ball + 1) << QStringLiteral("vy%1'").arg(question.ball + 1);
    } else if (question.kind == Question::Kind::Choice) {
        for (const Choice& choice : question.choices) {
            formulas += isRight(choice, question, outcome) ? formulasWithin(choice.text) : QStringList();
        }
    }
    return valuesOf(formulas, outcome);
}

bool differ(const std::vector<double>& a, const std::vector<double>& b, double share)
{
    return !std::ranges::equal(
        a, b, [=](double x, double y) { return !(std::abs(x - y) > share * std::max(std::abs(x), std::abs(y))); });
}

} // namespace carom
