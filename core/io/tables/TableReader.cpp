#include "core/io/tables/TableReader.h"

#include "core/io/tables/TableHeadings.h"
#include "core/scene/Limits.h"
#include "core/scene/Placement.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/ValueInput.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <map>

namespace carom {

namespace {

void resolveDittoMarks(QStringList& cells, const QStringList& above)
{
    for (qsizetype cell = 0; cell < std::min(cells.size(), above.size()); ++cell) {
        if (cells[cell] == u'"' || cells[cell] == u'〃') {
            cells[cell] = above[cell];
        }
    }
}

class TableReader {
    Q_DECLARE_TR_FUNCTIONS(carom::TableReader)

public:
    LoadedScene read(const CsvLayout& layout);

private:
    struct Place {
        qsizetype cell;
        QString unit;
        QString unitInTitle{}; ///< The first one above the headings that may be meant for this column.
        qsizetype titleLine = 0;
    };

    void readHeadings(const CsvRow& row);
    void requireColumns(const CsvRow& row, const QStringList& puzzling);
    void refuseRecording(const CsvRow& row, const Ball& ball);
    void fitArena();
    bool readUnits(const CsvRow& row);
    bool isRowOfTotals(const CsvRow& row, bool isLast);
    Ball readBall(const CsvRow& row);
    /// Empty if the table has no such column.
    QString cellOf(const CsvRow& row, Column column) const
    {
        return m_places.contains(column) ? row.cells.value(m_places.at(column).cell) : QString();
    }
    double number(const CsvRow& row, Column column);

