#include "core/measure/MeasuredBalance.h"
#include "core/measure/MeasuredModel.h"
#include "core/scene/Validation.h"
#include "core/timeline/Timeline.h"
#include "tests/core/measure/MadeRecordings.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

namespace {

struct ModelledRun {
    RunAnalysis analysis;
    MeasuredModel model;
};

ModelledRun modelledRun(MeasuredMotion motion, const Masses& masses = {})
{
    RunAnalysis analysis = analyse(std::move(motion));
    MeasuredModel model = modelOf(analysis, 0, masses).value_or(MeasuredModel());
    return {std::move(analysis), std::move(model)};
}

ModelledRun exactRunOf(const std::vector<TruePath>& paths, const Masses& masses = {}, bool isInPlane = false)
{
    Random random(1);
    return modelledRun(MadeSensor{.noise = 0, .isInPlane = isInPlane}.record(paths, random), masses);
}

std::vector<BallState> modelStatesAt(const MeasuredModel& model, double time)
{
    Timeline timeline(std::make_shared<const Scene>(model.scene));
    timeline.seek(time - model.start);
    return timeline.frame().balls;
}

/// Whether it is valid, holds the points, and collides at the measured time and place.
QString faultOfModel(const ModelledRun& run)
{
    const auto& [analysis, model] = run;
    if (model.scene.balls.empty() || findProblem(model.scene) || analysis.collisions.empty()) {
        return "no valid model";
    }
    const MeasuredCollision& collision = analysis.collisions[0];
    Timeline timeline(std::make_shared<const Scene>(model.scene));
    timeline.seekNextImpact(beforeStart, model.duration);
    QString fault = mismatch(model.start + timeline.timeReached(), collision.time, 1e-6);
    for (std::size_t body = 0; body < collision.bodies.size(); ++body) {
        fault += mismatch(timeline.frame().balls[body].position - model.shifts.at(body),
                          collision.bodies[body].before.flight.position, 0.002);
        const auto& [times, positions] = analysis.motion.bodies[body];
        for (std::size_t row = 0; row < times.size(); ++row) {
            const Vec2 place = positions[row] + model.shifts.at(body);
            const bool isInside =
                place.x > 0 && place.y > 0 && place.x < model.scene.arena.width && place.y < model.scene.arena.height;
            fault +=
                isInside || times[row] < model.start || times[row] > model.start + model.duration ? "" : "outside ";
        }
    }
    return fault;
}

} // namespace

