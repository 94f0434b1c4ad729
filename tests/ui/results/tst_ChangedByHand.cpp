#include "tests/ui/support/Desk.h"
#include "ui/results/HandMoves.h"
#include "ui/shell/ResultTabs.h"
#include "ui/trials/TrialsModel.h"

#include <QComboBox>
#include <QTreeWidget>

using namespace carom;
using namespace carom::test;

/// What the results say about a run that a hand has changed.
class ChangedByHandTest : public QObject {
    Q_OBJECT

    /// Balls 2 and 3 meet after 1.5 s, and swap their velocities. Ball 1 stands aside.
    static Scene threeBalls()
    {
        Scene scene = SceneBuilder::walled().ball({1, 3}).ball({1, 1}, {1, 0}).ball({3, 1});
        scene.editing = Editing::Now;
        return scene;
    }

    /// Balls at rest in rows of ten, whose masses are 1 kg to `kinds` kg in turn.
    static Scene manyBalls(int count, int kinds)
    {
        SceneBuilder builder = SceneBuilder::walled(11, 11);
        for (int ball = 0; ball < count; ++ball) {
            const int row = ball / 10;
            builder.ball({1.0 + ball % 10, 1.0 + row}, {}, 1 + ball % kinds);
        }
        Scene scene = builder;
        scene.editing = Editing::Now;
        return scene;
    }

private slots:
    void theListTellsWhatTheHandDid()
    {
        Desk desk(threeBalls());
        const Text label = [] { return "Edit"; };
        desk.seeker().seek(1);
        QVERIFY(!desk.lab().edit(label, edits::setVelocity(0, {0.1, 0})));
        desk.seeker().seek(2);
        QVERIFY(!desk.lab().edit(label, edits::addBallAt({5, 3})));
        desk.seeker().seek(2.1);
        QVERIFY(!desk.lab().edit(label, edits::removeBalls({0})));
        desk.showTab("results", static_cast<int>(Page::Table));
        desk.trigger("listCollisions");
        auto* list = desk.find<QTreeWidget>("collisionList");
        QStringList rows;
        rows.reserve(list->topLevelItemCount());
        for (int row = 0; row < list->topLevelItemCount(); ++row) {
            rows << list->topLevelItem(row)->text(2);
        }
        QCOMPARE(rows,
                 QStringList({"By hand: ball 1", "Balls 2 and 3", "By hand: ball 4 added", "By hand: ball 1 removed"}));
        desk.click(list->viewport(), list->visualItemRect(list->topLevelItem(0)).center());
        COMPARE_NEAR(desk.playback().time(), 1);
        QCOMPARE(list->topLevelItemCount(), 4);
        QCOMPARE(list->currentItem(), list->topLevelItem(0));
    }

    void lettingGoAndThrowingAreOneMove()
    {
        const Changes changes = Changes()
                                    .with({.time = 1, .held = {0}})
                                    .with({.time = 2})
                                    .with({.time = 2, .balls = {{.ball = 0, .velocity = Vec2{1, 0}}}});
        const auto start = std::make_shared<const Scene>(threeBalls());
        Legs legs(start, changes);
        for (std::size_t step = 1; step <= changes.size(); ++step) {
            legs.note(start, step, 0);
        }
        QCOMPARE(handMovesAround(legs, 0, 3, 3, 0.3).all.size(), 1U);
    }

    void aCarryIsOneMoveAndOnlyThoseNearbyAreListed()
    {
        constexpr std::size_t count = 60'000;
        const auto start = std::make_shared<const Scene>(threeBalls());
        for (const std::size_t length : {count, std::size_t{60}}) { // Each carry ends with a throw.
            Changes changes;
            for (std::size_t step = 1; step <= count; ++step) {
                Change change{.time = static_cast<double>(step) / 60, .balls = {{.ball = 0, .position = Vec2{1, 3}}}};
                change.held.resize(step % length == 0 ? 0 : 1);
                changes = changes.with(std::move(change));
            }
            Legs legs(start, changes);
            for (std::size_t step = 1; step <= count; ++step) {
                legs.note(start, step, 0);
            }
            const HandMoves moves = handMovesAround(legs, 0, 500, 1000, 0.3);
            QCOMPARE(moves.all.size(), length == count ? 1U : 200U);
            QVERIFY(moves.from < 500 && moves.until > 500);
            for (const HandMove& move : moves.all) {
                QVERIFY(move.first % length == 0 && move.last == move.first + length - 1);
            }
        }
    }

