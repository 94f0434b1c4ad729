#include "core/timeline/ExactComparison.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Limits.h"
#include "core/scene/Validation.h"
#include "core/timeline/Trajectories.h"

namespace carom {

std::unique_ptr<ExactComparison> ExactComparison::with(const Scene& stepped)
{
    Scene exact = stepped;
    exact.method = Method::Exact;
    return findProblem(exact) ? nullptr
                              : std::make_unique<ExactComparison>(std::make_shared<const Scene>(std::move(exact)));
}

std::optional<Frame> ExactComparison::frameAt(double time) const
{
    return m_timeline.timeReached() == time ? std::optional(m_timeline.frame()) : std::nullopt;
}

std::vector<Vec2> ExactComparison::missedCollisions(const Timeline& stepped, double from, double until) const
{
    constexpr std::size_t mostLookedAt = 60;
    const Scene& scene = stepped.scene();
    const double frame = 1 / scene.frameRate;
    const ImpactLog& exact = m_timeline.impactLog();
    const ImpactLog& found = stepped.impactLog();
    std::vector<Vec2> missed;
    const std::size_t last = exact.firstAfter(until - frame);
    for (std::size_t k = std::max(exact.firstAfter(from), last - std::min(last, mostLookedAt)); k < last; ++k) {
        const Impact& impact = exact.impacts()[k];
        // Once the runs have drifted apart, the exact collisions are not the stepped run's to find.
        const auto wasThere = [&](BallIndex ball) {
            const auto position = positionOnPath(ballPath(stepped, ball, impact.time, impact.time), impact.time);
            return position && length(*position - participantOf(impact, ball).position) < scene.balls[ball].radius / 4;
        };
        for (const Impact::Contact& contact : impact.contacts) {
            const auto isSamePair = [&](const Impact& other) {
                return other.contacts.front().ball == contact.ball && other.contacts.front().other == contact.other;
            };
            const auto upTo = [&](double time) {
                return found.impacts().begin() + static_cast<std::ptrdiff_t>(found.firstAfter(time));
            };
            if (contact.other &&
                std::none_of(upTo(impact.time - 2 * frame), upTo(impact.time + 2 * frame), isSamePair) &&
                wasThere(contact.ball) && wasThere(*contact.other)) {
                missed.push_back(participantOf(impact, contact.ball).position +
                                 contact.normal * scene.balls[contact.ball].radius);
            }
        }
    }
    return missed;
}

double positionError(const Frame& stepped, const Frame& exact)
{
    double error = 0;
    for (std::size_t ball = 0; ball < stepped.balls.size(); ++ball) {
        error = std::max(error, length(stepped.balls[ball].position - exact.balls[ball].position));
    }
    return error;
}

std::vector<std::pair<BallIndex, BallIndex>> overlappingPairs(const Scene& scene, const Frame& frame)
{
    std::vector<std::pair<BallIndex, BallIndex>> pairs;
    for (BallIndex first = 0; first < scene.ballCount(); ++first) {
        for (BallIndex second = first + 1; second < scene.ballCount(); ++second) {
            const Vec2 offset = frame.balls[second].position - frame.balls[first].position;
            const double reach = (scene.balls[first].radius + scene.balls[second].radius) * (1 - tolerance::overlap);
            if (dot(offset, offset) < reach * reach) {
                pairs.emplace_back(first, second);
            }
        }
    }
    return pairs;
}

} // namespace carom
