#include "core/io/results/ClassFiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QSet>

namespace carom {

namespace {

class ClassFileSearch {
    Q_DECLARE_TR_FUNCTIONS(carom::ClassFiles)

public:
    explicit ClassFileSearch(const KeepGoing& keepGoing) : m_keepGoing(keepGoing) {}

    void add(const QFileInfo& entry, bool wasNamed)
    {
        // By its true path, so that a link cannot lead round in a circle.
        const QString known = entry.exists() ? entry.canonicalFilePath() : entry.absoluteFilePath();
        if (m_seen.contains(known) || !m_keepGoing()) {
            return;
        }
        m_seen.insert(known);
        if (entry.isDir()) {
            addFolder(entry);
        } else if (wasNamed || QStringList{"carom", "json"}.contains(entry.suffix(), Qt::CaseInsensitive)) {
            widenFolderTo(entry);
            m_files.paths << entry.filePath();
        } else {
            leaveOut(entry, tr("Its name does not end in .carom or .json."), false);
        }
    }

    ClassFiles result(const QStringList& paths)
    {
        if (m_files.paths.isEmpty()) {
            for (const QString& path : paths) {
                leaveOut(QFileInfo(path), tr("It holds no file whose name ends in .carom or .json."), true);
            }
        }
        return m_files;
    }

private:
    void addFolder(const QFileInfo& folder)
    {
        const QFileInfoList entries =
            QDir(folder.filePath()).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
        if (!folder.isReadable()) {
            leaveOut(folder, tr("This folder cannot be read."), true);
        }
        for (const QFileInfo& entry : entries) {
            add(entry, false);
        }
    }

    void leaveOut(const QFileInfo& entry, const QString& cause, bool isFault)
    {
        widenFolderTo(entry);
        m_files.leftOut.push_back({entry.filePath(), cause, isFault});
    }

    void widenFolderTo(const QFileInfo& entry)
    {
        const QString own = entry.absolutePath() + '/';
        QString& folder = m_files.folder;
        const auto common = std::ranges::mismatch(std::as_const(folder), own).in2 - own.begin();
        folder = folder.isEmpty() ? own : own.left(own.left(common).lastIndexOf('/') + 1);
    }

    const KeepGoing& m_keepGoing;
    ClassFiles m_files;
    QSet<QString> m_seen;
};

} // namespace

ClassFiles classFilesAmong(const QStringList& paths, const KeepGoing& keepGoing)
{
    ClassFileSearch search(keepGoing);
    // A file that is named counts whatever it is called, also if its folder is named too.
    for (const bool folders : {false, true}) {
        for (const QString& path : paths) {
            if (const QFileInfo entry(path); entry.isDir() == folders) {
                search.add(entry, true);
            }
        }
    }
    return search.result(paths);
}

} // namespace carom
