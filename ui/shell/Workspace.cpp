#include "ui/shell/Workspace.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/editors/EditControls.h"
#include "ui/widgets/Widgets.h"

#include <QAction>
#include <QGridLayout>

namespace carom {

namespace {

/// The rows of the grid over the results.
enum Row : std::uint8_t { ToolsRow, QuestionRow, ArenaRow, StatusRow, ClockRow };

} // namespace

Workspace::Workspace(Lab& lab, const Presentation& presentation, const Parts& parts)
    : m_lab(lab), m_presentation(presentation), m_parts(parts), m_upper(new QGridLayout(new QWidget)),
      m_splitter(new QSplitter(Qt::Vertical)), m_middle(layOutRow(nullptr, {{m_splitter, 1}, parts.working}, 0)),
      m_keypadRoom(makeColumn({}, 0))
{
    m_upper->setContentsMargins({});
    m_upper->setSpacing(0);
    m_upper->addWidget(parts.question, QuestionRow, 0);
    m_upper->addWidget(parts.arena, ArenaRow, 0);
    m_upper->addWidget(parts.status, StatusRow, 0);
    m_upper->setRowStretch(ArenaRow, 1);
    m_upper->setColumnStretch(0, 1);
    m_splitter->addWidget(m_upper->parentWidget());
    m_splitter->addWidget(parts.results);
    m_splitter->setCollapsible(0, false);
    // Without a least width of its own, the window would grow for the moment in which the editor and the working are
    // both in the layout.
    m_splitter->setMinimumWidth(300);
    setMinimumWidth(780);
    layOutColumn(this, {{m_middle, 1}, parts.answers, m_keypadRoom, parts.bottom}, 0);

    onEvents(m_splitter, {QEvent::Resize}, [this] { shareHeight(); });
    // The parts hear of a new font or language after the workspace does.
    onEvents(this, {QEvent::Resize, QEvent::FontChange, QEvent::StyleChange, QEvent::LanguageChange},
             [this] { QMetaObject::invokeMethod(this, &Workspace::arrange, Qt::QueuedConnection); });
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_sharedByUser = true; });
    connect(&presentation, &Presentation::layoutChanged, this, &Workspace::arrange);
    connect(&lab.guide(), &LessonGuide::phaseChanged, this, &Workspace::arrange);
    connect(&lab, &Lab::opened, this, &Workspace::arrange, Qt::QueuedConnection); // By then the next lesson is known.
    connect(parts.editor, &SidePanel::foldingChanged, this, &Workspace::arrange, Qt::QueuedConnection);
    connect(parts.showsWorking, &QAction::toggled, this, &Workspace::arrange);
    for (const auto change : {&Lab::sceneChanged, &Lab::settled}) {
        connect(&lab, change, this, [this] {
            const bool isStrip = m_lab.scene().track && !hasHeights(m_lab.scene());
            // The rail must not slide away under the pointer that tilts it.
            if (!m_lab.isInGesture() && std::exchange(m_isStrip, isStrip) != isStrip) {
                m_sharedByUser = false;
                shareHeight();
            }
        });
    }
    // A click on anything that takes no keys hands them to the arena, which also confirms a half-typed number.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(parts.arena);
    arrange();
}

void Workspace::placeControls()
{
    const bool presenting = m_presentation.isOn();
    if (std::exchange(m_placedForPresenting, presenting) == presenting) {
        return;
    }
    m_sharedByUser = false;
    m_upper->removeWidget(m_parts.tools);
    m_upper->addWidget(m_parts.tools, presenting ? StatusRow : ToolsRow, presenting ? 1 : 0,
                       presenting ? Qt::AlignBottom : Qt::Alignment());
    placeEditor(false);
    m_parts.tools->setPresenting(presenting);
    if (!presenting) {
        m_upper->addWidget(m_parts.clock, ClockRow, 0);
    }
}

void Workspace::placeEditor(bool isTall)
{
    m_isEditorTall = isTall;
    QWidget* const focus = focusWidget(); // A new parent would take it away.
    m_upper->removeWidget(m_parts.editor);
    m_middle->removeWidget(m_parts.editor);
    if (isTall) {
        m_middle->insertWidget(1, m_parts.editor);
    } else {
        m_upper->addWidget(m_parts.editor, ToolsRow, 1, m_presentation.isOn() ? StatusRow : ClockRow + 1, 1);
    }
    if (m_parts.editor->isAncestorOf(focus)) {
        m_parts.editor->show();
        focus->setFocus();
    }
}

void Workspace::arrange()
{
    constexpr double leastForResults = 700; // Units of width, which the table needs.
    const bool presenting = m_presentation.isOn();
    const LessonState& lesson = m_lab.lesson();
    const bool showsWorking = m_parts.showsWorking->isChecked() && !lesson.hidesValues() && !lesson.hidesNumbers();
    const double spare = width() - m_parts.working->sizeHint().width() - leastForResults * PaintStyle(*this).unit;
    const bool showsEditor = m_presentation.showsEditor() && !lesson.hidesValues() &&
                             (!showsWorking || spare >= m_parts.editor->sizeHint().width());

    // An open fold must not push the balls' rows out of sight.
    const bool isEditorTall = !presenting && m_parts.editor->heightUnfolded() > m_splitter->sizes().front() &&
                              width() - m_parts.editor->sizeHint().width() >= leastForResults * PaintStyle(*this).unit;

    placeControls();
    if (isEditorTall != m_isEditorTall) {
        placeEditor(isEditorTall);
    }
    m_parts.bottom->arrange(presenting ? m_parts.clock : nullptr);
    m_parts.tools->setVisible(!presenting || showsEditor);
    m_parts.editor->setVisible(showsEditor);
    m_parts.question->setVisible(lesson.isActive());
    m_parts.answers->setVisible(lesson.leads());
    m_parts.clock->setVisible(!lesson.hidesResults());
    m_parts.results->setVisible(!lesson.hidesCharts() && (!showsWorking || spare >= 0));
    m_parts.working->setVisible(showsWorking);
    shareHeight();
}

void Workspace::shareHeight()
{
    if (m_sharedByUser) {
        return;
    }
    // The editor needs so many rows for two balls with soft contact, and for the tools under it.
    const double rowsOfEditor = hasRoomForCaptions(*this) ? 10.6 : 8.9;
    const int whole = m_splitter->height() - m_splitter->handleWidth();
    // A level track needs only a strip, and leaves the rest to the charts.
    double upper = whole * (m_lab.lesson().isActive() ? (m_isStrip ? 0.64 : 0.67) : (m_isStrip ? 0.53 : 0.615));
    if (!m_parts.editor->isHidden()) {
        upper = std::max(upper, std::min(rowsOfEditor * fingerHeight(*this, 0), 0.7 * whole));
    }
    m_splitter->setSizes({qRound(upper), whole - qRound(upper)});
}

} // namespace carom
