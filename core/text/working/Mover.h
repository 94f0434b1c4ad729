#pragma once

#include "core/physics/Impact.h"
#include "core/text/working/Working.h"

namespace carom {

/// The symbols of one ball in an impact. Coupled carts that take one hit together count as one.
struct Mover {
    /// Tells the working the values before the impact.
    Mover(Working& working, const Scene& scene, const Impact& impact, BallIndex ball);

    QString symbol(const QString& letter, const QString& part = {}) const
    {
        return letter + "_{" + number + part + '}';
    }

    QString number; ///< Such as 2, or 1+2 for coupled carts.
    Expression mass;
    Expression x; ///< The velocity along x. On a track, its symbol names no axis.
    Expression y; ///< The velocity along y.
    Expression velocity;
};

} // namespace carom
