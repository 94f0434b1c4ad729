#include "core/exact/CollapseWatch.h"

#include "core/scene/Limits.h"

namespace carom {

void CollapseWatch::start(std::size_t links)
{
    m_records.assign(links, {});
    m_converted = 0;
}

void CollapseWatch::noteHit(std::size_t place, double impulse, double closingSpeed, double restitution)
{
    Record& record = m_records[place];
    record.held = std::max(record.held, impulse * closingSpeed / (2 * (1 + restitution)));
    record.fastest = std::max(record.fastest, closingSpeed);
    m_converted += impulse * closingSpeed * (1 - restitution) / 2;
}

bool CollapseWatch::seesCollapse() const
{
    double held = 0;
    double fastest = 0;
    double fastestNew = 0;
    for (const Record& record : m_records) {
        held += record.held;
        fastest = std::max(fastest, record.fastest);
        fastestNew = std::max(fastestNew, record.hitBefore ? 0 : record.fastest);
    }
    // A pulse that still runs into fresh contacts may throw off a ball at the far end.
    return m_converted > tolerance::overdamping * held && fastestNew < tolerance::spentPulse * fastest;
}

void CollapseWatch::beginNextLook()
{
    for (Record& record : m_records) {
        record = {0, 0, record.hitBefore || record.fastest > 0};
    }
    m_converted = 0;
}

} // namespace carom
