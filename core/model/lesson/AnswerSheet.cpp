#include "core/model/lesson/AnswerSheet.h"

#include <QCoreApplication>

namespace carom {

namespace {

bool takesSameAnswers(const Question& a, const Question& b)
{
    return a.kind == b.kind && a.unit == b.unit && a.ball == b.ball && a.choices.size() == b.choices.size();
}

bool readsAlike(const Question& a, const Question& b)
{
    return takesSameAnswers(a, b) && a.text == b.text &&
           std::ranges::equal(a.choices, b.choices, {}, &Choice::text, &Choice::text);
}

/// Whether the formulas show that only the wording differs. An open question or a starred choice is all wording.
bool isReworded(const Question& a, const Question& b)
{
    const auto meansTheSame = [](const Choice& one, const Choice& other) {
        return one.when == other.when && (!one.when.isEmpty() || one.text == other.text);
    };
    const bool isComputed = a.kind == Question::Kind::Choice
                                ? !a.hasStar() && !std::ranges::all_of(a.choices, &QString::isEmpty, &Choice::when)
                                : a.kind != Question::Kind::Open;
    return isComputed && takesSameAnswers(a, b) && a.formula == b.formula && a.end == b.end &&
           a.settings == b.settings && a.hidden == b.hidden && std::ranges::equal(a.choices, b.choices, meansTheSame);
}

/// For each of the `next` questions, its place among the `known` ones, of which the first `inUse` are a lesson's.
std::vector<std::optional<std::size_t>> placesAmong(const std::vector<Question>& known, std::size_t inUse,
                                                    const std::vector<Question>& next)
{
    std::vector<std::optional<std::size_t>> places(next.size());
    std::vector<bool> isTaken(known.size());
    const auto pairUp = [&](const auto& belongTogether) {
        for (std::size_t to = 0; to < next.size(); ++to) {
            for (std::size_t from = 0; from < known.size() && !places[to]; ++from) {
                if (!isTaken[from] && belongTogether(from, to)) {
                    places[to] = from;
                    isTaken[from] = true;
                }
            }
        }
    };
    // One wording can serve several questions, which then differ in their values.
    pairUp([&](std::size_t from, std::size_t to) {
        return readsAlike(known[from], next[to]) && known[from].settings == next[to].settings;
    });
    pairUp([&](std::size_t from, std::size_t to) { return readsAlike(known[from], next[to]); });
    pairUp([&](std::size_t from, std::size_t to) {
        return from == to && from < inUse && isReworded(known[from], next[to]);
    });
    return places;
}

} // namespace

QString Loss::describe() const
{
    QStringList sentences;
    const auto add = [&](const std::vector<std::size_t>& places, const QString& forOne, const QString& forSeveral) {
        QStringList numbers;
        std::ranges::transform(places, std::back_inserter(numbers),
                               [](std::size_t place) { return QString::number(place + 1); });
        if (!numbers.isEmpty()) {
            sentences << (numbers.size() == 1 ? forOne : forSeveral).arg(numbers.join(", "));
        }
    };
    add(answers, QCoreApplication::translate("Loss", "The answer to question %1 will be lost."),
        QCoreApplication::translate("Loss", "The answers to questions %1 will be lost."));
    add(hands, QCoreApplication::translate("Loss", "The hands counted for question %1 will be lost."),
        QCoreApplication::translate("Loss", "The hands counted for questions %1 will be lost."));
    return sentences.join('\n');
}

void AnswerSheet::Entry::addTo(Loss& loss, std::size_t place) const
{
    if (response.latest()) {
        loss.answers.push_back(place);
    }
    if (hands.largestCount() > 0) {
        loss.hands.push_back(place);
    }
}

Loss AnswerSheet::turnTo(const LessonPointer& lesson)
{
    const LessonPointer before = std::exchange(m_lesson, lesson);
    if (lesson == before) {
        return {};
    }
    const std::vector<Question> questions = lesson ? lesson->questions : std::vector<Question>();
    if (lesson && before && isSameApartFromEdits(*lesson, *before)) {
        for (std::size_t place = 0; place < questions.size(); ++place) {
            m_entries[place].question = questions[place];
        }
        return {};
    }
    std::vector<Entry> known = std::exchange(m_entries, {});
    const std::size_t inUse = known.size();
    std::ranges::move(std::exchange(m_setAside, {}), std::back_inserter(known));
    std::vector<Question> asked;
    std::ranges::transform(known, std::back_inserter(asked), &Entry::question);
    for (const std::optional<std::size_t>& from : placesAmong(asked, inUse, questions)) {
        const Question& question = questions[m_entries.size()];
        m_entries.push_back(from ? std::exchange(known[*from], {}) : Entry());
        m_entries.back().question = question;
    }
    Loss loss;
    for (std::size_t place = 0; place < known.size(); ++place) {
        if (place < inUse) {
            known[place].addTo(loss, place);
        }
        if (known[place].response != Response() || known[place].hands.largestCount() > 0) {
            m_setAside.push_back(std::move(known[place]));
        }
    }
    return loss;
}

StudentWork AnswerSheet::work() const
{
    StudentWork work{m_name, {}, m_finding};
    if (std::ranges::any_of(m_entries, [](const Entry& entry) { return entry.response != Response(); })) {
        std::ranges::transform(m_entries, std::back_inserter(work.responses), &Entry::response);
    }
    return work;
}

void AnswerSheet::setWork(const StudentWork& work)
{
    // Whoever types a name cannot see what is set aside, and so cannot claim it.
    if (std::exchange(m_name, work.name) != work.name) {
        m_setAside.clear();
    }
    m_finding = work.finding;
    for (std::size_t place = 0; place < m_entries.size(); ++place) {
        m_entries[place].response = place < work.responses.size() ? work.responses[place] : Response();
    }
}

std::vector<ShowOfHands> AnswerSheet::hands() const
{
    std::vector<ShowOfHands> all;
    std::ranges::transform(m_entries, std::back_inserter(all), &Entry::hands);
    return all;
}

const ShowOfHands& AnswerSheet::handsAt(std::size_t place) const
{
    static const ShowOfHands none;
    return place < m_entries.size() ? m_entries[place].hands : none;
}

void AnswerSheet::setHands(std::size_t place, const ShowOfHands& hands)
{
    if (place < m_entries.size()) {
        m_entries[place].hands = hands;
    }
}

Loss AnswerSheet::loose() const
{
    Loss loss;
    for (std::size_t place = 0; place < m_entries.size(); ++place) {
        m_entries[place].addTo(loss, place);
    }
    if (!m_name.isEmpty()) {
        loss.answers.clear();
    }
    return loss;
}

void AnswerSheet::forgetLoose()
{
    for (std::vector<Entry>* entries : {&m_entries, &m_setAside}) {
        for (Entry& entry : *entries) {
            entry.hands = {};
            entry.response = m_name.isEmpty() ? Response() : entry.response;
        }
    }
}

} // namespace carom
