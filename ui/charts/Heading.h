#pragma once

#include "ui/charts/ChartLabel.h"
#include "ui/drawing/PaintStyle.h"

#include <QStringList>

class QPainter;

namespace carom {

/// What stands above a chart: its title on the left, then any control, and a remark on the right.
class Heading {
public:
    enum class Place : std::uint8_t { BesideIfItFits, Beneath };

    Heading() = default;
    /// `name` and `axis` are rich text. The name is left out of a chart too narrow for it.
    Heading(const PaintStyle& style, double width, const QString& name, const QString& axis, QSizeF control = {});

    /// Adds a quiet plain text; false if there is no room for it.
    bool addNote(const PaintStyle& style, const QString& note);
    /// Adds the first of these plain texts that fits beside the title, or on a line beneath it.
    void addVerdict(const PaintStyle& style, const QStringList& wordings, Place place);
    void draw(QPainter& painter, const PaintStyle& style) const;

    double height() const { return m_height; }
    const QRectF& titleBox() const { return m_titleBox; }
    const QRectF& controlBox() const { return m_controlBox; }
    const std::optional<ChartLabel>& remark() const { return m_remark; }

private:
    bool placeBeside(ChartLabel label, const PaintStyle& style);

    double m_width = 0;
    double m_height = 0;
    QString m_title;
    QRectF m_titleBox;
    QRectF m_controlBox;
    std::optional<ChartLabel> m_remark;
};

/// Draws a heading of one line, with the note if there is room for it.
void drawHeading(QPainter& painter, const PaintStyle& style, double width, const QString& name, const QString& axis,
                 const QString& note = {});
double headingHeight(const PaintStyle& style);

} // namespace carom
