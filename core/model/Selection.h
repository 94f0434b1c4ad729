#pragma once

#include "core/scene/Scene.h"
#include "core/scene/plane/Walls.h"

#include <QObject>

#include <algorithm>
#include <optional>

namespace carom {

/// The chosen balls, of which the last is the one in the editor.
class Selection : public QObject {
    Q_OBJECT

public:
    const std::vector<BallIndex>& balls() const { return m_balls; }
    std::optional<BallIndex> current() const { return m_balls.empty() ? std::nullopt : std::optional(m_balls.back()); }

    /// The drawn wall that was chosen since any ball was. The scene may have lost it.
    std::optional<WallIndex> wall() const { return m_wall; }

    void setWall(std::optional<WallIndex> wall);
    /// Leaves out balls that the scene lacks.
    void set(std::vector<BallIndex> balls);
    /// Adds the ball or takes it out, unless it is the only one.
    void toggle(BallIndex ball);
    /// Forgets balls that a scene of `count` lacks; if that leaves none, chooses its last.
    void keepBelow(BallIndex count);

signals:
    void changed();

private:
    std::vector<BallIndex> m_balls;
    BallIndex m_ballCount = 0;
    std::optional<WallIndex> m_wall;
};

} // namespace carom
