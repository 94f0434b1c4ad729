#include "core/io/results/ResultsReader.h"

#include "core/io/AnyFile.h"
#include "core/io/BuiltInLessons.h"
#include "core/io/results/ClassFiles.h"
#include "core/lesson/Answers.h"
#include "core/lesson/versions/WorksheetVariants.h"
#include "core/measure/MeasurementEdits.h"
#include "core/study/ValueChoices.h"
#include "core/text/ProblemText.h"

#include <QCollator>
#include <QCoreApplication>
#include <QFileInfo>

#include <ranges>

namespace carom {

namespace {

/// Steps for one answer: a few seconds, so that one student's endless run does not hold up the class.
constexpr std::int64_t longestRunForMark = longestRunForAnswer / 20;

struct HandedIn {
    QString path;
    LoadedScene loaded;
};

bool isMarkedAlike(const Question& a, const Question& b)
{
    return a.kind == b.kind && a.formula == b.formula && a.unit == b.unit && a.ball == b.ball && a.end == b.end &&
           std::ranges::equal(a.choices, b.choices, {}, &Choice::when, &Choice::when);
}

/// A teacher may reword the handout during the hour, or give it another title, and students change its values.
bool asksTheSame(const Lesson& a, const Lesson& b)
{
    return a.centreOfMassFrame == b.centreOfMassFrame && std::ranges::equal(a.questions, b.questions, isMarkedAlike) &&
           (a.title == b.title || std::ranges::equal(a.questions, b.questions, {}, &Question::text, &Question::text));
}

/// The first file of each group of files that are alike, from the largest group down.
template <typename Alike>
std::vector<const LoadedScene*> byFrequency(const std::vector<HandedIn>& files, Alike alike)
{
    std::vector<std::pair<const LoadedScene*, int>> groups;
    for (const HandedIn& file : files) {
        const auto own =
            std::ranges::find_if(groups, [&](const auto& group) { return alike(*group.first, file.loaded); });
        ++(own != groups.end() ? *own : groups.emplace_back(&file.loaded, 0)).second;
    }
    std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.second; });
    std::vector<const LoadedScene*> firsts;
    std::ranges::copy(groups | std::views::keys, std::back_inserter(firsts));
    return firsts;
}

class Marker {
    Q_DECLARE_TR_FUNCTIONS(carom::ResultsReader)

public:
    /// Throws FileError if the questions' values do not fit the scene.
    Marker(const LoadedScene& model, KeepGoing keepGoing)
        : m_lesson(model.lesson), m_exercises(setUp(model)), m_keepGoing(std::move(keepGoing))
    {
    }

    /// Throws FileError unless the file has a student's answers or, if it asks no questions, trials.
    static LoadedScene read(const QString& path);
    void describeLesson(ClassResults& results);
    /// Throws FileError if the file has another lesson.
    StudentResult resultOf(const HandedIn& file, const QString& shortPath);

private:
    struct Known {
        ScenePointer scene;
        Moment end;
        Outcome outcome;
    };

    static std::vector<Exercise> setUp(const LoadedScene& loaded);
    /// Most of a class answers for the same scene, which is run once.
    const Outcome& outcomeOf(const ScenePointer& scene, Moment end);
    MarkedAnswer marked(const Attempt& attempt, const Exercise& exercise, const ScenePointer& scene);

    LessonPointer m_lesson;
    std::vector<Exercise> m_exercises;
    KeepGoing m_keepGoing;
    std::deque<Known> m_known;
};

LoadedScene Marker::read(const QString& path)
{
    LoadedScene loaded = loadAny(path);
    if (!loaded.lesson) {
        loaded.lesson = std::make_shared<const Lesson>();
    }
    if (loaded.work == StudentWork() && !loaded.lesson->questions.empty()) {
        throw FileError(tr("It holds no answers. They are saved once the student has typed a name."));
    }
    if (loaded.work == StudentWork() && loaded.trials.rows.empty() && !loaded.trials.curve && !loaded.measurement) {
        throw FileError(tr("It holds no answers and no trials."));
    }
    return loaded;
}

