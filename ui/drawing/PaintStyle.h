#pragma once

// Theme sets the application's font and palette, and FlatStyle draws Qt's controls with them. PaintStyle derives the
// colours and sizes of Carom's own drawing from the same two. Shapes, Icons and MathBox draw with it, and LabelPlacer
// keeps labels apart.

#include "core/scene/Scene.h"

#include <QColor>
#include <QFont>
#include <QPalette>
#include <QPen>

class QWidget;

namespace carom {

/// The colours and sizes of Carom's own drawing. They follow a font and a palette, so that whatever enlarges the text
/// or changes the theme does the same to arena and charts.
struct PaintStyle {
    PaintStyle(const QFont& baseFont, const QPalette& palette);
    explicit PaintStyle(const QWidget& widget);

    /// A ball's colour, shifted if need be until lines in it stand out from the paper.
    QColor legible(Rgb color) const;
    /// A round pen, `width` units wide.
    QPen pen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) const;
    QFont scaledFont(double factor, bool bold = false) const;

    QFont font;
    double unit; ///< Pixels; 1 at the normal text size.
    QColor ink;
    QColor paper;
    QColor surround;
    QColor accent;
    QColor muted; ///< The colour of secondary text.
    QColor faint; ///< The colour of grid lines.
    QColor warning;
};

/// The colour that lies `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor color, double alpha);
/// The contrast ratio as WCAG defines it, from 1 to 21.
double contrast(const QColor& a, const QColor& b);
/// Black or white, whichever is legible on that colour.
QColor textColorOn(const QColor& fill);

} // namespace carom
