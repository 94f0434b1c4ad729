#include "ui/shell/FileActions.h"

#include "core/io/Files.h"
#include "core/io/Library.h"
#include "core/io/SceneReader.h"
#include "core/io/SceneWriter.h"
#include "ui/common/Actions.h"
#include "ui/shell/FileDialogs.h"
#include "ui/shell/Gallery.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QStandardPaths>

namespace carom {

FileActions::FileActions(Lab& lab, Settings& settings, QWidget* window)
    : m_lab(lab), m_settings(settings), m_window(window)
{
    const auto opener = [this](const std::function<Scene()>& scene) {
        return [this, scene] {
            if (mayDiscard()) {
                m_lab.open(scene());
            }
        };
    };
    m_examples = {makeAction(window, {"twoBalls", LIVE_TR("Two balls"), "two-balls"},
                             opener([] { return exampleScene("oblique"); })),
                  makeAction(window, {"fiveBalls", LIVE_TR("Five balls"), "five-balls"},
                             opener([] { return exampleScene("five-balls"); }))};
    m_lessons = makeAction(window, {"lessons", LIVE_TR("Lessons…"), "lessons", {Qt::CTRL | Qt::Key_E}}, [this] {
        auto* gallery = new Gallery(m_window);
        connect(
            gallery, &Gallery::chosen, this,
            [this](const QString& id) {
                if (mayDiscard()) {
                    openLesson(id);
                }
            },
            Qt::QueuedConnection);
        gallery->open();
    });
    QMenu* recent = makeMenu(window, LIVE_TR("Open &recent"), {});
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    m_menu = makeMenu(
        window, LIVE_TR("&File"),
        {makeAction(window, {"new", LIVE_TR("&New"), {}, {QKeySequence::New}}, opener([] { return Scene(); })),
         makeAction(window, {"openFile", LIVE_TR("&Open…"), {}, {QKeySequence::Open}}, [this] { chooseAndOpen(); }),
         recent->menuAction(), makeMenu(window, LIVE_TR("&Examples"), m_examples)->menuAction(), nullptr,
         makeAction(window, {"save", LIVE_TR("&Save"), {}, {QKeySequence::Save}}, [this] { save(); }),
         makeAction(window, {"saveAs", LIVE_TR("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                    [this] { saveAs(); }),
         nullptr,
         makeAction(window, {"quit", LIVE_TR("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [window] { window->close(); })});
}

void FileActions::listRecentFiles(QMenu& menu)
{
    menu.clear();
    for (const QString& path : m_settings.recentFiles()) {
        const QString shown = menu.fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle,
                                                            60 * menu.fontMetrics().averageCharWidth());
        menu.addAction(QString(shown).replace('&', "&&"), this, [this, path] {
            if (mayDiscard()) {
                open(path);
            }
        });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No files yet"))->setEnabled(false);
    }
}

QString FileActions::folder() const
{
    const QString path =
        m_lab.document().path().isEmpty() ? m_settings.recentFiles().value(0) : m_lab.document().path();
    return path.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                          : QFileInfo(path).absolutePath();
}

void FileActions::chooseAndOpen()
{
    if (!mayDiscard()) {
        return;
    }
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open a scene"), folder(), tr("Carom scenes") + " (*.carom *.json);;" + tr("All files") + " (*)");
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileActions::openLesson(const QString& id)
{
    try {
        LoadedScene loaded = builtInLesson(id);
        m_lab.open(std::move(loaded.scene), {}, loaded.lesson);
        return true;
    } catch (const FileError& error) {
        tell(m_window, tr("“%1” cannot be opened.").arg(id), error.message());
        return false;
    }
}

bool FileActions::open(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    try {
        LoadedScene loaded = loadScene(path);
        m_lab.open(std::move(loaded.scene), QFileInfo(path).absoluteFilePath(), loaded.lesson);
        m_settings.addRecentFile(path);
        if (!loaded.unknownKeys.isEmpty()) {
            tell(m_window, tr("“%1” is open, but not all of it was understood.").arg(name),
                 unknownKeysWarning(loaded.unknownKeys));
        }
        return true;
    } catch (const FileError& error) {
        tell(m_window, tr("“%1” cannot be opened.").arg(name), error.message());
        return false;
    }
}

bool FileActions::save()
{
    return m_lab.document().path().isEmpty() ? saveAs() : saveTo(m_lab.document().path());
}

bool FileActions::saveAs()
{
    const QString& present = m_lab.document().path();
    const QString path = askWhereToSave(m_window, tr("Save the scene"), present.isEmpty() ? folder() : present,
                                        {tr("Carom scenes") + " (*.carom)"});
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path)
{
    m_lab.cancelGesture();
    if (!tryToSave(m_window, path,
                   [&] { writeFile(path, sceneToJson(m_lab.scene(), m_lab.document().revision().lesson)); })) {
        return false;
    }
    m_settings.addRecentFile(path);
    m_lab.document().markSaved(path);
    return true;
}

bool FileActions::mayDiscard()
{
    m_lab.cancelGesture();
    if (!m_lab.document().isModified()) {
        return true;
    }
    m_lab.playback().pause();
    QMessageBox box(QMessageBox::Question, "Carom", tr("The scene has changes that are not saved. Save them?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace carom
