#include "core/io/results/ClassFiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QSet>

namespace carom {

namespace {

struct ClassFileSearch {
    Q_DECLARE_TR_FUNCTIONS(carom::ClassFiles)

public:
    void add(const QFileInfo& entry, bool wasNamed)
    {
        // By its true path, so that a link cannot lead round in a circle.
        const QString known = entry.exists() ? entry.canonicalFilePath() : entry.absoluteFilePath();
        if (seen.contains(known) || !keepGoing()) {
            return;
        }
        seen.insert(known);
        if (entry.isDir()) {
            if (!entry.isReadable()) {
                found.leftOut.push_back({entry.filePath(), tr("This folder cannot be read.")});
            }
            for (const QFileInfo& inner :
                 QDir(entry.filePath()).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
                add(inner, false);
            }
        } else if (wasNamed || QStringList{"carom", "json"}.contains(entry.suffix(), Qt::CaseInsensitive)) {
            found.paths << entry.filePath();
        } else {
            found.leftOut.push_back({entry.filePath(), tr("Its name does not end in .carom or .json."), false});
        }
    }

    const KeepGoing& keepGoing;
    ClassFiles found{};
    QSet<QString> seen{};
};

} // namespace

ClassFiles classFilesAmong(const QStringList& paths, const KeepGoing& keepGoing)
{
    ClassFileSearch search{keepGoing};
    // A file that is named counts whatever it is called, also if its folder is named too.
    for (const bool folders : {false, true}) {
        for (const QString& path : paths) {
            if (const QFileInfo entry(path); entry.isDir() == folders) {
                search.add(entry, true);
            }
        }
    }
    ClassFiles& found = search.found;
    for (const QString& path : found.paths.isEmpty() ? paths : QStringList()) {
        found.leftOut.push_back(
            {QFileInfo(path).filePath(), ClassFileSearch::tr("It holds no file whose name ends in .carom or .json.")});
    }
    QStringList all = found.paths;
    std::ranges::transform(found.leftOut, std::back_inserter(all), &LeftOutFile::file);
    for (const QString& path : std::as_const(all)) {
        const QString own = QFileInfo(path).absolutePath() + '/';
        const auto common = std::ranges::mismatch(std::as_const(found.folder), own).in2 - own.begin();
        found.folder = found.folder.isEmpty() ? own : own.left(own.left(common).lastIndexOf('/') + 1);
    }
    return found;
}

} // namespace carom
