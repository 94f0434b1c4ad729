#include "ui/charts/TimeWindow.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "ui/charts/Curves.h"

namespace carom {

namespace {

/// What is shown before and after a contact, as a share of its duration.
constexpr double contactMargin = 0.3;

/// A contact that would be narrow among so many seconds. The charts of motion leave it with the clock. The others stay
/// for a while, and on the first contact for as long as nothing else changes them.
std::optional<ContactTimes> contactToCloseInOn(const Playback& playback, Quantity quantity, double seconds)
{
    constexpr double widest = 0.3;
    const std::optional<ContactTimes> contact = lastContactTimes(playback.run(), playback.time());
    if (!contact || playback.time() == 0 || contact->duration() > widest * seconds ||
        contact->duration() < tolerance::finestDuration * contact->until) {
        return std::nullopt;
    }
    const double since = playback.time() - contact->until;
    const bool isOnlyEvent =
        contact->isFirst && playback.frame().lastImpactTime.value_or(0) <= endOfMoment(contact->until);
    const bool lingers = !isMotion(quantity) && (isOnlyEvent || since < playback.scales().timeUnit);
    return since <= contactMargin * contact->duration() || lingers ? contact : std::nullopt;
}

} // namespace

TimeWindow TimeWindow::of(const Lab& lab, Quantity quantity)
{
    const Playback& playback = lab.playback();
    // Time units at normal speed. In a box, more would crowd the steps.
    const double widest = lab.editsNow() || playback.scene().balls.size() > fewBalls ? 10 : 20;
    const double length = std::min(
        playback.span(), niceAtLeast(widest * playback.scales().timeUnit * std::max(1.0, lab.player().speed() / 2)));
    // It holds still while the clock goes back within it. Further back, it turns over like a page.
    const double page = length / 2;
    const double end = playback.time() >= playback.horizon() - length
                           ? playback.horizon()
                           : std::min(playback.horizon(), (std::floor(playback.time() / page + 0.5) + 1) * page);
    TimeWindow window{std::max(0.0, end - length), std::max(end, length)};
    if (!(window.until > window.from * (1 + tolerance::shortestTimeAxis))) {
        window = {playback.time() * (1 - tolerance::shortestTimeAxis), playback.time()};
    }
    if (const std::optional<ContactTimes> contact =
            contactToCloseInOn(playback, quantity, window.until - window.from)) {
        return {std::max(0.0, contact->from - contactMargin * contact->duration()),
                contact->until + contactMargin * contact->duration(), contact};
    }
    return window;
}

} // namespace carom
