#include "ui/print/Worksheet.h"

#include "core/io/FileError.h"
#include "core/lesson/Answers.h"
#include "core/lesson/WorksheetVariants.h"
#include "core/physics/Viewpoint.h"
#include "core/text/ContactText.h"
#include "core/text/Formatting.h"
#include "core/text/ProblemText.h"
#include "ui/drawing/Theme.h"
#include "ui/print/Pictures.h"
#include "ui/results/BeforeAndAfterModel.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>
#include <QUrl>

#include <span>

namespace carom {

namespace {

constexpr std::size_t mostRows = 6;
/// Dots per inch at which the sheet is laid out.
constexpr int resolution = 96;

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace('\n', "<br>");
}

QString cells(const QStringList& contents, const QString& tag = "td")
{
    const QString open = '<' + tag + " align='center'>";
    const QString close = "</" + tag + '>';
    return "<tr>" + open + contents.join(close + open) + close + "</tr>";
}

QString table(const QString& rows)
{
    return "<table width='100%' border='1' cellspacing='0' cellpadding='5' style='border-collapse:collapse; "
           "border-color:#555'>" +
           rows + "</table>";
}

/// One version's sheet, or its answers.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(carom::Worksheet)

public:
    Sheet(const Scene& scene, const Lesson& lesson, int version, bool numbered, bool answers);
    void printTo(QPdfWriter& pdf, QPainter& painter, const KeepGoing& keepGoing);

private:
    QString heading(const Outcome& first) const;
    QString givens() const;
    QString question(std::size_t place, const Outcome& outcome) const;
    QString balance() const;
    QString conversion(const std::vector<Impact>& impacts) const;
    QString contactFigures(const Impact& impact) const;
    Viewpoint viewpoint() const { return Viewpoint::of(*m_exercises.front().scene, m_lesson.centreOfMassFrame); }

    const Lesson& m_lesson;
    std::optional<int> m_number;
    bool m_answers;
    std::vector<Exercise> m_exercises;
};

Sheet::Sheet(const Scene& scene, const Lesson& lesson, int version, bool numbered, bool answers)
    : m_lesson(lesson), m_number(numbered ? std::optional(version + 1) : std::nullopt), m_answers(answers)
{
    const Question general{Wording::inAnyLanguage(
        tr("Work out the velocities after the first collision. Which quantities stay the same?"))};
    auto exercises = exercisesOf(scene, lesson.questions.empty() ? std::vector{general} : lesson.questions,
                                 whyVariantsCannotDiffer(lesson).isEmpty() ? version : 0);
    if (const auto* problem = std::get_if<Problem>(&exercises)) {
        throw FileError(describe(*problem));
    }
    m_exercises = std::get<std::vector<Exercise>>(std::move(exercises));
}

QString Sheet::heading(const Outcome& first) const
{
    QStringList parts{m_lesson.title.text().isEmpty() ? tr("A collision") : textOf(m_lesson.title, first)};
    if (m_number) {
        parts << tr("Version %1").arg(*m_number);
    }
    if (m_answers) {
        parts << tr("Answers");
    }
    const QString line = "&nbsp;" + QString(28, '_') + "&nbsp;&nbsp;&nbsp;";
    return "<h2>" + escaped(parts.join("  ·  ")) + "</h2>" +
           (m_answers ? QString() : "<p>" + tr("Name:") + line + tr("Date:") + line + "</p>");
}

