#include "ui/editors/Editor.h"

namespace carom {

bool hitsOnlyWalls(const Scene& scene)
{
    return scene.ballCount() == 1 && scene.arena.hasWalls();
}

Editor* Editor::forElasticity(Lab& lab)
{
    auto* editor = new Editor(lab, 1);
    const Text name = LIVE_TR("Elasticity");
    auto* field = new ValueField(lab, "restitution", name, LIVE_TR("Change elasticity"),
                                 [&lab] { return ValueName::of(hitsOnlyWalls(lab.scene()) ? u"eWall" : u"e"); });
    QLabel* heading = makeHeading([name] { return name() + " e"; });
    bindTexts(heading, [heading] { heading->setToolTip(tr("The coefficient of restitution, e")); });
    QWidget* ends = makeRow({makeCaption(LIVE_TR("inelastic")), LayoutPart::spare(), makeCaption(LIVE_TR("elastic"))});
    editor->onRefresh([ends] { ends->setVisible(hasRoomForCaptions(*ends)); });

    QGridLayout& grid = *editor->m_grid;
    grid.setVerticalSpacing(0);
    grid.addWidget(heading, 0, 0);
    grid.addWidget(field->makeSlider(), 0, 1);
    grid.addWidget(field, 0, 2);
    grid.addWidget(ends, 1, 1);
    const auto sticks = [&lab] {
        const Scene& scene = lab.scene();
        return scene.ballCount() == 2 || (scene.track && scene.ballCount() > 2) ? std::optional(scene.stick)
                                                                                : std::nullopt;
    };
    editor->addRow({editor->makeSwitch("stick", LIVE_TR("They stick together"), sticks,
                                       [](bool on) { return ValueName::of(u"stick").setTo(on ? 1 : 0); })});
    return editor;
}

} // namespace carom
