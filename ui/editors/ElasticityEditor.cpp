#include "ui/editors/Editor.h"

namespace carom {

bool hitsOnlyWalls(const Scene& scene)
{
    return scene.ballCount() == 1 && hasAnyWalls(scene);
}

Editor* Editor::forElasticity(Lab& lab, QWidget* beside)
{
    auto* editor = new Editor(lab, 0);
    const Text name = LIVE_TR("Elasticity");
    auto* field = new ValueField(lab, "restitution", name, LIVE_TR("Change elasticity"),
                                 [&lab] { return ValueName::of(hitsOnlyWalls(lab.editedScene()) ? u"eWall" : u"e"); });
    QLabel* heading = makeHeading(name);
    EditSlider* slider = field->makeSlider();
    bindTexts(heading, [heading, slider] {
        heading->setToolTip(tr("The coefficient of restitution, e: 0 is perfectly inelastic, and 1 is elastic."));
        slider->setToolTip(heading->toolTip());
    });
    editor->addRow({heading, {slider, 1}, field, beside}, 6);
    return editor;
}

Editor* Editor::forSticking(Lab& lab)
{
    auto* editor = new Editor(lab, 0);
    const auto sticks = [&lab] {
        const Scene& scene = lab.editedScene();
        return (scene.ballCount() == 2 && !hasPlaneParts(scene)) || (scene.track && scene.ballCount() > 2)
                   ? std::optional(scene.stick)
                   : std::nullopt;
    };
    editor->addRow({editor->makeSwitch("stick", LIVE_TR("They stick together"), sticks,
                                       [](bool on) { return ValueName::of(u"stick").setTo(on ? 1 : 0); })});
    return editor;
}

} // namespace carom
