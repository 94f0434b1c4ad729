#include "core/scene/plane/PlaneEdits.h"
#include "ui/editors/EditActions.h"
#include "ui/editors/EditControls.h"
#include "ui/editors/Editor.h"
#include "ui/editors/ValueField.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace carom {

Editor* Editor::forSurface(Lab& lab)
{
    auto* editor = new Editor(lab, 1);
    const auto choice = [&](Surface surface, const QString& id, const Text& text, const Text& tip) {
        return editor->makeChoice(LIVE_TR("Change the forces"),
                                  {id, text, tip, edits::setSurface(surface),
                                   [&lab, surface] { return surfaceOf(lab.editedScene()) == surface; }});
    };
    editor->addRow(
        {choice(Surface::Smooth, "smooth", LIVE_TR("Smooth"), LIVE_TR("A table without friction, from above.")),
         choice(Surface::Rough, "rough", LIVE_TR("Rough"), LIVE_TR("A table on which balls slow down and stop.")),
         choice(Surface::FromSide, "fromSide", LIVE_TR("From the side"), LIVE_TR("Gravity pulls the balls down."))},
        3);
    editor->addField(new ValueField(lab, "tableFriction", LIVE_TR("Coefficient of friction"),
                                    LIVE_TR("Change friction"), sceneValue(lab, u"mu")));
    editor->addField(new ValueField(lab, "planeGravity", LIVE_TR("Gravity"), LIVE_TR("Change gravity"), [&lab] {
        return lab.editedScene().isFromSide ? std::optional(ValueName::of(u"g")) : std::nullopt;
    }));
    return editor;
}

Editor* Editor::forWall(Lab& lab, const EditActions& actions)
{
    auto* editor = new Editor(lab, 1);
    QLabel* heading = makeHeading([&lab] { return tr("Wall %1").arg(lab.selectedWall().value_or(0) + 1); });
    editor->onRefresh([heading, &lab] { heading->setText(tr("Wall %1").arg(lab.selectedWall().value_or(0) + 1)); });
    const auto stepper = [&lab](const QString& icon, const Text& text, bool goesOn) {
        return makeIconButton(icon, text, [&lab, goesOn] {
            const auto count = static_cast<WallIndex>(std::max<std::size_t>(lab.scene().walls.size(), 1));
            lab.selection().setWall((lab.selectedWall().value_or(0) + (goesOn ? 1 : count - 1)) % count);
        });
    };
    editor->addRow({{heading, 1},
                    stepper("back", LIVE_TR("Previous wall"), false),
                    stepper("forward", LIVE_TR("Next wall"), true),
                    makeToolButton(actions.removeWall),
                    makeIconButton("close", LIVE_TR("Close"), [&lab] { lab.selection().setWall(std::nullopt); })},
                   0);
    const auto field = [&lab](QStringView value, const Text& name) {
        auto* made = new ValueField(lab, value.toString(), name, LIVE_TR("Change wall"), [&lab, value] {
            const std::optional<WallIndex> wall = lab.selectedWall();
            return wall ? std::optional(ValueName::of(value, *wall)) : std::nullopt;
        });
        made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return made;
    };
    const auto addPair = [editor](const Text& caption, ValueField* first, ValueField* second) {
        const int row = editor->m_grid->rowCount();
        editor->m_grid->addWidget(first->makeCaption(caption), row, 0);
        editor->m_grid->addLayout(layOutRow(nullptr, {{first, 1}, {second, 1}}, 4), row, 1);
        setTabOrder(first, second);
    };
    addPair(LIVE_TR("From x, y"), field(u"fromX", LIVE_TR("First end: x")), field(u"fromY", LIVE_TR("First end: y")));
    addPair(LIVE_TR("To x, y"), field(u"toX", LIVE_TR("Second end: x")), field(u"toY", LIVE_TR("Second end: y")));
    addPair(LIVE_TR("Length, angle"), field(u"wallLength", LIVE_TR("Length")), field(u"wallAngle", LIVE_TR("Angle")));
    editor->addField(field(u"wallE", LIVE_TR("Its elasticity")));
    return editor;
}

Editor* Editor::forPlaneParts(Lab& lab, const EditActions& actions)
{
    auto* editor = new Editor(lab, 1);
    auto* existing =
        makeButton<QToolButton>(LIVE_TR("Edit the walls"), "editWalls", [&lab] { lab.selection().setWall(0); });
    existing->setAutoRaise(true);
    editor->onRefresh([existing, &lab] { existing->setVisible(!lab.scene().walls.empty()); });
    editor->addRow({makeToolButton(actions.addWall, Qt::ToolButtonTextBesideIcon), existing, LayoutPart::spare(1)});
    const auto hasRing = [&lab] { return std::optional(lab.editedScene().ring.has_value()); };
    editor->addRow({editor->makeSwitch("ring", LIVE_TR("A ring to aim at"), hasRing, edits::setRing)});
    for (const auto& [value, name] : {std::pair<QStringView, Text>(u"ringX", LIVE_TR("Its centre: x")),
                                      {u"ringY", LIVE_TR("Its centre: y")},
                                      {u"ringR", LIVE_TR("Its radius")}}) {
        editor->addField(new ValueField(lab, value.toString(), name, LIVE_TR("Change ring"), sceneValue(lab, value)));
    }
    return editor;
}

} // namespace carom
