#pragma once

#include "core/scene/Vec2.h"

#include <QRectF>

#include <deque>

namespace carom {

/// The mouse or a finger at one event. Places are pixels of the arena's picture.
struct Pointer {
    Vec2 pixel;
    double time = 0; ///< s, from the event's timestamp.
    bool isFinger = false;
    QRectF screen{}; ///< It can go no further than this.
};

/// Remembers where the pointer has just been, to tell how fast it goes.
class PointerTrail {
public:
    void add(const Pointer& pointer);
    /// Pixels a second over the last few hundredths of a second before the latest event. Zero if it had stopped.
    Vec2 velocity() const;

private:
    struct Sample {
        Vec2 pixel;
        double time = 0;
    };

    std::deque<Sample> m_samples; ///< Each is at another place than the one before.
    double m_now = 0;
};

} // namespace carom
