#include "ui/shell/SceneSaver.h"

#include "core/io/SceneWriter.h"
#include "core/io/StudentReader.h"
#include "core/lesson/Answers.h"
#include "ui/shell/FileDialogs.h"
#include "ui/shell/HandInDialog.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/ProgressDialog.h"

#include <QDir>
#include <QInputDialog>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace carom {

SceneSaver::SceneSaver(Lab& lab, Settings& settings, QWidget* window)
    : m_lab(lab), m_settings(settings), m_window(window)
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
    const LessonRun& run = lab.lesson();
    const QString title =
        run.isActive() ? textOf(run.lesson().title, run.outcome(), lab.options().hidden()).simplified() : QString();
    return title.isEmpty() ? tr("Untitled") : title;
}

bool SceneSaver::save()
{
    if (!askForName()) {
        return false;
    }
    const SourceFile file = m_lab.document().file();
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
    QMessageBox box(QMessageBox::Warning, "Carom", {}, QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(what.arg(QFileInfo(file.path).fileName()) + "\n\n" + tr("If you replace it, those changes are lost."));
    QPushButton* elsewhere = box.addButton(tr("Save under another name…"), QMessageBox::AcceptRole);
    QPushButton* replace = box.addButton(tr("Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == elsewhere ? saveUnderNewName() : box.clickedButton() == replace && saveTo(file.path);
}

bool SceneSaver::askForName()
{
    confirmTyping(*m_window);
    if (m_lab.document().answers().loose().answers.empty()) {
        return true;
    }
    bool goesOn = false;
    const QString name = QInputDialog::getText(
        m_window, "Carom",
        tr("Type your name to save your answers in the file.\nWithout a name, it is saved without them."),
        QLineEdit::Normal, {}, &goesOn);
    m_lab.document().setName(name.left(longestStudentName));
    return goesOn;
}

bool SceneSaver::saveAs()
{
    return askForName() && saveUnderNewName();
}

void SceneSaver::handIn(const std::function<void()>& changeName)
{
    confirmTyping(*m_window);
    m_lab.playback().pause();
    HandInDialog dialog(m_lab.document(), changeName, m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    m_lab.document().setWork(dialog.work());
    if (save()) {
        emit m_lab.noticeGiven(
            [name = QFileInfo(m_lab.document().path()).fileName()] { return tr("“%1” was saved.").arg(name); });
    }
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
        const QByteArray content = sceneToJson(*revision.scene, revision.lesson, trials, work);
        writeFile(path, content);
        fingerprint = fingerprintOf(content);
    };
    if (!tryToSave(m_window, path, [&] { whileWaiting(m_window, tr("Saving…"), write); })) {
        return false;
    }
    m_settings.addRecentFile(path);
    m_lab.document().markSaved({path, fingerprint, work.name});
    return true;
}

bool SceneSaver::mayDiscard()
{
    m_lab.cancelGesture();
    confirmTyping(*m_window);
    const Document& document = m_lab.document();
    if (!document.hasUnsavedWork()) {
        return true;
    }
    m_lab.playback().pause();
    const Loss loose = document.answers().loose();
    const QString hands = Loss{{}, loose.hands}.describe();
    if (!document.isModified() && loose.answers.empty()) {
        return ask(m_window, hands, {}, tr("Discard them"));
    }
    QString question = tr("The scene has changes that are not saved. Save them?");
    if (const QString name = document.work().name; !name.isEmpty()) {
        question = tr("The work of “%1” is not saved. Save it?").arg(name);
    } else if (!loose.answers.empty()) {
        question = document.isModified() ? tr("The answers and the changes to the scene are not saved. Save them?")
                                         : tr("The answers are not saved. Save them?");
    }
    QMessageBox box(QMessageBox::Question, "Carom", {}, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                    m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText((question + "\n\n" + hands).trimmed());
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace carom
