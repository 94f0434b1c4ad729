#pragma once

#include "core/io/recordings/RecordingHeadings.h"
#include "core/measure/Measurement.h"

#include <QCoreApplication>
#include <QStringList>

#include <deque>
#include <map>

namespace carom {

/// Values of one run that share their times, which never fall. Bodies that have rows or times of their own have a
/// series each.
struct RecordedSeries {
    std::vector<double> times;
    std::map<std::size_t, std::vector<double>> values; ///< By column. One may end before the times do.
};

struct ImportedRecording {
    Recording recording;
    QStringList warnings{};
};

/// Collects what a reader finds, in any order, and makes a Recording of it. Throws FileError beyond the limits.
class RecordingDraft {
    Q_DECLARE_TR_FUNCTIONS(carom::RecordingDraft)

public:
    /// The place of the column with that title, which is added if it is new. The first is that of the times.
    /// `label` is the body's, where the rows name it.
    std::size_t column(const RecordedHeading& heading, const QString& label = {});
    QString& unitOf(std::size_t column) { return m_columns[column].heading.unit.symbol; }
    std::size_t addRun(const QString& name);
    /// The series stays where it is.
    RecordedSeries& series(std::size_t run, const QString& key);
    /// To be told before that many are stored.
    void countValues(std::size_t count);

    /// Joins each run's series by their times, leaves out what is empty, and chooses the bodies.
    ImportedRecording finish();

    [[noreturn]] static void refuseSize();

private:
    struct DraftColumn {
        RecordedHeading heading;
        QString label;
    };
    struct DraftRun {
        QString name;
        std::map<QString, RecordedSeries> series{};
    };

    RecordedValues joined(DraftRun& run);
    static std::vector<BodyColumns> bodiesAmong(const std::vector<DraftColumn>& columns);

    std::vector<DraftColumn> m_columns;
    std::deque<DraftRun> m_runs;
    std::size_t m_values = 0;
};

} // namespace carom
