#include "core/io/recordings/RecordingHead.h"

#include "core/io/tables/TableHeadings.h"

#include <QSet>

#include <algorithm>
#include <span>

namespace carom {

namespace {

constexpr qsizetype mostHeadings = 10'000;

bool isClock(const RecordedHeading& heading)
{
    return heading.role == ColumnRole::Time || heading.role == ColumnRole::Frame;
}

/// Between blanks, "t (s)" and "t / s" fall apart.
QStringList withUnitsJoined(const QStringList& cells)
{
    QStringList joined;
    bool isOpen = false;
    for (const QString& cell : cells) {
        const bool isLink = cell == "/" || cell == "in" || cell == "(in";
        if (!joined.isEmpty() && (isOpen || isLink || QStringView(u"([/（").contains(cell.left(1)))) {
            joined.back() += ' ' + cell;
        } else if (!joined.isEmpty() || cell != "#") {
            joined << cell;
        }
        isOpen = isLink;
    }
    return joined;
}

/// A table of balls has masses and radii, and an exported table of collisions the velocities after them.
bool isOtherTable(const QStringList& cells)
{
    const auto has = [&](Column column) {
        return std::ranges::any_of(cells, [column](const QString& cell) {
            const auto heading = parseHeading(cell);
            return heading && heading->column == column && inSiUnits(1, heading->unit, column);
        });
    };
    const auto isAfter = [](const QString& cell) { return cell == "vxAfter" || cell.startsWith("vx′"); };
    return (has(Column::Mass) && has(Column::Radius)) || std::ranges::any_of(cells, isAfter);
}

/// The run of each heading, which is taken out of it. Any name will do that a column of times has, too.
QStringList takeRunNames(QStringList& cells)
{
    QSet<QString> names;
    for (const QString& cell : std::as_const(cells)) {
        const QString affix = affixOf(cell);
        if (!affix.isEmpty() && !namesBody(affix) && isClock(recordedHeadingOf(QString(cell).remove(affix)))) {
            names << affix;
        }
    }
    QStringList runs;
    for (QString& cell : cells) {
        const QString affix = affixOf(cell);
        runs << (names.contains(affix) ? affix : runNameIn(cell));
        if (const QString& run = runs.back(); !run.isEmpty()) {
            cell.remove(cell.startsWith(run) ? 0 : cell.lastIndexOf(run), run.size()).remove("()");
        }
    }
    return runs;
}

/// Not so a row of symbols, such as "t" and "s".
bool isRowOfUnits(const QStringList& cells, const std::vector<RecordedHeading>& headings)
{
    bool hasUnit = false;
    for (qsizetype cell = 0; cell < std::min<qsizetype>(cells.size(), std::ssize(headings)); ++cell) {
        const RecordedHeading& heading = headings[static_cast<std::size_t>(cell)];
        const RecordedUnit::Kind kind = recordedUnitOf(cells[cell]).kind;
        if (heading.role == ColumnRole::Time ? kind != RecordedUnit::Kind::Time && cells[cell].size() > 0
                                             : heading.isPosition() && kind == RecordedUnit::Kind::Time) {
            return false;
        }
        hasUnit = hasUnit || kind == RecordedUnit::Kind::Time || kind == RecordedUnit::Kind::Length;
    }
    return hasUnit;
}

RecordingHead headOf(QStringList cells, std::span<const CsvRow> below)
{
    const QStringList runs = takeRunNames(cells);
    RecordingHead head;
    const auto readWith = [&](const QStringList& units) {
        head.headings.clear();
        for (qsizetype cell = 0; cell < cells.size(); ++cell) {
            head.headings.push_back(recordedHeadingOf(cells[cell], units.value(cell)));
            head.headings.back().run = runs[cell].left(80);
        }
    };
    readWith({});
    if (!below.empty() && isRowOfUnits(below.back().cells, head.headings)) {
        readWith(below.back().cells);
    }
    if (cells.size() > 1 && std::ranges::any_of(head.headings, isClock)) {
        for (const RecordedHeading& heading : head.headings) {
            const bool isNamed = heading.role == ColumnRole::Position || isClock(heading);
            head.score += (isNamed ? 1 : 0) + (heading.unit.symbol.isEmpty() ? 0 : 2);
        }
    }
    return head;
}

/// Takes the names of runs or bodies from the row above the headings. Each holds up to the next.
void readNamesAbove(RecordingHead& head, const QStringList& names, bool isTracker)
{
    QSet<QString> titles;
    bool repeats = false;
    for (const RecordedHeading& heading : head.headings) {
        repeats = repeats || (heading.isPosition() && titles.contains(heading.run + heading.title));
        titles << heading.run + heading.title;
    }
    if (names.size() == 1) {
        (namesBody(names.front()) ? head.body : head.name) = names.front().left(80);
        return;
    }
    if (!repeats && !isTracker) {
        return;
    }
    QString name;
    for (qsizetype cell = 0; RecordedHeading & heading : head.headings) {
        name = names.value(cell).isEmpty() ? name : names[cell].left(80);
        ++cell;
        if (!runNameIn(name).isEmpty()) {
            heading.run = name;
        } else if (!name.isEmpty() && !isClock(heading)) {
            heading.title.prepend(name + ": ");
            heading.body.prepend(name);
        }
    }
}

/// Where "t x1 x2" comes again, it is another run. Not so "t x", which is another body.
void numberRepeatedRuns(RecordingHead& head)
{
    const auto count = [&](const QString& title) {
        return std::ranges::count(head.headings, title, &RecordedHeading::title);
    };
    const auto clock = std::ranges::find_if(head.headings, isClock);
    const auto repeats = count(clock->title);
    if (repeats < 2 || !clock->run.isEmpty()) {
        return;
    }
    QSet<QString> bodies;
    for (const RecordedHeading& heading : head.headings) {
        if (heading.isPosition() && count(heading.title) == repeats) {
            bodies << heading.body;
        }
    }
    for (int run = 0; RecordedHeading & heading : head.headings) {
        run += heading.title == clock->title ? 1 : 0;
        heading.run = bodies.size() > 1 ? QString::number(std::max(run, 1)) : heading.run;
    }
}

/// Where each row has x1 and x2, a name beside them or above them is not a body's, but a group's.
void readLabelsAsRuns(RecordingHead& head)
{
    QSet<int> numbers;
    for (const RecordedHeading& heading : head.headings) {
        if (const auto number = numberInTitle(heading.body); number && heading.isPosition()) {
            numbers << *number;
        }
    }
    if (numbers.size() < 2) {
        return;
    }
    head.body.clear();
    const bool hasRuns = std::ranges::count(head.headings, ColumnRole::RunLabel, &RecordedHeading::role) > 0;
    for (RecordedHeading& heading : head.headings) {
        if (heading.role == ColumnRole::BodyLabel) {
            heading.role = hasRuns ? ColumnRole::Unused : ColumnRole::RunLabel;
        }
    }
}

/// "Messung" or "id" may just count the rows. Then no label comes twice, and each row has a time of its own.
void dropCounters(RecordingHead& head, CsvReader numbers)
{
    constexpr qsizetype rowsToLookAt = 50;
    const qsizetype clock = std::ranges::find_if(head.headings, isClock) - head.headings.begin();
    const auto isLabel = [](const RecordedHeading& heading) { return heading.role >= ColumnRole::RunLabel; };
    if (std::ranges::none_of(head.headings, isLabel)) {
        return;
    }
    QList<QStringList> rows;
    for (auto row = numbers.next(); row && rows.size() < rowsToLookAt; row = numbers.next()) {
        rows << row->cells;
    }
    const auto neverRepeats = [&](qsizetype cell, qsizetype count) {
        QSet<QString> seen;
        for (const QStringList& row : rows.mid(0, count)) {
            seen << row.value(cell);
        }
        return seen.size() == std::min(rows.size(), count);
    };
    for (qsizetype cell = 0; RecordedHeading & heading : head.headings) {
        if (isLabel(heading) && neverRepeats(cell, rowsToLookAt) && neverRepeats(clock, 2)) {
            heading.role = ColumnRole::Unused;
        }
        ++cell;
    }
}

bool isRowOfNumbers(const CsvRow& row)
{
    const auto numbers = std::ranges::count_if(row.cells, beginsAsNumber);
    // A body may not have been seen at first.
    return numbers > 1 || (numbers == 1 && row.width > 1 && plainNumberIn(row.cells.join(QString())));
}

std::optional<RecordingLayout> layoutWith(const QString& text, QChar separator)
{
    constexpr std::size_t mostRowsAbove = 60;
    CsvReader reader(text, separator);
    std::vector<CsvRow> above;
    for (std::size_t count = 0; count < mostRowsAbove; ++count) {
        const CsvReader before = reader;
        const std::optional<CsvRow> row = reader.next();
        if (!row || row->width > mostHeadings) {
            break;
        }
        if (isRowOfNumbers(*row)) {
            if (auto head = recordingHeadIn(above, separator, before)) {
                return RecordingLayout{separator, std::move(*head), before};
            }
            above.clear();
        }
        above.push_back(*row);
    }
    return std::nullopt;
}

} // namespace

bool beginsAsNumber(QStringView cell)
{
    const auto digits = std::ranges::find_if(
        cell, [](QChar sign) { return sign.isDigit() || !QStringView(u"+-−–.,－ ").contains(sign); });
    return digits != cell.end() && digits->isDigit();
}

std::optional<RecordingHead> recordingHeadIn(const std::vector<CsvRow>& rows, QChar separator, CsvReader numbers)
{
    constexpr std::size_t tallestHead = 3; // Vernier's: names, symbols and units.
    const bool isTracker = !rows.empty() && rows.front().cells.front().startsWith("#multi");
    RecordingHead best;
    std::size_t bestPlace = 0;
    for (std::size_t place = rows.size() - std::min(rows.size(), tallestHead); place < rows.size(); ++place) {
        const QStringList cells = separator == ' ' ? withUnitsJoined(rows[place].cells) : rows[place].cells;
        if (cells.size() < 2 || cells.size() > mostHeadings ||
            2 * std::ranges::count_if(cells, beginsAsNumber) >= cells.size()) {
            continue;
        }
        if (!isTracker && isOtherTable(cells)) {
            return std::nullopt;
        }
        RecordingHead head = headOf(cells, std::span(rows).subspan(place + 1));
        // Blanks also part the words of a title.
        const bool fits = separator != ' ' || CsvReader(numbers).next().value_or(CsvRow()).cells.size() == cells.size();
        if (head.score > best.score && fits) {
            best = std::move(head);
            best.line = rows[place].line;
            bestPlace = place;
        }
    }
    if (best.score == 0) {
        return std::nullopt;
    }
    if (bestPlace > 0) {
        const QStringList& names = rows[bestPlace - 1].cells;
        readNamesAbove(best, separator == ' ' ? QStringList(names.join(' ')) : names, isTracker);
    }
    // The first run's name may stand under the headings, as those of the others do.
    if (const QStringList& last = rows.back().cells; last.size() == 1 && !runNameIn(last.front()).isEmpty()) {
        best.name = last.front().left(80);
    }
    numberRepeatedRuns(best);
    dropCounters(best, numbers);
    readLabelsAsRuns(best);
    return best;
}

std::optional<RecordingLayout> findRecordingLayout(const QStringList& texts)
{
    std::optional<RecordingLayout> best;
    for (const QString& text : texts) {
        for (const QChar separator : QStringLiteral("\t;,|，； ")) {
            if (best && separator == ' ') {
                continue;
            }
            auto layout = layoutWith(text, separator);
            if (layout && (!best || layout->head.score > best->head.score)) {
                best = std::move(layout);
            }
        }
    }
    return best;
}

} // namespace carom
