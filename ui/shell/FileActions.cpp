#include "ui/shell/FileActions.h"

#include "core/io/AnyFile.h"
#include "core/io/Files.h"
#include "core/io/Library.h"
#include "core/io/SceneReader.h"
#include "core/io/SceneWriter.h"
#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "ui/common/Actions.h"
#include "ui/common/Messages.h"
#include "ui/common/NumberField.h"
#include "ui/shell/FileDialogs.h"
#include "ui/shell/LongWork.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>
#include <QStandardPaths>

namespace carom {

namespace {

/// A playback speed at which the fastest ball crosses the arena in a few seconds.
double livelySpeed(const Scales& scales)
{
    const double crossing = scales.length / scales.speed / scales.timeUnit;
    return crossing >= 1 && crossing <= 10 ? 1 : niceAtLeast(crossing / 8);
}

} // namespace

FileActions::FileActions(Lab& lab, Settings& settings, QWidget* window)
    : m_lab(lab), m_settings(settings), m_window(window), m_recovery(lab)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    m_paste = makeAction(window, {"paste", LIVE_TR("Paste a table of balls"), {}, {QKeySequence::Paste}},
                         [this] { paste(); });
    QAction* recovery = makeAction(window, {"recover", LIVE_TR("Recover unsaved work")}, [this] {
        if (mayDiscard()) {
            recover();
        }
    });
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

