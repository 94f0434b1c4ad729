#include "ui/shell/files/SceneSaver.h"

#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/lesson/Answers.h"
#include "ui/shell/classroom/NameDialog.h"
#include "ui/shell/files/FileDialogs.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/ProgressDialog.h"

#include <QDir>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace carom {

SceneSaver::SceneSaver(Lab& lab, Settings& settings, Recovery& recovery, QWidget* window)
    : m_lab(lab), m_settings(settings), m_recovery(recovery), m_window(window)
{
    lab.setConsent([window = QPointer(window)](const QString& what, const QString& why) {
        return ask(window, what, why, tr("Discard them"));
    });
    connect(&lab, &Lab::opened, this, [this] {
        if (!m_lab.document().path().isEmpty()) {
            m_lastFolder.clear();
        }
    });
}

QString SceneSaver::folder() const
{
    const auto folderOf = [](const QString& path) { return path.isEmpty() ? path : QFileInfo(path).absolutePath(); };
    for (const QString& candidate :
         {m_lastFolder, folderOf(m_lab.document().path()), folderOf(m_settings.recentFiles().value(0)),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(candidate).isDir()) {
            return candidate;
        }
    }
    return QDir::homePath();
}

QString SceneSaver::askForPath(const QString& title, const QStringList& filters)
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\s]+)");
    const Document& document = m_lab.document();
    const auto prefixFor = [](const QString& student) {
        return student.isEmpty() ? student : QString(student + " - ").replace(forbidden, " ");
    };
    QString name = document.path().isEmpty() ? nameOf(m_lab) : QFileInfo(document.path()).completeBaseName();
    if (document.hasNewStudent()) {
        const QString earlier = prefixFor(document.file().student);
        name = prefixFor(document.work().name) + name.mid(name.startsWith(earlier) ? earlier.size() : 0);
    }
    const QString path = askWhereToSave(
        m_window, title, QDir(folder()).filePath(name.replace(forbidden, " ").trimmed().left(60)), filters);
    m_lastFolder = path.isEmpty() ? m_lastFolder : QFileInfo(path).absolutePath();
    return path;
}

QString SceneSaver::nameOf(const Lab& lab)
{
    const LessonState& run = lab.lesson();
    const QString title =
        run.isActive()
            ? textOf(run.lesson().title, lab.outcomes().outcome(), lab.options().hidden().names()).simplified()
            : QString();
    const Recording* recording = lab.measured().isShown() ? lab.measured().recording() : nullptr;
    const QString name = title.isEmpty() && recording ? QFileInfo(recording->name).completeBaseName() : title;
    return name.isEmpty() ? tr("Untitled") : name;
}

bool SceneSaver::save()
{
    const SourceFile file = m_lab.document().file();
    if (!askForName(Whose::Own, file.student.isEmpty() ? QFileInfo(file.path).fileName() : QString())) {
        return false;
    }
    // The file that was handed out may be the whole class's.
    if (file.path.isEmpty() || m_lab.document().hasNewStudent()) {
        return saveUnderNewName();
    }
    std::optional<Fingerprint> onDisk;
    whileWaiting(m_window, tr("Saving…"), [&] { onDisk = fingerprintOfFile(file.path); });
    const bool isAsItWas = onDisk == file.fingerprint || !QFileInfo(file.path).isFile();
    if (isAsItWas) {
        return saveTo(file.path);
    }
    return mayWriteTo(file.path) ? askAboutChangedFile() : saveUnderNewName();
}

bool SceneSaver::mayWriteTo(const QString& path)
{
    std::optional<QString> owner;
    whileWaiting(m_window, tr("Saving…"), [&] { owner = studentIn(path); });
    if (!owner || *owner == m_lab.document().work().name) {
        return true;
    }
    const QString file = QFileInfo(path).fileName();
    tell(m_window,
         owner->isEmpty() ? tr("“%1” may be the whole class’s file, so your work is not written into it.").arg(file)
                          : tr("“%1” holds the work of “%2”, so it is not replaced.").arg(file, *owner),
         tr("Choose another name for your file."));
    return false;
}

