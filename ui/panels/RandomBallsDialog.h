#pragma once

#include "core/model/Lab.h"
#include "ui/common/NumberField.h"

#include <QDialog>
#include <QLabel>

namespace carom {

/// Asks how many balls to scatter, and of what kind. It deletes itself when closed.
class RandomBallsDialog : public QDialog {
    Q_OBJECT

public:
    RandomBallsDialog(Lab& lab, QWidget* parent);
    void accept() override;

private:
    Lab& m_lab;
    double m_count = 10;
    double m_mass = 1;
    double m_radius = 1;
    double m_speed = 1;
    std::vector<NumberField*> m_fields;
    QLabel* m_refusal;
};

} // namespace carom
