#include "core/exact/clusters/ImpulseSolver.h"

#include "core/physics/Instant.h"

#include <algorithm>
#include <bit>

namespace carom {

namespace {

/// The gradients need about one step for each link of a row. Up to this many links, that does not matter.
constexpr std::size_t shortRow = 64;

} // namespace

void ImpulseSolver::start(std::span<const Link> links, std::span<const double> inverseMasses,
                          std::span<const Vec2> velocities)
{
    m_closingAtStart.clear();
    for (const Link& link : links) {
        m_closingAtStart.push_back(link.closingSpeed(velocities));
    }
    reset(links, inverseMasses);
}

void ImpulseSolver::start(std::span<const Link> links, std::span<const double> inverseMasses,
                          std::span<const double> drops)
{
    m_closingAtStart.assign(drops.begin(), drops.end());
    reset(links, inverseMasses);
}

void ImpulseSolver::reset(std::span<const Link> links, std::span<const double> inverseMasses)
{
    m_links = links;
    m_inverseMasses = inverseMasses;
    m_impulses.assign(links.size(), 0);
    m_residuals.assign(links.size(), 0);
    m_direction.assign(links.size(), 0);
    m_pushing.assign(links.size(), true);
    m_velocityChanges.assign(inverseMasses.size(), {});
    m_response.resize(inverseMasses.size());
    m_lastResidualNorm = 0;
    m_converged = false;
    m_peakImpulse = 0;
    m_metRedundancy = false;
    m_guessesLeft = 0;
    m_gradientSteps = 0;
    if (m_lossy) {
        startGuessing();
    }
}

/// In a crowd the guesses may go round in circles. In rows they get better and better, so they may go on.
void ImpulseSolver::startGuessing()
{
    constexpr std::size_t mostGuesses = 20;
    m_equations.start(m_links, m_inverseMasses);
    m_longRows = m_links.size() > shortRow && m_equations.formRows();
    m_guessesLeft = m_longRows ? m_links.size() : m_lossy ? mostGuesses : 0;
    if (m_guessesLeft > 0) {
        std::ranges::fill(m_pushing, true);
        m_lastResidualNorm = 0;
    }
}

bool ImpulseSolver::step()
{
    if (m_guessesLeft > 0) {
        takeBackImpulses();
        m_converged = guess();
        if (!m_converged && m_guessesLeft == 0) {
            takeBackImpulses();
            std::ranges::fill(m_pushing, true);
        }
        return !m_converged;
    }
    // The limit is far more steps than it needs. Whatever still closed then would collide again at the same instant.
    if (m_gradientSteps == 1000 + 100 * m_links.size()) {
        return false;
    }
    if (++m_gradientSteps == shortRow / 4 && !m_lossy && m_links.size() > shortRow) {
        startGuessing();
        return true;
    }
    if (!updateResiduals()) {
        m_converged = !releaseClosingLinks() && !renewVelocityChanges();
        return !m_converged;
    }
    chooseDirection();
    return descend();
}

void ImpulseSolver::takeBackImpulses()
{
    std::ranges::fill(m_impulses, 0);
    std::ranges::fill(m_velocityChanges, Vec2{});
}

/// Tells whether the guess was right. If not, it lets go of the links that pull and takes in those that close.
bool ImpulseSolver::guess()
{
    if (!m_equations.factorize(m_pushing) || !solveForGuess()) {
        m_guessesLeft = 0;
        return false;
    }
    // The rounding of all links of a row comes together in those that do not push.
    const double mostClosing = m_tolerance * (m_longRows ? std::sqrt(static_cast<double>(m_links.size())) : 1);
    const double mostPull = std::max(mostClosing, m_longRows ? m_noiseSpeed : 0);
    // A push would enter a resting stretch by one link in each guess, so now and then all resting links are taken in.
    // Doing so every time could go round in circles in a wedge.
    const bool takesInResting = m_longRows && std::has_single_bit(m_links.size() - m_guessesLeft);
    bool right = true;
    bool idle = false;
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        m_metRedundancy = m_metRedundancy || (m_pushing[k] && m_equations.leavesOut(k));
        const bool pushes = !m_equations.leavesOut(k);
        const bool wrong =
            pushes ? -m_impulses[k] * inverseReducedMass(m_links[k]) > mostPull : m_residuals[k] > mostClosing;
        right = right && !wrong;
        const bool rests = !pushes && m_residuals[k] >= -m_tolerance;
        idle = idle || rests;
        m_pushing[k] = pushes != wrong || (rests && takesInResting);
        m_impulses[k] = std::max(m_impulses[k], 0.0);
    }
    m_guessesLeft = right ? 0 : m_guessesLeft - 1;
    // Redundant links could share their load in many ways. The gradients favour none of them. A wedged row has
    // no such choice: its least impulses are those that leave one link idle.
    return right && (m_longRows || !m_metRedundancy || !idle);
}

