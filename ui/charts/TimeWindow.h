#pragma once

#include "core/model/Lab.h"
#include "core/model/playback/SlowMotion.h"
#include "core/text/Quantity.h"

namespace carom {

/// The seconds that a chart shows: the whole run while it is short, later a window that follows the clock, or else a
/// soft contact.
struct TimeWindow {
    static TimeWindow of(const Lab& lab, Quantity quantity);

    double from = 0;
    double until = 1;
    std::optional<ContactTimes> contact{}; ///< The one that it has closed in on.
};

} // namespace carom
