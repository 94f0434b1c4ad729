#include "ui/arena/FloatingNote.h"

#include "ui/arena/ArenaView.h"
#include "ui/widgets/Widgets.h"

#include <QLayout>

namespace carom {

namespace {

/// The middle, the right and the left of the upper edge, and then of the lower one, which has the scale.
constexpr int placesForNote = 6;
constexpr double noteMargin = 8; // Units of the paint style.

} // namespace

FloatingNote::FloatingNote(ArenaView& arena) : m_arena(arena)
{
    setParent(arena.viewport());
    setMouseTracking(true); // Otherwise Qt would not pass the moves on to the arena.
    hide();
    m_afterPainting.setSingleShot(true);
    connect(&m_afterPainting, &QTimer::timeout, this, &FloatingNote::stepAside);
    onEvents(this, {QEvent::Hide}, [this] { m_place = 0; });
    onEvents(this, {QEvent::LayoutRequest}, [this] { fitIn(); });
    arena.viewport()->installEventFilter(this);
}

bool FloatingNote::eventFilter(QObject* /*viewport*/, QEvent* event)
{
    if (!isHidden() && event->type() == QEvent::Resize) {
        fitIn();
    } else if (!isHidden() && event->type() == QEvent::Paint) {
        m_afterPainting.start();
    }
    return false;
}

int FloatingNote::widestWidth() const
{
    constexpr double longestLine = 640; // Units of the paint style.
    const double unit = PaintStyle(*this).unit;
    return std::max(1, qRound(std::min(longestLine * unit, parentWidget()->width() - 2 * noteMargin * unit)));
}

void FloatingNote::fitIn()
{
    // It is as low as can be, and then as narrow as can be.
    int wide = widestWidth();
    const int high = heightForWidth(wide);
    for (int narrow = std::min(wide, minimumSizeHint().width()) - 1; wide - narrow > 1;) {
        const int middle = (narrow + wide) / 2;
        (heightForWidth(middle) <= high ? wide : narrow) = middle;
    }
    resize(wide, high);
    move(placeNumber(m_place).topLeft());
    m_afterPainting.start();
}

QRect FloatingNote::placeNumber(int number) const
{
    const QMargins margins = QMargins() + qRound(noteMargin * PaintStyle(*this).unit);
    QRect room = parentWidget()->rect() - margins;
    // It keeps off the walls of a box that is large enough for it.
    if (const ArenaContext& context = m_arena.context(); context.geometry && !context.scene().track) {
        const QRect inside = room & (context.geometry->floor().toRect() - margins);
        room = inside.width() >= width() && inside.height() >= 3 * height() ? inside : room;
    }
    const std::array lefts{room.left() + (room.width() - width()) / 2, room.right() + 1 - width(), room.left()};
    const int top = number < placesForNote / 2 ? room.top() : std::max(0, room.bottom() + 1 - height());
    return {QPoint(lefts.at(number % (placesForNote / 2)), top), size()};
}

double FloatingNote::clutterUnder(const QRect& place) const
{
    const ArenaContext& context = m_arena.context();
    const Playback& playback = context.lab.playback();
    const auto under = [&](const QRectF& rect) {
        const QRectF hidden = rect & QRectF(place);
        return hidden.width() * hidden.height();
    };
    const auto ballUnder = [&](BallIndex ball) {
        const double reach = context.geometry->radiusOf(ball) + 6 * context.style.unit;
        return under({toPoint(context.geometry->centreOf(ball) - Vec2{reach, reach}), QSizeF(2 * reach, 2 * reach)});
    };
    constexpr double spokenOf = 50; // The weight of what a note is likely to be about.
    double clutter = 0;
    for (const BallIndex ball : context.lab.featuredBalls(mostDetailedBalls)) {
        clutter += ballUnder(ball);
    }
    for (const Impact& impact : playback.isAtCollision() ? playback.lastCollision() : std::vector<Impact>()) {
        for (const Impact::Participant& participant : impact.participants) {
            clutter += spokenOf * ballUnder(participant.ball);
        }
    }
    for (const LabelPlacer::Label& label : context.labels.labels()) {
        clutter += spokenOf / 5 * under(label.place.value_or(QRectF()));
    }
    for (const QWidget* other : m_arena.findChildren<TintedBar*>()) {
        if (other != this && other->isVisible()) {
            clutter += spokenOf * spokenOf *
                       under({parentWidget()->mapFromGlobal(other->mapToGlobal(QPointF())), QSizeF(other->size())});
        }
    }
    return clutter;
}

/// It moves only for a clearly better place, and never away from under the pointer.
void FloatingNote::stepAside()
{
    const ArenaContext& context = m_arena.context();
    if (isHidden() || !context.geometry || context.lab.playback().isPlaying() ||
        (underMouse() && !context.lab.isInGesture())) {
        return;
    }
    double least = clutterUnder(placeNumber(m_place)) / 2;
    for (int number = 0; number < placesForNote && least > 0; ++number) {
        if (const double clutter = clutterUnder(placeNumber(number)); clutter < least) {
            least = clutter;
            m_place = number;
        }
    }
    move(placeNumber(m_place).topLeft());
}

} // namespace carom
