#pragma once

#include "ui/arena/tools/BallTool.h"

namespace carom {

/// Drags the selected balls by one of them, or a ball by the outline of its start. Where the present is edited, it
/// carries them while the others go on, and throws them.
class MoveTool : public BallTool {
    Q_DECLARE_TR_FUNCTIONS(carom::MoveTool)

public:
    using BallTool::BallTool;

    bool takesSelection() const override { return true; }
    Qt::CursorShape cursor(bool isHeld) const override { return isHeld ? Qt::ClosedHandCursor : Qt::OpenHandCursor; }
    void linger() override;
    void release() override;
    void cancel() override { m_context.camera.holdStill(false); }

protected:
    Text label() const override;
    void beginDrag() override;
    /// Takes hold of the selected balls, within a gesture that has begun.
    void grasp();

private:
    Edit editFor(Vec2 pixel) const override;
    /// At time zero an edit is still one of the start, where no ball can be held.
    bool isInFlight() const { return m_lab.editsNow() && m_lab.playback().isPlaying() && m_lab.playback().time() > 0; }
    /// Makes the balls stand still in the hand, if the clock runs.
    void holdInFlight();
    /// The velocity with which the balls leave the hand, or nothing if they keep their own.
    std::optional<Vec2> thrownVelocity() const;

    /// A flick while the clock stands may have pushed the ball up against another. It then starts a little way back,
    /// so that there is a frame before the hit.
    Edit runUp(Vec2 velocity) const;

    std::vector<BallIndex> m_balls;
    Vec2 m_takenAt; ///< m.
    bool m_holds = false;
    bool m_hasThrown = false;
};

} // namespace carom
