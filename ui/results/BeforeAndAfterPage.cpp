#include "ui/results/BeforeAndAfterPage.h"

#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/ContactText.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/results/BeforeAndAfterTable.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/UnitMenu.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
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
    QStringList parts{collisionTitle(impacts.front(), lab.scene(), scales.timeUnit),
                      describeParticipants(impacts, lab.scene())};
    const double converted = withoutNoise(beforeAndAfterOf(lab.scene(), impacts).energyConverted, scales.energy);
    if (converted != 0) {
        parts << (converted > 0 ? BeforeAndAfterPage::tr("%1 turned into internal energy")
                                : BeforeAndAfterPage::tr("%1 released by the spring"))
                     .arg(readingIn(lab.scene(), Dimension::Energy, std::abs(converted)));
    }
    if (std::ranges::any_of(impacts, &Impact::guarded)) {
        parts << BeforeAndAfterPage::tr("endless bounces, taken to their limit");
    }
    if (std::ranges::any_of(impacts, [](const Impact& impact) { return impact.soft && !impact.soft->isAlone; })) {
        parts << (isUpright(lab.scene()) ? BeforeAndAfterPage::tr("the weight acted too")
                                         : BeforeAndAfterPage::tr("other forces acted too"));
    }
    if (!lab.playback().viewpoint().isLab()) {
        parts << BeforeAndAfterPage::tr("in the centre-of-mass frame");
    }
    return parts.join("; ");
}

std::vector<ContactFigure> figuresOf(const std::vector<Impact>& impacts)
{
    const std::optional<ContactSummary> soft = impacts.empty() ? std::nullopt : impacts.front().soft;
    return soft ? figuresOf(*soft) : std::vector<ContactFigure>();
}

/// Tasks in the plane ask for speed and direction, where the table has components.
QStringList directionsOf(const Lab& lab, const std::vector<Impact>& impacts)
{
    const BeforeAndAfter balance = beforeAndAfterOf(lab.scene(), impacts);
    const std::vector<BeforeAndAfterRow>& rows = balance.rows;
    const double scale = lab.playback().scales().speed;
    const auto isOblique = [scale](const BeforeAndAfterRow& row) {
        return withoutNoise(row.after.velocity.y, scale) != 0;
    };
    if (rows.size() > 2 || std::ranges::none_of(rows, isOblique)) {
        return {};
    }
    const auto inWords = [&lab](const QString& form, Vec2 velocity) {
        return "<nobr>" +
               form.arg("<b>" + readingIn(lab.scene(), Dimension::Speed, length(velocity)) + "</b>",
                        "<b>" + readingIn(lab.scene(), Dimension::Angle, degreesOf(velocity), 180) + "</b>") +
               "</nobr>";
    };
    if (impacts.front().kind == Impact::Kind::Stick) {
        const Vec2 common = balance.total.after.velocity;
        QStringList parts{inWords(BeforeAndAfterPage::tr("Together they move with %1 at %2"), common)};
        if (withoutNoise(length(rows.front().after.velocity - common), scale) > 0) {
            parts << BeforeAndAfterPage::tr("they also spin, since the hit was off centre");
        }
        return parts;
    }
    QStringList parts;
    for (const BeforeAndAfterRow& row : rows) {
        if (withoutNoise(length(row.after.velocity), scale) > 0) {
            parts << inWords(BeforeAndAfterPage::tr("%1 leaves with %2 at %3").arg(ballCalled(lab.scene(), row.ball)),
                             row.after.velocity);
        }
    }
    return parts;
}

/// A line breaks only between two figures.
QString figuresInWords(const Lab& lab, const std::vector<Impact>& impacts)
{
    QStringList parts = directionsOf(lab, impacts);
    for (const ContactFigure& figure : figuresOf(impacts)) {
        parts << "<nobr>" + figure.name + " <b>" + readingIn(lab.scene(), figure.dimension, figure.value) +
                     "</b></nobr>";
    }
    return parts.join("; ");
}

QString hintFor(const Lab& lab)
{
    if (!lab.playback().frame().contacts.empty()) {
        return BeforeAndAfterPage::tr("The contact is not over. Go on to the parting to fill this table.");
    }
    return countsPushesAndStops(lab.scene())
               ? BeforeAndAfterPage::tr("Nothing collides here. “Show the working” has the numbers.")
               : BeforeAndAfterPage::tr("Go to the next collision to fill this table.");
}

QString figuresForSpreadsheet(const std::vector<Impact>& impacts)
{
    QString rows;
    for (const ContactFigure& figure : figuresOf(impacts)) {
        rows += axisTitle(figure.name, DisplayUnit(figure.dimension).symbol()) + '\t' +
                formatForSpreadsheet(figure.value) + '\n';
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
    hintWhileEmpty(*table, [&lab] { return hintFor(lab); });
    connect(table->horizontalHeader(), &QHeaderView::sectionClicked, this, [=, &lab](int column) {
        if (column > 0) {
            offerUnits(lab, model->dimensionAt(column), *table, QCursor::pos());
        }
    });
    QLabel* summary = makeParagraph("collisionSummary");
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
    QBoxLayout* line = layOutRow(commands, {buttons[0], buttons[1]}, 0);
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

    const auto refresh = [=, &lab] {
        placeButtons();
        model->show(lab.scene(), lab.playback().lastCollision());
        say(figures, figuresInWords(lab, model->impacts()));
        table->fitColumns();
        summary->setText(summaryOf(lab, model->impacts()));
        copy->setEnabled(!model->impacts().empty());
    };
    new Refresher(this, lab, refresh, std::chrono::milliseconds(200));
}

} // namespace carom
