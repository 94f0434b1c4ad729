#pragma once

#include "ui/arena/Stage.h"

#include <QGraphicsScene>

namespace carom {

/// The arena as a graphics scene with one item for each layer. An item for each ball would be too slow for a crowd.
class ArenaPicture : public QGraphicsScene {
public:
    ArenaPicture(const Lab& lab, const Look& look);

    Stage& stage() { return m_stage; }
    const Stage& stage() const { return m_stage; }
    /// To be called when the size, the look or the arena has changed.
    void layOut(const QSizeF& size);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    Stage m_stage;
};

} // namespace carom
