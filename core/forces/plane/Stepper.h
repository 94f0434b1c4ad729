#pragma once

#include "core/forces/plane/ContactLaw.h"
#include "core/forces/plane/PullLaw.h"

namespace carom {

/// Moves a state on under the forces that act in it, as far as they stay smooth. It solves Newton's second law for the
/// balls that a force acts on, with Fehlberg's Runge-Kutta method of order 8.
class Stepper {
public:
    /// Whether the contacts carry the balls, so that these rest or glide along level ground.
    enum class Rest : std::uint8_t { No, Nearly, Wholly };

    /// Both must outlive it.
    Stepper(const Scene& scene, std::span<const WallFace> faces);
    ~Stepper();

    /// Takes the start of a step, and collects its force laws.
    void begin(const SimulationState& state);
    Rest rest() const { return m_rest; }
    /// m/s below which the ball is nearly at rest.
    double restingSpeedOf(BallIndex ball) const;
    /// s that a step may last. It depends on the start alone, and is infinite without forces.
    double longestStep() const;
    /// Makes a step from the state that begin() was given, which replaces the one tried before.
    void tryStep(double duration);
    const TrialStep& trial() const { return m_trial; }
    /// The first kink of any force in the step that was tried.
    PlaneEvent firstKink() const;
    /// Brings the state that begin() was given to the end of the step that was tried.
    void apply(SimulationState& state) const;

private:
    /// Keeps Boost out of this header.
    struct Method;
    /// Shift and velocity of each pushed ball, then the impulse of each law.
    using Variables = std::vector<double>;

    /// A law with the places of its balls among the variables.
    struct Term {
        const ForceLaw* law;
        Vec2 startVelocity; ///< Relative.
        std::size_t ball;
        std::optional<std::size_t> other; ///< Nothing if the partner cannot move.
    };
    struct PushedBall {
        BallIndex index;
        double inverseMass;
        int laws;
    };

    std::size_t placeOf(BallIndex ball);
    void addTerm(const ForceLaw& law);
    void findStartRates();
    void addPulls(const SimulationState& state);
    Rest restIn(const SimulationState& state) const;
    void bookRestingLoads(SimulationState& state) const;
    void differentiate(const Variables& values, Variables& rates, double time) const;

    const Scene& m_scene;
    std::span<const WallFace> m_faces;
    std::unique_ptr<Method> m_method;
    std::vector<PushedBall> m_pushed;
    std::vector<std::size_t> m_places; ///< In m_pushed, for each ball that is pushed.
    std::vector<ContactLaw> m_contactLaws;
    std::vector<PullLaw> m_pullLaws;
    std::vector<Term> m_terms; ///< The laws of all kinds.
    Variables m_start;
    Variables m_startRates;
    Variables m_end;
    Variables m_endRates;
    TrialStep m_trial;
    Rest m_rest = Rest::No;
};

} // namespace carom
