#pragma once

#include "core/scene/Scene.h"

#include <QString>

#include <variant>

namespace carom {

/// None, the place of a choice, a number in the question's unit, a velocity, or words.
using Prediction = std::variant<std::monostate, std::size_t, double, Vec2, QString>;

/// An answer to a larger scene is kept without it.
inline constexpr std::size_t mostBallsInAttempt = 2000;
inline constexpr int longestStudentName = 100;

/// One answer. For a challenge the scene is the answer.
struct Attempt {
    Prediction value{};
    /// As it stood then, with the question's values: students go on to edit it. Null stands for the file's own.
    ScenePointer scene{};
    bool starOutdated = false; ///< Whether the question's star was outdated when it was answered.

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// What a student has answered to one question.
struct Response {
    std::optional<Attempt> first{}; ///< Given before the run was seen.
    std::optional<Attempt> later{}; ///< The last one given after that.
    bool observed = false;          ///< The run has been seen, so `first` stays as it is.

    const std::optional<Attempt>& latest() const { return later ? later : first; }
    friend bool operator==(const Response&, const Response&) = default;
};

/// It holds no marks: markOf() works them out.
struct StudentWork {
    QString name{};                    ///< Without one, the work is not saved.
    std::vector<Response> responses{}; ///< By question; those at the end may be missing.
    QString finding{};                 ///< What the student concludes from the trials.

    friend bool operator==(const StudentWork&, const StudentWork&) = default;
};

} // namespace carom
