#include "core/scene/Limits.h"
#include "core/scene/track/TrackEdits.h"
#include "ui/arena/layers/Grid.h"
#include "ui/arena/track/TrackGeometry.h"

namespace carom {

namespace {

/// The part of a section's rail that is in the picture.
struct Stretch {
    Section section;
    std::size_t place; ///< The section's place among all sections.
    Pose start;        ///< It lies on the rail's upper edge.
    double pixels;     ///< The length of the stretch.
    double x;          ///< The metres along the track at its start.

    Vec2 at(double along, double under) const { return start.centre + start.turned({along, under}); }
};

struct RailPainter : TrackCanvas {
    Ruler ruler;
    double thickness = 6 * layout.unit;
    bool upright = isUpright(scene);

    void paint() const
    {
        painter.fillRect(camera.picture().toAlignedRect(), style.paper);
        const std::vector<Stretch> stretches = stretchesInSight();
        for (const Stretch& stretch : stretches) {
            paintStretch(stretch);
        }
        paintEnd(0, -1);
        paintEnd(scene.arena.width, 1);
        if (context.isThumbnail || geometry.floor().isEmpty()) {
            return;
        }
        for (const Stretch& stretch : stretches) {
            labelFriction(stretch);
            markSlope(stretch);
        }
        ruler == Ruler::Grid ? ruleGrid() : ruleAlongRail(stretches);
        markPositiveDirection();
    }

    std::vector<Stretch> stretchesInSight() const
    {
        const std::vector<Section> sections = sectionsOf(scene);
        const double scale = camera.scale();
        const QRectF picture = camera.picture();
        const double far = length(camera.toMetres(toVec(picture.center())) - context.profile.pointAt(scene, 0)) +
                           (picture.width() + picture.height()) / scale + sectionStart(scene, sections.size());
        // At a bend, the rails of two sections meet beside the line of the centres.
        const auto overhang = [&](std::size_t edge) {
            const double bend =
                edge == 0 || edge == sections.size() ? 0 : sections[edge].slope - sections[edge - 1].slope;
            return (layout.lift + thickness / 2) / scale *
                   std::tan(std::clamp(bend, -120.0, 120.0) * std::numbers::pi / 360);
        };
        std::vector<Stretch> stretches;
        for (std::size_t place = 0; place < sections.size(); ++place) {
            const double start = sectionStart(scene, place);
            const double from = place == 0 && scene.arena.hasOpenEnd() ? -far : start - overhang(place);
            const double end =
                place + 1 == sections.size() ? far : start + sections[place].length + overhang(place + 1);
            const double to = scene.arena.boundary == Boundary::Open ? end : std::min(end, scene.arena.width);
            Pose pose{camera.toPixels(context.profile.pointAt(scene, start)),
                      Camera::directionToPixels(fromPolar(1, sections[place].slope))};
            pose.centre = layout.pixelBeside(pose, layout.rail);
            const auto pixelAt = [&](double x) { return pose.centre + pose.along * ((x - start) * scale); };
            if (const auto seen = clipped(pixelAt(from), pixelAt(to), picture + QMarginsF(9, 9, 9, 9));
                seen && to > from) {
                const Vec2 first = toVec(seen->p1());
                stretches.push_back(
                    {sections[place], place, {first, pose.along}, seen->length(), start + pose.wayTo(first).x / scale});
            }
        }
        return stretches;
    }

    /// A rough stretch is darker and has teeth.
    void paintStretch(const Stretch& stretch) const
    {
        const double depth = upright ? thickness / 4 : thickness;
        const bool isRough = stretch.section.friction > 0;
        const double tooth = 4 * layout.unit;
        const double top = isRough ? 0.3 * tooth : 0;
        setPenAndBrush(Qt::NoPen, isRough ? style.legible(0x8a5a2b) : blend(style.muted, style.paper, 0.3));
        painter.drawPolygon(toPolygon({stretch.at(stretch.pixels, top), stretch.at(stretch.pixels, depth),
                                       stretch.at(0, depth), stretch.at(0, top)}));
        // As one outline, the teeth take far longer to fill.
        for (int corner = 2; isRough && corner * tooth < stretch.pixels; corner += 2) {
            painter.drawConvexPolygon(toPolygon({stretch.at((corner - 2.25) * tooth, top + tooth / 4),
                                                 stretch.at((corner - 1) * tooth, -0.7 * tooth),
                                                 stretch.at((corner + 0.25) * tooth, top + tooth / 4)}));
        }
        labels.avoidLine(stretch.at(0, depth / 2), stretch.at(stretch.pixels, depth / 2), 0.5);
        if (ruler == Ruler::AlongRail && stretch.x > 0) { // A dot fills the gap at a bend.
            drawCircle(stretch.at(0, depth / 2), depth / 2);
        }
    }

