#include "core/io/AnyFile.h"
#include "core/io/BuiltInLessons.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/lesson/StandardSetUps.h"
#include "core/scene/Shuffle.h"
#include "core/scene/Validation.h"
#include "tests/support/Recordings.h"
#include "tests/support/TrackScenes.h"
#include "tests/ui/support/RestlessHand.h"

using namespace carom;
using namespace carom::test;

namespace {

/// Does at random what a student could do next, whatever is going on.
class RestlessStudent : RestlessHand {
public:
    RestlessStudent(Desk& desk, int seed) : RestlessHand(desk, seed)
    {
        QObject::connect(&m_answering, &QTimer::timeout, [this] { answer(); });
        m_answering.start(5);
    }

    void fidget();
    void measure();

private:
    QPoint inArena();
    QPoint onRail();
    void answer();
    void pressKeys();
    void editScene();
    void buildTrack();
    void workOnTask();
    void study();
    void attendLesson();
    void handleFiles();

    QTimer m_answering;
};

QPoint RestlessStudent::inArena()
{
    const ArenaView& arena = m_desk.arena();
    const BallIndex count = m_lab.scene().ballCount();
    const Vec2 pixel = count > 0 && oneIn(2) ? m_desk.arena().context().geometry->centreOf(m_random.below(count))
                                             : Vec2{m_random.between(0, 700), m_random.between(0, 500)};
    return arena.mapTo(&m_desk.window(), toPoint(clamped(pixel, arena.rect().adjusted(1, 40, -2, -40))).toPoint());
}

QPoint RestlessStudent::onRail()
{
    const ArenaContext& context = m_desk.arena().context();
    const Arena& arena = m_lab.scene().arena;
    const Pose pose = context.geometry->poseAt({}, {m_random.between(0, arena.width), arena.centre().y});
    const Vec2 pixel = clamped(pose.centre - pose.up() * context.geometry->marks().lift, m_desk.arena().rect());
    return m_desk.arena().mapTo(&m_desk.window(), toPoint(pixel).toPoint());
}

/// For the dialogs that keep their caller waiting.
void RestlessStudent::answer()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        anyOf(box->buttons())->click();
    } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        QFile::remove(m_desk.path("own.carom"));
        choosing(m_desk.path("own.carom"))(*files);
    } else if (auto* progress = qobject_cast<QProgressDialog*>(dialog); progress && progress->maximum() > 0) {
        progress->cancel();
    } else if (auto* leftovers = dialog ? dialog->findChild<QListWidget*>("leftovers") : nullptr) {
        leftovers->setCurrentRow(0);
        leftovers->count() > 0 && !oneIn(4) ? dialog->accept() : dialog->reject();
    } else if (dialog && (dialog->inherits("QColorDialog") || dialog->findChild<QWidget*>("varyFrom") ||
                          dialog->findChild<QWidget*>("newName") || dialog->findChild<QWidget*>("authorName"))) {
        fillIn(*dialog, 2);
    }
}

void RestlessStudent::pressKeys()
{
    const Qt::Key key = anyOf(std::array{Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Escape,
                                         Qt::Key_Return, Qt::Key_Delete, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Down});
    // A held key repeats before the window has drawn anything.
    for (const bool isHeld = oneIn(2); isHeld && !oneIn(6);) {
        QTest::keyPress(window(), key);
    }
    QTest::keyClick(window(), key);
}

void RestlessStudent::editScene()
{
    const QWidget& panel = *m_desk.find<QWidget>("sidePanel");
    if (oneIn(4)) {
        useAnyIn(panel, "^(mass|vx|vy|x|radius)[0-9]*$");
    } else if (oneIn(3)) {
        useAnyIn(panel, anyWord("Fold$ ^soft$ ^(soft|rigid)$"));
    } else if (const auto sliders = panel.findChildren<QSlider*>(); oneIn(2)) {
        m_lab.player().play();
        m_lab.player().advance(m_random.between(0, 1));
        useAnyIn(panel, '^' + anyOf(sliders)->objectName() + '$');
    } else {
        useAnyIn(panel);
    }
}

