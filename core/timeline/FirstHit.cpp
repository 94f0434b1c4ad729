#include "core/timeline/FirstHit.h"

#include "core/forces/ForceSimulation.h"

namespace carom {

namespace {

std::optional<SoftContact> firstContactOf(Scene scene)
{
    constexpr int mostSteps = 200;
    if (scene.balls.size() > limits::maxSoftBalls) {
        return std::nullopt;
    }
    scene.stiffness = scene.isSoft() ? scene.stiffness : 1; // Up to the first touch, it makes no difference.
    ForceSimulation simulation(std::make_shared<const Scene>(std::move(scene)));
    for (int step = 0; step < mostSteps && simulation.state().contacts.empty(); ++step) {
        simulation.step(limits::maxTime);
    }
    const std::vector<ContactState>& contacts = simulation.state().contacts;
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

} // namespace carom
