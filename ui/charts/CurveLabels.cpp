#include "ui/charts/CurveLabels.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"

namespace carom {

namespace {

constexpr double usualLabelScale = 0.92;
/// The factor by which labels shrink at a time until they fit.
constexpr double smallerLabels = 0.87;
/// Units between labels above each other, which would otherwise read as the lines of one.
constexpr double labelGap = 3;

/// An upright stretch, in pixels from the top of the picture.
struct Extent {
    double top = never;
    double bottom = -never;

    /// The gap is negative if they overlap.
    double gapTo(const QRectF& box) const { return std::max(top - box.bottom(), box.top() - bottom); }
};

/// Moves labels apart as little as it takes, keeping their order from top to bottom.
void spreadOut(std::vector<ChartLabel>& labels, const QRectF& room, double gap)
{
    struct Pile {
        std::size_t count;
        double top;
        double height;
    };
    std::ranges::stable_sort(labels, {}, [](const ChartLabel& label) { return qRound(label.box.center().y()); });
    std::vector<Pile> piles;
    for (const ChartLabel& label : labels) {
        Pile pile{1, label.box.top(), label.box.height() + gap};
        for (;; piles.pop_back()) {
            pile.top = std::max(room.top(), std::min(pile.top, room.bottom() + gap - pile.height));
            if (piles.empty() || piles.back().top + piles.back().height <= pile.top) {
                break;
            }
            const Pile& above = piles.back();
            const double share = static_cast<double>(pile.count) / static_cast<double>(pile.count + above.count);
            pile = {above.count + pile.count, std::lerp(above.top, pile.top - above.height, share),
                    above.height + pile.height};
        }
        piles.push_back(pile);
    }
    auto label = labels.begin();
    for (Pile pile : piles) {
        for (; pile.count > 0; --pile.count, ++label) {
            label->box.moveTop(pile.top);
            pile.top = label->box.bottom() + gap;
        }
    }
}

/// Searches the plot for the place where a label is closest to its curve and covers the least.
class PlaceSearch {
public:
    PlaceSearch(const std::vector<Curve>& curves, const Axes& axes, const QRectF& room, double unitLength)
        : m_curves(curves), m_axes(axes), m_room(room), m_unit(unitLength)
    {
    }

    /// Without a curve, the upper right corner is liked best. Nothing if there is no free place.
    std::optional<QRectF> bestPlace(QSizeF size, const Curve* own, const std::vector<ChartLabel>& taken) const
    {
        constexpr double costOfGoingLeft = 0.12; // Costs are in pixels of distance from the curve.
        std::optional<QRectF> best;
        double lowest = never;
        const double right =
            own && own->isBand() ? m_axes.pixelOf(own->points.back().x(), 0).x() - 6 * m_unit : m_room.right();
        const double rightmost = std::max(m_room.left(), right - size.width());
        for (int column = 0; rightmost + size.width() <= m_room.right(); ++column) {
            const double left = std::max(m_room.left(), rightmost - 8 * m_unit * column);
            const double costOfColumn = costOfGoingLeft * (rightmost - left);
            if (const auto [box, cost] = bestInColumn({{left, 0}, size}, own, taken); costOfColumn + cost < lowest) {
                lowest = costOfColumn + cost;
                best = box;
            }
            if (left <= m_room.left() || costOfColumn >= lowest) {
                break;
            }
        }
        return best;
    }

    /// The line from a label to its curve, unless they are next to each other.
    std::optional<QLineF> leaderFor(const QRectF& box, const Curve& own) const
    {
        const double time = std::clamp(timeAt(box.left() + 6 * m_unit), own.points.front().x(), own.points.back().x());
        const QPointF target = m_axes.pixelOf(time, own.valueAt(time).value_or(0));
        const QLineF leader(target.x(), std::clamp(target.y(), box.top(), box.bottom()), target.x(), target.y());
        return own.isBand() || extentOf(own.points, box).gapTo(box) < 5 * m_unit ? std::nullopt : std::optional(leader);
    }

private:
    double timeAt(double x) const { return m_axes.across.valueAt((x - m_axes.area.left()) / m_axes.area.width()); }

