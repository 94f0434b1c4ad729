#include "core/measure/MeasuredBalance.h"
#include "tests/core/measure/MadeRecordings.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

namespace {

/// How often the truth lies within two stated uncertainties, and how wide those are.
struct TruthTally {
    double count = 0;
    double within = 0;
    double squares = 0;
    std::vector<double> errors{};

    void add(Uncertain found, double truth)
    {
        const double miss = std::abs(found.value - truth);
        ++count;
        within += miss <= 2 * found.error + 1e-9 ? 1 : 0;
        squares += found.error > 0 ? std::pow(miss / found.error, 2) : 0;
        errors.push_back(found.error);
    }
    double share() const { return within / count; }
    /// 1 if the uncertainties are just as wide as they should be.
    double usedWidth() const { return std::sqrt(squares / count); }
    double medianError()
    {
        std::ranges::sort(errors);
        return errors.at(errors.size() / 2);
    }
};

struct TruthCase {
    const char* name;
    MadeSensor sensor;
    double widestRestitution; ///< The median uncertainty of e must be below it.
    std::function<void(MadeHit&)> change = [](MadeHit&) {};
    bool isReversed = false;
};

std::vector<TruthCase> truthCases()
{
    const auto againstWall = [](MadeHit& hit) {
        hit.isAgainstWall = true;
        hit.restitution = 0.3 + 0.7 * hit.restitution;
    };
    const auto bouncing = [=](MadeHit& hit) {
        againstWall(hit);
        hit = {.before = {{{0.5, -4}}},
               .restitution = hit.restitution,
               .time = hit.time / 2,
               .normal = {0, -1},
               .fall = {0, -9.81},
               .isAgainstWall = true};
    };
    const auto magnetic = [](MadeHit& hit) {
        hit.contact = 0.2;
        hit.isMagnetic = true;
    };
    return {{"line", {}, 0.01},
            {"plane", {.rate = 30, .isInPlane = true}, 0.02},
            {"10 Hz", {.rate = 10, .noise = 0.001}, 0.03},
            {"eleven samples", {.rate = 5, .noise = 0.001}, 0.04},
            {"1 kHz", {.rate = 1000, .noise = 0.001}, 0.005},
            {"rounded positions", {.noise = 0, .rounding = 0.001}, 0.01},
            {"rounded times", {.rate = 75, .noise = 0.0002, .rounding = 0.001, .timeDecimal = 0.01}, 0.01},
            {"gaps", {.lostShare = 0.2}, 0.01},
            {"rounded times with gaps", {.rate = 30, .timeDecimal = 0.01, .lostShare = 0.1}, 0.01},
            {"correlated noise", {.rate = 100, .memory = 0.7}, 0.015},
            {"air drag",
             {},
             0.01,
             [](MadeHit& hit) {
                 hit.slowing = 0;
                 hit.drag = 0.1;
             }},
            {"reversed sensor", {}, 0.01, [](MadeHit&) {}, true},
            {"spring", {.rate = 100}, 0.01, [](MadeHit& hit) { hit.contact = 0.15; }},
            {"magnets", {}, 0.02, magnetic},
            {"magnets in the plane", {.isInPlane = true}, 0.03, magnetic},
            {"wall", {}, 0.01, againstWall},
            {"wall in the plane", {.isInPlane = true}, 0.02, againstWall},
            {"bouncing ball", {.rate = 30, .duration = 1, .noise = 0.002, .isInPlane = true}, 0.02, bouncing}};
}

MeasuredMotion recordCase(const TruthCase& kind, const MadeHit& hit, Random& random)
{
    MeasuredMotion motion = kind.sensor.record(hit.paths(), random);
    motion.hasSeparateSensors = kind.isReversed;
    for (Vec2& position : motion.bodies.back().positions) {
        position.x = kind.isReversed ? 2 - position.x : position.x;
    }
    return motion;
}

} // namespace

class MeasuredTruthTest : public QObject {
    Q_OBJECT

private slots:
    void liesWithinTwoUncertainties_data()
    {
        QTest::addColumn<int>("row");
        for (int row = 0; const TruthCase& kind : truthCases()) {
            QTest::newRow(kind.name) << row++;
        }
    }

    void liesWithinTwoUncertainties()
    {
        QFETCH(int, row);
        const TruthCase kind = truthCases().at(static_cast<std::size_t>(row));
        const int runs = qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 150;
        TruthTally velocities;
        TruthTally restitutions;
        TruthTally momenta;
        int missed = 0;
        for (int seed = 0; seed < runs; ++seed) {
            Random random(static_cast<std::uint64_t>(100'000 * row + seed));
            MadeHit hit = randomHit(random, kind.sensor.isInPlane);
            kind.change(hit);
            const RunAnalysis analysis = analyse(recordCase(kind, hit, random));
            if (analysis.collisions.size() != 1 || std::abs(analysis.collisions[0].time - hit.time) > 0.02) {
                ++missed;
                continue;
            }
            const MeasuredBalance balance =
                balanceOf(analysis.collisions[0], {hit.masses[0], hit.masses[1]}).value_or(MeasuredBalance());
            for (std::size_t body = 0; body < analysis.motion.bodies.size(); ++body) {
                velocities.add(balance.before.velocities.at(body)[0], hit.before.at(body).x);
                velocities.add(balance.after.velocities.at(body)[0], hit.after(body).x);
            }
            restitutions.add(balance.restitution.value_or(Uncertain{-1}), hit.restitution);
            momenta.add(balance.after.momentum[0],
                        hit.masses[0] * hit.after(0).x + (hit.isAgainstWall ? 0 : hit.masses[1] * hit.after(1).x));
        }
        const QString report =
            QString::asprintf("missed %d; within: v %.3f, p %.3f, e %.3f; width used %.2f, %.2f; error of e %.4f",
                              missed, velocities.share(), momenta.share(), restitutions.share(), velocities.usedWidth(),
                              restitutions.usedWidth(), restitutions.medianError());
        qInfo("%s", qPrintable(report));
        QVERIFY(100 * missed <= runs);
        QVERIFY(std::min({velocities.share(), momenta.share(), restitutions.share()}) >= 0.9);
        QVERIFY(std::min(velocities.usedWidth(), restitutions.usedWidth()) > 0.5);
        QVERIFY(restitutions.medianError() < kind.widestRestitution);
    }
};

CAROM_SUITE(MeasuredTruthTest)
#include "tst_MeasuredTruth.moc"
