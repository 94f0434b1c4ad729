#pragma once

// Tells from one heading what its column holds.

#include <QString>

#include <optional>

namespace carom {

struct RecordedUnit {
    enum class Kind : std::uint8_t { None, Length, Time, Other };

    Kind kind = Kind::None;
    QString symbol{};  ///< One that a RecordedColumn can have, or empty.
    double factor = 1; ///< Brings a unit without such a symbol, as km, to the one above.
};

/// With or without brackets. Of the kind None if the text is no unit.
RecordedUnit recordedUnitOf(const QString& text);
/// How many of the unit `symbol` make one `unit`; nothing if that is not known, as for pixels.
std::optional<double> ratioOf(const RecordedUnit& unit, const QString& symbol);

enum class ColumnRole : std::uint8_t {
    Unused, ///< Plainly neither a time nor a position, as a velocity.
    Unknown,
    Time,
    Frame,
    Position,
    LikelyPosition, ///< Only its unit, a body's name or a vague word suggests it.
    RunLabel,
    BodyLabel,
};

struct RecordedHeading {
    QString title;
    RecordedUnit unit{};
    ColumnRole role = ColumnRole::Unused;
    QString run{};
    QChar axis{};   ///< 'x', 'y' or null.
    QString body{}; ///< The title without the axis, which the x and y of one body share.

    bool isPosition() const { return role == ColumnRole::Position || role == ColumnRole::LikelyPosition; }
};

/// `unitBelow` is the column's cell in a row of units.
RecordedHeading recordedHeadingOf(const QString& text, const QString& unitBelow = {});
/// What stands before a colon or behind the unit, where Vernier and PASCO put a run's name; empty if nothing does.
QString affixOf(const QString& heading);
/// Such as "Run #2" or "Versuch 2", anywhere in the text; empty if there is none.
QString runNameIn(const QString& text);
/// Whether the text is such as "mass A" or "Wagen 2".
bool namesBody(const QString& text);
/// The last number in a title, by which bodies are counted.
std::optional<int> numberInTitle(const QString& title);

} // namespace carom
