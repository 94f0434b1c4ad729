#include "ui/results/SolutionPanel.h"

#include "core/text/ImpactText.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/results/SolutionSheet.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QAbstractButton>
#include <QLabel>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace carom {

namespace {

constexpr std::size_t mostImpacts = 6;
using Form = decltype(&solutionByVectors);

WorkedSolution workingOf(const Lab& lab, const std::vector<Impact>& impacts, Form form)
{
    WorkedSolution all;
    for (const Impact& impact : std::span(impacts).first(std::min(impacts.size(), mostImpacts))) {
        if (impacts.size() > 1) {
            all.push_back({"— " + describeParticipants({&impact, 1}, lab.scene().track) + " —", {}});
        }
        std::ranges::move(form(lab.scene(), impact), std::back_inserter(all));
    }
    if (impacts.size() > mostImpacts) {
        all.push_back({SolutionPanel::tr("The other collisions of this moment are left out."), {}});
    }
    return all;
}

} // namespace

SolutionPanel::SolutionPanel(Lab& lab, QAction* toggle)
{
    setObjectName("working");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* title = new QLabel;
    title->setTextFormat(Qt::PlainText);
    title->setWordWrap(true);
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    const auto addSheet = [&](const Text& name, Form form) {
        auto* sheet = new SolutionSheet;
        nameForAccess(sheet, name);
        auto* area = new QScrollArea;
        area->setWidget(sheet);
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::TabFocus);
        addTab(tabs, area, name);
        new Refresher(
            sheet, lab,
            [&lab, sheet, title, form] {
                const std::vector<Impact> impacts = lab.playback().lastCollision();
                title->setText(impacts.empty() ? tr("There has been no collision yet.")
                                               : collisionTitle(impacts.front(), lab.playback().scales().timeUnit) +
                                                     "  ·  " + describeParticipants(impacts, lab.scene().track));
                sheet->setWorking(workingOf(lab, impacts, form));
            },
            std::chrono::milliseconds(500));
    };
    addSheet(LIVE_TR("By components"), solutionByComponents);
    addSheet(LIVE_TR("As vectors"), solutionByVectors);
    new Refresher(
        this, lab,
        [tabs, &lab] {
            tabs->tabBar()->setVisible(!lab.scene().track);
            tabs->setCurrentIndex(lab.scene().track ? 0 : tabs->currentIndex());
        },
        std::chrono::milliseconds(500));

    QAbstractButton* close = makeIconButton("close", LIVE_TR("Close the working"));
    connect(close, &QAbstractButton::clicked, toggle, &QAction::trigger);
    QLabel* note = makeCaption(LIVE_TR("Numbers are in kg, m and s."));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(note, 1);
    bottom->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 4, 2);
    column->setSpacing(2);
    column->addWidget(title);
    column->addWidget(tabs, 1);
    column->addLayout(bottom);
    connect(&lab.lesson(), &LessonRun::phaseChanged, toggle, [toggle] { toggle->setChecked(false); });
}

QSize SolutionPanel::sizeHint() const
{
    return QSize(470, 400) * PaintStyle(*this).unit;
}

} // namespace carom
