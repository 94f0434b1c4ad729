#pragma once

#include "ui/drawing/Look.h"

#include <QPainter>

namespace carom {

struct ReadoutRow {
    QColor color;
    QString name; ///< Plain text.
    QString value;
};

/// A small table of values beside the pointer, kept inside `area`.
void drawReadout(QPainter& painter, const Look& look, QPointF pointer, const QRectF& area,
                 const std::vector<ReadoutRow>& rows);

/// The rich-text heading in a chart's upper left corner. The name is left out of a chart too narrow for it.
void drawHeading(QPainter& painter, const Look& look, double width, const QString& name, const QString& axis);
double headingHeight(const Look& look);

} // namespace carom
