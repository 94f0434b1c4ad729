#pragma once

// The controls of the model's Player and Seeker. ClockActions are their commands and keys; the TransportBar shows them
// as buttons, beside the TimeSlider and the time. The field for the frame length stands in the editor.

#include "ui/playback/ClockActions.h"

#include <QWidget>

namespace carom {

/// The clock's buttons, slider, time and speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Lab& lab, const ClockActions& actions);
};

/// The length of one step of the frame buttons, with its label.
QWidget* makeFrameLengthField(Lab& lab);

} // namespace carom
