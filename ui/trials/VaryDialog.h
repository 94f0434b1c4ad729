#pragma once

#include "core/model/Lab.h"
#include "core/study/Sweep.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/ValueBox.h"

#include <QDialog>

namespace carom {

/// Asks which start value is to be varied, how far, and which outcome is wanted.
class VaryDialog : public QDialog {
    Q_OBJECT

public:
    /// It proposes the two values, if there are any.
    VaryDialog(const Lab& lab, const std::optional<ValueName>& varied, const std::optional<ValueName>& outcome,
               QWidget* parent);

    void accept() override;
    /// What was chosen, once the dialog was accepted.
    const Sweep& sweep() const { return m_sweep; }

private:
    void proposeRange();

    const Lab& m_lab;
    Sweep m_sweep;
    ValueBox* m_varied;
    ValueBox* m_outcome;
    NumberField* m_from;
    NumberField* m_to;
};

} // namespace carom
