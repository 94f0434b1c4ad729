#pragma once

#include "core/physics/Frame.h"
#include "tests/support/Suites.h"

#include <QTest>

/// Compares numbers or vectors to within an absolute tolerance.
#define COMPARE_WITHIN(actual, expected, tolerance)                                                                    \
    do {                                                                                                               \
        const QString mismatch = carom::test::mismatch(actual, expected, tolerance);                                   \
        QVERIFY2(mismatch.isEmpty(), qPrintable(#actual " is " + mismatch));                                           \
    } while (false)
#define COMPARE_NEAR(actual, expected) COMPARE_WITHIN(actual, expected, 1e-12)

/// Fails with the text that `complaint` gives, unless that is empty.
#define VERIFY_SILENT(complaint)                                                                                       \
    do {                                                                                                               \
        const QString said = complaint;                                                                                \
        QVERIFY2(said.isEmpty(), qPrintable(said));                                                                    \
    } while (false)

namespace carom::test {

/// Each of these gives an empty text when all is well.
QString mismatch(double actual, double expected, double tolerance);
QString mismatch(Vec2 actual, Vec2 expected, double tolerance);
QString mismatch(const std::vector<BallState>& actual, const std::vector<BallState>& expected, double tolerance);

/// Checks overlap, escape, energy and momentum by plain sums that share no code with the engine.
QString brokenLaw(const Scene& scene, const Frame& frame);

inline Vec2 vec(double x, double y)
{
    return {x, y};
}

} // namespace carom::test