    /// The extent of the part of a line between the box's left and right.
    Extent extentOf(const QList<QPointF>& points, const QRectF& box) const
    {
        const double from = timeAt(box.left());
        const double until = timeAt(box.right());
        Extent extent;
        const auto include = [&](std::optional<double> value) {
            if (value) {
                const double y = m_axes.pixelOf(from, *value).y();
                extent = {std::min(extent.top, y), std::max(extent.bottom, y)};
            }
        };
        include(valueOnLine(points, from));
        include(valueOnLine(points, until));
        for (auto point = std::ranges::lower_bound(points, from, {}, &QPointF::x);
             point != points.end() && point->x() <= until; ++point) {
            include(point->y());
        }
        return extent;
    }

    /// Where the label's middle would be best, and what it costs that the curve is not all there.
    std::pair<std::vector<double>, double> aimsFor(const Curve* own, const QRectF& box) const
    {
        if (!own) {
            return {{m_room.top() + box.height() / 2}, 0};
        }
        const double end = own->points.back().x();
        if (own->isBand()) {
            const double time = std::clamp(timeAt(box.center().x()), own->points.front().x(), end);
            const auto [lower, upper] = own->extentAt(time);
            const double top = m_axes.pixelOf(time, upper).y();
            const double bottom = m_axes.pixelOf(time, lower).y();
            // A band that is narrower than its label still has to lie under it.
            const bool isBeside = extentOf(own->points, box).top >= m_axes.pixelOf(time, 0).y();
            const double missing = std::max(0.0, box.height() - (bottom - top));
            return {{(top + bottom) / 2}, isBeside ? 1000 * m_unit : 20 * missing};
        }
        const Extent extent = extentOf(own->points, box);
        const double clearance = box.height() / 2 + 3 * m_unit;
        return {{extent.top - clearance, extent.bottom + clearance}, 0.15 * std::abs(extent.bottom - extent.top)};
    }

    std::pair<QRectF, double> bestInColumn(QRectF box, const Curve* own, const std::vector<ChartLabel>& taken) const
    {
        std::vector<std::pair<Extent, double>> obstacles;
        for (const Curve& curve : m_curves) {
            if (!curve.isBand()) {
                obstacles.emplace_back(extentOf(curve.line(), box),
                                       (curve.role == Curve::Role::Earlier ? 10 : 45) * m_unit);
            }
        }
        const auto [aims, costOfAims] = aimsFor(own, box);
        std::vector<double> middles = aims;
        for (int row = 0; 4 * m_unit * row <= m_room.height() - box.height(); ++row) {
            middles.push_back(m_room.top() + box.height() / 2 + 4 * m_unit * row);
        }
        std::pair best{box, never};
        for (const double middle : middles) {
            box.moveTop(middle - box.height() / 2);
            const QRectF withSpace = box.adjusted(-10 * m_unit, -labelGap * m_unit, 10 * m_unit, labelGap * m_unit);
            double cost = never;
            for (const double aim : aims) {
                cost = std::min(cost, costOfAims + 1.5 * std::abs(middle - aim));
            }
            if (cost >= best.second || box.top() < m_room.top() || box.bottom() > m_room.bottom() ||
                std::ranges::any_of(taken, [&](const ChartLabel& label) { return label.box.intersects(withSpace); })) {
                continue;
            }
            for (const auto& [extent, costOfCovering] : obstacles) {
                cost += extent.gapTo(box) < m_unit ? costOfCovering : 0;
            }
            best = cost < best.second ? std::pair(box, cost) : best;
        }
        return best;
    }

