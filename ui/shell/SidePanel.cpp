#include "ui/shell/SidePanel.h"

#include "ui/drawing/PaintStyle.h"
#include "ui/editors/ArenaEditor.h"
#include "ui/editors/BallEditor.h"
#include "ui/editors/BallList.h"
#include "ui/lesson/LessonPanel.h"
#include "ui/results/CollisionList.h"
#include "ui/results/KeyNumbers.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace carom {

SidePanel::SidePanel(Lab& lab, const EditActions& actions, const LessonActions& lessonActions)
    : m_lab(lab), m_tabs(new QTabWidget), m_lessonPage(new LessonPanel(lab, lessonActions)),
      m_numbers(new KeyNumbers(lab)), m_totals(new TotalsBox(lab))
{
    setObjectName("sidePanel");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    m_tabs->setObjectName("sideTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addTab(m_tabs, scrolling(makeBallsPage(lab, actions)), LIVE_TR("Balls"));
    addTab(m_tabs, scrolling(new ArenaEditor(lab)), LIVE_TR("Arena"));
    addTab(m_tabs, new CollisionList(lab), LIVE_TR("Collisions"));
    addTab(m_tabs, m_lessonPage, LIVE_TR("Lesson"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 6, 0);
    column->setSpacing(4);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_numbers, 1);
    column->addWidget(m_totals);
    connect(&lab.lesson(), &LessonRun::phaseChanged, this, &SidePanel::choosePages);
    choosePages();
}

void SidePanel::setEditing(bool editing)
{
    m_editing = editing;
    choosePages();
    if (editing) {
        m_tabs->setCurrentIndex(0);
    }
}

void SidePanel::choosePages()
{
    const bool inLesson = m_lab.lesson().isActive();
    if (inLesson != (m_tabs->currentWidget() == m_lessonPage)) {
        m_tabs->setTabVisible(m_tabs->indexOf(m_lessonPage), true);
        m_tabs->setCurrentIndex(inLesson ? m_tabs->indexOf(m_lessonPage) : 0);
    }
    m_tabs->setTabVisible(m_tabs->indexOf(m_lessonPage), inLesson);
    m_tabs->tabBar()->setVisible(m_editing);
    m_tabs->setVisible(m_editing || inLesson);
    m_numbers->setVisible(!m_editing && !inLesson);
    m_totals->setLarge(!m_editing && !inLesson);
    updateGeometry();
}

QSize SidePanel::sizeHint() const
{
    return QSize(m_editing || m_lab.lesson().isActive() ? 330 : 265, 400) * PaintStyle(*this).unit;
}

QWidget* SidePanel::makeBallsPage(Lab& lab, const EditActions& actions)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* list = new BallList(lab);
    column->addWidget(list);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    buttons->addWidget(makeToolButton(actions.add, Qt::ToolButtonTextBesideIcon));
    buttons->addStretch();
    for (QAction* action : {actions.addRandom, actions.duplicate, actions.remove}) {
        buttons->addWidget(makeToolButton(action));
    }
    column->addLayout(buttons);
    QLabel* frameNote = makeCaption(LIVE_TR("The editor shows the values in the lab frame."));
    frameNote->setWordWrap(true);
    column->addWidget(frameNote);
    auto* editor = new BallEditor(lab);
    column->addWidget(editor);
    new Refresher(page, lab, [&lab, list, frameNote, editor] {
        list->setVisible(!lab.scene().balls.empty());
        editor->setVisible(lab.selection().current().has_value());
        frameNote->setVisible(!lab.playback().viewpoint().isLab());
    });
    return page;
}

} // namespace carom
