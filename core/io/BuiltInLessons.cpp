#include "core/io/BuiltInLessons.h"

#include "core/io/AnyFile.h"
#include "core/io/Files.h"
#include "core/lesson/ViewOptions.h"
#include "core/lesson/versions/GivenValues.h"
#include "core/measure/SimulatedRecording.h"

#include <QCoreApplication>

namespace carom {

QStringList lessonIds()
{
    return QString::fromUtf8(readFile(":/lessons/order.txt")).simplified().split(' ');
}

LoadedScene builtInLesson(const QString& id)
{
    if (!lessonIds().contains(id)) {
        throw FileError(
            QCoreApplication::translate("BuiltInLessons", "There is no such lesson. “carom lessons” lists them."));
    }
    LoadedScene loaded = loadAny(":/lessons/" + id + ".carom");
    auto lesson = std::make_shared<Lesson>(*loaded.lesson);
    lesson->id = id;
    // Their texts are written, and tested, to hold for any version.
    lesson->ticked = QStringList{ticks::all};
    lesson->shuffles = true;
    if (std::ranges::count(lesson->questions, pagesByName().key(Page::Measured), &Question::page) > 0) {
        loaded.measurement = std::make_shared<const Measurement>(Measurement{{simulatedRecording()}});
    }
    loaded.lesson = std::move(lesson);
    return loaded;
}

Scene openingScene()
{
    // The heavier ball is the larger. The radii keep their sum, and so the collision its round numbers.
    Scene scene = builtInLesson("oblique").scene;
    scene.balls[0].radius = 0.28;
    scene.balls[1].radius = 0.22;
    return scene;
}

std::vector<StandardSetUp> allSetUps()
{
    Scene fiveBalls = builtInLesson("five-balls").scene;
    fiveBalls.editing = Editing::Now;
    std::vector<StandardSetUp> all = standardSetUps();
    const Text above = all.front().group;
    all.insert(all.begin() + 1, {"two-balls", [] { return QCoreApplication::translate("BuiltInLessons", "Two balls"); },
                                 openingScene(), above});
    all.insert(std::ranges::find(all, "gas", &StandardSetUp::id),
               {"five-balls", [] { return QCoreApplication::translate("BuiltInLessons", "Chaos in a box"); },
                std::move(fiveBalls), above});
    return all;
}

} // namespace carom