void RestlessStudent::measure()
{
    const QWidget& panel = *m_desk.find<QWidget>("measuredPanel");
    if (oneIn(8) || !panel.isVisible()) {
        QApplication::clipboard()->setText(cartsTable(m_random.between(0, 1), oneIn(2) ? "" : " (cm)"));
        trigger(anyWord("paste paste lightGates showMeasurement"));
    } else if (oneIn(4)) {
        const auto inPanel = [&] {
            return panel.mapTo(
                &m_desk.window(),
                QPointF(m_random.between(0, panel.width()), m_random.between(0.6, 1) * panel.height()).toPoint());
        };
        drag(inPanel(), inPanel);
    } else {
        useAnyIn(panel, "^(?!labReport)");
    }
    settle();
}

void RestlessStudent::buildTrack()
{
    if (!m_lab.scene().track) {
        trigger("track");
    } else if (oneIn(4)) {
        drag(onRail(), [this] { return inArena(); });
    } else if (!m_desk.find<QWidget>("addPush")->isVisible()) {
        useAnyIn(m_desk.window(), "^trackFold$");
    }
    settle();
    useAnyIn(m_desk.window(),
             anyWord("^add(Section|Push)$ ^remove(Section|Push) ^(length|slope|rise)\\d ^friction ^push "
                     "^thread ^(thread|swing|startHeight|gravity) ^bumper ^stick"));
}

void RestlessStudent::workOnTask()
{
    auto* results = m_desk.find<QTabWidget>("results");
    results->setCurrentIndex(static_cast<int>(Page::Task));
    settle();
    useAnyIn(oneIn(3) ? *m_desk.find<QWidget>("taskWorking") : *results->currentWidget());
    QList<QLineEdit*> cells = results->findChildren<QLineEdit*>(QRegularExpression("^task:(m|v|e$|h|s)"));
    for (int count = 0; count < 6; ++count) {
        cells.removeIf([](const QLineEdit* cell) { return !cell->isVisible(); });
        if (!cells.isEmpty()) {
            type(*anyOf(cells), anyWord("? 0 0.5 1 2 3 −1 2u"));
        }
    }
}

void RestlessStudent::study()
{
    if (oneIn(4)) {
        trigger("vary");
    } else if (oneIn(3)) {
        workOnTask();
    } else {
        auto* results = m_desk.find<QTabWidget>("results");
        results->setCurrentIndex(anyOf(std::array{0, 1, 2, 3, 5, 6, 6, 6}));
        settle();
        useAnyIn(*results, oneIn(2) ? "^trials$" : "");
    }
}

void RestlessStudent::attendLesson()
{
    if (oneIn(20)) {
        trigger("editLesson");
        fillIn(*qobject_cast<QDialog*>(m_desk.find<QWidget>("lessonTabs")->window()), 16);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    } else if (!m_lab.lesson().isActive()) {
        if (oneIn(6)) {
            m_desk.window().opener().openLesson(anyOf(lessonIds()));
        }
    } else if (oneIn(3)) {
        trigger(anyWord("showOfHands nextStage nextStage previousStage"));
    } else if (oneIn(4) && m_lab.lesson().hidesResults()) {
        m_lab.answers().countsHands() ? void() : trigger("showOfHands");
        settle();
        useAnyIn(m_desk.window(), "^choice\\d|[hH]ands|askAgain");
    } else if (oneIn(4)) {
        useAnyIn(m_desk.window(), "^(studentName|saveAnswers)$");
    } else {
        useAnyIn(*m_desk.find<QWidget>("lessonAnswers"));
    }
}

/// Sometimes another program changes the file.
void RestlessStudent::handleFiles()
{
    static const QStringList clips{"x;y;vx;vy;m;r\n1;1;2;0;3;0.2\n3;1;0;0;1;0.2\n3;2;0;-1;2;0.3\n",
                                   "x,v,m,r\n1,1,2,0.2\n2,0,inf,0.2", "x,y,m,r\n1,1,1,0.5\n1.2,1,1,0.5", "0\n",
                                   "hello"};
    const QString path = m_desk.path("own.carom");
    const Document& document = m_lab.document();
    if (oneIn(2)) {
        trigger("save");
        if (!document.isModified() && document.file().fingerprint == fingerprintOfFile(path)) {
            QVERIFY(loadAny(path).scene == *document.revision().scene);
        }
    } else if (oneIn(3)) {
        writeFile(path, sceneToJson(oneIn(2) ? fiveBallScene() : anyOf(standardSetUps()).scene));
        if (!document.path().isEmpty() && oneIn(2)) {
            m_desk.window().opener().reload();
        }
    } else {
        QApplication::clipboard()->setText(anyOf(clips));
        trigger("paste");
    }
}

