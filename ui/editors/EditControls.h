#pragma once

// Every editor turns input into an Edit for the Lab, and shows the reason if it is refused. StartTable and BallEditor
// are for the balls; ElasticityEditor, ContactEditor and ArenaEditor, with SpringEditor and MethodEditor, for the
// rules; TrackEditor, with PartsTable and BumperEditor, for the parts of a track. A start value has a ValueField,
// and all else one of the controls below. EditActions has the commands, two of which open an EditDialog.

#include "core/model/Lab.h"
#include "ui/widgets/NumberField.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace carom {

// Controls that edit the scene, and explain a refusal in place. `label` names the undo step.

/// Makes the edit; the result says why not, and is empty if it was made.
QString tryEdit(Lab& lab, const Text& label, const Edit& edit);
/// Makes the edit, or explains its refusal beside `control`. True if the edit was made.
bool editOrExplain(Lab& lab, QWidget* control, const Text& label, const Edit& edit);

/// The field follows the document's units, typing into it pauses the clock, and another document clears it.
void tieToLab(NumberField& field, Lab& lab);
/// A field for what is no start value. A unit typed into it becomes the document's.
NumberField* makeEditField(Lab& lab, const QString& id, Text name, const DisplayUnit& unit, Text label,
                           std::function<Edit(double)> edit);
/// Its owner keeps it checked as the scene says.
QCheckBox* makeEditSwitch(Lab& lab, const QString& id, Text text, std::function<Edit(bool)> edit);

/// False on a low screen with controls that fit a finger.
bool hasRoomForCaptions(const QWidget& editor);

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
