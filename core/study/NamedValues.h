#pragma once

#include "core/physics/Frame.h"
#include "core/scene/Edits.h"
#include "core/study/Formula.h"

#include <QString>

#include <span>

namespace carom {

class Reaches;

/// Which ball, spring, section, bumper, push or wall has a value. It is 0 for the scene itself.
using OwnerIndex = BallIndex;

/// What a value of a run is read from.
struct Observation {
    const Scene& scene;
    const Frame& start;
    const Frame& frame;               ///< The start again, or a later moment.
    double momentumScale = 0;         ///< kg m/s; beside it, a total may be only rounding.
    const Reaches* reaches = nullptr; ///< At the end of the run; null at the start.
    OwnerIndex index = 0;             ///< The ValueName that reads fills it in.
};

/// The kinds of start value in which the versions of a worksheet differ.
enum class Given : std::uint8_t {
    Mass,
    Speed,
    Height,
    Swing,
    Time, ///< At which a push begins or ends.
    Energy,
    Stiffness,
    Force,
    Offset, ///< In the plane: how far a ball is off the first one along y.
    Restitution,
    Friction,
    Clock, ///< When a run ends or a spring acts, and the frame rate. They only follow the others.
};

/// All that Carom knows about one value. Formulas, fields, questions, the solver, sweeps, trials, versions, worksheets
/// and exports go by this row. The rows stand in BallValues.cpp, PartValues.cpp, WallValues.cpp and SceneValues.cpp,
/// and docs/formats.md lists them for users.
struct NamedValue {
    /// A Kind is one of the first two kinds of ball in a gas, which a name tells apart by A and B.
    enum class Owner : std::uint8_t { Scene, Ball, Spring, Section, Bumper, Push, Wall, Kind };
    enum class Course : std::uint8_t {
        Constant,
        Changing,
        FromZero, ///< It is 0 at the start of every run.
    };
    /// The lists that offer a value in words. Formulas know it in any case.
    enum class Offered : std::uint8_t { Nowhere, ToAuthors, Everywhere };
    /// Values that are set together take turns: a ball needs a speed before it can be given a direction, and a height
    /// depends on lengths and slopes.
    enum class Turn : std::uint8_t { First, Usual, Late, Last };
    /// What a start value can be, from which ValueRange tells where to look for it in a scene.
    enum class Span : std::uint8_t {
        Positive,
        NotNegative,
        AnySign,
        Share,
        Friction,
        FullTurn,
        HalfTurn,
        BallNumber,
        Size,
        Rise,
        Height,
        AlongX,
        AlongY
    };
    using Condition = bool (*)(const Scene&, OwnerIndex);

    QStringView name;     ///< Without its owner's number and a prime.
    QStringView symbol{}; ///< With # for its owner's number. Without one, the name serves.
    Dimension dimension = Dimension::None;
    Course course = Course::Constant;
    Sense sense = Sense::Signed;
    const char* words = nullptr;         ///< With %1 for "ball 2", or for the number of a part.
    const char* otherWords = nullptr;    ///< The words on a track, where they differ.
    Condition takesOtherWords = nullptr; ///< Where `otherWords` serve, if not on every track.
    Condition applies = nullptr;         ///< Where it is offered; without one, in every scene.

    /// The value in a run; NaN if it has no value there. A constant needs none if `given` tells it.
    double (*read)(const Observation&) = nullptr;
    /// The value as the scene has it; NaN if the owner has none of its own.
    double (*given)(const Scene&, OwnerIndex) = nullptr;
    /// The stored values make up the scene, and so are those that trials compare. Any other follows from them.
    bool isStored = false;
    bool isSwitch = false; ///< The value is 1 or 0.

    /// The one edit of a start value. The scene has its owner.
    Edit (*change)(OwnerIndex, double) = nullptr;
    Turn turn = Turn::Usual;
    Span span = Span::Positive;
    std::optional<Given> scaledAs{}; ///< For a value that versions change by itself.
    QStringView fileKey{};           ///< Under which a question sets it, if that is not its name.

    Offered atStart = course == Course::FromZero ? Offered::Nowhere : Offered::Everywhere;
    Offered atEnd = course == Course::Constant ? Offered::Nowhere : Offered::Everywhere;
    Owner owner = Owner::Scene; ///< The table that has the row fills it in.
};

std::span<const NamedValue> namedValues();

/// How many such owners the scene stores.
std::size_t countOf(NamedValue::Owner owner, const Scene& scene);

/// A name in a formula, such as vx2'.
struct ValueName {
    const NamedValue* value = nullptr;
    OwnerIndex index = 0;
    bool atEnd = false;

    /// Nothing if it is unknown.
    static std::optional<ValueName> parse(QStringView text);
    /// A value of the scene itself. The table must have it.
    static ValueName of(QStringView name);
    /// A value of a ball or a part. The table must have it.
    static ValueName of(QStringView name, std::size_t index);

    /// The text that parse() reads.
    QString text() const;
    ValueName afterwards() const { return {value, index, true}; }
    bool is(QStringView name) const { return value->name == name; }
    bool isOfBall() const { return value->owner == NamedValue::Owner::Ball; }
    bool isMassOrSize() const { return is(u"m") || value->span == NamedValue::Span::Size; }
    bool isStartValue() const { return !atEnd && value->change; }
    /// Whether the scene has its ball or part. A level and smooth track counts as one section.
    bool existsIn(const Scene& scene) const;
    bool appliesTo(const Scene& scene) const;

    /// NaN if it has no value there.
    double readFrom(Observation seen) const;
    /// What a formula reads at the start; NaN if the scene lacks it.
    double atStartOf(const Scene& scene) const;
    /// A start value as fields and tables show it: as typed, and without noise.
    double shownIn(const Scene& scene) const;
    /// The edit of a start value.
    Edit setTo(double number) const;
    /// For a study or a question, which must vary one thing: size stops following mass if this changes either.
    Edit setAloneTo(double number) const;
    friend bool operator==(const ValueName&, const ValueName&) = default;
};

/// Without the last bits of a calculation, so that a height that follows from a place reads as it was typed.
double asTyped(double value);

/// The values whose rows are wanted, of all the scene's owners.
std::vector<ValueName> valuesIn(const Scene& scene, bool (*isWanted)(const NamedValue&));

} // namespace carom
