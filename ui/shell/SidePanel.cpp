#include "ui/shell/SidePanel.h"

#include "core/text/BallNames.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/editors/BallTable.h"
#include "ui/editors/Editor.h"
#include "ui/editors/EditorHeading.h"
#include "ui/playback/TransportBar.h"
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
        for (const QWidget* level = &part; level; level = level->parentWidget()) { // Each asks the next for room.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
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
    : m_lab(lab), m_more(makeButton<QToolButton>([] { return tr("More") + " ›"; }, "moreEditors")),
      m_frameNote(makeCaption(LIVE_TR("The editor shows the values in the lab frame."))), m_table(new BallTable(lab)),
      m_spring(Editor::forSpring(lab)), m_sticking(Editor::forSticking(lab)), m_contact(Editor::forContact(lab)),
      m_wall(Editor::forWall(lab, actions)), m_surface(Editor::forSurface(lab)),
      m_ballFold(new Fold("ballFold", Editor::forBall(lab))),
      m_arenaFold(new Fold("arenaFold", makeColumn({Editor::forArena(lab), makeFrameLengthField(lab)}, 3))),
      m_trackFold(new Fold("trackFold", Editor::forTrack(lab))),
      m_wallsFold(new Fold("wallsFold", Editor::forPlaneParts(lab, actions))),
      m_rest(makeColumn({Editor::forSizes(lab), m_ballFold, m_arenaFold, m_trackFold, m_wallsFold}, 3)),
      m_content(makeColumn({new EditorHeading(lab, actions), m_frameNote, m_table, m_wall, m_spring,
                            Editor::forElasticity(lab, m_more), m_surface, m_sticking, m_contact, m_rest},
                           3)),
      m_area(scrolling(m_content))
{
    setObjectName("sidePanel");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_more->setCheckable(true);
    m_more->setAutoRaise(true);

    m_frameNote->setWordWrap(true);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layOutColumn(this, {m_area}, -1, {4, 0, 4, 0});

    followTyping(m_area);
    connectFolds();
    onEvents(m_area->widget(), {QEvent::LayoutRequest}, [this] { fitTable(); });
    onEvents(this, {QEvent::Resize}, [this] { fitTable(); });
    connect(&lab.selection(), &Selection::changed, this, &SidePanel::refresh);
    keepInStep(this, lab, [this] { refresh(); }, std::chrono::milliseconds(500));
}

void SidePanel::connectFolds()
{
    const std::array folds{m_ballFold, m_arenaFold, m_trackFold, m_wallsFold};
    for (Fold* fold : folds) {
        connect(fold, &Fold::toggled, this, [this, folds, fold](bool open) {
            for (Fold* other : folds) {
                if (open && other != fold) {
                    other->setOpen(false);
                }
            }
            if (open) {
                m_more->setChecked(true);
                scrollTo(*m_area, *fold);
            }
            noteFolding();
        });
    }
    connect(m_more, &QToolButton::toggled, this, [this](bool open) {
        refresh();
        scrollTo(*m_area, open ? *m_rest : *m_area->widget());
    });
    connect(&m_lab, &Lab::opened, this, [this] {
        // A task on such a track has givens in that fold.
        const bool hasGivensThere =
            m_lab.scene().track && hasOutsideForces(m_lab.scene()) && !m_lab.document().revision().lesson;
        m_more->setChecked(hasGivensThere);
        m_trackFold->setOpen(hasGivensThere);
        scrollTo(*m_area, *m_area->widget());
    });
}

void SidePanel::refresh()
{
    // Rows that fit a finger need no air between them.
    m_content->layout()->setSpacing(fingerHeight(*this, 0) == 0 ? 4 : 2);

    const Scene& scene = m_lab.scene();
    const bool showsMore = m_more->isChecked();
    // An experiment with a few bodies is about how they collide.
    const bool isExperiment = !m_lab.editsNow() && scene.ballCount() <= 3;
    m_frameNote->setVisible(!m_lab.playback().viewpoint().isLab());
    m_table->setVisible(!scene.balls.empty() && !m_lab.selectedWall());
    if (m_lab.selectedWall() && m_wall->isHidden()) {
        emit grew();
        scrollTo(*m_area, *m_wall);
    }
    m_wall->setVisible(m_lab.selectedWall().has_value());
    m_surface->setVisible(!scene.track && (showsMore || hasOutsideForces(scene)));
    m_spring->setVisible(!scene.springs.empty());
    m_sticking->setVisible(showsMore || isExperiment || scene.stick);
    m_contact->setVisible(showsMore || isExperiment || scene.stiffness != rigid);
    m_rest->setVisible(showsMore);
    fitTable();

    const std::optional<BallIndex> ball = m_lab.selection().current();
    m_ballFold->setVisible(ball.has_value());
    m_ballFold->setTitle(tr("%1: place, size, name").arg(ballCalled(scene, ball.value_or(0))));
    m_arenaFold->setTitle(scene.track ? tr("Track: walls, length, spring") : tr("Arena: walls, size, spring"));
    m_wallsFold->setVisible(!scene.track);
    m_wallsFold->setTitle(tr("Drawn walls, ring"));
    m_trackFold->setVisible(scene.track);
    m_trackFold->setTitle(tr("Ramp, friction, thread, push"));
    noteFolding();
}

/// The balls' rows scroll by themselves, so that the elasticity and "More" stay in sight.
void SidePanel::fitTable()
{
    m_table->giveUpHeight(m_more->isChecked() ? 0 : sizeHint().height() - height());
    if (std::exchange(m_rowsWanted, m_table->rowsWanted()) < m_table->rowsWanted()) {
        emit grew();
    }
}

int SidePanel::heightWithin(int most) const
{
    const int whole = sizeHint().height();
    return m_more->isChecked() || whole <= most ? most : std::min(most, whole - m_table->heightToGiveUp(whole - most));
}

std::optional<int> SidePanel::heightUnfolded() const
{
    return m_more->isChecked() ? std::optional(sizeHint().height()) : std::nullopt;
}

void SidePanel::noteFolding()
{
    std::pair<bool, const Fold*> now(m_more->isChecked(), nullptr);
    for (const Fold* fold : {m_ballFold, m_arenaFold, m_trackFold, m_wallsFold}) {
        now.second = fold->isOpen() && fold->isVisibleTo(this) ? fold : now.second;
    }
    if (std::exchange(m_folding, now) != now) {
        emit foldingChanged();
    }
}

QSize SidePanel::sizeHint() const
{
    return {qRound(310 * PaintStyle(*this).unit), m_area->widget()->sizeHint().height() + m_table->heightGivenUp()};
}

} // namespace carom
