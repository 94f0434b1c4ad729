#include "ui/editors/Editor.h"

namespace carom {

namespace {

/// A value of the selected ball, by its names in the plane and on a track. Null stands for none.
ValueField::Pick ofSelected(const Lab& lab, const char16_t* inPlane, const char16_t* onTrack = nullptr)
{
    return [&lab, inPlane, onTrack]() -> std::optional<ValueName> {
        const char16_t* name = lab.editedScene().track ? onTrack : inPlane;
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
    auto* editor = new Editor(lab, 1, readablePace);
    QCheckBox* fixed = editor->makeSwitch(
        "fixed", LIVE_TR("Fixed"),
        [&lab] { return lab.selection().current() && lab.editedScene().balls[selectedBall(lab)].fixed; },
        [&lab](bool on) { return edits::setFixed(selectedBall(lab), on); });
    editor->addRow({editor->makeColorButton(), {editor->makeNameField(), 1}, fixed}, 8);

    const Text move = LIVE_TR("Move ball");
    const Text aim = LIVE_TR("Change velocity");
    auto* speed = new ValueField(lab, "speed", LIVE_TR("Speed"), aim, ofSelected(lab, u"v"));
    speed->setObjection([](double value) {
        return value < 0 ? tr("A speed cannot be negative. To turn the ball round, change the angle.") : QString();
    });
    auto* angle = new ValueField(lab, "angle", LIVE_TR("Angle to the x axis"), aim, ofSelected(lab, u"angle"));
    angle->setObjection([&lab](double) {
        const bool rests = ValueName::of(u"v", selectedBall(lab)).atStartOf(lab.editedScene()) == 0;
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
    placeInHalf(
        grid, row + 2, 0, [&lab] { return lab.editedScene().track ? tr("Length") : tr("Radius"); },
        new ValueField(lab, "radius", LIVE_TR("Size"), LIVE_TR("Change size"), ofSelected(lab, u"r", u"size")));
    return editor;
}

Editor* Editor::forSizes(Lab& lab)
{
    auto* editor = new Editor(lab, 0);
    const auto follows = [&lab] {
        return lab.lesson().leads() ? std::nullopt : std::optional(lab.editedScene().sizeFollowsMass);
    };
    QCheckBox* box =
        editor->makeSwitch("sizeFollowsMass", LIVE_TR("Size follows mass"), follows, edits::setSizeFollowsMass);
    bindTexts(box, [box] { box->setToolTip(tr("A ball’s area is in proportion to its mass.")); });
    editor->addRow({box});
    return editor;
}

} // namespace carom
