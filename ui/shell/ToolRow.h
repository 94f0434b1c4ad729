#pragma once

#include "ui/editors/EditActions.h"
#include "ui/shell/ViewActions.h"

#include <QWidget>

namespace carom {

/// The switch between track and plane, and the commands that are used most.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    /// `ways` lead elsewhere, and stand at the far end.
    ToolRow(const EditActions& edit, const ViewActions& view, const ArenaView& arena, const QList<QAction*>& ways);

    /// Leaves out what a presentation has no room for, or has another button for.
    void setPresenting(bool presenting);

private:
    QList<QWidget*> m_forDesk;
};

} // namespace carom
