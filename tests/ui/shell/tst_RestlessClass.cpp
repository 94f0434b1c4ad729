#include "core/io/AnyFile.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/lesson/ClassResults.h"
#include "tests/ui/lesson/Classroom.h"
#include "tests/ui/shell/Sightings.h"
#include "tests/ui/support/Crash.h"

using namespace carom;
using namespace carom::test;

// Restless students take turns at one computer. Every answer and every count of hands is a number that is used only
// once, so a record of who gave it to which question can be held against the window and all files.
namespace {

const QStringList classmates{"Ada", "Ben", "Jan", "Jana", "李明"};
const QString typo = "~";

class RestlessClass {
public:
    explicit RestlessClass(int seed) : m_random(seed)
    {
        QObject::connect(&m_answering, &QTimer::timeout, [this] { answerDialog(); });
        m_answering.start(1);
        writeFile(handout(), sceneToJson(cartsOfLesson(), anyLesson()));
        killAndStart(m_desk, handout());
    }

    /// Empty if the record still agrees with the window and the files afterwards.
    QString fidget();

private:
    struct Given {
        QString author; ///< Empty for hands.
        QChar question;
        bool isOwed = true; ///< Until its author changes it, or agrees to lose it.
    };

    bool oneIn(std::uint32_t count) { return m_random.below(count) == 0; }
    template <typename List>
    auto anyOf(const List& list)
    {
        return list.at(m_random.below(static_cast<std::uint32_t>(list.size())));
    }
    QString handout() const { return m_share.filePath("handout.carom"); }
    QFileInfoList sharedFiles() const { return QDir(m_share.path()).entryInfoList({"*.carom"}); }
    Document& document() { return m_desk->lab().document(); }
    Sightings inWindow()
    {
        return sightingsIn(document().revision().lesson, document().work(), document().answers().hands());
    }

    LessonPointer anyLesson();
    void excuse(const Sightings& sightings, const std::function<bool(int, const Sighting&)>& which);
    void answerMessage(QMessageBox& box);
    void answerDialog();
    void answerQuestion();
    void typeName();
    void changePlaces();
    void kill();
    void openOwnFile();
    void act();
    QString audit();

    Random m_random;
    QTemporaryDir m_share;
    std::unique_ptr<Desk> m_desk = std::make_unique<Desk>();
    QTimer m_answering;
    std::map<int, Given> m_record;
    QString m_sitter = classmates.front();
    QString m_newName;
    bool m_isSamePerson = false;
    bool m_hasCancelled = false;
    QStringList m_story;
    QString m_complaint;
};

LessonPointer RestlessClass::anyLesson()
{
    std::vector<Question> pool{numberFor("vx1'", "m/s"), numberFor("vx2'", "m/s"), numberFor("E'", "J"), Question(),
                               whatCartOneDoes()};
    std::vector<Question> questions;
    for (std::size_t place = 0; place < pool.size(); ++place) {
        pool[place].text = Wording::inAnyLanguage(letterOf(place) + (oneIn(4) ? ", reworded?" : "?"));
        if (questions.empty() || !oneIn(5)) {
            questions.insert(oneIn(4) ? questions.begin() : questions.end(), pool[place]);
        }
    }
    return lessonOf(std::move(questions));
}

void RestlessClass::excuse(const Sightings& sightings, const std::function<bool(int, const Sighting&)>& which)
{
    for (const auto& [number, sighting] : sightings) {
        m_record.at(number).isOwed &= !which(number, sighting);
    }
}

/// Only what the message speaks of may be lost.
void RestlessClass::answerMessage(QMessageBox& box)
{
    QAbstractButton* button = anyOf(box.buttons());
    const QString text = box.text() + "\n\n" + box.informativeText();
    m_story << '"' + text + "\" " + button->text();
    const auto isListed = [&](const QString& kind, std::size_t place) {
        return text.contains(QRegularExpression(kind + "[a-z ]* questions? [0-9, ]*" + QString::number(place + 1)));
    };
    if (button == box.button(QMessageBox::Cancel)) {
        m_hasCancelled = true;
    } else if (box.buttonRole(button) == QMessageBox::DestructiveRole && text.contains("was changed")) {
        excuse(sightingsIn(QFileInfo(document().path())),
               [&](int number, const Sighting&) { return m_record.at(number).author == m_sitter; });
    } else if (button->text() != "Keep for later") {
        const bool discards = button == box.button(QMessageBox::Discard) && !text.startsWith("The scene");
        excuse(inWindow(), [&](int number, const Sighting& sighting) {
            return m_record.at(number).author.isEmpty() ? isListed("hands", sighting.place)
                                                        : discards || isListed("answer", sighting.place);
        });
    }
    button->click();
}

void RestlessClass::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->inherits("QProgressDialog")) {
        return;
    }
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        answerMessage(*box);
    } else if (oneIn(8)) {
        m_hasCancelled = true;
        dialog->reject();
    } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        // Any file may be picked, and Qt's question whether to replace it is always answered with Yes.
        const QString path = oneIn(3) ? anyOf(sharedFiles()).filePath()
                                      : m_share.filePath(m_sitter + QString::number(m_random.below(2)) + ".carom");
        m_story << "into " + QFileInfo(path).fileName();
        excuse(QFile::exists(path) ? sightingsIn(QFileInfo(path)) : Sightings(),
               [&](int number, const Sighting&) { return m_record.at(number).author == m_sitter; });
        files->setOption(QFileDialog::DontConfirmOverwrite);
        choosing(path)(*files);
    } else if (auto* author = dialog->findChild<QLineEdit*>("authorName")) {
        if (auto* alone = dialog->findChild<QAbstractButton*>("lessonAlone"); alone && oneIn(4)) {
            excuse(inWindow(), [&](int number, const Sighting&) { return m_record.at(number).author != ""; });
            alone->click();
        } else {
            author->setText(m_sitter);
            dialog->accept();
        }
    } else if (auto* name = dialog->findChild<QLineEdit*>("newName")) {
        name->setText(m_newName);
        dialog->findChild<QAbstractButton*>(m_isSamePerson ? "samePerson" : "otherPerson")->click();
    } else if (auto* list = dialog->findChild<QListWidget*>("leftovers")) {
        const QString own = QString("%1%2? .*").arg(m_sitter, typo);
        list->setCurrentItem(list->findItems(own, Qt::MatchRegularExpression).value(0));
        list->currentItem() ? dialog->accept() : dialog->reject();
    } else if (auto* handInName = dialog->findChild<QLineEdit*>("handInName")) {
        handInName->setText(handInName->isReadOnly() ? handInName->text() : m_sitter);
        dialog->accept();
    }
}

