#include "ui/shell/files/SceneOpener.h"

#include "core/io/AnyFile.h"
#include "core/io/BuiltInLessons.h"
#include "core/io/recordings/RecordingLimits.h"
#include "core/io/scenes/SceneReader.h"
#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "ui/measure/MeasurementChange.h"
#include "ui/shell/classroom/ClassResultsDialog.h"
#include "ui/shell/files/FileDialogs.h"
#include "ui/shell/files/RecoveryDialog.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/ProgressDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QFileOpenEvent>

namespace carom {

namespace {

/// A playback speed at which the fastest ball crosses the arena in a few seconds.
double livelySpeed(const Scales& scales)
{
    const double crossing = scales.length / scales.speed / scales.timeUnit;
    return crossing >= 1 && crossing <= 10 ? 1 : niceAtLeast(crossing / 8);
}

} // namespace

SceneOpener::SceneOpener(Lab& lab, Settings& settings, Recovery& recovery, SceneSaver& saver, QWidget* window)
    : m_lab(lab), m_settings(settings), m_saver(saver), m_window(window), m_recovery(recovery)
{
    onFilesDropped(window, [this](const QStringList& paths) { openDropped(paths); });
    qApp->installEventFilter(this);
}

void SceneOpener::chooseAndOpen()
{
    if (!m_saver.mayDiscard()) {
        return;
    }
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open a scene"), m_saver.folder(),
        tr("Scenes, tables and recordings") + " (*.carom *.json *.csv *.tsv *.txt *.trk);;" + tr("All files") + " (*)");
    if (!path.isEmpty()) {
        open(path);
    }
}

std::vector<StandardSetUp> SceneOpener::setUps()
{
    std::vector<StandardSetUp> all = allSetUps();
    all.insert(std::ranges::find(all, "bouncing", &StandardSetUp::id),
               {"empty", LIVE_TR("Empty"), {}, all.front().group});
    return all;
}

void SceneOpener::openSetUp(const StandardSetUp& setUp)
{
    m_lab.open(setUp.scene);
    m_settings.setSetUp(setUp.id);
}

void SceneOpener::openLastSetUp()
{
    const std::vector<StandardSetUp> all = setUps();
    const auto last = std::ranges::find(all, m_settings.setUp(), &StandardSetUp::id);
    m_lab.open((last == all.end() ? all.front() : *last).scene);
}

bool SceneOpener::openLesson(const QString& id)
{
    return openWith(id, {}, [id] { return builtInLesson(id); });
}

bool SceneOpener::open(const QString& path)
{
    return openWith(QFileInfo(path).fileName(), QFileInfo(path).absoluteFilePath(), [path] { return loadAny(path); });
}

bool SceneOpener::startAfresh()
{
    const QString handout = m_lab.document().handout();
    if (const std::optional<QString> student = studentIn(handout); student && student->isEmpty()) {
        return open(handout);
    }
    const Revision opened = m_lab.guide().opened();
    m_lab.open(*opened.scene, {}, opened.lesson, {}, {}, opened.changes, opened.task, opened.measurement);
    if (!opened.lesson || opened.lesson->id.isEmpty()) {
        m_lab.document().markUnsaved();
    }
    return true;
}

void SceneOpener::paste()
{
    std::optional<Arrival> arrival =
        read(tr("Clipboard"), [text = QApplication::clipboard()->text()] { return parseAny(text.toUtf8()); });
    if (!arrival) {
        return;
    }
    if (arrival->isRecording()) {
        takeRecording(std::move(*arrival), {});
        return;
    }
    if (arrival->loaded.imported && arrival->loaded.scene.balls.empty()) {
        tell(m_window, tr("There are no balls on the clipboard."), {});
        return;
    }
    // The texts of a built-in lesson are about its own balls.
    const LessonPointer lesson = m_lab.document().revision().lesson;
    const bool isBuiltIn = lesson && !lesson->topic.isEmpty() && m_lab.document().path().isEmpty();
    if (arrival->loaded.imported && !isBuiltIn) {
        takeBalls(std::move(*arrival));
    } else if (m_saver.mayDiscard()) {
        takeScene(std::move(*arrival), {});
    }
}

void SceneOpener::reload()
{
    const QString path = m_lab.document().path();
    std::optional<Arrival> arrival = read(QFileInfo(path).fileName(), [path] { return loadAny(path); });
    if (!arrival) {
        return;
    }
    LoadedScene& loaded = arrival->loaded;
    const QString student = loaded.work.name;
    if (!student.isEmpty() && student == m_lab.document().work().name) {
        if (m_saver.mayDiscard()) {
            open(path);
        }
        return;
    }
    // Another name's answers stay behind in the file, so the window lets go of it: a save must not replace them
    // unasked.
    const bool keepsFile = student.isEmpty() && !loaded.imported;
    if (m_lab.reload(std::move(loaded.scene), {keepsFile ? path : QString(), loaded.fingerprint, student},
                     loaded.lesson, student.isEmpty() ? loaded.trials : Trials(), loaded.changes, loaded.task,
                     arrival->measurement)) {
        if (arrival->wasSeparated) {
            m_lab.document().markUnsaved();
        }
        welcome(*arrival);
    }
}