    /// Writes under the rail, unless that place is taken.
    void writeUnder(const Stretch& stretch, double along, const MathBox& text) const
    {
        QRectF place({}, text.size());
        const Vec2 down = -stretch.start.up();
        const double clear = (std::abs(down.x) * place.width() + std::abs(down.y) * place.height()) / 2;
        place.moveCenter(toPoint(stretch.at(along, thickness + 5 * layout.unit + clear)));
        if (camera.picture().adjusted(0, 0, 0, 4).contains(place) && !labels.isTaken(place + QMarginsF(6, 0, 6, 0))) {
            text.draw(painter, place.topLeft() + QPointF(0, text.ascent()));
            labels.reserve(place);
        }
    }

    /// On a ramp, the coefficient leaves the lower end to the angle.
    void labelFriction(const Stretch& stretch) const
    {
        if (const Section& section = stretch.section; section.friction != 0) {
            const QString value =
                readouts.given(Dimension::None, section.friction, readouts.hidden().hides(u"friction", stretch.place));
            painter.setPen(style.ink);
            writeUnder(stretch, (section.slope < 0 && !upright ? 0.4 : 0.6) * stretch.pixels,
                       MathBox::formula(valueEquation("μ", value), style.scaledFont(1.1, true)));
        }
    }

    /// Marks the angle between a ramp and the horizontal, at the ramp's foot.
    void markSlope(const Stretch& stretch) const
    {
        const double slope = stretch.section.slope;
        if (slope == 0 || upright) {
            return;
        }
        const Vec2 foot = stretch.at(slope > 0 ? 0 : stretch.pixels, thickness);
        const Vec2 underRamp{slope > 0 ? 1.0 : -1.0, 0};
        const double radius = std::min(0.4 * stretch.pixels, 56 * style.unit);
        setPenAndBrush(style.pen(style.muted, 1), Qt::NoBrush);
        drawLine(foot, foot + underRamp * (1.3 * radius));
        painter.drawArc(squareAround(foot, radius), slope > 0 ? 0 : 180 * 16, qRound(16 * slope));

        const MathBox text = MathBox::plain(
            readouts.given(Dimension::Angle, std::abs(slope), readouts.hidden().hides(u"slope", stretch.place)),
            style.scaledFont(1.1, true));
        QRectF place({}, text.size() + QSizeF(4, 2) * style.unit);
        // The number stands inside the angle, or under the horizontal if the angle is too narrow for it.
        const bool fitsInside = radius * std::tan(std::abs(slope) * std::numbers::pi / 180) > place.height();
        place.moveCenter(toPoint(foot + underRamp * (fitsInside ? radius + place.width() / 2 + style.unit : radius) +
                                 Vec2{0, (fitsInside ? -1 : 1) * (place.height() / 2 + style.unit)}));
        const bool isFree = camera.picture().contains(place) && !labels.isTaken(place);
        labels.add({text, style.ink, clamped(foot + underRamp * radius, camera.picture()), underRamp,
                    isFree ? std::optional(place) : std::nullopt});
        labels.reserve(
            QRectF(toPoint(foot), toPoint(foot + underRamp * radius - Vec2{0, place.height()})).normalized());
    }

