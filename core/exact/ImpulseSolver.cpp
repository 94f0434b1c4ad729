#include "core/exact/ImpulseSolver.h"

#include "core/physics/Instant.h"

#include <algorithm>

namespace carom {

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
    m_kicks.assign(inverseMasses.size(), {});
    m_response.resize(inverseMasses.size());
    m_lastResidualNorm = 0;
    m_converged = false;
    // Far more than it needs. Whatever still closed after that would collide again at the same instant.
    m_stepsLeft = 1000 + 100 * links.size();
}

bool ImpulseSolver::step()
{
    if (m_stepsLeft == 0) {
        return false;
    }
    --m_stepsLeft;
    if (!updateResiduals()) {
        m_converged = !releaseClosingLinks();
        return !m_converged;
    }
    chooseDirection();
    return descend();
}

/// Tells whether a pushing link still opens or closes.
bool ImpulseSolver::updateResiduals()
{
    double scale = 0;
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        const Link& link = m_links[k];
        m_residuals[k] = m_closingAtStart[k] + link.closingSpeed(m_kicks);
        scale = std::max({scale, m_closingAtStart[k], maxNorm(m_kicks[link.from]), maxNorm(m_kicks[link.to])});
    }
    m_tolerance = 2 * tolerance::closing * scale;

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
        return false; // These impulses cancel inside a wedge: only rounding is left.
    }

    const double distance = std::min(slope / curvature, room);
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        if (m_direction[k] < 0 && m_impulses[k] / -m_direction[k] <= distance) {
            m_impulses[k] = 0;
            m_pushing[k] = false;
            m_lastResidualNorm = 0;
        } else {
            m_impulses[k] += distance * m_direction[k];
        }
    }
    for (std::size_t member = 0; member < m_kicks.size(); ++member) {
        m_kicks[member] += m_response[member] * distance;
    }
    return true;
}

} // namespace carom
