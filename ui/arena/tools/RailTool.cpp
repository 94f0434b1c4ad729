#include "core/scene/Rounding.h"
#include "core/scene/track/TrackEdits.h"
#include "ui/arena/tools/Snapping.h"
#include "ui/arena/tools/Tool.h"

namespace carom {

namespace {

/// Tilts a section about the end that is nearer to the track's middle. Of a plain track it bends up an outer part.
class RailTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(carom::RailTool)

public:
    RailTool(Lab& lab, ArenaContext& context, Vec2 pressedAt, double x)
        : Tool(lab, context, pressedAt), m_section(sectionAt(lab.scene(), x)),
          m_splits(lab.scene().sections.size() <= 1 && !hasSlopes(lab.scene()))
    {
        const Scene& scene = lab.scene();
        const double width = sectionsOf(scene).back().length;
        if (m_splits) {
            m_liftsStart = x < width / 2;
            const double bent = std::max(width / 3, (m_liftsStart ? x : width - x) + width / 10);
            m_pivot = roundedToStep(m_liftsStart ? bent : width - bent, powerOfTenAtMost(width / 10));
            m_section = m_liftsStart ? 0 : 1;
        } else {
            const double start = sectionStart(scene, m_section);
            const double end = sectionStart(scene, m_section + 1);
            m_liftsStart = (scene.sections.size() == 1 ? 2 * x : start + end) < scene.arena.width;
            m_pivot = m_liftsStart ? end : start;
        }
    }

    Qt::CursorShape cursor(bool /*isHeld*/) const override { return Qt::SizeVerCursor; }
    void release() override
    {
        const bool wasRefused = m_refusal && m_lab.isInGesture();
        m_lab.commitGesture(LIVE_TR("Change slope"));
        announce(m_lab, wasRefused ? m_refusal : std::nullopt);
    }

private:
    void beginDrag() override
    {
        if (mayEditInArena(m_lab)) {
            m_context.profile.pin(m_lab.scene(), m_pivot);
            m_lab.beginGesture();
        }
    }
    void drag(Vec2 pixel) override
    {
        const Vec2 pivot = m_context.camera.toPixels(m_context.profile.pointAt(m_lab.scene(), m_pivot));
        const Vec2 way = Camera::directionToPixels(pixel - pivot - Vec2{0, m_context.geometry->marks().lift}) *
                         (m_liftsStart ? -1 : 1);
        const double degrees = degreesOf(way);
        const double slope = std::abs(degrees) < 1.5 ? 0 : snappedAngle(m_context, degrees);
        // A preview that the clock has passed stays, so the rail may have been split already.
        m_refusal = m_lab.preview([this, slope](Scene& scene) -> std::optional<Problem> {
            const bool splits = m_splits && scene.sections.size() <= 1;
            const Edit tilt = edits::changeSection(m_section, [slope](Section& section) { section.slope = slope; });
            if (splits && slope == 0) {
                return std::nullopt;
            }
            return splits ? edits::inTurn({edits::splitSection(m_pivot), tilt})(scene) : tilt(scene);
        });
    }

    std::size_t m_section;
    bool m_splits;
    bool m_liftsStart = false;
    double m_pivot = 0; ///< m along the track.
    std::optional<Problem> m_refusal;
};

} // namespace

std::unique_ptr<Tool> railToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    const Vec2 pixel = pointer.pixel;
    const Scene& scene = context.scene();
    const double lift = context.geometry->marks().lift;
    if (lift == 0 || isUpright(scene)) { // Only a rail lifts the bodies off the ground.
        return nullptr;
    }
    const double x = context.geometry->positionAt(pixel - Vec2{0, lift}).x;
    const Pose pose = context.geometry->poseAt({}, {x, scene.arena.centre().y});
    const bool isOnRail = std::abs(pose.wayTo(pixel).y - lift) <= fingerReach(context);
    const bool isBeyondEnds =
        x < 0 ? !scene.arena.hasOpenEnd() : x > scene.arena.width && scene.arena.boundary != Boundary::Open;
    return isOnRail && !isBeyondEnds ? std::make_unique<RailTool>(lab, context, pixel, x) : nullptr;
}

} // namespace carom
