#include "tests/ui/support/Desk.h"
#include "ui/playback/ClockButton.h"
#include "ui/playback/TimeSlider.h"
#include "ui/playback/TransportBar.h"
#include "ui/widgets/NumberField.h"

#include <QComboBox>

using namespace carom;
using namespace carom::test;

namespace {

QString captionsIn(const TransportBar& bar)
{
    QStringList captions;
    for (const QToolButton* button : bar.findChildren<QToolButton*>()) {
        captions << static_cast<const ClockButton*>(button)->caption();
    }
    captions.removeAll(QString());
    return captions.join('|');
}

} // namespace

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

    void theButtonsGiveUpTheirWordsOneByOne()
    {
        for (const Language language : allLanguages) {
            Desk desk(obliqueScene(), language);
            QWidget holder;
            auto* bar = new TransportBar(desk.lab(), ClockActions(desk.lab(), &desk.window()));
            bar->setParent(&holder);
            holder.show();
            QCOMPARE(bar->minimumSizeHint().width(), 0);
            const int height = bar->sizeHint().height();
            qsizetype words = 5;
            for (int width = 915; width >= 300; width -= 5) {
                bar->resize(width, height);
                desk.settle();
                const qsizetype left = captionsIn(*bar).split('|', Qt::SkipEmptyParts).size();
                QVERIFY(left == words || left == words - 1);
                words = left;
                QVERIFY(width < 700 || words == 5);
                QVERIFY(width < 500 || (words >= 2 && bar->findChild<QComboBox*>()->isVisible()));
                QVERIFY(bar->findChild<TimeSlider*>()->width() >= 70 && bar->sizeHint().height() == height);
                for (const QWidget* part : bar->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                    QVERIFY(!part->isVisible() || (!isCutShort(*part) && bar->rect().contains(part->geometry())));
                }
            }
        }
    }

    void theButtonsSayWhatTheyDoAndHoldStill()
    {
        Desk desk;
        desk.window().resize(1366, 740);
        desk.settle();
        QCOMPARE(captionsIn(*desk.find<TransportBar>()), "« Collision|‹ Frame|Play|Frame ›|Collision »");
        const QRect slider = desk.placeOf(desk.find<TimeSlider>());
        desk.click("nextCollisionButton");
        desk.click("nextFrameButton");
        desk.click("nextFrameButton");
        desk.click("previousFrameButton");
        COMPARE_NEAR(desk.playback().time(), 1.05);
        desk.click("previousCollisionButton");
        COMPARE_NEAR(desk.playback().time(), 1.0);
        desk.click("playButton");
        QTRY_VERIFY(captionsIn(*desk.find<TransportBar>()).contains("|Pause|"));
        QCOMPARE(desk.placeOf(desk.find<TimeSlider>()), slider);
    }

    void thePaceChangesOnlyIfNothingCouldBeSeenAndSaysSo()
    {
        Desk desk(SceneBuilder::walled().ball({1, 2}, {1, 0}));
        const auto* speed = desk.find<QComboBox>("playbackSpeed");
        desk.type("vx", "30");
        QVERIFY(speed->currentText() == "1×" && desk.notice().isEmpty());
        desk.player().play();
        desk.player().advance(0.1);
        COMPARE_NEAR(desk.playback().frame().balls[0].position.x, 4.0);
        desk.trigger("restart");

        desk.type("vx", "300");
        QCOMPARE(speed->currentText(), "0.01×");
        QVERIFY(desk.notice().endsWith("This is too fast to watch in real time, so it now plays at 0.01×."));
        desk.trigger("undo");
        QVERIFY(speed->currentText() == "1×" && desk.notice().endsWith("The playback speed is back at 1×."));

        desk.lab().open(SceneBuilder::walled().ball({1, 2}, {0.001, 0}));
        QVERIFY(speed->currentText() == "1000×" && desk.notice().isEmpty());
        desk.player().setSpeed(0.3);
        QCOMPARE(speed->currentText(), "300×");
    }

    void aPaceThatComesBackIsSaid()
    {
        Scene scene = SceneBuilder::walled().ball({1, 2}, {1, 0});
        scene.editing = Editing::Now;
        Desk desk(scene);
        desk.seeker().seek(1);
        desk.type("vx1", "2000");
        desk.trigger("undo");
        QCOMPARE(desk.notice(), "The playback speed is back at 1×.");
        desk.trigger("redo");
        desk.trigger("startHere");
        QCOMPARE(desk.notice(), "This is too fast to watch in real time, so it now plays at 0.001×.");
    }

    void aLessonKeepsItsOwnPace()
    {
        Desk desk;
        const Scene fast = SceneBuilder::open().cart(1, 30).cart(4);
        auto lesson = std::make_shared<Lesson>();
        lesson->speed = 0.5;
        desk.lab().open(fast, {}, lesson);
        desk.settle();
        // The crossing of 0.2 s lasts 2 s at a lesson's full speed.
        QCOMPARE(desk.find<QComboBox>("playbackSpeed")->currentText(), "0.05×");
        QCOMPARE(desk.notice(), "");
        desk.lab().open(fast);
        desk.settle();
        QCOMPARE(desk.find<QComboBox>("playbackSpeed")->currentText(), "1×");
    }

    void wallsLoseTheirMarksBeforeBallsDo()
    {
        // The first ball hits a wall every 0.5 s from 0.25 s on. The other two meet at 1 s.
        Desk desk(SceneBuilder::walled().ball({3, 3}, {11, 0}).ball({2, 1}, {0.5, 0}).ball({3, 1}));
        const TimeMarks roomy = timeMarksOf(desk.playback(), 100);
        QVERIFY(roomy.wallHits.size() == 10 && roomy.meetings.size() == 1);
        const TimeMarks narrow = timeMarksOf(desk.playback(), 25);
        QVERIFY(narrow.wallHits.empty() && narrow.meetings.size() == 1);
        COMPARE_NEAR(narrow.meetings[0].from, 1.0);
    }

    void aFlurryInAShortRunGetsNoMarks()
    {
        // A ball with 0.2 m of play rattles between two others, and hits one every 0.1 s.
        Scene scene = SceneBuilder::walled().fixedBall({2.4, 2}).ball({3, 2}, {2, 0}).fixedBall({3.6, 2});
        scene.editing = Editing::Now;
        Desk desk(scene);
        desk.seeker().seek(2);
        QVERIFY(timeMarksOf(desk.playback(), 80).meetings.empty());
        QCOMPARE(timeMarksOf(desk.playback(), 400).meetings.size(), 20U);
    }

    void theSliderIsNeverABarcode()
    {
        for (const Scene& scene : {fiveBallScene(), gasScene(30, 0.1, 1), gasScene(300, 0.05, 2)}) {
            Desk desk(scene);
            const auto* slider = desk.find<TimeSlider>();
            for (const double time : {0.0, 8.0, 40.0, scene.ballCount() < 100 ? 600.0 : 60.0}) {
                desk.seeker().seek(time);
                desk.settle();
                std::vector<TimeMarks::Mark> marks = slider->marks().meetings;
                std::ranges::copy(slider->marks().wallHits, std::back_inserter(marks));
                std::ranges::sort(marks, {}, &TimeMarks::Mark::from);
                QVERIFY(std::ssize(marks) <= slider->width() / 10);
                for (std::size_t k = 1; k < marks.size(); ++k) {
                    QVERIFY(slider->pixelOf(marks[k].from) - slider->pixelOf(marks[k - 1].until) >= 3);
                }
            }
        }
    }

    void aCarryIsOneMarkAndManyThrowsGrowTogether()
    {
        Scene scene = SceneBuilder::walled().ball({1, 2});
        scene.editing = Editing::Now;
        Desk desk(scene);
        Lab& lab = desk.lab();
        const Text label = [] { return QString("carry"); };
        const auto carry = [&](double from, double seconds) {
            lab.seeker().seek(from);
            lab.player().play();
            lab.beginGesture();
            lab.hold({0});
            for (const double x : {2.0, 3.0}) {
                lab.preview(edits::moveBall(0, {x, 2}));
                lab.player().advance(seconds / 2);
            }
            lab.hold({});
            lab.preview(edits::moveBall(0, {1, 2}));
            lab.commitGesture(label);
            lab.player().pause();
        };
        carry(1, 2);
        carry(4, 0.5);
        const std::vector<TimeMarks::Mark> two = timeMarksOf(desk.playback(), 50).byHand;
        QCOMPARE(two.size(), 2U);
        QVERIFY(std::abs(two[0].from - 1) < 1e-6 && std::abs(two[0].until - 3) < 1e-6);

        for (int second = 6; second < 100; second += 3) {
            carry(second, 0.1);
        }
        const std::vector<TimeMarks::Mark> many = timeMarksOf(desk.playback(), 50).byHand;
        QVERIFY(!many.empty() && many.size() <= 15);
        QVERIFY(std::abs(many.front().from - 1) < 1e-6 && std::abs(many.back().until - 99.1) < 1e-6);
    }
};

CAROM_SUITE(ClockTest)
#include "tst_Clock.moc"
