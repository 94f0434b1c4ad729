#include "core/model/FileWatcher.h"

#include <QFileInfo>

namespace carom {

FileWatcher::FileWatcher(const Document& document)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &FileWatcher::watchAnew);
    m_retry.setSingleShot(true);
    m_retry.setInterval(1000);
    connect(&m_retry, &QTimer::timeout, this, &FileWatcher::readFingerprint);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatcher::check);
    connect(&m_reading, &BackgroundJob::finished, this, [this] {
        if (!m_fromJob) {
            m_wasMissing = true;
            m_retry.start();
        } else if (std::exchange(m_wasMissing, false)) {
            check();
        }
        if (std::exchange(m_onDisk, m_fromJob) != m_fromJob) {
            emit changed();
        }
    });
    connect(&document, &Document::statusChanged, this, [this, &document] {
        if (document.file() != m_file) {
            m_file = document.file();
            m_reading.drop();
            m_onDisk.reset();
            check();
            emit changed();
        }
    });
}

void FileWatcher::check()
{
    m_retry.stop();
    m_delay.start();
}

void FileWatcher::watchAnew()
{
    if (m_reading.isRunning()) {
        check();
        return;
    }
    // A file that was saved by replacing it is another to the system, and must be watched anew.
    if (!m_watcher.files().isEmpty()) {
        m_watcher.removePaths(m_watcher.files());
    }
    if (m_file.fingerprint.isEmpty()) {
        return;
    }
    m_wasMissing = !QFileInfo(m_file.path).isFile();
    if (!m_wasMissing) {
        m_watcher.addPath(m_file.path);
    }
    readFingerprint();
}

void FileWatcher::readFingerprint()
{
    m_retry.stop();
    m_reading.start([this, path = m_file.path](const ReportProgress&) { m_fromJob = fingerprintOfFile(path); });
}

} // namespace carom