    QMenu* recent = makeMenu(window, LIVE_TR("Open &recent"), {});
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    m_menu = makeMenu(
        window, LIVE_TR("&File"),
        {makeAction(window, {"new", LIVE_TR("&New"), {}, {QKeySequence::New}}, opener([] { return Scene(); })),
         makeAction(window, {"openFile", LIVE_TR("&Open…"), {}, {QKeySequence::Open}}, [this] { chooseAndOpen(); }),
         recent->menuAction(), recovery, makeMenu(window, LIVE_TR("&Examples"), m_examples)->menuAction(), nullptr,
         makeAction(window, {"save", LIVE_TR("&Save"), {}, {QKeySequence::Save}}, [this] { save(); }),
         makeAction(window, {"saveAs", LIVE_TR("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                    [this] { saveAs(); }),
         nullptr,
         makeAction(window, {"quit", LIVE_TR("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [window] { window->close(); })});
    connect(m_menu, &QMenu::aboutToShow, this, [this, recovery] { recovery->setVisible(m_recovery.hasLeftovers()); });
}

void FileActions::addExports(QMenu* exports)
{
    const QList<QAction*> all = m_menu->actions();
    m_menu->insertMenu(*std::ranges::find_if(all.rbegin(), all.rend(), &QAction::isSeparator), exports);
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

QString FileActions::askForPath(const QString& title, const QStringList& filters)
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\s]+)");
    const QString name =
        m_lab.document().path().isEmpty() ? nameOf(m_lab) : QFileInfo(m_lab.document().path()).completeBaseName();
    const QString path = askWhereToSave(
        m_window, title, QDir(folder()).filePath(QString(name).replace(forbidden, " ").trimmed().left(60)), filters);
    m_lastFolder = path.isEmpty() ? m_lastFolder : QFileInfo(path).absolutePath();
    return path;
}

QString FileActions::nameOf(const Lab& lab)
{
    const LessonRun& run = lab.lesson();
    const QString title = run.isActive() ? run.outcome().fillIn(run.lesson().title).simplified() : QString();
    return title.isEmpty() ? tr("Untitled") : title;
}

void FileActions::chooseAndOpen()
{
    if (!mayDiscard()) {
        return;
    }
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open a scene"), folder(),
        tr("Scenes and tables") + " (*.carom *.json *.csv *.tsv *.txt);;" + tr("All files") + " (*)");
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileActions::openLesson(const QString& id)
{
    const bool opened = openWith(id, {}, [id] { return builtInLesson(id); });
    if (opened) {
        emit lessonOpened(id);
    }
    return opened;
}

bool FileActions::open(const QString& path)
{
    return openWith(QFileInfo(path).fileName(), QFileInfo(path).absoluteFilePath(), [path] { return loadAny(path); });
}

void FileActions::paste()
{
    std::optional<Arrival> arrival =
        read(tr("Clipboard"), [text = QApplication::clipboard()->text()] { return parseAny(text.toUtf8()); });
    if (!arrival) {
        return;
    }
    // The texts of a built-in lesson are about its own balls.
    const LessonPointer lesson = m_lab.document().revision().lesson;
    if (arrival->loaded.imported && (!lesson || lesson->topic.isEmpty())) {
        takeBalls(std::move(*arrival));
    } else if (mayDiscard()) {
        takeScene(std::move(*arrival), {});
    }
}

bool FileActions::openWith(const QString& name, const QString& path, const std::function<LoadedScene()>& load)
{
    std::optional<Arrival> arrival = read(name, load);
    if (arrival) {
        takeScene(std::move(*arrival), path);
    }
    return arrival.has_value();
}

std::optional<FileActions::Arrival> FileActions::read(const QString& name, const std::function<LoadedScene()>& load)
{
    LoadedScene loaded;
    try {
        try {
            whileWaiting(m_window, tr("Reading…"), [&] { loaded = load(); });
            return Arrival{name, std::move(loaded), false};
        } catch (const OverlapError& error) {
            if (!ask(m_window, tr("“%1” cannot be opened.").arg(name), error.message(), tr("Separate the balls"))) {
                return std::nullopt;
            }
            loaded = error.loaded();
            whileWaiting(m_window, tr("Reading…"), [&] {
                loaded.scene = separated(loaded.scene);
                loaded = validated(loaded);
            });
            return Arrival{name, std::move(loaded), true};
        }
    } catch (const FileError& error) {
        tell(m_window, tr("“%1” cannot be opened.").arg(name), error.message());
        return std::nullopt;
    }
}

void FileActions::takeScene(Arrival arrival, const QString& path)
{
    LoadedScene& loaded = arrival.loaded;
    m_lab.open(std::move(loaded.scene), loaded.imported ? QString() : path, loaded.lesson);
    if (arrival.wasSeparated || (loaded.imported && path.isEmpty())) {
        m_lab.document().markUnsaved();
    }
    if (!path.isEmpty()) {
        m_settings.addRecentFile(path);
        m_lastFolder.clear();
    }
    welcome(arrival);
}

void FileActions::takeBalls(Arrival arrival)
{
    m_lab.playback().pause();
    const auto problem =
        m_lab.edit(LIVE_TR("Paste a table of balls"), edits::replaceBalls(std::move(arrival.loaded.scene)));
    announce(m_lab, problem);
    if (!problem) {
        m_lab.keepMovedStart(); // The same balls at any start: there is nothing to offer.
        m_lab.options().set(Option::PlaceBalls, false);
        m_lab.selection().set({0});
        welcome(arrival);
    }
}

void FileActions::welcome(const Arrival& arrival)
{
    if (arrival.loaded.imported) {
        m_lab.playback().setSpeed(livelySpeed(m_lab.playback().scales()));
    }
    if (!arrival.loaded.warnings.isEmpty()) {
        tell(m_window, tr("“%1” is open, with these remarks:").arg(arrival.name), arrival.loaded.warnings.join('\n'));
    }
}

void FileActions::recover()
{
    try {
        if (m_recovery.recover()) {
            emit m_lab.noticeGiven(m_recovery.hasLeftovers()
                                       ? Text(LIVE_TR("Unsaved work was recovered. The File menu has more of it."))
                                       : Text(LIVE_TR("Unsaved work was recovered.")));
        }
    } catch (const FileError& error) {
        tell(m_window, tr("Unsaved work could not be recovered."), error.message());
    }
}

bool FileActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = *static_cast<QDropEvent*>(event);
    const QString path = drop.mimeData()->urls().value(0).toLocalFile();
    drop.setDropAction(Qt::CopyAction);
    drop.setAccepted(!path.isEmpty());
    if (event->type() == QEvent::Drop && !path.isEmpty()) {
        // The program that the file came from waits until this returns.
        QMetaObject::invokeMethod(
            this,
            [this, path] {
                if (mayDiscard()) {
                    open(path);
                }
            },
            Qt::QueuedConnection);
    }
    return true;
}

bool FileActions::save()
{
    return m_lab.document().path().isEmpty() ? saveAs() : saveTo(m_lab.document().path());
}

bool FileActions::saveAs()
{
    const QString& present = m_lab.document().path();
    const QStringList filters{tr("Carom scenes") + " (*.carom *.json)"};
    const QString path = present.isEmpty() ? askForPath(tr("Save the scene"), filters)
                                           : askWhereToSave(m_window, tr("Save the scene"), present, filters);
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path)
{
    m_lab.cancelGesture();
    confirmTyping(*m_window);
    const auto write = [path, scene = m_lab.lesson().startingScene(), lesson = m_lab.document().revision().lesson] {
        writeFile(path, sceneToJson(*scene, lesson));
    };
    if (!tryToSave(m_window, path, [&] { whileWaiting(m_window, tr("Saving…"), write); })) {
        return false;
    }
    m_settings.addRecentFile(path);
    m_lab.document().markSaved(path);
    return true;
}

bool FileActions::mayDiscard()
{
    m_lab.cancelGesture();
    confirmTyping(*m_window);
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
