#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/lesson/SetUp.h"
#include "core/study/Solver.h"
#include "core/study/Sweep.h"
#include "tests/ui/support/Desk.h"

using namespace carom;
using namespace carom::test;

namespace {

/// One start value in a scene where its edit does more than store it, if it ever does.
struct StartValueCase {
    QString name;
    QString field;
    double value;
    Scene scene;
    QString alsoHolds{}; ///< A condition on what the edit does on the side.
};

std::vector<StartValueCase> startValueCases()
{
    const Scene held = SceneBuilder::walled().ball({2, 2}, {3, 4}).ball({2.5, 2}, {3, 4}).spring({0, 1, 2, 0.1});
    const Scene ramp = SceneBuilder::walled().sections({{2, 0, 0.1}, {4, 30}}).cart(4).cart(1);
    const Scene cradle = SceneBuilder::open().cart(2).thread(1, 2).cart(2.5).thread(1, 2.5);
    const Scene pushed = SceneBuilder::open(20).cart(1).cart(9).push({0, 2, 0, 1}).push({0, -1, 1, 2});
    const Scene bumped = SceneBuilder::open().cart(1, 1).cart(3).bumper({0, 1, 0.5, false, 900});
    const Scene sticking = SceneBuilder::open().cart(1, 1).cart(3).stick();
    const Scene soft = SceneBuilder::walled().cart(1, 1).cart(3).soft(500);
    const Scene sloping = SceneBuilder::open().sections({{6, 30}}).cart(3);
    Scene stepped = obliqueScene();
    stepped.method = Method::RunOn;
    Scene table = SceneBuilder::walled().ball({1, 3}, {1, 0});
    table.walls = {{{1, 1}, {4, 1}}};
    table.friction = 0.1;
    table.ring = {{4, 3}, 0.5};
    return {{"m1", "mass1", 3, held},
            {"fromX1", "fromX", 2, table},
            {"fromY1", "fromY", 2, table},
            {"toX1", "toX", 2, table},
            {"toY1", "toY", 2, table},
            {"wallAngle1", "wallAngle", 30, table, "toY1=2.5"},
            {"wallLength1", "wallLength", 2, table, "toX1=3"},
            {"wallE1", "wallE", 0.5, table},
            {"mu", "tableFriction", 0.2, table},
            {"ringX", "ringX", 2, table},
            {"ringY", "ringY", 2, table},
            {"ringR", "ringR", 1, table},
            {"vx1", "vx1", 2, held, "vx2=2"},
            {"vy1", "vy1", 1, held, "vy2=1"},
            {"v1", "speed", 10, held, "vx2=6 and vy2=8"},
            {"angle1", "angle", 90, held, "vy2=5"},
            {"x1", "x", 1, held, "x2=1.5"},
            {"y1", "y", 3, held, "y2=3"},
            {"r1", "radius", 0.5, held, "x2=2.75"},
            {"size1", "radius", 0.25, ramp, "r1=0.125 and h1=1"},
            {"h1", "startHeight", 0.5, ramp, "x1=3"},
            {"swing1", "swing", 10, cradle, "swing2=10"},
            {"thread1", "threadLength", 2, cradle},
            {"spring1", "springEnergy", 5, held},
            {"springTime1", "springTime", 0.25, held},
            {"length2", "length2", 5, ramp, "width=7"},
            {"slope1", "slope1", 90, sloping},
            {"rise2", "rise2", 4 * std::sin(std::numbers::pi / 9), ramp, "slope2=20"},
            {"sectionHeight2", "rise2", 5, ramp, "length2=10"},
            {"friction1", "friction1", 0.3, sticking},
            {"bumper1", "bumperRestitution", 0.25, bumped},
            {"bumperStiffness1", "bumperStiffness", 400, bumped},
            {"pushed2", "pushed2", 2, pushed},
            {"push1", "push1", 3, pushed},
            {"pushStart2", "pushStart2", 4, pushed, "pushTime2=1"},
            {"pushTime1", "pushTime1", 2.5, pushed, "pushStart2=2.5"},
            {"e", "restitution", 0.5, sticking, "stick=0"},
            {"stick", "stick", 1, soft},
            {"eWall", "wallRestitution", 0.5, soft},
            {"k", "stiffness", 800, soft},
            {"g", "gravity", 10, ramp},
            {"rate", "frameRate", 10, stepped},
            {"width", "width", 8, ramp, "length2=6"},
            {"height", "height", 5, held}};
}

} // namespace

