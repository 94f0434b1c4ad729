#include "ui/shell/MainWindow.h"

#include "ui/drawing/Icons.h"
#include "ui/playback/TransportBar.h"
#include "ui/shell/HelpMenu.h"
#include "ui/shell/KeyRouter.h"
#include "ui/shell/Keypad.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/RefusalBubble.h"
#include "ui/widgets/Widgets.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>

namespace carom {

MainWindow::MainWindow(Lab& lab, Settings& settings, Translation& translation)
    : m_lab(lab), m_settings(settings), m_translation(translation), m_arena(new ArenaPane(lab)),
      m_results(new ResultTabs(lab)), m_clock(lab, this), m_edit(lab, this), m_view(lab, m_arena->view(), this),
      m_saver(lab, settings, this), m_opener(lab, settings, m_saver, this), m_watcher(lab.document()),
      m_files(lab, settings, m_opener, m_saver, this), m_galleryActions(lab, m_opener, m_saver, this),
      m_lesson(lab, this, m_galleryActions.next()), m_exports(lab, m_saver, translation, *m_results, this),
      m_presentation(settings, this)
{
    setWindowIcon(icon("carom"));
    addMenus();
    layOut();
    routeKeys();
    connect(&lab.document(), &Document::statusChanged, this, &MainWindow::showTitle);
    connect(&m_watcher, &FileWatcher::changed, this, &MainWindow::offerReload);
    connect(&lab.lesson(), &LessonRun::changed, this, &MainWindow::showTitle);
    connect(&lab.selection(), &Selection::changed, this, [this] { hideRefusal(this); });
    connect(&lab, &Lab::settled, this, [this] { hideRefusal(this); });
    bindTexts(this, [this] {
        setLocale(QLocale());
        showTitle();
    });
    if (!restoreGeometry(settings.windowGeometry())) {
        resize(QSize(1280, 860).boundedTo(screen()->availableSize() * 0.95));
    }
    m_arena->view().setFocus();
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

    auto* transport = new TransportBar(m_lab, m_clock);
    auto* workspace = new Workspace(
        {makeToolBar(), m_arena, new SidePanel(m_lab, m_edit, m_lesson), transport, makePresenterButtons(), m_results});
    setCentralWidget(workspace);
    auto* keypad = new Keypad(this, m_results);
    connect(&m_presentation, &Presentation::layoutChanged, workspace, [this, workspace, transport, keypad] {
        menuBar()->setVisible(!m_presentation.isOn());
        transport->showFrameLength(m_presentation.showsEditor());
        workspace->arrange(m_presentation.isOn(), m_presentation.showsEditor());
        keypad->setWanted(m_presentation.isOn());
        m_arena->view().setFocus();
    });
}

QToolBar* MainWindow::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setObjectName("toolBar");
    nameForAccess(bar->findChild<QToolButton*>(), LIVE_TR("Menu")); // It holds what does not fit.
    QAction* overlays = m_view.overlays->menuAction();
    bar->addActions(
        {m_view.select, m_view.place, overlays, m_view.zoomOut, m_view.zoomIn, m_view.fit, m_edit.undo, m_edit.redo});
    qobject_cast<QToolButton*>(bar->widgetForAction(overlays))->setPopupMode(QToolButton::InstantPopup);

    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spacer);
    bar->addAction(m_files.examples().back());

    // A toolbar lays out its buttons anew when the style changes, so captions are hidden by priority instead.
    for (QAction* action : {m_view.select, m_view.zoomOut, m_view.zoomIn, m_view.fit, m_edit.undo, m_edit.redo}) {
        action->setPriority(QAction::LowPriority);
    }
    const auto suitMode = [this, bar] {
        bar->setToolButtonStyle(m_presentation.isOn() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        // A presentation has its own button for the lessons.
        m_presentation.isOn() ? bar->removeAction(m_galleryActions.gallery())
                              : bar->addAction(m_galleryActions.gallery());
    };
    connect(&m_presentation, &Presentation::layoutChanged, bar, suitMode);
    suitMode();
    return bar;
}

QWidget* MainWindow::makePresenterButtons()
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
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 3, 6, 3);
    row->setSpacing(2);
    for (QAction* action : {m_view.overlays->menuAction(), m_galleryActions.gallery(), m_presentation.editor(),
                            everything->menuAction(), leave}) {
        QToolButton* button = makeToolButton(action);
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    }
    // The editor brings the toolbar, which has this button too.
    QWidget* overlays = row->itemAt(0)->widget();
    connect(&m_presentation, &Presentation::layoutChanged, overlays,
            [this, overlays] { overlays->setVisible(!m_presentation.showsEditor()); });
    return buttons;
}

