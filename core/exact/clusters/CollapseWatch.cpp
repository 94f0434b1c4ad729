#include "core/exact/clusters/CollapseWatch.h"

#include "core/scene/Limits.h"

#include <algorithm>
#include <utility>

namespace carom {

void CollapseWatch::start(std::size_t links)
{
    m_records.assign(links, {});
    beginNextLook();
}

void CollapseWatch::noteHit(std::size_t place, double impulse, double closingSpeed, double restitution)
{
    Record& record = m_records[place];
    record.held = std::max(record.held, impulse * closingSpeed / (2 * (1 + restitution)));
    m_fastest = std::max(m_fastest, closingSpeed);
    if (!std::exchange(record.everHit, true)) {
        m_pulseSpeed = std::max(m_pulseSpeed, closingSpeed);
    }
    m_converted += impulse * closingSpeed * (1 - restitution) / 2;
}

bool CollapseWatch::seesCollapse() const
{
    double held = 0;
    for (const Record& record : m_records) {
        held += record.held;
    }
    // A pulse that still runs into fresh contacts may throw off a ball at the far end.
    return m_converted > tolerance::overdamping * held && m_pulseSpeed < tolerance::spentPulse * m_fastest;
}

void CollapseWatch::beginNextLook()
{
    for (Record& record : m_records) {
        record.held = 0;
    }
    m_fastest = 0;
    m_pulseSpeed = 0;
    m_converted = 0;
}

} // namespace carom
