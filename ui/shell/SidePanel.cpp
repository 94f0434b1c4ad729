#include "ui/shell/SidePanel.h"

#include "core/text/BallNames.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/editors/Editor.h"
#include "ui/editors/StartTable.h"
#include "ui/playback/TransportBar.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QToolButton>

namespace carom {

namespace {

void scrollTo(QScrollArea& area, const QWidget& part)
{
    // It waits until the layout has made room for the part.
    QTimer::singleShot(0, &area, [&area, &part] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const int start = part.mapTo(area.widget(), QPoint()).y();
        area.verticalScrollBar()->setValue(std::min(start, start + part.height() - area.viewport()->height()));
    });
}

/// Keeps a field in sight that the keyboard has reached.
void followTyping(QScrollArea* area)
{
    QObject::connect(qApp, &QApplication::focusChanged, area, [area](QWidget*, QWidget* field) {
        if (qobject_cast<QLineEdit*>(field) && area->isAncestorOf(field) &&
            QApplication::mouseButtons() == Qt::NoButton) {
            QTimer::singleShot(0, field, [area, field] {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                area->ensureWidgetVisible(field, 0, field->height());
            });
        }
    });
}

} // namespace

SidePanel::SidePanel(Lab& lab, const EditActions& actions)
{
    setObjectName("sidePanel");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);

    QToolButton* add = makeToolButton(actions.add);
    // Rows that fit a finger leave no room for the folds.
    auto* more = makeButton<QToolButton>(LIVE_TR("More"), "moreEditors");
    more->setCheckable(true);
    more->setAutoRaise(true);
    QWidget* top = makeRow({{makeHeading(LIVE_TR("At the start")), 1}, add, makeToolButton(actions.remove), more}, 0);
    QLabel* frameNote = makeCaption(LIVE_TR("The editor shows the values in the lab frame."));
    frameNote->setWordWrap(true);
    auto* table = new StartTable(lab);
    auto* ballFold = new Fold("ballFold", Editor::forBall(lab));
    auto* arenaFold = new Fold("arenaFold", makeColumn({Editor::forArena(lab), makeFrameLengthField(lab)}, 3));
    auto* trackFold = new Fold("trackFold", Editor::forTrack(lab));
    const std::array folds{ballFold, arenaFold, trackFold};
    QWidget* folded = makeColumn({ballFold, arenaFold, trackFold}, 3);
    QWidget* content = makeColumn(
        {top, frameNote, table, Editor::forSpring(lab), Editor::forElasticity(lab), Editor::forContact(lab), folded},
        3);
    QScrollArea* area = scrolling(content);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layOutColumn(this, {area}, -1, {4, 0, 4, 0});

    for (Fold* fold : folds) {
        connect(fold, &Fold::toggled, this, [this, folds, fold, area](bool open) {
            for (Fold* other : folds) {
                if (open && other != fold) {
                    other->setOpen(false);
                }
            }
            noteFolding();
            if (open) {
                scrollTo(*area, *fold);
            }
        });
    }
    connect(&lab, &Lab::opened, this, [&lab, area, trackFold] {
        // A task on such a track has givens in that fold.
        trackFold->setOpen(hasOutsideForces(lab.scene()) && !lab.document().revision().lesson);
        scrollTo(*area, *area->widget());
    });
    followTyping(area);
    connect(more, &QToolButton::toggled, this, [area, folded](bool on) {
        folded->setVisible(on);
        scrollTo(*area, *folded);
    });

    const auto refresh = [=, this, &lab] {
        // Rows that fit a finger need no air between them.
        const bool roomy = fingerHeight(*this, 0) == 0;
        content->layout()->setSpacing(roomy ? 7 : 2);
        add->setToolButtonStyle(roomy ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        more->setVisible(!roomy);
        folded->setVisible(roomy || more->isChecked());
        const bool onTrack = lab.scene().track;
        const std::optional<BallIndex> ball = lab.selection().current();
        frameNote->setVisible(!lab.playback().viewpoint().isLab());
        table->setVisible(!lab.scene().balls.empty());
        ballFold->setVisible(ball.has_value());
        ballFold->setTitle(tr("%1: place, size, name").arg(ballCalled(lab.scene(), ball.value_or(0))));
        arenaFold->setTitle(onTrack ? tr("Track: walls, length, spring") : tr("Arena: walls, size, spring"));
        trackFold->setVisible(onTrack);
        trackFold->setTitle(tr("Ramp, friction, thread, push"));
        noteFolding();
    };
    new Refresher(this, lab, refresh, std::chrono::milliseconds(500));
}

const Fold* SidePanel::openFold() const
{
    const QList<Fold*> folds = findChildren<Fold*>();
    const auto open =
        std::ranges::find_if(folds, [this](const Fold* fold) { return fold->isOpen() && fold->isVisibleTo(this); });
    return open == folds.end() ? nullptr : *open;
}

std::optional<int> SidePanel::heightUnfolded() const
{
    return openFold() ? std::optional(findChild<QScrollArea*>()->widget()->sizeHint().height()) : std::nullopt;
}

void SidePanel::noteFolding()
{
    if (const Fold* now = openFold(); std::exchange(m_lastOpenFold, now) != now) {
        emit foldingChanged();
    }
}

QSize SidePanel::sizeHint() const
{
    return {qRound(310 * PaintStyle(*this).unit), findChild<QScrollArea*>()->widget()->sizeHint().height()};
}

} // namespace carom
