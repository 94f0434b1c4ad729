#pragma once

// ArenaView shows an ArenaPicture, whose Layers paint the lab through the Camera in a shared ArenaContext. At a
// collision one of them is the Construction. The pointer goes to ArenaTools, which hands it to one Tool for each press.
// ArenaPane lays the NoticeBar and the ConstructionBar over the view.

#include "ui/arena/ArenaPicture.h"
#include "ui/arena/ArenaTools.h"

#include <QGraphicsView>

namespace carom {

/// Shows the arena, and passes the pointer and the keys on to the tools.
class ArenaView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ArenaView(Lab& lab);

    const ArenaContext& context() const { return m_picture.context(); }
    void zoom(double factor);
    void fit();
    /// Tells labels to keep clear of bars that lie over the view.
    void setCovered(const QMargins& margins);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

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

private:
    void refresh();

    Lab& m_lab;
    ArenaPicture m_picture;
    ArenaTools m_tools;
};

} // namespace carom