    std::map<Column, Place> m_places;
    QStringList m_headings;
    std::optional<qsizetype> m_timeCell;
    std::map<std::tuple<double, double, std::string>, double> m_firstTimes; ///< By mass, radius and name.
    LoadedScene m_result;
    Ball m_sums{{}, {}, 0, 0};
    DecimalMarks m_marks;
};

void TableReader::readHeadings(const CsvRow& row)
{
    QStringList unknown;
    std::vector<std::pair<Column, qsizetype>> doubtful; // Such as "vx after": a known name, and then no unit.
    std::optional<Place> plainVelocity;
    for (qsizetype cell = 0; cell < row.cells.size(); ++cell) {
        const auto heading = parseHeading(row.cells[cell]);
        if (!heading || !describesBall(heading->column)) {
            unknown << row.cells[cell].left(30);
            if (heading && heading->column == Column::Time) {
                m_timeCell = m_timeCell.value_or(cell);
            } else if (heading && !plainVelocity && inSiUnits(1, heading->unit, heading->column)) {
                plainVelocity = {cell, heading->unit};
            }
        } else if (heading->column < Column::Name && !inSiUnits(1, heading->unit, heading->column)) {
            doubtful.emplace_back(heading->column, cell);
        } else if (!m_places.emplace(heading->column, Place{cell, heading->unit}).second) {
            refuseLine(row.line, tr("The column “%1” is there twice.").arg(row.cells[cell]));
        }
    }
    for (const auto& [column, cell] : doubtful) {
        if (!m_places.contains(column)) {
            refuseLine(row.line, tr("The unit in “%1” is unknown, or does not suit that column.").arg(row.cells[cell]));
        }
        unknown << row.cells[cell].left(30);
    }
    m_result.scene.track = !m_places.contains(Column::Y) && !m_places.contains(Column::VelocityY);
    if (m_result.scene.track && plainVelocity && m_places.emplace(Column::VelocityX, *plainVelocity).second) {
        unknown.removeOne(row.cells[plainVelocity->cell].left(30));
    }
    unknown.removeAll(QString());
    static const QRegularExpression harmless(
        R"(^(#|n[or]?\.?|id|number|nummer|ball|cart|kugel|wagen|notes?|comment|bemerkung|序号|编号|小球|小车|备注)$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList puzzling = unknown;
    puzzling.removeIf([&](const QString& heading) {
        return heading.contains(harmless) || (m_timeCell && heading == row.cells[*m_timeCell].left(30));
    });
    requireColumns(row, puzzling);
    if (!unknown.isEmpty()) {
        m_result.warnings << tr("These columns were ignored: %1").arg(unknown.mid(0, 20).join(", "));
    }
}

/// Velocities may be left out, and y with its velocity, unless they may be hiding in a column that was not understood.
void TableReader::requireColumns(const CsvRow& row, const QStringList& puzzling)
{
    const QStringList symbols{"x", "y", "vx", "vy", "m", "r"};
    for (qsizetype column = 0; column < symbols.size(); ++column) {
        const bool isOptional = symbols[column].startsWith('v') || (symbols[column] == "y" && m_result.scene.track);
        if (m_places.contains(static_cast<Column>(column)) || (isOptional && puzzling.isEmpty())) {
            continue;
        }
        refuseLine(
            row.line,
            isOptional
                ? tr("There is no column “%1”, and “%2” is not understood. Rename that column, or take it out.")
                      .arg(symbols[column], puzzling.front())
                : tr("There is no column “%1”. A table needs x, y, vx, vy, mass and radius.").arg(symbols[column]));
    }
}

/// The same ball at another time gives a recording away.
void TableReader::refuseRecording(const CsvRow& row, const Ball& ball)
{
    if (!m_timeCell) {
        return;
    }
    const auto parsed = readValue(row.cells.value(*m_timeCell), Dimension::Time);
    const auto* time = std::get_if<EnteredValue>(&parsed);
    if (time &&
        m_firstTimes.try_emplace({ball.mass, ball.radius, ball.name}, time->value).first->second != time->value) {
        refuseLine(row.line, tr("This is a recording over time, not a table of balls. Keep only the rows of one "
                                "moment: one for each ball."));
    }
}

void TableReader::fitArena()
{
    Scene& scene = m_result.scene;
    const Vec2 shift = fitOpenArena(scene);
    if (scene.track) {
        edits::setArena(scene.arena)(scene);
    }
    if (scene.track && shift.x != 0) {
        m_result.warnings
            << tr("The track begins at zero, so %1 m was added to each x.").arg(QLocale().toString(shift.x));
    } else if (!scene.track && shift != Vec2{}) {
        m_result.warnings << tr("The arena begins at zero, so %1 m was added to each x and %2 m to each y.")
                                 .arg(QLocale().toString(shift.x), QLocale().toString(shift.y));
    }
}

/// True if the row is a second one of headings that holds only units, which are then taken.
bool TableReader::readUnits(const CsvRow& row)
{
    const auto unitOf = [&](const Place& place) {
        return row.cells.value(place.cell) == "-" ? QString() : row.cells.value(place.cell);
    };
    const auto fits = [&](const auto& entry) {
        const QString unit = unitOf(entry.second);
        return entry.first >= Column::Name || unit.isEmpty() ||
               (entry.second.unit.isEmpty() && inSiUnits(1, unit, entry.first));
    };
    if (!std::ranges::all_of(m_places, fits) || cellOf(row, Column::Mass).isEmpty()) {
        return false;
    }
    for (auto& [column, place] : m_places) {
        place.unit = place.unit.isEmpty() ? unitOf(place) : place.unit;
    }
    return true;
}

double TableReader::number(const CsvRow& row, Column column)
{
    if (!m_places.contains(column)) {
        return 0;
    }
    static const QRegularExpression withUnit(R"(^(.*\d)\s*([^\d\s.,][^\d]*(?:\^?-1)?)$)");
    QString cell = cellOf(row, column);
    QString unit = m_places[column].unit;
    if (const auto match = cell.isEmpty() || cell.back().isDigit() ? QRegularExpressionMatch() : withUnit.match(cell);
        match.hasMatch() && inSiUnits(1, match.captured(2), column)) {
        unit = match.captured(2);
        cell = match.captured(1);
    }
    cell = plainNumberIn(cell) ? cell : ungrouped(cell);
    m_marks.note(cell, row.line);
    const double value = numberIn(cell, row.line);
    // Prose does not say for certain which columns it means.
    if (const Place& place = m_places[column]; !place.unitInTitle.isEmpty() && unit.isEmpty() && value != 0) {
        refuseLine(place.titleLine,
                   tr("The title names the unit “%1”, but the column “%2” has none. Write each column's unit in its "
                      "heading, like “m (g)” or “x (m)”.")
                       .arg(place.unitInTitle, m_headings.value(place.cell).left(30)));
    }
    return inSiUnits(value, unit, column).value_or(0);
}

/// A row of totals has such a label and no mass but the sum of those above, or is the last and adds up places and radii
/// too.
bool TableReader::isRowOfTotals(const CsvRow& row, bool isLast)
{
    static const QRegularExpression label("^(total|sum|summe|gesamt|合计|总计|总和|Σ):?$",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto hasNumber = [&](Column column) {
        return std::ranges::any_of(cellOf(row, column), [](QChar sign) { return sign.isDigit(); });
    };
    const auto addsUp = [&](Column column, double sum, double slack = 0) {
        return hasNumber(column) &&
               std::abs(number(row, column) - sum) <= tolerance::tableTotal * std::abs(sum) + slack;
    };
    if (m_result.scene.balls.size() < 2 || (hasNumber(Column::Mass) && !addsUp(Column::Mass, m_sums.mass))) {
        return false;
    }
    if (row.cells.indexOf(label) >= 0) {
        return true;
    }
    if (!isLast || !hasNumber(Column::Mass) || !addsUp(Column::Radius, m_sums.radius) ||
        !addsUp(Column::X, m_sums.position.x) ||
        (m_places.contains(Column::Y) && !addsUp(Column::Y, m_sums.position.y))) {
        return false;
    }

    // A spreadsheet may have rounded the velocities that it added up.
    const double slack = 0.1 * std::max(maxNorm(m_sums.velocity), maxNorm(m_result.scene.balls.back().velocity));
    const auto fits = [&](Column column, double sum) { return !hasNumber(column) || addsUp(column, sum, slack); };
    if (fits(Column::VelocityX, m_sums.velocity.x) && fits(Column::VelocityY, m_sums.velocity.y)) {
        return true;
    }
    m_result.warnings
        << tr("Line %1 was taken for a ball, though it adds up the others in all but its velocity.").arg(row.line);
    return false;
}

Ball TableReader::readBall(const CsvRow& row)
{
    static const QRegularExpression infinite("^\\+?(inf|infinite|infinity|∞|unendlich|无穷大?|fixed|fest|固定)( ?kg)?$",
                                             QRegularExpression::CaseInsensitiveOption);
    const bool fixed = cellOf(row, Column::Mass).contains(infinite);
    Ball ball{{number(row, Column::X), number(row, Column::Y)},
              {number(row, Column::VelocityX), number(row, Column::VelocityY)},
              fixed ? Ball().mass : number(row, Column::Mass),
              number(row, Column::Radius),
              fixed,
              paletteColor(m_result.scene.ballCount())};
    if (ball.mass <= 0 || ball.radius <= 0) {
        refuseLine(row.line, describe({ball.mass > 0 ? Problem::Kind::Radius : Problem::Kind::Mass,
                                       {m_result.scene.ballCount()}}));
    }
    if (fixed && ball.velocity != Vec2{}) {
        refuseLine(row.line, describe({Problem::Kind::FixedBallMoves, {m_result.scene.ballCount()}}));
    }
    ball.name = unguardedText(cellOf(row, Column::Name)).toStdString();
    if (const QString written = cellOf(row, Column::Color); !written.isEmpty()) {
        const auto color = parseColor(written);
        if (!color) {
            refuseLine(row.line,
                       tr("“%1” is no colour that Carom knows. Write it like #0072b2.").arg(written.left(30)));
        }
        ball.color = *color;
    }
    return ball;
}

LoadedScene TableReader::read(const CsvLayout& layout)
{
    m_headings = layout.headings.cells;
    readHeadings(layout.headings);
    for (auto& [column, place] : m_places) {
        for (auto title = layout.titles.begin(); title != layout.titles.end() && place.unitInTitle.isEmpty(); ++title) {
            place.unitInTitle = otherUnitIn(title->cells.join(' '), column);
            place.titleLine = title->line;
        }
    }
    m_marks = DecimalMarks(layout.separator);
    CsvReader reader(layout.text, layout.separator);
    std::vector<Ball>& balls = m_result.scene.balls;
    std::optional<CsvRow> ahead = reader.next();
    QStringList above;
    while (auto row = std::exchange(ahead, reader.next())) {
        if (row->line <= layout.headings.line || (balls.empty() && readUnits(*row))) {
            continue;
        }
        if (row->cells.size() > layout.headings.cells.size()) {
            refuseLine(row->line,
                       tr("There are more cells than headings. Is a decimal comma being taken for a separator?"));
        }
        resolveDittoMarks(row->cells, above);
        above = row->cells;
        if (isRowOfTotals(*row, !ahead)) {
            m_result.warnings << tr("Line %1 adds up the others, so it was not taken for a ball.").arg(row->line);
            continue;
        }
        const Ball& ball = balls.emplace_back(readBall(*row));
        refuseRecording(*row, ball);
        m_sums = {m_sums.position + ball.position, m_sums.velocity + ball.velocity, m_sums.mass + ball.mass,
                  m_sums.radius + ball.radius};
    }
    if (balls.empty()) {
        refuseLine(layout.headings.line, tr("There are no balls under these headings."));
    }
    m_marks.refuseDoubts();
    if (layout.guessed) {
        m_result.warnings << tr("The file is not in Unicode, so its encoding was guessed. Check the balls' names.");
    }
    fitArena();
    return m_result;
}

} // namespace

std::optional<LoadedScene> readTable(const QByteArray& bytes)
{
    const auto layout = findCsvLayout(bytes);
    return layout ? std::optional(TableReader().read(*layout)) : std::nullopt;
}

} // namespace carom
