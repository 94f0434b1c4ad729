#pragma once

#include "core/model/Lab.h"

#include <QSlider>

namespace carom {

/// The playhead, with a mark at each collision. A click on a mark goes exactly there.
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

    Playback& m_playback;
};

} // namespace carom
