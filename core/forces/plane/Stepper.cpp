#include "core/forces/plane/Stepper.h"

#include "core/forces/SoftLaw.h"
#include "core/scene/Geometry.h"

#include <algorithm>
#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>
#include <utility>

namespace carom {

namespace {

constexpr std::size_t valuesPerBall = 4;
constexpr std::size_t velocityPart = 2;
constexpr std::size_t valuesPerLaw = 2;

Vec2 vectorAt(const std::vector<double>& values, std::size_t place)
{
    return {values[place], values[place + 1]};
}

void setAt(std::vector<double>& values, std::size_t place, Vec2 vector)
{
    values[place] = vector.x;
    values[place + 1] = vector.y;
}

void addAt(std::vector<double>& values, std::size_t place, Vec2 vector)
{
    setAt(values, place, vectorAt(values, place) + vector);
}

/// Hermite's quintic that starts with no shift and no velocity.
std::array<Vec2, 4> bendThrough(Vec2 shift, Vec2 velocity, Vec2 firstAcceleration, Vec2 lastAcceleration, double time)
{
    const Vec2 square = firstAcceleration * time * time / 2;
    const Vec2 value = shift - square;
    const Vec2 slope = velocity * time - square * 2;
    const Vec2 curvature = lastAcceleration * time * time - square * 2;
    return {square, value * 10 - slope * 4 + curvature / 2, slope * 7 - value * 15 - curvature,
            value * 6 - slope * 3 + curvature / 2};
}

} // namespace

namespace odeint = boost::numeric::odeint;

struct Stepper::Method {
    odeint::runge_kutta_fehlberg78<Variables, double, Variables, double, odeint::range_algebra,
                                   odeint::default_operations, odeint::always_resizer>
        stepper;
};

Stepper::Stepper(const Scene& scene, std::span<const WallFace> faces)
    : m_scene(scene), m_faces(faces), m_method(std::make_unique<Method>()), m_places(scene.balls.size())
{
}

Stepper::~Stepper() = default;

std::size_t Stepper::placeOf(BallIndex ball)
{
    if (!std::exchange(m_trial.deviations[ball].isPushed, true)) {
        m_places[ball] = m_pushed.size();
        m_pushed.push_back({ball, inverseMassOf(m_scene.balls[ball]), 0});
    }

    return m_places[ball];
}

void Stepper::addTerm(const ForceLaw& law)
{
    Term& term = m_terms.emplace_back(Term{&law, m_trial.startVelocities[law.ball()], placeOf(law.ball()), {}});
    if (const auto other = law.other(); other && !m_scene.balls[*other].fixed) {
        term.startVelocity -= m_trial.startVelocities[*other];
        term.other = placeOf(*other);
        ++m_pushed[*term.other].laws;
    }
    m_pushed[term.ball].laws += law.stiffness() > 0 ? 1 : 0;
}

void Stepper::begin(const SimulationState& state)
{
    m_trial.startVelocities.resize(state.bodies.size());
    std::ranges::transform(state.bodies, m_trial.startVelocities.begin(), &Body::velocity);
    m_trial.deviations.resize(state.bodies.size());
    for (const PushedBall& ball : m_pushed) {
        m_trial.deviations[ball.index] = {};
    }
    m_pushed.clear();
    m_terms.clear();
    m_contactLaws.clear();
    m_contactLaws.reserve(state.contacts.size()); // The terms point into it.
    for (std::size_t place = 0; place < state.contacts.size(); ++place) {
        addTerm(m_contactLaws.emplace_back(m_scene, m_faces, state, place));
    }
    findStartRates();
    if (pullOf(m_scene) > 0) {
        addPulls(state);
    }
}

void Stepper::addPulls(const SimulationState& state)
{
    const double step = longestStep();
    m_pullLaws.clear();
    m_pullLaws.reserve(state.bodies.size());
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        const Vec2 velocity = state.bodies[ball].velocity;
        if (m_trial.deviations[ball].isPushed) {
            const Vec2 byContacts = vectorAt(m_startRates, valuesPerBall * m_places[ball] + velocityPart);
            addTerm(m_pullLaws.emplace_back(m_scene, ball, velocity, byContacts, step));
        } else if (!m_scene.balls[ball].fixed && pullOn(m_scene, velocity) != Vec2{}) {
            addTerm(m_pullLaws.emplace_back(m_scene, ball, velocity));
        }
    }
    findStartRates();
    m_rest = restIn(state);
    if (m_rest == Rest::Wholly) {
        m_trial.deviations.assign(state.bodies.size(), {});
        m_pushed.clear();
        m_terms.clear();
    }
}

double Stepper::restingSpeedOf(BallIndex ball) const
{
    return tolerance::restingPull / 10 * std::sqrt(pullOf(m_scene) * m_scene.balls[ball].radius);
}

Stepper::Rest Stepper::restIn(const SimulationState& state) const
{
    bool isExact = std::ranges::all_of(state.contacts, &ContactState::isBearing);
    for (std::size_t place = 0; place < m_pushed.size(); ++place) {
        const BallIndex ball = m_pushed[place].index;
        const Vec2 velocity = state.bodies[ball].velocity;
        const auto letsGlide = [&](const ContactLaw& law) {
            return law.other() != ball && (law.ball() != ball || law.isOnLevelGround());
        };
        if (maxNorm(vectorAt(m_startRates, valuesPerBall * place + velocityPart)) >
                tolerance::restingPull * pullOf(m_scene) ||
            std::abs(velocity.y) > restingSpeedOf(ball)) {
            return Rest::No;
        }
        const bool glides = std::abs(velocity.x) > restingSpeedOf(ball);
        if (glides && !std::ranges::all_of(m_contactLaws, letsGlide)) {
            return Rest::No;
        }
        isExact = isExact && velocity.y == 0 && (glides || velocity.x == 0);
    }
    return isExact ? Rest::Wholly : Rest::Nearly;
}

