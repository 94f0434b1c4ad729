#include "core/track/VelocityChanges.h"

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
        ContactSide{.balls = {}, .named = anchor->ball}.bookIfFixed({momentum, 0}, totals);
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
    if (line.hasOutsideForces() && std::abs(line.velocity(state, station)) <= tolerance::velocityNoise * speed) {
        bringToRest(line, state, row);
    }
}

void bringToRest(const TrackLine& line, SimulationState& state, StationRange range)
{
    for (std::size_t place = range.first; place < range.end; ++place) {
        const Vec2 velocity{line.velocity(state, place), 0};
        state.totals.energyConverted += kineticEnergy(line.station(place).mass, velocity);
        if (line.hasOutsideForces()) {
            state.totals.momentumFromOutside -= velocity * line.station(place).mass;
        }
    }
    setVelocity(line, state, range, 0);
}

} // namespace carom
