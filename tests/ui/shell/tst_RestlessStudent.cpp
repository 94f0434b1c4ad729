#include "core/io/AnyFile.h"
#include "core/io/BuiltInLessons.h"
#include "core/io/SceneWriter.h"
#include "core/scene/Validation.h"
#include "tests/ui/support/Desk.h"
#include "ui/lesson/LessonEditor.h"

using namespace carom;
using namespace carom::test;

namespace {

const QStringList commands =
    QString("add duplicate delete undo redo selectAll play restart nextFrame previousFrame nextCollision "
            "previousCollision pauseAtCollisions faster place snap zoomIn zoomOut trails strobe preview values "
            "momentumArrows centreOfMass centreOfMassFrame colorBySpeed followBall language-de language-zh_CN "
            "nextStage previousStage restoreLesson revealMore present showEditor copyCharts runLesson startHere "
            "deleteTrials copyTrials track plane showWorking")
        .simplified()
        .split(' ');

template <typename List>
auto anyOf(Random& random, const List& list)
{
    return list.at(random.below(static_cast<std::uint32_t>(list.size())));
}

/// Pastes, saves, or opens or writes a lesson; sometimes another program changes the file.
void handleFiles(Desk& desk, Random& random)
{
    static const QStringList clips{"x;y;vx;vy;m;r\n1;1;2;0;3;0.2\n3;1;0;0;1;0.2\n3;2;0;-1;2;0.3\n",
                                   "x,v,m,r\n1,1,2,0.2\n2,0,inf,0.2", "x,y,m,r\n1,1,1,0.5\n1.2,1,1,0.5", "0\n",
                                   "hello"};
    const QString path = desk.path("own.carom");
    const Document& document = desk.lab().document();
    switch (random.below(8)) {
    case 0:
        desk.window().opener().openLesson(anyOf(random, lessonIds().mid(0, 16) << "how-computers-collide"));
        break;
    case 1:
        desk.trigger("editLesson");
        for (LessonEditor* editor : desk.window().findChildren<LessonEditor*>()) {
            if (editor->isVisible()) {
                editor->findChild<QAbstractButton*>("addQuestion")->click();
                editor->findChild<QComboBox*>("answerKind")->setCurrentIndex(static_cast<int>(random.below(4)));
                editor->findChild<QPlainTextEdit*>("choices")->setPlainText("* Yes\nNo");
                editor->accept();
            }
        }
        break;
    case 2:
        writeFile(path, sceneToJson(fiveBallScene()));
        if (!document.path().isEmpty() && random.below(2) == 0) {
            desk.window().opener().reload();
        }
        break;
    case 3:
    case 4:
        desk.trigger("save");
        if (!document.isModified() && document.file().fingerprint == fingerprintOfFile(path)) {
            QVERIFY(loadAny(path).scene == *document.revision().scene);
        }
        break;
    default:
        QApplication::clipboard()->setText(anyOf(random, clips));
        desk.trigger("paste");
    }
    desk.window().activateWindow();
}

void answerAtRandom(Desk& desk, Random& random)
{
    QWidget* const dialog = QApplication::activeModalWidget();
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        anyOf(random, box->buttons())->click();
    } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        QFile::remove(desk.path("own.carom"));
        choosing(desk.path("own.carom"))(*files);
    }
}