std::vector<Exercise> Marker::setUp(const LoadedScene& loaded)
{
    auto exercises = exercisesOf(loaded.scene, loaded.lesson->questions);
    if (const auto* problem = std::get_if<Problem>(&exercises)) {
        throw FileError(describe(*problem));
    }
    return std::get<std::vector<Exercise>>(std::move(exercises));
}

const Outcome& Marker::outcomeOf(const ScenePointer& scene, Moment end)
{
    const auto known = std::ranges::find_if(
        m_known, [&](const Known& each) { return each.end == end && moveAlike(*each.scene, *scene); });
    if (known != m_known.end()) {
        return known->outcome;
    }
    const KeepGoing patient = withinSteps(longestRunForMark);
    m_known.push_back(
        {scene, end, Outcome(scene, end, m_lesson->centreOfMassFrame, [&] { return patient() && m_keepGoing(); })});
    return m_known.back().outcome;
}

void Marker::describeLesson(ClassResults& results)
{
    for (const Exercise& exercise : m_exercises) {
        const Question& question = exercise.question;
        const Outcome& outcome = outcomeOf(exercise.scene, question.end);
        if (results.questions.empty()) {
            results.title = textOf(m_lesson->title, outcome);
        }
        ClassResults::Asked asked{question.kind, textOf(question.text, outcome, question.hidden)};
        for (const Choice& choice :
             question.kind == Question::Kind::Choice ? question.choices : std::vector<Choice>()) {
            asked.choices << textOf(choice.text, outcome);
            asked.areRight.push_back(outcome.evaluate(choice.when).value_or(0) != 0);
        }
        results.questions.push_back(std::move(asked));
    }
}

MarkedAnswer Marker::marked(const Attempt& attempt, const Exercise& exercise, const ScenePointer& scene)
{
    const Question& question = exercise.question;
    const Outcome& outcome = outcomeOf(scene, question.end);
    MarkedAnswer answer{attempt.value, {}, markOf(attempt, question, outcome)};
    if (question.kind == Question::Kind::Challenge) {
        answer.text = answer.isRight == true ? tr("Goal met") : tr("Goal not met");
        return answer;
    }
    answer.hadOwnValues = !moveAlike(*scene, *exercise.scene);
    if (const auto* choice = std::get_if<std::size_t>(&attempt.value)) {
        answer.text = textOf(question.choices.at(*choice).text, outcome);
    } else if (const auto* words = std::get_if<QString>(&attempt.value)) {
        answer.text = words->simplified();
    } else {
        answer.text = predictionText(attempt.value, question, *exercise.scene);
    }
    return answer;
}

StudentResult Marker::resultOf(const HandedIn& file, const QString& shortPath)
{
    const LoadedScene& loaded = file.loaded;
    if (!asksTheSame(*loaded.lesson, *m_lesson)) {
        const QString title = loaded.lesson->title.text().simplified().left(80);
        throw FileError(title.isEmpty() || loaded.lesson->title == m_lesson->title
                            ? tr("Its questions are not those of the other files.")
                            : tr("It belongs to another lesson, “%1”.").arg(title));
    }
    const QString name = loaded.work.name.simplified();
    const QString suffix = QFileInfo(shortPath).suffix();
    const QString fromPath = shortPath.chopped(suffix.isEmpty() ? 0 : suffix.size() + 1);
    StudentResult result{name.isEmpty() ? fromPath : name, file.path, loaded.trials.rows.size()};
    result.finding = loaded.work.finding.simplified();
    if (loaded.measurement) {
        Measurement real = *loaded.measurement;
        dropSimulated(real);
        result.measured = runPointsOf(Evaluation(std::move(real)));
    }
    std::vector<ScenePointer> tried;
    std::ranges::transform(loaded.trials.rows, std::back_inserter(tried), &Trial::scene);
    for (const ValueName& value : tried.empty() ? std::vector<ValueName>() : differingValues(tried)) {
        result.varied << symbolOf(value, loaded.scene.track);
    }
    result.answers.resize(m_exercises.size());
    for (std::size_t place = 0; place < loaded.work.responses.size(); ++place) {
        const Response& response = loaded.work.responses[place];
        for (const Round round : bothRounds) {
            if (const std::optional<Attempt>& attempt = round == Round::First ? response.first : response.later) {
                result.answers.at(place).at(static_cast<std::size_t>(round)) =
                    marked(*attempt, m_exercises[place], attempt->scene ? attempt->scene : setUp(loaded)[place].scene);
            }
        }
    }
    if (const auto swept = ValueName::parse(loaded.trials.plot.value(1)); swept && loaded.trials.curve) {
        result.varied << symbolOf(*swept, loaded.scene.track);
        result.varied.removeDuplicates();
    }
    return result;
}

