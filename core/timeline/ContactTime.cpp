#include "core/timeline/ContactTime.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/scene/Scales.h"
#include "core/scene/Validation.h"
#include "core/timeline/SimulationChoice.h"

#include <cmath>

namespace carom {

namespace {

std::optional<SoftContact> firstContactOf(Scene scene)
{
    constexpr int mostSteps = 200;
    if (scene.balls.size() > limits::maxSoftBalls) {
        return std::nullopt;
    }
    scene.stiffness = scene.stiffness != rigid ? scene.stiffness : 1; // Up to the first touch, it makes no difference.
    const std::unique_ptr<Simulation> simulation = simulationFor(std::make_shared<const Scene>(std::move(scene)));
    const std::vector<ContactState>& contacts = simulation->state().contacts;
    for (int step = 0; step < mostSteps && contacts.empty(); ++step) {
        simulation->step(limits::maxTime);
    }
    return contacts.empty() ? std::nullopt : std::optional<SoftContact>(contacts.front());
}

std::optional<SoftContact> likelyContactOf(const Scene& scene)
{
    std::optional<SoftContact> contact;
    for (BallIndex ball = 0; ball < scene.ballCount() && !(contact && contact->other); ++ball) {
        if (!scene.balls[ball].fixed) {
            contact = contact ? SoftContact{contact->ball, ball} : SoftContact{ball};
        }
    }
    return contact;
}

} // namespace

HeadOnHit firstHitOf(const Scene& scene)
{
    std::optional<SoftContact> contact = firstContactOf(scene);
    contact = contact ? contact : likelyContactOf(scene);
    return contact ? hitAt(scene, *contact) : HeadOnHit{};
}

std::optional<Impact> firstSoftImpactOf(const Scene& scene)
{
    constexpr int mostWork = 4000;
    if (!scene.isSoft()) {
        return std::nullopt;
    }
    const std::unique_ptr<Simulation> simulation = simulationFor(std::make_shared<const Scene>(scene));
    for (int work = 0; work < mostWork; work += simulation->workPerStep()) {
        const Simulation::Step step = simulation->step(limits::maxTime);
        if (step == Simulation::Step::Impact && simulation->lastImpact().soft) {
            return simulation->lastImpact();
        }
        if (step == Simulation::Step::Arrived || step == Simulation::Step::Stopped) {
            break;
        }
    }
    return std::nullopt;
}

double contactTimeOf(const Scene& scene)
{
    const std::optional<Impact> first = firstSoftImpactOf(scene);
    return first && first->soft ? first->soft->duration : firstHitOf(scene).contactTime(scene.stiffness);
}

std::optional<double> typedContactTime(const Scene& scene)
{
    const auto isRound = [](double value) { return roundedToDigits(value, 7) == roundedToDigits(value, 3); };
    const double time = scene.stiffness == rigid || isRound(scene.stiffness) ? 0 : contactTimeOf(scene);
    return time > 0 && isRound(time) ? std::optional(roundedToDigits(time, 3)) : std::nullopt;
}

double typicalContactForce(const Scene& scene)
{
    if (const std::optional<Impact> first = firstSoftImpactOf(scene); first && first->soft) {
        return first->soft->peakForce;
    }
    return scene.stiffness == rigid
               ? 0
               : scalesOf(scene).speed * std::sqrt(scene.stiffness * firstHitOf(scene).reducedMass);
}

Edit edits::setSoft(bool soft)
{
    return changeScene([soft](Scene& scene) {
        if (soft != (scene.stiffness != rigid)) {
            scene.stiffness = soft ? watchableStiffness(scene, firstHitOf(scene)) : rigid;
        }
    });
}

Edit edits::setContactTime(double seconds)
{
    return [seconds](Scene& scene) -> std::optional<Problem> {
        constexpr int mostCorrections = 12;
        if (!(seconds > 0)) {
            return Problem{Problem::Kind::ContactTime};
        }
        double stiffness = firstHitOf(scene).stiffnessFor(seconds);
        // Off centre or under a load, a contact lasts a little more or less than the formula says.
        for (int count = 0; count < mostCorrections && stiffness != scene.stiffness; ++count) {
            scene.stiffness = stiffness;
            if (!scene.isSoft() || findProblem(scene)) {
                return scene.isSoft() ? std::nullopt : std::optional(Problem{Problem::Kind::Stiffness});
            }
            const double ratio = contactTimeOf(scene) / seconds;
            stiffness *= std::abs(ratio - 1) > tolerance::contactTimeFit ? ratio * ratio : 1;
        }
        return std::nullopt;
    };
}

} // namespace carom
