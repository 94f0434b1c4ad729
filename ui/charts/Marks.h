#pragma once

#include "ui/charts/Axes.h"
#include "ui/charts/ChartLabel.h"
#include "ui/charts/Curves.h"

namespace carom {

/// The times at which something from outside has acted on the balls. They are marked in lanes at the top of a plot.
struct Marks {
    /// A moment, or a stretch of time, in s.
    struct Mark {
        double from = 0;
        double until = 0;
        bool goesOn = false;           ///< The hand still holds a ball at its end.
        std::optional<double> given{}; ///< What the hand has given in it, in SI units, if that is known and not 0.
    };

    bool hasWallLane = false; ///< It is kept free from the start, so that the first hit moves nothing.
    std::vector<Mark> walls{};
    std::vector<Mark> hand{};

    /// Pixels.
    double laneHeight(const PaintStyle& style) const;
    /// The words in the lanes. Of those that would touch, the later one stays.
    std::vector<ChartLabel> labels(const Axes& axes, const PaintStyle& style) const;
    void draw(QPainter& painter, const Axes& axes, const PaintStyle& style) const;
};

/// Where walls or fixed balls have taken momentum along the quantity's axis.
std::vector<Marks::Mark> wallMarks(const Run& run, const std::vector<Ledger::Sums>& history, Quantity quantity);
/// Where a hand has acted within the requested times. A carry is one mark, and so is a drag on a slider.
std::vector<Marks::Mark> handMarks(const Run& run, const CurveRequest& request);
/// Notes in each mark by how much the `amount` has grown during it.
void noteGifts(std::vector<Marks::Mark>& marks, const std::vector<Ledger::Sums>& history, const Ledger::Amount& amount,
               Quantity quantity);

/// A number that has its sign even if that is plus.
QString withSign(const QString& number, double value);

} // namespace carom
