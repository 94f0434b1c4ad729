#pragma once

#include "ui/editors/EditActions.h"
#include "ui/shell/ViewActions.h"

#include <QWidget>

class QToolButton;

namespace carom {

/// The switches between track and plane and between the tools, and the commands that are used most.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    /// `ways` lead elsewhere, and stand at the far end.
    ToolRow(const EditActions& edit, const ViewActions& view, const ArenaView& arena, const QList<QAction*>& ways);

    /// Leaves out what a presentation has no room for, or has another button for.
    void setPresenting(bool presenting);
    /// The tools that change the scene go while it cannot be changed.
    void setEditing(bool editing);

private:
    /// Words give way to icons, one group after the other, until the row fits.
    void fit();

    QWidget* m_places;
    QWidget* m_tools = nullptr;
    QToolButton* m_show;
    QList<QToolButton*> m_history;
    QList<QToolButton*> m_ways;
    QList<QToolButton*> m_adding; ///< The tools that place balls and draw walls.
    bool m_isPresenting = false;
};

} // namespace carom
