#pragma once

#include <QColor>
#include <QFont>
#include <QLineF>
#include <QRectF>

#include <optional>

class QPainter;

namespace carom {

/// A plain text of one or more lines, with its place in a chart.
struct ChartLabel {
    /// The label's box is as large as the text, and is still to be moved to its place.
    ChartLabel(QString plainText, const QFont& textFont, const QColor& textColor);

    /// Lines are tighter than the font's own, which leave room for stacked accents.
    static double lineHeight(double pixelSize) { return 1.25 * pixelSize; }
    void draw(QPainter& painter) const;

    QString text;
    QFont font;
    QColor color;
    QRectF box;
    std::optional<QLineF> leader; ///< A line to a curve that is not right beside it.
};

} // namespace carom
