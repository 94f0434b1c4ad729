#include "tests/ui/support/Desk.h"
#include "ui/arena/track/TrackGeometry.h"

#include <QAbstractButton>
#include <QLabel>

using namespace carom;
using namespace carom::test;

namespace {

Scene headOnCarts()
{
    return SceneBuilder::open().track().ball({1, 2}, {1.5, 0}, 2).ball({4, 2}, {-1, 0});
}

QImage pictureOf(Desk& desk)
{
    return desk.arena().viewport()->grab().toImage();
}

/// Pixels from the rail to the top of what is painted in the cart's colour, left of its stem.
int drawnHeightOf(Desk& desk, BallIndex cart)
{
    const ArenaContext& context = desk.arena().context();
    const QImage picture = pictureOf(desk);
    const int x = qRound(context.geometry->centreOf(cart).x - 8);
    int top = qRound(desk.track().layout().levelOf(0)) + 8;
    while (top + 1 < picture.height() && picture.pixelColor(x, top) != QColor(desk.lab().scene().balls[cart].color)) {
        ++top;
    }
    return qRound(desk.track().layout().rail) - top;
}

} // namespace

class TrackTest : public QObject {
    Q_OBJECT

private slots:
    void aHeavierCartIsTallerAndNoLonger()
    {
        Desk desk(headOnCarts());
        const double length = desk.arena().context().geometry->radiusOf(1);
        QVERIFY(drawnHeightOf(desk, 0) > 1.2 * drawnHeightOf(desk, 1));
        desk.type("mass2", "2");
        QCOMPARE(drawnHeightOf(desk, 0), drawnHeightOf(desk, 1));
        desk.type("mass2", "2000");
        QVERIFY(drawnHeightOf(desk, 1) > 1.8 * drawnHeightOf(desk, 0) && drawnHeightOf(desk, 0) >= 20);
        QVERIFY(desk.lab().scene().balls[1].radius == 0.25 && desk.arena().context().geometry->radiusOf(1) <= length);
    }

    void arrowsAreSignedAndNeverLieOnEachOther()
    {
        Desk desk(headOnCarts());
        desk.type("name", "A rather long name");
        QCOMPARE(desk.arenaLabels().filter("v2"), QStringList({"v2 = −1 m/s"}));
        for (int frame = 0; frame < 26; ++frame) {
            desk.seeker().stepFrames(1);
            QCOMPARE(desk.track().flags().size(), 2U);
            const Flag& left = desk.track().flags()[0];
            const Flag& right = desk.track().flags()[1];
            const auto reachOf = [](const Flag& flag) {
                return QRectF(flag.root.x, flag.root.y - 2, flag.velocityArrow, 4).normalized();
            };
            QVERIFY(!reachOf(left).intersects(reachOf(right)));
            for (const Flag& flag : desk.track().flags()) {
                const QRectF label = flag.labelPlace.value_or(QRectF());
                QVERIFY(label.left() < flag.root.x && flag.root.x < label.right());
            }
            QVERIFY(!left.labelPlace.value_or(QRectF()).intersects(right.labelPlace.value_or(QRectF())));
        }
    }

    void bumpersShowWhatWillHappen()
    {
        Desk desk(headOnCarts());
        const auto bumper = [&] {
            const ArenaContext& context = desk.arena().context();
            return pictureOf(desk).copy(qRound(context.geometry->centreOf(1).x - context.geometry->radiusOf(1)),
                                        qRound(desk.track().layout().bumperLevel()) - 12, 10, 24);
        };
        const auto bumperAt = [&](const QString& elasticity) {
            desk.type("restitution", elasticity);
            desk.trigger("fit");
            return bumper();
        };
        desk.window().opener().openLesson("velocity-swap"); // Its view does not depend on the outcome.
        const QImage springy = bumperAt("1");
        const QImage lossy = bumperAt("0.5");
        const QImage sticky = bumperAt("0");
        QVERIFY(springy != lossy && lossy != sticky && sticky != springy);
        desk.type("restitution", "1");
        desk.click("stick");
        QCOMPARE(bumper(), sticky);
    }

    void cartsAndTheirArrowsAreDragged()
    {
        Desk desk(headOnCarts());
        const ArenaContext& context = desk.arena().context();
        const QPoint roof(0, -qRound(0.6 * desk.track().layout().tallest));
        desk.drag(desk.pixelOf({1, 2}) + roof, desk.pixelOf({2, 2}) + QPoint(0, 20));
        COMPARE_WITHIN(desk.lab().scene().balls[0].position, vec(2, 2), 0.02);
        desk.drag(toPoint(context.geometry->handleOf(1)).toPoint(),
                  toPoint(context.geometry->tipOf(1, {-0.5, 0})).toPoint() + QPoint(0, 30));
        QCOMPARE(desk.text("vx2"), "−0.5");
    }

    void thereIsNoYAnywhere()
    {
        Desk desk(headOnCarts());
        desk.trigger("values");
        desk.press(Qt::Key_PageDown);
        const QRegularExpression y(R"(\by\b|Height|Angle|Radius)");
        for (int tab = 0; tab < 4; ++tab) {
            desk.showTab("results", tab);
            desk.click(tab % 2 == 0 ? "ballFold" : "arenaFold");
            QStringList texts = desk.arenaLabels();
            for (const QWidget* widget : desk.window().findChildren<QWidget*>()) {
                if (widget->isVisible()) {
                    texts << widget->property("text").toString() << widget->accessibleName();
                }
            }
            QCOMPARE(texts.filter(y), QStringList());
        }
    }

    void undoTakesTheSwitchBackWhole()
    {
        Desk desk(fiveBallScene());
        const Scene before = desk.lab().scene();
        desk.click("track");
        QVERIFY(desk.lab().scene().track && desk.find<QAbstractButton>("track")->isChecked() &&
                !desk.find<QAbstractButton>("plane")->isChecked());
        desk.click("track");
        desk.trigger("undo");
        QVERIFY(desk.lab().scene() == before && desk.find<QAbstractButton>("plane")->isChecked());
    }

    void ballsThatDoNotFitOnTheTrackStayInThePlane()
    {
        Desk desk(gasScene(400, 0.3, 1));
        desk.click("track");
        QVERIFY(!desk.notice().isEmpty() && !desk.lab().document().isModified());
        QVERIFY(desk.find<QAbstractButton>("plane")->isChecked() && !desk.find<QAbstractButton>("track")->isChecked());
    }
};

CAROM_SUITE(TrackTest)
#include "tst_Track.moc"
