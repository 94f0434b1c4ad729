#include "ui/print/Worksheet.h"

#include "core/lesson/Answers.h"
#include "core/lesson/ClassResults.h"
#include "core/lesson/versions/ExerciseSolution.h"
#include "core/study/QuantityChoices.h"
#include "core/task/TaskWorking.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/Units.h"
#include "ui/print/SheetBalance.h"
#include "ui/print/SheetFigures.h"
#include "ui/print/SheetGivens.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace carom {

namespace {

using Kind = Question::Kind;

/// An empty text makes no paragraph.
Blocks paragraph(const QString& text, int indent = 0)
{
    return text.isEmpty() ? Blocks() : textBlocks("<p>" + escaped(text) + "</p>", indent);
}

Blocks labelled(const QString& label, const QString& text, int indent = 0)
{
    return text.isEmpty() ? Blocks() : textBlocks("<p><b>" + label + "</b> " + escaped(text) + "</p>", indent);
}

Blocks gapOf(double height)
{
    return {{height, [](QPainter&) {}, true}};
}

/// Whether the picture of the one would mislead about the other.
bool looksOtherwise(const Scene& a, const Scene& b)
{
    return a.sections != b.sections || !std::ranges::equal(a.balls, b.balls, [&](const Ball& one, const Ball& other) {
               return one.position == other.position || (a.track && !hasOutsideForces(a) && a.ballCount() <= 2);
           });
}

/// The parts of a worksheet, with the values of one version.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(carom::Worksheet)

public:
    Sheet(const Versions& versions, SheetPart part, std::size_t version)
        : m_versions(versions), m_lesson(versions.lesson), m_exercises(versions.sheets.at(version)), m_part(part),
          m_version(version), m_givens(sheetGivensOf(m_lesson, m_exercises, part != SheetPart::Questions))
    {
    }

    QString title() const;
    Blocks blocks() const;

private:
    const Outcome& first() const { return *m_exercises.front().outcome; }
    QString keyStatement() const { return textOf(m_lesson.keyStatement, m_exercises.back().explained()); }
    /// A text may name a value that only a later question hides.
    QStringList hiddenInTexts(std::size_t place) const;
    Blocks question(std::size_t place) const;
    Blocks balance() const;
    static QString answer(const Exercise& exercise, bool isBrief);

    Blocks questions() const;
    Blocks roomToAnswer(std::size_t place) const;
    Blocks solutions() const;
    Blocks key() const;
    Blocks teacherNotes() const;

    const Versions& m_versions;
    const Lesson& m_lesson;
    const std::vector<Exercise>& m_exercises;
    SheetPart m_part;
    std::size_t m_version;
    std::vector<SheetGivens> m_givens;
};

QString Sheet::title() const
{
    const QStringList names{QString(), tr("Answers"), tr("Answers of all versions"), tr("For the teacher")};
    QStringList parts{
        m_lesson.title.text().isEmpty() ? tr("A collision") : textOf(m_lesson.title, first(), hiddenInTexts(0)),
        m_versions.sheets.size() > 1 && m_part != SheetPart::Key ? tr("Version %1").arg(m_version + 1) : QString(),
        names.at(static_cast<qsizetype>(m_part))};
    parts.removeAll(QString());
    return parts.join("  ·  ").simplified();
}

Blocks Sheet::blocks() const
{
    constexpr std::array makers{&Sheet::questions, &Sheet::solutions, &Sheet::key, &Sheet::teacherNotes};
    return textBlocks("<h2>" + escaped(title()) + "</h2>") + (this->*makers.at(static_cast<std::size_t>(m_part)))();
}

QStringList Sheet::hiddenInTexts(std::size_t place) const
{
    QStringList names;
    for (std::size_t asked = 0; asked <= place; ++asked) {
        for (const QString& name : m_exercises[asked].question.hidden) {
            names += m_givens[place].hidden.hides(name) ? m_givens[place].hidden.names() : QStringList();
        }
    }
    return names;
}

