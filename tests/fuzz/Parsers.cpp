#include "tests/fuzz/Parsers.h"

#include "core/io/AnyFile.h"
#include "core/io/recordings/RecordingReader.h"
#include "core/io/results/ResultsReader.h"
#include "core/io/results/ResultsTable.h"
#include "core/io/scenes/SceneFormat.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/io/tables/ParticleReader.h"
#include "core/measure/Motion.h"
#include "core/study/Placeholders.h"
#include "core/task/TaskWorking.h"
#include "core/task/scenes/TaskScene.h"
#include "core/text/numbers/ValueInput.h"

#include <QBuffer>
#include <QTemporaryFile>

namespace carom::test {

namespace {

/// Trials without rows are not saved.
bool isKeptBySaving(const LoadedScene& loaded)
{
    const QByteArray saved =
        sceneToJson(loaded.scene, loaded.lesson, loaded.trials, loaded.work, {}, loaded.task, loaded.measurement);
    const LoadedScene again = parseScene(saved);
    const auto isSameTrial = [](const Trial& a, const Trial& b) {
        return a.number == b.number && moveAlike(*a.scene, *b.scene);
    };
    const auto isSameAttempt = [](const std::optional<Attempt>& a, const std::optional<Attempt>& b) {
        return !a || !b ? a == b
                        : a->value == b->value && a->starOutdated == b->starOutdated &&
                              (a->scene && b->scene ? moveAlike(*a->scene, *b->scene) : a->scene == b->scene);
    };
    const auto isSameResponse = [&](const Response& a, const Response& b) {
        return isSameAttempt(a.first, b.first) && isSameAttempt(a.later, b.later) && a.observed == b.observed;
    };
    // A faulty formula is saved as it was typed, so its warning stays. No other may.
    const QStringList lasting = loaded.lesson ? warningsAbout(*loaded.lesson, loaded.scene) : QStringList();
    return moveAlike(again.scene, loaded.scene) && again.warnings == lasting &&
           std::ranges::equal(again.trials.rows, loaded.trials.rows, isSameTrial) &&
           std::ranges::equal(again.work.responses, loaded.work.responses, isSameResponse) &&
           sceneToJson(again.scene, again.lesson, again.trials, again.work, {}, again.task, again.measurement) == saved;
}

/// A reader must give times that never fall.
bool hasMotions(const Measurement& measurement, bool isImported)
{
    const auto isInOrder = [](const MeasuredPath& path) { return std::ranges::is_sorted(path.times); };
    for (const Recording& recording : measurement.recordings) {
        for (const RecordedRun& run : recording.runs) {
            const auto result = motionOf(recording, run);
            const auto* motion = std::get_if<MeasuredMotion>(&result);
            if (isImported && motion && !std::ranges::all_of(motion->bodies, isInOrder)) {
                return false;
            }
        }
    }
    return true;
}

/// It must get a row or be left out with a cause. Long runs are broken off.
bool isMarked(const QByteArray& bytes)
{
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush()) {
        return false;
    }
    int patience = 200;
    const std::optional<ClassResults> results = readResults({file.fileName()}, [&](double) { return --patience > 0; });
    if (!results) {
        return patience <= 0;
    }
    for (std::size_t question = 0; question < results->questions.size(); ++question) {
        spreadOf(*results, question);
    }
    return !resultsToCsv(*results, {}).isEmpty() && results->students.size() + results->leftOut.size() == 1;
}

} // namespace

bool survivesParsers(const QByteArray& bytes, const QByteArray& only)
{
    const auto wanted = [&](const char* name) { return only.isEmpty() || only == name; };
    const QString text = QString::fromUtf8(bytes);
    if (wanted("number")) {
        readValue(text, Dimension::Speed);
    }
    if (wanted("formula")) {
        const Variables variables = [](const QString& name) {
            return name.size() < 3 ? std::optional(2.0) : std::nullopt;
        };
        evaluate(text, variables);
        fillIn(text, variables);
    }
    std::optional<LoadedScene> loaded;
    try {
        if (only == "particles") {
            loaded = validated(readParticles(bytes).value_or(LoadedScene()));
        } else if (only == "recording") {
            QBuffer buffer;
            buffer.setData(bytes);
            buffer.open(QIODevice::ReadOnly);
            loaded = readRecording(buffer);
        } else if (wanted("table") || (only == "scene" && bytes.startsWith('{'))) {
            loaded = parseAny(bytes);
        }
    } catch (const FileError&) {
        return true;
    }
    if (loaded && loaded->task && !loaded->task->end) {
        const TaskAnswer answer(*loaded->task);
        workingOf(answer);
        TaskScene::of(answer);
    }
    if (loaded && loaded->measurement && !hasMotions(*loaded->measurement, loaded->imported)) {
        return false;
    }
    return !loaded || (isKeptBySaving(*loaded) && (loaded->work.responses.empty() || isMarked(bytes)));
}

} // namespace carom::test
