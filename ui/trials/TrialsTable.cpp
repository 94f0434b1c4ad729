#include "ui/trials/TrialsTable.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/UnitMenu.h"
#include "ui/widgets/Widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace carom {

TrialsTable::TrialsTable(Lab& lab, TrialsModel& model) : m_lab(lab), m_model(model)
{
    setObjectName("trials");
    nameForAccess(this, LIVE_TR("Trials"));
    setModel(&model);
    makePlain(*this);
    hintWhileEmpty(*this, [] { return tr("Trials are kept for scenes of 1 to %1 balls.").arg(mostBallsInTrial); });
    onEvents(this, {QEvent::Resize, QEvent::FontChange}, [this] { fitColumns(); });
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    horizontalHeader()->setHighlightSections(false);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        const QHeaderView& header = *horizontalHeader();
        offerUnits(m_lab, m_model.unitAt(column).dimension(), *this,
                   header.mapToGlobal(QPoint(header.sectionViewportPosition(column), header.height())));
    });
    connect(this, &QTableView::clicked, this, &TrialsTable::act);
    connect(&model, &TrialsModel::modelReset, this, [this] {
        fitColumns();
        const auto present = std::ranges::find_if(m_model.rows(), &TrialsModel::Row::isPresent);
        scrollTo(m_model.index(static_cast<int>(present - m_model.rows().begin()), 0));
    });
}

void TrialsTable::act(const QModelIndex& index)
{
    if (!index.isValid() || m_model.rows()[index.row()].isPresent) {
        return;
    }
    // Either resets the model, which must wait until the view is done with the index.
    QMetaObject::invokeMethod(
        this,
        [this, trial = m_model.rows()[index.row()].trial, deletes = m_model.deletes(index)] {
            if (deletes) {
                m_lab.cancelGesture();
                m_lab.document().deleteTrials(LIVE_TR("Delete trial"), {trial});
            } else {
                bringBack(trial);
            }
        },
        Qt::QueuedConnection);
}

void TrialsTable::bringBack(const Trial& trial)
{
    Scene scene = *trial.scene;
    scene.units = m_lab.startScene()->units;
    scene.editing = m_lab.startScene()->editing;
    for (BallIndex ball = 0; ball < scene.ballCount() && scene.ballCount() == m_lab.startScene()->ballCount(); ++ball) {
        copyAppearance(m_lab.startScene()->balls[ball], scene.balls[ball]);
    }
    const bool isOnAnotherClock =
        scalesOf(scene, m_lab.playback().pace()).timeUnit != m_lab.playback().scales().timeUnit;
    const Text label = [number = trial.number] { return tr("Back to trial %1").arg(number); };
    const Edit edit = edits::replaceScene(std::move(scene));
    announce(m_lab, m_lab.editsNow() ? m_lab.editStart(label, edit) : m_lab.edit(label, edit));
    if (isOnAnotherClock && !m_lab.playback().isAtCollision()) {
        m_lab.seeker().seek(0);
    }
}

void TrialsTable::fitColumns()
{
    const PaintStyle style(*this);
    verticalHeader()->setDefaultSectionSize(fingerHeight(*this, qRound(22 * style.unit)));
    std::vector<int> widths;
    int spare = width() - verticalScrollBar()->sizeHint().width();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        widths.push_back(std::max({sizeHintForColumn(column) + qRound(8 * style.unit),
                                   horizontalHeader()->sectionSizeHint(column), fingerHeight(*this, 0)}));
        spare -= widths.back();
    }
    for (int column = 0; column < m_model.columnCount(); ++column) {
        setColumnWidth(column, widths[column] + std::max(spare, 0) / m_model.columnCount());
    }
}

void TrialsTable::keyPressEvent(QKeyEvent* event)
{
    event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? act(currentIndex())
                                                                    : QTableView::keyPressEvent(event);
}

} // namespace carom
