#pragma once

#include "core/track/Grouping.h"

namespace carom {

/// What ends a step on the track.
struct TrackEvent {
    enum class Kind : std::uint8_t {
        None, ///< At most the convoys change, which the next step finds by itself.
        // At a joint:
        Meet,  ///< It closes, or stops opening within a dent.
        Press, ///< A soft one that rests gets a load.
        // At a soft contact, by its place in the state:
        Turn,   ///< It is at its deepest.
        Reload, ///< It is back at its peak force.
        Settle, ///< It has stopped bouncing.
        Part,
        TooDeep,
        // At a station:
        Halt, ///< Its velocity is zero.
        Edge, ///< It leaves its section, or a wrap-around arena.
        Slack,
        AloftInRing,
        Clash, ///< It touches the `other` station, from which a ball that is aloft has parted it.
        // At a time:
        Push, ///< A push begins or ends.
        Spring,
    };

    double share = never; ///< Of the step's duration.
    Kind kind = Kind::None;
    std::size_t place = 0;
    std::size_t other = 0;
};

/// The motion that follows from a state, for as long as its convoys and its force laws stay as they are. It is a
/// Taylor series: exact under constant forces, and good to rounding with threads and soft contacts.
class TrackStep {
public:
    explicit TrackStep(const TrackLine& line)
        : m_line(line), m_grouping(line), m_motions(line.size()), m_changes(line.size())
    {
    }

    void begin(const SimulationState& state);
    /// Brings the state that begin() was given to a share of the duration.
    void apply(double share, SimulationState& state) const;

    const Grouping& grouping() const { return m_grouping; }
    /// s that the step lasts unless an event cuts it short.
    double duration() const { return m_duration; }
    /// Whether any force changes during it.
    bool isCurved() const { return !m_curved.empty(); }

    /// m that a station's convoy has moved.
    const PowerSeries& shift(std::size_t station) const { return motionAt(station).shift; }
    /// m: a bound on the size of that shift.
    double range(std::size_t station) const { return motionAt(station).range; }
    /// The place in the state of the soft contact at the right end of a station's convoy.
    std::optional<std::size_t> contactAhead(std::size_t station) const { return motionAt(station).contactAhead; }
    /// m by which a joint has closed.
    PowerSeries approach(std::size_t joint) const;
    /// N/kg, of the thread that a station hangs by.
    PowerSeries tension(std::size_t station) const;
    /// N, of a contact by its place in the state.
    const PowerSeries& contactForce(std::size_t contact) const { return m_contacts[contact].force; }
    /// N by which the force on a station has changed, if the step is curved.
    const PowerSeries& forceChange(std::size_t station) const { return m_changes[m_line.reduced(station)]; }

private:
    /// What one convoy does.
    struct Motion {
        PowerSeries shift;
        double range = 0; ///< m.
        std::optional<std::size_t> contactBehind;
        std::optional<std::size_t> contactAhead;
    };
    struct Contact {
        std::size_t joint;
        std::size_t left;  ///< The convoy before the joint.
        std::size_t right; ///< The convoy after it.
        double slope;      ///< N/m.
        PowerSeries force;
    };
    struct Pendulum {
        std::size_t station;
        PowerSeries sine;
        PowerSeries cosine;
    };

    const Motion& motionAt(std::size_t station) const { return m_motions[m_grouping.convoyOf(station)]; }
    double stepRateOf(const Convoy& convoy, const Motion& motion) const;
    void addCurves();
    void chooseDuration();
    void findForceFactors(std::size_t power);
    void moveConvoy(const Convoy& convoy, double share, SimulationState& state) const;
    void bookHeld(const Convoy& convoy, double share, Totals& totals) const;
    void moveJoint(const Convoy& convoy, double share, SimulationState& state) const;
    bool isAlone(const SimulationState& state, std::size_t joint) const;

    const TrackLine& m_line;
    Grouping m_grouping;
    double m_duration = 0;
    std::vector<std::size_t> m_curved;  ///< The convoys that move under a force that changes.
    std::vector<Motion> m_motions;      ///< For each convoy.
    std::vector<PowerSeries> m_changes; ///< For each station.
    std::vector<Contact> m_contacts;    ///< In the order of the state's.
    std::vector<Pendulum> m_pendulums;  ///< Only the pendulums that move.
};

} // namespace carom
