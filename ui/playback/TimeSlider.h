#pragma once

#include "core/model/Lab.h"
#include "ui/playback/TimeMarks.h"

#include <QSlider>

namespace carom {

/// The playhead, with its TimeMarks. A click on a mark goes exactly there. With forces from outside, bands name the
/// phases of the run.
class TimeSlider : public QSlider {
    Q_OBJECT

public:
    explicit TimeSlider(Lab& lab);
    int pixelOf(double time) const;
    TimeMarks marks() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int valueOf(double time) const;
    void followRun();
    void paintPhases(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    const Playback& m_playback;
    Seeker& m_seeker;
    std::vector<PhaseSpan> m_phases;
};

} // namespace carom
