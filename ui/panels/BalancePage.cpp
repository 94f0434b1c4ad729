#include "ui/panels/BalancePage.h"

#include "core/text/ImpactText.h"
#include "core/text/Quantities.h"
#include "ui/common/Actions.h"
#include "ui/common/Refresher.h"
#include "ui/panels/BalanceTable.h"
#include "ui/panels/WorkingDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace carom {

namespace {

QString summaryOf(const Lab& lab, const std::vector<Impact>& impacts)
{
    if (impacts.empty()) {
        return {};
    }
    const Scales& scales = lab.playback().scales();
    QStringList parts{collisionTitle(impacts.front(), scales.timeUnit), describeParticipants(impacts)};
    const double converted = withoutNoise(balanceOf(lab.scene(), impacts).energyConverted, scales.energy);
    if (converted != 0) {
        parts << (converted > 0 ? BalancePage::tr("%1 become internal energy")
                                : BalancePage::tr("%1 come from the spring"))
                     .arg(withUnit(formatNumber(std::abs(converted)), units::energy));
    }
    if (std::ranges::any_of(impacts, &Impact::guarded)) {
        parts << BalancePage::tr("treated as elastic, to end an endless rattle");
    }
    if (!lab.playback().viewpoint().isLab()) {
        parts << BalancePage::tr("in the centre-of-mass frame");
    }
    return parts.join("  ·  ");
}

} // namespace

BalancePage::BalancePage(Lab& lab)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto* model = new BalanceModel(lab, this);
    auto* table = new BalanceTable(*model);
    auto* summary = new QLabel;
    summary->setObjectName("collisionSummary");
    summary->setTextFormat(Qt::PlainText);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* copy = makeAction(this, {"copyTable", LIVE_TR("Copy table"), "copy", {QKeySequence::Copy}},
                               [model] { QApplication::clipboard()->setText(model->toSpreadsheet()); });
    QAction* working =
        makeAction(this, {"showWorking", LIVE_TR("Show the working"), "working", {Qt::CTRL | Qt::Key_K}}, [this, &lab] {
            auto* dialog = findChild<WorkingDialog*>();
            dialog = dialog ? dialog : new WorkingDialog(lab, this);
            dialog->show();
            dialog->raise();
        });

    auto* top = new QHBoxLayout;
    top->addWidget(summary, 1);
    top->addWidget(makeToolButton(working, Qt::ToolButtonTextBesideIcon));
    top->addWidget(makeToolButton(copy, Qt::ToolButtonTextBesideIcon));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 6, 2);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(table, 1);

    new Refresher(
        this, lab,
        [=, &lab] {
            model->refresh();
            table->fitColumns();
            summary->setText(summaryOf(lab, model->impacts()));
            copy->setEnabled(!model->impacts().empty());
            working->setEnabled(!model->impacts().empty());
        },
        std::chrono::milliseconds(200));
}

} // namespace carom