void RestlessClass::answerQuestion()
{
    const LessonState& run = m_desk->lab().lesson();
    if (!run.takesAnswer()) {
        m_desk->lab().guide().next();
        return;
    }
    const QChar question = run.question().text.text().front();
    const bool countsHands = run.question().kind == Question::Kind::Choice;
    const int number = static_cast<int>(m_record.size()) + 1;
    m_story << QString("%1 for %2").arg(number).arg(question);
    // It takes the place of the latest, unless that is a prediction whose run has been seen.
    int latest = 0;
    int given = 0;
    for (const auto& [earlier, sighting] : inWindow()) {
        latest = sighting.question == question ? earlier : latest;
        given += sighting.question == question ? 1 : 0;
    }
    const bool isPrediction = !countsHands && given == 1 && m_desk->lab().answers().hasObserved() &&
                              document().work().responses.at(run.questionIndex()).first;
    if (latest > 0 && !isPrediction) {
        m_record.at(latest).isOwed = false;
    }
    m_record[number] = {countsHands ? QString() : m_sitter, question};
    if (countsHands) {
        m_desk->lab().answers().setHands({{number}, {}});
    } else {
        m_desk->type(run.question().kind == Question::Kind::Open ? "predictedWords" : "prediction",
                     QString::number(number));
    }
}

void RestlessClass::typeName()
{
    auto* field = m_desk->find<QLineEdit>("studentName");
    if (field->isReadOnly()) {
        m_desk->click(field);
    } else {
        m_desk->startTyping("studentName", m_newName + ' ');
    }
}

void RestlessClass::changePlaces()
{
    const QString next = anyOf(classmates);
    if (next == m_sitter) {
        return;
    }
    m_hasCancelled = false;
    m_newName = anyOf(QStringList{next, next, next + typo, ""});
    m_isSamePerson = false;
    if (oneIn(2)) {
        m_desk->trigger("restoreLesson");
    }
    if (!m_hasCancelled) {
        typeName();
    }
    if (!m_hasCancelled) {
        m_sitter = next;
        m_story << next + " sits down";
        m_complaint = document().work().responses.empty() ? m_complaint : "the lesson is not fresh";
    }
}