QString Sheet::givens() const
{
    const Scene& scene = *m_exercises.front().scene;
    const auto withoutY = [&](const QStringList& row) {
        return scene.track ? QStringList{row[0], row[1], row[2], row[3], row[5]} : row;
    };
    QString rows = cells(withoutY({QString(), axisTitle("<i>m</i>", units::mass),
                                   axisTitle(scene.track ? tr("length") : "<i>r</i>", units::length),
                                   axisTitle("<i>x</i>", units::length), axisTitle("<i>y</i>", units::length),
                                   axisTitle(symbolOf(Quantity::VelocityX, scene.track), units::speed),
                                   axisTitle("<i>v<sub>y</sub></i>", units::speed)}),
                         "th");
    for (BallIndex ball = 0; ball < std::min(scene.balls.size(), mostRows); ++ball) {
        const Ball& given = scene.balls[ball];
        const Vec2 seen = viewpoint().seen(BallState{given.position, given.velocity}, 0).velocity;
        const double noise = std::max(maxNorm(given.velocity), maxNorm(seen));
        QStringList row{escaped(numberedName(scene, ball))};
        for (const double value : {given.mass, scene.track ? 2 * given.radius : given.radius, given.position.x,
                                   given.position.y, withoutNoise(seen.x, noise), withoutNoise(seen.y, noise)}) {
            row << formatGiven(value);
        }
        row[1] = given.fixed ? tr("fixed") : row[1];
        rows += cells(withoutY(row));
    }
    QStringList facts{scene.stick ? (scene.track ? tr("The carts stick together.") : tr("The balls stick together."))
                                  : tr("Coefficient of restitution: %1.").arg(formatGiven(scene.restitution))};
    if (scene.arena.boundary == Boundary::Walls) {
        facts << tr("At the walls: %1.").arg(formatGiven(scene.wallRestitution));
    }
    if (scene.stiffness != rigid) {
        facts << tr("Contacts are soft, with a spring constant of %1.")
                     .arg(withUnit(formatGiven(scene.stiffness), units::stiffness));
    }
    for (const Spring& spring : std::span(scene.springs).first(std::min(scene.springs.size(), mostRows))) {
        facts << (scene.track ? tr("A spring between carts %1 releases %2.")
                              : tr("A spring between balls %1 releases %2."))
                     .arg(ballNumbers({spring.first, spring.second}),
                          withUnit(formatGiven(spring.energy), units::energy));
    }
    if (scene.track) {
        facts << tr("Right is positive.");
    }
    if (scene.balls.size() > mostRows) {
        facts << tr("There are %1 balls in all.").arg(scene.balls.size());
    }
    return "<h4>" + (viewpoint().isLab() ? tr("Given") : tr("Given, in the centre-of-mass frame")) + "</h4>" +
           table(rows) + "<p>" + facts.join(' ') + "</p>";
}

QString Sheet::question(std::size_t place, const Outcome& outcome) const
{
    const Question& asked = m_exercises[place].question;

    QString html = QStringLiteral("<p><b>%1.</b> ").arg(place + 1) + escaped(textOf(asked.text, outcome));
    if (m_answers) {
        const QString known = asked.starOutdated
                                  ? tr("The scene has changed since the right choice was set, so none is marked.")
                                  : answerTo(asked, outcome);
        const QString answer = outcome.isComplete() ? known : tr("The run is too long to be worked out.");
        return html + (answer.isEmpty() ? QString() : "<br><b>" + escaped(answer) + "</b>") +
               "<br><span style='color:#444'>" + escaped(textOf(asked.explanation, outcome)) + "</span></p>";
    }
    const QString blank = QString(14, '_');
    html += "</p><p style='margin-left:20px'>";
    switch (asked.kind) {
    case Question::Kind::Choice:
        for (const Choice& choice : asked.choices) {
            html += (&choice == &asked.choices.front() ? "" : "<br>") +
                    ("○&nbsp; " + escaped(textOf(choice.text, outcome)));
        }
        return html + "</p>";
    case Question::Kind::Number:
        return html + blank + ' ' + escaped(asked.unit) + "</p>";
    case Question::Kind::Arrow:
        if (outcome.scene().track) {
            return html + "<i>v′</i> = " + withUnit(blank, units::speed) + "</p>";
        }
        return html + "<i>v′<sub>x</sub></i> = " + withUnit(blank, units::speed) +
               " &nbsp; &nbsp; <i>v′<sub>y</sub></i> = " + withUnit(blank, units::speed) + "</p>";
    case Question::Kind::Open:
        break;
    }
    return html + QString(95, '_') + "<br><br>" + QString(95, '_') + "</p>";
}

QString Sheet::balance() const
{
    const ScenePointer& scene = m_exercises.front().scene;
    BeforeAndAfterModel model;
    model.show(*scene, Outcome(scene, {}, m_lesson.centreOfMassFrame).impacts());
    const auto lacksGivens = [](const Impact& impact) { return impact.participants.back().ball >= mostRows; };
    if (model.rowCount() == 0 || std::ranges::any_of(model.impacts(), lacksGivens)) {
        return {};
    }
    QString rows = "<tr><th rowspan='2'></th>";
    std::vector<int> columns;
    QStringList phases;
    for (int column = BeforeAndAfterModel::firstTriple; column < model.columnCount(); ++column) {
        if (BeforeAndAfterModel::isChange(column)) {
            rows += "<th colspan='2'>" +
                    model.headerData(column, Qt::Horizontal, BeforeAndAfterModel::groupRole).toString() + "</th>";
        } else {
            columns.push_back(column);
            phases << model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        }
    }
    rows += "</tr>" + cells(phases).replace("<td ", "<td style='white-space:nowrap' ");

    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList values{escaped(model.index(row, 0).data().toString())};
        for (const int column : columns) {
            const QString value = model.index(row, column).data().toString();
            values << (value.isEmpty() ? "–" : (m_answers ? value : "&nbsp;"));
        }
        rows += cells(values);
    }
    return "<h4>" +
           (!viewpoint().isLab() ? tr("Before and after the first collision, in the centre-of-mass frame")
                                 : tr("Before and after the first collision")) +
           "</h4>" + table(rows) + conversion(model.impacts()) + contactFigures(model.impacts().front());
}

