#pragma once

#include "core/physics/Frame.h"
#include "core/scene/Edits.h"
#include "core/study/Formula.h"

#include <QString>

#include <span>

namespace carom {

class Reaches;

/// What a named value is read from.
struct Observation {
    const Scene& scene;
    const Frame& start;
    const Frame& frame;               ///< The start again, or the end of the run.
    double momentumScale = 0;         ///< kg m/s; beside it, a total may be only rounding.
    std::size_t index = 0;            ///< Of the ball, or of the part that owns the value.
    const Reaches* reaches = nullptr; ///< At the end of the run; null at the start.
};

/// A row of the one table of all that a formula can name or a question can set. docs/formats.md lists them for users.
struct NamedValue {
    enum class Owner : std::uint8_t { Scene, Ball, Spring, Section, Bumper, Push };
    enum class Course : std::uint8_t {
        Constant,
        Changing,
        FromZero, ///< It is 0 at the start of every run.
    };

    QStringView name; ///< Without a ball's number and a prime.
    Owner owner;
    QStringView unit;
    Course course;
    double (*read)(const Observation&);                    ///< NaN if it has no value there.
    double* (*field)(Scene&, std::size_t index) = nullptr; ///< Only for a start value.
    QStringView fileKey{};                                 ///< Its key in a scene file, if a question can set it.
    /// For a start value whose change takes more than storing it.
    Edit (*change)(BallIndex, double) = nullptr;
    Sense sense = Sense::Signed;
};

std::span<const NamedValue> namedValues();

/// How many such owners the scene has.
std::size_t countOf(NamedValue::Owner owner, const Scene& scene);

/// A name in a formula, such as vx2'.
struct ValueName {
    const NamedValue* value = nullptr;
    std::size_t index = 0;
    bool atEnd = false;

    /// Nothing if it is unknown.
    static std::optional<ValueName> parse(const QString& text);
    /// Whether the scene has its ball or part.
    bool existsIn(const Scene& scene) const;
    /// The other way round from parse().
    QString text() const;
    bool isStartValue() const { return !atEnd && (value->field || value->change); }
    /// NaN if the scene lacks it.
    double atStartOf(const Scene& scene) const;
    /// For a start value.
    Edit setTo(double number) const;
    friend bool operator==(const ValueName&, const ValueName&) = default;
};

} // namespace carom
