#pragma once

#include "core/model/Lab.h"
#include "ui/editors/EditActions.h"

#include <QWidget>

namespace carom {

/// The editor. What every experiment needs is in sight, and the rest is folded away.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Lab& lab, const EditActions& actions);

    QSize sizeHint() const override;
};

} // namespace carom