void RestlessStudent::fidget()
{
    switch (m_random.below(16)) {
    case 0:
        drag(inArena(), [this] { return inArena(); });
        break;
    case 1:
        oneIn(2) ? QTest::mouseMove(window(), inArena()) : useAnyIn(m_desk.window(), "^(time|timeSlider|noticeOffer)$");
        break;
    case 2:
        pressKeys();
        break;
    case 3:
    case 4:
        editScene();
        break;
    case 5:
    case 6:
        buildTrack();
        break;
    case 7:
        study();
        break;
    case 8:
    case 9:
    case 10:
        attendLesson();
        break;
    case 11:
        handleFiles();
        break;
    case 12:
        m_lab.player().advance(m_random.between(0, 0.5));
        if (oneIn(4) && !m_desk.window().isFullScreen()) {
            const int width = 600 + static_cast<int>(m_random.below(424));
            m_desk.window().resize(width, 500 + static_cast<int>(m_random.below(240)));
        }
        if (oneIn(8)) {
            announce(m_lab, m_lab.edit([] { return QString(); }, edits::addRandomBalls({12, 0.5, 4, 0.3}, 1)));
        }
        break;
    default:
        trigger(anyWord(
            "add duplicate delete undo redo selectAll play restart nextFrame previousFrame nextCollision "
            "previousCollision pauseAtCollisions faster place snap zoomIn zoomOut trails strobe preview values "
            "momentumArrows centreOfMass centreOfMassFrame colorBySpeed followBall language-de language-zh_CN "
            "restoreLesson revealMore present showEditor copyCharts runLesson startHere deleteTrials copyTrials "
            "plane showWorking"));
    }
    // A key can open a dialog, such as the gallery at the end of a lesson.
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        fillIn(*dialog, 1);
    }
    m_desk.window().activateWindow();
    settle();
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
        Desk desk;
        const LoadedScene loaded = builtInLesson(lessonIds().at(seed / 3 % lessonIds().size()));
        const auto lesson = std::make_shared<Lesson>(*loaded.lesson);
        if (seed % 2 == 0) {
            lesson->topic.clear(); // As a teacher's own, in which pasting is an edit and asks nothing.
        }
        desk.lab().open(seed % 3 == 1 ? anyTrack(seed) : loaded.scene, {}, seed % 3 == 0 ? lesson : nullptr);
        RestlessStudent student(desk, seed);
        for (int step = 0; step < 150; ++step) {
            student.fidget();
            QVERIFY2(!findProblem(desk.lab().scene()) && !findProblem(desk.lab().sceneNow()),
                     qPrintable(QString("step %1").arg(step)));
            QVERIFY(!findProblem(*desk.lab().document().revision().scene));
            QVERIFY(std::ranges::all_of(desk.lab().selection().balls(),
                                        [&](BallIndex ball) { return ball < desk.lab().scene().ballCount(); }));
        }
        QTest::mouseRelease(desk.window().windowHandle(), Qt::LeftButton);
    }

    void nothingBreaksAMeasurement_data() { nothingBreaksTheScene_data(); }
    void nothingBreaksAMeasurement()
    {
        QFETCH(int, seed);
        Desk desk;
        const LoadedScene loaded = builtInLesson("test-it-yourself");
        desk.lab().open(loaded.scene, {}, seed % 3 == 0 ? loaded.lesson : nullptr, {}, {}, {}, {},
                        evaluated(loaded.measurement));
        RestlessStudent student(desk, seed);
        for (int step = 0; step < 90; ++step) {
            step % 3 == 0 ? student.fidget() : student.measure();
            QVERIFY2(!findProblem(desk.lab().scene()), qPrintable(QString("step %1").arg(step)));
            const Revision& revision = desk.lab().document().revision();
            const LoadedScene again = parseAny(sceneToJson(*revision.scene, {}, {}, {}, {}, {}, revision.recorded()));
            QCOMPARE(again.measurement != nullptr, revision.measurement != nullptr);
        }
        QTest::mouseRelease(desk.window().windowHandle(), Qt::LeftButton);
    }
};

CAROM_SUITE(RestlessStudentTest)
#include "tst_RestlessStudent.moc"
