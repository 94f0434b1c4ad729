#include "core/scene/Rounding.h"
#include "core/study/NamedValues.h"
#include "ui/arena/layers/Canvas.h"
#include "ui/arena/tools/BallTool.h"
#include "ui/arena/tools/Handles.h"
#include "ui/arena/tools/Snapping.h"

namespace carom {

namespace {

/// Drags a ball's rim, or the handle beside it.
class ResizeTool : public BallTool {
    Q_DECLARE_TR_FUNCTIONS(carom::ResizeTool)

public:
    ResizeTool(Lab& lab, ArenaContext& context, Vec2 pressedAt, BallIndex ball)
        : BallTool(lab, context, pressedAt, {ball, {}}), m_pose(context.geometry->poseOf(ball)),
          m_beyondRim(distanceTo(pressedAt) - context.scene().balls[ball].radius * context.camera.scale())
    {
    }

    Qt::CursorShape cursor(bool /*isHeld*/) const override
    {
        constexpr std::array shapes{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
        return shapes.at(static_cast<std::size_t>(std::lround(degreesOf(m_pixel - m_pose.centre) / 45) + 4) % 4);
    }
    void paint(const Canvas& canvas) const override
    {
        if (!hasBall() || !m_lab.isInGesture()) {
            return;
        }
        const Vec2 direction = unit(m_pose.turned(canvas.geometry.freePartOf(m_pose.wayTo(m_pixel))));
        const Vec2 handle = canvas.geometry.centreOf(m_grip.ball) +
                            direction * (canvas.geometry.radiusOf(m_grip.ball) + 4 * canvas.style.unit);
        const double radius = canvas.scene.balls[m_grip.ball].radius;
        paintSizeHandle(canvas, handle);
        const QString size = canvas.scene.track ? canvas.readouts.given(Dimension::Length, 2 * radius)
                                                : "r = " + canvas.readouts.given(Dimension::Length, radius);
        canvas.addLabel(canvas.scene.sizeFollowsMass ? tr("%1; the mass follows").arg(size) : size, canvas.style.accent,
                        handle, direction);
    }

private:
    Text label() const override { return LIVE_TR("Change size"); }
    double distanceTo(Vec2 pixel) const { return length(m_context.geometry->freePartOf(m_pose.wayTo(pixel))); }
    Edit editFor(Vec2 pixel) const override
    {
        constexpr double smallest = 4; // Units of the paint style; a smaller ball could hardly be found again.
        const double pixels = std::max(distanceTo(pixel) - m_beyondRim, smallest * m_context.style.unit);
        const double step = sizeStep(m_context);
        const double radius = std::max(roundedToStep(pixels / m_context.camera.scale(), step), step);
        // A mass that follows is rounded to what the ball and its field show.
        const DisplayUnit shown = m_context.readouts.unit(Dimension::Mass);
        const auto roundMass = [shown, follows = m_lab.scene().sizeFollowsMass](Ball& ball) {
            ball.mass = follows ? shown.toSi(roundedToDigits(shown.fromSi(ball.mass), 3)) : ball.mass;
        };
        return edits::givingWay(
            edits::inTurn({ValueName::of(u"r", m_grip.ball).setTo(radius), edits::changeBall(m_grip.ball, roundMass)}));
    }

    Pose m_pose;        ///< At the press. The ball may give way as it grows.
    double m_beyondRim; ///< Pixels from the rim out to where it was taken.
};

} // namespace

std::unique_ptr<Tool> resizeToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    if (!offersHandles(context) || context.isCrowd()) {
        return nullptr;
    }
    const ArenaGeometry& geometry = *context.geometry;
    const double unit = context.style.unit;
    const BallIndex selected = lab.selection().current().value_or(0);
    const std::optional<Vec2> handle = sizeHandleOf(context);
    const bool isOnHandle = handle && length(*handle - pointer.pixel) <= (pointer.isFinger ? 13 : 9) * unit;
    // A rim is taken from outside and from just inside, but not that of a small ball, nor where two balls meet.
    std::unique_ptr<Tool> tool =
        isOnHandle ? std::make_unique<ResizeTool>(lab, context, pointer.pixel, selected) : nullptr;
    for (BallIndex ball = 0; ball < context.scene().ballCount(); ++ball) {
        const double outside = length(pointer.pixel - geometry.centreOf(ball)) - geometry.radiusOf(ball);
        if (outside > (isOnHandle ? 0 : 5 * unit) || (isOnHandle && ball == selected)) {
            continue;
        }
        // A finger covers too much to aim at a rim that it has not chosen before.
        if (tool || outside < -3 * unit || geometry.radiusOf(ball) < 18 * unit || context.scene().track ||
            (pointer.isFinger && ball != selected)) {
            return nullptr;
        }
        tool = std::make_unique<ResizeTool>(lab, context, pointer.pixel, ball);
    }
    return tool;
}

} // namespace carom