/// A question comes with the values that have changed since the one before.
Blocks Sheet::question(std::size_t place) const
{
    const Exercise& exercise = m_exercises[place];
    const Question& asked = exercise.question;
    QString text = textOf(asked.text, *exercise.outcome, hiddenInTexts(place));
    if (text.isEmpty() && asked.kind == Kind::Arrow) {
        text = tr("%1: work out its velocity after the collision.").arg(ballCalled(*exercise.scene, asked.ball));
    } else if (text.isEmpty() && asked.kind == Kind::Open) {
        text = tr("Which quantities stay the same in the first collision?");
    }
    Blocks blocks = gapOf(0) + textBlocks(place > 0 ? m_givens[place].text : QString());
    if (m_part == SheetPart::Questions && place > 0 && looksOtherwise(*m_exercises[place - 1].scene, *exercise.scene)) {
        blocks << startPicture(*exercise.scene, m_lesson.centreOfMassFrame, m_givens[place].hidden, true);
    }
    return keptWithNext(blocks + textBlocks(QStringLiteral("<p><b>%1.</b> ").arg(place + 1) + escaped(text) + "</p>"));
}

/// The table of the first collision stands in for a calculation where a lesson has none.
Blocks Sheet::balance() const
{
    const bool isWanted = std::ranges::none_of(m_lesson.questions, [](const Question& asked) {
        return asked.kind == Kind::Number || !asked.hidden.isEmpty();
    });
    return isWanted ? textBlocks(balanceTable(m_exercises.front().scene, m_lesson.centreOfMassFrame,
                                              m_part == SheetPart::Solutions))
                    : Blocks();
}

/// Briefly, a choice is only its letter, and what cannot be told is a question mark.
QString Sheet::answer(const Exercise& exercise, bool isBrief)
{
    const Question& asked = exercise.question;
    if (!exercise.outcome->isComplete()) {
        return isBrief ? "?" : tr("The run is too long to be worked out.");
    }
    if (asked.kind != Kind::Choice) {
        return answerTo(asked, *exercise.outcome);
    }
    if (asked.starOutdated) {
        return isBrief ? "?" : tr("The scene has changed since the right choice was set, so none is marked.");
    }
    QStringList right;
    for (std::size_t place = 0; place < asked.choices.size(); ++place) {
        if (const Choice& choice = asked.choices[place]; isRight(choice, asked, *exercise.outcome)) {
            right << letterOf(place) + (isBrief ? QString() : ": " + textOf(choice.text, *exercise.outcome));
        }
    }
    return right.join(" / ");
}

Blocks Sheet::questions() const
{
    const QString line = "&nbsp;" + QString(28, '_') + "&nbsp;&nbsp;&nbsp;";
    Blocks blocks = gapOf(0) + textBlocks("<p>" + tr("Name:") + line + tr("Date:") + line + "</p>") +
                    paragraph(textOf(m_lesson.notes, first(), hiddenInTexts(0)));
    blocks << startPicture(*m_exercises.front().scene, m_lesson.centreOfMassFrame, m_givens[0].hidden)
           << textBlocks(m_givens.front().text);
    for (std::size_t place = 0; place < m_exercises.size(); ++place) {
        blocks << question(place) << keptWithNext(roomToAnswer(place));
        blocks.back().keepsWithNext = false;
    }
    blocks << balance();
    if (!keyStatement().isEmpty()) {
        blocks << keptWithNext(gapOf(0) + textBlocks("<b>" + tr("Key statement:") + "</b>")) << linesToWriteOn(2);
    }
    return blocks;
}

Blocks Sheet::roomToAnswer(std::size_t place) const
{
    const Exercise& exercise = m_exercises[place];
    const Question& asked = exercise.question;
    const QString blank(16, '_');
    const QString toFill = withUnit(blank, escaped(unitOfAnswer(asked, *exercise.scene).symbol()));
    const auto result = [](const QString& html) { return textBlocks("<p align='right'>" + html + "</p>"); };
    Blocks blocks;
    QStringList choices;
    switch (asked.kind) {
    case Kind::Choice:
        for (const Choice& choice : asked.choices) {
            choices << "<p>○&nbsp; <b>" + letterOf(choices.size()) + "</b>&nbsp; " +
                           escaped(textOf(choice.text, *exercise.outcome, hiddenInTexts(place))) + "</p>";
        }
        blocks << textBlocks(choices.join(QString()), questionIndent);
        break;
    case Kind::Number:
    case Kind::Challenge:
        blocks << roomToCalculate() << result(tr("Result:") + ' ' + toFill);
        break;
    case Kind::Arrow:
        blocks << roomToCalculate()
               << result(exercise.scene->track ? "<i>v′</i> = " + toFill
                                               : "<i>v′<sub>x</sub></i> = " + toFill +
                                                     " &nbsp; &nbsp; <i>v′<sub>y</sub></i> = " + toFill);
        break;
    case Kind::Open:
        blocks << linesToWriteOn(asked.sketch == Question::Sketch::None ? 3 : 1);
        break;
    }
    if (asked.sketch != Question::Sketch::None) {
        const QString forEach =
            hasCarts(*exercise.scene) ? tr("Sketch a curve for each cart:") : tr("Sketch a curve for each ball:");
        blocks << paragraph(exercise.scene->ballCount() > 1 ? forEach : tr("Sketch the curve:"), questionIndent)
               << sketchAxes(exercise, m_lesson.centreOfMassFrame, false);
    }
    return blocks;
}