void MainWindow::addMenus()
{
    m_files.addExports(m_exports.menu());
    const QList<QAction*> viewing{
        m_view.overlays->menuAction(), nullptr, m_view.zoomIn, m_view.zoomOut, m_view.fit, nullptr};
    for (QMenu* menu :
         {m_files.menu(),
          makeMenu(this, LIVE_TR("&Edit"),
                   {m_edit.undo, m_edit.redo, nullptr, m_edit.add, m_edit.addRandom, m_edit.fillWithGas,
                    m_files.pasteAction(), m_edit.duplicate, m_edit.remove, nullptr, m_edit.selectAll,
                    m_view.selectSeveral, m_view.place, m_view.snap}),
          makeMenu(this, LIVE_TR("&View"), viewing + m_presentation.menuActions()),
          makeMenu(this, LIVE_TR("&Simulation"),
                   QList<QAction*>{m_clock.play, m_clock.restart, m_edit.startHere, m_clock.faster, m_clock.slower,
                                   nullptr, m_clock.nextFrame, m_clock.previousFrame, nullptr, m_clock.nextCollision,
                                   m_clock.previousCollision, m_clock.pauseAtCollisions, m_view.revealMore,
                                   m_view.revealLess, nullptr} +
                       m_results->studyCommands()),
          makeMenu(this, LIVE_TR("Less&ons"),
                   {m_galleryActions.gallery(), m_galleryActions.next(), m_galleryActions.previous(), nullptr,
                    m_lesson.run, m_lesson.next, m_lesson.previous, m_lesson.restore, nullptr, m_lesson.edit,
                    m_exports.worksheet()}),
          makeLanguageMenu(), makeHelpMenu(this)}) {
        menuBar()->addMenu(menu);
    }
}

QMenu* MainWindow::makeLanguageMenu()
{
    auto* group = new QActionGroup(this);
    for (const Language language : allLanguages) {
        QAction* action =
            makeToggle(this, {"language-" + codeOf(language), [language] { return nativeName(language); }},
                       [this, language](bool) {
                           m_settings.setLanguage(language);
                           m_translation.switchTo(language);
                       });
        bindTexts(this, [action, language] { action->setChecked(currentLanguage() == language); });
        group->addAction(action);
    }
    return makeMenu(this, LIVE_TR("&Language"), group->actions());
}

/// In a lesson, the remote's two big buttons turn its pages, on into its neighbours while nothing would be lost.
/// Otherwise they go from collision to collision.
void MainWindow::routeKeys()
{
    const auto turn = [this](QAction* stage, QAction* lesson, QAction* collision) {
        return [=, this] {
            const bool onPage = m_lab.lesson().leads() || (m_lab.lesson().isActive() && m_lab.playback().time() == 0);
            const bool mayLeave = onPage && lesson->isEnabled() && !m_lab.document().isModified();
            if (onPage && stage->isEnabled()) {
                stage->trigger();
            } else if (mayLeave) {
                lesson->trigger();
                if (lesson == m_galleryActions.previous()) {
                    m_lab.lesson().skipQuestions(); // Back to where that lesson ended.
                }
            } else {
                collision->trigger();
            }
        };
    };
    const auto forward = turn(m_lesson.next, m_galleryActions.next(), m_clock.nextCollision);
    const auto back = turn(m_lesson.previous, m_galleryActions.previous(), m_clock.previousCollision);
    m_keyRouter = new KeyRouter(this, m_presentation,
                                {[this] { m_clock.play->trigger(); }, forward, back,
                                 [this] { return m_lab.isInGesture(); }, [this] { return m_lab.lesson().isActive(); }});
}

void MainWindow::showTitle()
{
    const QString& path = m_lab.document().path();
    setWindowTitle((path.isEmpty() ? SceneSaver::nameOf(m_lab) : QFileInfo(path).fileName()) + "[*] – Carom");
    setWindowModified(m_lab.document().isModified());
}

void MainWindow::offerReload()
{
    const Text news = [name = QFileInfo(m_lab.document().path()).fileName()] {
        return tr("“%1” was changed by another window or program.").arg(name);
    };
    m_arena->notices().offer(m_watcher.fileHasChanged() ? news : Text(), LIVE_TR("Reload"),
                             [this] { m_opener.reload(); });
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
    m_arena->view().setFocus();
    event->setAccepted(m_saver.mayDiscard());
    if (event->isAccepted() && !m_presentation.isOn()) {
        m_settings.setWindowGeometry(saveGeometry());
    }
}

} // namespace carom
