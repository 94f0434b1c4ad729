#include "core/exact/schedule/EventQueue.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace carom;

class EventQueueTest : public QObject {
    Q_OBJECT

private slots:
    void alwaysGivesWhatASearchOfAllEventsFinds_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<bool>("ties");
        for (const int count : {1, 64, 65, 500}) {
            QTest::addRow("%d spread out", count) << count << false;
            QTest::addRow("%d with ties", count) << count << true;
        }
    }

    void alwaysGivesWhatASearchOfAllEventsFinds()
    {
        const QFETCH(int, count);
        const QFETCH(bool, ties);
        Random random(count);
        std::vector<Event> events(count);
        EventQueue queue;
        queue.reset(count);
        double now = 0;
        const auto renew = [&](BallIndex ball, bool mayNeverCome) {
            const double delay = ties ? random.below(3) : std::exp(random.between(-12, 2));
            events[ball] = {
                {mayNeverCome && random.below(10) == 0 ? never : now + delay}, Event::Kind::Boundary, ball, ball};
            queue.set(events[ball]);
        };
        for (BallIndex ball = 0; ball < events.size(); ++ball) {
            renew(ball, ball > 0);
        }
        for (int step = 0; step < 4000; ++step) {
            const Event earliest = queue.earliest([] {}, [](std::span<const BallIndex>, double) {});
            QVERIFY(earliest == std::ranges::min(events, std::less{}));
            now = earliest.time.seconds;
            renew(random.below(count), true);
            renew(earliest.ball, false);
        }
    }
};

CAROM_SUITE(EventQueueTest)
#include "tst_EventQueue.moc"
