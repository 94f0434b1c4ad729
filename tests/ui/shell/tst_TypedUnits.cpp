#include "core/io/AnyFile.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/lesson/Answers.h"
#include "tests/ui/trials/TaskSteps.h"
#include "ui/results/BeforeAndAfterModel.h"
#include "ui/widgets/UnitMenu.h"

using namespace carom;
using namespace carom::test;

class TypedUnitsTest : public QObject, TaskSteps {
    Q_OBJECT

    /// 150 t at 72 km/h couple with 50 t at rest, and go on at 54 km/h.
    static void coupleWagons(Desk& desk)
    {
        lineUp(desk, {"150 t", "72 km/h"}, {"50", "0"});
        desk.click("stick");
    }

    static QString heading(Desk& desk, int column)
    {
        const QVariant title = desk.find<QTableView>("balance")->model()->headerData(column, Qt::Horizontal,
                                                                                     BeforeAndAfterModel::groupRole);
        return QTextDocumentFragment::fromHtml(title.toString()).toPlainText().simplified();
    }

    static QString row(Desk& desk, int place)
    {
        const QAbstractItemModel& table = *desk.find<QTableView>("balance")->model();
        QStringList cells;
        for (int column = 1; column < table.columnCount(); ++column) {
            cells << table.index(place, column).data().toString();
        }
        return cells.join(' ').simplified();
    }

    static void choose(Desk& desk, const QString& text)
    {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto chosen = std::ranges::find(actions, text, &QAction::text);
        QVERIFY(chosen != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*chosen).center());
        desk.window().activateWindow();
        desk.settle();
    }

private slots:
    void valuesKeepTheirUnits()
    {
        Desk desk;
        coupleWagons(desk);
        const Scene& scene = desk.lab().scene();
        QVERIFY(scene.balls[0].mass == 150000 && scene.balls[1].mass == 50000 && scene.balls[0].velocity.x == 20);
        QCOMPARE(desk.text("mass1") + ' ' + desk.text("vx1"), "150 72");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(QStringList({heading(desk, 1), heading(desk, 2), heading(desk, 5), heading(desk, 8)}),
                 QStringList({"m (t)", "v (km/h)", "p (10⁶ kg·m/s)", "Ek (MJ)"}));
        QCOMPARE(row(desk, 0), "150 72 54 −18 3.00 2.25 −0.75 30.000 16.875 −13.125");
        QVERIFY2(desk.text("collisionSummary").endsWith("7.5 MJ turned into internal energy"),
                 qPrintable(desk.text("collisionSummary")));
        desk.trigger("copyTable");
        QVERIFY(QApplication::clipboard()->text().contains("\t150000\t20\t15\t-5\t"));
    }

    void aUnitComesAndGoesWithItsValue()
    {
        Desk desk;
        const Scene before = desk.lab().scene();
        desk.type("mass1", "200 g");
        QCOMPARE(desk.text("mass2"), QString::number(1000 * before.balls[1].mass));
        desk.trigger("undo");
        QVERIFY(desk.lab().scene() == before);
        desk.type("mass1", "-2 t");
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.lab().scene() == before);
        desk.type("mass1", "200 g");
        desk.type("mass2", "3 kg");
        QVERIFY(desk.text("mass1") == "0.2" && desk.lab().scene().units.empty());
    }

    void aHeadingChangesTheUnitAndNothingElse()
    {
        Desk desk;
        coupleWagons(desk);
        desk.press(Qt::Key_PageDown);
        const Scene before = desk.lab().scene();
        const double time = desk.playback().time();
        const std::size_t trials = desk.lab().document().trials().rows.size();
        QHeaderView* header = desk.find<QTableView>("balance")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(9) + 9, 9});
        choose(desk, "kJ");
        QCOMPARE(heading(desk, 8), "Ek (kJ)");
        QVERIFY(row(desk, 0).endsWith("30000 16875 −13125"));
        QTest::mouseClick(desk.find<QWidget>("ballTable")->findChildren<UnitHeading*>().at(1), Qt::LeftButton);
        choose(desk, "m/s");
        QVERIFY(desk.text("vx1") == "20" && velocityAfter(desk, 0) == "15");
        QVERIFY(moveAlike(desk.lab().scene(), before) && desk.playback().time() == time);
        QCOMPARE(desk.lab().document().trials().rows.size(), trials);
    }

    void theFileKeepsTheUnitsAndStaysInSi()
    {
        Desk desk;
        coupleWagons(desk);
        const QByteArray file = sceneToJson(desk.lab().scene());
        const QJsonObject json = QJsonDocument::fromJson(file).object();
        QCOMPARE(json["units"].toObject(), QJsonObject({{"mass", "t"}, {"speed", "km/h"}}));
        QCOMPARE(json["balls"][0]["mass"].toDouble(), 150000);
        QVERIFY(parseScene(file).scene == desk.lab().scene());
        QVERIFY_THROWS_EXCEPTION(FileError, parseScene(QByteArray(file).replace("km/h", "kg")));
    }

    void anAnswerIsAskedForInTheScenesUnit()
    {
        Desk desk;
        coupleWagons(desk);
        auto lesson = std::make_shared<Lesson>();
        lesson->questions = {{.text = Wording::inAnyLanguage("How fast?"),
                              .kind = Question::Kind::Number,
                              .formula = "vx1'",
                              .unit = "m/s"}};
        desk.lab().setLesson(lesson);
        desk.settle();
        QCOMPARE(desk.find<NumberField>("prediction")->unit().symbol(), "km/h");
        desk.type("prediction", "54");
        QVERIFY(desk.lab().document().work().responses.at(0).first.value_or(Attempt()).value == Prediction(15.0));
        for (int press = 0; press < 6 && !desk.text("lessonResult").contains("Result"); ++press) {
            desk.press(Qt::Key_PageDown);
        }
        QCOMPARE(desk.text("lessonResult").simplified(), "Prediction: 54 km/h ✓ Result: 54 km/h");
        Question inSi = lesson->questions.front();
        inSi.keepsUnit = true;
        QCOMPARE(predictionText(15.0, inSi, desk.lab().scene()).simplified(), "15 m/s");
    }
};

CAROM_SUITE(TypedUnitsTest)
#include "tst_TypedUnits.moc"
