#pragma once

#include "core/model/Lab.h"

#include <QDateTime>
#include <QLockFile>

namespace carom {

/// Unsaved work that a crash has left, or that was kept for later.
struct Leftover {
    QString stem; ///< Its files' path, without the suffix.
    QDateTime time;
    QString path{};            ///< Of the file that the work was begun in, if any.
    QString title{};           ///< That file's name, or else the lesson's, if it is known.
    QString student{};         ///< Empty if there is no name.
    bool hasAnswers = false;   ///< A name counts too. Such work is not opened for whoever starts Carom next.
    bool hasOnlyHands = false; ///< It has no name and no answers but counted hands, as a teacher's work has.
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
    /// Whether the open work came from a leftover and has not been saved since, so that there is no other copy.
    bool isRecovered() const { return m_isRecovered; }
    /// Makes a leftover of the open work, which outlasts this window. Throws FileError.
    void keepForLater();
    static void discard(const QString& stem);

signals:
    void copied();

private:
    QStringList abandonedStems() const;
    /// A function that writes the work as it is now, and can be run on any thread.
    std::function<void()> copierTo(const QString& stem) const;
    /// Writes on another thread.
    void keepCopy();
    void discardOwn();

    Lab& m_lab;
    QString m_folder;
    QString m_stem;      ///< Its own files' path, without the suffix.
    QString m_laterStem; ///< Where the open work goes if it is kept for later, however often.
    QLockFile m_lock;
    QTimer m_delay;
    BackgroundJob m_writing;
    bool m_hasComplained = false;
    bool m_isRecovered = false;
};

} // namespace carom