/// The lesson and the scene as they were handed out, as far as the files tell.
LoadedScene modelFor(std::vector<HandedIn> files)
{
    const LessonPointer lesson =
        byFrequency(files, [](const LoadedScene& a, const LoadedScene& b) { return asksTheSame(*a.lesson, *b.lesson); })
            .front()
            ->lesson;
    if (lessonIds().contains(lesson->id)) {
        if (LoadedScene builtIn = builtInLesson(lesson->id); asksTheSame(*builtIn.lesson, *lesson)) {
            return builtIn;
        }
    }
    std::erase_if(files, [&](const HandedIn& file) { return !asksTheSame(*file.loaded.lesson, *lesson); });
    // Students go on to edit the scene, but most have given their first answer before that.
    for (HandedIn& file : files) {
        const std::vector<Response>& responses = file.loaded.work.responses;
        const ScenePointer first = responses.empty() ? nullptr : responses[0].first.value_or(Attempt()).scene;
        if (first && lesson->questions[0].kind != Question::Kind::Challenge) {
            file.loaded.scene = *first;
        }
    }
    const auto models = byFrequency(files, [](const LoadedScene& a, const LoadedScene& b) {
        return moveAlike(a.scene, b.scene) && a.lesson->questions == b.lesson->questions;
    });
    const auto fitting = std::ranges::find_if(models, [](const LoadedScene* model) {
        return !std::holds_alternative<Problem>(exercisesOf(model->scene, model->lesson->questions));
    });
    return fitting != models.end() ? **fitting : *models.front();
}

} // namespace

std::optional<ClassResults> readResults(const QStringList& paths, const std::function<bool(double)>& keepGoing)
{
    QStringList all;
    double done = 0;
    const KeepGoing goOn = [&] { return !keepGoing || keepGoing(done / static_cast<double>(2 * all.size() + 1)); };
    const ClassFiles found = classFilesAmong(paths, goOn);
    all = found.paths;
    ClassResults results{.leftOut = found.leftOut, .folder = found.folder};
    const auto tryWith = [&](const QString& path, const std::function<void()>& work) {
        try {
            if (goOn()) {
                work();
            }
        } catch (const FileError& error) {
            results.leftOut.push_back({path, error.message()});
        }
        ++done;
    };

    std::vector<HandedIn> files;
    for (const QString& path : all) {
        tryWith(path, [&] { files.push_back({path, Marker::read(path)}); });
    }
    std::optional<Marker> marker;
    const LoadedScene model = files.empty() ? LoadedScene() : modelFor(files);
    for (const HandedIn& file : files) {
        tryWith(file.path, [&] {
            if (!marker) {
                marker.emplace(model, goOn).describeLesson(results);
            }
            results.students.push_back(marker->resultOf(file, results.shortPathOf(file.path)));
        });
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(results.students, collator, &StudentResult::name);
    return goOn() ? std::optional(std::move(results)) : std::nullopt;
}

} // namespace carom
