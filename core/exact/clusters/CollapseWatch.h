#pragma once

#include <vector>

namespace carom {

/// Follows the rounds of a lossy cluster, and tells when its contacts can no longer throw anything back.
///
/// A rebound needs energy that is stored in the rattling. Contacts that convert many times what they ever hold are
/// overdamped, however slowly the heavy balls behind them come to rest.
class CollapseWatch {
public:
    void start(std::size_t links);
    /// Notes an impulse, in N s, on the link at `place`, which closed at `closingSpeed`.
    void noteHit(std::size_t place, double impulse, double closingSpeed, double restitution);
    /// Only pulses that reach fresh contacts from now on are still under way at the next look.
    void forgetPulses() { m_pulseSpeed = 0; }
    /// Judges the hits since the last look.
    bool seesCollapse() const;
    void beginNextLook();

private:
    struct Record {
        double held = 0; ///< J; the most that one hit took up.
        bool everHit = false;
    };

    std::vector<Record> m_records;
    double m_converted = 0;  ///< J.
    double m_fastest = 0;    ///< m/s.
    double m_pulseSpeed = 0; ///< m/s; the fastest hit that was a link's first.
};

} // namespace carom
