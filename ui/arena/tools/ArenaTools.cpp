#include "ui/arena/tools/ArenaTools.h"

#include "core/scene/Rounding.h"
#include "core/scene/groups/Groups.h"
#include "ui/arena/tools/Handles.h"
#include "ui/arena/tools/Snapping.h"

namespace carom {

namespace {

constexpr std::chrono::milliseconds longestClick(180);
constexpr std::chrono::milliseconds lingerTick(15);
constexpr double longPress = 0.5; ///< s.

/// A press on the button beside the selection.
class MenuTool : public Tool {
public:
    using Tool::Tool;
    Qt::CursorShape cursor(bool /*isHeld*/) const override { return Qt::PointingHandCursor; }
    bool opensMenu() const override { return length(m_pixel - m_pressedAt) <= fingerReach(m_context); }

private:
    void drag(Vec2 /*pixel*/) override {}
};

/// Makes the ball the current one. The others stay selected if it was among them.
void bringForward(Selection& selection, BallIndex ball)
{
    std::vector<BallIndex> balls = selection.balls();
    if (std::erase(balls, ball) == 0) {
        balls.clear();
    }
    balls.push_back(ball);
    selection.set(std::move(balls));
}

} // namespace

ArenaTools::ArenaTools(Lab& lab, ArenaContext& context) : m_lab(lab), m_context(context)
{
    QObject::connect(&m_lingering, &QTimer::timeout, &m_lingering, [this] {
        m_lingering.setInterval(lingerTick);
        m_held->linger();
    });
    QObject::connect(&lab, &Lab::opened, &m_lingering, [this] {
        m_offersMenu = false;
        handOver();
        m_context.camera.holdStill(false);
    });
}

std::optional<Vec2> ArenaTools::menuButton() const
{
    const bool isAtWalls = m_context.readouts.shows(Option::DrawWalls) || m_lab.selectedWall();
    return m_offersMenu && !isAtWalls && !m_context.readouts.shows(Option::PlaceBalls) ? menuButtonOf(m_context)
                                                                                       : std::nullopt;
}

bool ArenaTools::isOnMenuButton(Vec2 pixel) const
{
    const std::optional<Vec2> button = menuButton();
    return button && length(*button - pixel) <= fingerReach(m_context);
}

bool ArenaTools::addsToSelection(Qt::KeyboardModifiers modifiers) const
{
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) ||
           m_context.readouts.shows(Option::SelectSeveral);
}

std::unique_ptr<Tool> ArenaTools::toolAt(const Pointer& pointer, bool places, bool adds)
{
    if (isOnMenuButton(pointer.pixel)) {
        return std::make_unique<MenuTool>(m_lab, m_context, pointer.pixel);
    }
    const auto firstOf = [&](std::initializer_list<ToolFinder*> finders) -> std::unique_ptr<Tool> {
        for (ToolFinder* find : finders) {
            if (std::unique_ptr<Tool> tool = find(m_lab, m_context, pointer)) {
                return tool;
            }
        }
        return nullptr;
    };
    if (m_context.readouts.shows(Option::DrawWalls)) {
        return wallDrawToolAt(m_lab, m_context, pointer);
    }
    if (!places && m_context.readouts.shows(Option::PlaceBalls)) {
        return firstOf({predictToolAt, aimToolAt, resizeToolAt, moveToolAt, catchToolAt, placeToolAt});
    }
    if (places) {
        return firstOf({predictToolAt, aimToolAt, resizeToolAt, moveToolAt, wallToolAt, placeToolAt});
    }
    std::unique_ptr<Tool> tool =
        firstOf({predictToolAt, aimToolAt, resizeToolAt, moveToolAt, wallToolAt, catchToolAt, sideToolAt, railToolAt});
    return tool ? std::move(tool) : floorToolAt(m_lab, m_context, pointer.pixel, adds);
}

void ArenaTools::take(std::unique_ptr<Tool> tool, const Pointer& pointer, bool adds)
{
    if (cancel()) {
        return;
    }
    m_pressWasOnBall = tool->ball().has_value();
    m_lab.selection().setWall(tool->wall());
    if (const std::optional<BallIndex> ball = tool->ball()) {
        m_offersMenu = true;
        if (adds) {
            m_lab.selection().toggle(*ball);
            return;
        }
        tool->takesSelection() ? bringForward(m_lab.selection(), *ball) : m_lab.selection().set({*ball});
    }
    if (tool->press()) {
        m_held = std::move(tool);
        m_held->follow(pointer);
        m_press = pointer;
        m_lingering.start(longestClick);
    }
}

void ArenaTools::press(const Pointer& pointer, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    const bool adds = addsToSelection(modifiers);
    if (button == Qt::LeftButton) {
        take(toolAt(pointer, false, adds), pointer, adds);
    } else if (button == Qt::MiddleButton) {
        take(panToolAt(m_lab, m_context, pointer), pointer, false);
    } else {
        cancel();
    }
}

void ArenaTools::doubleClick(const Pointer& pointer, Qt::KeyboardModifiers modifiers)
{
    // After a first click on a ball, the second is a snatch at it, even if it has flown on: it must not add another.
    if (!m_pressWasOnBall || !addsToSelection(modifiers)) {
        take(toolAt(pointer, !m_pressWasOnBall, false), pointer, false);
    }
}

