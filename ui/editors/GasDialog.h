#pragma once

#include "ui/editors/EditDialog.h"

#include <QCheckBox>
#include <QComboBox>

namespace carom {

/// Fills the arena with a gas. Number, radius and packing depend on each other, so the user gives two of them.
class GasDialog : public EditDialog {
    Q_OBJECT

public:
    GasDialog(Lab& lab, QWidget* parent);
    void accept() override;

private:
    Edit edit() const override;

    double m_count = 500;
    double m_packing = 0.15;
    double m_radius;
    double m_mass = 1;
    double m_speed;
    double m_seed = 1;
    double m_secondShare = 0.5;
    double m_massRatio = 4;
    double m_radiusRatio = 1;
    QComboBox* m_given;
    QComboBox* m_speeds;
    QCheckBox* m_twoKinds;
    QCheckBox* m_sideBySide;
};

} // namespace carom
