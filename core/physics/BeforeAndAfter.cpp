#include "core/physics/BeforeAndAfter.h"

#include "core/scene/Limits.h"

#include <algorithm>
#include <map>

namespace carom {

namespace {

Motion entryFor(double mass, Vec2 velocity)
{
    return {velocity, velocity * mass, kineticEnergy(mass, velocity)};
}

void addTo(Motion& total, const Motion& part, double totalMass)
{
    total.momentum += part.momentum;
    total.energy += part.energy;
    total.velocity = total.momentum / totalMass;
}

} // namespace

BeforeAndAfter beforeAndAfterOf(const Scene& scene, std::span<const Impact> impacts)
{
    BeforeAndAfter balance;
    std::map<BallIndex, BeforeAndAfterRow> rows;
    for (const Impact& impact : impacts) {
        for (const Impact::Participant& participant : impact.participants) {
            const Ball& ball = scene.balls[participant.ball];
            if (!ball.fixed) {
                const BeforeAndAfterRow first{participant.ball, ball.mass, entryFor(ball.mass, participant.before), {}};
                rows.try_emplace(participant.ball, first).first->second.after = entryFor(ball.mass, participant.after);
            }
        }
        if (std::ranges::any_of(impact.contacts, [&](const Impact::Contact& contact) {
                return !contact.other || scene.balls[*contact.other].fixed;
            })) {
            balance.momentumToWalls = balance.momentumToWalls.value_or(Vec2{}) + impact.momentumToWalls;
        }
        balance.energyConverted += impact.energyConverted;
    }
    for (const auto& [ball, row] : rows) {
        balance.rows.push_back(row);
        balance.total.mass += row.mass;
        addTo(balance.total.before, row.before, balance.total.mass);
        addTo(balance.total.after, row.after, balance.total.mass);
    }
    return balance;
}

const Impact::Participant& participantOf(const Impact& impact, BallIndex ball)
{
    return *std::ranges::lower_bound(impact.participants, ball, {}, &Impact::Participant::ball);
}

std::optional<double> openingAngle(const Impact& impact)
{
    if (impact.participants.size() != 2) {
        return std::nullopt;
    }
    const Vec2 first = impact.participants[0].after;
    const Vec2 second = impact.participants[1].after;
    const auto [slower, faster] = std::minmax({length(first), length(second)});
    if (slower <= tolerance::velocityNoise * faster) {
        return std::nullopt;
    }
    return degreesBetween(first, second);
}

} // namespace carom
