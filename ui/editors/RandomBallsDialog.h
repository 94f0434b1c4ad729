#pragma once

#include "ui/editors/EditDialog.h"

namespace carom {

/// Scatters some more balls among those that are there.
class RandomBallsDialog : public EditDialog {
    Q_OBJECT

public:
    RandomBallsDialog(Lab& lab, QWidget* parent);

private:
    Edit edit() const override;

    double m_count = 10;
    double m_mass;
    double m_radius;
    double m_speed;
};

} // namespace carom
