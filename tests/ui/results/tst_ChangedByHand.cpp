#include "tests/ui/support/Desk.h"
#include "ui/trials/TrialsModel.h"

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

private slots:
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
