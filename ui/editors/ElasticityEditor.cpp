#include "ui/editors/ElasticityEditor.h"

#include "ui/editors/ValueField.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace carom {

bool hitsOnlyWalls(const Scene& scene)
{
    return scene.ballCount() == 1 && scene.arena.hasWalls();
}

ElasticityEditor::ElasticityEditor(Lab& lab)
{
    const Text name = LIVE_TR("Elasticity");
    auto* field = new ValueField(lab, "restitution", name, LIVE_TR("Change elasticity"),
                                 [&lab] { return ValueName::of(hitsOnlyWalls(lab.scene()) ? u"eWall" : u"e"); });
    QCheckBox* stick = makeEditSwitch(lab, "stick", LIVE_TR("They stick together"),
                                      [](bool on) { return ValueName::of(u"stick").setTo(on ? 1 : 0); });
    QLabel* heading = makeHeading([name] { return name() + " e"; });
    bindTexts(heading, [heading] { heading->setToolTip(tr("The coefficient of restitution, e")); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(heading, 0, 0);
    grid->addWidget(field->makeSlider(), 0, 1, 1, 2);
    grid->addWidget(field, 0, 3);
    const std::array ends{makeCaption(LIVE_TR("inelastic")), makeCaption(LIVE_TR("elastic"))};
    grid->addWidget(ends[0], 1, 1, Qt::AlignLeft);
    grid->addWidget(ends[1], 1, 2, Qt::AlignRight);
    grid->addWidget(stick, 2, 0, 1, 4);

    new Refresher(
        this, lab,
        [=, this, &lab] {
            const Scene& scene = lab.scene();
            ValueField::refreshAllIn(*this);
            stick->setChecked(scene.stick);
            stick->setVisible(scene.ballCount() == 2 || (scene.track && scene.ballCount() > 2));
            for (QLabel* end : ends) {
                end->setVisible(hasRoomForCaptions(*end));
            }
        },
        std::chrono::milliseconds(500));
}

} // namespace carom
