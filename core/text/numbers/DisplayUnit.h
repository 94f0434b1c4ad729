#pragma once

#include "core/scene/Scene.h"
#include "core/text/numbers/Units.h"

namespace carom {

/// A unit in which values are shown and typed. Its functions take values in SI units, and angles in degrees.
class DisplayUnit {
public:
    /// The SI unit, or the degree. It is that of files, exports, the command line and the working.
    DisplayUnit(Dimension dimension = Dimension::None);

    /// A unit as an author has written it, which need not be one that Carom knows.
    explicit DisplayUnit(const QString& symbol);

    /// The units that a heading offers and that typing can choose, from large to small.
    static std::vector<DisplayUnit> all(Dimension dimension);
    /// The one among all() that is as large as `unit`, however that was spelt.
    static std::optional<DisplayUnit> like(Dimension dimension, const Unit& unit);

    Dimension dimension() const { return m_dimension; }
    /// A symbol is the same in every language.
    const QString& symbol() const { return m_symbol; }
    const Unit& unit() const { return m_unit; }
    bool isSi() const { return m_unit.factor == m_unit.divisor; }
    double toSi(double number) const { return m_unit.toSi(number); }
    double fromSi(double value) const { return m_unit.fromSi(value); }

    /// A start value with its symbol, as formatGiven() writes it.
    QString given(double value) const;
    /// A result with its symbol. Noise beside `scale` reads 0.
    QString reading(double value, double scale = 0) const;

    friend bool operator==(const DisplayUnit& a, const DisplayUnit& b) { return a.m_symbol == b.m_symbol; }
    friend DisplayUnit unitIn(const Scene& scene, Dimension dimension, double size);

private:
    DisplayUnit(Dimension dimension, QString symbol, const Unit& unit);

    Dimension m_dimension;
    QString m_symbol;
    Unit m_unit;
};

/// The unit that the user has typed or chosen, or else the SI unit. Results, such as a column or an axis, tell the
/// `size` that they reach: where the SI unit would give long numbers, it gets a prefix, or for a speed or a momentum a
/// power of ten. Fields and start values tell none.
DisplayUnit unitIn(const Scene& scene, Dimension dimension, double size = 1);
/// The unit of the columns before and after. Values that lie too far apart to share a prefix or a power of ten get
/// none.
DisplayUnit unitIn(const Scene& scene, Dimension dimension, const std::vector<double>& values);

/// A vector with its symbol: both components, or on a track the one along it. `format` writes a number; by default it
/// is rounded as a result.
QString vectorText(Vec2 vector, const Scene& scene, const DisplayUnit& unit, QString (*format)(double) = nullptr);
/// A time of the run with its symbol, as the clock reads it. `timeUnit` is that of the scene's Scales.
QString timeText(const Scene& scene, double seconds, double timeUnit);
/// One result with its symbol, in the unit that suits it. Noise beside `scale` reads 0.
QString readingIn(const Scene& scene, Dimension dimension, double value, double scale = 0);

} // namespace carom
