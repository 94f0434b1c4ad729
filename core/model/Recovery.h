#pragma once

#include "core/model/Lab.h"

#include <QDateTime>
#include <QLockFile>

namespace carom {

/// Unsaved work that a crash has left.
struct Leftover {
    QString stem; ///< Its files' path, without the suffix.
    QDateTime time;
    QString path{};          ///< Of the file that the work was begun in, if any.
    QString title{};         ///< That file's name, or else the lesson's, if it is known.
    QString student{};       ///< Empty if there is no name.
    bool hasAnswers = false; ///< Or a name. It is then not for whoever starts Carom next.
};

/// Keeps a copy of unsaved work on disk for as long as it is unsaved. Each window has a file of its own and holds a
/// lock on it, so a file without a living lock is what a crash or a power cut has left.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Lab& lab);
    /// An orderly end: whoever closes the window has been asked about the work.
    ~Recovery() override;

    bool hasLeftovers() const { return !abandonedStems().isEmpty(); }
    /// The newest first.
    std::vector<Leftover> leftovers() const;
    /// Opens it as unsaved work. Throws FileError, having set a damaged file aside.
    void recover(const Leftover& leftover);
    static void discard(const QString& stem);

signals:
    void copied();

private:
    QStringList abandonedStems() const;
    /// Writes on another thread.
    void keepCopy();
    void complainOnce(const QString& cause);
    void discardOwn();

    Lab& m_lab;
    QString m_folder;
    QString m_stem; ///< Its own files' path, without the suffix.
    QLockFile m_lock;
    QTimer m_delay;
    BackgroundJob m_writing;
    bool m_hasComplained = false;
};

} // namespace carom
