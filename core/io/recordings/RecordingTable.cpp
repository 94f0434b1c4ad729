#include "core/io/recordings/RecordingTable.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

class RecordingTable {
    Q_DECLARE_TR_FUNCTIONS(carom::RecordingTable)

public:
    explicit RecordingTable(const RecordingLayout& layout)
        : m_separator(layout.separator), m_reader(layout.numbers), m_marks(layout.separator)
    {
        useHead(layout.head);
    }
    ImportedRecording read();

private:
    /// A cell of each row, and where it goes.
    struct Source {
        qsizetype cell = 0;
        std::size_t column = 0;
        double ratio = 1;
        bool isStrict = true; ///< Text in it is a fault.
        std::vector<double>* values = nullptr;
    };
    struct Feed {
        RecordedSeries* series;
        Source time;
        std::vector<Source> sources{};
    };

    const RecordedHeading& headingAt(qsizetype cell) const { return m_head.headings[static_cast<std::size_t>(cell)]; }
    void useHead(const RecordingHead& head);
    void beginRuns(const QString& name);
    qsizetype clockFor(qsizetype cell) const;
    Source sourceFor(qsizetype cell, std::size_t column);
    std::vector<Feed> makeFeeds(const QString& runLabel, const QString& bodyLabel);
    std::vector<Feed>& feedsFor(const CsvRow& row);
    double ratioTo(std::size_t column, const RecordedUnit& unit, qsizetype line);
    double valueOf(const CsvRow& row, const Source& source);
    bool hasTime(const CsvRow& row) const;
    void readTexts(const CsvReader& numbers);
    void leaveOut(qsizetype line);
    void readRow(const CsvRow& row);
    void store(const CsvRow& row, Feed& feed, double time);

    QChar m_separator;
    CsvReader m_reader;
    DecimalMarks m_marks;
    RecordingDraft m_draft;
    RecordingHead m_head;
    std::vector<qsizetype> m_clocks; ///< The cells with the times.
    qsizetype m_runCell = -1;
    qsizetype m_bodyCell = -1;
    QString m_runLabel; ///< An empty cell means the same as the one above.
    QString m_bodyLabel;
    QString m_name;                                                   ///< Of the runs that are being read.
    std::map<QString, std::size_t> m_runs;                            ///< Those, by what tells them apart.
    std::map<std::pair<QString, QString>, std::vector<Feed>> m_feeds; ///< By the labels of run and body.
    QHash<QString, RecordedUnit> m_unitsInCells;
    std::vector<CsvRow> m_texts; ///< The rows since the last one with a time.
    bool m_followsHead = false;
    qsizetype m_lastLine = 0;
    qsizetype m_firstLeftOut = 0;
    int m_leftOut = 0;
    int m_heads = 0;
    qsizetype m_repeatedTimes = 0; ///< Above 0 if more than a third of the times repeat the one before.
};

void RecordingTable::useHead(const RecordingHead& head)
{
    if (++m_heads > 5000) {
        RecordingDraft::refuseSize();
    }
    m_head = head;
    const auto cellsWith = [&](ColumnRole role) {
        std::vector<qsizetype> cells;
        for (qsizetype cell = 0; cell < std::ssize(head.headings); ++cell) {
            if (headingAt(cell).role == role) {
                cells.push_back(cell);
            }
        }
        return cells;
    };
    const auto firstWith = [&](ColumnRole role) { return cellsWith(role).empty() ? -1 : cellsWith(role).front(); };
    m_clocks = cellsWith(firstWith(ColumnRole::Time) < 0 ? ColumnRole::Frame : ColumnRole::Time);
    m_runCell = firstWith(ColumnRole::RunLabel);
    m_bodyCell = firstWith(ColumnRole::BodyLabel);
    m_runLabel.clear();
    m_bodyLabel = head.body;
    m_feeds.clear();
    m_followsHead = true;
    if (m_heads == 1) {
        m_draft.column(headingAt(m_clocks.front()));
    }
    if (!head.name.isEmpty() && head.name != m_name) {
        beginRuns(head.name);
    }
}

void RecordingTable::beginRuns(const QString& name)
{
    m_name = name;
    m_runs.clear();
    m_feeds.clear();
}

/// The times of the same run are preferred, then those with the same number, then the nearest to the left.
qsizetype RecordingTable::clockFor(qsizetype cell) const
{
    const RecordedHeading& heading = headingAt(cell);
    const int number = numberInTitle(heading.title).value_or(-1);
    return std::ranges::max(m_clocks, {}, [&](qsizetype clock) {
        const bool isOfRun = headingAt(clock).run == heading.run;
        return std::tuple(isOfRun, isOfRun && numberInTitle(headingAt(clock).title) == number,
                          clock < cell ? clock : -clock);
    });
}

