#pragma once

// ArenaView shows an ArenaPicture, whose layers paint the lab on a Canvas. They share an ArenaContext: its Camera maps
// metres to pixels, ArrowScales gives arrows their lengths, Readouts writes values in their units or hides them, and
// an ArenaGeometry says where everything is. The folder "plane" has the geometry of the plane with its painters, which
// "construction" adds to at a collision; "track" has those of the strip and the side view; "layers" has what all three
// share. The pointer goes to ArenaTools, which hands it to one Tool for each press. The NoticeBar and the
// ConstructionBar go with the view.

#include "ui/arena/ArenaPicture.h"
#include "ui/arena/construction/CloseUp.h"
#include "ui/arena/tools/ArenaTools.h"

#include <QGraphicsView>

class QMenu;
class QPinchGesture;

namespace carom {

/// Shows the arena, and passes the pointer and the keys on to the tools.
class ArenaView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ArenaView(Lab& lab);

    const ArenaContext& context() const { return m_picture.context(); }
    void zoom(double factor);
    void fit();
    /// The context menus for the selected balls and for the floor.
    void setMenus(QMenu* forBalls, QMenu* forFloor);
    /// The position in the scene at which the open menu was asked for, or else that under the pointer, if it is here.
    std::optional<Vec2> pointedPosition() const;

    QSize sizeHint() const override { return {720, 420}; }
    QSize minimumSizeHint() const override { return {380, 150}; }

signals:
    /// The user has panned or zoomed, or the view is fitted again.
    void viewMoved(bool byUser);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void refresh();
    void pinch(const QPinchGesture& gesture);
    Pointer pointerOf(const QMouseEvent& event) const;
    void showMenu(Vec2 pixel, bool isForBalls);
    /// The text for a screen reader, which keeps back what a lesson hides.
    QString description() const;
    /// Fits the view anew if the scene has become another kind of place.
    void followScene();

    Lab& m_lab;
    ArenaPicture m_picture;
    CloseUp m_closeUp{m_picture.context(), [this] { refresh(); }};
    ArenaTools m_tools;
    QMenu* m_ballMenu = nullptr;
    QMenu* m_floorMenu = nullptr;
    std::optional<Vec2> m_pointerPixel;
    std::optional<Vec2> m_menuPixel;
    bool m_wasMoved = false;
    std::tuple<Arena, bool, bool> m_fittedTo; ///< The arena, whether it was a track, and whether the lab saw it.
};

} // namespace carom