/// One thing that a hand might do next, whatever is going on. A button that it presses stays down for now.
void fidget(Desk& desk, Random& random)
{
    static const QStringList texts{"0", "0,5", "2", "−1", "1e9", "1e-7", "1/3", "3", "x", ""};
    static const std::array keys{Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Escape, Qt::Key_Return,
                                 Qt::Key_Delete,   Qt::Key_Tab,      Qt::Key_Right,  Qt::Key_Down};
    QWindow* const window = desk.window().windowHandle();
    const auto inArena = [&] {
        const Scene& scene = desk.lab().scene();
        const bool atBall = !scene.balls.empty() && random.below(2) == 0;
        const Vec2 pixel = atBall ? desk.arena().context().centreOf(random.below(scene.ballCount()))
                                  : Vec2{random.between(0, 700), random.between(0, 500)};
        return desk.arena().mapTo(&desk.window(),
                                  toPoint(clamped(pixel, desk.arena().rect().adjusted(1, 40, -2, -40))).toPoint());
    };
    QList<QWidget*> controls = desk.find<QWidget>("sidePanel")->findChildren<QWidget*>();
    controls << desk.find<QTableView>("trials");
    controls.removeIf([](QWidget* widget) {
        return widget->visibleRegion().isEmpty() ||
               !(qobject_cast<QCheckBox*>(widget) || qobject_cast<QSlider*>(widget) ||
                 qobject_cast<QLineEdit*>(widget) || qobject_cast<QAbstractItemView*>(widget));
    });

    switch (random.below(12)) {
    case 0:
        QTest::mousePress(window, Qt::LeftButton, {}, inArena());
        [[fallthrough]];
    case 1:
        QTest::mouseMove(window, inArena());
        break;
    case 2:
        QTest::mouseRelease(window, Qt::LeftButton, {}, inArena());
        if (QWidget* control = controls.isEmpty() ? nullptr : anyOf(random, controls)) {
            desk.click(control,
                       control->objectName() == "trials" ? QPoint(anyOf(random, std::array{8, 90}), 40) : QPoint(8, 8));
            if (qobject_cast<QLineEdit*>(control) && control->isVisible()) {
                desk.startTyping(control->objectName(), anyOf(random, texts));
            }
        }
        break;
    case 3:
        QTest::keyClick(window, anyOf(random, keys)); // Without waiting: at 1e9 m/s a seek lasts until it is stopped.
        break;
    case 4:
        desk.find<QAbstractButton>(anyOf(random, std::array{"ballFold", "arenaFold", "soft", "soft", "rigid"}))
            ->click();
        desk.find<QTabWidget>("results")->setCurrentIndex(anyOf(random, std::array{0, 1, 2, 3, 5, 5, 6}));
        break;
    case 5:
        desk.playback().advance(random.between(0, 0.5));
        if (random.below(4) == 0 && !desk.window().isFullScreen()) {
            desk.window().resize(static_cast<int>(random.between(600, 1024)),
                                 static_cast<int>(random.between(500, 740)));
        }
        if (random.below(8) == 0) {
            announce(desk.lab(),
                     desk.lab().edit([] { return QString(); }, edits::addRandomBalls(12, {{}, {1, 0}, 1, 0.3}, 1)));
        }
        break;
    case 6:
        // A held key repeats before the window has drawn anything.
        for (const Qt::Key key = anyOf(random, keys); random.below(6) > 0;) {
            QTest::keyPress(window, key);
        }
        break;
    case 7:
        handleFiles(desk, random);
        break;
    default:
        desk.find<QAction>(anyOf(random, commands))->trigger();
    }
    desk.playback().stopSeeking();
    desk.settle();
}

} // namespace

/// Set CAROM_SEEDS to try more; the argument nothingBreaksTheScene:N repeats one of them.
class RestlessStudentTest : public QObject {
    Q_OBJECT

private slots:
    void nothingBreaksTheScene_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds = qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 6;
        for (int seed = 0; seed < seeds; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void nothingBreaksTheScene()
    {
        QFETCH(int, seed);
        Random random(seed);
        Desk desk;
        const LoadedScene loaded = builtInLesson(anyOf(random, lessonIds().mid(0, 16)));
        const auto lesson = std::make_shared<Lesson>(*loaded.lesson);
        lesson->topic.clear(); // As a teacher's own, in which pasting is an edit and asks nothing.
        desk.lab().open(loaded.scene, {}, seed % 2 == 0 ? lesson : nullptr);
        QTimer answering;
        connect(&answering, &QTimer::timeout, this, [&] { answerAtRandom(desk, random); });
        answering.start(5);
        for (int step = 0; step < 150; ++step) {
            fidget(desk, random);
            QVERIFY2(!findProblem(desk.lab().scene()) && !findProblem(desk.lab().sceneNow()),
                     qPrintable(QString("step %1").arg(step)));
            QVERIFY(!findProblem(*desk.lab().document().revision().scene));
            QVERIFY(std::ranges::all_of(desk.lab().selection().balls(),
                                        [&](BallIndex ball) { return ball < desk.lab().scene().ballCount(); }));
        }
        QTest::mouseRelease(desk.window().windowHandle(), Qt::LeftButton);
    }
};

CAROM_SUITE(RestlessStudentTest)
#include "tst_RestlessStudent.moc"
