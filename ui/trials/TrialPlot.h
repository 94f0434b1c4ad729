#pragma once

#include "ui/charts/Plot.h"

namespace carom {

/// An outcome against a start value: a point for each trial, and the curve of a sweep.
class TrialPlot : public Plot {
    Q_OBJECT

public:
    struct Point {
        QPointF values;
        int trial = 0;
        bool isPresent = false;
        bool isComparable = true; ///< It differs from the present scene in nothing but the value along the axis.
    };
    struct Content {
        QString across; ///< All three texts are plain.
        QString up;
        QString hint;
        std::optional<Rgb> color{};
        std::vector<Point> points{};
        QList<QList<QPointF>> curve{}; ///< In pieces, between which there is no outcome.
    };

    TrialPlot();
    const Content& content() const { return m_content; }
    void setContent(Content content);
    QSize sizeHint() const override { return {320, 150}; }
    QSize minimumSizeHint() const override { return {150, 70}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void layOut();
    QColor color(const PaintStyle& style) const
    {
        return m_content.color ? style.legible(*m_content.color) : style.ink;
    }

    Content m_content;
};

} // namespace carom