bool SceneSaver::askAboutChangedFile()
{
    const SourceFile file = m_lab.document().file();
    const QString what = file.fingerprint.isEmpty() ? tr("“%1” may be newer than this recovered work.")
                                                    : tr("“%1” was changed by another window or program.");
    Message box(m_window, what.arg(QFileInfo(file.path).fileName()), tr("If you replace it, those changes are lost."),
                QMessageBox::Cancel);
    QPushButton* elsewhere = box.addButton(tr("Save under another name…"), QMessageBox::AcceptRole);
    QPushButton* replace = box.addButton(tr("Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == elsewhere ? saveUnderNewName() : box.clickedButton() == replace && saveTo(file.path);
}

bool SceneSaver::askForName(Whose whose, const QString& replaced)
{
    confirmTyping(*m_window);
    if (m_lab.document().answers().loose().answers.empty()) {
        return true;
    }
    const std::optional<QString> name = askForAuthor(m_window, whose == Whose::Own, replaced);
    if (name) {
        m_lab.document().setName(*name);
    }
    return name.has_value();
}

bool SceneSaver::saveAs()
{
    return askForName(Whose::Own) && saveUnderNewName();
}

void SceneSaver::handIn(const std::function<void()>& changeName)
{
    confirmTyping(*m_window);
    m_lab.player().pause();
    const std::optional<StudentWork> work = askForWorkToHandIn(m_lab.document(), changeName, m_window);
    if (!work) {
        return;
    }
    m_lab.document().setWork(*work);
    if (save()) {
        announceSaved(m_lab.document().path());
    }
}

void SceneSaver::announceSaved(const QString& path)
{
    emit m_lab.noticeGiven([name = QFileInfo(path).fileName()] { return tr("“%1” was saved.").arg(name); });
}

bool SceneSaver::saveUnderNewName()
{
    const QString present = m_lab.document().hasNewStudent() ? QString() : m_lab.document().path();
    const QStringList filters{tr("Carom scenes") + " (*.carom *.json)"};
    const QString title = m_lab.document().work().name.isEmpty() ? tr("Save the scene") : tr("Save your work");
    QString path;
    do {
        path = present.isEmpty() ? askForPath(title, filters) : askWhereToSave(m_window, title, present, filters);
    } while (!path.isEmpty() && !mayWriteTo(path));
    return !path.isEmpty() && saveTo(path);
}

bool SceneSaver::saveTo(const QString& path)
{
    m_lab.cancelGesture();
    confirmTyping(*m_window);
    m_lab.document().setTrials(m_lab.trials().toSave());
    Fingerprint fingerprint;
    const StudentWork work = m_lab.document().work().name.isEmpty() ? StudentWork() : m_lab.document().work();
    const auto write = [&, revision = m_lab.document().revision(), trials = m_lab.document().trials()] {
        const QByteArray content = sceneToJson(*revision.scene, revision.lesson, trials, work, revision.changes,
                                               revision.task, revision.recorded());
        writeFile(path, content);
        fingerprint = fingerprintOf(content);
    };
    if (!tryToSave(m_window, path, [&] { whileWaiting(m_window, tr("Saving…"), write); })) {
        return false;
    }
    m_settings.addRecentFile(path);
    const SourceFile earlier = m_lab.document().file();
    m_lab.document().markSaved({path, fingerprint, work.name});
    if (!work.name.isEmpty() && !earlier.student.isEmpty() && earlier.student != work.name && earlier.path != path) {
        tell(m_window, tr("The file to hand in is now “%1”.").arg(QFileInfo(path).fileName()),
             tr("Do not hand in “%1”. It stays as it was, under the name “%2”.")
                 .arg(QFileInfo(earlier.path).fileName(), earlier.student));
    }
    return true;
}

QString SceneSaver::questionAboutUnsavedWork() const
{
    const Document& document = m_lab.document();
    if (const QString name = document.work().name; !name.isEmpty()) {
        return tr("The work of “%1” is not saved. Save it?").arg(name);
    }
    if (document.answers().loose().answers.empty()) {
        return m_lab.measured().isShown() ? tr("The measurement is not saved. Save it?")
                                          : tr("The scene has changes that are not saved. Save them?");
    }
    return document.isModified() ? tr("The answers and the changes to the scene are not saved. Save them?")
                                 : tr("The answers are not saved. Save them?");
}

bool SceneSaver::mayLeave(Whose whose)
{
    m_lab.cancelGesture();
    confirmTyping(*m_window);
    const Document& document = m_lab.document();
    if (!document.hasUnsavedWork()) {
        return true;
    }
    m_lab.player().pause();
    const Loss loose = document.answers().loose();
    const QString hands = Loss{{}, loose.hands}.describe();
    if (!document.isModified() && loose.answers.empty()) {
        return ask(m_window, hands, {}, tr("Discard them"));
    }
    const bool isAnothers = whose == Whose::Anothers && (!document.work().name.isEmpty() || !loose.answers.empty());
    const bool mayKeep = isAnothers || m_recovery.isRecovered();
    QStringList paragraphs{hands};
    if (mayKeep) {
        paragraphs << tr("“Keep for later” loses nothing: the work is then listed under File > Recover unsaved work.");
    }
    paragraphs.removeAll(QString());
    Message box(m_window, questionAboutUnsavedWork(), paragraphs.join("\n\n"), QMessageBox::Save | QMessageBox::Cancel);
    QPushButton* keep = mayKeep ? box.addButton(tr("Keep for later"), QMessageBox::ActionRole) : nullptr;
    if (!isAnothers) {
        QPushButton* discard = box.addButton(QMessageBox::Discard);
        discard->setText(keep ? tr("Discard for good") : discard->text());
    }
    isAnothers ? box.setDefaultButton(keep) : box.setDefaultButton(QMessageBox::Save);
    box.exec();
    if (keep && box.clickedButton() == keep) {
        return tryOrTell(m_window, tr("The work could not be kept. It is still open."),
                         [this] { m_recovery.keepForLater(); });
    }
    const QMessageBox::StandardButton answer = box.standardButton(box.clickedButton());
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && (!isAnothers || askForName(whose)) && save());
}

} // namespace carom
