#include "ui/playback/TimeSlider.h"

#include "core/scene/Rounding.h"
#include "core/text/working/PhaseSolution.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace carom {

namespace {

constexpr int steps = 500;

} // namespace

TimeSlider::TimeSlider(Lab& lab) : QSlider(Qt::Horizontal), m_playback(lab.playback()), m_seeker(lab.seeker())
{
    setObjectName("timeSlider");
    nameForAccess(this, LIVE_TR("Time"));
    bindTexts(this, [this] {
        setToolTip(tr("Tall marks: balls meet. Short marks: a wall is hit. Blue: a change by hand."));
    });
    setRange(0, steps);
    setSingleStep(steps / 100);
    setPageStep(steps / 10);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(this, &QSlider::actionTriggered, this,
            [this] { m_seeker.seek(roundedToDigits(m_playback.span() * sliderPosition() / steps, 12)); });
    const auto refresh = [this, &lab] {
        followRun();
        // The rail must not slide away under the pointer that tilts it, nor the arena jump while it is watched.
        if (!lab.isInGesture() && !m_playback.isPlaying()) {
            setMinimumHeight(lab.scene().track && hasOutsideForces(lab.scene()) ? qRound(44 * PaintStyle(*this).unit)
                                                                                : 0);
        }
    };
    new Refresher(this, lab, refresh, std::chrono::milliseconds(16));
    connect(&lab, &Lab::settled, this, refresh);
}

void TimeSlider::followRun()
{
    constexpr std::size_t mostPhases = 60; // More would be only stripes.
    if (!isSliderDown() && !m_playback.isSeeking()) {
        setValue(valueOf(m_playback.time()));
    }
    m_phases = hasOutsideForces(m_playback.scene()) && !m_playback.recordedClock()
                   ? m_playback.run().phaseSpans(m_playback.span())
                   : std::vector<PhaseSpan>();
    m_phases.resize(std::min(m_phases.size(), mostPhases));
    QStringList names;
    for (const PhaseSpan& phase : m_phases) {
        names << nameOf(phase.kind);
    }
    if (const QString all = names.join(", "); all != accessibleDescription()) {
        setAccessibleDescription(all);
    }
    update();
}

TimeMarks TimeSlider::marks() const
{
    constexpr double leastDistance = 4.5; // Units of the paint style.
    return timeMarksOf(m_playback,
                       (pixelOf(m_playback.span()) - pixelOf(0)) / (leastDistance * PaintStyle(*this).unit));
}

void TimeSlider::paintMarks(QPainter& painter) const
{
    const PaintStyle style(*this);
    const TimeMarks shown = marks();
    const double middle = height() / 2.0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // `top` and `bottom` are units below the rail.
    const auto paint = [&](const std::vector<TimeMarks::Mark>& kind, double thickness, double top, double bottom,
                           const QColor& color) {
        const int wide = qRound(thickness * style.unit);
        for (const TimeMarks::Mark& mark : kind) {
            const int left = pixelOf(mark.from) - wide / 2;
            const int more = pixelOf(mark.until) - pixelOf(mark.from);
            painter.setBrush(withAlpha(color, more > wide ? 0.55 : 1));
            painter.drawRoundedRect(QRectF(left, middle + top * style.unit, wide + more, (bottom - top) * style.unit),
                                    wide / 2.0, wide / 2.0);
        }
    };
    paint(shown.wallHits, 1.5, -4.5, 4.5, blend(style.muted, style.surround, 0.3));
    paint(shown.meetings, 2, m_phases.empty() ? -7.5 : -5, 7.5, style.muted); // Clear of the phases' names.
    paint(shown.byHand, 4.5, 9, 13.5, style.accent);

    const bool hasMarks = !shown.meetings.empty() || !shown.wallHits.empty();
    for (const SoftHit& hit : m_playback.run().softHits()) {
        const int left = pixelOf(std::max(hit.start, 0.0));
        if (const int wide = pixelOf(hit.end) - left; hasMarks && wide > 4 * style.unit) {
            painter.fillRect(QRectF(left, middle - 7.5 * style.unit, wide, 15 * style.unit),
                             withAlpha(style.muted, 0.3));
        }
    }
}

/// The present phase always has its name, and the others where there is room.
void TimeSlider::paintPhases(QPainter& painter) const
{
    // Of each kind; those that keep the same quantity look alike.
    constexpr std::array<Rgb, 8> colors{0x9ca3af, 0x9ca3af, 0x6d4fc2, 0x6d4fc2, 0x6d4fc2, 0xb91c1c, 0x0f766e, 0xe08a00};
    const PaintStyle style(*this);
    const double now = m_playback.time();
    std::vector<PhaseSpan> phases = m_phases;
    std::ranges::stable_partition(phases, [&](const PhaseSpan& phase) {
        return m_playback.isAtCollision() ? phase.kind == MotionPhase::Kind::Collision &&
                                                phase.until <= endOfMoment(now) && phase.until >= startOfMoment(now)
                                          : (phase.from < now || now == 0) && phase.from <= now && now <= phase.until;
    });
    painter.setFont(style.scaledFont(0.85, true));
    const QFontMetrics metrics = painter.fontMetrics();
    QRegion taken;
    QStringList written; // One name serves for all the bands of its kind.
    for (const PhaseSpan& phase : phases) {
        const QColor color = style.legible(colors.at(static_cast<std::size_t>(phase.kind)));
        const int left = pixelOf(phase.from);
        const int right = pixelOf(phase.until);
        painter.fillRect(left, 0, right - left - 1, height(),
                         withAlpha(color, phase.kind <= MotionPhase::Kind::Coasting ? 0.08 : 0.18));
        const QString name = nameOf(phase.kind);
        QRect place(0, 0, metrics.horizontalAdvance(name) + 4, metrics.height());
        place.moveLeft(std::max(0, std::min((left + right - place.width()) / 2, width() - place.width())));
        if (!written.contains(name) && !taken.intersects(place) && (taken.isEmpty() || place.width() <= right - left)) {
            painter.setPen(phase.kind <= MotionPhase::Kind::Coasting ? style.muted : color);
            painter.drawText(place.translated(0, -metrics.descent() / 2), Qt::AlignCenter, name);
            taken += place;
            written << name;
        }
    }
}

int TimeSlider::valueOf(double time) const
{
    return qRound(std::min(time / m_playback.span(), 1.0) * steps);
}

int TimeSlider::pixelOf(double time) const
{
    const int handle = this->style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    return handle / 2 + QStyle::sliderPositionFromValue(0, steps, valueOf(time), width() - handle);
}

void TimeSlider::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    paintPhases(painter);
    paintMarks(painter);
    painter.end();
    QSlider::paintEvent(event);
}

void TimeSlider::mousePressEvent(QMouseEvent* event)
{
    const auto distanceOf = [&](double time) { return std::abs(pixelOf(time) - event->position().x()); };
    const TimeMarks shown = marks();
    const double reach = 6 * PaintStyle(*this).unit;
    double least = reach;
    std::optional<double> nearest;
    for (const auto* kind : {&shown.byHand, &shown.wallHits, &shown.meetings}) {
        for (const TimeMarks::Mark& mark : *kind) {
            for (const double time : {mark.until, mark.from}) {
                if (distanceOf(time) <= least) {
                    least = distanceOf(time);
                    nearest = time;
                }
            }
        }
    }
    if (event->button() == Qt::LeftButton && nearest && distanceOf(m_playback.time()) > 1.5 * reach) {
        m_seeker.goToCollision(*nearest);
    } else {
        QSlider::mousePressEvent(event);
    }
}

} // namespace carom