    const std::vector<Curve>& m_curves;
    const Axes& m_axes;
    QRectF m_room;
    double m_unit;
};

struct Arrangement {
    std::vector<ChartLabel> labels;
    bool fits = true;
};

/// Behind the curve's end. A name with a value takes two lines where one would reach beyond the room.
ChartLabel labelAtEnd(const Curve& curve, const Curve::Caption& caption, const QFont& font, const Axes& axes,
                      const QRectF& room, double unitLength)
{
    const auto placed = [&](const QString& text) {
        ChartLabel label(text.trimmed(), font, curve.color);
        if (curve.ball) {
            label.addBadge(QString::number(*curve.ball + 1));
        }
        label.box.moveTopLeft(axes.pixelOf(caption.place.x(), caption.place.y()) +
                              QPointF(10 * unitLength, -label.box.height() / 2));
        return label;
    };
    // The name of a group has a number of its own.
    ChartLabel inOneLine =
        placed(curve.role == Curve::Role::Group
                   ? QCoreApplication::translate("Charts", "%1: %2", "a group of balls, and its value")
                         .arg(caption.name, caption.value)
                   : caption.name + ' ' + caption.value);
    if (inOneLine.box.right() <= room.right()) {
        return inOneLine;
    }
    const ChartLabel inTwoLines = placed(caption.name + '\n' + caption.value);
    if (curve.role == Curve::Role::Group && !caption.value.isEmpty()) { // Its colour tells its band.
        return placed(caption.value);
    }
    return inTwoLines.box.right() <= room.right() ? inTwoLines : inOneLine;
}

/// Adds the minor captions that have room beside their bands, those of the highest bands first.
void addMinorLabels(std::vector<ChartLabel>& labels, const std::vector<Curve>& curves, const QFont& font,
                    const Axes& axes, const QRectF& room, double unitLength)
{
    std::vector<std::pair<double, ChartLabel>> byHeight;
    for (const Curve& curve : curves) {
        if (const std::optional<Curve::Caption>& caption = curve.caption; caption && caption->isMinor) {
            const auto [bottom, top] = curve.extentAt(caption->place.x());
            const double height = std::abs(axes.pixelOf(0, top).y() - axes.pixelOf(0, bottom).y());
            if (!curve.isBand() || height >= 0.6 * ChartLabel::lineHeight(font.pixelSize())) {
                byHeight.emplace_back(height, labelAtEnd(curve, *caption, font, axes, room, unitLength));
            }
        }
    }
    std::ranges::stable_sort(byHeight, std::greater(), &std::pair<double, ChartLabel>::first);
    for (const auto& [height, label] : byHeight) {
        const QRectF withSpace = label.box.adjusted(-10 * unitLength, -unitLength, 10 * unitLength, unitLength);
        if (room.contains(label.box) &&
            std::ranges::none_of(labels, [&](const ChartLabel& other) { return other.box.intersects(withSpace); })) {
            labels.push_back(label);
        }
    }
}

Arrangement placeLabels(const std::vector<Curve>& curves, const QString& note, const Axes& axes, const QRectF& room,
                        const PaintStyle& style, double scale)
{
    const QFont font = style.scaledFont(scale, true);
    Arrangement attempt;
    std::vector<std::pair<ChartLabel, const Curve*>> unplaced;
    for (const Curve& curve : curves) {
        const std::optional<Curve::Caption>& caption = curve.caption;
        if (!caption || caption->isMinor || curve.points.isEmpty()) {
            continue;
        }
        const ChartLabel label = labelAtEnd(curve, *caption, font, axes, room, style.unit);
        const bool isEmptyStore = curve.role == Curve::Role::Store && caption->value.isEmpty();
        if (label.box.right() <= room.right() && !isEmptyStore) {
            attempt.labels.push_back(label);
        } else {
            unplaced.emplace_back(label, &curve);
        }
    }
    spreadOut(attempt.labels, room, labelGap * style.unit * scale);
    attempt.fits = attempt.labels.empty() || attempt.labels.back().box.bottom() <= room.bottom() + tolerance::pixel;

    if (!note.isEmpty()) {
        unplaced.emplace_back(ChartLabel(note, style.scaledFont(scale), style.muted), nullptr);
    }
    const PlaceSearch search(curves, axes, room, style.unit);
    for (auto& [label, curve] : unplaced) {
        const std::optional<QRectF> place = search.bestPlace(label.box.size(), curve, attempt.labels);
        attempt.fits = attempt.fits && place;
        label.box = place.value_or(label.box);
        label.leader = curve ? search.leaderFor(label.box, *curve) : std::nullopt;
        attempt.labels.push_back(label);
    }
    addMinorLabels(attempt.labels, curves, font, axes, room, style.unit);
    return attempt;
}

/// The values with the decimals that the largest needs. Only in a crowd may a small one be rounded away.
QStringList readingsOf(const std::vector<double>& values, bool isCrowd)
{
    std::vector<double> rounded = values;
    if (const double largest = largestIn({values}); largest > 0) {
        const double usual = std::pow(10.0, exponentOf(largest) + 1 - shownDigits());
        // Values that are exact with one more decimal get it, and then add up to their total.
        const bool areExact = std::ranges::all_of(
            values, [&](double value) { return withoutNoise(roundedToStep(value, usual / 10) - value, largest) == 0; });
        const double step = areExact ? usual / 10 : usual;
        std::ranges::transform(values, rounded.begin(), [step](double value) { return roundedToStep(value, step); });
    }
    QStringList readings = formatChange({rounded}, {rounded}).front();
    for (std::size_t k = 0; k < values.size(); ++k) {
        if (rounded[k] == 0 && (values[k] == 0 || !isCrowd)) {
            readings[static_cast<qsizetype>(k)] = formatNumber(values[k], fewestDigits);
        }
    }
    return readings;
}

} // namespace

QFont curveLabelFont(const PaintStyle& style)
{
    return style.scaledFont(usualLabelScale, true);
}

void captionCurves(std::vector<Curve>& curves, double now, const Axes& axes, const PaintStyle& style)
{
    using enum Curve::Role;
    constexpr std::size_t mostInColumn = 8;
    const auto balls = static_cast<std::size_t>(
        std::ranges::count_if(curves, [](const Curve& curve) { return curve.ball.has_value(); }));
    const bool hasGroups = std::ranges::count(curves, Group, &Curve::role) > 0;
    const bool hasSigns = std::ranges::any_of(curves, [](const Curve& curve) { return curve.bands.size() > 1; });
    const double lines =
        axes.area.height() / (ChartLabel::lineHeight(curveLabelFont(style).pixelSize()) + labelGap * style.unit);
    const bool isCrowd = balls > fewBalls || hasGroups;
    // Momenta change places with their signs, so a column of all of them would never hold still.
    const bool isCrowded = isCrowd && (hasSigns || hasGroups || curves.size() > mostInColumn ||
                                       static_cast<double>(curves.size() - 1) * smallerLabels > lines);

    std::vector<Curve::Caption*> valued;
    std::vector<double> values;
    for (Curve& curve : curves) {
        // Beside the total momentum, the sum of a group would be taken for it.
        const bool isSilent = curve.role == Ball ? !curve.ball : curve.role == Group && hasSigns;
        if (curve.caption || curve.label.isEmpty() || curve.points.isEmpty() || isSilent) {
            continue;
        }
        const double time = std::clamp(now, curve.points.front().x(), curve.points.back().x());
        const double value = curve.valueAt(time).value_or(0);
        const auto [bottom, top] = curve.extentAt(time);
        if (curve.role == Total) {
            // It reads as in the heading, which for energy is enough.
            values.push_back(axes.up.unit.fromSi(value));
            valued.push_back(nullptr);
            if (axes.up.unit.dimension() != Dimension::Energy) {
                curve.caption = {.value = formatNumber(values.back()), .place = {time, top}};
            }
            continue;
        }
        Curve::Caption& caption = curve.caption.emplace(Curve::Caption());
        caption.name = curve.role == Ball ? QString() : curve.label;
        caption.place = {time, (bottom + top) / 2};
        caption.isMinor = curve.isOfBalls() ? curve.isBand() && (isCrowded || (isCrowd && value == 0))
                                            : isCrowd && curve.role == Kinetic;
        // An empty store is named where it holds something. A name of two lines has its value in it.
        if (!curve.label.contains('\n') && (curve.role != Store || !curve.isBand() || value != 0)) {
            values.push_back(axes.up.unit.fromSi(value));
            valued.push_back(&caption);
        }
    }
    const QStringList readings = readingsOf(values, isCrowded);
    for (std::size_t k = 0; k < valued.size(); ++k) {
        if (valued[k]) {
            valued[k]->value = readings.at(static_cast<qsizetype>(k));
        }
    }
}

std::vector<ChartLabel> labelCurves(const std::vector<Curve>& curves, const QString& note, const Axes& axes,
                                    const QRectF& room, const PaintStyle& style)
{
    constexpr int mostAttempts = 7;
    Arrangement attempt{{}, false};
    for (int count = 0; count < mostAttempts && !attempt.fits; ++count) {
        attempt = placeLabels(curves, note, axes, room, style, usualLabelScale * std::pow(smallerLabels, count));
    }
    return attempt.labels;
}

} // namespace carom
