#pragma once

#include "core/model/Lab.h"

#include <QLockFile>

namespace carom {

/// Keeps a copy of unsaved work on disk for as long as it is unsaved. Each window has a file of its own and holds a
/// lock on it, so a file without a living lock is what a crash or a power cut has left.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Lab& lab);
    /// An orderly end: whoever closes the window has been asked about the work.
    ~Recovery() override;

    bool hasLeftovers() const { return !leftovers().isEmpty(); }
    /// Opens the newest as unsaved work; false if there is none. Throws FileError, having set that file aside.
    bool recover();

signals:
    void copied();

private:
    QStringList leftovers() const;
    /// Writes on another thread.
    void keepCopy();
    void complainOnce(const QString& cause);
    static void discard(const QString& stem);

    Lab& m_lab;
    QString m_folder;
    QString m_stem; ///< Its own files' path, without the suffix.
    QLockFile m_lock;
    QTimer m_delay;
    BackgroundJob m_writing;
    bool m_hasComplained = false;
};

} // namespace carom