class MeasuredModelTest : public QObject {
    Q_OBJECT

private slots:
    void meetsAtTheMeasuredTimeAndPlace()
    {
        int agreeing = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const bool isInPlane = seed % 2 == 1;
            MadeHit hit = randomHit(random, isInPlane);
            hit.isAgainstWall = seed % 5 == 0 && hit.restitution > 0.2;
            if (seed % 3 == 0) {
                hit.before = {-hit.before[0], -hit.before[1]};
                hit.normal = -hit.normal;
            }
            MeasuredMotion motion = MadeSensor{.isInPlane = isInPlane}.record(hit.paths(), random);
            motion.hasSeparateSensors = seed % 4 == 0;
            const ModelledRun run = modelledRun(motion, {hit.masses[0], hit.masses[1]});
            QVERIFY2(faultOfModel(run).isEmpty(), qPrintable(QString::number(seed) + ": " + faultOfModel(run)));
            const Parting parting = partingOf(run.analysis, 0, run.model);
            QVERIFY2(parting.distance < 0.04, qPrintable(QString::number(seed)));
            agreeing += parting.isWithinNoise ? 1 : 0;
        }
        QVERIFY2(agreeing >= 180, qPrintable(QString::number(agreeing)));
    }

    void takesSizeFrictionAndMassesFromTheMotion()
    {
        const ModelledRun run = exactRunOf(MadeHit{.slowing = 0.05}.paths(), {0.25, std::nullopt});
        const Scene& scene = run.model.scene;
        COMPARE_WITHIN(scene.balls.at(1).mass, 0.5, 1e-9);
        COMPARE_WITHIN(scene.balls[0].radius + scene.balls[1].radius, 0.1, 1e-9);
        COMPARE_WITHIN(scene.restitution, 0.8, 1e-9);
        COMPARE_WITHIN(scene.sections.at(0).friction * scene.gravity, 0.05, 1e-9);
        QVERIFY(partingOf(run.analysis, 0, run.model).isWithinNoise);
        QVERIFY(exactRunOf(MadeHit().paths()).model.scene.sections.empty());
        QVERIFY(exactRunOf(MadeHit{.restitution = 0}.paths()).model.scene.stick);
        QCOMPARE(exactRunOf(MadeHit{.restitution = 1.05}.paths()).model.scene.restitution, 1);
    }

    void keepsTheMomentumOfTheTypedMasses()
    {
        // Equal masses at e = 0.8 leave at 0.06 and 0.54 m/s. The true ones, 1 to 2, leave at -0.12 and 0.36 m/s.
        const ModelledRun run = exactRunOf(MadeHit().paths(), {1, 1});
        const std::vector<BallState> states = modelStatesAt(run.model, 1.5);
        COMPARE_WITHIN(states[0].velocity, vec(0.06, 0), 1e-9);
        COMPARE_WITHIN(states[1].velocity, vec(0.54, 0), 1e-9);
        const Parting parting = partingOf(run.analysis, 0, run.model);
        QVERIFY(!parting.isWithinNoise && !parting.impulseAngle);
        COMPARE_WITHIN(parting.distance, 0.18 * (run.analysis.collisions[0].after.to - 1.007), 1e-9);
    }

    void releasesASpring()
    {
        const ModelledRun run =
            exactRunOf({pathWithChanges(1, {{1.01, 0.4, 0}}), pathWithChanges(0.8, {{1.01, -0.2, 0}})}, {1, 2});
        VERIFY_SILENT(faultOfModel(run));
        COMPARE_WITHIN(run.model.scene.springs.at(0).energy, 0.12, 1e-9);
        QVERIFY(partingOf(run.analysis, 0, run.model).isWithinNoise);
    }

    void givesPointsASize()
    {
        const ModelledRun run =
            modelledRun(typedTable({{0, 2, 4, 6, 8, 9, 10, 11, 12}, {8, 8, 8, 8, 8, 9, 10, 11, 12}}));
        VERIFY_SILENT(faultOfModel(run));
        QVERIFY(partingOf(run.analysis, 0, run.model).isWithinNoise);
    }

    void letsABallFall()
    {
        const MadeHit inPlane{.before = {{{0.5, -6}}}, .normal = {0, -1}, .fall = {0, -9.7}, .isAgainstWall = true};
        const MadeHit onLine{
            .before = {{{-6, 0}}}, .restitution = 0.9, .normal = {-1, 0}, .fall = {-9.7, 0}, .isAgainstWall = true};
        for (MadeHit hit : {inPlane, onLine}) {
            hit.time = 0.51;
            Random random(1);
            const ModelledRun run = modelledRun(
                MadeSensor{.duration = 1, .noise = 0, .isInPlane = hit.fall.y < 0}.record(hit.paths(), random));
            VERIFY_SILENT(faultOfModel(run));
            COMPARE_WITHIN(run.model.scene.gravity, 9.7, 1e-6);
            QVERIFY(partingOf(run.analysis, 0, run.model).isWithinNoise);
        }
    }

    void namesTheAngleOfARubbingImpulse()
    {
        // The second puck lies 0.02 m to the side of where the impulse points, at 0.1 m along it.
        const std::vector<TruePath> paths = MadeHit().paths();
        const ModelledRun run =
            exactRunOf({paths[0], [&](double time) { return paths[1](time) + vec(0, 0.02); }}, {}, true);
        const Parting parting = partingOf(run.analysis, 0, run.model);
        COMPARE_WITHIN(parting.impulseAngle.value_or(0), 11.31, 0.01);
        QVERIFY(!parting.isWithinNoise);
    }

    void letsPucksStickAndCircle()
    {
        // Equal pucks meet at 30°. Their centre goes on at 0.2 m/s, and 0.2 m/s across 0.1 m turn them at 2 rad/s.
        const auto puck = [](double side) {
            return [=](double time) {
                const double delay = time - 1.01;
                const Vec2 arm = fromPolar(0.05, 30);
                return vec(0.2 * delay, 0) + (delay < 0 ? arm - vec(0.2 * delay, 0) : rotated(arm, 2 * delay)) * side;
            };
        };
        Random random(1);
        const ModelledRun run =
            modelledRun(MadeSensor{.noise = 0.0002, .isInPlane = true}.record({puck(-1), puck(1)}, random), {1, 1});
        VERIFY_SILENT(faultOfModel(run));
        QVERIFY(run.model.scene.stick);
        const Uncertain restitution = run.analysis.collisions[0].restitution.value_or(Uncertain{1});
        COMPARE_WITHIN(restitution.value, 0, 2 * restitution.error);
    }

    void followsAFreeMotion()
    {
        const ModelledRun thrown =
            exactRunOf({[](double time) { return vec(time, 9 * time - 4.9 * time * time); }}, {}, true);
        QVERIFY(thrown.model.scene.isFromSide && partingOf(thrown.analysis, 0, thrown.model).isWithinNoise);
        const ModelledRun crossing = exactRunOf({pathWithChanges(0, {{-1, 0.5, 0}}), pathWithChanges(1, {})});
        QCOMPARE(crossing.model.scene.balls.size(), 2U);
        QVERIFY(partingOf(crossing.analysis, 0, crossing.model).isWithinNoise);
    }

    void startsFromLightGates()
    {
        // Each row keeps the momentum of 1 kg and 2 kg.
        for (const std::array<double, 4>& row : std::vector<std::array<double, 4>>{{0.6, 0, -0.2, 0.4},
                                                                                   {0, 0.3, 0.4, 0.1},
                                                                                   {0.6, 0, 0.2, 0.2},
                                                                                   {0, 0, -0.4, 0.2},
                                                                                   {0.1, 0.1, 0.1, 0.1}}) {
            const auto collision = collisionAtGates({}, {{}, {row[0], row[1], row[2], row[3]}});
            const MeasuredModel model =
                modelAtGates(collision.value_or(MeasuredCollision()), {1, 2}).value_or(MeasuredModel());
            QCOMPARE(model.scene.balls.size(), 2U);
            for (const std::size_t body : {0U, 1U}) {
                COMPARE_WITHIN(modelStatesAt(model, -0.01)[body].velocity.x, row.at(body), 1e-9);
                COMPARE_WITHIN(modelStatesAt(model, 0.01)[body].velocity.x, row.at(2 + body), 1e-9);
            }
        }
    }
};

CAROM_SUITE(MeasuredModelTest)
#include "tst_MeasuredModel.moc"