/// A column keeps the first unit that is named for it.
double RecordingTable::ratioTo(std::size_t column, const RecordedUnit& unit, qsizetype line)
{
    QString& symbol = m_draft.unitOf(column);
    symbol = symbol.isEmpty() ? unit.symbol : symbol;
    const std::optional<double> ratio = unit.symbol.isEmpty() ? 1 : ratioOf(unit, symbol);
    if (!ratio) {
        refuseLine(line, tr("The unit “%1” does not go with the “%2” of the same column.").arg(unit.symbol, symbol));
    }
    return ratio.value_or(1);
}

RecordingTable::Source RecordingTable::sourceFor(qsizetype cell, std::size_t column)
{
    const RecordedHeading& heading = headingAt(cell);
    return {cell, column, ratioTo(column, heading.unit, m_head.line), column == 0 || heading.isPosition()};
}

std::vector<RecordingTable::Feed> RecordingTable::makeFeeds(const QString& runLabel, const QString& bodyLabel)
{
    const auto inWords = [&](qsizetype cell, const QString& label) {
        return cell >= 0 && beginsAsNumber(label) ? headingAt(cell).title + ' ' + label : label;
    };
    std::vector<Feed> feeds;
    std::map<std::pair<QString, QString>, int> uses;
    for (qsizetype cell = 0; cell < std::ssize(m_head.headings); ++cell) {
        RecordedHeading heading = headingAt(cell);
        if (heading.role == ColumnRole::Unused || heading.role >= ColumnRole::RunLabel ||
            heading.role == headingAt(m_clocks.front()).role) {
            continue;
        }
        if (!bodyLabel.isEmpty() && heading.role != ColumnRole::Frame) {
            heading.title.prepend(inWords(m_bodyCell, bodyLabel) + ": ");
        }
        // The times have the first column, whose title is taken.
        for (const QString title = heading.title;
             ++uses[{heading.run, heading.title}] > 1 || m_draft.column(heading, bodyLabel) == 0;) {
            heading.title = QStringLiteral("%1 (%2)").arg(title).arg(++uses[{heading.run, title + '\n'}] + 1);
        }
        const QString name = (heading.run + ' ' + inWords(m_runCell, runLabel)).trimmed();
        if (!m_runs.contains(name)) {
            m_runs[name] = m_draft.addRun(name.isEmpty() ? m_name : name);
        }
        const qsizetype clock = clockFor(cell);
        RecordedSeries* series = &m_draft.series(m_runs[name], bodyLabel + '\n' + QString::number(clock));
        if (std::ranges::find(feeds, series, &Feed::series) == feeds.end()) {
            feeds.push_back({series, sourceFor(clock, 0)});
        }
        Source source = sourceFor(cell, m_draft.column(heading, bodyLabel));
        source.values = &series->values[source.column];
        std::ranges::find(feeds, series, &Feed::series)->sources.push_back(source);
    }
    return feeds;
}

std::vector<RecordingTable::Feed>& RecordingTable::feedsFor(const CsvRow& row)
{
    if (m_runCell < 0 && m_bodyCell < 0 && !m_feeds.empty()) {
        return m_feeds.begin()->second;
    }
    for (const auto& [cell, label] : {std::pair(m_runCell, &m_runLabel), std::pair(m_bodyCell, &m_bodyLabel)}) {
        if (const QString text = row.cells.value(cell); !text.isEmpty()) {
            *label = unguardedText(text).left(80);
        }
    }
    const auto [place, isNew] = m_feeds.try_emplace({m_runLabel, m_bodyLabel});
    if (isNew) {
        place->second = makeFeeds(m_runLabel, m_bodyLabel);
    }
    return place->second;
}

