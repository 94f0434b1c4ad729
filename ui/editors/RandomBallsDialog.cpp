#include "ui/editors/RandomBallsDialog.h"

#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"

#include <QRandomGenerator>

namespace carom {

RandomBallsDialog::RandomBallsDialog(Lab& lab, QWidget* parent)
    : EditDialog(lab, parent, LIVE_TR("Add random balls")),
      m_mass(lab.scene().balls.empty() ? 1 : lab.scene().balls.back().mass),
      m_radius(roundedToDigits(
          std::min({suitableRadius(lab.scene()), lab.scene().arena.width / 25, lab.scene().arena.height / 25}), 1)),
      m_speed(roundedToDigits(lab.playback().scales().speed, 1))
{
    constexpr int mostAtOnce = 100'000; // More would keep the window waiting.
    addNumber("count", LIVE_TR("Number"), {}, m_count, wholeNumber(1, mostAtOnce));
    addNumber("randomMass", LIVE_TR("Mass"), Dimension::Mass, m_mass, positive);
    addNumber("randomRadius", LIVE_TR("Radius"), Dimension::Length, m_radius, positive);
    addNumber("randomSpeed", LIVE_TR("Speed"), Dimension::Speed, m_speed, validSpeed);
}

Edit RandomBallsDialog::edit() const
{
    return edits::addRandomBalls(static_cast<BallIndex>(m_count), {{}, {m_speed, 0}, m_mass, m_radius},
                                 QRandomGenerator::global()->generate64());
}

} // namespace carom
