#include "ui/editors/ArenaEditor.h"

#include "core/text/Formatting.h"
#include "ui/editors/MethodEditor.h"
#include "ui/editors/SpringEditor.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QButtonGroup>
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

} // namespace

ArenaEditor::ArenaEditor(Lab& lab) : m_lab(lab)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->setColumnStretch(2, 1);
    addBoundary(*grid);
    addSize(*grid);
    grid->addWidget(makeCaption(LIVE_TR("Restitution (1 is elastic)")), grid->rowCount(), 0, 1, 3);
    addRestitution(*grid, "restitution", LIVE_TR("Balls"), LIVE_TR("Restitution between balls"), &Scene::restitution);
    addRestitution(*grid, "wallRestitution", LIVE_TR("Walls"), LIVE_TR("Restitution at walls"),
                   &Scene::wallRestitution);
    addStandardCases(*grid);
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
        row->addWidget(makeLabel(name));
        row->addWidget(field);
        m_updates.emplace_back([field, side](const Scene& scene) { field->showValue(scene.arena.*side); });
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
        group->button(static_cast<int>(scene.arena.boundary))->setChecked(true);
    };
    connect(group, &QButtonGroup::idClicked, this, [this, group, showBoundary](int id) {
        const Edit edit = changingArena([id](Arena& arena) { arena.boundary = static_cast<Boundary>(id); });
        if (!editOrExplain(m_lab, group->button(id), LIVE_TR("Change boundary"), edit)) {
            showBoundary(m_lab.scene());
        }
    });
    m_updates.emplace_back(showBoundary);
    grid.addLayout(row, 0, 0, 1, 3);
}

void ArenaEditor::addRestitution(QGridLayout& grid, const QString& id, const Text& caption, const Text& name,
                                 double Scene::* value)
{
    const Text label = LIVE_TR("Change restitution");
    const auto edit = [value](double restitution) {
        return edits::changeScene([=](Scene& scene) { scene.*value = restitution; });
    };
    QLabel* text = makeLabel(caption);
    NumberField* field = makeEditField(m_lab, id, name, {}, label, edit);
    auto* slider = new EditSlider(m_lab, id + "Slider", name, label,
                                  [edit](int stop) { return edit(static_cast<double>(stop) / restitutionStops); });
    slider->setRange(0, restitutionStops);
    const int row = grid.rowCount();
    grid.addWidget(text, row, 0);
    grid.addWidget(field, row, 1);
    grid.addWidget(slider, row, 2);

    QLabel* why = makeCaption(value == &Scene::restitution ? Text(LIVE_TR("They stick together."))
                                                           : Text(LIVE_TR("This arena has none.")));
    grid.addWidget(why, row, 1, 1, 2);
    m_updates.emplace_back([=](const Scene& scene) {
        const bool applies = value == &Scene::restitution ? !scene.stick : scene.arena.boundary == Boundary::Walls;
        field->showValue(scene.*value);
        slider->showValue(qRound(scene.*value * restitutionStops));
        field->setVisible(applies);
        slider->setVisible(applies);
        why->setVisible(!applies);
        why->setMinimumHeight(field->sizeHint().height());
    });
}

void ArenaEditor::addStandardCases(QGridLayout& grid)
{
    QCheckBox* track = makeEditSwitch(m_lab, "track", LIVE_TR("Track (one dimension)"), edits::setTrack);
    QCheckBox* stick = makeEditSwitch(m_lab, "stick", LIVE_TR("Two balls stick together"), [](bool on) {
        return edits::changeScene([on](Scene& scene) { scene.stick = on; });
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{makeCaption(LIVE_TR("Special cases")), track, stick,
                                                           new SpringEditor(m_lab), new MethodEditor(m_lab)}) {
        grid.addWidget(widget, grid.rowCount(), 0, 1, 3);
    }
    m_updates.emplace_back([track, stick](const Scene& scene) {
        track->setChecked(scene.track);
        stick->setChecked(scene.stick);
    });
}

} // namespace carom
