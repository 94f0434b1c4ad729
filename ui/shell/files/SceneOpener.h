#pragma once

#include "core/io/LoadedScene.h"
#include "core/lesson/StandardSetUps.h"
#include "core/model/Recovery.h"
#include "ui/shell/files/SceneSaver.h"

namespace carom {

/// Brings scenes into the lab: from files, the built-in lessons, the clipboard, a drop and recovery copies. A bad one
/// gets a message, and leaves the open scene as it was.
class SceneOpener : public QObject {
    Q_OBJECT

public:
    SceneOpener(Lab& lab, Settings& settings, Recovery& recovery, SceneSaver& saver, QWidget* window);

    /// All that “New set-up” offers.
    static std::vector<StandardSetUp> setUps();

    // These do not ask about unsaved work, up to startAfresh().
    /// The next start opens on it too.
    void openSetUp(const StandardSetUp& setUp);
    /// The set-up last chosen, or else the first.
    void openLastSetUp();
    bool openLesson(const QString& id);
    bool open(const QString& path);
    /// Opens what the class was given, without anybody's work.
    bool startAfresh();

    /// For a start without a file: opens the newest work that a crash has left, unless it has answers. Offers the rest.
    void recover();
    /// Makes the offer in the notice bar, if any work has been kept.
    void offerRecovery();
    void chooseAndRecover();
    bool canRecover() const { return m_recovery.hasLeftovers(); }

    void chooseAndOpen();
    void paste();
    /// Asks for recordings, and adds them to the measurement that is shown or begins a new one.
    void chooseRecordings();
    void openLightGates();
    /// Reads the document's file again, as an undo step that keeps the answers. Only another version of the same
    /// student's work takes their place, and is opened like any file.
    void reload();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What a file or the clipboard held.
    struct Arrival {
        QString name;
        LoadedScene loaded;
        bool wasSeparated = false;
        EvaluationPointer measurement{};

        bool isRecording() const { return loaded.imported && measurement; }
    };

    bool take(const Leftover& leftover);
    /// Several scene files, or a folder, are a class's results.
    void openDropped(const QStringList& paths);
    void openRecordings(const QStringList& paths);
    /// Its runs join a measurement that is shown.
    void takeRecording(Arrival arrival, const QString& path);
    bool openWith(const QString& name, const QString& path, const std::function<LoadedScene()>& load);
    /// Nothing after an error, of which the user has been told, or if the user cancels.
    std::optional<Arrival> read(const QString& name, const std::function<LoadedScene()>& load);
    std::optional<Arrival> offerToSeparate(const QString& name, const OverlapError& error);
    void takeScene(Arrival arrival, const QString& path);
    /// Replaces the balls in one undo step, which keeps the file and the lesson.
    void takeBalls(Arrival arrival);
    /// Sets a speed for a table, which has none, and passes on the reader's remarks.
    void welcome(const Arrival& arrival);

    Lab& m_lab;
    Settings& m_settings;
    SceneSaver& m_saver;
    QWidget* m_window;
    Recovery& m_recovery;
};

} // namespace carom
