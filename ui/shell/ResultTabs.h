#pragma once

#include "core/model/Lab.h"

#include <QTabWidget>

namespace carom {

/// The charts and the table. Going to a collision brings up the table, and playing on goes back to what was there.
class ResultTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ResultTabs(Lab& lab);

private:
    QWidget* m_displaced = nullptr;
};

} // namespace carom
