#include "ui/arena/ArenaView.h"

#include "core/text/SpokenText.h"
#include "ui/widgets/Speech.h"
#include "ui/widgets/Widgets.h"

#include <QGesture>
#include <QKeyEvent>
#include <QMouseEvent>

namespace carom {

ArenaView::ArenaView(Lab& lab) : m_lab(lab), m_picture(lab, PaintStyle(*this)), m_tools(lab, m_picture.context())
{
    setObjectName("arena");
    nameForAccess(this, LIVE_TR("Arena"));
    describeForAccess(this, [this] { return description(); });
    setScene(&m_picture);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    setAcceptDrops(false);
    setAttribute(Qt::WA_InputMethodEnabled, false); // An input method would swallow the keys.
    viewport()->setMouseTracking(true);
    viewport()->grabGesture(Qt::PinchGesture);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent); // The floor covers it all.
    m_picture.context().showsTools = true;

    connect(&lab.playback(), &Playback::frameChanged, this, &ArenaView::followScene);
    connect(&lab.playback(), &Playback::stateChanged, this, &ArenaView::refresh);
    connect(&lab.playback(), &Playback::collisionReached, this, [this] {
        if (m_lab.playback().isAtCollision() && m_lab.options().hidden().isEmpty()) {
            speak(this, [this] { return describeCollision(m_lab.scene(), m_lab.playback().lastCollision()); });
        }
    });
    connect(&lab.guide(), &LessonGuide::changed, this, &ArenaView::refresh);
    connect(&lab.selection(), &Selection::changed, this, &ArenaView::refresh);
    connect(&lab.document(), &Document::trialsDeleted, this, &ArenaView::refresh);
    connect(&lab.options(), &Options::changed, this, [this] {
        m_picture.context().ghost.reset();
        refresh();
    });
    connect(&lab, &Lab::settled, this, [this] {
        m_picture.context().arrows.fit(false);
        if (!m_lab.options().isOn(Option::PlaceBalls)) { // Otherwise the place for the next ball would slide away.
            m_picture.fitRegion(false);
        }
        refresh();
    });
    connect(&lab, &Lab::opened, this, [this] {
        m_picture.context().arrows.fit(true);
        fit();
    });
}

void ArenaView::refresh()
{
    m_picture.layOut(viewport()->size());
    m_closeUp.update();
    if (const bool isMoved = context().camera.isMovedByUser(); std::exchange(m_wasMoved, isMoved) != isMoved) {
        emit viewMoved(isMoved);
    }
    viewport()->update(); // The scene drops an update that follows closely on another, even if that was painted.
}

QString ArenaView::description() const
{
    const Playback& playback = m_lab.playback();
    const bool tellsAll = m_lab.options().hidden().isEmpty();
    const QString state = describeFrame(m_lab.scene(), playback.seenFrame(), m_lab.options().hidden());
    return tellsAll && playback.isAtCollision()
               ? state + ' ' + describeCollision(m_lab.scene(), playback.lastCollision())
               : state;
}

void ArenaView::followScene()
{
    Arena arena = m_lab.scene().arena;
    // Under "Now", walls that come or go leave the view as it is.
    arena.boundary = m_lab.editsNow() ? std::get<Arena>(m_fittedTo).boundary : arena.boundary;
    const std::tuple place(arena, m_lab.scene().track, m_lab.playback().viewpoint().isLab());
    std::exchange(m_fittedTo, place) != place ? fit() : refresh();
}

void ArenaView::zoom(double factor)
{
    m_picture.context().camera.zoom(factor, toVec(m_picture.sceneRect().center()));
    refresh();
}

void ArenaView::fit()
{
    if (m_lab.editsNow()) { // Nothing else brings the arrows in line with what a hand has done.
        m_picture.context().arrows.fit(true);
    }
    m_picture.fitRegion(true);
    m_picture.context().camera.fit();
    refresh();
}

bool ArenaView::event(QEvent* event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::LanguageChange) {
        m_picture.context().style = PaintStyle(*this);
        refresh();
    } else if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
               m_lab.isInGesture()) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

bool ArenaView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_picture.context().ghost.reset();
        refresh();
    } else if (event->type() == QEvent::Gesture) {
        if (const QGesture* gesture = static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture)) {
            pinch(*static_cast<const QPinchGesture*>(gesture));
        }
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void ArenaView::pinch(const QPinchGesture& gesture)
{
    m_tools.cancel(); // The first finger may have begun to drag a ball.
    Camera& camera = m_picture.context().camera;
    if (gesture.state() == Qt::GestureUpdated && !gesture.lastCenterPoint().isNull()) {
        camera.pan(toVec(gesture.centerPoint() - gesture.lastCenterPoint()));
        camera.zoom(gesture.scaleFactor(), toVec(viewport()->mapFromGlobal(gesture.centerPoint())));
    }
    refresh();
}

void ArenaView::resizeEvent(QResizeEvent* event)
{
    refresh();
    QGraphicsView::resizeEvent(event);
}

void ArenaView::mousePressEvent(QMouseEvent* event)
{
    m_tools.press(toVec(event->position()), event->button(), event->modifiers());
}

void ArenaView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_tools.doubleClick(toVec(event->position()));
    }
}

void ArenaView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton) {
        m_tools.release(); // A menu or a dialog may have taken the release.
    }
    viewport()->setCursor(m_tools.move(toVec(event->position())));
    if (event->buttons() != Qt::NoButton || m_lab.options().isOn(Option::PlaceBalls)) {
        refresh();
    }
}

void ArenaView::mouseReleaseEvent(QMouseEvent* event)
{
    m_tools.release();
    viewport()->setCursor(m_tools.move(toVec(event->position())));
    refresh();
}

void ArenaView::wheelEvent(QWheelEvent* event)
{
    constexpr double perNotch = 1.2;
    m_picture.context().camera.zoom(std::pow(perNotch, event->angleDelta().y() / 120.0), toVec(event->position()));
    refresh();
}

void ArenaView::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, Vec2> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (const auto arrow = arrows.find(event->key()); arrow != arrows.end()) {
        event->setAccepted(m_tools.arrowKey(arrow->second, event->modifiers() & ~Qt::KeypadModifier));
    } else if (event->key() == Qt::Key_Escape) {
        if (!m_tools.cancel() && !m_lab.isInGesture()) {
            m_lab.options().set(Option::PlaceBalls, false);
        }
        m_lab.cancelGesture(); // A slider's drag ends too.
    } else {
        event->ignore();
    }
    refresh();
}

} // namespace carom
