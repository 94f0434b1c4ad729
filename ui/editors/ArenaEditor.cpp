#include "core/scene/Traits.h"
#include "core/scene/track/TrackEdits.h"
#include "ui/editors/Editor.h"

#include <QComboBox>

namespace carom {

namespace {

Edit changingBoundary(Boundary boundary)
{
    return edits::keepingHeights([boundary](Scene& scene) {
        Arena arena = scene.arena;
        arena.boundary = boundary;
        return edits::setArena(arena)(scene);
    });
}

} // namespace

Editor* Editor::forArena(Lab& lab)
{
    auto* editor = new Editor(lab, 1);
    editor->addSpringSwitch();
    editor->addBoundary();

    const Text resize = LIVE_TR("Resize arena");
    auto* width = new ValueField(lab, "width", LIVE_TR("Width"), resize, sceneValue(lab, u"width"));
    auto* height = new ValueField(lab, "height", LIVE_TR("Height"), resize, sceneValue(lab, u"height"));
    QLabel* across = width->makeCaption([&lab] { return lab.editedScene().track ? tr("Length") : tr("Width"); });
    editor->addRow({across, width, height->makeCaption(), height}, 8);

    const Text name = LIVE_TR("Elasticity at walls");
    auto* walls = new ValueField(
        lab, "wallRestitution", name, LIVE_TR("Change elasticity"),
        [&lab, pick = sceneValue(lab, u"eWall")] { return hitsOnlyWalls(lab.editedScene()) ? std::nullopt : pick(); });
    QLabel* caption = walls->makeCaption([name, &lab] {
        return isUpright(lab.editedScene())
                   ? tr("Elasticity at the floor")
                   : (lab.editedScene().arena.boundary == Boundary::OneWall ? tr("Elasticity at the wall") : name());
    });
    editor->addRow({caption, {walls->makeSlider(), 1}, walls});
    editor->addMethod();
    return editor;
}

void Editor::addBoundary()
{
    const auto choice = [this](Boundary boundary, const QString& id, const Text& text, const Text& tip) {
        const auto isChosen = [this, boundary] {
            return boundary ==
                   (m_lab.editedScene().arena.hasWalls() ? Boundary::Walls : m_lab.editedScene().arena.boundary);
        };
        return makeChoice(LIVE_TR("Change boundary"), {id, text, tip, changingBoundary(boundary), isChosen});
    };
    addRow(
        {choice(Boundary::Walls, "walls", LIVE_TR("Walls"), LIVE_TR("Balls bounce off the edges.")),
         choice(Boundary::Open, "open", LIVE_TR("Open", "an arena without walls"), LIVE_TR("Balls leave the arena.")),
         choice(Boundary::Wrap, "wrap", LIVE_TR("Wrap-around"),
                LIVE_TR("A ball that leaves on one side comes back on the other."))},
        3);

    const auto hasOneWall = [this] {
        const Scene& scene = m_lab.editedScene();
        const bool isSingle = scene.arena.boundary == Boundary::OneWall;
        return scene.track && scene.arena.hasWalls() && (!isUpright(scene) || isSingle) ? std::optional(isSingle)
                                                                                        : std::nullopt;
    };
    addRow({makeSwitch("oneWall", LIVE_TR("Only one wall, on the right"), hasOneWall,
                       [](bool on) { return changingBoundary(on ? Boundary::OneWall : Boundary::Walls); })});
}

void Editor::addMethod()
{
    QComboBox* methods = makeChoices(
        "method", LIVE_TR("Change method"), methodNames,
        [this] { return static_cast<int>(m_lab.editedScene().method); },
        [](int place) {
            return edits::changeScene([place](Scene& scene) { scene.method = static_cast<Method>(place); });
        });
    methods->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    nameForAccess(methods, LIVE_TR("Method"));
    addRow({makeLabel(LIVE_TR("Method")), {methods, 1}}, 6);
    addField(new ValueField(m_lab, "frameRate", LIVE_TR("Frame rate"), LIVE_TR("Change frame rate"),
                            sceneValue(m_lab, u"rate")));
    addRow({makeSwitch("compare", LIVE_TR("Compare with exact"), Option::Compare,
                       [this] { return traitsOf(m_lab.editedScene()).hasFixedStep; })});
}

} // namespace carom
