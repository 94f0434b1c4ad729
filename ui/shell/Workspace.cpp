#include "ui/shell/Workspace.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/editors/EditControls.h"
#include "ui/widgets/Widgets.h"

#include <QAction>
#include <QCoreApplication>
#include <QGridLayout>

namespace carom {

namespace {

/// The rows of the stage.
enum Row : std::uint8_t { HeadRow, ArenaRow, StatusRow, ClockRow };

void shareOut(QSplitter& splitter, double first)
{
    const int whole =
        (splitter.orientation() == Qt::Horizontal ? splitter.width() : splitter.height()) - splitter.handleWidth();
    splitter.setSizes({qRound(first), std::max(whole - qRound(first), 1)});
}

} // namespace

Workspace::Workspace(Lab& lab, const Presentation& presentation, const Parts& parts)
    : m_lab(lab), m_presentation(presentation), m_parts(parts), m_head(layOutColumn(new QWidget, {parts.question}, 0)),
      m_stage(new QGridLayout(new QWidget)), m_editorAndResults(new QSplitter(Qt::Vertical)),
      m_column(layOutColumn(new QWidget, {{m_editorAndResults, 1}, {parts.measured, 1}}, 0)),
      m_stageAndColumn(new QSplitter(Qt::Vertical)),
      m_middle(layOutRow(nullptr, {{m_stageAndColumn, 1}, parts.working, parts.taskWorking}, 0)),
      m_keypadRoom(makeColumn({}, 0)),
      m_whole(layOutColumn(this, {{m_middle, 1}, parts.answers, m_keypadRoom, parts.bottom}, 0))
{
    m_stage->setContentsMargins({});
    m_stage->setSpacing(0);
    m_stage->addWidget(parts.arena, ArenaRow, 0);
    m_stage->addWidget(parts.status, StatusRow, 0);
    m_stage->setRowStretch(ArenaRow, 1);
    m_stage->setColumnStretch(0, 1);
    m_editorAndResults->addWidget(parts.results);
    m_editorAndResults->setChildrenCollapsible(false);
    m_stageAndColumn->addWidget(m_stage->parentWidget());
    m_stageAndColumn->addWidget(m_column->parentWidget());
    m_stageAndColumn->setCollapsible(0, false);
    // No page of the results may take room from the arena by its own least size.
    parts.results->setMinimumSize(200, 80);
    // Without a least size of its own, the window would grow for a moment in which the editor and the working are both
    // in the layout, or two stages of a lesson.
    m_stageAndColumn->setMinimumWidth(300);
    setMinimumSize(660, 320); // A laptop's screen at 200 % is little larger.
    parts.arena->setMinimumSize(300, 100);

    onEvents(m_stageAndColumn, {QEvent::Resize}, [this] { shareBetweenArenaAndResults(); });
    onEvents(m_editorAndResults, {QEvent::Resize}, [this] { shareBetweenEditorAndResults(); });
    // The parts hear of a new font or language after the workspace does.
    onEvents(this, {QEvent::Resize, QEvent::FontChange, QEvent::StyleChange, QEvent::LanguageChange},
             [this] { QMetaObject::invokeMethod(this, &Workspace::arrange, Qt::QueuedConnection); });
    connect(m_stageAndColumn, &QSplitter::splitterMoved, this, [this] { m_isArenaSizedByUser = true; });
    connect(m_editorAndResults, &QSplitter::splitterMoved, this, [this] { m_isEditorSizedByUser = true; });
    connect(&presentation, &Presentation::layoutChanged, this, &Workspace::arrange);
    connect(&lab.guide(), &LessonGuide::phaseChanged, this, &Workspace::arrange);
    connect(&lab, &Lab::opened, this, &Workspace::arrange, Qt::QueuedConnection); // By then the next lesson is known.
    connect(parts.editor, &SidePanel::foldingChanged, this, &Workspace::arrange, Qt::QueuedConnection);
    connect(parts.editor, &SidePanel::grew, this, &Workspace::makeRoomForEditor, Qt::QueuedConnection);
    connect(parts.showsWorking, &QAction::toggled, this, &Workspace::arrange);
    connect(&lab, &Lab::measuredChanged, this, [this] {
        if (std::exchange(m_showsMeasured, m_lab.measured().isShown()) != m_lab.measured().isShown()) {
            m_isArenaSizedByUser = false;
            arrange();
        }
    });
    connect(parts.results, &QTabWidget::currentChanged, this, [this] {
        if (std::exchange(m_showsTask, showsTask()) != showsTask()) {
            m_isArenaSizedByUser = false;
            arrange();
        }
    });
    connect(&parts.results->taskPage(), &TaskPage::shapeChanged, this, &Workspace::arrange, Qt::QueuedConnection);
    for (const auto change : {&Lab::sceneChanged, &Lab::settled}) {
        connect(&lab, change, this, [this] {
            const bool isTrack = m_lab.scene().track;
            const bool isStrip = isTrack && !hasHeights(m_lab.scene());
            // The rail must not slide away under the pointer that tilts it.
            if (!m_lab.isInGesture() && (isTrack != m_isTrack || isStrip != m_isStrip)) {
                m_isTrack = isTrack;
                m_isStrip = isStrip;
                m_isArenaSizedByUser = false;
                QMetaObject::invokeMethod(this, &Workspace::arrange, Qt::QueuedConnection);
            }
        });
    }
    // A click on anything that takes no keys hands them to the arena, which also confirms a half-typed number.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(parts.arena);
    arrange();
}

bool Workspace::showsTask() const
{
    return m_parts.results->page() == Page::Task && !m_lab.lesson().hidesCharts() && !m_showsMeasured;
}

/// A track gets the column too where the window is too low for both it and the results under it.
bool Workspace::wantsColumn() const
{
    const double leastForLesson = (m_presentation.isOn() ? 520 : 620) * PaintStyle(*this).unit;
    return !showsTask() && (!m_lab.scene().track || m_showsMeasured || isInLowWindow(*this) ||
                            (m_lab.lesson().isActive() && height() < leastForLesson));
}

int Workspace::columnWidth() const
{
    // A box is as wide as the window's height lets it be. A lesson's texts take some of that height, and an open plane
    // has no shape to keep, so both leave more to the results.
    const bool isBox = !m_lab.lesson().isActive() && !m_isOpen && !m_showsMeasured;
    const double share = !isBox ? 0.38 : (m_presentation.isOn() ? 0.29 : 0.315);
    const double unit = PaintStyle(*this).unit;
    return qRound(std::min(std::clamp(share * width(), 300 * unit, 560 * unit), 0.45 * width()));
}

void Workspace::placeHead(bool spansWindow)
{
    QWidget* const head = m_head->parentWidget();
    if (spansWindow && m_whole->indexOf(head) < 0) {
        m_whole->insertWidget(0, head);
    } else if (!spansWindow && m_stage->indexOf(head) < 0) {
        m_stage->addWidget(head, HeadRow, 0);
    }
    head->show();
}

void Workspace::placeTools(ToolsPlace place)
{
    if (std::exchange(m_toolsPlace, place) == place) {
        return;
    }
    m_isArenaSizedByUser = m_isEditorSizedByUser = false;
    m_editorPlace.reset();
    m_stage->removeWidget(m_parts.tools);
    switch (place) {
    case ToolsPlace::Head:
        m_head->insertWidget(0, m_parts.tools);
        m_stage->addWidget(m_parts.clock, ClockRow, 0);
        break;
    case ToolsPlace::UnderEditor:
        m_stage->addWidget(m_parts.tools, StatusRow, 1, Qt::AlignBottom);
        break;
    case ToolsPlace::UnderArena:
        m_stage->addWidget(m_parts.tools, ClockRow, 0);
        break;
    case ToolsPlace::UnderResults:
        m_column->addWidget(m_parts.tools);
        break;
    }
    m_parts.tools->setPresenting(place != ToolsPlace::Head);
}

void Workspace::placeEditor(EditorPlace place)
{
    if (std::exchange(m_editorPlace, place) == place) {
        return;
    }
    QWidget* const focus = focusWidget(); // A new parent would take it away.
    m_stage->removeWidget(m_parts.editor);
    m_middle->removeWidget(m_parts.editor);
    m_parts.editor->setSizePolicy(place == EditorPlace::OverResults ? QSizePolicy::Ignored : QSizePolicy::Fixed,
                                  QSizePolicy::Ignored);
    switch (place) {
    case EditorPlace::BesideArena:
        m_stage->addWidget(m_parts.editor, HeadRow, 1, m_presentation.isOn() ? StatusRow : ClockRow + 1, 1);
        break;
    case EditorPlace::FullHeight:
        m_middle->insertWidget(1, m_parts.editor);
        break;
    case EditorPlace::OverResults:
        m_editorAndResults->insertWidget(0, m_parts.editor);
        break;
    }
    if (m_parts.editor->isAncestorOf(focus)) {
        m_parts.editor->show();
        focus->setFocus();
    }
}

void Workspace::arrange()
{
    constexpr double leastWidth = 700;     // Units, which the table needs under a track, and the arena beside a column.
    constexpr double narrowWindow = 900;   // Units, in which the tools and a question need the whole width.
    constexpr double squarishWindow = 1.5; // Width by height, below which a box leaves room under it.
    const double unit = PaintStyle(*this).unit;
    const bool presenting = m_presentation.isOn();
    const bool hasColumn = wantsColumn();
    m_isOpen = m_lab.scene().arena.boundary == Boundary::Open;
    const LessonState& lesson = m_lab.lesson();
    const bool showsWorking = m_parts.showsWorking->isChecked() && !showsTask() && !m_showsMeasured &&
                              !lesson.hidesValues() && !lesson.hidesNumbers();
    const double spare = width() - (showsWorking ? m_parts.working->sizeHint().width() : 0) - leastWidth * unit;
    const bool fitsEditor = spare >= (hasColumn ? columnWidth() : m_parts.editor->sizeHint().width());
    // In a low window the tools give way to a question, and so does the editor unless the question is a challenge.
    const bool isCramped = !presenting && lesson.leads() && isInLowWindow(*this);
    const bool showsEditor = m_presentation.showsEditor() && !showsTask() && !m_showsMeasured &&
                             (!isCramped || lesson.posesChallenge()) && !lesson.hidesValues() &&
                             (!showsWorking || fitsEditor);
    const bool showsResults = !lesson.hidesCharts() && (!showsWorking || (hasColumn ? fitsEditor : spare >= 0));

    if (const Qt::Orientation way = hasColumn ? Qt::Horizontal : Qt::Vertical; way != m_stageAndColumn->orientation()) {
        m_stageAndColumn->setOrientation(way);
        m_stageAndColumn->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        m_isArenaSizedByUser = false;
    }
    placeHead(hasColumn && (presenting || width() < narrowWindow * unit));
    if (hasColumn) {
        const bool hasRoomUnderArena = (m_isOpen || width() < squarishWindow * height()) && !lesson.isActive();
        placeTools(!presenting ? ToolsPlace::Head
                               : (hasRoomUnderArena ? ToolsPlace::UnderArena : ToolsPlace::UnderResults));
        placeEditor(EditorPlace::OverResults);
    } else {
        placeTools(presenting ? ToolsPlace::UnderEditor : ToolsPlace::Head);
        // An open fold must not push the carts' rows out of sight.
        const bool isTall =
            !presenting && fitsEditor && m_parts.editor->heightUnfolded() > m_stageAndColumn->sizes().front();
        placeEditor(isTall ? EditorPlace::FullHeight : EditorPlace::BesideArena);
    }
    m_parts.bottom->arrange(presenting ? m_parts.clock : nullptr);
    m_parts.tools->setVisible(presenting ? showsEditor : !isCramped);
    m_parts.editor->setVisible(showsEditor);
    m_parts.question->setVisible(lesson.isActive());
    m_parts.answers->setVisible(lesson.leads());
    m_parts.clock->setVisible(!lesson.hidesResults());
    m_parts.results->setVisible(showsResults && !m_showsMeasured);
    m_editorAndResults->setVisible(!m_showsMeasured);
    m_parts.measured->setVisible(m_showsMeasured);
    m_parts.measured->setShowsForm(m_presentation.showsEditor());
    m_parts.tools->setEditing(!m_showsMeasured);
    m_column->parentWidget()->setVisible(showsResults || (hasColumn && showsEditor));
    m_parts.working->setVisible(showsWorking);
    m_parts.taskWorking->setVisible(showsTask() && !m_lab.task().task().end);
    m_parts.taskWorking->updateGeometry();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // Rows may just have come or gone.
    m_editorHeight = m_parts.editor->sizeHint().height();
    shareBetweenArenaAndResults();
    shareBetweenEditorAndResults();
}

void Workspace::shareBetweenArenaAndResults()
{
    if (m_isArenaSizedByUser) {
        return;
    }
    if (m_stageAndColumn->orientation() == Qt::Horizontal) {
        shareOut(*m_stageAndColumn, m_stageAndColumn->width() - m_stageAndColumn->handleWidth() - columnWidth());
        return;
    }
    if (showsTask()) {
        const double whole = m_stageAndColumn->height();
        const int wanted = m_parts.results->taskPage().heightWanted() + m_parts.results->tabBar()->height();
        const double mostShare = m_lab.task().task().isInPlane() ? 0.56 : 0.6;
        shareOut(*m_stageAndColumn,
                 whole - m_stageAndColumn->handleWidth() - std::clamp<double>(wanted, 0.3 * whole, mostShare * whole));
        return;
    }
    // The editor needs so many rows for two carts with soft contact, and for the tools under it.
    const double rowsOfEditor = hasRoomForCaptions(*this) ? 10.6 : 8.9;
    const int whole = m_stageAndColumn->height() - m_stageAndColumn->handleWidth();
    // A level track needs only a strip, and leaves the rest to the charts.
    double upper = whole * (m_lab.lesson().isActive() ? (m_isStrip ? 0.64 : 0.67) : (m_isStrip ? 0.53 : 0.615));
    if (!m_parts.editor->isHidden()) {
        upper = std::max(upper, std::min(rowsOfEditor * fingerHeight(*this, 0), 0.7 * whole));
    }
    shareOut(*m_stageAndColumn, upper);
}

void Workspace::makeRoomForEditor()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    m_editorHeight = std::max(m_editorHeight, m_parts.editor->sizeHint().height());
    shareBetweenEditorAndResults();
}

/// The editor scrolls rather than squeeze the results.
void Workspace::shareBetweenEditorAndResults()
{
    if (m_isEditorSizedByUser || m_editorPlace != EditorPlace::OverResults) {
        return;
    }
    constexpr double usualEditor = 230; // Units, which five balls take.
    // In units: what two charts take, or the whole table of an experiment's collision under controls for a finger.
    const double leastResults = m_isOpen && m_presentation.isOn() ? 355 : 280;
    const double unit = PaintStyle(*this).unit;
    const int whole = m_editorAndResults->height();
    const double leastShare =
        m_parts.editor->heightUnfolded() ? 0.55 : (m_lab.lesson().leads() || m_isOpen ? 0.32 : 0.42);
    // A scene that is yet to be built gets room for its balls now, so that the charts stay where they are.
    const double wanted = std::max<double>(m_editorHeight, m_lab.scene().balls.empty() ? usualEditor * unit : 0);
    const double most = std::clamp(whole - leastResults * unit, leastShare * whole, 0.6 * whole);
    shareOut(*m_editorAndResults, m_parts.editor->heightWithin(qRound(std::min(wanted, most))));
}

} // namespace carom