/// Accounts for the kinetic energy that the table's total gains or loses.
QString Sheet::conversion(const std::vector<Impact>& impacts) const
{
    const Scene& scene = *m_exercises.front().scene;
    const double converted = withoutNoise(beforeAndAfterOf(scene, impacts).energyConverted, scalesOf(scene).energy);
    if (converted == 0) {
        return {};
    }
    const QString amount = withUnit(m_answers ? formatNumber(std::abs(converted)) : QString(14, '_'), units::energy);
    return "<p>" +
           (converted > 0 ? tr("Turned into internal energy: %1") : tr("Stored in the spring before, and released: %1"))
               .arg(amount) +
           "</p>";
}

/// The time is given, and the impulse and the mean force are to be worked out.
QString Sheet::contactFigures(const Impact& impact) const
{
    constexpr qsizetype shown = 3;
    QStringList parts;
    for (const ContactFigure& figure : impact.soft ? figuresOf(*impact.soft) : std::vector<ContactFigure>()) {
        parts << figure.name + ": " +
                     withUnit(m_answers || parts.isEmpty() ? formatNumber(figure.value) : QString(14, '_'),
                              figure.unit);
    }
    return "<p>" + parts.mid(0, shown).join(" &nbsp; &nbsp; ") + "</p>";
}

void Sheet::printTo(QPdfWriter& pdf, QPainter& painter, const KeepGoing& keepGoing)
{
    QTextDocument document;
    QFont font = baseFont();
    font.setPixelSize(13);
    document.setDefaultFont(font);
    document.setDefaultStyleSheet("p, h4 { margin-top: 7px; margin-bottom: 4px } th { font-weight: normal; background: "
                                  "#eee } td, th { border: 1px solid #666 }");
    document.setUseDesignMetrics(true);
    const auto outcomeOf = [&](const Exercise& exercise) {
        const KeepGoing patient = withinSteps(longestRunForAnswer);
        return Outcome(exercise.scene, exercise.question.end, m_lesson.centreOfMassFrame,
                       [&] { return patient() && keepGoing(); });
    };
    const Outcome first = outcomeOf(m_exercises.front());
    QString html = heading(first);
    if (!m_answers) {
        Lab lab;
        lab.open(*m_exercises.front().scene);
        // Not its overlays: a preview would give the answer away.
        lab.playback().followCentreOfMass(m_lesson.centreOfMassFrame);
        const QSize size(pdf.width() - 10, 270);
        document.addResource(QTextDocument::ImageResource, QUrl("picture"), arenaPicture(lab, size).image(3));
        html += "<p>" + escaped(textOf(m_lesson.notes, first)) + "</p>";
        html +=
            QStringLiteral("<p><img src='picture' width='%1' height='%2'></p>").arg(size.width()).arg(size.height());
    }
    html += givens() + "<h4>" + tr("Questions") + "</h4>";
    for (std::size_t place = 0; place < m_exercises.size(); ++place) {
        html += question(place, place == 0 ? first : outcomeOf(m_exercises[place]));
    }
    document.setHtml(html.append(balance()).remove("<p></p>"));
    document.setPageSize(QSizeF(pdf.width(), pdf.height()));
    for (int page = 0; page < document.pageCount(); ++page) {
        if (page > 0) {
            pdf.newPage();
        }
        painter.save();
        painter.translate(0, -page * pdf.height());
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette = lightPalette();
        context.clip = QRectF(0, page * pdf.height(), pdf.width(), pdf.height());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
    }
}

} // namespace

std::optional<QByteArray> worksheetPdf(const Scene& scene, const LessonPointer& lesson, const WorksheetOptions& options,
                                       const std::function<bool(double)>& keepGoing)
{
    const Lesson plan = lesson ? *lesson : Lesson();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(plan.title.text());
    pdf.setCreator("Carom");
    pdf.setResolution(resolution);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 15, 15, 15}, QPageLayout::Millimeter});
    QPainter painter(&pdf);
    const int sheets = options.versions * (options.answers ? 2 : 1);
    for (int sheet = 0; sheet < sheets; ++sheet) {
        const KeepGoing goOn = [&] { return keepGoing(static_cast<double>(sheet) / sheets); };
        if (sheet > 0) {
            pdf.newPage();
        }
        Sheet(scene, plan, sheet % options.versions, options.versions > 1, sheet >= options.versions)
            .printTo(pdf, painter, goOn);
        if (!goOn()) {
            return std::nullopt;
        }
    }
    painter.end();
    return buffer.data();
}

} // namespace carom
