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
    /// Puts a sign, such as a ball's number, on a disc of the label's colour before the text.
    void addBadge(const QString& sign);
    void draw(QPainter& painter) const;

    QString text;
    QFont font;
    QColor color;
    QRectF box;
    QString badge;
    std::optional<QLineF> leader; ///< A line to a curve that is not right beside it.
};

} // namespace carom
