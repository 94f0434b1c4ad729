#pragma once

#include "core/scene/Scene.h"
#include "core/task/TaskAnswer.h"

#include <optional>
#include <vector>

namespace carom {

/// All values of a task that a scene needs, with those that the task leaves open chosen.
struct Staging {
    struct Mover {
        double mass = 1;
        Vec2 before;
        Vec2 after;
        Task::Phase phaseBefore = Task::Phase::None;
        Task::Phase phaseAfter = Task::Phase::None;
    };

    /// 0 if the task does not determine it. `pattern` has %1 for the number of the body.
    double valueOf(const QString& pattern, std::size_t body) const { return valueOf(pattern.arg(body + 1)); }
    double valueOf(const QString& name) const { return answer->valueOf(name).value_or(0); }
    /// The task's own, but bodies that move as one and then part have been pushed apart.
    Task::Kind kind() const;
    /// m/s, the greatest of any body.
    double speed() const;

    /// m that take a second or so to cross, at speeds that the eye can follow at all.
    double wayToWatch() const { return speed() < 100 ? 0.6 * speed() : 0; }

    const TaskAnswer* answer = nullptr;
    std::vector<Mover> bodies{};
    double elasticity = 1;
    double contactTime = 0; ///< s; 0 for a collision that takes none.
    bool hasSecondHit = false;
};

/// Scenes in which the bodies meet as the task has it. They need not be valid.
Scene trackSceneOf(const Staging& staging);
Scene planeSceneOf(const Staging& staging);

} // namespace carom