    void ruleAlongRail(const std::vector<Stretch>& stretches) const
    {
        const double step = context.roundLength(50);
        const double under = upright ? 0 : thickness;
        const DisplayUnit shown = rulerUnit(*this);
        painter.setPen(style.pen(style.muted, 1));
        for (const Stretch& stretch : stretches) {
            const double start = stretch.x - rulerZero(*this).x;
            const double first = std::ceil(start / step - tolerance::rulerEnd);
            for (int tick = 0; tick <= 1 + stretch.pixels / (step * camera.scale()); ++tick) {
                const double x = (first + tick) * step;
                if (const double along = (x - start) * camera.scale(); along <= stretch.pixels + 1) {
                    painter.drawLine(toPoint(stretch.at(along, under)),
                                     toPoint(stretch.at(along, under + 5 * layout.unit)));
                    writeUnder(stretch, along, MathBox::plain(rulerNumber(shown, x), style.scaledFont(0.95)));
                }
            }
        }
    }

    void ruleGrid() const
    {
        const double under = layout.rail + thickness;
        painter.setFont(style.scaledFont(std::min(0.88 * layout.unit / style.unit, 1.05)));
        for (const GridLine& line : gridLines(*this, &Vec2::x)) {
            if (readouts.shows(Option::Grid)) {
                drawGridLine(*this, {line.pixel, {}}, {line.pixel, 0}, {line.pixel, layout.rail - 4 * layout.unit});
            }
            const double tick = (line.number.isEmpty() ? 3 : 5) * layout.unit;
            painter.fillRect(QRectF(line.pixel - style.unit / 2, under, style.unit, tick).toRect(), style.muted);
            drawGridNumber(*this, line, under + 3 * layout.unit);
        }
    }

    void markPositiveDirection() const
    {
        const MathBox text = MathBox::plain(QCoreApplication::translate("Arena", "positive direction"), style.font);
        const Vec2 tip = toVec(camera.picture().topRight()) + Vec2{-10, 13} * style.unit;
        const Vec2 tail = tip - Vec2{26 * style.unit, 0};
        const Vec2 origin = tail + Vec2{-text.width() - 6 * style.unit, 4.5 * style.unit};
        const QRectF place(QPointF(origin.x, 0), toPoint(tip + Vec2{0, 9 * style.unit}));
        if (std::ranges::any_of(track.flags(), [&](const Flag& flag) {
                return flag.labelPlace && flag.labelPlace->intersects(place);
            })) {
            return; // The mark gives way for the moment in which a cart's label passes by.
        }
        const Vec2 half =
            upright ? Vec2{0, -std::copysign(10 * style.unit, scene.sections.front().slope)} : (tip - tail) / 2;
        drawArrow(painter, (tail + tip) / 2 - half, (tail + tip) / 2 + half, style.pen(style.muted, 1.4),
                  ArrowHead::Open);
        text.draw(painter, toPoint(origin));
        labels.reserve(place);
    }

    /// Paints an end stop, or the line across which carts wrap around. An upright track has a floor and a ceiling.
    void paintEnd(double x, double outward) const
    {
        const Pose pose = geometry.poseAt({{}, {}, 1, 0}, {x, scene.arena.centre().y});
        if (!camera.sees(pose.centre, 100)) {
            return;
        }
        const double reach = layout.lift + 70 * layout.unit;
        const double top =
            upright ? layout.bumperLevel() - reach : layout.rail - std::max(52 * layout.unit, 1.5 * layout.lift);
        const double bottom = upright ? layout.bumperLevel() + reach : layout.rail + thickness;
        painter.save();
        painter.setTransform(track.turnInto(pose), true);
        if (outward > 0 ? scene.arena.hasWalls() : scene.arena.boundary == Boundary::Walls) {
            const QRectF stop = QRectF(pose.centre.x, top, outward * 9 * layout.unit, bottom - top).normalized();
            painter.fillRect(stop, blend(style.ink, style.paper, 0.2));
            labels.reserve(track.turnInto(pose).mapRect(stop));
        } else if (scene.arena.boundary == Boundary::Wrap) {
            painter.setPen(style.pen(style.muted, 2, Qt::DashLine));
            painter.drawLine(QPointF(pose.centre.x, top), QPointF(pose.centre.x, layout.rail));
        }
        painter.restore();
    }
};

} // namespace

void paintRail(const TrackCanvas& canvas, Ruler ruler)
{
    RailPainter{canvas, ruler}.paint();
}

} // namespace carom
