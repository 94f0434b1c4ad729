#include "core/model/Options.h"

namespace carom {

void Options::set(Option option, bool on)
{
    if (on ? m_on.insert(option).second : m_on.erase(option) > 0) {
        for (const auto& [one, other] :
             {std::pair(Option::ColorBySpeed, Option::ColorByKind), {Option::PlaceBalls, Option::DrawWalls}}) {
            if (on && (option == one || option == other)) {
                m_on.erase(option == one ? other : one);
            }
        }
        emit changed();
    }
}

void Options::showOnly(const QStringList& overlays)
{
    for (const auto& [name, option] : overlaysByName().asKeyValueRange()) {
        set(option, overlays.contains(name));
    }
    for (const Option usual : {Option::Grid, Option::VelocityArrows, Option::Construction}) {
        set(usual, true);
    }
    setReveal(Reveal::Result);
}

void Options::setHiddenOfMeasurement(const HiddenValues& hidden)
{
    if (std::exchange(m_hiddenOfMeasurement, hidden) != hidden) {
        emit changed();
    }
}

void Options::setHidden(const HiddenValues& hidden)
{
    if (std::exchange(m_hidden, hidden) != hidden) {
        emit changed();
    }
}

void Options::setReveal(Reveal reveal)
{
    if (std::exchange(m_reveal, reveal) != reveal) {
        emit changed();
    }
}

} // namespace carom
