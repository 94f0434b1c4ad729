#pragma once

#include "core/model/BackgroundJob.h"
#include "core/model/Document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace carom {

/// Notices when something else changes the document's file.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(const Document& document);

    /// Whether the file now differs from what the document last read or wrote, as far as has been noticed.
    bool fileHasChanged() const { return m_onDisk && *m_onDisk != m_file.fingerprint; }
    /// Looks at the file soon. Network drives report no changes by themselves.
    void check();

signals:
    /// The file has another content than at the last look, or the document has another file.
    void changed();

private:
    void watchAnew();
    void readFingerprint();

    SourceFile m_file;
    std::optional<Fingerprint> m_onDisk;
    QFileSystemWatcher m_watcher;
    QTimer m_delay; ///< Lets a program finish writing.
    QTimer m_retry; ///< The system cannot watch a file that is not there.
    bool m_wasMissing = false;
    std::optional<Fingerprint> m_fromJob;
    BackgroundJob m_reading;
};

} // namespace carom
