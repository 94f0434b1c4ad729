#pragma once

#include "core/physics/Impact.h"
#include "core/text/working/Term.h"

namespace carom {

/// The symbols of one ball in an impact, for a working. Coupled carts that take one hit together count as one.
class Mover {
public:
    Mover(const Scene& scene, const Impact& impact, BallIndex ball);

    QString symbol(const QString& letter, const QString& part = {}) const
    {
        return letter + "_{" + m_number + part + '}';
    }
    Term mass() const { return Term::given(symbol("m"), m_mass); }
    /// On a track it names no axis.
    Term x() const { return component(m_onTrack ? "" : "x", &Vec2::x); }
    Term y() const { return component("y", &Vec2::y); }
    Term velocity() const { return Term::vector(symbol("\\vec{v}"), m_before, maxNorm(m_before)); }
    /// For a law, which needs only its symbol.
    Term unknown(const QString& letter, const QString& part = {}) const
    {
        return Term::scalar(symbol(letter, part), 0);
    }

private:
    Term component(const QString& axis, double Vec2::* part) const;

    QString m_number;
    Ball m_start;
    double m_mass;
    Vec2 m_before;
    bool m_onTrack;
};

/// Those of the first contact: one at a wall or a fixed ball, otherwise two.
std::vector<Mover> moversOf(const Scene& scene, const Impact& impact);

} // namespace carom
