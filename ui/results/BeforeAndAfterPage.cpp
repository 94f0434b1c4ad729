#include "ui/results/BeforeAndAfterPage.h"

#include "core/text/ContactText.h"
#include "core/text/Formatting.h"
#include "core/text/ImpactText.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/results/BeforeAndAfterTable.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLabel>
#include <QToolButton>

namespace carom {

namespace {

QString summaryOf(const Lab& lab, const std::vector<Impact>& impacts)
{
    if (impacts.empty()) {
        return {};
    }
    const Scales& scales = lab.playback().scales();
    QStringList parts{collisionTitle(impacts.front(), scales.timeUnit),
                      describeParticipants(impacts, lab.scene().track)};
    const double converted = withoutNoise(beforeAndAfterOf(lab.scene(), impacts).energyConverted, scales.energy);
    if (converted != 0) {
        parts << (converted > 0 ? BeforeAndAfterPage::tr("%1 turned into internal energy")
                                : BeforeAndAfterPage::tr("%1 released by the spring"))
                     .arg(withUnit(formatNumber(std::abs(converted)), units::energy));
    }
    if (std::ranges::any_of(impacts, &Impact::guarded)) {
        parts << BeforeAndAfterPage::tr("endless bounces, taken to their limit");
    }
    if (std::ranges::any_of(impacts, [](const Impact& impact) { return impact.soft && !impact.soft->isAlone; })) {
        parts << BeforeAndAfterPage::tr("other forces acted too");
    }
    if (!lab.playback().viewpoint().isLab()) {
        parts << BeforeAndAfterPage::tr("in the centre-of-mass frame");
    }
    return parts.join(" · ");
}

std::vector<ContactFigure> figuresOf(const std::vector<Impact>& impacts)
{
    const std::optional<ContactSummary> soft = impacts.empty() ? std::nullopt : impacts.front().soft;
    return soft ? figuresOf(*soft) : std::vector<ContactFigure>();
}

/// A line breaks only between two figures.
QString figuresInWords(const std::vector<Impact>& impacts)
{
    QStringList parts;
    for (const ContactFigure& figure : figuresOf(impacts)) {
        parts << "<nobr>" + figure.name + " <b>" + withUnit(formatNumber(figure.value), figure.unit) + "</b></nobr>";
    }
    return parts.join(" · ");
}

QString figuresForSpreadsheet(const std::vector<Impact>& impacts)
{
    QString rows;
    for (const ContactFigure& figure : figuresOf(impacts)) {
        rows += axisTitle(figure.name, figure.unit) + '\t' + formatForSpreadsheet(figure.value) + '\n';
    }
    return rows;
}

} // namespace

BeforeAndAfterPage::BeforeAndAfterPage(Lab& lab, QAction* working)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto* model = new BeforeAndAfterModel(this);
    auto* table = new BeforeAndAfterTable(*model);
    auto* summary = new QLabel;
    summary->setObjectName("collisionSummary");
    summary->setTextFormat(Qt::PlainText);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* figures = makeParagraph("contactFigures");
    figures->setTextFormat(Qt::RichText);
    QAction* copy = makeAction(this, {"copyTable", LIVE_TR("Copy table"), "copy", {QKeySequence::Copy}}, [model] {
        QApplication::clipboard()->setText(model->toSpreadsheet() + figuresForSpreadsheet(model->impacts()));
    });
    const std::array buttons{makeToolButton(working), makeToolButton(copy)};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 2, 6, 2);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    grid->addWidget(summary, 0, 0);
    grid->addWidget(table, 1, 0, 1, 2);
    grid->addWidget(figures, 2, 0, 1, 3);
    auto* commands = new QWidget;
    auto* line = new QBoxLayout(QBoxLayout::LeftToRight, commands);
    line->setContentsMargins({});
    line->setSpacing(0);
    line->addWidget(buttons[0]);
    line->addWidget(buttons[1]);
    // Buttons that fit a finger would take the table's height, so they stand beside it.
    const auto placeButtons = [=] {
        const bool beside = fingerHeight(*summary, 0) > 0;
        if (grid->indexOf(commands) < 0 || beside != (line->direction() == QBoxLayout::TopToBottom)) {
            line->setDirection(beside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
            for (QToolButton* button : buttons) {
                button->setToolButtonStyle(beside ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
            }
            grid->removeWidget(commands);
            grid->addWidget(commands, 0, beside ? 2 : 1, beside ? 2 : 1, 1, Qt::AlignTop);
        }
    };
    placeButtons();

    new Refresher(
        this, lab,
        [=, &lab] {
            placeButtons();
            model->show(lab.scene(), lab.playback().lastCollision());
            say(figures, figuresInWords(model->impacts()));
            table->fitColumns();
            summary->setText(summaryOf(lab, model->impacts()));
            copy->setEnabled(!model->impacts().empty());
        },
        std::chrono::milliseconds(200));
}

} // namespace carom
