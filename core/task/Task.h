#pragma once

// A Task is what a textbook prints: a kind of collision, and some of its values as they were typed. Its Theory has
// the cells and the laws of that kind, written in laws/. Givens reads the typed texts, with their Letters.
// In solving/, a Deduction goes from law to law as a student would; where that stalls, a Fit finds numerically what
// else is determined, and a JointStep explains it. TaskAnswer joins these. TaskText and TaskWorking word the result,
// TaskScene builds a scene that shows it, and SceneTask goes the other way.

#include "core/timeline/Moment.h"

#include <QStringList>

#include <array>
#include <memory>

namespace carom {

struct Task {
    enum class Kind : std::uint8_t {
        // Of two bodies:
        Unknown,
        Elastic,
        Bounce,
        Stick,
        Apart, ///< They move as one, and are pushed apart.
        // Of one body:
        Force,
        Wall,
        Jet, ///< A steady stream, which has a mass per time in place of a mass.
    };
    enum class Space : std::uint8_t {
        Line,
        Components,
        Directions,
        FromLine, ///< Directions count from the line of centres, or from the wall.
    };
    /// What a body does before or after the collision. A Push comes only before, and Wall and Coast only after.
    enum class Phase : std::uint8_t { None, Ramp, Slide, Swing, Push, Wall, Coast };
    /// A cell's text as it was typed. One that begins with "?" marks the cell as sought.
    struct Entry {
        QString name;
        QString text;

        bool isFromScene = false; ///< It follows from where the bodies touch, and is no given.

        bool isSought() const { return text.startsWith('?'); }
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    Kind kind = Kind::Unknown;
    Space space = Space::Line;
    std::array<Phase, 2> before{};
    std::array<Phase, 2> after{}; ///< Bodies that stick have only the second.
    bool hasSecondHit = false;    ///< With each other after a wall, and otherwise of body 2 with a third.
    std::vector<Entry> entries{}; ///< In the order of typing.
    int solution = 0;             ///< Which of several is shown.
    /// If it is set, the entries are start values and outcomes of the document's scene, whose run ends there. The
    /// members above `entries` then mean nothing.
    std::optional<Moment> end{};

    int bodies() const { return kind < Kind::Force ? 2 : 1; }
    bool isInPlane() const { return space != Space::Line; }
    /// Empty if nothing was typed there.
    QString textOf(const QString& name) const;
    bool gives(const QString& name) const;
    QStringList sought() const;
    /// An empty text clears the cell.
    Task with(const QString& name, const QString& text) const;
    /// Whether that body can have the phase in a task of this kind and space.
    bool allows(Phase phase, int body, bool isAfter) const;
    bool allowsSecondHit() const;
    /// Without the phases and the space that its kind rules out.
    Task tidied() const;
    friend bool operator==(const Task&, const Task&) = default;
};

using TaskPointer = std::shared_ptr<const Task>;

/// The most entries of a task; no kind has as many cells.
inline constexpr std::size_t mostEntries = 80;
/// Why there cannot be so many entries; empty if there can.
QString refusalOfEntries(std::size_t count);

/// The task that has just these cells, by their names: a second body, the plane or a phase only if one is named.
/// `stick=1` is taken as its kind.
Task taskNaming(std::vector<Task::Entry> entries);

} // namespace carom
