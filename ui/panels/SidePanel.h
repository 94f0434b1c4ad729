#pragma once

#include "ui/panels/EditActions.h"

#include <QWidget>

namespace carom {

/// The editors and the list of collisions in tabs, over the totals.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Lab& lab, const EditActions& actions);
    QSize sizeHint() const override;

private:
    static QWidget* makeBallsPage(Lab& lab, const EditActions& actions);
    static QWidget* makeTotals(Lab& lab);
};

} // namespace carom
