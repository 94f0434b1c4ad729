#include "ui/panels/SidePanel.h"

#include "ui/common/Actions.h"
#include "ui/common/Look.h"
#include "ui/common/Refresher.h"
#include "ui/common/TextBinding.h"
#include "ui/panels/ArenaEditor.h"
#include "ui/panels/BallEditor.h"
#include "ui/panels/BallList.h"
#include "ui/panels/CollisionList.h"

#include <QLabel>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace carom {

namespace {

QScrollArea* scrolling(QWidget* content)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(2, 6, 2, 0);
    column->addWidget(content);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

SidePanel::SidePanel(Lab& lab, const EditActions& actions)
{
    setObjectName("sidePanel");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("sideTabs");
    tabs->setDocumentMode(true);
    addTab(tabs, scrolling(makeBallsPage(lab, actions)), LIVE_TR("Balls"));
    addTab(tabs, scrolling(new ArenaEditor(lab)), LIVE_TR("Arena"));
    addTab(tabs, new CollisionList(lab), LIVE_TR("Collisions"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 6, 0);
    column->setSpacing(4);
    column->addWidget(tabs, 1);
    column->addWidget(makeTotals(lab));
}

QSize SidePanel::sizeHint() const
{
    return QSize(330, 400) * Look(*this).unit;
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

QWidget* SidePanel::makeTotals(Lab& lab)
{
    auto* box = new QWidget;
    box->setAutoFillBackground(true);
    box->setBackgroundRole(QPalette::Base);
    auto* title = new QLabel;
    auto* values = new QLabel;
    values->setObjectName("totals");
    values->setTextFormat(Qt::RichText);
    values->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins(8, 4, 4, 4);
    row->setSpacing(12);
    row->addWidget(title);
    row->addWidget(values, 1);
    new Refresher(box, lab, [&lab, title, values] {
        const Totals& totals = lab.playback().seenFrame().totals;
        title->setText(lab.playback().viewpoint().isLab() ? tr("All balls")
                                                          : tr("All balls, from the\ncentre of mass"));
        values->setText("<b>" + momentumAndEnergy(lab, totals.momentum, totals.kineticEnergy) + "</b>");
    });
    return box;
}

} // namespace carom