/// Or quits. A safety copy has a moment to be written.
void RestlessClass::kill()
{
    const auto numbersOf = [](const Sightings& sightings) {
        QStringList numbers;
        for (const auto& [number, sighting] : sightings) {
            numbers << QString::number(number) + sighting.name;
        }
        return numbers;
    };
    const auto isUpToDate = [&] {
        const QString stem = QDir(recoveryFolder()).entryList({"*.lock"}).value(0).section('.', 0, 0);
        const QFileInfo copy(recoveryFolder() + stem + ".carom");
        return copy.exists() && numbersOf(sightingsIn(copy)) == numbersOf(inWindow());
    };
    if (oneIn(3)) {
        if (!m_desk->window().close()) {
            return;
        }
        m_desk->lab().open({}); // Takes its safety copy away, as the end of the program does.
    } else if (document().hasUnsavedWork() && !QTest::qWaitFor(isUpToDate, 60'000)) {
        m_complaint = "the safety copy lacks answers";
    }
    const bool isPlain = oneIn(2);
    killAndStart(m_desk, isPlain ? QString() : handout());
    m_complaint = inWindow().empty() && document().work().name.isEmpty() ? m_complaint : "the start shows work";
    m_sitter = oneIn(2) ? m_sitter : anyOf(classmates);
    m_story << m_sitter + " starts Carom";
    if (isPlain) {
        m_desk->window().opener().open(handout());
    }
    if (m_desk->window().opener().canRecover() && !oneIn(3)) {
        m_desk->trigger("recover");
    }
}

void RestlessClass::openOwnFile()
{
    const QFileInfo file = anyOf(sharedFiles());
    const QString owner = loadAny(file.filePath()).work.name.remove(typo);
    if (owner.isEmpty() || owner == m_sitter) {
        m_desk->settings().addRecentFile(file.filePath());
        auto* recent = m_desk->find<QMenu>("recentFiles");
        emit recent->aboutToShow();
        recent->actions().front()->trigger();
    }
}

void RestlessClass::act()
{
    const auto trigger = [this](const QString& ids) {
        m_story << anyOf(ids.split(' '));
        m_desk->trigger(m_story.back());
    };
    m_newName = m_sitter + (oneIn(3) ? typo : "");
    m_isSamePerson = true;
    const std::uint32_t dice = m_random.below(24);
    if (!m_desk->lab().lesson().isActive()) {
        trigger("runLesson");
    } else if (dice < 6) {
        answerQuestion();
    } else if (dice < 10) {
        turnPages(*m_desk, m_desk->lab().lesson().leads() ? 4 : -3);
    } else if (dice < 12) {
        m_story << "name";
        typeName();
    } else if (dice < 14) {
        changePlaces();
    } else if (dice < 16) {
        m_story << "reload";
        writeFile(handout(), sceneToJson(cartsOfLesson(), anyLesson()));
        if (!document().path().isEmpty()) {
            m_desk->window().opener().reload();
        }
    } else if (dice < 19) {
        trigger("undo undo redo restoreLesson runLesson previousStage");
    } else if (dice < 21) {
        trigger("save save saveAs handIn");
    } else if (dice < 22) {
        m_story << "open";
        openOwnFile();
    } else {
        m_story << "end";
        kill();
    }
}

QString RestlessClass::audit()
{
    Sightings all = inWindow();
    for (const auto& [number, sighting] : all) {
        if (const QString author = m_record.at(number).author; !author.isEmpty() && author != m_sitter) {
            return QString("%1 sees %2 of %3").arg(m_sitter).arg(number).arg(author);
        }
    }
    if (loadAny(handout()).work != StudentWork()) {
        return "the handout holds work";
    }
    // The living window's own copy lags behind, and goes with it.
    const QString living = QDir(recoveryFolder()).entryList({"*.lock"}).value(0).section('.', 0, 0);
    for (const QFileInfo& file : sharedFiles() + QDir(recoveryFolder()).entryInfoList({"*.carom"})) {
        all.merge(file.baseName() == living ? Sightings() : sightingsIn(file));
    }
    for (const auto& [number, sighting] : all) {
        const Given& given = m_record.at(number);
        const QString name = QString(sighting.name).remove(typo);
        if (sighting.question != given.question || (!name.isEmpty() && given.author != "" && name != given.author)) {
            return QString("%1 is now for %2, by %3").arg(number).arg(sighting.question, name);
        }
    }
    for (const auto& [number, given] : m_record) {
        if (given.isOwed && !all.contains(number)) {
            return QString("%1 is lost").arg(number);
        }
    }
    return {};
}

QString RestlessClass::fidget()
{
    act();
    m_desk->window().activateWindow();
    m_desk->settle();
    const QString complaint = m_complaint.isEmpty() ? audit() : m_complaint;
    return complaint.isEmpty()
               ? complaint
               : complaint + " after: " + m_story.mid(std::max<qsizetype>(0, m_story.size() - 20)).join("; ");
}

} // namespace

/// Set CAROM_SEEDS to try more; the argument noAnswerIsLostOrGivenToAnother:N repeats one of them.
class RestlessClassTest : public QObject {
    Q_OBJECT

private slots:
    void noAnswerIsLostOrGivenToAnother_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds = qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 4;
        for (int seed = 0; seed < seeds; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
        QTest::newRow("a misspelt name reloads the file of the right one") << 149;
    }

    void noAnswerIsLostOrGivenToAnother()
    {
        QFETCH(const int, seed);
        RestlessClass students(seed);
        for (int step = 0; step < 80; ++step) {
            VERIFY_SILENT(students.fidget());
        }
    }
};

CAROM_SUITE(RestlessClassTest)
#include "tst_RestlessClass.moc"
