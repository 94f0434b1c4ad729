#include "ui/arena/layers/Canvas.h"
#include "ui/arena/tools/Tool.h"

namespace carom {

namespace {

/// Drags the view.
class PanTool : public Tool {
public:
    using Tool::Tool;
    Qt::CursorShape cursor(bool isHeld) const override { return isHeld ? Qt::ClosedHandCursor : Qt::ArrowCursor; }

private:
    void drag(Vec2 pixel) override { m_context.camera.pan(pixel - std::exchange(m_pressedAt, pixel)); }
};

/// Selects the balls that a frame touches. One stays selected if it touches none, since the editor shows that one.
class FrameTool : public Tool {
public:
    FrameTool(Lab& lab, ArenaContext& context, Vec2 pressedAt, bool adds) : Tool(lab, context, pressedAt), m_adds(adds)
    {
    }

    Qt::CursorShape cursor(bool /*isHeld*/) const override { return Qt::ArrowCursor; }
    void linger() override
    {
        if (isDragging() && m_lab.playback().isPlaying()) {
            drag(m_pixel);
        }
    }
    void release() override
    {
        if (!isDragging()) {
            select({});
        }
    }
    void cancel() override { m_lab.selection().set(m_before); }
    void paint(const Canvas& canvas) const override
    {
        canvas.setPenAndBrush(canvas.style.pen(canvas.style.accent, 1.2), withAlpha(canvas.style.accent, 0.1));
        canvas.painter.drawRect(frame());
    }

private:
    QRectF frame() const { return QRectF(toPoint(m_pressedAt), toPoint(m_pixel)).normalized(); }
    void drag(Vec2 /*pixel*/) override
    {
        const QRectF area = frame();
        std::vector<BallIndex> touched;
        for (BallIndex ball = 0; ball < m_context.scene().ballCount(); ++ball) {
            const Vec2 centre = m_context.geometry->centreOf(ball);
            if (length(clamped(centre, area) - centre) <= m_context.geometry->radiusOf(ball)) {
                touched.push_back(ball);
            }
        }
        select(touched);
    }
    /// `touched` is ascending.
    void select(const std::vector<BallIndex>& touched)
    {
        std::vector<BallIndex> balls = m_adds ? m_before : std::vector<BallIndex>();
        std::erase_if(balls, [&](BallIndex ball) { return std::ranges::binary_search(touched, ball); });
        balls.insert(balls.end(), touched.begin(), touched.end());
        if (balls.empty() && !m_before.empty()) {
            balls.push_back(m_before.back());
        }
        m_lab.selection().set(std::move(balls));
    }

    bool m_adds;
    std::vector<BallIndex> m_before = m_lab.selection().balls();
};

} // namespace

std::unique_ptr<Tool> panToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    return std::make_unique<PanTool>(lab, context, pointer.pixel);
}

std::unique_ptr<Tool> floorToolAt(Lab& lab, ArenaContext& context, Vec2 pixel, bool adds)
{
    // A lesson's question shows no selection, and a single ball is selected already.
    if (lab.lesson().leads() || lab.scene().ballCount() < 2) {
        return std::make_unique<PanTool>(lab, context, pixel);
    }
    return std::make_unique<FrameTool>(lab, context, pixel, adds);
}

} // namespace carom
