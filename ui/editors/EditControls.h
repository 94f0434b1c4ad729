#pragma once

// Every editor turns input into an Edit for the Lab, and shows the reason if it is refused. The BallTable has the
// balls' masses and velocities, an Editor any other group of values, and a PartsTable a list of a track's parts. A
// named value has a ValueField. EditActions has the commands, two of which open an EditDialog.

#include "core/model/Lab.h"
#include "ui/widgets/NumberField.h"

#include <QLabel>
#include <QSlider>

#include <chrono>

namespace carom {

/// The selected ball, or else the first.
BallIndex selectedBall(const Lab& lab);

/// Makes the edit as an undo step called `label`; the result says why not, and is empty if it was made.
QString tryEdit(Lab& lab, const Text& label, const Edit& edit);
/// Makes the edit, or explains its refusal beside `control`. True if the edit was made.
bool editOrExplain(Lab& lab, QWidget* control, const Text& label, const Edit& edit);

/// The field follows the document's units, and another document clears it. Typing into it pauses the clock,
/// unless the scene is edited now.
void tieToLab(NumberField& field, Lab& lab);

/// False on a low screen with controls that fit a finger.
bool hasRoomForCaptions(const QWidget& editor);

/// Like a Refresher, but an edit shows at once while the clock runs too.
void keepInStep(QWidget* editor, Lab& lab, const std::function<void()>& refresh, std::chrono::milliseconds interval);
/// How often the present values are shown anew: they can still be read.
inline constexpr std::chrono::milliseconds readablePace(200);

/// A slider whose drag is one undo step.
class EditSlider : public QSlider {
    Q_OBJECT

public:
    EditSlider(Lab& lab, const QString& id, Text name, Text label, std::function<Edit(int)> edit);
    /// Leaves the handle alone while it is held.
    void showValue(int value);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Lab& m_lab;
    Text m_label;
    bool m_held = false;
    int m_shown = 0;
};

} // namespace carom
