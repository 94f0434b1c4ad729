#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "ui/editors/EditDialog.h"

#include <QRandomGenerator>

namespace carom {

EditDialog* EditDialog::forRandomBalls(Lab& lab, QWidget* parent)
{
    constexpr int mostAtOnce = 100'000; // More would keep the window waiting.
    const Scene& scene = lab.scene();
    const double suitable = std::min({suitableRadius(scene), scene.arena.width / 25, scene.arena.height / 25});
    auto* dialog = new EditDialog(lab, parent, LIVE_TR("Add random balls"));
    const NumberField* count = dialog->addNumber("count", LIVE_TR("Number"), {}, 10, wholeNumber(1, mostAtOnce));
    const NumberField* mass = dialog->addNumber("randomMass", LIVE_TR("Mass"), Dimension::Mass,
                                                scene.balls.empty() ? 1 : scene.balls.back().mass, positive);
    const NumberField* radius =
        dialog->addNumber("randomRadius", LIVE_TR("Radius"), Dimension::Length, roundedToDigits(suitable, 1), positive);
    const NumberField* speed = dialog->addNumber("randomSpeed", LIVE_TR("Speed"), Dimension::Speed,
                                                 roundedToDigits(lab.playback().scales().speed, 1), validSpeed);
    dialog->m_edit = [=] {
        return edits::addRandomBalls(static_cast<BallIndex>(count->value()),
                                     {{}, {speed->value(), 0}, mass->value(), radius->value()},
                                     QRandomGenerator::global()->generate64());
    };
    return dialog;
}

} // namespace carom