    void theCollisionStaysUpUntilPlay()
    {
        Desk desk(threeBalls());
        for (const char* step : {"nextCollision", "previousFrame", "nextFrame", "nextFrame"}) {
            desk.trigger(step);
            QVERIFY2(desk.find<ResultTabs>()->page() == Page::Table, step);
        }
        desk.trigger("play");
        QVERIFY(desk.find<ResultTabs>()->page() == Page::Charts);
    }

    void manyNewBallsLeaveTheChartsUp()
    {
        for (const int kinds : {4, 5}) {
            Desk desk(manyBalls(3, 1));
            QVERIFY(!desk.lab().edit([] { return "Add"; }, edits::replaceScene(manyBalls(80, kinds))));
            desk.settle();
            QVERIFY(desk.find<ResultTabs>()->page() == Page::Charts);
            QCOMPARE(desk.find<ResultTabs>()->isTabVisible(static_cast<int>(Page::Gas)), kinds == 4);
        }
    }

    void theTrialsPlotTheBallsOfTheirColumns()
    {
        Desk desk(manyBalls(31, 1));
        desk.showTab("results", static_cast<int>(Page::Trials));
        desk.lab().selection().set({30});
        desk.settle();
        QStringList columns;
        std::ranges::transform(desk.find<TrialsModel>()->values(), std::back_inserter(columns), &ValueName::text);
        QCOMPARE(columns, QStringList({"v1'", "v2'", "v3'", "v4'", "v31'"}));
        const auto* plotted = desk.find<QComboBox>("plotUp");
        QVERIFY(std::ranges::all_of(columns, [&](const QString& name) { return plotted->findData(name) >= 0; }));
        QVERIFY(plotted->findData("v5'") < 0 && columns.contains(plotted->currentData().toString()));
    }

    void aCollisionBeforeTheChangeIsNotDenied()
    {
        Desk desk(threeBalls());
        desk.seeker().seek(2);
        QVERIFY(!desk.lab().edit([] { return "Delete"; }, edits::removeBalls({0})));
        desk.showTab("results", static_cast<int>(Page::Table));
        desk.trigger("listCollisions");
        QCOMPARE(desk.find<QTreeWidget>("collisionList")->topLevelItem(0)->text(2), "Balls 2 and 3");
        desk.trigger("showWorking");
        QCOMPARE(desk.text("workingTitle"), "The last collision was before a change by hand.");
        desk.trigger("showWorking");
        desk.trigger("previousCollision");
        QCOMPARE(desk.text("energyVerdict"), "● Ball 2 lost 0.5 J ● Ball 3 gained 0.5 J");
    }

    void theTrialsAreAboutTheStart()
    {
        Desk desk(threeBalls());
        desk.seeker().seek(2);
        desk.showTab("results", static_cast<int>(Page::Trials));
        const TrialsModel& trials = *desk.find<TrialsModel>();
        QVERIFY(trials.rows().size() == 1 && trials.rows().front().wasSeen);
        desk.trigger("add");
        QVERIFY(trials.rows().size() == 1 && !trials.rows().front().wasSeen);
        QCOMPARE(trials.rows().front().trial.scene->ballCount(), 3U);
        QCOMPARE(desk.lab().featuredBallsOfStart(12).size(), 3U);
        desk.lab().selection().set({1, 3});
        QCOMPARE(desk.lab().featuredBallsOfStart(2), std::vector<BallIndex>{1});
        desk.trigger("undo");
        QVERIFY(trials.rows().front().wasSeen);
    }
};

CAROM_SUITE(ChangedByHandTest)
#include "tst_ChangedByHand.moc"
