#include "core/text/Quantity.h"

#include "core/text/numbers/Formatting.h"

namespace carom {

namespace {

/// N: the strongest push, or the peak of a soft hit on the lightest ball at full speed.
double typicalForce(const Scene& scene, const Scales& scales)
{
    double force = 0;
    if (scene.isSoft() && movingMass(scene) > 0) {
        const double inverseMass = inverseMassOf(std::ranges::max(scene.balls, {}, inverseMassOf));
        force = scales.speed * std::sqrt(scene.softestStiffness() / inverseMass);
    }
    for (const Push& push : scene.pushes) {
        force = std::max(force, std::abs(push.force));
    }
    return force > 0 ? force : scales.energy / scales.length;
}

} // namespace

Dimension dimensionOf(Quantity quantity)
{
    using enum Dimension;
    constexpr std::array all{Energy, Momentum, Momentum, Length, Length, Speed, Speed, Force, Force};
    return all.at(static_cast<std::size_t>(quantity));
}

bool isAlongY(Quantity quantity)
{
    return quantity == Quantity::MomentumY || quantity == Quantity::PositionY || quantity == Quantity::VelocityY ||
           quantity == Quantity::ForceY;
}

bool existsIn(const Scene& scene, Quantity quantity)
{
    return !scene.track || !isAlongY(quantity);
}

QString symbolOf(Quantity quantity, bool onTrack)
{
    const QString axis = isAlongY(quantity) ? "y" : "x";
    const Dimension dimension = dimensionOf(quantity);
    if (dimension == Dimension::Energy) {
        return kineticEnergySymbol();
    }
    if (dimension == Dimension::Length) {
        return "<i>" + axis + "</i>";
    }
    return QStringLiteral("<i>%1<sub>%2</sub></i>")
        .arg(dimension == Dimension::Speed ? "v" : (dimension == Dimension::Force ? "F" : "p"),
             onTrack ? QString() : axis);
}

double valueOf(Quantity quantity, double mass, const BallState& state)
{
    switch (dimensionOf(quantity)) {
    case Dimension::Energy:
        return kineticEnergy(mass, state.velocity);
    case Dimension::Momentum:
        return mass * componentOf(quantity, state.velocity);
    case Dimension::Length:
        return componentOf(quantity, state.position);
    case Dimension::Speed:
        return componentOf(quantity, state.velocity);
    default:
        return 0;
    }
}

double typicalSize(const Scene& scene, const Scales& scales, Dimension dimension)
{
    switch (dimension) {
    case Dimension::Energy:
        return scales.energy;
    case Dimension::Momentum:
    case Dimension::Impulse:
        return scales.momentum;
    case Dimension::Length:
        return scales.length;
    case Dimension::Speed:
        return scales.speed;
    case Dimension::Time:
        return scales.timeUnit;
    case Dimension::Force:
        return typicalForce(scene, scales);
    default:
        return 1;
    }
}

DisplayUnit steadyUnit(const Scene& scene, const Scales& scales, Dimension dimension, double largest)
{
    constexpr double tooLongToRead = 1e5;
    const DisplayUnit usual = unitIn(scene, dimension, typicalSize(scene, scales, dimension));
    return std::abs(largest) < usual.toSi(tooLongToRead) ? usual : unitIn(scene, dimension, largest);
}

} // namespace carom