Qt::CursorShape ArenaTools::move(const Pointer& pointer)
{
    if (m_held) {
        m_held->follow(pointer);
        if (m_held->isDragging() && m_lingering.intervalAsDuration() != lingerTick) {
            m_lingering.start(lingerTick);
        }
        return m_held->cursor(true);
    }
    const std::unique_ptr<Tool> tool = toolAt(pointer, false, false);
    m_context.ghost.reset();
    tool->hover();
    return tool->cursor(false);
}

std::unique_ptr<Tool> ArenaTools::handOver()
{
    m_lingering.stop();
    return std::exchange(m_held, nullptr);
}

bool ArenaTools::release(const Pointer& pointer)
{
    const std::unique_ptr<Tool> tool = handOver();
    if (!tool) {
        return false;
    }
    tool->follow(pointer);
    // The menu comes when the finger lifts, so one that rests before it drags never meets it.
    if (pointer.isFinger && pointer.time - m_press.time >= longPress && !tool->isDragging() && !m_lab.isInGesture() &&
        !m_lab.lesson().leads()) {
        return true;
    }
    tool->release();
    if (const std::optional<BallIndex> ball = tool->ball(); ball && !tool->isDragging()) {
        m_lab.selection().set({*ball});
    }
    m_offersMenu = m_offersMenu || m_lab.selection().balls().size() > 1;
    return tool->opensMenu();
}

void ArenaTools::letGo()
{
    if (const std::unique_ptr<Tool> tool = handOver()) {
        tool->stopPointer();
        tool->release();
    }
}

bool ArenaTools::cancel()
{
    const std::unique_ptr<Tool> tool = handOver();
    if (tool) {
        tool->cancel();
        m_lab.cancelGesture();
    }
    return tool != nullptr;
}

bool ArenaTools::selectForMenu(const Pointer& pointer)
{
    if (isOnMenuButton(pointer.pixel)) {
        return true;
    }
    for (ToolFinder* find : {moveToolAt, resizeToolAt, catchToolAt}) {
        const std::unique_ptr<Tool> tool = find(m_lab, m_context, pointer);
        if (const std::optional<BallIndex> ball = tool ? tool->ball() : std::nullopt) {
            bringForward(m_lab.selection(), *ball);
            m_lab.selection().setWall(std::nullopt);
            return true;
        }
    }
    const std::unique_ptr<Tool> atWall = wallToolAt(m_lab, m_context, pointer);
    m_lab.selection().setWall(atWall ? atWall->wall() : std::nullopt);
    return false;
}

void ArenaTools::paint(const Canvas& canvas) const
{
    if (isDragging()) {
        m_held->paint(canvas);
        return;
    }
    if (const std::optional<Vec2> handle = sizeHandleOf(m_context)) {
        paintSizeHandle(canvas, *handle);
    }
    if (const std::optional<Vec2> button = menuButton()) {
        paintMenuButton(canvas, *button);
    }
}

void ArenaTools::nudge(BallIndex ball, Vec2 direction)
{
    const double step = m_context.readouts.shows(Option::Snap) ? positionStep(m_context) : m_context.gridStep() / 5;
    const double fine = std::min(step, powerOfTenAtMost(step) / 10);
    const std::vector<BallIndex> balls = m_lab.selection().balls();
    const Edit move = edits::fromBall(ball, [=](const Ball& now) {
        const Vec2 wish = now.position + direction * step;
        return balls.size() > 1 ? edits::dragBalls(balls, ball, wish, fine) : edits::dragBall(ball, wish, fine);
    });
    announce(m_lab, m_lab.edit(balls.size() > 1 ? Text(LIVE_TR("Move selection")) : Text(LIVE_TR("Move ball")), move,
                               QStringLiteral("move %1").arg(ball)));
}

void ArenaTools::nudgeVelocity(BallIndex ball, Vec2 direction)
{
    const DisplayUnit unit = m_context.readouts.unit(Dimension::Speed);
    const double step = powerOfTenAtMost(unit.fromSi(20 * m_context.style.unit / m_context.arrows.pixelsPerSpeed()));
    const Edit change = edits::fromBall(ball, [=](const Ball& now) {
        return edits::setVelocity(ball, snappedVelocity(unit, now.velocity + direction * unit.toSi(step), step / 10));
    });
    announce(m_lab, m_lab.edit(LIVE_TR("Change velocity"), change, QStringLiteral("aim %1").arg(ball)));
}

bool ArenaTools::arrowKey(Vec2 direction, Qt::KeyboardModifiers modifiers)
{
    const std::optional<BallIndex> ball = m_lab.selection().current();
    const BallIndex count = m_lab.scene().ballCount();
    if (modifiers == Qt::AltModifier || modifiers == (Qt::ControlModifier | Qt::ShiftModifier)) {
        m_context.camera.pan(Camera::directionToPixels(direction) * (-30 * m_context.style.unit));
        return true;
    }
    if (!ball) {
        return false;
    }
    if (modifiers == Qt::NoModifier && direction.x == 0) {
        m_lab.selection().set({(*ball + (direction.y < 0 ? 1 : count - 1)) % count});
    } else if (modifiers == Qt::ControlModifier && mayEditInArena(m_lab)) {
        nudge(*ball, direction);
    } else if (modifiers == Qt::ShiftModifier && mayEditInArena(m_lab)) {
        nudgeVelocity(*ball, direction);
    } else {
        return false;
    }
    return true;
}

} // namespace carom