/// Stops the pushing links, if need be by pulls. Each further pass takes out the rounding of the one before.
bool ImpulseSolver::solveForGuess()
{
    constexpr int mostPasses = 8;
    m_residuals = m_closingAtStart;
    for (int pass = 0; pass < mostPasses; ++pass) {
        m_equations.solve(m_residuals);
        for (std::size_t k = 0; k < m_links.size(); ++k) {
            m_impulses[k] += m_residuals[k];
            m_links[k].push(m_residuals[k], m_inverseMasses, m_velocityChanges);
        }
        measureResiduals();
        // Along a row, residuals that are each within the tolerance add up to far more.
        bool settled = !m_longRows || pass >= 2;
        for (std::size_t k = 0; k < m_links.size(); ++k) {
            settled = settled && (m_equations.leavesOut(k) || std::abs(m_residuals[k]) <= m_tolerance);
        }
        if (settled) {
            return true;
        }
    }
    return false;
}

/// Near a wedge, the way can lead through huge impulses, whose rounding stays in the velocity changes. Tells whether it
/// did.
bool ImpulseSolver::renewVelocityChanges()
{
    if (!m_lossy || m_peakImpulse <= tolerance::leverage * std::ranges::max(m_impulses)) {
        return false;
    }
    m_peakImpulse = 0;
    std::ranges::fill(m_velocityChanges, Vec2{});
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        m_links[k].push(m_impulses[k], m_inverseMasses, m_velocityChanges);
    }
    return true;
}

void ImpulseSolver::measureResiduals()
{
    double scale = 0;
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        const Link& link = m_links[k];
        m_residuals[k] = m_closingAtStart[k] + link.closingSpeed(m_velocityChanges);
        scale = std::max(
            {scale, m_closingAtStart[k], maxNorm(m_velocityChanges[link.from]), maxNorm(m_velocityChanges[link.to])});
    }
    m_tolerance = 2 * tolerance::closing * scale;
}

/// Tells whether a pushing link still opens or closes.
bool ImpulseSolver::updateResiduals()
{
    measureResiduals();
    bool unsettled = false;
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        if (m_pushing[k] && m_impulses[k] == 0 && m_residuals[k] < 0) {
            if (m_residuals[k] < -m_tolerance) {
                m_pushing[k] = false;
                m_lastResidualNorm = 0;
            } else {
                m_residuals[k] = 0;
            }
        }
        unsettled = unsettled || (m_pushing[k] && std::abs(m_residuals[k]) > m_tolerance);
    }
    return unsettled;
}

bool ImpulseSolver::releaseClosingLinks()
{
    m_lastResidualNorm = 0;
    m_pushing.assign(m_links.size(), true);
    return std::ranges::any_of(m_residuals, [&](double residual) { return residual > m_tolerance; });
}

void ImpulseSolver::chooseDirection()
{
    double norm = 0;
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        norm += m_pushing[k] ? m_residuals[k] * m_residuals[k] / inverseReducedMass(m_links[k]) : 0;
    }
    const double memory = m_lastResidualNorm > 0 ? norm / m_lastResidualNorm : 0;
    m_lastResidualNorm = norm;
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        m_direction[k] = m_pushing[k] ? m_residuals[k] / inverseReducedMass(m_links[k]) + memory * m_direction[k] : 0;
    }
}

/// Goes along the direction to the least energy, or until an impulse would turn into a pull.
bool ImpulseSolver::descend()
{
    std::ranges::fill(m_response, Vec2{});
    double slope = 0;
    double size = 0;
    double room = never;
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        m_links[k].push(m_direction[k], m_inverseMasses, m_response);
        slope += m_direction[k] * m_residuals[k];
        size += m_direction[k] * m_direction[k] * inverseReducedMass(m_links[k]);
        if (m_direction[k] < 0) {
            room = std::min(room, m_impulses[k] / -m_direction[k]);
        }
    }
    const double curvature = twiceKineticEnergy(m_response, m_inverseMasses);
    if (slope <= 0) {
        m_lastResidualNorm = 0; // Rounding has spoilt the direction.
        return true;
    }
    if (curvature <= size * tolerance::touch * tolerance::touch && room == never) {
        return renewVelocityChanges(); // These impulses cancel inside a wedge: only rounding is left.
    }

    const double distance = std::min(slope / curvature, room);
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        if (m_direction[k] < 0 && m_impulses[k] / -m_direction[k] <= distance) {
            m_impulses[k] = 0;
            m_pushing[k] = false;
            m_lastResidualNorm = 0;
        } else {
            m_impulses[k] += distance * m_direction[k];
            m_peakImpulse = std::max(m_peakImpulse, m_impulses[k]);
        }
    }
    for (std::size_t member = 0; member < m_velocityChanges.size(); ++member) {
        m_velocityChanges[member] += m_response[member] * distance;
    }
    return true;
}

} // namespace carom