class StartValuesTest : public QObject {
    Q_OBJECT

private slots:
    void everyStartValueHasACase()
    {
        const std::vector<StartValueCase> cases = startValueCases();
        for (const NamedValue& row : namedValues()) {
            const auto isOfRow = [&](const StartValueCase& own) {
                return ValueName::parse(own.name).value_or(ValueName()).value == &row;
            };
            QVERIFY2(!row.change || std::ranges::any_of(cases, isOfRow), qPrintable(row.name.toString()));
        }
    }

    void theFieldTheSolverVaryAndAQuestionMakeTheSameEdit()
    {
        Desk desk;
        for (const auto& [text, field, value, scene, alsoHolds] : startValueCases()) {
            const ValueName name = ValueName::parse(text).value_or(ValueName());
            desk.lab().open(scene);
            desk.lab().selection().set({0});
            desk.lab().selection().setWall(0);
            desk.settle();
            name.value->isSwitch ? desk.click(field) : desk.type(field, QString::number(value, 'g', 17));
            const auto typed = std::make_shared<const Scene>(desk.lab().scene());
            QVERIFY2(*typed != scene, qPrintable(text + ": " + desk.refusal()));
            COMPARE_WITHIN(name.atStartOf(*typed), value, 1e-12);
            const Outcome start(typed, Moment::atTime(0));
            QVERIFY2(alsoHolds.isEmpty() || start.evaluate(alsoHolds) == 1, qPrintable(text));

            const auto isTyped = [&](const ScenePointer& other) { return other && *other == *typed; };
            QVERIFY2(isTyped(editedScene(withValues({name}, SearchPoint{value}), scene)), qPrintable(text));

            // The question is saved and opened again.
            auto lesson = std::make_shared<Lesson>();
            lesson->questions.emplace_back().settings = {{name, value}};
            const LoadedScene loaded = parseScene(sceneToJson(scene, lesson));
            QVERIFY2(isTyped(editedScene(setUpFor(loaded.lesson->questions), loaded.scene)), qPrintable(text));

            // A sweep tells only values, so it is asked for all that make up the scene.
            Sweep sweep{name, value, value + 1, 1, {"stick"}, Moment::atTime(0)};
            for (const ValueName& stored : valuesIn(*typed, [](const NamedValue& row) { return row.isStored; })) {
                sweep.formulas << stored.text();
            }
            const std::vector<SweepRow> rows =
                runSweep(scene, sweep, [](double) { return true; }).value_or(std::vector<SweepRow>(1));
            for (qsizetype place = 0; place < sweep.formulas.size(); ++place) {
                QVERIFY2(rows[0].results.at(place) == start.evaluate(sweep.formulas[place]),
                         qPrintable(text + ' ' + sweep.formulas[place]));
            }
        }
    }

    void aTypedUnitIsKeptInTheSameUndoStep()
    {
        Desk desk(SceneBuilder::open(600).sections({{200, 0, 0.1}, {400}}).cart(10, 1).cart(90).push({0, 2, 0, 1}));
        desk.type("mass1", "150 t");
        desk.type("vx1", "72 km/h");
        QCOMPARE(QStringList({desk.text("mass1"), desk.text("mass2"), desk.text("vx1")}),
                 QStringList({"150", "0.001", "72"}));
        QVERIFY(desk.lab().scene().balls[0].mass == 150'000 && desk.lab().scene().balls[0].velocity.x == 20);
        desk.type("push1", "3 kN");
        desk.type("length1", "0.25 km");
        QCOMPARE(QStringList({desk.text("push1"), desk.text("length2"), desk.text("width")}),
                 QStringList({"3", "0.4", "0.65"}));
        desk.trigger("undo");
        QCOMPARE(QStringList({desk.text("push1"), desk.text("length1")}), QStringList({"3", "200"}));
    }

    void aTickOutlivesAQuestionsElasticity()
    {
        const Scene scene = SceneBuilder::open().cart(1, 1).cart(3);
        std::vector<Question> questions(1);
        questions[0].settings = {{ValueName::of(u"e"), 0.5}};
        const ScenePointer shown = editedScene(setUpFor(questions), scene);
        const ScenePointer ticked = editedScene(ValueName::of(u"stick").setTo(1), *shown);
        const auto edited = std::get<SceneAndQuestions>(withEdit({scene, questions}, {1, *shown, *ticked, {}}));
        QVERIFY(*editedScene(setUpFor(edited.questions), edited.scene) == *ticked);
    }
};

CAROM_SUITE(StartValuesTest)
#include "tst_StartValues.moc"
