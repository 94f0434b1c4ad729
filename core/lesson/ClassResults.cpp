#include "core/lesson/ClassResults.h"

#include <QCoreApplication>
#include <QDir>

namespace carom {

namespace {

/// Typed numbers can all differ, and so many bars tell nothing.
constexpr std::size_t mostBars = 7;

struct ResultWords {
    Q_DECLARE_TR_FUNCTIONS(carom::ClassResults)
};

void gatherRare(std::vector<AnswerCount>& bars)
{
    std::ranges::stable_sort(bars, std::greater(), [](const AnswerCount& bar) {
        return std::pair(bar.isRight == true, bar.counts[0] + bar.counts[1]);
    });
    if (bars.size() <= mostBars) {
        return;
    }
    AnswerCount others{ResultWords::tr("Other answers"), bars.back().isRight};
    for (; bars.size() >= mostBars; bars.pop_back()) {
        others.isRight = others.isRight == bars.back().isRight ? others.isRight : std::nullopt;
        std::ranges::transform(others.counts, bars.back().counts, others.counts.begin(), std::plus());
    }
    bars.push_back(others);
}

} // namespace

const std::optional<MarkedAnswer>& StudentResult::standing(std::size_t question, Round round) const
{
    return answer(question, round) ? answer(question, round) : answer(question, Round::First);
}

int StudentResult::countRight(Round round) const
{
    int count = 0;
    for (std::size_t question = 0; question < answers.size(); ++question) {
        const std::optional<MarkedAnswer>& own = standing(question, round);
        count += own && own->isRight == true ? 1 : 0;
    }
    return count;
}

QString ClassResults::shortPathOf(const QString& file) const
{
    return QDir(folder).relativeFilePath(QFileInfo(file).absoluteFilePath());
}

std::vector<AnswerCount> spreadOf(const ClassResults& results, std::size_t question)
{
    const ClassResults::Asked& asked = results.questions.at(question);
    const bool isMarked = std::ranges::count(asked.areRight, true) > 0;
    std::vector<AnswerCount> bars;
    for (const QString& choice : asked.choices) {
        const std::size_t place = bars.size();
        bars.push_back(
            {letterOf(place) + "  " + choice, isMarked ? std::optional<bool>(asked.areRight[place]) : std::nullopt});
    }
    const auto barOf = [&](const MarkedAnswer& answer) -> AnswerCount& {
        if (const auto* choice = std::get_if<std::size_t>(&answer.value)) {
            return bars.at(*choice);
        }
        // Right numbers differ by their rounding, and by the values that each student had.
        const QString text =
            answer.isRight == true && asked.kind != Question::Kind::Challenge ? ResultWords::tr("Right") : answer.text;
        const auto known = std::ranges::find_if(
            bars, [&](const AnswerCount& bar) { return bar.text == text && bar.isRight == answer.isRight; });
        return known != bars.end() ? *known : bars.emplace_back(AnswerCount{text, answer.isRight});
    };
    AnswerCount missing{ResultWords::tr("No answer"), std::nullopt};
    for (const StudentResult& student : results.students) {
        for (const Round round : bothRounds) {
            const std::optional<MarkedAnswer>& answer = student.standing(question, round);
            ++(answer ? barOf(*answer) : missing).counts.at(static_cast<std::size_t>(round));
        }
    }
    // Words are there to be read, so they all stay.
    if (asked.choices.isEmpty() && asked.kind != Question::Kind::Open) {
        gatherRare(bars);
    }
    if (missing.counts.front() > 0) {
        bars.push_back(missing);
    }
    return bars;
}

QString letterOf(std::size_t choice)
{
    constexpr std::size_t letters = 26;
    return (choice < letters ? QString() : letterOf(choice / letters - 1)) +
           QChar(static_cast<char16_t>(u'A' + choice % letters));
}

} // namespace carom
