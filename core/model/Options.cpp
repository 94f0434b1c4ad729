#include "core/model/Options.h"

#include "core/lesson/Lesson.h"

namespace carom {

void Options::set(Option option, bool on)
{
    if (on ? m_on.insert(option).second : m_on.erase(option) > 0) {
        if (on && (option == Option::ColorBySpeed || option == Option::ColorByKind)) {
            m_on.erase(option == Option::ColorBySpeed ? Option::ColorByKind : Option::ColorBySpeed);
        }
        emit changed();
    }
}

void Options::showOnly(const QStringList& overlays)
{
    // In the order of their names.
    constexpr std::array<Option, lessonOverlays.size()> optional{
        Option::MomentumArrows, Option::Values,       Option::CentreOfMass, Option::Trails, Option::Strobe,
        Option::Preview,        Option::ColorBySpeed, Option::ColorByKind,  Option::Follow, Option::Compare};
    for (std::size_t place = 0; place < optional.size(); ++place) {
        set(optional.at(place), overlays.contains(lessonOverlays.at(place)));
    }
    for (const Option usual : {Option::Grid, Option::VelocityArrows, Option::Construction}) {
        set(usual, true);
    }
    setReveal(Reveal::Angle);
}

void Options::setReveal(Reveal reveal)
{
    if (std::exchange(m_reveal, reveal) != reveal) {
        emit changed();
    }
}

} // namespace carom
