#pragma once

#include "core/study/NamedValues.h"
#include "core/text/Language.h"

#include <QComboBox>

namespace carom {

/// Chooses a named value from a list in words and symbols.
class ValueBox : public QComboBox {
    Q_OBJECT

public:
    ValueBox(const QString& id, Text name);

    /// The choice stays if it is still among them.
    void setChoices(const std::vector<ValueName>& choices, const Scene& scene);
    /// Nothing if there is none to choose.
    std::optional<ValueName> value() const { return ValueName::parse(currentData().toString()); }
    /// A value that is not among the choices is passed over.
    void setValue(const ValueName& name);

    void showPopup() override;

protected:
    /// Only the symbol, where the words would be cut off.
    void paintEvent(QPaintEvent* event) override;
};

} // namespace carom
