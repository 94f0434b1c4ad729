#include "core/scene/groups/Groups.h"
#include "ui/arena/layers/Canvas.h"
#include "ui/arena/tools/Snapping.h"
#include "ui/arena/tools/Tool.h"

namespace carom {

namespace {

/// Drags a side or a corner of the box, or the end of a track. The view holds still, so no ball moves in it.
class SideTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(carom::SideTool)

public:
    SideTool(Lab& lab, ArenaContext& context, const Pointer& pointer, BoxSides sides)
        : Tool(lab, context, pointer.pixel), m_sides(sides), m_screen(pointer.screen)
    {
    }

    Qt::CursorShape cursor(bool /*isHeld*/) const override
    {
        if (m_sides.x == 0 || m_sides.y == 0) {
            return m_sides.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
        }
        return m_sides.x == m_sides.y ? Qt::SizeBDiagCursor : Qt::SizeFDiagCursor;
    }
    void release() override
    {
        m_context.camera.holdStill(false);
        m_lab.commitGesture(LIVE_TR("Resize arena"));
    }
    void cancel() override
    {
        keepViewFor(m_sizeAtPress);
        m_context.camera.holdStill(false);
    }
    void paint(const Canvas& canvas) const override
    {
        const auto text = [&](double metres) { return canvas.readouts.given(Dimension::Length, metres); };
        const Vec2 outwards = Camera::directionToPixels({1.0 * m_sides.x, 1.0 * m_sides.y});
        const double inset = 12 * canvas.style.unit;
        canvas.addLabel(
            canvas.scene.track ? text(size().x) : text(size().x) + " × " + text(size().y), canvas.style.accent,
            clamped(m_pixel, canvas.geometry.floor().adjusted(inset, inset, -inset, -inset)), -outwards, 4.0 / 3);
    }

private:
    Vec2 size() const { return {m_lab.scene().arena.width, m_lab.scene().arena.height}; }
    double dragThreshold() const override { return 2; } // The screen may end just beyond the side.
    void beginDrag() override
    {
        if (mayEditInArena(m_lab)) {
            m_context.camera.holdStill(true);
            m_lab.beginGesture(Lab::Origin::Present);
        }
    }
    void drag(Vec2 pixel) override
    {
        const Vec2 growth{growthTowards({1.0 * m_sides.x, 0}, pixel, m_sizeAtPress.x),
                          growthTowards({0, -1.0 * m_sides.y}, pixel, m_sizeAtPress.y)};
        const double step = m_context.readouts.shows(Option::Snap) ? positionStep(m_context) : m_context.roundLength(6);
        preview(edits::dragSides(m_sides, m_sizeAtPress + growth, step));
        keepViewFor(size());
    }

    /// The metres by which the pointer has pulled a side `outwards`. Where the screen ends soon after the picture,
    /// that last stretch counts for more, so that one drag can still make the box half as large again.
    double growthTowards(Vec2 outwards, Vec2 pixel, double size) const
    {
        const auto roomIn = [&](const QRectF& area) {
            return dot(clamped(m_pressedAt + outwards * 1e6, area) - m_pressedAt, outwards);
        };
        const double scale = m_context.camera.scale();
        const double way = dot(pixel - m_pressedAt, outwards);
        const double room = std::max(roomIn(m_screen), 3.0);
        const double seen = std::max(0.0, std::min(roomIn(m_context.camera.picture()), room - 10));
        const double gain = std::max(1.0, (size * scale / 2 - seen) / (room - seen));
        return (std::min(way, seen) + gain * std::max(0.0, way - seen)) / scale;
    }

    /// The origin moves with a side at zero, and the view has to make up for that.
    void keepViewFor(Vec2 newSize)
    {
        const Vec2 growth = newSize - std::exchange(m_sizeInView, newSize);
        m_context.camera.shiftCoordinates({m_sides.x < 0 ? growth.x : 0, m_sides.y < 0 ? growth.y : 0});
    }

    BoxSides m_sides;
    QRectF m_screen;
    Vec2 m_sizeAtPress = size();
    Vec2 m_sizeInView = m_sizeAtPress;
};

} // namespace

std::unique_ptr<Tool> sideToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    const Scene& scene = context.scene();
    if (scene.arena.boundary == Boundary::Open || hasHeights(scene) || lab.lesson().leads()) {
        return nullptr;
    }
    // These are pixels from the box's lower left corner, with y up.
    const Vec2 place = context.camera.toMetres(pointer.pixel) * context.camera.scale();
    const Vec2 size = Vec2{scene.arena.width, scene.arena.height} * context.camera.scale();
    const double reach = fingerReach(context);
    const auto sideNear = [](double value, double end, double inside) {
        return value <= std::min(inside, end / 2) ? -1 : (value >= end - inside ? 1 : 0);
    };
    const double inside = pointer.isFinger ? reach : 0.7 * reach;
    BoxSides sides{sideNear(place.x, size.x, inside), sideNear(place.y, size.y, inside)};
    if (scene.track) {
        // Sections are counted from the left end, which therefore stays.
        const bool hasLeftEnd = scene.arena.boundary != Boundary::OneWall && scene.sections.empty();
        const bool isAtRail = std::abs(place.y - size.y / 2) <= 4 * reach;
        sides = {isAtRail && (sides.x > 0 || hasLeftEnd) ? sides.x : 0, 0};
    } else if (place.y < -reach || place.y > size.y + reach) {
        return nullptr;
    } else if (sides.x != 0 || sides.y != 0) { // A corner is a larger target than the two sides make it.
        sides = {sideNear(place.x, size.x, reach), sideNear(place.y, size.y, reach)};
    }
    const bool isOnSide = (sides.x != 0 || sides.y != 0) && place.x >= -reach && place.x <= size.x + reach;
    return isOnSide ? std::make_unique<SideTool>(lab, context, pointer, sides) : nullptr;
}

} // namespace carom
