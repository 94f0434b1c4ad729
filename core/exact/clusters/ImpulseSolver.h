#pragma once

#include "core/exact/clusters/LinkEquations.h"

namespace carom {

/// Finds the least impulses after which no link closes: the perfectly inelastic outcome. Links can push but not
/// pull, which makes this a linear complementarity problem; it is solved by conjugate gradients on the links that
/// push (Polyak's method). All links are treated alike in every step, so symmetric problems stay symmetric.
class ImpulseSolver {
public:
    /// For a `lossy` scene, it first guesses which links push, solves for them at once, and mends the guess. That is
    /// far quicker for long chains and unequal masses, but symmetric only up to rounding. In an elastic scene it
    /// does so only for a long row that the gradients do not settle at once.
    explicit ImpulseSolver(bool lossy) : m_lossy(lossy) {}

    /// `links` and `inverseMasses` must outlive the solving.
    void start(std::span<const Link> links, std::span<const double> inverseMasses, std::span<const Vec2> velocities);
    /// Finds the impulses that lower each link's closing speed by at least its entry in `drops` instead.
    void start(std::span<const Link> links, std::span<const double> inverseMasses, std::span<const double> drops);
    /// From now on, a long row may hold together links that part slower than this, in m/s. Finding each link that
    /// parts by rounding would take one guess after another.
    void setNoiseSpeed(double speed) { m_noiseSpeed = speed; }
    /// One iteration; false when there is nothing left to do.
    bool step();

    /// False if it gave up, as it may in a wedge.
    bool converged() const { return m_converged; }
    std::span<const double> impulses() const { return m_impulses; }
    /// The change of velocity that the impulses give each member.
    std::span<const Vec2> velocityChanges() const { return m_velocityChanges; }

private:
    double inverseReducedMass(const Link& link) const { return m_inverseMasses[link.from] + m_inverseMasses[link.to]; }
    void reset(std::span<const Link> links, std::span<const double> inverseMasses);
    void startGuessing();
    void takeBackImpulses();
    bool guess();
    bool solveForGuess();
    bool renewVelocityChanges();
    void measureResiduals();
    bool updateResiduals();
    bool releaseClosingLinks();
    void chooseDirection();
    bool descend();

    bool m_lossy;
    LinkEquations m_equations;
    std::size_t m_guessesLeft = 0;
    bool m_longRows = false;
    double m_noiseSpeed = 0;
    bool m_metRedundancy = false;
    double m_peakImpulse = 0; ///< N s; since the velocity changes were last computed afresh.
    std::span<const Link> m_links;
    std::span<const double> m_inverseMasses;
    std::vector<double> m_closingAtStart;
    std::vector<double> m_impulses;
    std::vector<double> m_residuals; ///< Closing speeds that remain.
    std::vector<double> m_direction;
    std::vector<std::uint8_t> m_pushing;
    std::vector<Vec2> m_velocityChanges;
    std::vector<Vec2> m_response;  ///< Velocity changes for one unit of m_direction.
    double m_tolerance = 0;        ///< m/s.
    double m_lastResidualNorm = 0; ///< Zero restarts the conjugate gradients.
    std::size_t m_gradientSteps = 0;
    bool m_converged = false;
};

} // namespace carom
