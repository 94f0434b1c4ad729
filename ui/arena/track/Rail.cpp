#include "core/scene/Rounding.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/Grid.h"
#include "ui/arena/layers/Layers.h"

#include <QPainter>

namespace carom {

namespace {

constexpr double railThickness = 6;

/// The part of a section's rail that is in the picture.
struct Stretch {
    Section section;
    std::size_t place; ///< Among the sections.
    Pose start;        ///< On the rail's upper edge.
    double pixels;     ///< Its length.
    double x;          ///< m along the track, at its start.

    Vec2 at(double along, double under) const { return start.centre + start.turned({along, under}); }
};

std::vector<Stretch> stretchesIn(const ArenaContext& context)
{
    const Scene& scene = context.scene();
    const std::vector<Section> sections = sectionsOf(scene);
    const double scale = context.camera.scale();
    const QRectF picture = context.camera.picture();
    const double far = length(context.camera.toMetres(toVec(picture.center())) - context.side.pointAt(scene, 0)) +
                       (picture.width() + picture.height()) / scale + sectionStart(scene, sections.size());
    const bool isOpen = scene.arena.boundary == Boundary::Open;
    // At a bend, the rails of two sections meet beside the line of the centres.
    const auto overhang = [&](std::size_t edge) {
        const double bend = edge == 0 || edge == sections.size() ? 0 : sections[edge].slope - sections[edge - 1].slope;
        return (context.track.lift + railThickness / 2 * context.track.unit) / scale *
               std::tan(std::clamp(bend, -120.0, 120.0) * std::numbers::pi / 360);
    };
    std::vector<Stretch> stretches;
    for (std::size_t place = 0; place < sections.size(); ++place) {
        const double start = sectionStart(scene, place);
        const double from = place == 0 && scene.arena.hasOpenEnd() ? -far : start - overhang(place);
        const double end = place + 1 == sections.size() ? far : start + sections[place].length + overhang(place + 1);
        const double to = isOpen ? end : std::min(end, scene.arena.width);
        Pose pose = context.inPixels({context.side.pointAt(scene, start), fromPolar(1, sections[place].slope)});
        pose.centre = context.track.pixelBeside(pose, context.track.rail);
        const auto pixelAt = [&](double x) { return pose.centre + pose.along * ((x - start) * scale); };
        if (const std::optional<QLineF> seen = clipped(pixelAt(from), pixelAt(to), picture + QMarginsF(9, 9, 9, 9));
            seen && to > from) {
            stretches.push_back({sections[place],
                                 place,
                                 {toVec(seen->p1()), pose.along},
                                 seen->length(),
                                 start + pose.wayTo(toVec(seen->p1())).x / scale});
        }
    }
    return stretches;
}

/// A rough one is darker and has teeth.
void paintStretch(QPainter& painter, const ArenaContext& context, const Stretch& stretch)
{
    const PaintStyle& style = context.style;
    const double thickness = (isUpright(context.scene()) ? 1.5 : railThickness) * context.track.unit;
    const bool isRough = stretch.section.friction > 0;
    QPolygonF outline{toPoint(stretch.at(stretch.pixels, 0)), toPoint(stretch.at(stretch.pixels, thickness)),
                      toPoint(stretch.at(0, thickness)), toPoint(stretch.at(0, 0))};
    const double tooth = 4 * context.track.unit;
    for (int corner = 1; isRough && corner * tooth < stretch.pixels; ++corner) {
        outline << toPoint(stretch.at(corner * tooth, corner % 2 == 0 ? 0.3 * tooth : -0.7 * tooth));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(isRough ? style.legible(0x8a5a2b) : blend(style.muted, style.paper, 0.3));
    painter.drawPolygon(outline);
    if (context.track.isFromSide && stretch.x > 0) { // It fills the gap at a bend.
        painter.drawEllipse(toPoint(stretch.at(0, thickness / 2)), thickness / 2, thickness / 2);
    }
}

/// Writes under the rail, unless that place is taken.
void writeUnder(QPainter& painter, ArenaContext& context, const Stretch& stretch, double along, const MathBox& text)
{
    QRectF place({}, text.size());
    const Vec2 down = -stretch.start.up();
    const double clear = (std::abs(down.x) * place.width() + std::abs(down.y) * place.height()) / 2;
    place.moveCenter(toPoint(stretch.at(along, (railThickness + 5) * context.track.unit + clear)));
    if (context.camera.picture().adjusted(0, 0, 0, 4).contains(place) &&
        !context.labels.isTaken(place + QMarginsF(6, 0, 6, 0))) {
        text.draw(painter, place.topLeft() + QPointF(0, text.ascent()));
        context.labels.reserve(place);
    }
}

void labelStretch(QPainter& painter, ArenaContext& context, const Stretch& stretch)
{
    QStringList values;
    if (stretch.section.slope != 0 && !isUpright(context.scene())) {
        values << "\\text{" +
                      withUnit(
                          context.unlessHidden(formatNumber(std::abs(stretch.section.slope)), u"slope", stretch.place),
                          units::angle) +
                      '}';
    }
    if (stretch.section.friction != 0) {
        values << "μ = \\text{" +
                      context.unlessHidden(formatGiven(stretch.section.friction), u"friction", stretch.place) + '}';
    }
    if (!values.isEmpty()) {
        painter.setPen(context.style.ink);
        writeUnder(painter, context, stretch, 0.6 * stretch.pixels,
                   MathBox::formula(values.join("\\text{, }"), context.style.scaledFont(1.1, true)));
    }
}

/// From the side, the ruler follows the rail.
void ruleStretch(QPainter& painter, ArenaContext& context, const Stretch& stretch)
{
    const double step = niceAtLeast(50 * context.style.unit / context.camera.scale());
    const double under = (isUpright(context.scene()) ? 0 : railThickness) * context.track.unit;
    const double first = std::ceil(stretch.x / step - 1e-3);
    painter.setPen(context.style.pen(context.style.muted, 1));
    for (int tick = 0; tick <= 1 + stretch.pixels / (step * context.camera.scale()); ++tick) {
        const double x = (first + tick) * step;
        if (const double along = (x - stretch.x) * context.camera.scale(); along <= stretch.pixels + 1) {
            painter.drawLine(toPoint(stretch.at(along, under)),
                             toPoint(stretch.at(along, under + 5 * context.track.unit)));
            writeUnder(
                painter, context, stretch, along,
                MathBox::plain(withUnit(formatNumber(x + 0.0, 10), units::length), context.style.scaledFont(0.95)));
        }
    }
}

void paintRuler(QPainter& painter, ArenaContext& context)
{
    const TrackLayout& track = context.track;
    const double under = track.rail + railThickness * track.unit;
    painter.setFont(context.style.scaledFont(std::min(0.88 * track.unit / context.style.unit, 1.05)));
    for (const GridLine& line : gridLines(context, &Vec2::x, painter.font())) {
        if (context.shows(Option::Grid)) {
            drawGridLine(painter, context, {line.pixel, {}}, {line.pixel, 0, 0, track.rail - 4 * track.unit});
        }
        const double tick = (line.number.isEmpty() ? 3 : 5) * track.unit;
        painter.fillRect(QRectF(line.pixel - context.style.unit / 2, under, context.style.unit, tick).toRect(),
                         context.style.muted);
        drawGridNumber(painter, context, line, {line.pixel, under + 3 * track.unit}, {0, 1});
    }
}

void markPositiveDirection(QPainter& painter, ArenaContext& context)
{
    const PaintStyle& style = context.style;
    const MathBox text = MathBox::plain(QCoreApplication::translate("Arena", "positive direction"), style.font);
    const Vec2 tip = toVec(context.camera.picture().topRight()) + Vec2{-10, 13} * style.unit;
    const Vec2 tail = tip - Vec2{26 * style.unit, 0};
    const Vec2 origin = tail + Vec2{-text.width() - 6 * style.unit, 4.5 * style.unit};
    const QRectF place(QPointF(origin.x, 0), toPoint(tip + Vec2{0, 9 * style.unit}));
    if (std::ranges::any_of(context.track.flags, [&](const TrackLayout::Flag& flag) {
            return flag.labelPlace && flag.labelPlace->intersects(place);
        })) {
        return; // For the moment in which a cart's label passes by.
    }
    const Vec2 half = isUpright(context.scene())
                          ? Vec2{0, -std::copysign(10 * style.unit, context.scene().sections.front().slope)}
                          : (tip - tail) / 2;
    drawArrow(painter, (tail + tip) / 2 - half, (tail + tip) / 2 + half, style.pen(style.muted, 1.4), ArrowHead::Open);
    text.draw(painter, toPoint(origin));
    context.labels.reserve(place);
}

/// An end stop, or the line across which carts wrap around. An upright track has a floor and a ceiling.
void paintEnd(QPainter& painter, ArenaContext& context, double x, double outward)
{
    const PaintStyle& style = context.style;
    const TrackLayout& track = context.track;
    const Scene& scene = context.scene();
    const Pose pose = context.poseAt({{}, {}, 1, 0}, {x, scene.arena.centre().y});
    if (!context.isNear(pose.centre, 100)) {
        return;
    }
    const double reach = track.lift + 70 * track.unit;
    const double top = isUpright(scene) ? track.bumperLevel() - reach
                                        : std::min(track.rail - 52 * track.unit, track.rail - 1.5 * track.lift);
    const double bottom = isUpright(scene) ? track.bumperLevel() + reach : track.rail + railThickness * track.unit;
    painter.save();
    painter.setTransform(track.turnInto(pose), true);
    if (outward > 0 ? scene.arena.hasWalls() : scene.arena.boundary == Boundary::Walls) {
        const QRectF stop(QPointF(pose.centre.x, top), QPointF(pose.centre.x + outward * 9 * track.unit, bottom));
        painter.fillRect(stop.normalized(), blend(style.ink, style.paper, 0.2));
        context.labels.reserve(track.turnInto(pose).mapRect(stop.normalized()));
    } else if (scene.arena.boundary == Boundary::Wrap) {
        painter.setPen(style.pen(style.muted, 2, Qt::DashLine));
        painter.drawLine(QPointF(pose.centre.x, top), QPointF(pose.centre.x, track.rail));
    }
    painter.restore();
}

} // namespace

void paintRail(QPainter& painter, ArenaContext& context)
{
    const std::vector<Stretch> stretches = stretchesIn(context);
    for (const Stretch& stretch : stretches) {
        paintStretch(painter, context, stretch);
    }
    paintEnd(painter, context, 0, -1);
    paintEnd(painter, context, context.scene().arena.width, 1);
    if (!context.isThumbnail && !context.floor().isEmpty()) {
        for (const Stretch& stretch : stretches) {
            labelStretch(painter, context, stretch);
        }
        if (context.track.isFromSide) {
            for (const Stretch& stretch : stretches) {
                ruleStretch(painter, context, stretch);
            }
        } else {
            paintRuler(painter, context);
        }
        markPositiveDirection(painter, context);
    }
}

} // namespace carom
