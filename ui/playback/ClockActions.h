#pragma once

#include "core/model/Lab.h"

#include <QAction>
#include <QCoreApplication>

namespace carom {

/// The commands that steer the clock.
struct ClockActions {
    Q_DECLARE_TR_FUNCTIONS(carom::ClockActions)

public:
    ClockActions(Lab& lab, QWidget* window);

    QAction* play;
    QAction* restart;
    QAction* nextFrame;
    QAction* previousFrame;
    QAction* nextCollision;
    QAction* previousCollision;
    QAction* pauseAtCollisions;
    QAction* faster;
    QAction* slower;
};

inline constexpr std::array playbackSpeeds{0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0};
/// The place in playbackSpeeds of the nearest one that is no slower.
int placeOfSpeed(double speed);

} // namespace carom
