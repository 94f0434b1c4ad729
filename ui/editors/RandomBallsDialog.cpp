#include "core/scene/Shuffle.h"
#include "ui/editors/EditDialog.h"

#include <QRandomGenerator>

namespace carom {

EditDialog* EditDialog::forRandomBalls(Lab& lab, QWidget* parent)
{
    constexpr int mostAtOnce = 100'000; // More would keep the window waiting.
    const RandomBalls first = suitableRandomBalls(lab.editedScene(), 10);
    auto* dialog = new EditDialog(lab, parent, LIVE_TR("Add random balls"));
    NumberField* count = dialog->addNumber("count", LIVE_TR("Number"), {}, first.count, wholeNumber(1, mostAtOnce));
    NumberField* least =
        dialog->addNumber("leastMass", LIVE_TR("Least mass"), Dimension::Mass, first.leastMass, positive);
    NumberField* most =
        dialog->addNumber("mostMass", LIVE_TR("Greatest mass"), Dimension::Mass, first.mostMass, positive);
    NumberField* radius =
        dialog->addNumber("randomRadius", LIVE_TR("Radius"), Dimension::Length, first.radius, positive);
    const NumberField* speed =
        dialog->addNumber("randomSpeed", LIVE_TR("Speed"), Dimension::Speed, first.speed, validSpeed);
    dialog->m_form->showRow(radius, !lab.editedScene().sizeFollowsMass);

    // More balls have to be smaller. What the user has typed stays.
    count->setAccept([=, &lab, offered = first](double typed) mutable {
        QString refusal = wholeNumber(1, mostAtOnce)(typed);
        if (refusal.isEmpty()) {
            const RandomBalls suitable = suitableRandomBalls(lab.editedScene(), static_cast<BallIndex>(typed));
            if (least->value() == offered.leastMass && most->value() == offered.mostMass) {
                least->showValue(suitable.leastMass);
                most->showValue(suitable.mostMass);
            }
            if (radius->value() == offered.radius) {
                radius->showValue(suitable.radius);
            }
            count->showValue(typed);
            offered = suitable;
        }
        return refusal;
    });
    dialog->m_edit = [=] {
        return edits::addRandomBalls(
            {static_cast<BallIndex>(count->value()), least->value(), most->value(), radius->value(), speed->value()},
            QRandomGenerator::global()->generate64());
    };
    return dialog;
}

} // namespace carom
