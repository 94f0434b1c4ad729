#include "ui/editors/TrackEditor.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/scene/track/Threads.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"
#include "ui/editors/BumperEditor.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QGridLayout>

namespace carom {

namespace {

/// The unit has a line of its own, or four columns would not fit.
Text overUnit(Text name, QStringView unit)
{
    return [name = std::move(name), unit] { return name() + '\n' + unit.toString(); };
}

PartsTable::Column sectionColumn(const QString& id, const Text& name, QStringView unit, double Section::* value)
{
    return {id,
            name,
            overUnit(name, unit.isEmpty() ? u"μ" : unit),
            unit,
            [value](const Scene& scene, std::size_t row) { return sectionsOf(scene)[row].*value; },
            [value](std::size_t row, double typed) {
                return edits::changeSection(row, [=](Section& section) { section.*value = typed; });
            }};
}

/// Without the last bits of a calculation, so that a typed value reads as it was typed.
double asTyped(double value)
{
    return roundedToDigits(value, 11);
}

/// Whose height is shown: the selected cart's, unless that stands on the level and another hangs or is higher up.
BallIndex liftedCart(const Scene& scene, BallIndex selected)
{
    const auto isLifted = [&](BallIndex cart) {
        return cart < scene.ballCount() &&
               (scene.balls[cart].thread || heightOf(scene, cart, scene.balls[cart].position.x) > 0);
    };
    for (BallIndex cart = 0; cart < scene.ballCount() && hasHeights(scene) && !isLifted(selected); ++cart) {
        if (isLifted(cart)) {
            return cart;
        }
    }
    return selected;
}

} // namespace

TrackEditor::TrackEditor(Lab& lab) : m_lab(lab)
{
    QLabel* hint = makeCaption(LIVE_TR("You can also drag the rail up or down."));
    hint->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(makeHeightsEditor());
    column->addWidget(new PartsTable(lab, sections()));
    column->addWidget(hint);

    column->addWidget(new BumperEditor(lab));
    column->addWidget(new PartsTable(lab, pushes()));
}

PartsTable::Parts TrackEditor::sections() const
{
    const Text height = LIVE_TR("Height");
    const auto heightOfSection = [](const Scene& scene, std::size_t row) {
        const Section section = sectionsOf(scene)[row];
        return asTyped(std::abs(fromPolar(section.length, section.slope).y));
    };
    PartsTable::Column slope = sectionColumn("slope", LIVE_TR("Slope"), units::angle, &Section::slope);
    slope.edit = edits::setSlope;
    const auto halveLast = [this] {
        const std::vector<Section> all = sectionsOf(m_lab.scene());
        return edits::splitSection(sectionStart(m_lab.scene(), all.size() - 1) +
                                   roundedToDigits(all.back().length / 2, 2));
    };
    return {.id = "Section",
            .title = LIVE_TR("Sections"),
            .addText = LIVE_TR("Add section"),
            .changeText = LIVE_TR("Change section"),
            .removeText = LIVE_TR("Remove section"),
            .columns = {sectionColumn("length", LIVE_TR("Length"), units::length, &Section::length),
                        slope,
                        {"rise", height, overUnit(height, units::length), units::length, heightOfSection,
                         edits::setSectionHeight},
                        sectionColumn("friction", LIVE_TR("Friction"), {}, &Section::friction)},
            .count = [](const Scene& scene) { return sectionsOf(scene).size(); },
            .add = halveLast,
            .remove = edits::removeSection};
}

Push TrackEditor::newPush() const
{
    const Scales& scales = m_lab.playback().scales();
    Push push{m_lab.selection().current().value_or(0), roundedToDigits(scales.momentum / scales.timeUnit / 2, 1)};
    for (const Push& earlier : m_lab.scene().pushes) {
        push.from = std::max(push.from, earlier.ball == push.ball ? earlier.until : 0);
    }
    push.until = roundedToDigits(push.from + scales.timeUnit / 2, 14);
    return push;
}

PartsTable::Parts TrackEditor::pushes() const
{
    const auto column = [](const QString& id, const Text& name, QStringView unit, double (*read)(const Push&),
                           std::function<Edit(std::size_t, double)> edit) {
        return PartsTable::Column{id,
                                  name,
                                  overUnit(name, unit),
                                  unit,
                                  [read](const Scene& scene, std::size_t row) { return read(scene.pushes[row]); },
                                  std::move(edit)};
    };
    const auto setCart = [](std::size_t row, double number) -> Edit {
        if (number < 1 || number > limits::maxBalls || number != std::round(number)) {
            return [](Scene&) { return Problem{Problem::Kind::NoSuchPart}; };
        }
        return edits::changePush(row, [number](Push& push) { push.ball = static_cast<BallIndex>(number) - 1; });
    };
    const auto setForce = [](std::size_t row, double force) {
        return edits::changePush(row, [force](Push& push) { push.force = force; });
    };
    const auto setStart = [](std::size_t row, double time) {
        return edits::changePush(row, [time](Push& push) {
            push.until = roundedToDigits(time + (push.until - push.from), 14);
            push.from = time;
        });
    };
    return {
        .id = "Push",
        .title = LIVE_TR("Pushes"),
        .addText = LIVE_TR("Add push"),
        .changeText = LIVE_TR("Change push"),
        .removeText = LIVE_TR("Remove push"),
        .columns = {column(
                        "pushed", LIVE_TR("Cart"), u"", [](const Push& push) { return push.ball + 1.0; }, setCart),
                    column(
                        "push", LIVE_TR("Force"), units::force, [](const Push& push) { return push.force; }, setForce),
                    column(
                        "pushStart", LIVE_TR("Start", "of a push"), units::time,
                        [](const Push& push) { return push.from; }, setStart),
                    column(
                        "pushTime", LIVE_TR("Duration"), units::time,
                        [](const Push& push) { return asTyped(push.until - push.from); }, edits::setPushDuration)},
        .count = [](const Scene& scene) { return scene.pushes.size(); },
        .add =
            [this] { return edits::changeScene([push = newPush()](Scene& scene) { scene.pushes.push_back(push); }); },
        .remove =
            [](std::size_t row) {
                return edits::changeScene([row](Scene& scene) {
                    if (row < scene.pushes.size()) {
                        scene.pushes.erase(scene.pushes.begin() + static_cast<std::ptrdiff_t>(row));
                    }
                });
            }};
}

QWidget* TrackEditor::makeHeightsEditor()
{
    auto* editor = new QWidget;
    auto* grid = new QGridLayout(editor);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    const auto selected = [this] { return m_lab.selection().current().value_or(0); };
    const auto addRow = [&](const QString& id, const Text& name, QStringView unit, const Text& label,
                            std::function<Edit(double)> edit) {
        const std::pair row(makeLabel(name), makeEditField(m_lab, id, name, unit, label, std::move(edit)));
        const int line = grid->rowCount();
        grid->addWidget(row.first, line, 0);
        grid->addWidget(row.second, line, 1);
        return row;
    };
    const auto lifted = [this, selected] { return liftedCart(m_lab.scene(), selected()); };
    QCheckBox* hangs = makeEditSwitch(m_lab, "thread", LIVE_TR("Hang on a thread"), [=, this](bool on) {
        return on ? edits::setThread(selected(), roundedToDigits(m_lab.scene().arena.width / 4, 1))
                  : edits::removeThread(selected());
    });
    grid->addWidget(hangs, grid->rowCount(), 0, 1, 2);
    const auto height = addRow("startHeight", LIVE_TR("Starting height"), units::length, LIVE_TR("Move cart"),
                               [=](double metres) { return edits::setHeight(lifted(), metres); });
    const auto length = addRow("threadLength", LIVE_TR("Length of the thread"), units::length, LIVE_TR("Change thread"),
                               [=](double metres) { return edits::setThread(lifted(), metres); });
    const auto swing = addRow("swing", LIVE_TR("Pulled aside by"), units::angle, LIVE_TR("Move ball"),
                              [=](double degrees) { return edits::dragSwing(lifted(), degrees); });
    const auto gravity =
        addRow("gravity", LIVE_TR("Gravity"), units::acceleration, LIVE_TR("Change gravity"),
               [](double value) { return edits::changeScene([value](Scene& scene) { scene.gravity = value; }); });

    const auto show = [](const std::pair<QLabel*, NumberField*>& row, std::optional<double> value) {
        row.first->setVisible(value.has_value());
        row.second->setVisible(value.has_value());
        row.second->showValue(value.value_or(0));
    };
    const auto refresh = [=, this, shown = BallIndex()]() mutable {
        const Scene& scene = m_lab.scene();
        const BallIndex ball = lifted();
        const bool hasCart = ball < scene.ballCount();
        const std::optional<Pendulum> thread = hasCart ? scene.balls[ball].thread : std::nullopt;
        const double x = hasCart ? scene.balls[ball].position.x : 0;
        if (std::exchange(shown, ball) != ball) { // What was half typed for one cart must not land on another.
            for (NumberField* field : {height.second, length.second, swing.second}) {
                field->revert();
            }
        }
        hangs->setVisible(hasCart);
        hangs->setChecked(selected() < scene.ballCount() && scene.balls[selected()].thread);
        hangs->setText(tr("Hang %1 on a thread").arg(ballInSentence(scene, selected())));
        height.first->setText(tr("Starting height of %1").arg(ballInSentence(scene, ball)));
        length.first->setText(tr("Thread length of %1").arg(ballInSentence(scene, ball)));
        swing.first->setText(tr("%1 pulled aside by").arg(ballCalled(scene, ball)));
        show(gravity, scene.gravity);
        show(height, thread || (hasCart && hasSlopes(scene))
                         ? std::optional(asTyped(withoutNoise(heightOf(scene, ball, x), scene.arena.width)))
                         : std::nullopt);
        show(length, thread ? std::optional(thread->length) : std::nullopt);
        show(swing, thread ? std::optional(asTyped(degreesOfSwing(swingOf(scene, *thread, x)))) : std::nullopt);
    };
    new Refresher(editor, m_lab, refresh, std::chrono::milliseconds(500));
    return editor;
}

} // namespace carom
