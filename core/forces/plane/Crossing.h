#pragma once

#include "core/forces/plane/LineOfCentres.h"
#include "core/forces/plane/TrialStep.h"

namespace carom {

/// Finds times within one step at which a ball and its partner reach a distance or a closing speed.
class Crossing {
public:
    /// A stretch of the step in which they only close in, or only do not.
    struct Stretch {
        double from = 0;
        double until = 0;
        bool isClosing = false;
    };

    /// Closing in means doing so faster than `leastSpeed`.
    Crossing(const LineOfCentres& line, const RelativePath& path, double leastSpeed)
        : m_line(line), m_path(path), m_leastSpeed(leastSpeed)
    {
    }

    Stretch firstStretch() const { return stretchFrom(0, excessSpeedAt(0) > 0); }
    /// The next stretch; nothing at the end of the step.
    std::optional<Stretch> stretchAfter(const Stretch& stretch) const;
    /// When they are at least so much nearer than at the start in a closing stretch, or at most so in another.
    std::optional<double> timeOfApproach(const Stretch& stretch, double distance) const;

private:
    Stretch stretchFrom(double time, bool isClosing) const;
    double excessSpeedAt(double time) const;

    LineOfCentres m_line;
    RelativePath m_path;
    double m_leastSpeed;
};

} // namespace carom
