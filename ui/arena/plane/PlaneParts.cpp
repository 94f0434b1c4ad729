#include "ui/arena/plane/PlaneLayers.h"

#include <QCoreApplication>

namespace carom {
namespace {

struct PlanePartsPainter : Canvas {
    Vec2 pixelOf(Vec2 position) const { return geometry.poseAt({}, position).centre; }

    void paintRing(const Ring& ring) const
    {
        const Vec2 centre = pixelOf(ring.centre);
        const double radius = ring.radius * camera.scale();
        setPenAndBrush(style.pen(withAlpha(style.legible(0x0072b2), 0.7), 3), withAlpha(QColor(0x0072b2), 0.16));
        drawCircle(centre, radius);
        setPenAndBrush(Qt::NoPen, withAlpha(QColor(0xc2294b), 0.25));
        drawCircle(centre, radius / 3);
    }

    void paintWalls() const
    {
        const bool areFew = scene.walls.size() <= mostLabelledBalls;
        for (const WallFace& face : facesOf(scene)) {
            if (context.showsTools && face.wall == lab.selectedWall()) {
                painter.setPen(style.pen(withAlpha(style.accent, 0.35), 11));
                drawLine(pixelOf(face.from), pixelOf(face.to));
            }
            painter.setPen(style.pen(blend(style.ink, style.paper, 0.2), areFew ? 3 : 2));
            drawLine(pixelOf(face.from), pixelOf(face.to), areFew ? 1 : 0);
        }
        if (const std::optional<WallIndex> wall = lab.selectedWall(); wall && context.showsTools) {
            setPenAndBrush(style.pen(style.accent, 1.5), style.paper);
            for (const Vec2 end : {scene.walls[*wall].from, scene.walls[*wall].to}) {
                painter.drawRect(squareAround(pixelOf(end), 5 * style.unit));
            }
        }
    }

    /// Says what acts on the balls, since a picture at rest cannot show it.
    void nameThePull() const
    {
        const QRectF floor = geometry.floor();
        const Vec2 corner{floor.right() - 16 * style.unit, floor.top() + 12 * style.unit};
        const HiddenValues& hidden = lab.options().hidden();
        if (scene.isFromSide) {
            const Vec2 tip = corner + Vec2{0, 34 * style.unit};
            drawArrow(painter, corner, tip, style.pen(style.muted, 2));
            labels.avoidLine(corner, tip);
            addValue("g", hidden.hides(QString("g")) ? "?" : readouts.given(Dimension::Acceleration, scene.gravity),
                     style.muted, (corner + tip) / 2, {-1, 0}, 1);
        } else if (scene.friction > 0) {
            addValue("μ", hidden.hides(QString("mu")) ? "?" : readouts.given(Dimension::None, scene.friction),
                     style.muted, corner, {-1, 1}, 1);
        }
    }

    /// A cross on the ground, and over it a line from the place under the take-off. `level` keeps the lines apart.
    void paintLanding(const Ball& ball, const Landing& landing, int level, const QString& note) const
    {
        const QColor color = note.isEmpty() ? style.legible(ball.color) : style.muted;
        const Vec2 place = landing.place.value_or(Vec2{});
        const Vec2 ground = pixelOf(place - Vec2{0, ball.radius});
        const double size = 6 * style.unit;
        painter.setPen(style.pen(color, 2.4));
        drawLine(ground - Vec2{size, size}, ground + Vec2{size, size});
        drawLine(ground - Vec2{size, -size}, ground + Vec2{size, -size});

        const double range = std::abs(place.x - landing.takeOff.x);
        if (range < ball.radius || level >= static_cast<int>(mostBallsWithSpeeds) || context.isConstructing()) {
            return;
        }
        const Vec2 end = ground - Vec2{0, 2 * geometry.radiusOf(ball) + (10 + 26 * level) * style.unit};
        const Vec2 start{pixelOf(landing.takeOff).x, end.y};
        painter.setPen(style.pen(color, 1, Qt::DotLine));
        drawLine(ground, end);
        drawArrow(painter, start, end, style.pen(color, 1.2), ArrowHead::Open);
        labels.avoidLine(start, end);
        const QString text = readouts.result(Dimension::Length, range, range);
        addLabel(note.isEmpty() ? text : text + " (" + note + ')', color, (start + end) / 2, {0, -1});
    }

    void paintLandings() const
    {
        std::vector<std::tuple<const Ball*, Landing, QString>> all;
        const auto add = [&](const Scene& own, const std::vector<Landing>& landings, const QString& note) {
            for (std::size_t ball = 0; ball < landings.size(); ++ball) {
                const auto isSame = [&](const auto& known) { return std::get<Landing>(known) == landings[ball]; };
                if (landings[ball].place && std::ranges::none_of(all, isSame)) {
                    all.emplace_back(&own.balls[ball], landings[ball], note);
                }
            }
        };
        add(scene, frame.landings, {});
        if (const auto trial = lab.earlierTrial(); trial && playback.time() > 0) {
            add(trial->run.scene(), trial->run.timeline().simulation().state().landings,
                QCoreApplication::translate("Arena", "trial %1").arg(trial->number));
        }
        std::ranges::sort(all, {}, [](const auto& own) {
            const auto& landing = std::get<Landing>(own);
            return std::abs(landing.place.value_or(Vec2{}).x - landing.takeOff.x);
        });
        // A box that is played with stays calm, unless values are asked for.
        const bool isRead = !lab.editsNow() || readouts.shows(Option::Values);
        for (int level = isRead ? 0 : mostBallsWithSpeeds; const auto& [ball, landing, note] : all) {
            paintLanding(*ball, landing, level++, note);
        }
    }

    void paint() const
    {
        insideEdges([this] {
            if (scene.ring) {
                paintRing(*scene.ring);
            }
            paintWalls();
        });
        if (!context.isThumbnail) {
            nameThePull();
            paintLandings();
        }
    }
};

} // namespace

void paintPlaneParts(const Canvas& canvas)
{
    PlanePartsPainter{canvas}.paint();
}

} // namespace carom
