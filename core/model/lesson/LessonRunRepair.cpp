#include "core/io/BuiltInLessons.h"
#include "core/lesson/Answers.h"
#include "core/lesson/SetUp.h"
#include "core/lesson/versions/TypedValues.h"
#include "core/model/Lab.h"
#include "core/study/ValueChoices.h"

#include <QRegularExpression>

// How LessonRun tells that an edit has made a question's wording untrue, and how it gets back.
namespace carom {

namespace {

/// Sets each start value for which the condition has an equation, such as e=1 or m1=2*m2.
Edit meeting(const QString& condition)
{
    static const QRegularExpression conjunction(R"(\band\b)");
    return [condition](Scene& scene) -> std::optional<Problem> {
        const Variables atStart = [&](const QString& text) {
            const std::optional<ValueName> name = ValueName::parse(text);
            return name && !name->atEnd ? std::optional(name->atStartOf(scene)) : std::nullopt;
        };
        for (const QString& part : condition.split(conjunction)) {
            const std::optional<ValueName> name = ValueName::parse(part.section('=', 0, 0).trimmed());
            const std::optional<double> value = evaluate(part.section('=', 1), atStart);
            if (const auto setting = name && value ? settingOf(*name, *value) : std::nullopt) {
                assign(scene, *setting);
            }
        }
        return std::nullopt;
    };
}

/// With a formula in place of each start value that is typed into it, such as "200 g".
QString withStartValuesNamed(const Wording& wording, const ScenePointer& scene)
{
    return withQuantities(wording.text(), Outcome(scene, Moment::atTime(0)));
}

} // namespace

bool LessonRun::keepsTypedValues(const ScenePointer& scene) const
{
    // A challenge asks for other values, and an author who has said what is assumed has said it more exactly.
    if (question().kind == Question::Kind::Challenge || !question().assumes.isEmpty() ||
        scene->balls.size() > mostBallsToChooseFrom) {
        return true;
    }
    const ScenePointer opened = setUpOf(m_opened);
    return *scene == *opened ||
           withStartValuesNamed(question().text, scene) == withStartValuesNamed(question().text, opened);
}

bool LessonRun::fitsScene() const
{
    return !leads() || (!m_setUpProblem && !lacksBall(question(), outcome().scene()) && fits(question(), outcome()) &&
                        keepsTypedValues(m_lab.runningScene()));
}

bool LessonRun::fitsIn(const Revision& revision) const
{
    if (!isSameApartFromEdits(*revision.lesson, *m_lesson)) {
        return false;
    }
    const auto asked = std::span(revision.lesson->questions).first(m_index + 1);
    auto result = applied(setUpFor(asked), *revision.scene);
    if (!std::holds_alternative<Scene>(result)) {
        return false;
    }
    const auto scene = std::make_shared<const Scene>(std::get<Scene>(std::move(result)));
    return !asked.back().starOutdated && !lacksBall(asked.back(), *scene) && keepsTypedValues(scene) &&
           fits(asked.back(), Outcome(scene, asked.back().end, m_lesson->centreOfMassFrame, withinSteps(100'000)));
}

bool LessonRun::restoreQuestion()
{
    if (!leads()) {
        return false;
    }
    const Text label = LIVE_TR("Restore the question");
    std::vector<Revision> earlier{m_beforeChallenge.value_or(m_original), m_original, m_opened};
    if (lessonIds().contains(m_lesson->id)) {
        LoadedScene builtIn = builtInLesson(m_lesson->id);
        earlier.push_back(Revision::startingWith(std::move(builtIn.scene), builtIn.lesson));
    }
    const auto found = std::ranges::find_if(earlier, [this](const Revision& revision) { return fitsIn(revision); });
    if (found != earlier.end()) {
        m_beforeChallenge.reset();
        m_lab.revertTo(label, *found);
    } else if (m_lab.edit(label, meeting(question().assumes)) || !fitsScene() || question().starOutdated) {
        return false;
    }
    ask(m_index, Phase::Predict);
    return true;
}

} // namespace carom
