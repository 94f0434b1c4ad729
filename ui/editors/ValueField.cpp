#include "ui/editors/ValueField.h"

#include "core/scene/SoftContacts.h"
#include "core/scene/Validation.h"
#include "core/text/numbers/Formatting.h"

#include <QKeyEvent>

namespace carom {

namespace {

constexpr int sliderStops = 20;

/// If the ball finds no room, the refusal names what is in its way.
Edit growing(const Edit& edit)
{
    return [givingWay = edits::givingWay(edit)](Scene& scene) {
        std::optional<Problem> problem = givingWay(scene);
        if (problem && problem->kind != Problem::Kind::NoRoom) {
            return problem;
        }
        fitContactsToScene(scene);
        return findProblem(scene);
    };
}

/// Whoever types a mass does not think of room, so the refusal says what the one has to do with the other.
Edit growingWithMass(BallIndex ball, const Edit& edit)
{
    return [ball, grow = growing(edit)](Scene& scene) {
        using enum Problem::Kind;
        const std::optional<Problem> problem = grow(scene);
        const bool lacksRoom =
            problem && (problem->kind == Overlap || problem->kind == InWall || problem->kind == TooLargeToWrap);
        return lacksRoom ? Problem{NoRoomToGrow, {ball}} : problem;
    };
}

} // namespace

ValueField::ValueField(Lab& lab, const QString& id, Text name, Text label, Pick pick)
    : NumberField(id, name, {}), m_lab(lab), m_name(std::move(name)), m_label(std::move(label)), m_pick(std::move(pick))
{
    setAccept([this](double value) { return take(value); });
    tieToLab(*this, lab);
}

Edit ValueField::editFor(double value) const
{
    if (!m_valueName) {
        return edits::inTurn({});
    }
    const Edit edit = m_valueName->setTo(value);
    if (m_valueName->is(u"m")) {
        return m_lab.editedScene().sizeFollowsMass ? growingWithMass(m_valueName->index, edit) : edit;
    }
    return m_valueName->isMassOrSize() ? growing(edit) : edit;
}

QString ValueField::take(double value)
{
    if (text() == m_liveText) {
        return {}; // It is rounded, and may be from a while ago.
    }
    const QString objection = m_objection && m_valueName ? m_objection(value) : QString();
    const QString refusal = objection.isEmpty() ? tryEdit(m_lab, m_label, keepingUnit(editFor(value))) : objection;
    if (refusal.isEmpty() && !m_liveText.isEmpty() && m_valueName) {
        showValueOf(*m_valueName, m_lab.editedScene());
    }
    return refusal;
}

void ValueField::keyPressEvent(QKeyEvent* event)
{
    NumberField::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_isEntered = !isModified();
    }
}

void ValueField::mousePressEvent(QMouseEvent* event)
{
    m_isEntered = false;
    NumberField::mousePressEvent(event);
}

void ValueField::focusInEvent(QFocusEvent* event)
{
    m_isEntered = false;
    NumberField::focusInEvent(event);
}

/// As a click beside the field would.
void ValueField::passFocusOn()
{
    QWidget* around = parentWidget();
    while (around && !around->focusProxy()) {
        around = around->parentWidget();
    }
    around ? around->setFocus() : clearFocus();
}

void ValueField::showValueOf(const ValueName& name, const Scene& scene)
{
    const double value = name.shownIn(scene);
    const Dimension dimension = name.value->dimension;
    setUnit(unitIn(scene, dimension));
    m_liveText.clear();
    if (std::isnan(value) && dimension == Dimension::Stiffness) { // The contact is rigid.
        showText("∞");
        return;
    }
    const double number = std::isnan(value) ? 0 : value;
    if (!m_lab.editsNow() || name.value->course != NamedValue::Course::Changing) {
        showValue(number);
        return;
    }
    if (name.value->owner == NamedValue::Owner::Ball && dimension != Dimension::Length &&
        m_lab.playback().isHeld(name.index)) { // It goes as the hand does.
        m_liveText = "–";
        showText(m_liveText);
        return;
    }
    const Scales& scales = m_lab.playback().scales();
    const double scale =
        dimension == Dimension::Angle ? 90 : (dimension == Dimension::Speed ? scales.speed : scales.length);
    m_liveText = formatSteady(unit().fromSi(number), unit().fromSi(scale));
    m_liveText = hasRoomFor(m_liveText) ? m_liveText : formatNumber(unit().fromSi(number));
    showText(m_liveText);
}

QLabel* ValueField::makeCaption(Text text)
{
    m_captionText = text ? std::move(text) : m_name;
    m_caption = new QLabel(m_captionText());
    m_caption->setTextFormat(Qt::PlainText);
    return m_caption;
}

EditSlider* ValueField::makeSlider()
{
    m_slider = new EditSlider(m_lab, objectName() + "Slider", m_name, m_label,
                              [this](int stop) { return editFor(static_cast<double>(stop) / sliderStops); });
    m_slider->setRange(0, sliderStops);
    return m_slider;
}

void ValueField::refresh()
{
    const Scene& scene = m_lab.editedScene();
    std::optional<ValueName> name = m_pick();
    name = name && name->existsIn(scene) ? name : std::nullopt;
    const auto holdsStill = [&] {
        return hasFocus() && !m_liveText.isEmpty() && m_lab.playback().isPlaying() && m_lab.editsNow() &&
               name == m_valueName;
    };
    if (holdsStill() && m_isEntered && !isModified()) {
        passFocusOn(); // Or the typed number would stand there while the ball does otherwise.
    }
    if (name && !holdsStill()) {
        showValueOf(*name, scene);
        if (m_slider) {
            setFixedWidth(minimumSizeHint().width());
            m_slider->showValue(qRound(value() * sliderStops));
        }
        if (m_caption) {
            m_caption->setText(m_captionText());
        }
    }
    // What was half typed for one ball or part must not land on another.
    const std::size_t owners = name ? countOf(name->value->owner, scene) : 0;
    if (name != m_valueName || owners != m_owners) {
        m_valueName = name;
        m_owners = owners;
        revert();
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{this, m_caption, m_slider}) {
        if (widget) {
            widget->setVisible(name.has_value());
        }
    }
}

void ValueField::refreshAllIn(const QWidget& editor)
{
    for (ValueField* field : editor.findChildren<ValueField*>()) {
        field->refresh();
    }
}

ValueField::Pick sceneValue(const Lab& lab, QStringView name)
{
    return [&lab, value = ValueName::of(name)] {
        return value.appliesTo(lab.editedScene()) ? std::optional(value) : std::nullopt;
    };
}

} // namespace carom
