#include "core/exact/ImpactRecording.h"

#include "core/scene/Limits.h"

#include <algorithm>

namespace carom {

namespace {

void bookContacts(const Cluster& cluster, const Resolution& resolution, Totals& totals, Impact& impact)
{
    for (std::size_t k = 0; k < cluster.links.size(); ++k) {
        const Link& link = cluster.links[k];
        const double impulse = resolution.impulses[k];
        const bool wall = link.to == cluster.walls();
        if (cluster.inverseMasses[link.to] == 0) {
            impact.momentumToWalls += link.normal * impulse;
        }
        totals.wallImpulse += wall && !link.isDrawnWall ? impulse : 0;
        if (resolution.hits[k] == 0) {
            continue;
        }
        (wall ? totals.wallCollisions : totals.ballCollisions) += resolution.hits[k];
        const auto other = wall ? std::nullopt : std::optional(cluster.balls[link.to]);
        impact.contacts.push_back({cluster.balls[link.from], other, link.normal, impulse});
        for (const std::uint32_t member : {link.from, link.to}) {
            if (member != cluster.walls()) {
                impact.participants.push_back(
                    {cluster.balls[member], {}, cluster.velocities[member], resolution.velocities[member]});
            }
        }
    }
    std::ranges::sort(impact.participants, {}, &Impact::Participant::ball);
    const auto repeats = std::ranges::unique(impact.participants, {}, &Impact::Participant::ball);
    impact.participants.erase(repeats.begin(), repeats.end());
}

/// Opposite walls of a near-wedge can take impulses so huge that their sum is lost in rounding. The balls tell what
/// it is, but only within that rounding, so that a true error still shows.
void mendRounding(const Cluster& cluster, const Resolution& resolution, Vec2& momentumToWalls)
{
    Vec2 given;
    double exchanged = 0;
    for (std::size_t member = 0; member < cluster.balls.size(); ++member) {
        if (const double inverseMass = cluster.inverseMasses[member]; inverseMass > 0) {
            const Vec2 share = (cluster.velocities[member] - resolution.velocities[member]) / inverseMass;
            given += share;
            exchanged += maxNorm(share);
        }
    }
    const double largest = std::ranges::max(resolution.impulses);
    if (largest > tolerance::leverage * exchanged &&
        maxNorm(given - momentumToWalls) < tolerance::velocityNoise * largest) {
        momentumToWalls = given;
    }
}

/// Returns the energy that the ball has gained.
double bookBall(Vec2 before, Vec2 after, double inverseMass, Totals& totals)
{
    const Vec2 momentumGained = (after - before) / inverseMass;
    totals.momentum += momentumGained;
    return dot(momentumGained, before + after) / 2;
}

void closeBooks(double energyGained, Totals& totals, Impact& impact)
{
    // An elastic bounce records no converted energy, so that any error in it shows as a drift of the total.
    impact.energyConverted = impact.kind == Impact::Kind::Bounce && impact.restitution == 1 ? 0 : -energyGained;
    totals.kineticEnergy += energyGained;
    totals.energyConverted += impact.energyConverted;
    totals.momentumToWalls += impact.momentumToWalls;
    impact.totalsAfter = totals;
}

} // namespace

void record(const Cluster& cluster, const Resolution& resolution, Impact::Kind kind, Totals& totals, Impact& impact)
{
    impact.kind = kind;
    impact.restitution = resolution.restitution;
    impact.momentumToWalls = {};
    impact.contacts.clear();
    impact.participants.clear();
    bookContacts(cluster, resolution, totals, impact);
    if (cluster.lossy && cluster.links.size() > 1 &&
        std::ranges::any_of(cluster.links, [&](const Link& link) { return cluster.inverseMasses[link.to] == 0; })) {
        mendRounding(cluster, resolution, impact.momentumToWalls);
    }

    double energyGained = 0;
    for (std::size_t member = 0; member < cluster.balls.size(); ++member) {
        if (cluster.inverseMasses[member] > 0) {
            energyGained += bookBall(cluster.velocities[member], resolution.velocities[member],
                                     cluster.inverseMasses[member], totals);
        }
    }
    closeBooks(energyGained, totals, impact);
}

void record(const PairBounce& bounce, Totals& totals, Impact& impact)
{
    impact.kind = Impact::Kind::Bounce;
    impact.restitution = bounce.restitution;
    impact.guarded = false;
    impact.momentumToWalls = {};
    impact.contacts.resize(1);
    impact.contacts.front() = {bounce.balls[0], bounce.balls[1], bounce.normal, bounce.impulse};
    impact.participants.resize(2);
    ++totals.ballCollisions;
    double energyGained = 0;
    for (std::size_t member = 0; member < 2; ++member) {
        impact.participants[member] = {bounce.balls[member], bounce.positions[member], bounce.before[member],
                                       bounce.after[member]};
        energyGained += bookBall(bounce.before[member], bounce.after[member], bounce.inverseMasses[member], totals);
    }
    closeBooks(energyGained, totals, impact);
}

} // namespace carom
