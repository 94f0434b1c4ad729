#pragma once

#include "core/model/Lab.h"
#include "ui/charts/Heading.h"
#include "ui/charts/ValueTooltip.h"

#include <QWidget>

namespace carom {

/// A picture of the present frame that shows values under the pointer.
class Diagram : public QWidget {
    Q_OBJECT

public:
    /// While playing, it is redrawn ten times a second.
    explicit Diagram(Lab& lab);
    QSize minimumSizeHint() const override { return {150, 110}; }

protected:
    /// Returns what to say about the thing under the pointer, if any.
    virtual std::vector<TooltipRow> draw(QPainter& painter, const PaintStyle& style,
                                         std::optional<QPointF> pointer) = 0;
    const Lab& lab() const { return m_lab; }

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const Lab& m_lab;
    std::optional<QPointF> m_pointer;
};

} // namespace carom
