#include "core/scene/Rounding.h"
#include "core/scene/plane/PlaneEdits.h"
#include "ui/arena/tools/Snapping.h"
#include "ui/arena/tools/Tool.h"

#include <QCoreApplication>

namespace carom {
namespace {

/// The metres in whose multiples walls are drawn.
double wallStep(const ArenaContext& context)
{
    return context.readouts.shows(Option::Snap) ? positionStep(context) : context.roundLength(6);
}

/// The nearest end within reach, of any wall but `own`.
std::optional<Vec2> wallEndNear(const ArenaContext& context, Vec2 position, std::optional<WallIndex> own)
{
    std::optional<Vec2> nearest;
    double reach = fingerReach(context) / context.camera.scale();
    for (WallIndex index = 0; const Wall& wall : context.scene().walls) {
        for (const Vec2 end : {wall.from, wall.to}) {
            if (index != own && length(end - position) <= reach) {
                reach = length(end - position);
                nearest = end;
            }
        }
        ++index;
    }
    return nearest;
}

/// Where a wall's end goes: to another wall's end, or at a round angle from its `other` end, or else onto the grid. A
/// box keeps it inside, and its sides pull it in, so that a partition leaves no gap.
Vec2 snappedEnd(const ArenaContext& context, Vec2 pixel, std::optional<Vec2> other, std::optional<WallIndex> own)
{
    constexpr double roundAngle = 15; // Degrees.
    const Vec2 wish = context.geometry->positionAt(pixel);
    if (const std::optional<Vec2> end = wallEndNear(context, wish, own)) {
        return *end;
    }
    const double reach = 0.6 * fingerReach(context) / context.camera.scale();
    const Arena& arena = context.scene().arena;
    const auto atSide = [&](double part, double size) {
        const bool pulls = arena.boundary != Boundary::Open && (part < reach || part > size - reach);
        return pulls ? std::optional(part < reach ? 0 : size) : std::nullopt;
    };
    const std::optional<double> x = atSide(wish.x, arena.width);
    const std::optional<double> y = atSide(wish.y, arena.height);
    Vec2 place = roundedToStep(wish, wallStep(context));
    if (const Vec2 way = wish - other.value_or(wish); way != Vec2{}) {
        const Vec2 direction = fromPolar(1, roundedToStep(degreesOf(way), roundAngle));
        const Vec2 start = other.value_or(wish);
        const double along = x && direction.x != 0   ? (*x - start.x) / direction.x
                             : y && direction.y != 0 ? (*y - start.y) / direction.y
                                                     : roundedToStep(length(way), wallStep(context));
        const Vec2 end = start + direction * along;
        if (std::abs(cross(direction, way)) < reach && length(end - wish) < length(way) / 2) {
            place = {roundedToDigits(end.x, 15), roundedToDigits(end.y, 15)};
        }
    }
    return {x.value_or(place.x), y.value_or(place.y)};
}

std::optional<WallIndex> wallUnder(const ArenaContext& context, const Pointer& pointer)
{
    const Vec2 position = context.geometry->positionAt(pointer.pixel);
    double reach = (pointer.isFinger ? 1 : 0.6) * fingerReach(context) / context.camera.scale();
    std::optional<WallIndex> nearest;
    for (const WallFace& face : facesOf(context.scene())) {
        // At a joint, the wall that is selected is meant.
        const double distance = touchWith(face, position, 0).gap * (face.wall == context.lab.selectedWall() ? 0.5 : 1);
        if (distance <= reach) {
            reach = distance;
            nearest = face.wall;
        }
    }
    return nearest;
}

void paintWallMeasures(const Canvas& canvas, const Wall& wall, Vec2 pixel)
{
    const Vec2 way = wall.to - wall.from;
    const double slope = std::abs(std::remainder(degreesOf(way), 180));
    const auto text = [&](Dimension dimension, double value) {
        return canvas.readouts.given(dimension, roundedToDigits(value, 3));
    };
    if (way != Vec2{}) {
        canvas.addLabel(text(Dimension::Length, length(way)) + "   " + text(Dimension::Angle, slope),
                        canvas.style.accent, pixel + Vec2{0, -14 * canvas.style.unit}, {0, -1}, 4.0 / 3);
    }
}

/// Draws a wall, which comes to be when the button is released. A click selects one.
class WallDrawTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(carom::WallTools)

public:
    WallDrawTool(Lab& lab, ArenaContext& context, const Pointer& pointer)
        : Tool(lab, context, pointer.pixel), m_under(wallUnder(context, pointer))
    {
        m_wall.from = m_wall.to = snappedEnd(context, pointer.pixel, std::nullopt, std::nullopt);
    }

