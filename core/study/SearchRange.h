#pragma once

#include "core/study/NamedValues.h"

namespace carom {

/// Where the solver looks for one unknown. It works on a coordinate in which a step of 1 is a marked change anywhere:
/// a factor of e for a mass, a radius for a position.
class SearchRange {
public:
    SearchRange(const ValueName& unknown, const Scene& scene);

    double valueAt(double coordinate) const;
    double least() const { return m_least; }
    double most() const { return m_most; }
    /// Whether no value is possible outside it.
    bool isComplete() const { return m_isComplete; }
    /// Coordinates around which a closer look pays: first the scene's own, then those that aim at other balls.
    const std::vector<double>& anchors() const { return m_anchors; }

private:
    enum class Scale : std::uint8_t { Linear, Logarithmic, SignedLogarithmic };

    void span(Scale scale, double unit, double least, double most);
    double coordinateOf(double value) const;

    Scale m_scale = Scale::Linear;
    bool m_isComplete = false;
    double m_unit = 1;
    double m_least = 0;
    double m_most = 1;
    std::vector<double> m_anchors;
};

} // namespace carom
