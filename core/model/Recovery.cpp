#include "core/model/Recovery.h"

#include "core/io/AnyFile.h"
#include "core/io/Files.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/model/Settings.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace carom {

namespace {

/// It marks a second copy, for a lesson that is being rewritten while there are answers to it as it was.
constexpr const char* draftSuffix = ".draft";

QString newStemIn(const QString& folder)
{
    return folder + '/' + QUuid::createUuid().toString(QUuid::Id128);
}

/// Empty if the copy has no such part.
QByteArray partOf(const QString& stem, const char* suffix)
{
    return QFile::exists(stem + suffix) ? readFile(stem + suffix) : QByteArray();
}

/// For each question, the counts of this round and of the one before. Empty if no hand was counted.
QByteArray handsToJson(const AnswerSheet& answers)
{
    const auto listOf = [](const std::vector<int>& counts) {
        return QJsonArray::fromVariantList({counts.begin(), counts.end()});
    };
    QJsonArray questions;
    for (const ShowOfHands& hands : answers.hands()) {
        questions.append(QJsonObject{{"counts", listOf(hands.counts())}, {"earlier", listOf(hands.earlierCounts())}});
    }
    return answers.loose().hands.empty() ? QByteArray() : QJsonDocument(questions).toJson();
}

std::vector<ShowOfHands> handsFromJson(const QByteArray& json)
{
    const auto countsOf = [](const QJsonValue& list) {
        std::vector<int> counts;
        for (const auto& count : list.toArray()) {
            counts.push_back(std::clamp(count.toInt(), 0, ShowOfHands::mostHands));
        }
        return counts;
    };
    std::vector<ShowOfHands> hands;
    for (const auto& question : QJsonDocument::fromJson(json).array()) {
        hands.emplace_back(countsOf(question.toObject().value("counts")),
                           countsOf(question.toObject().value("earlier")));
    }
    return hands;
}

/// The scene comes last, since it is what makes a copy count.
void writeCopy(const QString& stem, const SourceFile& file, const QByteArray& scene, const QByteArray& hands = {})
{
    writeFile(stem + ".origin", file.path.toUtf8());
    writeFile(stem + ".fingerprint", file.fingerprint);
    writeFile(stem + ".hands", hands);
    writeFile(stem + ".carom", scene);
}

Leftover leftoverAt(const QString& stem)
{
    Leftover leftover{stem, QFileInfo(stem + ".carom").lastModified()};
    try {
        leftover.path = QString::fromUtf8(partOf(stem, ".origin"));
        leftover.title = QFileInfo(leftover.path).fileName();
        const bool hasHands = !partOf(stem, ".hands").isEmpty();
        if (mayHoldWork(partOf(stem, ".carom")) || hasHands) {
            leftover.hasAnswers = true; // A copy that cannot be read may have some.
            const LoadedScene loaded = loadAny(stem + ".carom");
            leftover.hasAnswers = loaded.work != StudentWork() || hasHands;
            leftover.student = loaded.work.name;
            leftover.hasOnlyHands = leftover.student.isEmpty() && hasHands &&
                                    std::ranges::none_of(loaded.work.responses,
                                                         [](const Response& one) { return one.latest().has_value(); });
            if (leftover.title.isEmpty() && loaded.lesson) {
                leftover.title = loaded.lesson->title.text().simplified();
            }
        }
    } catch (const FileError&) {
        return leftover; // Recovering it names the cause.
    }
    return leftover;
}

} // namespace

Recovery::Recovery(Lab& lab)
    : m_lab(lab), m_folder(dataFolder() + "/recovery"), m_stem(newStemIn(m_folder)), m_laterStem(newStemIn(m_folder)),
      m_lock(m_stem + ".lock")
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::keepCopy);
    connect(&m_writing, &BackgroundJob::finished, this, [this] {
        try {
            m_writing.rethrow();
            emit copied();
        } catch (const FileError& error) {
            if (!std::exchange(m_hasComplained, true)) {
                emit m_lab.noticeGiven([cause = error.message()] {
                    return tr("No safety copy of unsaved work can be kept. %1").arg(cause);
                });
            }
        }
    });
    connect(&lab, &Lab::opened, this, [this] {
        m_isRecovered = false;
        m_laterStem = newStemIn(m_folder);
    });
    connect(&lab.document(), &Document::statusChanged, this, [this] {
        // Writing a crowd keeps a core and the disk busy, so it is done less often.
        constexpr std::size_t crowd = 10'000;
        if (!m_lab.document().hasUnsavedWork() && !m_lab.document().draft()) {
            m_isRecovered = false;
            discardOwn();
        } else if (!m_delay.isActive()) {
            m_delay.start(m_lab.scene().balls.size() > crowd ? 15'000 : 500);
        }
    });
}

