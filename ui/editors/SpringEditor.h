#pragma once

#include "ui/editors/EditControls.h"

namespace carom {

/// The spring of the selected ball: whether it has one, its energy, and the time of its release.
class SpringEditor : public QWidget {
    Q_OBJECT

public:
    explicit SpringEditor(Lab& lab);

    /// The energy and the time, for a place outside the fold. It is empty while there is no spring.
    QWidget* values() const { return m_values; }

private:
    /// The place of the selected ball's spring among the scene's.
    std::optional<std::size_t> shownSpring() const;
    /// A spring for the two selected balls, or for the selected one and its nearest neighbour.
    std::optional<SpringRelease> newSpring() const;
    Edit switching(bool on) const;

    Lab& m_lab;
    QWidget* m_values;
};

} // namespace carom
