#include "core/lesson/ViewOptions.h"

namespace carom {

const QMap<QString, Option>& overlaysByName()
{
    static const QMap<QString, Option> all{{"momentumArrows", Option::MomentumArrows},
                                           {"values", Option::Values},
                                           {"centreOfMass", Option::CentreOfMass},
                                           {"trails", Option::Trails},
                                           {"strobe", Option::Strobe},
                                           {"preview", Option::Preview},
                                           {"colorBySpeed", Option::ColorBySpeed},
                                           {"colorByKind", Option::ColorByKind},
                                           {"follow", Option::Follow},
                                           {"compare", Option::Compare}};
    return all;
}

const QMap<QString, Page>& pagesByName()
{
    static const QMap<QString, Page> all{
        {"charts", Page::Charts}, {"motion", Page::Motion}, {"diagrams", Page::Diagrams}, {"table", Page::Table},
        {"gas", Page::Gas},       {"task", Page::Task},     {"trials", Page::Trials},     {"measured", Page::Measured}};
    return all;
}

} // namespace carom