void Stepper::bookRestingLoads(SimulationState& state) const
{
    Vec2 load; // N.
    for (const ContactState& contact : state.contacts) {
        load += contact.other && !m_scene.balls[*contact.other].fixed ? Vec2{} : contact.normal * contact.force;
        state.totals.wallImpulse += contact.other || contact.wall ? 0 : contact.force * m_trial.duration;
    }
    load = m_scene.isFromSide ? pullOn(m_scene, {}) * movingMass(m_scene) : load;
    state.totals.momentumFromOutside += load * m_trial.duration;
    state.totals.momentumToWalls += load * m_trial.duration;
}

void Stepper::findStartRates()
{
    m_start.assign(valuesPerBall * m_pushed.size() + valuesPerLaw * m_terms.size(), 0);
    m_startRates.resize(m_start.size());
    m_end.resize(m_start.size());
    m_endRates.resize(m_start.size());
    differentiate(m_start, m_startRates, 0);
}

double Stepper::longestStep() const
{
    // A step covers so many radians of the quickest vibration, and turns a force's direction by so many at most.
    const double phasePerStep = m_scene.balls.size() <= mostBallsWithFineSteps ? 0.1 : 0.24;
    const double turnPerStep = 0.3 * phasePerStep;

    const auto mobility = [this](std::size_t place) { return m_pushed[place].inverseMass * m_pushed[place].laws; };
    double longest = never;
    for (const Term& term : m_terms) {
        // By Gershgorin's theorem, no vibration is quicker than the largest of these frequencies.
        const double frequency =
            std::sqrt(term.law->stiffness() * (mobility(term.ball) + (term.other ? mobility(*term.other) : 0)));
        const double turning = length(term.startVelocity) / term.law->turningLength();
        longest = std::min(longest, 1 / std::max(frequency / phasePerStep, turning / turnPerStep));
    }
    // A free flight must be nearly straight within a step, for its touches to be found.
    const double pull = pullOf(m_scene);
    for (std::size_t place = 0; place < m_pushed.size() && pull > 0; ++place) {
        const BallIndex ball = m_pushed[place].index;
        longest = std::min(longest, std::max(0.2 * std::sqrt(m_scene.balls[ball].radius / pull),
                                             0.05 * length(m_trial.startVelocities[ball]) / pull));
    }
    return longest;
}

void Stepper::differentiate(const Variables& values, Variables& rates, double time) const
{
    std::size_t impulse = valuesPerBall * m_pushed.size();
    for (std::size_t place = 0; place < impulse; place += valuesPerBall) {
        setAt(rates, place, vectorAt(values, place + velocityPart));
        setAt(rates, place + velocityPart, {});
    }
    for (const Term& term : m_terms) {
        const auto added = [&](std::size_t part) {
            return vectorAt(values, valuesPerBall * term.ball + part) -
                   (term.other ? vectorAt(values, valuesPerBall * *term.other + part) : Vec2{});
        };
        const Vec2 force =
            term.law->force(term.startVelocity * time + added(0), term.startVelocity + added(velocityPart));
        addAt(rates, valuesPerBall * term.ball + velocityPart, force * -m_pushed[term.ball].inverseMass);
        if (term.other) {
            addAt(rates, valuesPerBall * *term.other + velocityPart, force * m_pushed[*term.other].inverseMass);
        }
        setAt(rates, impulse, force);
        impulse += valuesPerLaw;
    }
}

void Stepper::tryStep(double duration)
{
    m_trial.duration = duration;
    if (m_terms.empty()) {
        return;
    }
    const auto system = [this](const Variables& values, Variables& rates, double time) {
        differentiate(values, rates, time);
    };
    m_method->stepper.do_step(system, m_start, m_startRates, 0.0, m_end, duration);
    differentiate(m_end, m_endRates, duration);

    std::size_t place = 0;
    for (const PushedBall& ball : m_pushed) {
        TrialStep::Deviation& deviation = m_trial.deviations[ball.index];
        deviation.shift = vectorAt(m_end, place);
        deviation.velocity = vectorAt(m_end, place + velocityPart);
        deviation.bend = bendThrough(deviation.shift, deviation.velocity, vectorAt(m_startRates, place + velocityPart),
                                     vectorAt(m_endRates, place + velocityPart), duration);
        place += valuesPerBall;
    }
}

PlaneEvent Stepper::firstKink() const
{
    PlaneEvent first;
    for (const Term& term : m_terms) {
        first.takeIfEarlier(term.law->firstKink(m_trial));
    }
    for (const ContactLaw& law : m_contactLaws) {
        first.takeIfEarlier(law.firstCorner(m_trial));
    }
    return first;
}

void Stepper::apply(SimulationState& state) const
{
    state.now = state.now + m_trial.duration;
    if (m_rest == Rest::Wholly) {
        bookRestingLoads(state);
    }
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        Body& body = state.bodies[ball];
        body.position = wrapped(m_scene.arena, body.position + m_trial.shiftOf(ball, std::nullopt));
        body.velocity += m_trial.deviations[ball].velocity;
        body.since = state.now;
    }
    std::size_t impulse = valuesPerBall * m_pushed.size();
    for (const Term& term : m_terms) {
        term.law->book(m_trial, vectorAt(m_end, impulse), state);
        impulse += valuesPerLaw;
    }
}

} // namespace carom
