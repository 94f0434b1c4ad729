#include "core/model/FileWatcher.h"

#include <QFileInfo>

namespace carom {

FileWatcher::FileWatcher(const Document& document)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &FileWatcher::readFingerprint);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatcher::check);
    connect(&document, &Document::statusChanged, this, [this, &document] {
        if (document.file() != m_file) {
            m_file = document.file();
            m_onDisk.reset();
            check();
            emit changed();
        }
    });
}

void FileWatcher::readFingerprint()
{
    if (m_reading.valid() && m_reading.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        check();
        return;
    }
    // A file that was saved by replacing it is another to the system, and must be watched anew.
    if (!m_watcher.files().isEmpty()) {
        m_watcher.removePaths(m_watcher.files());
    }
    if (m_file.fingerprint.isEmpty() || !QFileInfo(m_file.path).isFile()) {
        return;
    }
    m_watcher.addPath(m_file.path);
    m_reading = std::async(std::launch::async, [this, file = m_file] {
        QMetaObject::invokeMethod(this, [this, file, onDisk = fingerprintOfFile(file.path)] {
            if (file == m_file && std::exchange(m_onDisk, onDisk) != onDisk) {
                emit changed();
            }
        });
    });
}

} // namespace carom
