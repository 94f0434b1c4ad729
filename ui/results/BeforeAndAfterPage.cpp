#include "ui/results/BeforeAndAfterPage.h"

#include "core/physics/Instant.h"
#include "core/scene/track/Track.h"
#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/ContactText.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/drawing/Shapes.h"
#include "ui/results/BeforeAndAfterTable.h"
#include "ui/results/CollisionList.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/UnitMenu.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace carom {

namespace {

/// The balls as they were at the collision.
const Scene& sceneAt(const Lab& lab, const std::vector<Impact>& impacts)
{
    return impacts.empty() ? lab.scene() : *lab.playback().timeline().legs().of(impacts.front()).scene;
}

QString summaryOf(const Lab& lab, const std::vector<Impact>& impacts)
{
    if (impacts.empty()) {
        return {};
    }
    const Scene& scene = sceneAt(lab, impacts);
    const Scales& scales = lab.playback().scales();
    QStringList parts{collisionTitle(impacts.front(), scene, scales.timeUnit), describeParticipants(impacts, scene)};
    const double converted = withoutNoise(beforeAndAfterOf(scene, impacts).energyConverted, scales.energy);
    if (converted != 0) {
        parts << (converted > 0 ? BeforeAndAfterPage::tr("%1 turned into internal energy")
                                : BeforeAndAfterPage::tr("%1 released by the spring"))
                     .arg(readingIn(scene, Dimension::Energy, std::abs(converted)));
    }
    if (std::ranges::any_of(impacts, &Impact::guarded)) {
        parts << BeforeAndAfterPage::tr("endless bounces, taken to their limit");
    }
    if (std::ranges::any_of(impacts, [](const Impact& impact) { return impact.soft && !impact.soft->isAlone; })) {
        parts << (isUpright(scene) || scene.isFromSide ? BeforeAndAfterPage::tr("the weight acted too")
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
    const Scene& scene = sceneAt(lab, impacts);
    const BeforeAndAfter balance = beforeAndAfterOf(scene, impacts);
    const std::vector<BeforeAndAfterRow>& rows = balance.rows;
    const double scale = lab.playback().scales().speed;
    const auto isOblique = [scale](const BeforeAndAfterRow& row) {
        return withoutNoise(row.after.velocity.y, scale) != 0;
    };
    if (rows.size() > 2 || std::ranges::none_of(rows, isOblique)) {
        return {};
    }
    const auto inWords = [&scene](const QString& form, Vec2 velocity) {
        return "<nobr>" +
               form.arg("<b>" + readingIn(scene, Dimension::Speed, length(velocity)) + "</b>",
                        "<b>" + readingIn(scene, Dimension::Angle, degreesOf(velocity), 180) + "</b>") +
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
            parts << inWords(BeforeAndAfterPage::tr("%1 leaves with %2 at %3").arg(ballCalled(scene, row.ball)),
                             row.after.velocity);
        }
    }
    return parts;
}

/// A line breaks only between two figures.
QStringList figuresInWords(const Lab& lab, const std::vector<Impact>& impacts)
{
    QStringList parts = directionsOf(lab, impacts);
    for (const ContactFigure& figure : figuresOf(impacts)) {
        parts << "<nobr>" + figure.name + " <b>" + readingIn(lab.scene(), figure.dimension, figure.value) +
                     "</b></nobr>";
    }
    return parts;
}

QString hintFor(const Lab& lab)
{
    if (!lab.playback().frame().contacts.empty()) {
        return BeforeAndAfterPage::tr("The contact is not over. Go on to the parting to fill this table.");
    }
    if (lab.playback().leg().impacts > 0) {
        return BeforeAndAfterPage::tr(
            "The last collision was before a change by hand. Go back to it, or on to the next.");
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

/// Rich text. Of many balls, it names those that lost and gained most.
QStringList verdictsOn(const std::vector<Impact>& impacts, const Scene& scene, const PaintStyle& style)
{
    std::vector<EnergyChange> changes = energyChangesIn(scene, impacts);
    if (changes.size() > 2) {
        changes.erase(changes.begin() + 1, changes.end() - 1);
    }
    QStringList verdicts;
    for (const auto& [ball, joules, amount] : changes) {
        const QString name = ballCalled(scene, ball);
        const QString words =
            joules == 0 ? BeforeAndAfterPage::tr("%1 kept its energy").arg(name)
                        : (joules < 0 ? BeforeAndAfterPage::tr("%1 lost %2") : BeforeAndAfterPage::tr("%1 gained %2"))
                              .arg(name, amount);
        verdicts << QStringLiteral("<nobr><span style='color:%1'>●</span> <b>%2</b></nobr>")
                        .arg(style.legible(scene.balls[ball].color).name(), words.toHtmlEscaped());
    }
    return verdicts;
}

bool mayCollideOften(const Scene& scene)
{
    return scene.balls.size() > 2 || scene.arena.boundary != Boundary::Open || !scene.walls.empty() ||
           hasOutsideForces(scene);
}

} // namespace

BeforeAndAfterPage::BeforeAndAfterPage(Lab& lab, QAction* working)
    : m_lab(lab), m_working(working), m_model(new BeforeAndAfterModel(this)),
      m_figures(makeParagraph("contactFigures")), m_table(new BeforeAndAfterTable(
                                                      *m_model, [&lab] { return hintFor(lab); }, m_figures)),
      m_list(new CollisionList(lab)), m_summary(makeParagraph("collisionSummary")),
      m_verdict(makeParagraph("energyVerdict")), m_heading(layOutRow(nullptr, {{m_summary, 1}, m_verdict}, 2)),
      m_commands(layOutRow(new QWidget, {}, 0)), m_grid(new QGridLayout(this))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    connect(m_table, &BeforeAndAfterTable::headingClicked, this, [this, &lab](int column) {
        if (column > 0) {
            offerUnits(lab, m_model->dimensionAt(column), *m_table, QCursor::pos());
        }
    });
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_verdict->setTextFormat(Qt::RichText);
    m_figures->setTextFormat(Qt::RichText);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_showsList = makeToggle(this, {"listCollisions", LIVE_TR("All collisions"), "list"}, [this](bool) { refresh(); });
    m_copy = makeAction(this, {"copyTable", LIVE_TR("Copy table"), "copy", {Qt::CTRL | Qt::SHIFT | Qt::Key_C}}, [this] {
        QApplication::clipboard()->setText(m_model->toSpreadsheet() + figuresForSpreadsheet(m_model->impacts()));
    });
    filterEvents(m_table, [this](QEvent& event) { // Elsewhere in the window, these keys copy the selected balls.
        const bool isKey = event.type() == QEvent::ShortcutOverride || event.type() == QEvent::KeyPress;
        if (!isKey || !static_cast<QKeyEvent&>(event).matches(QKeySequence::Copy)) {
            return false;
        }
        event.type() == QEvent::KeyPress ? m_copy->trigger() : event.accept();
        return true;
    });
    for (QAction* action : {working, m_showsList, m_copy}) {
        m_buttons << makeToolButton(action);
        m_commands->addWidget(m_buttons.back());
    }
    m_commands->addStretch();

    m_grid->setContentsMargins(8, 2, 6, 2);
    m_grid->setSpacing(0);
    m_grid->setColumnStretch(0, 1);
    m_grid->setRowStretch(1, 1);
    m_grid->addLayout(m_heading, 0, 0);
    m_grid->addWidget(m_table, 1, 0);
    m_grid->addWidget(m_list, 1, 0);
    m_grid->addWidget(m_commands->parentWidget(), 2, 0);
    m_list->hide();

    connect(&lab, &Lab::opened, m_showsList, [this] { m_showsList->setChecked(false); });

    connect(working, &QAction::toggled, this, [this, &lab](bool shown) {
        if (shown && isVisible() && m_studied && m_studied->time > lab.playback().time()) {
            lab.seeker().goToCollision(m_studied->time);
        }
    });
    onEvents(this, {QEvent::Resize}, [this] { refresh(); });
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(200));
}

bool BeforeAndAfterPage::isWide() const
{
    return width() >= 580 * PaintStyle(*this).unit;
}

void BeforeAndAfterPage::arrange()
{
    m_heading->setDirection(isWide() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_heading->setStretch(0, isWide() ? 1 : 0);
    m_verdict->setWordWrap(!isWide());

    // Buttons that fit a finger would take a wide table's height, so they stand beside it.
    const bool isBeside = isWide() && fingerHeight(*this, 0) > 0;
    if (isBeside != (m_commands->direction() == QBoxLayout::TopToBottom)) {
        QWidget* const commands = m_commands->parentWidget();
        m_commands->setDirection(isBeside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        m_grid->removeWidget(commands);
        isBeside ? m_grid->addWidget(commands, 0, 1, 2, 1) : m_grid->addWidget(commands, 2, 0);
    }
    // The first buttons have their names, as far as there is room.
    const int icon = std::max(fingerHeight(*this, 0), 2 * fontMetrics().height());
    int room = isBeside ? 0 : width() - icon / 2 - icon * static_cast<int>(m_buttons.size());
    for (QToolButton* button : std::as_const(m_buttons)) {
        room -= button->defaultAction()->isVisible() ? fontMetrics().horizontalAdvance(button->text() + "  ") : -icon;
        button->setToolButtonStyle(room >= 0 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        button->setVisible(button->defaultAction()->isVisible());
    }
}

std::vector<Impact> BeforeAndAfterPage::shownCollision()
{
    constexpr double framesAround = 10;
    const Playback& playback = m_lab.playback();
    if (playback.isAtCollision() && m_lab.editsNow()) {
        m_studied = {playback.time(), m_lab.runningScene(), m_lab.changes()};
    }
    // An open working goes by the clock, and the table has to agree with it.
    if (m_studied && (m_working->isChecked() || playback.isPlaying() || m_studied->start != m_lab.runningScene() ||
                      m_studied->changes != m_lab.changes() ||
                      std::abs(m_studied->time - playback.time()) > framesAround * m_lab.seeker().frameLength())) {
        m_studied.reset();
    }
    const bool isAhead = m_studied && m_studied->time > endOfMoment(playback.time()) && playback.viewpoint().isLab();
    return isAhead ? playback.timeline().impactsAt(m_studied->time) : playback.lastCollision();
}

void BeforeAndAfterPage::refresh()
{
    m_showsList->setVisible(mayCollideOften(m_lab.scene()));
    const bool showsList = m_showsList->isVisible() && m_showsList->isChecked();
    arrange();
    m_list->setVisible(showsList);
    m_table->setVisible(!showsList);
    const std::vector<Impact> impacts = shownCollision();
    const Scene& scene = sceneAt(m_lab, impacts);
    m_model->show(scene, impacts);
    m_summary->setText(summaryOf(m_lab, impacts));
    const QStringList verdicts = verdictsOn(impacts, scene, PaintStyle(*this));
    const QString inOneLine = verdicts.join("&nbsp;&nbsp; ");
    // Chinese would break between any two characters.
    say(m_verdict, isWide() || richTextSize(inOneLine, font()).width() <= contentsRect().width() - 20
                       ? inOneLine
                       : verdicts.join("<br>"));
    say(m_figures, figuresInWords(m_lab, impacts).join(isWide() ? "; " : ";<br>"));
    m_table->fit();
    m_copy->setEnabled(!impacts.empty());
}

} // namespace carom
