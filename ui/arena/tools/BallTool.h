#pragma once

#include "ui/arena/tools/Tool.h"

namespace carom {

/// A tool that holds a part of one ball, and whose drag is one undo step.
class BallTool : public Tool {
public:
    struct Grip {
        BallIndex ball = 0;
        Vec2 offset; ///< The way from the pointer to the point that it holds.
        Lab::Origin origin = Lab::Origin::Present;
    };

    BallTool(Lab& lab, ArenaContext& context, Vec2 pressedAt, Grip grip) : Tool(lab, context, pressedAt), m_grip(grip)
    {
    }

    std::optional<BallIndex> ball() const override { return m_grip.ball; }
    void release() override
    {
        const bool movedStart =
            m_lab.isInGesture() && m_beganInRun && m_lab.playback().time() == 0 && !m_lab.lesson().leads();
        m_lab.commitGesture(label());
        if (movedStart) {
            emit m_lab.noticeGiven([] {
                return QCoreApplication::translate("Tool", "That moment is now the start. Undo brings the run back.");
            });
        }
    }

protected:
    virtual Text label() const = 0;
    /// The edit that brings the held point to that pixel.
    virtual Edit editFor(Vec2 pixel) const = 0;

    Grip m_grip;

private:
    bool hasBall() const { return m_grip.ball < m_lab.scene().ballCount(); }
    void beginDrag() override
    {
        if (hasBall() && mayEditInArena(m_lab)) {
            m_beganInRun = m_grip.origin == Lab::Origin::Present && m_lab.playback().time() > 0;
            m_lab.beginGesture(m_grip.origin);
        }
    }
    void drag(Vec2 pixel) override
    {
        if (hasBall()) {
            preview(editFor(pixel + m_grip.offset));
        }
    }

    bool m_beganInRun = false;
};

} // namespace carom
