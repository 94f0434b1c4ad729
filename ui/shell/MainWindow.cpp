#include "ui/shell/MainWindow.h"

#include "ui/drawing/Icons.h"
#include "ui/lesson/LessonAnswers.h"
#include "ui/lesson/LessonQuestion.h"
#include "ui/lesson/StudentBar.h"
#include "ui/playback/TransportBar.h"
#include "ui/shell/HelpMenu.h"
#include "ui/shell/SidePanel.h"
#include "ui/shell/Workspace.h"
#include "ui/shell/classroom/NameDialog.h"
#include "ui/shell/presenting/FingerScrolling.h"
#include "ui/shell/presenting/KeyRouter.h"
#include "ui/shell/presenting/Keypad.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/RefusalBubble.h"
#include "ui/widgets/Widgets.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>

namespace carom {

MainWindow::MainWindow(Lab& lab, Settings& settings, Translation& translation)
    : m_lab(lab), m_settings(settings), m_arena(new ArenaView(lab)), m_notices(new NoticeBar(lab, *m_arena)),
      m_status(new StatusLine(lab)),
      m_working(makeToggle(this, {"showWorking", LIVE_TR("Show the working"), "working", {Qt::CTRL | Qt::Key_K}},
                           [](bool) {})),
      m_workingPanel(new SolutionPanel(lab, m_working)), m_taskWorking(new TaskWorkingPanel(lab)),
      m_results(new ResultTabs(lab, m_working)), m_clock(lab, this),
      m_edit(lab, this, {[this] { return m_arena->pointedPosition(); }, [this] { m_opener.paste(); }}),
      m_view(lab, *m_arena, this), m_recovery(lab), m_saver(lab, settings, m_recovery, this),
      m_opener(lab, settings, m_recovery, m_saver, this), m_watcher(lab.document()),
      m_exports(lab, m_saver, translation, *m_results, this),
      m_files(lab, settings, m_opener, m_saver, m_exports.menu, this), m_galleryActions(lab, m_opener, m_saver, this),
      m_lesson(lab, this, m_galleryActions.next(),
               [this] { return askWhoIsThere(NameOccasion::Restart, m_lab, m_opener, m_saver, this); }),
      m_presentation(settings, lab, this),
      m_remote(lab, m_presentation, m_clock, m_lesson, m_galleryActions, *m_workingPanel, *m_taskWorking)
{
    setWindowIcon(icon("carom"));
    connect(m_taskWorking, &TaskWorkingPanel::revealed, &m_results->taskPage(), &TaskPage::reveal);
    addMenus(translation);
    m_arena->setMenus(makeMenu(this, LIVE_TR("Menu"), m_edit.forBalls()),
                      makeMenu(this, LIVE_TR("Menu"), m_edit.forFloor() << m_view.fit));
    layOut();
    m_keyRouter = new KeyRouter(this, lab, m_presentation, m_remote);
    new FingerScrolling(this);
    connect(&lab.document(), &Document::statusChanged, this, &MainWindow::showTitle);
    connect(&m_watcher, &FileWatcher::changed, this, &MainWindow::offerReload);
    connect(&lab.guide(), &LessonGuide::changed, this, &MainWindow::showTitle);
    connect(&lab.selection(), &Selection::changed, this, [this] { hideRefusal(this); });
    connect(&lab, &Lab::settled, this, [this] { hideRefusal(this); });
    bindTexts(this, [this] {
        setLocale(QLocale());
        showTitle();
    });
    if (!restoreGeometry(settings.windowGeometry())) {
        resize(QSize(1280, 860).boundedTo(screen()->availableSize() * 0.95));
    }
    m_arena->setFocus();
}

MainWindow::~MainWindow()
{
    // The views go before the commands that they refer to.
    hide();
    delete m_keyRouter;
    delete centralWidget();
}

void MainWindow::layOut()
{
    auto* workspace =
        new Workspace(m_lab, m_presentation,
                      {.tools = new ToolRow(m_edit, m_view, *m_arena,
                                            {m_files.newSetUp, m_galleryActions.gallery(), m_presentation.toggle()}),
                       .question = new LessonQuestion(m_lab),
                       .arena = m_arena,
                       .status = m_status,
                       .clock = new TransportBar(m_lab, m_clock),
                       .editor = new SidePanel(m_lab, m_edit),
                       .results = m_results,
                       .measured = new MeasuredPanel(m_lab, m_exports.labReport),
                       .working = m_workingPanel,
                       .taskWorking = m_taskWorking,
                       .showsWorking = m_working,
                       .answers = new LessonAnswers(m_lab),
                       .bottom = makeBottomRow()});
    setCentralWidget(workspace);

    auto* keypads = new Keypads(this, m_results, workspace->keypadRoom());
    connect(&m_presentation, &Presentation::layoutChanged, workspace, [this, keypads] {
        menuBar()->setVisible(!m_presentation.isOn());
        keypads->setWanted(m_presentation.isOn());
        m_notices->dismissOffer();
        m_arena->setFocus();
    });
}

BottomRow* MainWindow::makeBottomRow()
{
    // It holds the menus only while it is open: Qt 6.4 crashes when one is renamed in a narrow menu bar and elsewhere
    // too.
    QMenu* everything = makeMenu(this, LIVE_TR("Menu"), {});
    connect(everything, &QMenu::aboutToShow, this,
            [this, everything] { everything->addActions(menuBar()->actions()); });
    connect(everything, &QMenu::aboutToHide, everything, &QMenu::clear, Qt::QueuedConnection);
    everything->setIcon(icon("menu"));
    QAction* leave = makeAction(this, {"leavePresentation", LIVE_TR("Leave presentation mode"), "close"},
                                [this] { m_presentation.setOn(false); });
    return new BottomRow(m_lab, m_lesson,
                         {{m_view.overlays->menuAction(), m_galleryActions.gallery()},
                          {m_presentation.editor(), everything->menuAction(), leave}},
                         new StudentBar(
                             m_lab, [this] { m_saver.save(); },
                             [this] { askWhoIsThere(NameOccasion::Naming, m_lab, m_opener, m_saver, this); }));
}

void MainWindow::addMenus(Translation& translation)
{
    const QList<QAction*> changing{
        m_edit.undo, m_edit.redo,      nullptr,        m_edit.track, m_edit.plane,       nullptr,
        m_edit.add,  m_edit.addRandom, m_edit.shuffle, m_edit.meet,  m_edit.fillWithGas, nullptr};
    const QList<QAction*> viewing{
        m_view.overlays->menuAction(), nullptr, m_view.zoomIn, m_view.zoomOut, m_view.fit, nullptr};
    for (QMenu* menu :
         {m_files.menu,
          makeMenu(this, LIVE_TR("&Edit"),
                   changing + QList<QAction*>{m_edit.cut, m_edit.copy, m_edit.paste, m_edit.duplicate, m_edit.remove,
                                              nullptr, m_edit.selectAll, m_view.selectSeveral, m_view.move,
                                              m_view.place, m_view.drawWalls, m_edit.addWall, m_view.snap}),
          makeMenu(this, LIVE_TR("&View"), viewing + m_presentation.menuActions()),
          makeMenu(this, LIVE_TR("&Simulation"),
                   QList<QAction*>{m_clock.play, m_clock.restart, m_edit.startHere, m_clock.faster, m_clock.slower,
                                   nullptr, m_clock.nextFrame, m_clock.previousFrame, nullptr, m_clock.nextCollision,
                                   m_clock.previousCollision, m_clock.pauseAtCollisions, m_view.revealMore,
                                   m_view.revealLess, m_working, nullptr} +
                       m_results->studyCommands()),
          makeMenu(this, LIVE_TR("Less&ons"),
                   {m_galleryActions.gallery(), m_galleryActions.next(), m_galleryActions.previous(), nullptr,
                    m_lesson.run, m_lesson.next, m_lesson.previous, m_lesson.restore, m_lesson.hands, nullptr,
                    m_lesson.edit, m_exports.worksheet, m_exports.classResults}),
          makeLanguageMenu(translation), makeHelpMenu(this)}) {
        menuBar()->addMenu(menu);
    }
}

QMenu* MainWindow::makeLanguageMenu(Translation& translation)
{
    auto* group = new QActionGroup(this);
    for (const Language language : allLanguages) {
        QAction* action =
            makeToggle(this, {"language-" + codeOf(language), [language] { return nativeName(language); }},
                       [this, &translation, language](bool) {
                           m_settings.setLanguage(language);
                           translation.switchTo(language);
                       });
        bindTexts(this, [action, language] { action->setChecked(currentLanguage() == language); });
        group->addAction(action);
    }
    return makeMenu(this, LIVE_TR("&Language"), group->actions());
}

void MainWindow::showTitle()
{
    const QString& path = m_lab.document().path();
    setWindowTitle((path.isEmpty() ? SceneSaver::nameOf(m_lab) : QFileInfo(path).fileName()) + "[*] – Carom");
    setWindowModified(m_lab.document().isModified());
}

void MainWindow::offerReload()
{
    // The answers that were saved there may now be in this window alone.
    if (m_watcher.fileHasChanged() && !m_lab.document().file().student.isEmpty()) {
        m_lab.document().markUnsaved();
    }
    const Text news = [name = QFileInfo(m_lab.document().path()).fileName()] {
        return tr("“%1” was changed by another window or program.").arg(name);
    };
    m_notices->offer(m_watcher.fileHasChanged() ? news : Text(), LIVE_TR("Reload"), [this] { m_opener.reload(); });
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_watcher.check();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_arena->setFocus();
    event->setAccepted(m_saver.mayDiscard());
    if (event->isAccepted() && !m_presentation.isOn()) {
        m_settings.setWindowGeometry(saveGeometry());
    }
}

} // namespace carom
