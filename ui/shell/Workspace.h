#pragma once

#include "core/model/Lab.h"
#include "ui/measure/MeasuredPanel.h"
#include "ui/shell/BottomRow.h"
#include "ui/shell/ResultTabs.h"
#include "ui/shell/SidePanel.h"
#include "ui/shell/ToolRow.h"
#include "ui/shell/presenting/Presentation.h"

#include <QSplitter>

class QGridLayout;
class QBoxLayout;

namespace carom {

/// Where the views stand, by the scene's shape. The plane has the editor and the results in a column beside it. A track
/// is a strip over the results, with the editor on its right. A lesson's question is above and its answers are below,
/// and the working is on the far right. A task has the whole width under the arena, in place of the editor. For a
/// presentation the controls move to the bottom.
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
        ResultTabs* results;
        MeasuredPanel* measured;
        QWidget* working;
        QWidget* taskWorking;
        QAction* showsWorking;
        QWidget* answers;
        BottomRow* bottom;
    };

    Workspace(Lab& lab, const Presentation& presentation, const Parts& parts);

    /// Where a keypad goes while there are no results for it to cover.
    QWidget* keypadRoom() const { return m_keypadRoom; }

private:
    enum class EditorPlace : std::uint8_t { BesideArena, FullHeight, OverResults };
    enum class ToolsPlace : std::uint8_t { Head, UnderEditor, UnderArena, UnderResults };

    void arrange();
    bool showsTask() const;
    bool wantsColumn() const;
    int columnWidth() const;
    void placeHead(bool spansWindow);
    void placeTools(ToolsPlace place);
    void placeEditor(EditorPlace place);
    /// The editor over the results grows with its list. It does not shrink, lest a replay make the charts jump.
    void makeRoomForEditor();
    /// Each leaves the room as it is if the user has shared it.
    void shareBetweenArenaAndResults();
    void shareBetweenEditorAndResults();

    const Lab& m_lab;
    const Presentation& m_presentation;
    Parts m_parts;
    QBoxLayout* m_head;   ///< The tools and the question.
    QGridLayout* m_stage; ///< The arena with its bars.
    QSplitter* m_editorAndResults;
    QBoxLayout* m_column; ///< Beside the stage, or under it.
    QSplitter* m_stageAndColumn;
    QBoxLayout* m_middle;
    QWidget* m_keypadRoom;
    QBoxLayout* m_whole;
    std::optional<ToolsPlace> m_toolsPlace;
    std::optional<EditorPlace> m_editorPlace;
    int m_editorHeight = 0; ///< Pixels that it wanted when last arranged, or since then for more balls.
    bool m_isOpen = false;  ///< Whether the arena had no walls when last arranged.
    bool m_isTrack = false;
    bool m_isStrip = false;
    bool m_showsTask = false;
    bool m_showsMeasured = false;
    bool m_isArenaSizedByUser = false;
    bool m_isEditorSizedByUser = false;
};

} // namespace carom