Recovery::~Recovery()
{
    discardOwn();
}

void Recovery::discard(const QString& stem)
{
    for (const char* suffix : {".carom", ".origin", ".fingerprint", ".hands"}) {
        QFile::remove(stem + suffix);
    }
}

void Recovery::discardOwn()
{
    m_delay.stop();
    m_writing.drop();
    discard(m_stem);
    discard(m_stem + draftSuffix);
}

void Recovery::keepCopy()
{
    if (m_lab.isInGesture() || m_writing.isRunning()) {
        m_delay.start();
        return;
    }
    if (!m_lock.isLocked() && QDir().mkpath(m_folder)) {
        m_lock.tryLock();
    }
    m_writing.start([copy = copierTo(m_stem)](const ReportProgress&) { copy(); });
}

void Recovery::keepForLater()
{
    QDir().mkpath(m_folder);
    copierTo(m_laterStem)();
}

std::function<void()> Recovery::copierTo(const QString& stem) const
{
    const Document& document = m_lab.document();
    const bool isSomebodys = !document.work().name.isEmpty() || !document.answers().loose().isEmpty();
    return [stem, file = document.file(), revision = document.revision(), draft = document.draft(),
            trials = m_lab.trials().toSave(), work = isSomebodys ? document.work() : StudentWork(),
            hands = handsToJson(document.answers()), isSomebodys] {
        const LessonPointer lesson = draft && !isSomebodys ? draft : revision.lesson;
        if (draft && isSomebodys) {
            writeCopy(stem + draftSuffix, file, sceneToJson(*revision.scene, draft));
        } else {
            discard(stem + draftSuffix);
        }
        writeCopy(
            stem, file,
            sceneToJson(*revision.scene, lesson, trials, work, revision.changes, revision.task, revision.recorded()),
            hands);
    };
}

QStringList Recovery::abandonedStems() const
{
    QStringList stems;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.carom"}, QDir::Files, QDir::Time)) {
        const QString window = m_folder + '/' + file.baseName();
        QLockFile lock(window + ".lock");
        // Age ends a lock that is empty or names another computer. That of a living window stays, however old: the
        // system's own lock on it keeps Qt from removing it.
        lock.setStaleLockTime(std::chrono::seconds(10));
        if (window != m_stem && lock.tryLock()) {
            stems << m_folder + '/' + file.completeBaseName();
        }
    }
    return stems;
}

std::vector<Leftover> Recovery::leftovers() const
{
    std::vector<Leftover> all;
    std::ranges::transform(abandonedStems(), std::back_inserter(all), leftoverAt);
    return all;
}

void Recovery::recover(const Leftover& leftover)
{
    const QString& stem = leftover.stem;
    if (!QFile::exists(stem + ".carom")) {
        throw FileError(tr("Another window has taken it."));
    }
    std::vector<ShowOfHands> hands;
    try {
        LoadedScene loaded = loadAny(stem + ".carom");
        hands = handsFromJson(partOf(stem, ".hands"));
        const SourceFile file{leftover.path, partOf(stem, ".fingerprint"), studentIn(leftover.path).value_or("")};
        m_lab.open(std::move(loaded.scene), file, loaded.lesson, loaded.trials, loaded.work, loaded.changes,
                   loaded.task, evaluated(loaded.measurement));
    } catch (const FileError& error) {
        QFile::rename(stem + ".carom", stem + ".damaged");
        throw FileError(QDir::toNativeSeparators(stem) + ".damaged: " + error.message());
    }
    for (std::size_t place = 0; place < hands.size(); ++place) {
        m_lab.document().setHands(place, hands[place]);
    }
    m_lab.answers().setCountsHands(m_lab.answers().countsHands() || !hands.empty());
    discardOwn(); // A copy of the work before must not pass for one of this.
    m_lab.document().markUnsaved();
    m_isRecovered = true;
    keepCopy();
    m_writing.drop(); // Writing is never broken off, so this waits for the copy.
    if (QFile::exists(m_stem + ".carom")) {
        discard(stem);
    }
}

} // namespace carom
