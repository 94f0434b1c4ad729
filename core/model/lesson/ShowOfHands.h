#pragma once

#include <cstddef>
#include <vector>

namespace carom {

/// How many of a class have picked each choice of one question.
class ShowOfHands {
public:
    static constexpr int mostHands = 999;

    ShowOfHands() = default;
    /// The count for each choice, in this round and in the one before.
    ShowOfHands(std::vector<int> counts, std::vector<int> earlier);
    const std::vector<int>& counts() const { return m_counts; }
    const std::vector<int>& earlierCounts() const { return m_earlier; }

    int count(std::size_t choice) const { return choice < m_counts.size() ? m_counts[choice] : 0; }
    /// Kept within 0 and mostHands.
    void setCount(std::size_t choice, int count);
    int total() const;

    /// The count is kept from the class until it is revealed, so that nobody can follow the majority.
    bool isRevealed() const { return m_revealed; }
    void setRevealed(bool revealed) { m_revealed = revealed && total() > 0; }

    /// Starts from nothing, and keeps the counts so far to compare with.
    void askAgain();
    bool wasAskedBefore() const { return !m_earlier.empty(); }
    int earlierCount(std::size_t choice) const { return choice < m_earlier.size() ? m_earlier[choice] : 0; }
    /// The most hands that one choice has had, in this round or the one before.
    int largestCount() const;

private:
    std::vector<int> m_counts;
    std::vector<int> m_earlier;
    bool m_revealed = false;
};

} // namespace carom
