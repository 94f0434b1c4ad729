#pragma once

#include "ui/charts/Curves.h"

namespace carom {

/// A run's energy or momentum at the moments that a chart draws. The totals and every ball are read at the same ones,
/// so the parts add up. Where hits come too thick to be drawn, a few hundred moments stand for them all.
class Stack {
public:
    /// The run and the request must outlast it.
    Stack(const Run& run, const CurveRequest& request);

    /// All samples of the requested times.
    const std::vector<Ledger::Sums>& history() const { return m_history; }
    QList<QPointF> lineOf(const Ledger::Amount& amount) const;
    /// The balls as bands on top of each other, and negative momenta beneath zero. Of many balls, those of one colour
    /// share a band, and of a gas all do. The request's balls always have their own.
    std::vector<Curve> bands(const PaintStyle& style) const;

private:
    /// A moment that is drawn. A jump is two of them.
    struct Column {
        enum class Reads : std::uint8_t {
            After,    ///< What there is after all that happens at its time.
            Before,   ///< What there is before that.
            Previous, ///< The same as the column before it.
        };
        double time = 0;
        std::size_t sample = 0; ///< In the history.
        Reads reads = Reads::After;
    };
    using Values = std::vector<double>; ///< One for each column.

    void chooseColumns(bool isGradual);
    void addBall(Values& values, BallId ball) const;
    QList<QPointF> lineThrough(const Values& values) const;

    const Run& m_run;
    const CurveRequest& m_request;
    double m_size; ///< That of typical values.
    std::vector<Ledger::Sums> m_history;
    std::vector<Column> m_columns;
};

} // namespace carom
