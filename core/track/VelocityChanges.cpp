#include "core/track/VelocityChanges.h"

#include "core/scene/Rounding.h"

#include <algorithm>

namespace carom {

void setVelocity(const TrackLine& line, SimulationState& state, StationRange range, double velocity)
{
    for (std::size_t place = range.first; place < range.end; ++place) {
        if (const std::optional<BallIndex> ball = line.station(place).ball) {
            state.bodies[*ball].velocity.x = velocity;
        }
    }
}

void bookIfAnchored(const TrackLine& line, StationRange range, double momentum, Totals& totals)
{
    if (const Station* anchor = line.anchorIn(range)) {
        totals.momentumToWalls.x += momentum;
        totals.wallImpulse += anchor->ball ? 0 : std::abs(momentum);
    }
}

double moveAsOne(const TrackLine& line, SimulationState& state, StationRange range)
{
    double momentum = 0;
    double size = 0;
    for (std::size_t place = range.first; place < range.end; ++place) {
        momentum += line.station(place).mass * line.velocity(state, place);
        size += line.station(place).mass * std::abs(line.velocity(state, place));
    }
    const double common = std::abs(momentum) > tolerance::closing * size ? momentum * line.inverseMass(range) + 0.0 : 0;
    double converted = 0;
    for (std::size_t place = range.first; place < range.end; ++place) {
        converted += kineticEnergy(line.station(place).mass, {line.velocity(state, place) - common, 0});
    }
    setVelocity(line, state, range, common);
    bookIfAnchored(line, range, momentum, state.totals);
    state.totals.energyConverted += converted;
    return converted;
}

void levelAround(const TrackLine& line, SimulationState& state, std::size_t station, double speed)
{
    const StationRange row = line.rangeAround(station, [&](std::size_t joint) {
        return std::abs(line.closingSpeed(state, joint)) <= speed && line.touches(state, joint);
    });
    moveAsOne(line, state, row);
    // A row that turns round would otherwise halt and be levelled by turns, at ever smaller speeds, without end.
    if (hasOutsideForces(line.scene()) && std::abs(line.velocity(state, station)) <= tolerance::velocityNoise * speed) {
        bringToRest(line, state, row);
    }
}

void bringToRest(const TrackLine& line, SimulationState& state, StationRange range)
{
    for (std::size_t place = range.first; place < range.end; ++place) {
        const Vec2 velocity{line.velocity(state, place), 0};
        state.totals.energyConverted += kineticEnergy(line.station(place).mass, velocity);
        if (hasOutsideForces(line.scene())) {
            state.totals.momentumFromOutside -= velocity * line.station(place).mass;
        }
    }
    setVelocity(line, state, range, 0);
}

bool canPart(const TrackLine& line, const TrainPair& pair)
{
    return !(line.anchorIn(pair.left) && line.anchorIn(pair.right)) && pair.left.end - pair.left.first < line.size();
}

double pushApart(const TrackLine& line, SimulationState& state, const TrainPair& pair, double energy)
{
    const double left = line.inverseMass(pair.left);
    const double right = line.inverseMass(pair.right);
    const std::array before{line.velocity(state, pair.joint), line.velocity(state, pair.joint + 1)};
    const double closing = before[0] - before[1];
    const double impulse = (closing + std::sqrt(closing * closing + 2 * energy * (left + right))) / (left + right);
    setVelocity(line, state, pair.left, withoutNoise(before[0] - impulse * left, before[0]));
    setVelocity(line, state, pair.right, withoutNoise(before[1] + impulse * right, before[1]));
    bookIfAnchored(line, pair.left, -impulse, state.totals);
    bookIfAnchored(line, pair.right, impulse, state.totals);
    return impulse;
}

void addContact(Impact& impact, const TrackLine& line, const TrainPair& pair, double impulse)
{
    const SoftContact& place = line.joint(pair.joint).place;
    Impact::Contact contact{place.ball, place.other, place.normal, impulse};
    const Station* left = line.anchorIn(pair.left);
    const Station* right = line.anchorIn(pair.right);
    if (const Station* anchor = left ? left : right; anchor && !(left && right)) {
        const BallIndex ball = line.station(pair.joint + (left ? 1 : 0)).ball.value_or(0);
        contact = {ball, anchor->ball, {left ? -1.0 : 1.0, 0}, impulse};
        impact.momentumToWalls += contact.normal * impulse;
    }
    impact.contacts.push_back(contact);
}

void addParticipants(Impact& impact, const TrackLine& line, const SimulationState& state, StationRange train,
                     double velocityBefore)
{
    for (std::size_t place = train.first; place < train.end; ++place) {
        const std::optional<BallIndex> ball = line.station(place).ball;
        if (!ball) {
            continue;
        }
        const auto next = std::ranges::lower_bound(impact.participants, *ball, {}, &Impact::Participant::ball);
        if (next == impact.participants.end() || next->ball != *ball) {
            const Body& body = state.bodies[*ball];
            impact.participants.insert(next, {*ball, body.position, {velocityBefore, 0}, body.velocity});
        }
    }
}

} // namespace carom
