#pragma once

#include "core/study/NamedValues.h"
#include "ui/editors/EditControls.h"

namespace carom {

/// The field of a value that can be edited: as it is at the start, or live where the scene is edited now. The value's
/// row gives it its unit, its reading and its edit.
class ValueField : public NumberField {
    Q_OBJECT

public:
    /// Says which value the field stands for now. Without one, or if the scene lacks it, the field is hidden.
    using Pick = std::function<std::optional<ValueName>()>;

    /// `name` is for a screen reader, and `label` names the undo step.
    ValueField(Lab& lab, const QString& id, Text name, Text label, Pick pick);

    const std::optional<ValueName>& valueName() const { return m_valueName; }
    /// Makes a label that is shown and hidden with the field. Without a text it reads as the field's name.
    QLabel* makeCaption(Text text = {});
    /// Makes a slider for a value from 0 to 1, which is shown and hidden with the field.
    EditSlider* makeSlider();
    /// `objection` says why a typed number would not do what the user means, and is empty if it would.
    void setObjection(Accept objection) { m_objection = std::move(objection); }

    /// Brings all the fields in an editor up to date.
    static void refreshAllIn(const QWidget& editor);

    /// The edit that gives it that value, in SI units. A ball that grows gives way.
    Edit editFor(double value) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QString take(double value);
    void showValueOf(const ValueName& name, const Scene& scene);
    void passFocusOn();
    void refresh();

    Lab& m_lab;
    Text m_name;
    Text m_label;
    Pick m_pick;
    Accept m_objection;
    std::optional<ValueName> m_valueName;
    std::size_t m_owners = 0; ///< How many of its kind the scene had at the last refresh.
    QLabel* m_caption = nullptr;
    Text m_captionText;
    EditSlider* m_slider = nullptr;
    QString m_liveText;       ///< What is shown of a value that changes with the clock; otherwise empty.
    bool m_isEntered = false; ///< It has the focus only because Enter has left it there.
};

/// Picks a value of the scene itself, wherever it applies.
ValueField::Pick sceneValue(const Lab& lab, QStringView name);

} // namespace carom
