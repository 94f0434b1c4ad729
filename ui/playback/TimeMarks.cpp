#include "ui/playback/TimeMarks.h"

#include "core/model/playback/Playback.h"
#include "core/physics/Instant.h"

#include <algorithm>
#include <functional>

namespace carom {

namespace {

using Marks = std::vector<TimeMarks::Mark>;

// The shares of the places that marks may take before they read as stripes.
constexpr double shareOfMeetings = 0.33;
constexpr double shareWithWalls = 0.27;
constexpr double shareOfHands = 0.3;

/// Joins the events up to `span` that follow each other within `gap` seconds, or of which one `leadsOn` to the next.
/// It leaps through them by bisection, and so takes about one step for each gap of the span.
template <typename Event, typename TimeOf, typename LeadsOn>
Marks joined(const std::vector<Event>& events, TimeOf timeOf, LeadsOn leadsOn, double gap, double span)
{
    const auto end = std::ranges::upper_bound(events, span, {}, timeOf);
    Marks marks;
    for (auto event = events.begin(); event != end; ++event) {
        const double from = timeOf(*event);
        while (event + 1 != end && (leadsOn(*event) || timeOf(event[1]) <= timeOf(*event) + gap)) {
            event = std::ranges::upper_bound(event + 2, end, timeOf(*event) + gap, {}, timeOf) - 1;
        }
        marks.push_back({from, timeOf(*event)});
    }
    return marks;
}

Marks joined(const std::vector<double>& times, double gap, double span)
{
    return joined(times, std::identity(), [](double) { return false; }, gap, span);
}

/// A long mark takes all the places that it covers.
double placesTakenBy(const Marks& marks, double gap)
{
    double places = 0;
    for (const TimeMarks::Mark& mark : marks) {
        places += 1 + (mark.until - mark.from) / gap;
    }
    return places;
}

} // namespace

TimeMarks timeMarksOf(const Playback& playback, double places)
{
    const Run& run = playback.run();
    const double span = playback.span();
    const double gap = span / std::max(places, 1.0);

    std::vector<double> meetings = run.meetingTimes();
    std::vector<double> wallHits;
    std::ranges::set_difference(run.collisionTimes(), meetings, std::back_inserter(wallHits));
    std::ranges::transform(run.stops(), std::back_inserter(meetings), &ContactMoment::time);
    std::ranges::sort(meetings);

    // Where a hand may reach in at any moment, the future is open.
    const double end = playback.scene().editing == Editing::Now ? endOfMoment(playback.horizon()) : span;
    TimeMarks marks{joined(meetings, gap, end), joined(wallHits, gap, end), {}};
    const double taken = placesTakenBy(marks.meetings, gap);
    // A few marks are no stripes, however short the run so far is.
    const double used = std::min(places, end / gap + 10);
    if (taken + placesTakenBy(marks.wallHits, gap) > shareWithWalls * used) {
        marks.wallHits.clear();
    }
    std::erase_if(marks.wallHits, [&](const TimeMarks::Mark& wall) {
        return std::ranges::any_of(marks.meetings, [&](const TimeMarks::Mark& meeting) {
            return wall.from < meeting.until + gap && meeting.from < wall.until + gap;
        });
    });
    if (taken > shareOfMeetings * used) {
        marks.meetings.clear();
    }

    // What the hand did is never left out. Its marks grow together instead.
    const auto timeOf = [](const Change* change) { return change->time; };
    const auto holdsOn = [](const Change* change) { return !change->held.empty(); };
    double reach = gap;
    do {
        marks.byHand = joined(playback.timeline().legs().changes(), timeOf, holdsOn, reach, span);
        reach *= 2;
    } while (static_cast<double>(marks.byHand.size()) > std::max(1.0, shareOfHands * places));
    return marks;
}

} // namespace carom
