#include "core/exact/schedule/EventQueue.h"

#include <array>
#include <numeric>

namespace carom {

namespace {

constexpr std::size_t sampleSize = 64;
/// A batch holds about this many 64ths of the events. Found by benchmark: more means fewer sweeps, but a busier heap.
constexpr std::size_t batchShare = 4;

constexpr auto isLater = [](const Event& a, const Event& b) { return b < a; };

} // namespace

void EventQueue::reset(BallIndex ballCount)
{
    m_events.assign(ballCount, {});
    m_times.assign(ballCount, never);
    dropBatch();
}

void EventQueue::dropBatch()
{
    m_horizon = -never;
    m_batch.resize(std::max(m_batch.size(), lookAhead + 1));
    std::fill_n(m_batch.begin(), lookAhead + 1, Event{});
    m_late.clear();
    m_next = 0;
}

void EventQueue::dropLate()
{
    std::ranges::pop_heap(m_late, isLater);
    m_late.pop_back();
}

void EventQueue::addLate(const Event& event)
{
    // Replaced events must not pile up, and a horizon that lets so many in lies too far ahead.
    if (m_late.size() > sampleSize + m_events.size() / 16) {
        dropBatch();
        return;
    }
    m_late.push_back(event);
    std::ranges::push_heap(m_late, isLater);
}

void EventQueue::findDue(double horizon)
{
    ShortList due = std::move(m_due); // The compiler keeps a local list's count in a register.
    due.clear(m_times.size());
    BallIndex ball = 0;
    for (const double time : m_times) {
        due.addIf(time <= horizon, ball++);
    }
    m_due = std::move(due);
}

void EventQueue::refill(double horizon)
{
    m_stillDue.clear(m_due.balls().size());
    for (const BallIndex ball : m_due.balls()) {
        m_stillDue.addIf(m_times[ball] <= horizon, ball);
    }
    sortIntoBatch(m_stillDue.balls());
    m_horizon = horizon;
}

double EventQueue::chooseHorizon()
{
    if (m_times.size() <= sampleSize) {
        return lastTime;
    }
    std::array<double, sampleSize> sample{};
    std::ranges::generate(sample, [&] { return m_times[m_random.below(static_cast<std::uint32_t>(m_times.size()))]; });
    std::ranges::nth_element(sample, sample.begin() + batchShare);
    return std::min(sample[batchShare], lastTime);
}

/// Times are spread evenly as a rule, so buckets leave little for an insertion sort to do.
void EventQueue::sortIntoBatch(std::span<const BallIndex> balls)
{
    constexpr std::size_t bucketsPerEvent = 2;
    constexpr std::uint32_t crowdedBucket = 16;
    double least = never;
    double most = 0;
    for (const BallIndex ball : balls) {
        prefetch(&m_events[ball]);
        least = std::min(least, m_times[ball]);
        most = std::max(most, m_times[ball]);
    }
    const auto buckets = static_cast<double>(bucketsPerEvent * balls.size());
    const double scale = std::min(buckets / std::max(most - least, 0.0), lastTime);
    const auto bucketOf = [&](BallIndex ball) {
        return static_cast<std::uint32_t>(std::min((m_times[ball] - least) * scale, buckets));
    };
    m_bucketEnds.assign(static_cast<std::size_t>(buckets) + 1, 0);
    std::uint32_t fullest = 0;
    for (const BallIndex ball : balls) {
        fullest = std::max(fullest, ++m_bucketEnds[bucketOf(ball)]);
    }
    std::partial_sum(m_bucketEnds.begin(), m_bucketEnds.end(), m_bucketEnds.begin());
    m_batch.resize(balls.size() + lookAhead + 1);
    std::ranges::fill(std::span(m_batch).last(lookAhead + 1), Event{});
    for (const BallIndex ball : balls) {
        m_batch[--m_bucketEnds[bucketOf(ball)]] = m_events[ball];
    }

    const std::span batch = std::span(m_batch).first(balls.size());
    if (fullest > crowdedBucket) {
        std::ranges::sort(batch, std::less{});
        return;
    }
    for (std::size_t sorted = 1; sorted < batch.size(); ++sorted) {
        for (std::size_t k = sorted; k > 0 && batch[k] < batch[k - 1]; --k) {
            std::swap(batch[k], batch[k - 1]);
        }
    }
}

} // namespace carom
