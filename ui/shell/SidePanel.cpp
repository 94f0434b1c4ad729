#include "ui/shell/SidePanel.h"

#include "core/text/Formatting.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/editors/ArenaEditor.h"
#include "ui/editors/BallEditor.h"
#include "ui/editors/ContactEditor.h"
#include "ui/editors/ElasticityEditor.h"
#include "ui/editors/StartTable.h"
#include "ui/playback/FrameLengthField.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Fold.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace carom {

namespace {

QWidget* stacked(std::initializer_list<QWidget*> parts)
{
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->setSpacing(3);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    return whole;
}

} // namespace

SidePanel::SidePanel(Lab& lab, const EditActions& actions)
{
    setObjectName("sidePanel");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);

    auto* top = new QWidget;
    auto* topRow = new QHBoxLayout(top);
    topRow->setContentsMargins({});
    topRow->setSpacing(0);
    topRow->addWidget(makeHeading(LIVE_TR("At the start")), 1);
    topRow->addWidget(makeToolButton(actions.add, Qt::ToolButtonTextBesideIcon));
    topRow->addWidget(makeToolButton(actions.remove));
    QLabel* frameNote = makeCaption(LIVE_TR("The editor shows the values in the lab frame."));
    frameNote->setWordWrap(true);
    auto* table = new StartTable(lab);
    auto* ballFold = new Fold("ballFold", new BallEditor(lab));
    auto* arenaFold = new Fold("arenaFold", stacked({new ArenaEditor(lab), makeFrameLengthField(lab)}));
    QWidget* content =
        stacked({top, frameNote, table, new ElasticityEditor(lab), new ContactEditor(lab), ballFold, arenaFold});
    QScrollArea* area = scrolling(content);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 0);
    column->addWidget(area);

    for (const auto& folds : {std::pair(ballFold, arenaFold), std::pair(arenaFold, ballFold)}) {
        connect(folds.first, &Fold::opened, this, [folds, area] {
            folds.second->setOpen(false);
            // Once the layout has made room for it.
            QTimer::singleShot(0, area, [area, fold = folds.first] {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                const int start = fold->mapTo(area->widget(), QPoint()).y();
                area->verticalScrollBar()->setValue(
                    std::min(start, start + fold->height() - area->viewport()->height()));
            });
        });
    }
    new Refresher(
        this, lab,
        [=, this, &lab] {
            // Rows that fit a finger need no air between them.
            content->layout()->setSpacing(fingerHeight(*this, 0) > 0 ? 2 : 7);
            const bool onTrack = lab.scene().track;
            const std::optional<BallIndex> ball = lab.selection().current();
            frameNote->setVisible(!lab.playback().viewpoint().isLab());
            table->setVisible(!lab.scene().balls.empty());
            ballFold->setVisible(ball.has_value());
            ballFold->setTitle(tr("%1: place, size, name").arg(ballCalled(ball.value_or(0), onTrack)));
            arenaFold->setTitle(onTrack ? tr("Track: walls, length, spring") : tr("Arena: walls, size, spring"));
        },
        std::chrono::milliseconds(500));
}

QSize SidePanel::sizeHint() const
{
    return QSize(310, 400) * PaintStyle(*this).unit;
}

} // namespace carom
