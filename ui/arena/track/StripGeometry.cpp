#include "ui/arena/track/TrackGeometry.h"

namespace carom {

namespace {

/// A level track as a strip. The flags stand above it in lanes, so that none covers another.
class StripGeometry : public TrackGeometry {
public:
    using TrackGeometry::TrackGeometry;

    Region regionShowing(const Region& positions) const override
    {
        const double y = m_context.scene().arena.centre().y;
        return {{positions.least.x, y}, {positions.most.x, y}};
    }

    QRectF floor() const override
    {
        const QRectF picture = m_context.camera.picture();
        const QRectF ends = m_context.camera.outline(m_context.scene().arena);
        return m_context.scene().arena.hasOpenEnd()
                   ? picture
                   : QRectF(ends.left(), picture.top(), ends.width(), picture.height()) & picture;
    }

    void paintGround(const Canvas& canvas) const override { paintRail({canvas, *this}, Ruler::Grid); }
    bool hasArrowsAtRim(const Ball& /*ball*/) const override { return false; }

    Vec2 predictionRootOf(BallIndex ball, Vec2 /*velocity*/) const override
    {
        return {centreOf(ball).x, std::max(m_layout.levelOf(m_lanesUsed), 14 * m_context.style.unit)};
    }

    Vec2 forceRootAt(const Ball& /*ball*/, const Pose& contact) const override
    {
        return m_layout.pixelBeside(contact, m_layout.forceLevelOverLanes());
    }

private:
    void placeFlags() override
    {
        const QRectF picture = m_context.camera.picture();
        std::erase_if(m_flags,
                      [&](const Flag& flag) { return flag.root.x < picture.left() || flag.root.x > picture.right(); });
        std::ranges::stable_sort(m_flags, {}, [](const Flag& flag) { return flag.root.x; });
        std::vector<double> takenUpTo(m_layout.laneCount(), -never);
        for (Flag& flag : m_flags) {
            QRectF label({}, flag.label.size() + QSizeF(4, 2) * m_context.style.unit);
            label.moveLeft(std::max(0.0, std::min(flag.root.x - label.width() / 2, picture.right() - label.width())));
            const auto [left, right] = std::minmax(
                {label.left(), label.right(), flag.root.x + flag.velocityArrow, flag.root.x + flag.momentumArrow});
            const auto free = std::ranges::find_if(
                takenUpTo, [&, from = left](double end) { return end + 6 * m_layout.unit < from; });
            const auto lane = free != takenUpTo.end() ? free : std::ranges::min_element(takenUpTo);
            const auto number = static_cast<int>(lane - takenUpTo.begin());
            flag.root.y = m_layout.levelOf(number);
            flag.foot = flag.ball ? Vec2{flag.root.x, boxOf(m_context.scene().balls[*flag.ball], 0).top()} : flag.root;
            label.moveBottom(flag.root.y - 6 * m_layout.unit);
            label.moveTop(std::max(label.top(), 0.0));
            if (free != takenUpTo.end() && flag.label.width() > 0) {
                flag.labelPlace = label;
            } else {
                flag.label = {};
            }
            *lane = std::max(*lane, right);
            m_lanesUsed = std::max(m_lanesUsed, number + 1);
        }
    }

    int m_lanesUsed = 0;
};

} // namespace

std::unique_ptr<ArenaGeometry> makeStripGeometry(ArenaContext& context)
{
    return std::make_unique<StripGeometry>(context);
}

} // namespace carom
