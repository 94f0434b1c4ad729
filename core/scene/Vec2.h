#pragma once

#include <cmath>
#include <numbers>

namespace carom {

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/// The vector after a quarter turn anticlockwise.
constexpr Vec2 perpendicular(Vec2 a)
{
    return {-a.y, a.x};
}

inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

/// The larger component's size: a cheap stand-in for the length in error bounds.
inline double maxNorm(Vec2 a)
{
    const double x = std::abs(a.x);
    const double y = std::abs(a.y);
    return x > y ? x : y;
}

/// The vector of length 1 in the same direction. The zero vector stays zero.
inline Vec2 unit(Vec2 a)
{
    const double size = length(a);
    return size > 0 ? a / size : a;
}

inline Vec2 rotated(Vec2 a, double radians)
{
    return a * std::cos(radians) + perpendicular(a) * std::sin(radians);
}

/// The direction in degrees anticlockwise from the x axis, above -180 and up to 180.
inline double degreesOf(Vec2 a)
{
    // Adding zero turns -0 into 0, which atan2 tells apart.
    return std::atan2(a.y + 0.0, a.x + 0.0) * 180 / std::numbers::pi;
}

/// The result is exact along the axes, so that "180 degrees" has no sideways part.
inline Vec2 fromPolar(double size, double degrees)
{
    const double turned = std::remainder(degrees, 360);
    const double rest = std::remainder(turned, 90);
    Vec2 result = rotated({size, 0}, rest * std::numbers::pi / 180);
    for (long quarters = (std::lround((turned - rest) / 90) + 4) % 4; quarters > 0; --quarters) {
        result = perpendicular(result);
    }
    return result + Vec2{};
}

/// The angle between two vectors, from 0 to 180 degrees.
inline double degreesBetween(Vec2 a, Vec2 b)
{
    return degreesOf({dot(a, b), std::abs(cross(a, b))});
}

} // namespace carom
