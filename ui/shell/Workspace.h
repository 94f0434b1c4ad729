#pragma once

#include "core/model/Lab.h"
#include "ui/shell/BottomRow.h"
#include "ui/shell/SidePanel.h"
#include "ui/shell/ToolRow.h"
#include "ui/shell/presenting/Presentation.h"

#include <QSplitter>

class QGridLayout;
class QBoxLayout;

namespace carom {

/// Where the views stand. The arena takes the room over the results, between a lesson's question and its answers, with
/// the editor and the working on its right. For a presentation the controls move to the bottom.
class Workspace : public QWidget {
    Q_OBJECT

public:
    struct Parts {
        ToolRow* tools;
        QWidget* question;
        QWidget* arena;
        QWidget* status;
        QWidget* clock;
        SidePanel* editor;
        QWidget* results;
        QWidget* working;
        QAction* showsWorking;
        QWidget* answers;
        BottomRow* bottom;
    };

    Workspace(Lab& lab, const Presentation& presentation, const Parts& parts);

    /// Where a keypad goes while there are no results for it to cover.
    QWidget* keypadRoom() const { return m_keypadRoom; }

private:
    void arrange();
    void placeControls();
    /// Puts the editor beside the arena, or over the whole height.
    void placeEditor(bool isTall);
    /// Shares the height between the arena and the results, unless the user has done so.
    void shareHeight();

    const Lab& m_lab;
    const Presentation& m_presentation;
    Parts m_parts;
    QGridLayout* m_upper;
    QSplitter* m_splitter;
    QBoxLayout* m_middle;
    QWidget* m_keypadRoom;
    std::optional<bool> m_placedForPresenting;
    bool m_isEditorTall = false;
    bool m_isStrip = false;
    bool m_sharedByUser = false;
};

} // namespace carom
