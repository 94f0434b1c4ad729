#include "ui/editors/ArenaEditor.h"

#include "core/scene/track/TrackEdits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/editors/ElasticityEditor.h"
#include "ui/editors/MethodEditor.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace carom {

namespace {

constexpr int restitutionStops = 20;

Edit changingArena(std::function<void(Arena&)> change)
{
    return [change = std::move(change)](Scene& scene) {
        Arena arena = scene.arena;
        change(arena);
        return edits::setArena(arena)(scene);
    };
}

Edit changingBoundary(Boundary boundary)
{
    return edits::keepingHeights(changingArena([boundary](Arena& arena) { arena.boundary = boundary; }));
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
        for (const auto& update : m_updates) {
            update(m_lab.scene());
        }
    });
}

void ArenaEditor::addSize(QGridLayout& grid)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    const auto add = [&](const QString& id, const Text& name, double Arena::* side) {
        NumberField* field =
            makeEditField(m_lab, id, name, units::length, LIVE_TR("Resize arena"), [side](double size) {
                return changingArena([side, size](Arena& arena) { arena.*side = size; });
            });
        auto* label = new QLabel;
        row->addWidget(label);
        row->addWidget(field);
        m_updates.emplace_back([=](const Scene& scene) {
            label->setText(scene.track ? tr("Length") : name());
            field->showValue(scene.arena.*side);
            for (QWidget* widget : std::initializer_list<QWidget*>{label, field}) {
                widget->setVisible(!scene.track || side == &Arena::width);
            }
        });
    };
    add("width", LIVE_TR("Width"), &Arena::width);
    add("height", LIVE_TR("Height"), &Arena::height);
    grid.addLayout(row, grid.rowCount(), 0, 1, 3);
}

void ArenaEditor::addBoundary(QGridLayout& grid)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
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
    const auto showBoundary = [group](const Scene& scene) {
        group->button(static_cast<int>(scene.arena.hasWalls() ? Boundary::Walls : scene.arena.boundary))
            ->setChecked(true);
    };
    connect(group, &QButtonGroup::idClicked, this, [this, group, showBoundary](int id) {
        const Edit edit = changingBoundary(static_cast<Boundary>(id));
        if (!editOrExplain(m_lab, group->button(id), LIVE_TR("Change boundary"), edit)) {
            showBoundary(m_lab.scene());
        }
    });
    m_updates.emplace_back(showBoundary);
    grid.addLayout(row, 0, 0, 1, 3);

    QCheckBox* single = makeEditSwitch(m_lab, "oneWall", LIVE_TR("Only one wall, on the right"), [](bool on) {
        return changingBoundary(on ? Boundary::OneWall : Boundary::Walls);
    });
    grid.addWidget(single, 1, 0, 1, 3);
    m_updates.emplace_back([single](const Scene& scene) {
        single->setChecked(scene.arena.boundary == Boundary::OneWall);
        single->setVisible(scene.track && scene.arena.hasWalls() && (!isUpright(scene) || single->isChecked()));
    });
}

void ArenaEditor::addWallRestitution(QGridLayout& grid)
{
    const Text name = LIVE_TR("Elasticity at walls");
    const Text label = LIVE_TR("Change elasticity");
    const auto edit = [](double restitution) {
        return edits::changeScene([=](Scene& scene) { scene.wallRestitution = restitution; });
    };
    auto* text = new QLabel;
    NumberField* field = makeEditField(m_lab, "wallRestitution", name, {}, label, edit);
    auto* slider = new EditSlider(m_lab, "wallRestitutionSlider", name, label,
                                  [edit](int stop) { return edit(static_cast<double>(stop) / restitutionStops); });
    slider->setRange(0, restitutionStops);
    const int row = grid.rowCount();
    grid.addWidget(text, row, 0);
    grid.addWidget(slider, row, 1);
    grid.addWidget(field, row, 2);
    m_updates.emplace_back([=](const Scene& scene) {
        text->setText(isUpright(scene) ? tr("Elasticity at the floor")
                                       : (scene.arena.hasOpenEnd() ? tr("Elasticity at the wall") : name()));
        field->setFixedWidth(field->minimumSizeHint().width());
        field->showValue(scene.wallRestitution);
        slider->showValue(qRound(scene.wallRestitution * restitutionStops));
        for (QWidget* widget : std::initializer_list<QWidget*>{text, slider, field}) {
            widget->setVisible(scene.arena.hasWalls() && !hitsOnlyWalls(scene));
        }
    });
}

} // namespace carom
