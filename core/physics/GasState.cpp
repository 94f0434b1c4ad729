#include "core/physics/GasState.h"

#include <algorithm>
#include <numeric>

namespace carom {

double KindOfBall::meanSpeed() const
{
    return std::reduce(speeds.begin(), speeds.end()) / static_cast<double>(speeds.size());
}

bool GasState::startedSideBySide() const
{
    const auto areApart = [](const KindOfBall& left, const KindOfBall& right) {
        return left.onRightAtStart == 0 && right.onRightAtStart == right.speeds.size();
    };
    return kinds.size() == 2 && (areApart(kinds[0], kinds[1]) || areApart(kinds[1], kinds[0]));
}

GasState gasStateOf(const Scene& scene, const Frame& frame)
{
    constexpr Rgb grey = 0x6b7280;
    GasState gas;
    const double area = scene.arena.width * scene.arena.height;
    double moving = 0;
    bool mixed = false;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const Ball& given = scene.balls[ball];
        gas.packing += std::numbers::pi * given.radius * given.radius / area;
        moving += given.fixed ? 0 : 1;
        if (given.fixed || mixed) {
            continue;
        }
        auto kind = std::ranges::find_if(gas.kinds, [&](const KindOfBall& known) {
            return known.mass == given.mass && known.radius == given.radius;
        });
        if (kind == gas.kinds.end()) {
            kind = gas.kinds.insert(kind, {given.mass, given.radius, given.color});
            mixed = gas.kinds.size() > mostKinds;
        }
        kind->color = kind->color == given.color ? given.color : grey;
        kind->speeds.push_back(length(frame.balls[ball].velocity));
        kind->energy += kineticEnergy(given.mass, frame.balls[ball].velocity);
        kind->onRight += frame.balls[ball].position.x > scene.arena.centre().x ? 1 : 0;
        kind->onRightAtStart += given.position.x > scene.arena.centre().x ? 1 : 0;
    }
    if (mixed) {
        gas.kinds.clear();
    }
    gas.meanEnergy = moving > 0 ? frame.totals.kineticEnergy / moving : 0;
    gas.idealPressure = frame.totals.kineticEnergy / area;
    return gas;
}

double maxwellShareBelow(double speed, double mass, double meanEnergy)
{
    return meanEnergy > 0 ? 1 - std::exp(-mass * speed * speed / (2 * meanEnergy)) : 1;
}

double diskPressureFactor(double packing)
{
    return (1 + packing * packing / 8) / ((1 - packing) * (1 - packing));
}

} // namespace carom
