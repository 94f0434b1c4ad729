#pragma once

// The controls of the model's Player and Seeker. ClockActions are their commands and keys; the TransportBar shows them
// as ClockButtons, beside the TimeSlider with its TimeMarks, the time and the speed. The field for the frame length
// stands in the editor.

#include "ui/playback/ClockActions.h"

#include <QWidget>

class QComboBox;

namespace carom {

class ClockButton;

/// The clock's buttons, slider, time and speed, in one row. It asks for no width: where room is short, it gives up one
/// word after the other.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Lab& lab, const ClockActions& actions);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, QWidget::sizeHint().height()}; }

private:
    /// What is given up, in turn. A button back loses its word first, since the one forward explains it.
    enum class Saving : std::uint8_t {
        Nothing,
        Padding,
        PlayWord,
        PreviousCollisionWord,
        PreviousFrameWord,
        NextFrameWord,
        NextCollisionWord,
        Speed,
        Time,
    };
    struct Button {
        ClockButton* widget;
        Saving losesWordAt;
    };

    /// The pixels that are left for the slider.
    int roomLeftWith(Saving saving) const;
    void fitToWidth();

    std::vector<Button> m_buttons;
    QWidget* m_time;
    QComboBox* m_speed;
};

/// The length of one step of the frame buttons, with its label.
QWidget* makeFrameLengthField(Lab& lab);

} // namespace carom
