#include "core/track/StationForces.h"

namespace carom {

namespace {

void addPush(StationForces& forces, double push)
{
    forces.push = push;
    forces.load = forces.load + Load{0, push, push, std::abs(push)};
}

void bookPush(const StationForces& forces, double way, Totals& totals)
{
    totals.workDone += forces.push * way;
}

void addThread(StationForces& forces, const Scene& scene, const Pendulum& thread, double x)
{
    forces.threadLength = thread.length;
    forces.restX = thread.restX;
    forces.swing = swingOf(scene, thread, x);
    const double weight = forces.load.mass * scene.gravity;
    const double pull = -weight * std::sin(forces.swing);
    forces.load = forces.load + Load{0, pull, pull, weight};
}

void bookThread(const StationForces& forces, double way, double gravity, Totals& totals)
{
    const double half = way / (2 * forces.threadLength);
    const double rise = 2 * forces.threadLength * std::sin(forces.swing + half) * std::sin(half);
    totals.potentialEnergy += forces.load.mass * gravity * rise;
}

void addSection(StationForces& forces, const TrackLine& line, const Body& body)
{
    const std::vector<Incline>& all = line.inclines();
    forces.incline = line.inclineAt(body.position.x);
    const Incline& own = all[forces.incline];
    double ifRight = own.pull - own.friction;
    double ifLeft = own.pull + own.friction;
    // On an edge, the other section can hold it back, as in a valley. It cannot draw it over.
    if (body.velocity.x != 0) {
        ifRight = ifLeft = body.velocity.x > 0 ? ifRight : ifLeft;
    } else if (body.position.x == own.from) {
        const Incline& before = all[(forces.incline + all.size() - 1) % all.size()];
        ifLeft = std::max(before.pull + before.friction, ifRight);
    } else if (std::nextafter(body.position.x, never) == own.until) {
        const Incline& next = all[(forces.incline + 1) % all.size()];
        ifRight = std::min(next.pull - next.friction, ifLeft);
    }
    const double mass = forces.load.mass;
    forces.weight = mass * own.pull;
    forces.friction = mass * own.friction;
    forces.load = forces.load + Load{0, mass * ifRight, mass * ifLeft, std::abs(forces.weight) + forces.friction};
}

void bookSection(const StationForces& forces, double way, double direction, Totals& totals)
{
    const double heat = forces.friction * way * direction;
    totals.potentialEnergy -= forces.weight * way;
    totals.frictionHeat += heat;
    totals.energyConverted += heat;
}

} // namespace

StationForces StationForces::on(const TrackLine& line, const SimulationState& state, std::size_t station,
                                std::optional<BallIndex> carrier)
{
    const Scene& scene = line.scene();
    const Station& own = line.station(station);
    StationForces forces{{own.mass}};
    if (own.isFixed() || !own.ball) {
        forces.load = {0, -never, never, 0};
    } else {
        addPush(forces, state.pushes.empty() ? 0 : state.pushes[*own.ball]);
        const BallIndex hanging = scene.balls[*own.ball].thread ? *own.ball : carrier.value_or(*own.ball);
        if (const std::optional<Pendulum>& thread = scene.balls[hanging].thread) {
            addThread(forces, scene, *thread, state.bodies[hanging].position.x);
        } else {
            addSection(forces, line, state.bodies[*own.ball]);
        }
    }
    forces.outside = forces.load;
    return forces;
}

void StationForces::book(double way, double direction, double share, double duration, double gravity,
                         Totals& totals) const
{
    bookPush(*this, way, totals);
    hangs() ? bookThread(*this, way, gravity, totals) : bookSection(*this, way, direction, totals);
    totals.momentumFromOutside.x += (load.towards(direction) - contacts) * share * duration;
}

void StationForces::bookChangeOfPull(const PowerSeries& sine, double share, double duration, double gravity,
                                     Totals& totals) const
{
    totals.momentumFromOutside.x -= load.mass * gravity * (sine.integral(share) - sine.factors[0] * share) * duration;
}

double impulseWhileHeld(const Load& outside, const PowerSeries& contacts, double share, double duration)
{
    // Friction follows the contacts' force up to its limit, which may be reached anywhere within the step.
    const int samples = contacts.terms > 1 && outside.ifRight != outside.ifLeft ? 32 : 1;
    double impulse = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const double needed = -contacts.at(share * (sample + 0.5) / samples);
        impulse += std::min(std::max(needed, outside.ifRight), outside.ifLeft) * share * duration / samples;
    }
    return impulse;
}

} // namespace carom
