#include "ui/panels/EditControls.h"

#include "core/text/ProblemText.h"
#include "ui/common/Refusal.h"
#include "ui/common/TextBinding.h"

#include <QLabel>
#include <QMouseEvent>
#include <QScrollArea>
#include <QVBoxLayout>

namespace carom {

NumberField* makeEditField(Lab& lab, const QString& id, Text name, QStringView unit, Text label,
                           std::function<Edit(double)> edit)
{
    auto* field = new NumberField(id, std::move(name), unit,
                                  [&lab, label = std::move(label), edit = std::move(edit)](double value) {
                                      const auto problem = lab.edit(label, edit(value));
                                      return problem ? describe(*problem) : QString();
                                  });
    QObject::connect(field, &QLineEdit::textEdited, field, [&lab] { lab.playback().pause(); });
    QObject::connect(&lab, &Lab::opened, field, &NumberField::revert);
    return field;
}

QCheckBox* makeEditSwitch(Lab& lab, const QString& id, Text text, std::function<Edit(bool)> edit)
{
    auto* box = makeButton<QCheckBox>(text);
    box->setObjectName(id);
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&lab, box, text = std::move(text), edit = std::move(edit)](bool on) {
                         hideRefusal(box);
                         if (const auto problem = lab.edit(text, edit(on))) {
                             box->setChecked(!on);
                             showRefusal(box, describe(*problem));
                         }
                     });
    return box;
}

EditSlider::EditSlider(Lab& lab, const QString& id, Text name, Text label, std::function<Edit(int)> edit)
    : QSlider(Qt::Horizontal), m_lab(lab), m_label(std::move(label))
{
    setObjectName(id);
    nameForAccess(this, std::move(name));
    connect(this, &QSlider::actionTriggered, this, [this, edit = std::move(edit)] {
        const Edit change = edit(sliderPosition());
        const QString series = QStringLiteral("%1 %2").arg(objectName()).arg(m_lab.selection().current().value_or(0));
        if (const auto problem = m_held ? m_lab.preview(change) : m_lab.edit(m_label, change, series)) {
            showRefusal(this, describe(*problem));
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

/// Scrolling the panel must not change the scene.
void EditSlider::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

QWidget* scrolling(QWidget* content)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(2, 6, 2, 0);
    column->addWidget(content);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QLabel* makeCaption(Text text)
{
    QLabel* label = makeLabel(std::move(text));
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace carom
