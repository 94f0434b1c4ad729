#pragma once

#include "ui/arena/ArenaContext.h"

#include <QGraphicsScene>

namespace carom {

/// The arena as a graphics scene with one item for each layer. An item for each ball would be too slow for a crowd.
class ArenaPicture : public QGraphicsScene {
public:
    ArenaPicture(const Lab& lab, const PaintStyle& style);

    ArenaContext& context() { return m_context; }
    const ArenaContext& context() const { return m_context; }
    /// Aims the camera at the action. Unless `afresh`, the view holds still if it can.
    void fitRegion(bool afresh);
    /// Has to be called when the size, the style, the scene or the frame has changed.
    void layOut(const QSizeF& size);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    ArenaContext m_context;
};

} // namespace carom
