#pragma once

#include "core/io/SceneReader.h"
#include "core/model/Lab.h"
#include "core/model/Recovery.h"
#include "core/model/Settings.h"

#include <QAction>

class QMenu;

namespace carom {

/// New, open, save and the examples. None of them loses unsaved work without asking.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Lab& lab, Settings& settings, QWidget* window);

    QMenu* menu() const { return m_menu; }

    /// Puts them after the commands that save.
    void addExports(QMenu* exports);
    const QList<QAction*>& examples() const { return m_examples; }
    QAction* pasteAction() const { return m_paste; }

    /// Of a scene that has no file.
    static QString nameOf(const Lab& lab);
    /// Asks where to save something, proposing the scene's name in the folder last used. Empty if the user cancels.
    QString askForPath(const QString& title, const QStringList& filters);

    bool openLesson(const QString& id);
    /// A bad file gets a message, and leaves the open scene as it was.
    bool open(const QString& path);
    /// Opens what a crash has left, if anything.
    void recover();
    /// Asks about unsaved work; false if the user wants to go on with it.
    bool mayDiscard();

signals:
    /// A built-in one; it follows Lab::opened().
    void lessonOpened(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What a file or the clipboard held.
    struct Arrival {
        QString name;
        LoadedScene loaded;
        bool wasSeparated = false;
    };

    bool openWith(const QString& name, const QString& path, const std::function<LoadedScene()>& load);
    /// Nothing after an error, of which the user has been told.
    std::optional<Arrival> read(const QString& name, const std::function<LoadedScene()>& load);
    void takeScene(Arrival arrival, const QString& path);
    /// One undo step, which keeps the file and the lesson.
    void takeBalls(Arrival arrival);
    /// Sets a speed for a table, which has none, and passes on the reader's remarks.
    void welcome(const Arrival& arrival);
    QString folder() const;
    void paste();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void chooseAndOpen();
    void listRecentFiles(QMenu& menu);

    Lab& m_lab;
    Settings& m_settings;
    QWidget* m_window;
    QString m_lastFolder;
    Recovery m_recovery;
    QMenu* m_menu;
    QAction* m_paste;
    QList<QAction*> m_examples;
};

} // namespace carom
