#include "ui/editors/ArenaEditor.h"

#include "core/scene/track/TrackEdits.h"
#include "ui/editors/ElasticityEditor.h"
#include "ui/editors/MethodEditor.h"
#include "ui/editors/ValueField.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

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

ArenaEditor::ArenaEditor(Lab& lab) : m_lab(lab)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(1, 1);
    addBoundary(*grid);
    addSize(*grid);
    addWallRestitution(*grid);

    grid->addWidget(new MethodEditor(lab), grid->rowCount(), 0, 1, 3);
    new Refresher(this, lab, [this] {
        m_showBoundary();
        ValueField::refreshAllIn(*this);
    });
}

void ArenaEditor::addSize(QGridLayout& grid)
{
    auto* row = layOutRow(nullptr, {}, 8);
    const auto add = [&](QStringView value, const Text& name) {
        auto* field = new ValueField(m_lab, value.toString(), name, LIVE_TR("Resize arena"), sceneValue(m_lab, value));
        row->addWidget(field->makeCaption([this, name] { return m_lab.scene().track ? tr("Length") : name(); }));
        row->addWidget(field);
    };
    add(u"width", LIVE_TR("Width"));
    add(u"height", LIVE_TR("Height"));
    grid.addLayout(row, grid.rowCount(), 0, 1, 3);
}

void ArenaEditor::addBoundary(QGridLayout& grid)
{
    auto* row = layOutRow(nullptr, {}, 3);
    auto* group = new QButtonGroup(this);
    const auto add = [&](Boundary boundary, const QString& id, const Text& text, const Text& tip) {
        auto* button = makeButton<QToolButton>(text);
        button->setObjectName(id);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        bindTexts(button, [button, tip] { button->setToolTip(tip()); });
        group->addButton(button, static_cast<int>(boundary));
        row->addWidget(button);
    };
    add(Boundary::Walls, "walls", LIVE_TR("Walls"), LIVE_TR("Balls bounce off the edges."));
    add(Boundary::Open, "open", LIVE_TR("Open", "an arena without walls"), LIVE_TR("Balls leave the arena."));
    add(Boundary::Wrap, "wrap", LIVE_TR("Wrap-around"),
        LIVE_TR("A ball that leaves on one side comes back on the other."));
    grid.addLayout(row, 0, 0, 1, 3);
    QCheckBox* single = makeEditSwitch(m_lab, "oneWall", LIVE_TR("Only one wall, on the right"), [](bool on) {
        return changingBoundary(on ? Boundary::OneWall : Boundary::Walls);
    });
    grid.addWidget(single, 1, 0, 1, 3);

    m_showBoundary = [this, group, single] {
        const Scene& scene = m_lab.scene();
        group->button(static_cast<int>(scene.arena.hasWalls() ? Boundary::Walls : scene.arena.boundary))
            ->setChecked(true);
        single->setChecked(scene.arena.boundary == Boundary::OneWall);
        single->setVisible(scene.track && scene.arena.hasWalls() && (!isUpright(scene) || single->isChecked()));
    };
    connect(group, &QButtonGroup::idClicked, this, [this, group](int id) {
        editOrExplain(m_lab, group->button(id), LIVE_TR("Change boundary"),
                      changingBoundary(static_cast<Boundary>(id)));
        m_showBoundary();
    });
}

void ArenaEditor::addWallRestitution(QGridLayout& grid)
{
    const Text name = LIVE_TR("Elasticity at walls");
    auto* field = new ValueField(
        m_lab, "wallRestitution", name, LIVE_TR("Change elasticity"),
        [this, walls = sceneValue(m_lab, u"eWall")] { return hitsOnlyWalls(m_lab.scene()) ? std::nullopt : walls(); });
    const auto caption = [name, &lab = m_lab] {
        return isUpright(lab.scene()) ? tr("Elasticity at the floor")
                                      : (lab.scene().arena.hasOpenEnd() ? tr("Elasticity at the wall") : name());
    };
    const int row = grid.rowCount();
    grid.addWidget(field->makeCaption(caption), row, 0);
    grid.addWidget(field->makeSlider(), row, 1);
    grid.addWidget(field, row, 2);
}

} // namespace carom
