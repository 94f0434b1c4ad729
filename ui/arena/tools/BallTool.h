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
    void release() override { m_lab.commitGesture(label()); }

protected:
    virtual Text label() const = 0;
    /// The edit that brings the held point to that pixel.
    virtual Edit editFor(Vec2 pixel) const = 0;

    bool hasBall() const { return m_grip.ball < m_lab.scene().ballCount(); }
    void beginDrag() override
    {
        if (hasBall() && mayEditInArena(m_lab)) {
            m_lab.beginGesture(m_grip.origin);
        }
    }
    void drag(Vec2 pixel) override
    {
        if (hasBall()) {
            preview(editFor(pixel + m_grip.offset));
        }
    }

    Grip m_grip;
};

} // namespace carom