/// From the unit of the working to the one that the question asks for; empty if the working ends in that one.
QString conversionOf(const Question& asked, const Outcome& outcome)
{
    const std::optional<double> value = outcome.evaluate(asked.formula);
    for (const QuantityChoice& quantity : quantityChoices(outcome.scene(), {0})) {
        if (value && unitsFor(quantity).indexOf(asked.unit) > 0 && asked.unit != quantity.shown.symbol()) {
            const double factor = parseUnit(asked.unit).value_or(Unit()).toSi(1);
            return fillIn(
                QStringLiteral(" %1 = %2")
                    .arg(withUnit(QStringLiteral("{(%1)*%2}").arg(asked.formula, QString::number(factor, 'g', 17)),
                                  quantity.unit.symbol()),
                         withUnit('{' + asked.formula + '}', asked.unit)),
                outcome.variables());
        }
    }
    return {};
}

Blocks Sheet::solutions() const
{
    Blocks blocks = textBlocks(m_givens.front().text) + labelled(tr("Law:"), textOf(m_lesson.law, first()));
    const Outcome* workedOut = nullptr;
    for (std::size_t place = 0; place < m_exercises.size(); ++place) {
        const Exercise& exercise = m_exercises[place];
        const Question& asked = exercise.question;
        const Outcome& outcome = exercise.explained();
        const QString explanation = textOf(asked.explanation, outcome);
        const QString working = textOf(asked.working, outcome);
        blocks << question(place)
               << keptWithNext(textBlocks("<b>" + escaped(answer(exercise, false)) + "</b>", questionIndent) +
                               paragraph(explanation, questionIndent) + paragraph(working, questionIndent));
        blocks.back().keepsWithNext = false;
        // The author's own working comes before Carom's. That of a whole run is given only once.
        const bool isKnown = workedOut && workedOut->scene() == outcome.scene() && workedOut->time() == outcome.time();
        WorkedSolution steps;
        if ((asked.kind == Kind::Number || asked.kind == Kind::Arrow) && working.isEmpty() &&
            !explanation.contains('=')) {
            if (const std::optional<TaskAnswer> task = taskOf(exercise, m_lesson.centreOfMassFrame)) {
                steps = workingOf(*task);
            } else if (steps = isKnown ? steps : solutionOfRun(exercise, m_lesson.centreOfMassFrame); !steps.empty()) {
                steps.push_back({tr("Numbers are in kg, m and s.") + conversionOf(asked, outcome), {}});
                workedOut = &outcome;
            }
        }
        if (!steps.empty()) {
            blocks << solutionBlocks(steps);
            blocks.back().keepsWithNext = false;
        }
        if (asked.sketch != Question::Sketch::None) {
            blocks << sketchAxes(exercise, m_lesson.centreOfMassFrame, true);
        }
    }
    return blocks + balance() + gapOf(0) + labelled(tr("Key statement:"), keyStatement());
}

