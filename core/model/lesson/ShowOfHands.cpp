#include "core/model/lesson/ShowOfHands.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace carom {

ShowOfHands::ShowOfHands(std::vector<int> counts, std::vector<int> earlier)
    : m_counts(std::move(counts)), m_earlier(std::move(earlier))
{
}

void ShowOfHands::setCount(std::size_t choice, int count)
{
    m_counts.resize(std::max(m_counts.size(), choice + 1));
    m_counts[choice] = std::clamp(count, 0, mostHands);
}

int ShowOfHands::total() const
{
    return std::reduce(m_counts.begin(), m_counts.end());
}

void ShowOfHands::askAgain()
{
    if (total() > 0) {
        m_earlier = std::exchange(m_counts, {});
    }
    m_revealed = false;
}

int ShowOfHands::largestCount() const
{
    int largest = 0;
    for (std::size_t choice = 0; choice < std::max(m_counts.size(), m_earlier.size()); ++choice) {
        largest = std::max({largest, count(choice), earlierCount(choice)});
    }
    return largest;
}

} // namespace carom
