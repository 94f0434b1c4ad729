#include "core/model/Options.h"

#include <QMap>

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
    const QMap<QString, Option> optional{{"momentumArrows", Option::MomentumArrows},
                                         {"values", Option::Values},
                                         {"centreOfMass", Option::CentreOfMass},
                                         {"trails", Option::Trails},
                                         {"strobe", Option::Strobe},
                                         {"preview", Option::Preview},
                                         {"colorBySpeed", Option::ColorBySpeed},
                                         {"colorByKind", Option::ColorByKind},
                                         {"follow", Option::Follow},
                                         {"compare", Option::Compare}};
    for (const QString& name : optional.keys()) {
        set(optional[name], overlays.contains(name));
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
