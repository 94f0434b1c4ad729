#pragma once

#include "ui/drawing/MathBox.h"
#include "ui/drawing/Shapes.h"

namespace carom {

/// Collects the labels of a picture and the things they should not cover, then finds each label a place.
/// No label ever covers another; one that finds no room is left out.
class LabelPlacer {
public:
    struct Label {
        MathBox box;
        QColor color;
        Vec2 anchor;                   ///< The pixel that the label belongs to.
        Vec2 direction;                ///< It points from the anchor to the side that is liked best.
        std::optional<QRectF> place{}; ///< Unless it is given, placeAndDraw() finds it.
        bool hasLeader = true;         ///< A line leads to the anchor from a place that is far from it.
    };

    /// The weight of a thing that a label covers only if it has no other place.
    static constexpr double solid = 10;

    /// All labels must lie in `area`.
    explicit LabelPlacer(const QRectF& area = {}) : m_area(area) {}

    void keepInside(const QRectF& area) { m_area = area; }

    /// Earlier labels get the better places.
    void add(Label label);
    void avoidLine(Vec2 from, Vec2 to, double weight = 1);
    void avoidDisc(Vec2 centre, double radius, double weight = solid);
    /// Keeps all labels off a rectangle.
    void reserve(const QRectF& rect) { m_taken.push_back(rect); }

    bool isTaken(const QRectF& rect) const;
    /// The sum of the weights of the lines that cross a rectangle.
    double linesUnder(const QRectF& rect) const;
    void placeAndDraw(QPainter& painter, const PaintStyle& style);
    const std::vector<Label>& labels() const { return m_labels; }

private:
    struct Line {
        Vec2 from;
        Vec2 to;
        double weight;
    };
    struct Disc {
        Vec2 centre;
        double radius;
        double weight;
    };

    std::optional<QRectF> bestPlace(const Label& label, double unitLength) const;
    double clutterUnder(const QRectF& rect) const;

    QRectF m_area;
    std::vector<Label> m_labels;
    std::vector<QRectF> m_taken;
    std::vector<Line> m_lines;
    std::vector<Disc> m_discs;
};

} // namespace carom
