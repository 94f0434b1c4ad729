#include "core/model/Options.h"

namespace carom {

void Options::set(Option option, bool on)
{
    if (on ? m_on.insert(option).second : m_on.erase(option) > 0) {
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
