#include "core/lesson/versions/VersionSearch.h"

#include "core/lesson/Answers.h"
#include "core/lesson/SetUp.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"

#include <numeric>

namespace carom {

namespace {

using Standard = VersionSearch::Standard;
using Ratios = Freedom::Ratios;

constexpr std::array<Standard, 8> standards{{{2, 2, true, 0.02},
                                             {3, 2, true, 0.02},
                                             {3, 3, true, 0.02},
                                             {3, 2, false, 0.02},
                                             {3, 3, false, 0.01},
                                             {4, 3, false, 0.01},
                                             {costOfThreeDigits, 3, false, 0.005},
                                             {costOfThreeDigits + 1, 4, false, 0}}};
/// From the least change to the greatest.
constexpr std::array<Freedom, 6> freedoms{{{Ratios::Simple},
                                           {Ratios::All},
                                           {Ratios::Needed},
                                           {Ratios::Simple, true, false},
                                           {Ratios::Simple, false, true},
                                           {Ratios::Needed, true, true}}};
/// Draws in a row that may fail before the search asks for less.
constexpr int patience = 80;

std::vector<double> asPrinted(std::vector<double> numbers)
{
    constexpr double halvesGoUp = 1 + 1e-13;
    for (double& number : numbers) {
        number = std::isfinite(number) ? roundedToDigits(number * halvesGoUp, usualDigits) : number;
    }
    return numbers;
}

} // namespace

VersionSearch::VersionSearch(const Exercises& own, const Lesson& lesson, std::int64_t mostSteps, KeepGoing keepGoing)
    : m_lesson(lesson), m_found{own}, m_draw(lesson, own), m_mostSteps(mostSteps), m_keepGoing(std::move(keepGoing)),
      m_isChaotic(std::ranges::any_of(own, [](const Exercise& each) { return isChaotic(*each.outcome); }))
{
    bool mustMoveAlike = m_isChaotic;
    for (const auto& [scene, question, outcome, solved] : own) {
        QStringList round = m_isChaotic ? QStringList() : formulasWithin(question.text);
        round.removeIf([&outcome = *outcome](const QString& formula) {
            return digitCost(outcome.evaluate(formula).value_or(0)) > costOfThreeDigits;
        });
        m_records.push_back({patternOf(question, *outcome, !m_isChaotic),
                             patternOfPhases(scene, *outcome),
                             round,
                             {asPrinted(numbersOfAnswer(question, *outcome))}});
        mustMoveAlike = mustMoveAlike || traitsOf(*scene).hasFixedStep || !scene->contacts.empty();
    }
    if (!mustMoveAlike && m_draw.firstToChange()) {
        m_draw.findNeededRatios([this](const Scaling& nudged) { return tryOut(nudged, {}, nullptr).has_value(); });
    }
    m_draw.keepRelated();
    const std::optional<std::size_t> first = m_draw.firstToChange();
    m_firstToChange = first.value_or(0);
    for (std::size_t place = 0; first && place < freedoms.size(); ++place) {
        if (const Freedom& freedom = freedoms.at(place);
            mustMoveAlike ? freedom.kept == Ratios::All : m_draw.canUse(freedom)) {
            m_freedoms.push_back(place);
            probe(place);
        }
    }
}

/// Learns which answers this freedom changes.
void VersionSearch::probe(std::size_t freedom)
{
    // An answer that changes by less cannot take thirty values.
    constexpr double change = 0.05;
    if (std::ranges::all_of(m_records, [](const QuestionRecord& record) { return record.answers.front().empty(); })) {
        return;
    }
    const Freedom& own = freedoms.at(freedom);
    int missing = m_isChaotic ? 1 : 8;
    for (int attempt = 0; attempt < (m_isChaotic ? 1 : patience) && missing > 0 && m_keepGoing(); ++attempt) {
        const auto scaling = m_isChaotic ? m_draw.doubling() : m_draw.draw(m_random, own, costOfThreeDigits + 1, 2);
        const auto version = scaling ? tryOut(*scaling, own, nullptr) : std::nullopt;
        for (std::size_t place = 0; version && place < version->size(); ++place) {
            const Exercise& exercise = (*version)[place];
            if (differ(numbersOfAnswer(exercise.question, *exercise.outcome), m_records[place].answers.front(),
                       change)) {
                m_records[place].variesWith.insert(freedom);
            }
        }
        missing -= version ? 1 : 0;
    }
}

std::optional<Exercises> VersionSearch::tryOut(const Scaling& scaling, const Freedom& freedom, const Standard* standard)
{
    if (scaling.changesNothing()) {
        return std::nullopt;
    }
    Exercises version = m_found.front();
    for (Exercise& exercise : version) {
        exercise.outcome = nullptr;
    }
    // Most draws fail for an answer that is not new, so those questions are run first.
    std::vector<std::size_t> places(version.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](std::size_t place) { return m_records[place].variesWith.empty(); });
    for (const std::size_t place : places) {
        Exercise& exercise = version[place];
        exercise.scene = editedScene(scaling.edit(), *exercise.scene);
        const auto beginsAlike = [&](const Exercises& earlier) { return *earlier[place].scene == *exercise.scene; };
        if (!exercise.scene || (standard && place == m_firstToChange && std::ranges::any_of(m_found, beginsAlike)) ||
            !runAlike(scaling, freedom, standard, version, place) || !scaleSolution(scaling, exercise) ||
            (standard && !meets(*standard, m_records[place], exercise))) {
            return std::nullopt;
        }
    }
    // The phases are compared last, since they take runs of their own.
    for (std::size_t place = 0; place < version.size() && !m_isChaotic; ++place) {
        if (patternOfPhases(version[place].scene, *version[place].outcome) != m_records[place].phases) {
            return std::nullopt;
        }
    }
    return version;
}