    std::optional<WallIndex> wall() const override { return m_under; }

    void release() override
    {
        if (!isDragging() || !m_lab.isInGesture()) {
            return;
        }
        const std::optional<Problem> problem = m_lab.preview(edits::addWall(m_wall));
        m_lab.commitGesture(LIVE_TR("Add wall"));
        announce(m_lab, problem);
        m_lab.selection().setWall(problem ? std::nullopt : std::optional<WallIndex>(m_lab.scene().walls.size() - 1));
    }

    void paint(const Canvas& canvas) const override
    {
        const auto pixelOf = [&](Vec2 position) { return canvas.geometry.poseAt({}, position).centre; };
        canvas.painter.setPen(canvas.style.pen(canvas.style.accent, 3));
        canvas.drawLine(pixelOf(m_wall.from), pixelOf(m_wall.to));
        paintWallMeasures(canvas, m_wall, m_pixel);
    }

private:
    double dragThreshold() const override { return 16; }

    void beginDrag() override
    {
        m_lab.selection().setWall(std::nullopt);
        if (mayEditInArena(m_lab)) {
            m_lab.beginGesture(Lab::Origin::Present);
        }
    }

    void drag(Vec2 pixel) override { m_wall.to = snappedEnd(m_context, pixel, m_wall.from, std::nullopt); }

    std::optional<WallIndex> m_under;
    Wall m_wall;
};

/// Drags a wall, or one of its ends.
class WallDragTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(carom::WallTools)

public:
    WallDragTool(Lab& lab, ArenaContext& context, Vec2 pressedAt, WallIndex index)
        : Tool(lab, context, pressedAt), m_index(index), m_atPress(context.scene().walls[index]), m_wall(m_atPress)
    {
        const Vec2 position = context.geometry->positionAt(pressedAt);
        const double reach =
            std::min(fingerReach(context) / context.camera.scale(), length(m_wall.to - m_wall.from) / 3);
        for (Vec2 Wall::* end : {&Wall::from, &Wall::to}) {
            m_end = length(m_wall.*end - position) <= reach ? end : m_end;
        }
    }

    std::optional<WallIndex> wall() const override { return m_index; }

    Qt::CursorShape cursor(bool isHeld) const override
    {
        return m_end ? Qt::SizeAllCursor : (isHeld ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    }

    void release() override
    {
        if (isDragging()) {
            m_lab.commitGesture(LIVE_TR("Move wall"));
            announce(m_lab, m_refusal);
        }
    }

    void paint(const Canvas& canvas) const override
    {
        if (m_end) {
            paintWallMeasures(canvas, m_wall, m_pixel);
        }
    }

private:
    void beginDrag() override
    {
        if (mayEditInArena(m_lab)) {
            m_lab.beginGesture(Lab::Origin::Present);
        }
    }

    Wall shiftedTo(Vec2 pixel) const
    {
        const Vec2 wish = m_context.geometry->positionAt(pixel) - m_context.geometry->positionAt(m_pressedAt);
        const auto shifted = [](Vec2 end, Vec2 shift) {
            return Vec2{roundedToDigits(end.x + shift.x, 15), roundedToDigits(end.y + shift.y, 15)};
        };
        Vec2 shift = roundedToStep(wish, wallStep(m_context));
        for (const Vec2 end : {m_atPress.from, m_atPress.to}) {
            shift = wallEndNear(m_context, end + wish, m_index).value_or(end + shift) - end;
        }
        return {shifted(m_atPress.from, shift), shifted(m_atPress.to, shift), m_atPress.restitution};
    }

    void drag(Vec2 pixel) override
    {
        if (m_end) {
            m_wall.*m_end = snappedEnd(m_context, pixel, m_end == &Wall::from ? m_wall.to : m_wall.from, m_index);
        } else {
            m_wall = shiftedTo(pixel);
        }
        m_refusal = m_lab.preview(edits::changeWall(m_index, [moved = m_wall](Wall& wall) { wall = moved; }));
    }

    WallIndex m_index;
    Wall m_atPress;
    Wall m_wall;
    Vec2 Wall::* m_end = nullptr;
    std::optional<Problem> m_refusal; ///< Of the last place that it was dragged to.
};

} // namespace

std::unique_ptr<Tool> wallDrawToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    return std::make_unique<WallDrawTool>(lab, context, pointer);
}

std::unique_ptr<Tool> wallToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    const std::optional<WallIndex> wall = lab.lesson().leads() ? std::nullopt : wallUnder(context, pointer);
    return wall ? std::make_unique<WallDragTool>(lab, context, pointer.pixel, *wall) : nullptr;
}

} // namespace carom
