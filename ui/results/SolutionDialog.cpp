#include "ui/results/SolutionDialog.h"

#include "core/text/ImpactText.h"
#include "ui/results/SolutionSheet.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>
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
        all.push_back({SolutionDialog::tr("The other collisions of this moment are left out."), {}});
    }
    return all;
}

} // namespace

SolutionDialog::SolutionDialog(Lab& lab, QWidget* parent) : QDialog(parent, Qt::Tool)
{
    bindTexts(this, [this] { setWindowTitle(tr("The working")); });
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
    addSheet(LIVE_TR("By components, with the angle φ"), solutionByComponents);
    addSheet(LIVE_TR("As vectors"), solutionByVectors);

    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Close);
    auto* bottom = new QHBoxLayout;
    QLabel* note = makeLabel(LIVE_TR("Numbers are in kg, m and s, rounded to five digits."));
    note->setForegroundRole(QPalette::PlaceholderText);
    bottom->addWidget(note, 1);
    bottom->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(title);
    column->addWidget(tabs, 1);
    column->addLayout(bottom);
    resizeToFit(*this, {720, 700});
    // Over a full screen, Qt would put the title bar beyond the top edge.
    setGeometry(QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, size(), screen()->availableGeometry()));
    connect(&lab.lesson(), &LessonRun::phaseChanged, this, &QDialog::reject);
}

} // namespace carom