/// Gives the exercise in that place its outcome. False unless it has the pattern of the lesson's.
bool VersionSearch::runAlike(const Scaling& scaling, const Freedom& freedom, const Standard* standard,
                             Exercises& version, std::size_t place) const
{
    Exercise& exercise = version[place];
    const auto isSameRun = [&](const Exercise& other) {
        return other.outcome && &other != &exercise && *other.scene == *exercise.scene &&
               other.question.end == exercise.question.end;
    };
    const std::optional<double> seconds = exercise.question.end.time();
    const bool keepsTime = freedom.kept == Ratios::All || !exercise.scene->pushes.empty() || !m_draw.mayChangeClock();
    const DisplayUnit unit = unitIn(*exercise.scene, Dimension::Time);
    // A faster cart meets another sooner, but slides for longer.
    for (const double stretch : {1.0, 1.5, 0.65, 2.3, 0.4}) {
        if (const double factor = scaling.factorOf(Given::Clock) * stretch; seconds && factor != 1) {
            const bool isExact = keepsTime && !(m_isChaotic && standard);
            exercise.question.end =
                Moment::atTime(unit.toSi(roundedToDigits(unit.fromSi(*seconds * factor), isExact ? 15 : 2)));
        }
        const auto known = std::ranges::find_if(version, isSameRun);
        exercise.outcome = known != version.end() ? known->outcome : run(exercise.scene, exercise.question.end);
        if (patternOf(exercise.question, *exercise.outcome, !m_isChaotic) == m_records[place].pattern) {
            return true;
        }
        if (!seconds || keepsTime) {
            break;
        }
    }
    return false;
}

std::shared_ptr<const Outcome> VersionSearch::run(const ScenePointer& scene, Moment end) const
{
    const KeepGoing patient = withinSteps(m_mostSteps);
    return std::make_shared<const Outcome>(scene, end, m_lesson.centreOfMassFrame,
                                           [&] { return patient() && m_keepGoing(); });
}

