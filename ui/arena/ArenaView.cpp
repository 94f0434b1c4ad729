#include "ui/arena/ArenaView.h"

#include "core/text/SpokenText.h"
#include "ui/arena/layers/Canvas.h"
#include "ui/arena/tools/Snapping.h"
#include "ui/widgets/Speech.h"
#include "ui/widgets/Widgets.h"

#include <QGesture>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QScreen>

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
    // While the clock stands, an arrow keeps the length that it was dragged to.
    const auto followThrow = [this] {
        if (m_lab.playback().isPlaying()) {
            m_picture.context().arrows.makeRoomForThrow();
        }
    };
    connect(&lab.playback(), &Playback::legChanged, this, followThrow);
    connect(&lab.playback(), &Playback::stateChanged, this, followThrow);
    connect(&lab.playback(), &Playback::stateChanged, this, &ArenaView::refresh);
    connect(&lab.playback(), &Playback::collisionReached, this, [this] {
        if (m_lab.playback().isAtCollision() && m_lab.options().hidden().isEmpty()) {
            speak(this, [this] { return describeCollision(m_lab.scene(), m_lab.playback().lastCollision()); });
        }
    });
    connect(&lab.guide(), &LessonGuide::changed, this, &ArenaView::refresh);
    connect(&lab.selection(), &Selection::changed, this, &ArenaView::refresh);
    connect(&lab, &Lab::measuredChanged, this, &ArenaView::refresh);
    connect(&lab.document(), &Document::trialsDeleted, this, &ArenaView::refresh);
    connect(&lab.options(), &Options::changed, this, [this] {
        m_picture.context().ghost.reset();
        refresh();
    });
    connect(&lab, &Lab::settled, this, [this, followThrow] {
        m_picture.context().arrows.fit(false);
        followThrow();
        // Otherwise the place for the next ball or wall would slide away.
        if (!m_lab.options().isOn(Option::PlaceBalls) && !m_lab.options().isOn(Option::DrawWalls)) {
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
    !m_tools.isDragging() && std::exchange(m_fittedTo, place) != place ? fit() : refresh();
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
               (m_lab.isInGesture() || m_tools.isDragging())) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

bool ArenaView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_pointerPixel.reset();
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

Pointer ArenaView::pointerOf(const QMouseEvent& event) const
{
    return {toVec(event.position()), static_cast<double>(event.timestamp()) / 1000,
            event.deviceType() == QInputDevice::DeviceType::TouchScreen,
            QRectF(screen()->geometry()).translated(event.position() - event.globalPosition())};
}

void ArenaView::mousePressEvent(QMouseEvent* event)
{
    m_tools.press(pointerOf(*event), event->button(), event->modifiers());
}

void ArenaView::mouseDoubleClickEvent(QMouseEvent* event)
{
    event->button() == Qt::LeftButton ? m_tools.doubleClick(pointerOf(*event), event->modifiers())
                                      : mousePressEvent(event);
}

void ArenaView::mouseMoveEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerOf(*event);
    const bool wasDragging = m_tools.isDragging();
    m_pointerPixel = pointer.isFinger ? std::nullopt : std::optional(pointer.pixel);
    if (event->buttons() == Qt::NoButton) {
        m_tools.letGo(); // A menu or a dialog may have taken the release.
    }
    viewport()->setCursor(m_tools.move(pointer));
    if (wasDragging || event->buttons() != Qt::NoButton || m_lab.options().isOn(Option::PlaceBalls)) {
        followScene();
    }
}

void ArenaView::mouseReleaseEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerOf(*event);
    const bool asksForMenu = m_tools.release(pointer);
    followScene();
    if (!pointer.isFinger) {
        viewport()->setCursor(m_tools.move(pointer));
    }
    if (asksForMenu) {
        showMenu(pointer.pixel, m_tools.selectForMenu(pointer));
    }
}

void ArenaView::contextMenuEvent(QContextMenuEvent* event)
{
    m_tools.cancel();
    if (event->reason() != QContextMenuEvent::Keyboard) {
        showMenu(toVec(event->pos()), m_tools.selectForMenu({toVec(event->pos())}));
    } else if (const std::optional<BallIndex> ball = m_lab.selection().current()) {
        showMenu(clamped(context().geometry->centreOf(*ball), m_picture.sceneRect()), true);
    } else {
        showMenu(toVec(m_picture.sceneRect().center()), false);
    }
}

void ArenaView::setMenus(QMenu* forBalls, QMenu* forFloor)
{
    m_ballMenu = forBalls;
    m_floorMenu = forFloor;
    for (const QMenu* menu : {forBalls, forFloor}) {
        // A menu hides before its command runs, which needs the place.
        connect(menu, &QMenu::aboutToHide, this, [this] { m_menuPixel.reset(); }, Qt::QueuedConnection);
    }
}

void ArenaView::showMenu(Vec2 pixel, bool isForBalls)
{
    if (QMenu* menu = isForBalls ? m_ballMenu : m_floorMenu) {
        m_menuPixel = pixel;
        menu->popup(viewport()->mapToGlobal(toPoint(pixel).toPoint()));
    }
}

std::optional<Vec2> ArenaView::pointedPosition() const
{
    const std::optional<Vec2> pixel = m_menuPixel ? m_menuPixel : m_pointerPixel;
    // Seen from the centre of mass, a place in the picture is none in the scene.
    return pixel && context().camera.sees(*pixel) && m_lab.playback().viewpoint().isLab()
               ? std::optional(spotAt(context(), *pixel))
               : std::nullopt;
}

void ArenaView::drawForeground(QPainter* painter, const QRectF& rect)
{
    painter->save();
    m_tools.paint({*painter, m_picture.context()});
    painter->restore();
    QGraphicsView::drawForeground(painter, rect); // The labels come last, and keep clear of the handles.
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
            m_lab.options().set(Option::DrawWalls, false);
            m_lab.selection().setWall(std::nullopt);
        }
        m_lab.cancelGesture(); // A slider's drag ends too.
    } else {
        event->ignore();
    }
    refresh();
}

} // namespace carom