/// NaN for a gap.
double RecordingTable::valueOf(const CsvRow& row, const Source& source)
{
    static const QRegularExpression gap(R"(^(?:[-–—/?]+|nan|#?n/?[av]|null|none)$)",
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression withUnit(R"(^(.{0,100}\d)\s*([^\d\s.,][^\d]{0,20})$)");
    QString cell = row.cells.value(source.cell);
    double ratio = source.ratio;
    std::optional<double> value = plainNumberIn(cell);
    if (!value) {
        if (cell.isEmpty() || (!beginsAsNumber(cell) && (!source.isStrict || cell.contains(gap)))) {
            return std::nan("");
        }
        if (const auto match = cell.back().isDigit() ? QRegularExpressionMatch() : withUnit.match(cell);
            match.hasMatch()) {
            const QString text = match.captured(2);
            const RecordedUnit unit =
                m_unitsInCells.contains(text) ? m_unitsInCells[text] : m_unitsInCells[text] = recordedUnitOf(text);
            if (unit.kind == (source.column == 0 ? RecordedUnit::Kind::Time : RecordedUnit::Kind::Length)) {
                ratio = ratioTo(source.column, unit, row.line);
                cell = match.captured(1);
            }
        }
        cell = plainNumberIn(cell) ? cell : ungrouped(cell);
        value = source.isStrict ? numberIn(cell, row.line) : plainNumberIn(cell);
    }
    if (source.isStrict) {
        m_marks.note(cell, row.line);
    }
    const double scaled = value.value_or(std::nan("")) * ratio + 0.0;
    return std::isfinite(scaled) ? scaled : std::nan("");
}

bool RecordingTable::hasTime(const CsvRow& row) const
{
    const auto isTime = [&](qsizetype cell) { return beginsAsNumber(row.cells.value(cell)); };
    return std::ranges::any_of(m_clocks, isTime) && (row.cells.size() > 1 || plainNumberIn(row.cells.front()));
}

void RecordingTable::leaveOut(qsizetype line)
{
    constexpr int mostLeftOut = 1000;
    m_firstLeftOut = m_firstLeftOut > 0 ? m_firstLeftOut : line;
    if (++m_leftOut > mostLeftOut) {
        refuseLine(m_firstLeftOut, tr("This line and many others have no time."));
    }
}

/// The rows between two with numbers are new headings, a run's name, or notes.
void RecordingTable::readTexts(const CsvReader& numbers)
{
    if (const auto head = recordingHeadIn(m_texts, m_separator, numbers)) {
        useHead(*head);
    } else if (const QString text = m_texts.back().cells.join(' '); !runNameIn(text).isEmpty()) {
        beginRuns(text.left(80));
    } else {
        for (const CsvRow& row : m_texts) {
            leaveOut(row.line);
        }
    }
    m_texts.clear();
}

void RecordingTable::store(const CsvRow& row, Feed& feed, double time)
{
    std::vector<double>& times = feed.series->times;
    m_repeatedTimes += !times.empty() && time == times.back() ? 2 : -1;
    m_draft.countValues(1);
    for (const Source& source : feed.sources) {
        if (const double value = valueOf(row, source); !std::isnan(value)) {
            m_draft.countValues(times.size() + 1 - source.values->size());
            source.values->resize(times.size(), std::nan(""));
            source.values->push_back(value);
        }
    }
    times.push_back(time);
}

void RecordingTable::readRow(const CsvRow& row)
{
    // Elsewhere, a cell without a heading is a note in the margin.
    if ((m_separator == ',' || m_separator == ' ') && row.cells.size() > std::ssize(m_head.headings)) {
        refuseLine(row.line, tr("There are more cells than headings. Is a decimal comma being taken for a separator?"));
    }
    std::vector<Feed>* feeds = &feedsFor(row);
    for (std::size_t place = 0; place < feeds->size(); ++place) {
        Feed* feed = &(*feeds)[place];
        const double time = valueOf(row, feed->time);
        if (std::isnan(time)) {
            continue;
        }
        if (const std::vector<double>& times = feed->series->times; !times.empty() && time < times.back()) {
            // After headings or an empty line, the clock may start again.
            const bool restarts = m_followsHead || (row.line > m_lastLine + 1 && time <= times.front());
            if (place > 0 || !restarts) {
                m_marks.refuseDoubts();
                refuseLine(row.line, tr("The time “%1” is earlier than the one before it. If another run or body "
                                        "begins here, number them in a column “Run” or “Body”.")
                                         .arg(row.cells.value(feed->time.cell).left(30)));
            }
            beginRuns(m_followsHead ? m_head.name : QString());
            feeds = &feedsFor(row);
            feed = &feeds->front();
        }
        store(row, *feed, time);
    }
    m_followsHead = false;
    m_lastLine = row.line;
}

ImportedRecording RecordingTable::read()
{
    constexpr std::size_t mostTextsAtOnce = 60;
    for (CsvReader before = m_reader; const auto row = m_reader.next(); before = m_reader) {
        if (hasTime(*row)) {
            if (!m_texts.empty()) {
                readTexts(before);
            }
            readRow(*row);
            continue;
        }
        if (m_texts.size() == mostTextsAtOnce) {
            leaveOut(m_texts.front().line);
            m_texts.erase(m_texts.begin());
        }
        m_texts.push_back(*row);
    }
    for (const CsvRow& row : m_texts) {
        leaveOut(row.line);
    }
    m_marks.refuseDoubts();
    ImportedRecording result = m_draft.finish();
    // Above the only run stands the table's title.
    if (std::vector<RecordedRun>& runs = result.recording.runs; runs.size() == 1 && runs[0].name == m_name) {
        runs[0].name = runNameIn(m_name);
    }
    if (m_leftOut > 0) {
        result.warnings << tr("Lines without a time were left out. The first is line %1.").arg(m_firstLeftOut);
    }
    if (m_repeatedTimes > 0) {
        result.warnings << tr("Many rows have the same time. If they are of different bodies, number these in a "
                              "column “Body”.");
    }
    return result;
}

} // namespace

ImportedRecording readRecordingTable(const RecordingLayout& layout)
{
    return RecordingTable(layout).read();
}

} // namespace carom
