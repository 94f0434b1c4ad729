#include "core/physics/Heights.h"
#include "ui/arena/track/TrackGeometry.h"

namespace carom {

namespace {

/// A track with slopes or threads, seen from the side. Each body is drawn as on a strip, and turned into its pose.
class SideGeometry : public TrackGeometry {
public:
    explicit SideGeometry(ArenaContext& context) : TrackGeometry(context)
    {
        m_marks.leastRadius = 4 * context.style.unit;
        m_marks.hasCentreOfMassPath = false;
        for (BallIndex ball = 0; ball < context.scene().ballCount(); ++ball) {
            m_places.push_back(context.profile.poseIn(context.scene(), context.frame(), ball));
        }
    }

    Region regionShowing(const Region& positions) const override
    {
        return m_context.profile.regionBetween(m_context.scene(), positions.least.x, positions.most.x);
    }

    void layOut(const QRectF& picture) override
    {
        frame(picture, roomIn(picture));
        keepBodiesRecognisable();
        TrackGeometry::layOut(picture);
    }

    QRectF floor() const override { return m_context.camera.picture(); }
    void paintGround(const Canvas& canvas) const override { paintRail({canvas, *this}, Ruler::AlongRail); }

    void paintBodies(const Canvas& canvas) const override
    {
        paintHeights(canvas);
        TrackGeometry::paintBodies(canvas);
    }

    bool isCarried(BallIndex ball) const override
    {
        return ball < m_places.size() && carrierOf(m_context.scene(), m_context.frame(), ball).value_or(ball) != ball;
    }

    Vec2 positionAt(Vec2 pixel) const override
    {
        const Scene& scene = m_context.scene();
        return {m_context.profile.placeNear(scene, m_context.camera.toMetres(pixel)), scene.arena.centre().y};
    }

    bool hasArrowsAtRim(const Ball& ball) const override { return !standsOnRail(m_context.scene(), ball); }

    Vec2 predictionRootOf(BallIndex ball, Vec2 /*velocity*/) const override
    {
        return m_layout.pixelBeside(poseOf(ball), m_layout.forceLevelOverFlags());
    }

    Vec2 forceRootAt(const Ball& ball, const Pose& contact) const override
    {
        return hasArrowsAtRim(ball) ? contact.centre : m_layout.pixelBeside(contact, m_layout.forceLevelOverFlags());
    }

    QTransform turnInto(const Pose& pose) const override
    {
        const Vec2 origin = pose.centre - pose.turned({pose.centre.x, m_layout.bumperLevel()});
        return {pose.along.x, pose.along.y, -pose.up().x, -pose.up().y, origin.x, origin.y};
    }

private:
    Pose placeAt(const Ball& ball, Vec2 position) const override
    {
        return m_context.profile.poseAt(m_context.scene(), ball, position.x);
    }

    Pose placeOf(BallIndex ball) const override { return m_places[ball]; }
    Vec2 wayToCentre(const Pose& pose, Vec2 pixel) const override { return pose.centre - pixel; }

    /// A high track in a low picture would make specks of its bodies. The view then stays close to them, and widens
    /// only as they part. By then they are far enough from each other to be drawn larger than they are.
    void keepBodiesRecognisable()
    {
        constexpr double leastRadius = 6; // Pixels.
        constexpr double wishedRadius = 8;
        Camera& camera = m_context.camera;
        const Scene& scene = m_context.scene();
        const Region& whole = camera.region();
        double smallest = never;
        Region bodies{whole.most, whole.least};
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            const Vec2 place = m_places[ball].centre;
            const Ball& given = scene.balls[ball];
            bodies.include(
                {std::clamp(place.x, whole.least.x, whole.most.x), std::clamp(place.y, whole.least.y, whole.most.y)},
                2 * given.radius);
            smallest = given.look == Look::Bullet ? smallest : std::min(smallest, given.radius);
        }
        const bool lacksHeight = whole.size().x * camera.fittingScale() < camera.picture().width() / 2;
        const bool closesIn = m_context.showsTools && !m_context.lab.editsNow() && lacksHeight &&
                              smallest * camera.fittingScale() < leastRadius;
        if (closesIn) {
            m_marks.leastRadius = std::max(m_marks.leastRadius, leastRadius);
        }
        if (!m_context.lab.isInGesture()) {
            camera.setFocus(closesIn ? camera.focusOn(bodies, wishedRadius / smallest, true) : Camera::Focus());
        }
    }

    void placeFlags() override
    {
        std::erase_if(m_flags, [&](const Flag& flag) { return !m_context.camera.sees(flag.root); });
        for (Flag& flag : m_flags) {
            flag.foot = flag.root;
            if (!flag.ball) {
                continue;
            }
            const Ball& given = m_context.scene().balls[*flag.ball];
            const Pose pose{flag.root, flag.along};
            if (hasArrowsAtRim(given)) {
                flag.root = flag.foot = rootOf(*flag.ball, {flag.velocityArrow + flag.momentumArrow, 0});
            } else {
                // Neighbours take turns, so that their arrows do not lie on each other.
                flag.root = m_layout.pixelBeside(pose, m_layout.levelOf(0) - (*flag.ball % 2) * m_layout.arrowHeight());
                flag.foot = m_layout.pixelBeside(pose, boxOf(given, 0).top());
            }
        }
    }

    std::vector<Pose> m_places;
};

} // namespace

std::unique_ptr<ArenaGeometry> makeSideGeometry(ArenaContext& context)
{
    return std::make_unique<SideGeometry>(context);
}

} // namespace carom
