#include "ui/lesson/ValueSettingsBox.h"

#include "core/study/ValueChoices.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Widgets.h"

#include <QComboBox>

namespace carom {

class ValueSettingsBox::Line : public QWidget {
public:
    Line(ValueSettingsBox& box, const ValueSetting& setting)
        : m_scene(box.m_scene), m_offered(box.m_offered),
          m_what(makeList("what", {}, ValueSettingsBox::tr("Quantity"))),
          m_switch(makeList({}, {ValueSettingsBox::tr("off"), ValueSettingsBox::tr("on")},
                            ValueSettingsBox::tr("New value"))),
          m_number(new NumberField(
              "value", [] { return ValueSettingsBox::tr("New value"); }, {},
              [this, &box](double value) {
                  m_offered.at(m_what->currentIndex()).value = value;
                  showValue();
                  emit box.changed();
                  return QString();
              }))
    {
        const auto place = std::ranges::find(m_offered, setting.name, &ValueSetting::name) - m_offered.begin();
        m_offered.resize(std::max<std::size_t>(m_offered.size(), place + 1));
        m_offered[place] = setting;
        for (const ValueSetting& offered : m_offered) {
            m_what->addItem(wordsFor(offered.name, m_scene));
        }
        m_what->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_what->setCurrentIndex(static_cast<int>(place));
        layOutRow(this, {{m_what, 3}, {m_number, 2}, {m_switch, 2}}, 3);
        setFocusProxy(m_what);
        showValue();
        connect(m_what, &QComboBox::currentIndexChanged, this, [this] { showValue(); });
        connect(m_switch, &QComboBox::activated, this,
                [this](int on) { m_offered.at(m_what->currentIndex()).value = on; });
    }

    ValueSetting setting() const { return m_offered.at(m_what->currentIndex()); }

private:
    void showValue()
    {
        const ValueSetting shown = setting();
        m_number->setUnit(unitIn(m_scene, shown.name.value->dimension));
        m_number->showValue(shown.value);
        m_number->setVisible(!shown.name.value->isSwitch);
        m_switch->setVisible(shown.name.value->isSwitch);
        m_switch->setCurrentIndex(shown.value != 0 ? 1 : 0);
    }

    const Scene& m_scene;
    std::vector<ValueSetting> m_offered;
    QComboBox* m_what;
    QComboBox* m_switch;
    NumberField* m_number;
};

ValueSettingsBox::ValueSettingsBox(const QString& id, const Scene& scene, const std::vector<BallIndex>& balls)
    : RowList(id, tr("Set a value")), m_scene(scene)
{
    std::vector<ValueName> names = startValuesOf(scene, balls);
    for (const ValueName& name : {ValueName::of(u"e"), ValueName::of(u"stick"), ValueName::of(u"rate")}) {
        if (std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    for (const ValueName& name : names) {
        m_offered.push_back({name, asTyped(valueIn(scene, name).value_or(0))});
    }
}

void ValueSettingsBox::addBlankRow()
{
    addRow(new Line(*this, m_offered.front()));
}

void ValueSettingsBox::load(const std::vector<ValueSetting>& settings)
{
    clearRows();
    for (const ValueSetting& setting : settings) {
        addRow(new Line(*this, setting));
    }
}

std::vector<ValueSetting> ValueSettingsBox::settings() const
{
    std::vector<ValueSetting> all;
    std::ranges::transform(rows<Line>(), std::back_inserter(all), &Line::setting);
    return all;
}

} // namespace carom