/// False if the solution no longer meets the challenge.
bool VersionSearch::scaleSolution(const Scaling& scaling, Exercise& exercise) const
{
    if (!exercise.solved) {
        return true;
    }
    const bool wasMet = isMet(exercise.question, *exercise.solved);
    const ScenePointer scene = editedScene(scaling.edit(), exercise.solved->scene());
    if (!scene) {
        return false;
    }
    for (ValueSetting& set : exercise.question.solution) {
        set.value = valueIn(*scene, set.name).value_or(set.value);
    }
    exercise.solved = run(scene, exercise.question.end);
    return isMet(exercise.question, *exercise.solved) == wasMet;
}

bool VersionSearch::meets(const Standard& standard, QuestionRecord& record, const Exercise& exercise) const
{
    const auto staysRound = [&](const QString& formula) {
        return digitCost(exercise.outcome->evaluate(formula).value_or(0)) <= costOfThreeDigits;
    };
    // Seen from the centre of mass, even the start velocities are computed numbers.
    const bool keepsRound = standard.keepsTextsRound || (m_lesson.centreOfMassFrame && standard.gap > 0);
    if (keepsRound && !std::ranges::all_of(record.roundNumbers, staysRound)) {
        return false;
    }
    if (record.variesWith.empty()) {
        return true;
    }
    const std::vector<double> answer = asPrinted(numbersOfAnswer(exercise.question, *exercise.outcome));
    const bool isNew = std::ranges::all_of(
        record.answers, [&](const std::vector<double>& earlier) { return differ(answer, earlier, standard.gap); });
    record.clashes += isNew || m_step < m_freedoms.size() * (standards.size() - 1) ? 0 : 1;
    return isNew;
}

std::optional<Exercises> VersionSearch::search()
{
    for (; m_step < standards.size() * m_freedoms.size(); ++m_step) {
        const Standard& standard = standards.at(m_step / m_freedoms.size());
        const std::size_t place = m_freedoms[m_step % m_freedoms.size()];
        const auto suffices = [&](std::size_t freedom) {
            return std::ranges::all_of(m_records, [&](const QuestionRecord& record) {
                return record.variesWith.empty() || record.variesWith.contains(freedom);
            });
        };
        // Offsets and coefficients change only for an answer that needs it.
        const bool isMild = !freedoms.at(place).offsets && !freedoms.at(place).coefficients;
        if (!suffices(place) || (!isMild && (suffices(0) || suffices(1) || suffices(2)))) {
            continue;
        }
        for (int attempt = 0; attempt < patience && m_keepGoing(); ++attempt) {
            const auto scaling = m_draw.draw(m_random, freedoms.at(place), standard.digitCost, standard.spread);
            if (auto version = scaling ? tryOut(*scaling, freedoms.at(place), &standard) : std::nullopt) {
                return version;
            }
        }
    }
    return std::nullopt;
}

Exercises VersionSearch::next()
{
    while (m_keepGoing()) {
        if (const std::optional<Exercises> version = search()) {
            for (std::size_t place = 0; place < version->size(); ++place) {
                const Exercise& exercise = (*version)[place];
                m_records[place].answers.push_back(asPrinted(numbersOfAnswer(exercise.question, *exercise.outcome)));
            }
            return m_found.emplace_back(*version);
        }
        // The answer that was most in the way may repeat from here on.
        const auto worst = std::ranges::max_element(m_records, {}, [](const QuestionRecord& record) {
            return std::tuple(!record.variesWith.empty(), record.clashes, -std::ssize(record.variesWith));
        });
        if (worst->variesWith.empty()) {
            break;
        }
        worst->variesWith.clear();
        worst->isGivenUp = true;
        m_step = 0;
    }
    return m_found[m_reused++ % m_found.size()];
}

std::vector<std::size_t> VersionSearch::repeating() const
{
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < m_records.size(); ++place) {
        const QuestionRecord& record = m_records[place];
        const std::size_t different = std::set(record.answers.begin(), record.answers.end()).size();
        // A crowd's answers scatter by chance.
        if (record.isGivenUp || (!m_isChaotic && different > 1 && different < record.answers.size())) {
            places.push_back(place);
        }
    }
    return places;
}

} // namespace carom
