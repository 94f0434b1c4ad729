#pragma once

// A Run is a scene with its Timeline, which can go to any Moment in any order. It drives a ChangingSimulation, which
// is the simulation that SimulationChoice picks, made anew at each change by hand; the Legs tell what the scene was
// when. The timeline keeps checkpoints and an ImpactLog, from which Trajectories gives charts and trails their points;
// with forces, a MotionLog holds the steps between. CollisionForecast runs ahead for the marks on the time slider and
// each MotionPhase, and ActionRegion for the view. Reaches reads how far each cart gets.

#include "core/scene/Scales.h"
#include "core/timeline/CollisionForecast.h"
#include "core/timeline/Moment.h"
#include "core/timeline/Timeline.h"

namespace carom {

/// Whether it is a single cart without walls under forces from outside. That has no collisions, so a Moment counts the
/// end of each unbroken row of pushes instead, and each place where it rests or turns while nothing pushes it.
bool countsPushesAndStops(const Scene& scene);

/// A scene with all that is computed from it. It has no clock: whoever holds it says which moment to go to.
class Run {
public:
    enum class Arrival : std::uint8_t {
        Reached,
        NeverComes, ///< The run stopped short, or has fewer collisions. It is then at its last one, if any.
        BrokenOff,
    };

    explicit Run(const ScenePointer& scene, const Changes& changes = {}, Pace pace = Pace::Easy);

    /// The start.
    const Scene& scene() const { return m_timeline.scene(); }
    const Changes& changes() const { return m_timeline.legs().list(); }
    /// The timeline is then no further than the first change that differs.
    void replaceChanges(const Changes& changes);
    /// Takes a scene that differs only in names and colours.
    void relabel(const ScenePointer& scene) { m_timeline.relabel(scene); }
    const Scales& scales() const { return m_scales; }
    Timeline& timeline() { return m_timeline; }
    const Timeline& timeline() const { return m_timeline; }

    Arrival seek(Moment moment, const KeepGoing& keepGoing);

    void forecastTo(double time) { m_forecast.extendTo(time); }
    /// This list and those below reach as far as the forecast, and are empty if the run is too busy.
    const std::vector<double>& collisionTimes() const { return m_forecast.times(); }
    /// Those at which balls meet each other, and not only a wall.
    const std::vector<double>& meetingTimes() const { return m_forecast.meetings(); }
    const std::vector<SoftHit>& softHits() const { return m_forecast.softHits(); }
    /// The moments at which a cart comes to rest or turns.
    const std::vector<ContactMoment>& stops() const { return m_forecast.stops(); }
    /// The phases of each cart, by their starts; none unless the scene uses the whole track.
    std::vector<MotionPhase> phases() const { return m_forecast.phases(); }
    /// The time axis by the phases, up to a time that was forecast; empty if there are none.
    std::vector<PhaseSpan> phaseSpans(double until) const;

private:
    /// Each seeks the first moment of its kind that is later than `after`, up to `latest`.
    Arrival seekCollision(double after, double latest, const KeepGoing& keepGoing);
    Arrival seekPushOrStop(double after, double latest, const KeepGoing& keepGoing);

    Scales m_scales;
    Timeline m_timeline;
    CollisionForecast m_forecast;
};

} // namespace carom