Blocks Sheet::key() const
{
    constexpr qsizetype mostColumns = 10;
    QList<std::size_t> answered;
    for (std::size_t place = 0; place < m_exercises.size(); ++place) {
        if (!answer(m_exercises[place], true).isEmpty()) {
            answered << place;
        }
    }
    Blocks blocks = answered.isEmpty() ? paragraph(tr("No question has an answer that can be computed.")) : Blocks();
    blocks << paragraph((describeShortfall(m_versions) + ' ' + describeVariation(m_versions)).trimmed());
    for (qsizetype start = 0; start < answered.size(); start += mostColumns) {
        const QList<std::size_t> columns = answered.mid(start, mostColumns);
        QStringList headings{tr("Version")};
        for (const std::size_t place : columns) {
            headings << tr("Question %1").arg(place + 1);
        }
        QString rows = tableRow(headings, "th");
        for (std::size_t version = 0; version < m_versions.sheets.size(); ++version) {
            QStringList row{QStringLiteral("<b>%1</b>").arg(version + 1)};
            for (const std::size_t place : columns) {
                row << escaped(answer(m_versions.sheets[version][place], true)).replace(' ', "&nbsp;");
            }
            rows += tableRow(row).replace("<tr>", version % 2 == 1 ? "<tr bgcolor='#f4f4f4'>" : "<tr>");
        }
        blocks << textBlocks(
            tableOf(rows, 3).replace("style='", columns.size() > 5 ? "style='font-size:10px; " : "style='"));
    }
    return blocks;
}

Blocks Sheet::teacherNotes() const
{
    Blocks blocks = labelled(tr("Goal:"), textOf(m_lesson.goal, first())) +
                    labelled(tr("Time:"), m_lesson.minutes > 0 ? tr("%1 min").arg(m_lesson.minutes) : QString()) +
                    labelled(tr("Law:"), textOf(m_lesson.law, first()));
    for (std::size_t place = 0; place < m_exercises.size(); ++place) {
        const Exercise& exercise = m_exercises[place];
        const Question& asked = exercise.question;
        Blocks notes = labelled(tr("Answer:"), answer(exercise, false), questionIndent) +
                       paragraph(textOf(asked.explanation, exercise.explained()), questionIndent) +
                       paragraph(textOf(asked.working, exercise.explained()), questionIndent);
        QString rows;
        for (std::size_t choice = 0; asked.kind == Kind::Choice && choice < asked.choices.size(); ++choice) {
            if (const Choice& own = asked.choices[choice]; !isRight(own, asked, *exercise.outcome)) {
                rows += "<tr><td width='35%'><b>" + letterOf(choice) + "</b>&nbsp; " +
                        escaped(textOf(own.text, *exercise.outcome)) + "</td><td>" +
                        escaped(textOf(own.reply, *exercise.outcome)) + "</td></tr>";
            }
        }
        if (!rows.isEmpty() && !asked.starOutdated) {
            notes << textBlocks(tableOf(tableRow({tr("Wrong answer to expect"), tr("What to say")}, "th") + rows, 3),
                                questionIndent);
        }
        blocks << question(place) << keptWithNext(notes);
        blocks.back().keepsWithNext = false;
    }
    return blocks + gapOf(0) + labelled(tr("Key statement:"), keyStatement()) +
           labelled(tr("To try afterwards:"), textOf(m_lesson.tryThis, m_exercises.back().explained()));
}

} // namespace

std::vector<Picture> pagesOf(const Versions& versions, SheetPart part, std::size_t version)
{
    const Sheet sheet(versions, part, isForEachVersion(part) ? version : 0);
    return pagesFrom(sheet.blocks(), sheet.title());
}

std::optional<WorksheetFile> worksheetPdf(const Versions& versions, const std::set<SheetPart>& parts,
                                          const std::function<bool(double)>& keepGoing)
{
    std::vector<std::pair<SheetPart, std::size_t>> sheets;
    for (const SheetPart part : parts) {
        for (std::size_t version = 0; version < (isForEachVersion(part) ? versions.sheets.size() : 1); ++version) {
            sheets.emplace_back(part, version);
        }
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(versions.lesson.title.text());
    pdf.setCreator("Carom");
    pdf.setResolution(paperResolution);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    QPainter painter(&pdf);
    WorksheetFile file;
    int pages = 0;
    for (std::size_t done = 0; done < sheets.size(); ++done) {
        if (!keepGoing(static_cast<double>(done) / static_cast<double>(sheets.size()))) {
            return std::nullopt;
        }
        for (const Picture& page : pagesOf(versions, sheets[done].first, sheets[done].second)) {
            if (pages > 0) {
                pdf.newPage();
            }
            file.lastPages[sheets[done].first] = ++pages;
            page.paint(painter);
        }
    }
    painter.end();
    file.pdf = buffer.data();
    return file;
}

} // namespace carom
