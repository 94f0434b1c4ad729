#pragma once

#include "core/forces/plane/ForceLaw.h"
#include "core/forces/plane/TrialStep.h"
#include "core/physics/Body.h"

#include <span>

namespace carom {

/// Solves Newton's second law for the balls that a force acts on, with Fehlberg's Runge-Kutta method of order 8.
class Integrator {
public:
    explicit Integrator(const Scene& scene);
    Integrator(const Integrator&) = delete;
    Integrator& operator=(const Integrator&) = delete;
    ~Integrator();

    /// Takes the start of a step. The laws must outlast it.
    void begin(std::span<const Body> bodies, std::span<const ForceLaw* const> laws);
    /// s that a step may last. It depends on the start alone, and is infinite without forces.
    double longestStep() const;
    /// Makes one step from the start that begin() took. The result lasts until the next call.
    const TrialStep& advance(double duration);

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
    void differentiate(const Variables& values, Variables& rates, double time) const;

    std::vector<double> m_inverseMasses;
    std::unique_ptr<Method> m_method;
    std::vector<PushedBall> m_pushed;
    std::vector<std::size_t> m_places; ///< In m_pushed, for each ball that is pushed.
    std::vector<Term> m_terms;
    Variables m_start;
    Variables m_startRates;
    Variables m_end;
    Variables m_endRates;
    TrialStep m_trial;
};

} // namespace carom
