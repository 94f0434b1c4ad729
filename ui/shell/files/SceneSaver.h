#pragma once

#include "core/model/Recovery.h"
#include "core/model/Settings.h"

class QWidget;

namespace carom {

/// Saves the document, and asks before work would be lost: this window's, or what is in the file. A file keeps
/// the name that it has: nobody's work is written over another's, nor over what the class was given.
class SceneSaver : public QObject {
    Q_OBJECT

public:
    enum class Whose : std::uint8_t { Own, Anothers };

    SceneSaver(Lab& lab, Settings& settings, Recovery& recovery, QWidget* window);

    /// Each is false if nothing was saved.
    bool save();
    bool saveAs();
    /// Saves it under a student's name, with their finding.
    void handIn(const std::function<void()>& changeName);
    /// Asks about unsaved work; false if the user wants to go on with it.
    bool mayDiscard() { return mayLeave(Whose::Own); }
    /// Somebody who has said that the unsaved work is another's can save or keep it, but not discard it.
    bool mayLeave(Whose whose);

    /// The name of a scene that has no file.
    static QString nameOf(const Lab& lab);
    /// The folder last used.
    QString folder() const;
    /// Asks where to save something, proposing the scene's name in that folder. Empty if the user cancels.
    QString askForPath(const QString& title, const QStringList& filters);
    void announceSaved(const QString& path);

private:
    QString questionAboutUnsavedWork() const;
    /// Asks if there are answers without a name. False if the user cancels. `replaced` is the file that the lesson
    /// alone would go into unasked, if any.
    bool askForName(Whose whose, const QString& replaced = {});
    bool saveUnderNewName();
    /// False, and the user is told why, if the file is a handout or holds another name's work.
    bool mayWriteTo(const QString& path);
    bool saveTo(const QString& path);
    bool askAboutChangedFile();

    Lab& m_lab;
    Settings& m_settings;
    Recovery& m_recovery;
    QWidget* m_window;
    QString m_lastFolder;
};

} // namespace carom
