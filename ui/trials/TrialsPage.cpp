#include "ui/trials/TrialsPage.h"

#include "core/study/ValueChoices.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/trials/TrialGraph.h"
#include "ui/trials/TrialsTable.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/MomentBox.h"
#include "ui/widgets/Refresher.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace carom {

TrialsPage::TrialsPage(Lab& lab) : m_lab(lab), m_model(new TrialsModel(lab, this))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    QAction* vary = makeAction(this, {"vary", LIVE_TR("Vary…")}, [this] {
        confirmTyping(*window());
        emit wantsToBeSeen();
        m_model->refresh();
        findChild<TrialGraph*>()->vary();
    });
    m_commands = {vary};
    const auto offerCommands = [this] {
        for (QAction* command : std::as_const(m_commands)) {
            command->setEnabled(!m_lab.startScene()->balls.empty() && !m_lab.lesson().hidesCharts());
        }
    };
    connect(&lab, &Lab::sceneChanged, this, offerCommands);
    connect(&lab.guide(), &LessonGuide::phaseChanged, this, offerCommands);

    auto* halves = new QSplitter;
    halves->addWidget(makeColumn({makeTableBar(), {new TrialsTable(lab, *m_model), 1}}, 2));
    halves->addWidget(new TrialGraph(lab, *m_model, vary));
    halves->setChildrenCollapsible(false);
    halves->setSizes({5600, 4400});
    onEvents(this, {QEvent::Resize}, [this, halves] {
        const Qt::Orientation way = width() < 600 * PaintStyle(*this).unit ? Qt::Vertical : Qt::Horizontal;
        if (way != halves->orientation()) {
            halves->setOrientation(way);
            halves->setSizes(way == Qt::Vertical ? QList{4400, 5600} : QList{5600, 4400});
        }
    });
    layOutRow(this, {halves}, -1, {6, 3, 6, 0});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QLayout* TrialsPage::makeTableBar()
{
    auto* end = new MomentBox("trialsEnd");
    connect(end, &MomentBox::changed, this, [this, end] {
        Trials trials = m_lab.document().trials();
        trials.end = end->moment();
        m_lab.document().setTrials(std::move(trials));
    });
    QMenu* columns = makeMenu(this, LIVE_TR("Columns"), {});
    columns->setObjectName("trialColumns");
    connect(columns, &QMenu::aboutToShow, this, [this, columns] { listColumns(*columns); });
    QToolButton* columnsButton = makeToolButton(columns->menuAction(), Qt::ToolButtonTextOnly);
    QAction* copy = makeAction(this, {"copyTrials", LIVE_TR("Copy the trials"), "copy"}, [this] {
        m_model->refresh();
        QApplication::clipboard()->setText(m_model->toSpreadsheet());
        emit m_lab.noticeGiven(LIVE_TR("The trials were copied, ready for a spreadsheet."));
    });
    QAction* clear = makeAction(this, {"deleteTrials", LIVE_TR("Delete all trials"), "delete"}, [this] {
        m_lab.cancelGesture();
        m_lab.document().deleteTrials(LIVE_TR("Delete all trials"), m_lab.document().trials().rows);
    });

    const auto refresh = [=, this] {
        end->setScene(*m_lab.startScene());
        end->setMoment(m_lab.document().trials().end);
        clear->setEnabled(!m_lab.document().trials().rows.empty());
        m_model->refresh();
    };
    new Refresher(this, m_lab, refresh, std::chrono::milliseconds(200));
    // Queued, because a trial is kept before its run is replaced.
    connect(
        &m_lab.document(), &Document::statusChanged, this, [this, refresh] { isVisible() ? refresh() : void(); },
        Qt::QueuedConnection);
    return layOutRow(nullptr, {{end, 1}, columnsButton, makeToolButton(copy), makeToolButton(clear)}, 2);
}

void TrialsPage::listColumns(QMenu& menu)
{
    menu.clear();
    const Scene& scene = *m_lab.startScene();
    const std::vector<BallIndex> balls = m_lab.featuredBallsOfStart(mostBallsToChooseFrom);
    for (const std::vector<ValueName>& names : {outcomesOf(scene, balls), startValuesOf(scene, balls)}) {
        for (const ValueName& name : names) {
            const bool isAdded = m_lab.document().trials().addedColumns.contains(name.text());
            QAction* action = menu.addAction(wordsFor(name, scene) + '\t' + symbolOf(name, scene.track));
            action->setData(name.text());
            action->setCheckable(true);
            action->setChecked(isAdded || std::ranges::count(m_model->values(), name) > 0);
            action->setEnabled(isAdded || !action->isChecked());
            connect(action, &QAction::triggered, this, [this, text = name.text()](bool on) {
                Trials trials = m_lab.document().trials();
                on ? trials.addedColumns.append(text) : void(trials.addedColumns.removeAll(text));
                m_lab.document().setTrials(std::move(trials));
            });
        }
        menu.addSeparator();
    }
}

} // namespace carom
