#pragma once

// The controls of the model's Playback. ClockActions are its commands and keys; the TransportBar shows them as buttons,
// beside the TimeSlider and the fields for the time.

#include "ui/playback/ClockActions.h"

#include <QLabel>
#include <QWidget>

class QToolButton;

namespace carom {

/// The clock's buttons, slider, time, frame length and speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Lab& lab, const ClockActions& actions);
    void showFrameLength(bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* m_nextCollision;
    QLabel* m_frameLabel;
    QWidget* m_frameField = nullptr;
};

} // namespace carom
