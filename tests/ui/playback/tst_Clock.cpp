#include "tests/ui/support/Desk.h"
#include "ui/widgets/NumberField.h"

using namespace carom;
using namespace carom::test;

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedUnitOfTimeStaysOnTheClockAndTheFrameLength()
    {
        Desk desk;
        desk.type("time", "250 ms");
        QCOMPARE(desk.playback().time(), 0.25);
        QCOMPARE(desk.text("time"), "250");
        desk.type("frameLength", "20");
        QCOMPARE(desk.find<NumberField>("frameLength")->unit().symbol(), "ms");
        desk.trigger("nextFrame");
        QCOMPARE(desk.playback().time(), 0.26);
        QCOMPARE(desk.text("time"), "260");

        desk.lab().undo();
        QCOMPARE(desk.find<NumberField>("time")->unit().symbol(), "s");
        QCOMPARE(desk.text("time"), "0.26");
        QCOMPARE(desk.text("frameLength"), "0.02");
        QVERIFY(!desk.window().isWindowModified());
    }

    void aTimeInTheShownUnitOrARefusedOneIsNoEdit()
    {
        Desk desk;
        desk.type("time", "0.5 s");
        desk.type("time", "-3 ms");
        QVERIFY(desk.refusal().contains("must be from 0"));
        QVERIFY(desk.playback().time() == 0.5 && !desk.lab().document().undoLabel());
    }
};

CAROM_SUITE(ClockTest)
#include "tst_Clock.moc"
