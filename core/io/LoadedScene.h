#pragma once

#include "core/io/Files.h"
#include "core/lesson/Lesson.h"
#include "core/lesson/StudentWork.h"
#include "core/measure/Measurement.h"
#include "core/scene/hand/Changes.h"
#include "core/study/Trials.h"

#include <QStringList>

namespace carom {

// What the readers of all kinds of file share.

struct LoadedScene {
    Scene scene;
    LessonPointer lesson{};
    QStringList warnings{};    ///< Translated sentences about what was left out or guessed.
    bool imported = false;     ///< From a table, a particle file or a recording, which saving must not overwrite.
    Fingerprint fingerprint{}; ///< Of the scene file that it was read from.
    Trials trials{};
    StudentWork work{};
    Changes changes{};
    TaskPointer task{};
    MeasurementPointer measurement{};
};

/// Balls overlap each other or a wall. The window offers to separate them.
class OverlapError : public FileError {
public:
    OverlapError(const QString& message, LoadedScene loaded)
        : FileError(message), m_loaded(std::make_shared<const LoadedScene>(std::move(loaded)))
    {
    }
    const LoadedScene& loaded() const { return *m_loaded; }

private:
    std::shared_ptr<const LoadedScene> m_loaded;
};

/// Reads "#rrggbb" or "#rgb".
std::optional<Rgb> parseColor(QString text);
/// Throws FileError, or OverlapError, unless the scene is valid.
LoadedScene validated(LoadedScene loaded);

} // namespace carom
