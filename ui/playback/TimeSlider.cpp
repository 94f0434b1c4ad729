#include "ui/playback/TimeSlider.h"

#include "core/scene/Rounding.h"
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

TimeSlider::TimeSlider(Lab& lab) : QSlider(Qt::Horizontal), m_playback(lab.playback())
{
    setObjectName("timeSlider");
    nameForAccess(this, LIVE_TR("Time"));
    setRange(0, steps);
    setSingleStep(steps / 100);
    setPageStep(steps / 10);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(this, &QSlider::actionTriggered, this,
            [this] { m_playback.seek(roundedToDigits(m_playback.span() * sliderPosition() / steps, 12)); });
    new Refresher(
        this, lab,
        [this] {
            if (!isSliderDown() && !m_playback.isSeeking()) {
                setValue(valueOf(m_playback.time()));
            }
            update();
        },
        std::chrono::milliseconds(16));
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
    const PaintStyle style(*this);
    QPainter painter(this);
    const int thickness = qRound((m_playback.collisionTimes().size() > 60 ? 1 : 2) * style.unit);
    const int reach = qRound(10 * style.unit);
    for (const double time : m_playback.collisionTimes()) {
        if (time <= m_playback.span()) {
            painter.fillRect(pixelOf(time) - thickness / 2, height() / 2 - reach, thickness, 2 * reach, style.muted);
        }
    }
    for (const SoftHit& hit : m_playback.run().softHits()) {
        const int left = pixelOf(std::max(hit.start, 0.0));
        painter.fillRect(left, height() / 2 - reach, pixelOf(hit.end) - left, 2 * reach, withAlpha(style.muted, 0.3));
    }
    painter.end();
    QSlider::paintEvent(event);
}

void TimeSlider::mousePressEvent(QMouseEvent* event)
{
    const auto distanceOf = [&](double time) { return std::abs(pixelOf(time) - event->position().x()); };
    const std::vector<double>& marks = m_playback.collisionTimes();
    const auto nearest = std::ranges::min_element(marks, {}, distanceOf);
    const double reach = 6 * PaintStyle(*this).unit;
    if (event->button() == Qt::LeftButton && nearest != marks.end() && distanceOf(*nearest) <= reach &&
        distanceOf(m_playback.time()) > 1.5 * reach) {
        m_playback.goToCollision(*nearest);
    } else {
        QSlider::mousePressEvent(event);
    }
}

} // namespace carom
