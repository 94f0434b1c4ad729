#include "ui/editors/ValueField.h"

namespace carom {

namespace {

constexpr int sliderStops = 20;

} // namespace

ValueField::ValueField(Lab& lab, const QString& id, Text name, Text label, Pick pick)
    : NumberField(id, name, {}), m_lab(lab), m_name(std::move(name)), m_label(std::move(label)), m_pick(std::move(pick))
{
    setAccept([this](double value) {
        const QString objection = m_objection && m_valueName ? m_objection(value) : QString();
        return objection.isEmpty() ? tryEdit(m_lab, m_label, keepingUnit(editFor(value))) : objection;
    });
    tieToLab(*this, lab);
}

Edit ValueField::editFor(double value) const
{
    if (!m_valueName) {
        return edits::inTurn({});
    }
    return m_sideEdit ? edits::inTurn({m_sideEdit(value), m_valueName->setTo(value)}) : m_valueName->setTo(value);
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
    const Scene& scene = m_lab.scene();
    std::optional<ValueName> name = m_pick();
    name = name && name->existsIn(scene) ? name : std::nullopt;
    if (name) {
        const double value = name->shownIn(scene);
        setUnit(unitIn(scene, name->value->dimension));
        std::isnan(value) && name->value->dimension == Dimension::Stiffness // The contact is rigid.
            ? showText("∞")
            : showValue(std::isnan(value) ? 0 : value);
        if (m_slider) {
            setFixedWidth(minimumSizeHint().width());
            m_slider->showValue(qRound(value * sliderStops));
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
        return value.appliesTo(lab.scene()) ? std::optional(value) : std::nullopt;
    };
}

} // namespace carom
