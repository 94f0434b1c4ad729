#include "tests/ui/support/Desk.h"
#include "ui/results/BeforeAndAfterModel.h"

using namespace carom;
using namespace carom::test;

namespace {

QString noticeAtFirstHit(const Scene& scene)
{
    Desk desk(scene);
    desk.trigger("nextCollision");
    return desk.notice();
}

} // namespace

class NoticesTest : public QObject {
    Q_OBJECT

private slots:
    void aHitInABoxIsToldInPlainWords()
    {
        // 3 kg at 2 m/s sends 1 kg off at 3 m/s.
        QCOMPARE(noticeAtFirstHit(SceneBuilder::walled().ball({3, 2}).ball({1, 2}, {2, 0}, 3)),
                 "Ball 2 hit ball 1. Ball 2 gave 4.5 J of energy to ball 1.");
        // The light ball comes faster, and yet it gains: it goes from 2 m/s to -3.4 m/s.
        QCOMPARE(noticeAtFirstHit(SceneBuilder::walled().ball({1, 2}, {2, 0}).ball({4, 2}, {-1, 0}, 9)),
                 "Ball 1 hit ball 2. Ball 2 gave 3.78 J of energy to ball 1.");
        // 2 m/s become 0.5 m/s and 1.5 m/s.
        QCOMPARE(
            noticeAtFirstHit(SceneBuilder::walled().ball({1, 2}, {2, 0}, 8).ball({3, 2}, {}, 8).restitution(0.5)),
            "Ball 1 hit ball 2. Ball 1 lost 15 J of energy: ball 2 gained 9 J, and the rest became internal energy.");
        QCOMPARE(noticeAtFirstHit(SceneBuilder::walled().ball({1, 2}, {2, 0})),
                 "Ball 1 hit a wall. It kept its kinetic energy.");
        QCOMPARE(noticeAtFirstHit(SceneBuilder::walled().ball({1, 2}, {2, 0}).restitution(1, 0.5)),
                 "Ball 1 hit a wall. 1.5 J of kinetic energy became internal energy.");
        QCOMPARE(noticeAtFirstHit(SceneBuilder::walled().fixedBall({3, 2}).ball({1, 2}, {2, 0})),
                 "Ball 2 hit ball 1. It kept its kinetic energy.");
        QCOMPARE(noticeAtFirstHit(SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({3, 2}).ball({5, 2}, {-1, 0})),
                 "Several hits at once: Balls 1, 2 and 3.");
    }

    void theEnergyReadsAsInTheTable()
    {
        Desk desk(SceneBuilder::walled().ball({1, 2}, {1.37, 0}, 1.1).ball({3, 2.47}, {}, 0.7));
        desk.trigger("nextCollision");
        BeforeAndAfterModel table;
        table.show(desk.lab().scene(), desk.playback().lastCollision());
        const QString gain = table.index(1, table.columnCount() - 1).data().toString();
        QCOMPARE(desk.notice(), "Ball 1 hit ball 2. Ball 1 gave " + gain + " J of energy to ball 2.");
    }

    void aNoticeLeavesTheArenaItsSizeAndKeepsOffItsBalls()
    {
        Desk desk(SceneBuilder::walled().ball({2, 3.7}, {1, 0}).ball({3.25, 3.7}));
        desk.trigger("nextCollision");
        desk.arena().viewport()->repaint();
        desk.settle();
        const auto* notice = desk.find<QWidget>("notice");
        QVERIFY(notice->isVisible() && desk.arena().viewport()->rect().contains(notice->geometry()));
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
