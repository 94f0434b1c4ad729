#include "core/exact/ExactSimulation.h"
#include "core/physics/GasState.h"
#include "core/scene/Gas.h"
#include "core/timeline/Timeline.h"
#include "tests/support/BruteForce.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <numeric>

using namespace carom;
using namespace carom::test;

namespace {

Scene filled(const GasRecipe& recipe, double side = 1, Boundary boundary = Boundary::Walls)
{
    Scene scene;
    scene.arena = {side, side, boundary};
    return std::get<Scene>(applied(fillWithGas(recipe), scene));
}

/// Snapshots far enough apart to be independent, after the gas has settled.
void forSnapshots(const Scene& scene, int count, double interval, const std::function<void(const Frame&)>& style)
{
    ExactSimulation engine(std::make_shared<const Scene>(scene));
    for (int snapshot = 0; snapshot < count; ++snapshot) {
        style(engine.runTo((snapshot + 5) * interval));
    }
}

} // namespace

class GasTest : public QObject {
    Q_OBJECT

private slots:
    void recipesAreMetUpToDensePacking()
    {
        for (const double packing : {0.001, 0.05, 0.6, 0.8}) {
            const Scene scene = std::get<Scene>(standardGas(1000, packing, 4));
            QCOMPARE(scene.ballCount(), 1000U);
            COMPARE_NEAR(gasStateOf(scene, startFrame(scene)).packing, packing);
            VERIFY_SILENT(brokenLaw(scene, startFrame(scene)));
            QVERIFY(scene == std::get<Scene>(standardGas(1000, packing, 4)) &&
                    scene != std::get<Scene>(standardGas(1000, packing, 5)));
        }
        QVERIFY(std::holds_alternative<Problem>(standardGas(1000, 0.95, 4)));
    }

    void equalSpeedsBecomeMaxwells()
    {
        // With all speeds 1 and masses 1, kT is 1/2, so the share slower than v tends to 1 - exp(-v²).
        const Scene scene = filled({{{500}}, GasRecipe::Speeds::Equal, 1});
        std::vector<double> speeds;
        forSnapshots(scene, 20, 0.2, [&](const Frame& frame) {
            std::ranges::copy(gasStateOf(scene, frame).kinds.at(0).speeds, std::back_inserter(speeds));
        });
        std::ranges::sort(speeds);
        const auto count = static_cast<double>(speeds.size());
        for (std::size_t rank = 0; rank < speeds.size(); rank += 100) {
            // Kolmogorov's bound, which chance exceeds once in a thousand.
            COMPARE_WITHIN(static_cast<double>(rank) / count, 1 - std::exp(-speeds[rank] * speeds[rank]),
                           1.95 / std::sqrt(count));
        }
        COMPARE_WITHIN(std::reduce(speeds.begin(), speeds.end()) / count, std::sqrt(std::numbers::pi) / 2, 0.005);
        COMPARE_NEAR(maxwellShareBelow(1, 1, 0.5), 1 - 1 / std::numbers::e);
    }

    void twoKindsShareTheEnergyEqually()
    {
        const Scene scene = filled({{{250}, {250, 4}}, GasRecipe::Speeds::Equal, 1});
        std::array<double, 2> energy{};
        std::array<double, 2> speed{};
        forSnapshots(scene, 40, 0.2, [&](const Frame& frame) {
            const GasState gas = gasStateOf(scene, frame);
            for (const std::size_t kind : {0, 1}) {
                energy.at(kind) += gas.kinds.at(kind).meanEnergy();
                speed.at(kind) += gas.kinds.at(kind).meanSpeed();
            }
        });
        // Three standard errors of 10,000 samples each.
        COMPARE_WITHIN(energy[0] / energy[1], 1, 0.045);
        COMPARE_WITHIN(speed[0] / speed[1], 2, 0.045);
    }

    void thePressureIsThatOfHardDisks()
    {
        // Henderson's PA/NkT for the area open to the centres, acting on the walls' length that they can reach.
        for (const double packing : {0.02, 0.3}) {
            const Scene scene = std::get<Scene>(standardGas(2000, packing, 2));
            const Frame frame = run(scene, packing < 0.1 ? 100 : 12).frame;
            const double side = scene.arena.width - 0.02;
            const double inside = 2000 * std::numbers::pi * 1e-4 / (side * side);
            const double theory =
                (1 + inside * inside / 8) / std::pow(1 - inside, 2) * frame.totals.kineticEnergy / (side * side);
            COMPARE_WITHIN(wallPressure(scene.arena, frame) * scene.arena.width / side / theory, 1, 0.04);
        }
    }

    void giantsAndSpreadingGasesAgreeWithBruteForce()
    {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            const Scene scene = filled({{{120}, {1 + seed / 3, 20, 0.11}}, GasRecipe::Speeds::Maxwell, 1, false, seed},
                                       0.9, static_cast<Boundary>(seed % 3));
            // Each collision magnifies rounding some twenty times, so the comparison ends after a few for each ball.
            VERIFY_SILENT(mismatch(run(scene, 0.4).frame.balls, bruteForce(scene, 0.4), 1e-6));
        }
        // This one outgrows its grid, which is then laid out anew at times that depend on where a replay began.
        const auto cloud = std::make_shared<const Scene>(filled({{{800}}}, 1, Boundary::Open));
        Timeline timeline(cloud, {.leastEventsBetweenCheckpoints = 1});
        for (const double time : {5.0, 0.5, 2.0, 1.0}) {
            timeline.seek(time);
            VERIFY_SILENT(brokenLaw(*cloud, timeline.frame()));
            QVERIFY(timeline.frame() == run(*cloud, time).frame);
        }
    }
};

CAROM_SUITE(GasTest)
#include "tst_Gas.moc"
