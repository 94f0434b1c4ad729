#pragma once

#include "ui/arena/ArenaContext.h"

#include <QVariantAnimation>

#include <functional>
#include <optional>

namespace carom {

/// Moves the camera in on a collision among many balls, as far as its construction needs, and out again when the clock
/// moves on. It leaves a view alone that the user has panned or zoomed.
class CloseUp {
public:
    /// `repaint` has the picture laid out and painted anew.
    CloseUp(ArenaContext& context, std::function<void()> repaint);

    /// Has to be called after each layout.
    void update();

private:
    void moveTo(const Camera::Focus& target);

    ArenaContext& m_context;
    std::optional<double> m_time; ///< The time of the collision that was last closed in on, while the clock is there.
    Camera::Focus m_from;
    Camera::Focus m_reached; ///< What the camera was last given. If it has another, the user has taken over.
    Camera::Focus m_target;
    QVariantAnimation m_animation;
};

} // namespace carom
