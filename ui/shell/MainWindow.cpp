#include "ui/shell/MainWindow.h"

#include "ui/common/Actions.h"
#include "ui/common/Icons.h"
#include "ui/common/TextBinding.h"
#include "ui/panels/SidePanel.h"
#include "ui/panels/TransportBar.h"
#include "ui/shell/HelpMenu.h"
#include "ui/shell/KeyRouter.h"
#include "ui/shell/ResultTabs.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QGridLayout>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>

namespace carom {

MainWindow::MainWindow(Lab& lab, Settings& settings, Translation& translation)
    : m_lab(lab), m_settings(settings), m_translation(translation), m_arena(new ArenaPane(lab)), m_clock(lab, this),
      m_edit(lab, this), m_view(lab, m_arena->view(), this), m_files(lab, settings, this)
{
    setWindowIcon(icon("carom"));
    layOut();
    addMenus();
    new KeyRouter(this);
    connect(&lab.document(), &Document::statusChanged, this, &MainWindow::showTitle);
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
    hide(); // A field that loses the focus still talks to its neighbours.
}

void MainWindow::layOut()
{
    auto* upper = new QWidget;
    auto* grid = new QGridLayout(upper);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    grid->addWidget(makeToolBar(), 0, 0);
    grid->addWidget(m_arena, 1, 0);
    grid->addWidget(new SidePanel(m_lab, m_edit), 0, 1, 2, 1);
    grid->addWidget(new TransportBar(m_lab, m_clock), 2, 0, 1, 2);
    grid->setRowStretch(1, 1);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(upper);
    splitter->addWidget(new ResultTabs(m_lab));
    splitter->setCollapsible(0, false);
    splitter->setSizes({6800, 3200});
    setCentralWidget(splitter);
    // A click on anything that takes no keys hands them to the arena, which also confirms a half-typed number.
    splitter->setFocusPolicy(Qt::ClickFocus);
    splitter->setFocusProxy(&m_arena->view());
}

QWidget* MainWindow::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setObjectName("toolBar");
    const auto add = [&](const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
        for (QAction* action : actions) {
            bar->addAction(action);
            qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(style);
        }
    };
    QMenu* overlays = makeMenu(this, LIVE_TR("Show"), m_view.overlays);
    overlays->setIcon(icon("show"));
    add({m_view.select, m_view.place, overlays->menuAction()}, Qt::ToolButtonTextBesideIcon);
    qobject_cast<QToolButton*>(bar->widgetForAction(overlays->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    add({m_view.fit, m_edit.undo, m_edit.redo}, Qt::ToolButtonIconOnly);
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spacer);
    add(m_files.examples(), Qt::ToolButtonTextBesideIcon);
    return bar;
}

void MainWindow::addMenus()
{
    const QList<QAction*> viewing{nullptr, m_view.zoomIn, m_view.zoomOut, m_view.fit};
    for (QMenu* menu :
         {m_files.menu(),
          makeMenu(this, LIVE_TR("&Edit"),
                   {m_edit.undo, m_edit.redo, nullptr, m_edit.add, m_edit.addRandom, m_edit.duplicate, m_edit.remove,
                    m_edit.selectAll, nullptr, m_view.place, m_view.snap}),
          makeMenu(this, LIVE_TR("&View"), m_view.overlays + viewing),
          makeMenu(this, LIVE_TR("&Simulation"),
                   {m_clock.play, m_clock.restart, m_clock.faster, m_clock.slower, nullptr, m_clock.nextFrame,
                    m_clock.previousFrame, nullptr, m_clock.nextCollision, m_clock.previousCollision,
                    m_clock.pauseAtCollisions, m_view.revealMore, m_view.revealLess}),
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
        bindTexts(this, [action, language] {
            action->setChecked(QLocale().language() == QLocale(codeOf(language)).language());
        });
        group->addAction(action);
    }
    return makeMenu(this, LIVE_TR("&Language"), group->actions());
}

void MainWindow::showTitle()
{
    const QString& path = m_lab.document().path();
    setWindowTitle((path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName()) + "[*] – Carom");
    setWindowModified(m_lab.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_arena->view().setFocus();
    event->setAccepted(m_files.mayDiscard());
    if (event->isAccepted()) {
        m_settings.setWindowGeometry(saveGeometry());
    }
}

} // namespace carom