bool SceneOpener::openWith(const QString& name, const QString& path, const std::function<LoadedScene()>& load)
{
    std::optional<Arrival> arrival = read(name, load);
    if (arrival) {
        takeScene(std::move(*arrival), path);
    }
    return arrival.has_value();
}

std::optional<SceneOpener::Arrival> SceneOpener::read(const QString& name, const std::function<LoadedScene()>& load)
{
    std::optional<Arrival> arrival;
    tryOrTell(m_window, tr("“%1” cannot be opened.").arg(name), [&] {
        try {
            whileWaiting(m_window, tr("Reading…"), [&] {
                arrival = Arrival{name, load()};
                arrival->measurement = evaluated(arrival->loaded.measurement);
            });
        } catch (const OverlapError& error) {
            arrival = offerToSeparate(name, error);
        }
    });
    return arrival;
}

std::optional<SceneOpener::Arrival> SceneOpener::offerToSeparate(const QString& name, const OverlapError& error)
{
    if (!ask(m_window, tr("“%1” cannot be opened.").arg(name), error.message(), tr("Separate the balls"),
             Stakes::None)) {
        return std::nullopt;
    }
    LoadedScene loaded = error.loaded();
    std::optional<Scene> apart;
    withProgress(m_window, tr("Separating the balls…"),
                 [&](const ReportProgress& report) { apart = separated(loaded.scene, report); });
    if (!apart) {
        return std::nullopt;
    }
    loaded.scene = std::move(*apart);
    whileWaiting(m_window, tr("Reading…"), [&] { loaded = validated(loaded); });
    const EvaluationPointer measurement = evaluated(loaded.measurement);
    return Arrival{name, std::move(loaded), true, measurement};
}

void SceneOpener::takeScene(Arrival arrival, const QString& path)
{
    LoadedScene& loaded = arrival.loaded;
    m_lab.open(std::move(loaded.scene),
               loaded.imported || path.isEmpty() ? SourceFile()
                                                 : SourceFile{path, loaded.fingerprint, loaded.work.name},
               loaded.lesson, loaded.trials, loaded.work, loaded.changes, loaded.task, arrival.measurement);
    if (arrival.wasSeparated || (loaded.imported && path.isEmpty())) {
        m_lab.document().markUnsaved();
    }
    if (!path.isEmpty()) {
        m_settings.addRecentFile(path);
        if (std::ranges::count(m_recovery.leftovers(), path, &Leftover::path) > 0) {
            offerRecovery();
        }
    }
    welcome(arrival);
}

void SceneOpener::takeBalls(Arrival arrival)
{
    const bool wasOnTrack = m_lab.scene().track;
    const bool stuck = m_lab.scene().stick;
    const bool hadSprings = !m_lab.scene().springs.empty();
    const auto problem = m_lab.editStart(LIVE_TR("Paste a table of balls"),
                                         edits::inTurn({edits::replaceScene(m_lab.editedScene()),
                                                        edits::replaceBalls(std::move(arrival.loaded.scene))}));
    announce(m_lab, problem);
    if (!problem) {
        m_lab.options().set(Option::PlaceBalls, false);
        m_lab.selection().set({0});
        QStringList& remarks = arrival.loaded.warnings;
        if (wasOnTrack && !m_lab.scene().track) {
            remarks << tr("These balls do not move along one line, so the track was switched off.");
        }
        if (stuck && !m_lab.scene().stick) {
            remarks << tr("Sticking together was switched off: it needs exactly two balls, neither of them fixed.");
        }
        if (hadSprings) {
            remarks << tr("The springs went with the earlier balls.");
        }
        welcome(arrival);
    }
}

void SceneOpener::welcome(const Arrival& arrival)
{
    if (arrival.loaded.imported && !arrival.measurement) {
        m_lab.player().setSpeed(livelySpeed(m_lab.playback().scales()));
    }
    if (!arrival.loaded.warnings.isEmpty()) {
        tell(m_window, tr("“%1” is open, with these remarks:").arg(arrival.name), arrival.loaded.warnings.join('\n'));
    }
}

bool SceneOpener::take(const Leftover& leftover)
{
    if (!tryOrTell(m_window, tr("Unsaved work could not be recovered."), [&] { m_recovery.recover(leftover); })) {
        return false;
    }
    emit m_lab.noticeGiven(
        m_recovery.hasLeftovers()
            ? Text(LIVE_TR("This work was recovered in full. The File menu lists other unsaved work."))
            : Text(LIVE_TR("Unsaved work was recovered.")));
    return true;
}

