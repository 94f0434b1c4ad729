#pragma once

#include "core/scene/Scene.h"

#include <QString>

#include <optional>

namespace carom {

/// A start value, and what it is set to.
struct Assignment {
    std::optional<BallIndex> ball; ///< Nothing for the scene itself.
    QString key;                   ///< As in a scene file.
    double value = 0;

    friend bool operator==(const Assignment&, const Assignment&) = default;
};

/// Whether an assignment may have this key.
bool isSettable(const QString& key, bool ofBall);
/// The scene must have the assignment's ball, and its key must be settable.
double& fieldOf(Scene& scene, const Assignment& assignment);

} // namespace carom
