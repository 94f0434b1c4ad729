#pragma once

#include "ui/drawing/PaintStyle.h"

class QPainter;

namespace carom {

/// The rich-text heading in a chart's upper left corner. The name is left out of a chart too narrow for it, and so is
/// the plain `note` on the right.
void drawHeading(QPainter& painter, const PaintStyle& style, double width, const QString& name, const QString& axis,
                 const QString& note = {});
bool fitsBesideHeading(const PaintStyle& style, double width, const QString& name, const QString& axis,
                       const QString& note);
double headingHeight(const PaintStyle& style);

} // namespace carom
