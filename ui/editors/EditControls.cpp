#include "ui/editors/EditControls.h"

#include "core/text/ProblemText.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/RefusalBubble.h"
#include "ui/widgets/UnitMenu.h"
#include "ui/widgets/Widgets.h"

#include <QMouseEvent>
#include <QScreen>

namespace carom {

BallIndex selectedBall(const Lab& lab)
{
    return lab.selection().current().value_or(0);
}

QString tryEdit(Lab& lab, const Text& label, const Edit& edit)
{
    const auto problem = lab.edit(label, edit);
    return problem ? describe(*problem, hasCarts(lab.scene())) : QString();
}

bool editOrExplain(Lab& lab, QWidget* control, const Text& label, const Edit& edit)
{
    const QString refusal = tryEdit(lab, label, edit);
    refusal.isEmpty() ? hideRefusal(control) : showRefusal(control, refusal);
    return refusal.isEmpty();
}

void tieToLab(NumberField& field, Lab& lab)
{
    followUnits(field, lab);
    QObject::connect(&field, &QLineEdit::textEdited, &field, [&lab] {
        if (!lab.editsNow()) {
            lab.player().pause();
        }
    });
    QObject::connect(&lab, &Lab::opened, &field, &NumberField::revert);
}

void keepInStep(QWidget* editor, Lab& lab, const std::function<void()>& refresh, std::chrono::milliseconds interval)
{
    new Refresher(editor, lab, refresh, interval);
    QObject::connect(&lab, &Lab::settled, editor, [editor, &lab, refresh] {
        if (lab.playback().isPlaying() && editor->isVisible()) {
            refresh();
        }
    });
}

bool hasRoomForCaptions(const QWidget& editor)
{
    constexpr int rowsNeeded = 18;
    return editor.screen()->size().height() >= rowsNeeded * fingerHeight(editor, 0);
}

EditSlider::EditSlider(Lab& lab, const QString& id, Text name, Text label, std::function<Edit(int)> edit)
    : QSlider(Qt::Horizontal), m_lab(lab), m_label(std::move(label))
{
    setObjectName(id);
    nameForAccess(this, std::move(name));
    connect(this, &QSlider::actionTriggered, this, [this, edit = std::move(edit)] {
        const Edit change = edit(sliderPosition());
        const QString series = QStringLiteral("%1 %2").arg(objectName()).arg(selectedBall(m_lab));
        if (const auto problem = m_held ? m_lab.preview(change) : m_lab.edit(m_label, change, series)) {
            showRefusal(this, describe(*problem, hasCarts(m_lab.scene())));
        } else {
            hideRefusal(this);
        }
    });
}

void EditSlider::showValue(int value)
{
    m_shown = value;
    if (!m_held) {
        setValue(value);
    }
}

void EditSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_held = true;
        m_lab.beginGesture();
        QSlider::mousePressEvent(event);
    }
}

void EditSlider::mouseReleaseEvent(QMouseEvent* event)
{
    QSlider::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && std::exchange(m_held, false)) {
        m_lab.commitGesture(m_label);
        setValue(m_shown);
    }
}

} // namespace carom
