#include "core/scene/Rounding.h"
#include "ui/editors/Editor.h"

namespace carom {

namespace {

/// The mass slider stops at these values in each decade. Its stop 0 is 1 kg.
constexpr std::array massStops{1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0};
constexpr int stopsPerDecade = massStops.size();

double massAtStop(int stop)
{
    const int place = (stop % stopsPerDecade + stopsPerDecade) % stopsPerDecade;
    const int decade = (stop - place) / stopsPerDecade;
    return roundedToDigits(massStops.at(place) * std::pow(10.0, decade), 2);
}

/// The slider spans five decades: from 10 g if it can, and otherwise around the mass.
void showMassOn(EditSlider& slider, double mass)
{
    if (mass < massAtStop(slider.minimum()) || mass > massAtStop(slider.maximum())) {
        const int lowest = mass >= 0.01 && mass <= 1000 ? -2 : static_cast<int>(std::floor(std::log10(mass))) - 2;
        slider.setRange(lowest * stopsPerDecade, (lowest + 5) * stopsPerDecade);
    }
    int stop = slider.minimum();
    while (stop < slider.maximum() && massAtStop(stop) * massAtStop(stop + 1) < mass * mass) {
        ++stop;
    }
    slider.showValue(stop);
}

/// A value of the selected ball, by its names in the plane and on a track. Null stands for none.
ValueField::Pick ofSelected(const Lab& lab, const char16_t* inPlane, const char16_t* onTrack = nullptr)
{
    return [&lab, inPlane, onTrack]() -> std::optional<ValueName> {
        const char16_t* name = lab.scene().track ? onTrack : inPlane;
        return name ? std::optional(ValueName::of(name, selectedBall(lab))) : std::nullopt;
    };
}

/// Puts a field with its rich-text caption into the left or the right half of a row.
void placeInHalf(QGridLayout& grid, int row, int half, Text caption, ValueField* field)
{
    QLabel* label = field->makeCaption(std::move(caption));
    label->setTextFormat(Qt::RichText);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bindTexts(field, [field] { field->setToolTip(field->accessibleName()); });
    grid.addWidget(label, row, 2 * half);
    grid.addWidget(field, row, 2 * half + 1);
    grid.setColumnStretch(2 * half + 1, 1);
}

} // namespace

Editor* Editor::forBall(Lab& lab)
{
    auto* editor = new Editor(lab, 1, std::chrono::milliseconds(60)); // It follows the selection.
    QCheckBox* fixed = editor->makeSwitch(
        "fixed", LIVE_TR("Fixed"),
        [&lab] { return lab.selection().current() && lab.scene().balls[selectedBall(lab)].fixed; },
        [&lab](bool on) { return edits::setFixed(selectedBall(lab), on); });
    editor->addRow({editor->makeColorButton(), {editor->makeNameField(), 1}, fixed}, 8);
    editor->addMassAndRadius();

    const Text move = LIVE_TR("Move ball");
    const Text aim = LIVE_TR("Change velocity");
    auto* speed = new ValueField(lab, "speed", LIVE_TR("Speed"), aim, ofSelected(lab, u"v"));
    speed->setObjection([](double value) {
        return value < 0 ? tr("A speed cannot be negative. To turn the ball round, change the angle.") : QString();
    });
    auto* angle = new ValueField(lab, "angle", LIVE_TR("Angle to the x axis"), aim, ofSelected(lab, u"angle"));
    angle->setObjection([&lab](double) {
        const bool rests = ValueName::of(u"v", selectedBall(lab)).atStartOf(lab.scene()) == 0;
        return rests ? tr("A ball at rest has no direction. Give it a speed first.") : QString();
    });
    QGridLayout& grid = *editor->m_grid;
    const int row = grid.rowCount();
    placeInHalf(
        grid, row, 0, [] { return "<i>x</i>"; },
        new ValueField(lab, "x", LIVE_TR("Position x"), move, ofSelected(lab, u"x", u"x")));
    placeInHalf(
        grid, row, 1, [] { return "<i>y</i>"; },
        new ValueField(lab, "y", LIVE_TR("Position y"), move, ofSelected(lab, u"y")));
    placeInHalf(grid, row + 1, 0, LIVE_TR("Speed", "short, beside Angle"), speed);
    placeInHalf(grid, row + 1, 1, LIVE_TR("Angle"), angle);
    return editor;
}

void Editor::addMassAndRadius()
{
    auto* mass = new EditSlider(m_lab, "massSlider", LIVE_TR("Mass"), LIVE_TR("Change mass"), [this](int stop) {
        return ValueName::of(u"m", selectedBall(m_lab)).setTo(massAtStop(stop));
    });
    mass->setRange(-2 * stopsPerDecade, 3 * stopsPerDecade);
    onRefresh([this, mass] {
        if (const std::optional<BallIndex> ball = m_lab.selection().current()) {
            showMassOn(*mass, m_lab.scene().balls[*ball].mass);
        }
    });
    addRow({makeLabel(LIVE_TR("Mass")), {mass, 1}}, 8);

    auto* size =
        new ValueField(m_lab, "radius", LIVE_TR("Size"), LIVE_TR("Change size"), ofSelected(m_lab, u"r", u"size"));
    size->setSideEdit([this](double radius) {
        const bool follows = !m_lab.scene().track && m_lab.options().isOn(Option::MassFollowsArea);
        return follows ? edits::setRadius(selectedBall(m_lab), radius, true) : edits::inTurn({});
    });
    QCheckBox* follows = makeSwitch("massFollowsArea", LIVE_TR("Mass follows area"), Option::MassFollowsArea,
                                    [this] { return !m_lab.scene().track; });
    addRow({size->makeCaption([this] { return m_lab.scene().track ? tr("Length") : tr("Radius"); }), size, follows,
            LayoutPart::spare(1)},
           8);
}

} // namespace carom
