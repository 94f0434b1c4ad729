#pragma once

#include "core/model/Lab.h"

#include <QSlider>

namespace carom {

/// The playhead, with a mark at each collision and stop. A click on a mark goes exactly there. With forces from
/// outside, bands name the phases of the run.
class TimeSlider : public QSlider {
    Q_OBJECT

public:
    explicit TimeSlider(Lab& lab);
    int pixelOf(double time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int valueOf(double time) const;
    std::vector<double> marks() const;
    void followRun();
    void paintPhases(QPainter& painter) const;

    const Playback& m_playback;
    Seeker& m_seeker;
    std::vector<PhaseSpan> m_phases;
};

} // namespace carom
