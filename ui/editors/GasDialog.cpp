#include "core/scene/Gas.h"
#include "core/scene/Rounding.h"
#include "ui/editors/EditDialog.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QComboBox>

namespace carom {

namespace {

/// More would keep the window waiting.
constexpr int mostBalls = 200'000;

/// A gas as it is typed. Of number, packing and radius, the one that is 0 follows from the others.
struct TypedGas {
    double count;
    double packing;
    double radius;
    double mass;
    double secondShare; ///< It is 0 without a second kind.
    double massRatio;
    double radiusRatio;
};

Edit fillingWith(const TypedGas& gas, GasRecipe recipe)
{
    return [gas, recipe = std::move(recipe)](Scene& scene) -> std::optional<Problem> {
        // The number times the first kind's radius squared.
        const double product =
            gas.packing * scene.arena.width * scene.arena.height /
            (std::numbers::pi * (1 - gas.secondShare + gas.secondShare * gas.radiusRatio * gas.radiusRatio));
        const double radius = gas.radius > 0 ? gas.radius : roundedToDigits(std::sqrt(product / gas.count), 4);
        const double count = gas.count > 0 ? gas.count : std::max(1.0, std::round(product / (radius * radius)));
        if (count > mostBalls) {
            return Problem{Problem::Kind::TooManyAtOnce};
        }
        const double second = gas.secondShare > 0 ? std::max(1.0, std::round(gas.secondShare * count)) : 0;
        GasRecipe filled = recipe;
        filled.kinds = {{static_cast<BallIndex>(count - second), gas.mass, radius}};
        if (second > 0) {
            filled.kinds.push_back(
                {static_cast<BallIndex>(second), gas.mass * gas.massRatio, radius * gas.radiusRatio});
        }
        scene.arena.boundary = scene.arena.hasOpenEnd() ? Boundary::Walls : scene.arena.boundary;
        // The recipe gives the sizes, whatever the masses are.
        scene.sizeFollowsMass = false;
        return fillWithGas(filled)(scene);
    };
}

/// The ball to follow starts in the middle.
void selectMiddleBall(Lab& lab)
{
    const Scene& scene = *lab.startScene();
    const auto middle = std::ranges::min_element(
        scene.balls, {}, [&](const Ball& ball) { return length(ball.position - scene.arena.centre()); });
    lab.selection().set({static_cast<BallIndex>(middle - scene.balls.begin())});
}

} // namespace

EditDialog* EditDialog::forGas(Lab& lab, QWidget* parent)
{
    const Scales& scales = lab.playback().scales();
    const DisplayUnit percent("%");
    const auto shareUpTo = [](double most) {
        return [most](double value) {
            return value > 0 && value <= most ? QString()
                                              : tr("This must be more than 0 and at most %1.").arg(100 * most);
        };
    };
    auto* dialog = new EditDialog(lab, parent, LIVE_TR("Fill with a gas"));
    FormGrid* form = dialog->m_form;
    QComboBox* given = makeList({}, {tr("Number and packing"), tr("Number and radius"), tr("Packing and radius")});
    QComboBox* speeds = makeList({}, {tr("As in equilibrium (Maxwell)"), tr("All the same")});
    auto* twoKinds = makeButton<QCheckBox>(LIVE_TR("A second kind of ball"), "twoKinds");
    auto* sideBySide = new QCheckBox(tr("The kinds start side by side"));

    form->addRow(tr("Given"), given);
    NumberField* count = dialog->addNumber("count", LIVE_TR("Number"), {}, 500, wholeNumber(1, mostBalls));
    NumberField* packing =
        dialog->addNumber("packing", LIVE_TR("Packing (area covered)"), percent, 0.15, shareUpTo(densestGas));
    NumberField* radius = dialog->addNumber("gasRadius", LIVE_TR("Radius"), Dimension::Length,
                                            roundedToDigits(scales.length / 120, 1), positive);
    NumberField* mass = dialog->addNumber("gasMass", LIVE_TR("Mass"), Dimension::Mass, 1, positive);
    NumberField* speed = dialog->addNumber("gasSpeed", LIVE_TR("Speed (root mean square)"), Dimension::Speed,
                                           roundedToDigits(scales.length / 6 / scales.timeUnit, 1), validSpeed);
    form->addRow(tr("Speeds"), speeds);
    NumberField* seed =
        dialog->addNumber("seed", LIVE_TR("Seed of the random numbers"), {}, 1, wholeNumber(0, 999'999));
    form->addRow(twoKinds);
    NumberField* share = dialog->addNumber("share", LIVE_TR("Its share of the balls"), percent, 0.5, shareUpTo(0.99));
    NumberField* massRatio = dialog->addNumber("massRatio", LIVE_TR("Mass ratio, second to first"), {}, 4, positive);
    NumberField* radiusRatio =
        dialog->addNumber("radiusRatio", LIVE_TR("Radius ratio, second to first"), {}, 1, positive);
    form->addRow(sideBySide);

    const auto showRows = [=] {
        for (int unsaid = 0; NumberField * field : {radius, packing, count}) {
            form->showRow(field, given->currentIndex() != unsaid++);
        }
        for (QWidget* row : std::initializer_list<QWidget*>{share, massRatio, radiusRatio, sideBySide}) {
            form->showRow(row, twoKinds->isChecked());
        }
    };
    connect(given, &QComboBox::currentIndexChanged, dialog, showRows);
    connect(twoKinds, &QCheckBox::toggled, dialog, showRows);
    showRows();

    dialog->m_replacesBalls = true;
    dialog->m_edit = [=] {
        const auto shown = [](const NumberField* field) { return field->isHidden() ? 0 : field->value(); };
        return fillingWith({shown(count), shown(packing), shown(radius), mass->value(), shown(share),
                            massRatio->value(), radiusRatio->value()},
                           {{},
                            static_cast<GasRecipe::Speeds>(speeds->currentIndex()),
                            speed->value(),
                            sideBySide->isChecked(),
                            static_cast<std::uint64_t>(seed->value())});
    };
    connect(dialog, &QDialog::accepted, dialog, [&lab] { selectMiddleBall(lab); });
    return dialog;
}

} // namespace carom
