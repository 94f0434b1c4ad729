#include "core/lesson/StandardSetUps.h"
#include "core/scene/Shuffle.h"
#include "core/text/ImpactText.h"
#include "tests/ui/support/Desk.h"
#include "ui/drawing/Shapes.h"
#include "ui/results/BeforeAndAfterModel.h"

using namespace carom;
using namespace carom::test;

namespace {

QString captionAtFirstHit(const Scene& scene)
{
    Desk desk(scene);
    desk.trigger("nextCollision");
    return desk.text("constructionCaption");
}

} // namespace

class NoticesTest : public QObject {
    Q_OBJECT

private slots:
    void aHitInABoxIsToldInPlainWords()
    {
        // 3 kg at 2 m/s sends 1 kg off at 3 m/s.
        QCOMPARE(captionAtFirstHit(SceneBuilder::walled().ball({3, 2}).ball({1, 2}, {2, 0}, 3)),
                 "Balls 1 and 2 collided. Ball 2 gave 4.5 J of energy to ball 1.");
        // The light ball is the faster, and yet it gains: it goes from 2 m/s to -3.4 m/s.
        QCOMPARE(captionAtFirstHit(SceneBuilder::walled().ball({1, 2}, {2, 0}).ball({4, 2}, {-1, 0}, 9)),
                 "Balls 1 and 2 collided. Ball 2 gave 3.78 J of energy to ball 1.");
        // 2 m/s become 0.5 m/s and 1.5 m/s.
        QCOMPARE(captionAtFirstHit(SceneBuilder::walled().ball({1, 2}, {2, 0}, 8).ball({3, 2}, {}, 8).restitution(0.5)),
                 "Balls 1 and 2 collided. Ball 1 lost 15 J of energy: ball 2 gained 9 J, and the rest became internal "
                 "energy.");
        QCOMPARE(captionAtFirstHit(SceneBuilder::walled().ball({1, 2}, {2, 0})),
                 "Ball 1 hit a wall. It kept its kinetic energy.");
        QCOMPARE(captionAtFirstHit(SceneBuilder::walled().ball({1, 2}, {2, 0}).restitution(1, 0.5)),
                 "Ball 1 hit a wall. 1.5 J of kinetic energy became internal energy.");
        QCOMPARE(captionAtFirstHit(SceneBuilder::walled().fixedBall({3, 2}).ball({1, 2}, {2, 0})),
                 "Balls 1 and 2 collided. It kept its kinetic energy.");
        QCOMPARE(captionAtFirstHit(SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({3, 2}).ball({5, 2}, {-1, 0})),
                 "Several hits at once: Balls 1, 2 and 3.");
    }

    void theEnergyReadsAsInTheTable()
    {
        Desk desk(SceneBuilder::walled().ball({1, 2}, {1.37, 0}, 1.1).ball({3, 2.47}, {}, 0.7));
        desk.trigger("nextCollision");
        BeforeAndAfterModel table;
        table.show(desk.lab().scene(), desk.playback().lastCollision());
        const QString gain = table.index(1, table.columnCount() - 1).data().toString();
        const QString told = "Balls 1 and 2 collided. Ball 1 gave " + gain + " J of energy to ball 2.";
        QVERIFY(desk.text("constructionCaption") == told && desk.notice().isEmpty());
        desk.trigger("showConstruction");
        QCOMPARE(desk.notice(), told);
    }

    void aHitInABoxOpensOnItsEnergyAndIsExplainedOnRequest()
    {
        // 3 kg at 2 m/s send 1 kg off at 3 m/s.
        Desk desk(SceneBuilder::walled().ball({3, 2}).ball({1, 2}, {2, 0}, 3));
        desk.trigger("nextCollision");
        // A label's lines are read without a break.
        const QStringList result{"Ball 1gained 4.5 J", "Ball 2lost 4.5 J", "after", "before"};
        QCOMPARE(desk.arenaLabels(), result);
        desk.click("explainCollision");
        QVERIFY(desk.arenaLabels().contains("line of centres") && !desk.find<QWidget>("explainCollision")->isVisible());
        for (int step = 0; step < 4; ++step) {
            desk.press(Qt::Key_F8);
        }
        QCOMPARE(desk.arenaLabels(), result);

        desk.click("explainCollision");
        desk.trigger("play");
        desk.trigger("nextCollision");
        QCOMPARE(desk.text("constructionCaption"), "Ball 1 hit a wall. It kept its kinetic energy.");
    }

    void whatABallLostIsNeverWrittenOnTheOther()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Scene scene = boxOfBalls();
            edits::shuffle(seed)(scene);
            Desk desk(scene);
            for (int hit = 0; hit < 12; ++hit) {
                desk.trigger("nextCollision");
                desk.arenaLabels();
                const ArenaContext& context = desk.arena().context();
                const std::vector<EnergyChange> changes = energyChangesIn(scene, desk.playback().lastCollision());
                for (const LabelPlacer::Label& label : context.labels.labels()) {
                    const auto gapTo = [&](const EnergyChange& change) {
                        const Vec2 centre = context.geometry->centreOf(change.ball);
                        return length(clamped(centre, label.place.value_or(QRectF())) - centre) -
                               context.geometry->radiusOf(change.ball);
                    };
                    if (const bool lost = label.box.text().contains("lost");
                        changes.size() == 2 && (lost || label.box.text().contains("gained"))) {
                        QVERIFY(label.box.text().startsWith(
                            QString("Ball %1").arg((lost ? changes.front() : changes.back()).ball + 1)));
                        QVERIFY(label.place && gapTo(lost ? changes.back() : changes.front()) >= 0);
                    }
                }
            }
        }
    }

    void theToolThatPlacesSaysHowUntilItIsUsed()
    {
        Desk desk(SceneBuilder::walled().ball({1, 1}));
        desk.click("place");
        QVERIFY(desk.notice().startsWith("Click to place a ball"));
        desk.clickAt({4, 1});
        QVERIFY(desk.lab().scene().ballCount() == 2 && desk.notice().isEmpty());
    }

    void aNoticeLeavesTheArenaItsSizeAndKeepsOffItsBalls()
    {
        Desk desk(SceneBuilder::walled().ball({2, 3.7}, {1, 0}).ball({3.25, 3.7}));
        desk.trigger("showConstruction");
        desk.trigger("nextCollision");
        desk.arena().viewport()->repaint();
        desk.settle();
        const auto* notice = desk.find<QWidget>("notice");
        QVERIFY(notice->isVisible() && desk.arena().context().geometry->floor().contains(notice->geometry()));
        for (const BallState& ball : desk.playback().frame().balls) {
            QVERIFY(!notice->geometry().contains(desk.pixelOf(ball.position)));
        }
        const QRect place = desk.placeOf(&desk.arena());
        emit desk.lab().noticeGiven([] { return QString("word ").repeated(80); });
        desk.settle();
        QCOMPARE(desk.placeOf(&desk.arena()), place);
    }

    void aBallIsDraggedThroughANotice()
    {
        Desk desk(SceneBuilder::walled().ball({3, 2}, {}, 1, 0.5));
        emit desk.lab().noticeGiven([] { return QString("Some words about this and that."); });
        desk.settle();
        auto* notice = desk.find<QWidget>("notice");
        const QPoint grip = desk.pixelOf({3, 2.25});
        notice->move(grip - QPoint(30, notice->height() / 2));
        desk.drag(grip, desk.pixelOf({2, 1.25}));
        QVERIFY(length(desk.playback().frame().balls[0].position - Vec2{2, 1}) < 0.1);
    }
};

CAROM_SUITE(NoticesTest)
#include "tst_Notices.moc"
