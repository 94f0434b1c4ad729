#include "core/text/Quantity.h"

#include "core/text/Barrier.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

namespace carom {

Dimension dimensionOf(Quantity quantity)
{
    using enum Dimension;
    constexpr std::array all{Energy, Momentum, Momentum, Length, Length, Speed, Speed, Force, Force};
    return all.at(static_cast<std::size_t>(quantity));
}

QStringView unitOf(Quantity quantity)
{
    constexpr std::array all{units::energy, units::momentum, units::momentum, units::length, units::length,
                             units::speed,  units::speed,    units::force,    units::force};
    return all.at(static_cast<std::size_t>(quantity));
}

QString symbolOf(Quantity quantity, bool onTrack)
{
    const QString axis = isAlongY(quantity) ? "y" : "x";
    if (quantity == Quantity::Energy) {
        return kineticEnergySymbol();
    }
    if (unitOf(quantity) == units::length) {
        return "<i>" + axis + "</i>";
    }
    return QStringLiteral("<i>%1<sub>%2</sub></i>")
        .arg(unitOf(quantity) == units::speed ? "v" : (unitOf(quantity) == units::force ? "F" : "p"),
             onTrack ? QString() : axis);
}

bool isAlongY(Quantity quantity)
{
    return quantity == Quantity::MomentumY || quantity == Quantity::PositionY || quantity == Quantity::VelocityY ||
           quantity == Quantity::ForceY;
}

double valueOf(Quantity quantity, double mass, const BallState& state)
{
    switch (quantity) {
    case Quantity::Energy:
        return kineticEnergy(mass, state.velocity);
    case Quantity::MomentumX:
    case Quantity::MomentumY:
        return mass * componentOf(quantity, state.velocity);
    case Quantity::PositionX:
    case Quantity::PositionY:
        return componentOf(quantity, state.position);
    case Quantity::VelocityX:
    case Quantity::VelocityY:
        return componentOf(quantity, state.velocity);
    case Quantity::ForceX:
    case Quantity::ForceY:
        break;
    }
    return 0;
}

std::array<QString, 2> momentumAndEnergy(const Scales& scales, bool onTrack, Vec2 momentum, double energy)
{
    const auto reading = [&](double part) { return formatReading(part, 10 * scales.momentum); };
    const QString vector = onTrack ? reading(momentum.x) : formatPair(reading(momentum.x), reading(momentum.y));
    return {"<i>p</i> = " + withUnit(vector, units::momentum),
            kineticEnergySymbol() + " = " + withUnit(formatReading(energy, scales.energy), units::energy)};
}

QString kineticEnergyName()
{
    return QCoreApplication::translate("Quantity", "kinetic", "energy");
}

QString springEnergyName()
{
    return QCoreApplication::translate("Quantity", "spring", "energy");
}

QString internalEnergyName()
{
    return QCoreApplication::translate("Quantity", "internal", "energy");
}

QString potentialEnergyName()
{
    return QCoreApplication::translate("Quantity", "potential", "energy");
}

QString frictionHeatName()
{
    return QCoreApplication::translate("Quantity", "heat of friction", "energy");
}

QString workDoneName()
{
    return QCoreApplication::translate("Quantity", "work done", "energy");
}

QString totalEnergyName()
{
    return QCoreApplication::translate("Quantity", "total energy", "of a chart");
}

QString conservedName()
{
    return QCoreApplication::translate("Quantity", "is conserved", "under the name of a total in a chart");
}

QString totalMomentumName()
{
    return QCoreApplication::translate("Quantity", "total momentum", "of a chart");
}

QString wallsName(const Scene& scene)
{
    if (scene.arena.boundary == Boundary::OneWall) {
        return barrierAt(scene, {1, 0}).index;
    }
    return isUpright(scene) ? barrierAt(scene, {-scene.sections.front().slope, 0}).index
                            : QCoreApplication::translate("Quantity", "walls", "their momentum");
}

QString withWallsName(const Scene& scene, bool severalBalls)
{
    const QString carts = severalBalls ? QCoreApplication::translate("Quantity", "carts + %1")
                                       : QCoreApplication::translate("Quantity", "cart + %1");
    const QString balls = severalBalls ? QCoreApplication::translate("Quantity", "balls + %1")
                                       : QCoreApplication::translate("Quantity", "ball + %1");
    return (hasCarts(scene) ? carts : balls).arg(wallsName(scene));
}

QString fromOutsideName()
{
    return QCoreApplication::translate("Quantity", "from outside", "momentum");
}

QString centreOfMassName()
{
    return QCoreApplication::translate("Quantity", "centre of mass", "of a chart");
}

} // namespace carom