void SceneOpener::recover()
{
    const std::vector<Leftover> leftovers = m_recovery.leftovers();
    // Older work that came back by itself would hide the offer from a student who has just lost theirs.
    if (leftovers.empty() || leftovers.front().hasAnswers || !take(leftovers.front())) {
        offerRecovery();
    }
}

void SceneOpener::offerRecovery()
{
    if (canRecover()) {
        emit m_lab.offerMade(LIVE_TR("Carom has kept unsaved work."), LIVE_TR("Recover…"),
                             [this] { chooseAndRecover(); });
    }
}

void SceneOpener::chooseAndRecover()
{
    const std::optional<Leftover> chosen = chooseLeftover(m_recovery.leftovers(), m_window);
    if (chosen && m_saver.mayDiscard()) {
        take(*chosen);
    }
}

bool SceneOpener::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    // This is how macOS tells of a double-clicked file, and it waits until the event is handled.
    const QString path = static_cast<QFileOpenEvent*>(event)->file();
    QMetaObject::invokeMethod(this, [this, path] { openDropped({path}); }, Qt::QueuedConnection);
    return true;
}

void SceneOpener::openDropped(const QStringList& paths)
{
    const auto isOfClass = [](const QString& path) {
        const QFileInfo file(path);
        return file.isDir() || QStringList{"carom", "json"}.contains(file.suffix(), Qt::CaseInsensitive);
    };
    if (std::ranges::none_of(paths, isOfClass)) {
        openRecordings(paths);
    } else if (paths.size() > 1 || QFileInfo(paths.front()).isDir()) {
        ClassResultsDialog::showFor(paths, m_saver.folder(), m_window);
    } else if (m_saver.mayDiscard()) {
        open(paths.front());
    }
}

void SceneOpener::chooseRecordings()
{
    openRecordings(
        QFileDialog::getOpenFileNames(m_window, tr("Open a recording"), m_saver.folder(),
                                      tr("Recordings") + " (*.csv *.tsv *.txt *.trk);;" + tr("All files") + " (*)"));
}

void SceneOpener::openRecordings(const QStringList& paths)
{
    for (const QString& path : paths) {
        const QFileInfo file(path);
        std::optional<Arrival> arrival = read(file.fileName(), [path] { return loadAny(path); });
        if (arrival && arrival->isRecording()) {
            takeRecording(std::move(*arrival), file.absoluteFilePath());
            if (!m_lab.measured().isShown()) {
                return; // The user would rather keep what is open.
            }
        } else if (arrival && paths.size() > 1) {
            tell(m_window, tr("“%1” cannot be opened.").arg(file.fileName()),
                 tr("It is no recording, so it cannot be opened together with others."));
        } else if (arrival && m_saver.mayDiscard()) {
            takeScene(std::move(*arrival), file.absoluteFilePath());
        }
    }
}

void SceneOpener::takeRecording(Arrival arrival, const QString& path)
{
    if (!m_lab.measured().isShown()) {
        m_saver.mayDiscard() ? takeScene(std::move(arrival), path) : void();
        return;
    }
    // What is saved must open again.
    const Measurement& added = *arrival.loaded.measurement;
    if (const Measurement& shown = m_lab.measured().measurement();
        shown.recordings.size() >= limits::maxRecordings ||
        valueCountOf(shown) + valueCountOf(added) > limits::maxRecordedValues) {
        tell(m_window, tr("“%1” cannot be opened.").arg(arrival.name),
             tr("The measurement would become too large. File > Open begins a new one."));
        return;
    }
    changeMeasurement(m_lab, m_window, LIVE_TR("Add a recording"),
                      [&](Measurement& all) { addRecording(all, added.recordings.front()); });
    const std::vector<EvaluatedRun>& runs = m_lab.measured().evaluation().runs();
    const auto first =
        std::ranges::find(runs, m_lab.measured().measurement().recordings.size() - 1, &EvaluatedRun::recording);
    m_lab.showMeasured({static_cast<std::size_t>(first - runs.begin())});
    emit m_lab.noticeGiven(LIVE_TR("The recording was added to the runs."));
    welcome(arrival);
}

void SceneOpener::openLightGates()
{
    if (m_lab.measured().isShown()) {
        changeMeasurement(m_lab, m_window, LIVE_TR("Add a run"), [](Measurement& all) {
            all.gates.runs.resize(std::max<std::size_t>(all.gates.runs.size(), 1));
        });
        m_lab.showMeasured({m_lab.measured().evaluation().runs().size() - 1});
    } else if (m_saver.mayDiscard()) {
        m_lab.open({}, {}, {}, {}, {}, {}, {}, std::make_shared<const Evaluation>(Measurement()));
    }
}

} // namespace carom
