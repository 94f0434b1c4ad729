#include "core/exact/NextContact.h"

#if defined(__GNUC__) && defined(__x86_64__)

#include <array>
#include <bit>
#include <immintrin.h>

// Only these functions use AVX2, so the program still starts on processors without it.
#define CAROM_AVX2 __attribute__((target("avx2")))

namespace carom {

namespace {

using Lanes = double __attribute__((vector_size(lanes * sizeof(double))));
using LaneMask = decltype(Lanes{} < Lanes{});

struct LanePair {
    Lanes x;
    Lanes y;
};

/// Two doubles that lie side by side, from each of four bodies.
template <typename Field>
CAROM_AVX2 LanePair gatherPair(const std::array<const Body*, lanes>& bodies, Field field)
{
    const Lanes even = _mm256_loadu2_m128d(field(*bodies[2]), field(*bodies[0]));
    const Lanes odd = _mm256_loadu2_m128d(field(*bodies[3]), field(*bodies[1]));
    return {_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)};
}

CAROM_AVX2 Lanes all(double value)
{
    return _mm256_set1_pd(value);
}

CAROM_AVX2 Lanes magnitude(Lanes value)
{
    return _mm256_andnot_pd(all(-0.0), value);
}

CAROM_AVX2 Lanes larger(Lanes a, Lanes b)
{
    return a > b ? a : b;
}

CAROM_AVX2 Lanes smaller(Lanes a, Lanes b)
{
    return a < b ? a : b;
}

CAROM_AVX2 unsigned bitsOf(LaneMask mask)
{
    return static_cast<unsigned>(_mm256_movemask_pd(Lanes(mask)));
}

} // namespace

bool hasVectorUnit()
{
    return __builtin_cpu_supports("avx2");
}

CAROM_AVX2 bool nextContactByVectors(std::span<const Body> bodies, BallIndex ball,
                                     std::span<const BallIndex> neighbours, double slack, double graze,
                                     NextContact& nextContact)
{
    const Body& a = bodies[ball];
    Lanes bestSeconds = all(never);
    Lanes bestRest{};
    LaneMask bestPlace{};
    LaneMask tied{};
    int nearlyTouching = 0;
    for (std::size_t first = 0; first < neighbours.size(); first += lanes) {
        const std::array others{&bodies[neighbours[first]], &bodies[neighbours[first + 1]],
                                &bodies[neighbours[first + 2]], &bodies[neighbours[first + 3]]};
        const auto [x, y] = gatherPair(others, [](const Body& body) { return &body.position.x; });
        const auto [vx, vy] = gatherPair(others, [](const Body& body) { return &body.velocity.x; });
        const auto [seconds, rest] = gatherPair(others, [](const Body& body) { return &body.since.seconds; });
        const Lanes reach = a.radius + gatherPair(others, [](const Body& body) { return &body.radius; }).x;

        const Lanes lag = (seconds - a.since.seconds) + (rest - a.since.rest);
        const Lanes ahead = larger(lag, Lanes{});
        const Lanes dx = (x + vx * (ahead - lag)) - (a.position.x + a.velocity.x * ahead);
        const Lanes dy = (y + vy * (ahead - lag)) - (a.position.y + a.velocity.y * ahead);
        const Lanes ux = vx - a.velocity.x;
        const Lanes uy = vy - a.velocity.y;
        const Lanes approach = -(dx * ux + dy * uy);
        const Lanes headOn = (ux * ux + uy * uy) * reach * reach;
        const Lanes aside = dx * uy - dy * ux;
        const Lanes discriminant = headOn - aside * aside;
        const Lanes threshold = tolerance::closing * (maxNorm(a.velocity) + larger(magnitude(vx), magnitude(vy)));
        const LaneMask meets = (discriminant > 2 * graze * headOn) & (approach > reach * threshold);

        const Lanes squared = dx * dx + dy * dy;
        nearlyTouching += std::popcount(bitsOf((squared <= slack * slack * reach * reach) & (squared > 0)));
        const Lanes root = _mm256_sqrt_pd(magnitude(discriminant));
        const Lanes delay = larger((squared - reach * reach) / (root + approach), Lanes{});

        const LaneMask later = (seconds > a.since.seconds) | ((seconds == a.since.seconds) & (rest > a.since.rest));
        const Lanes start = larger(seconds, all(a.since.seconds));
        const Lanes sum = start + delay;
        const Lanes part = sum - start;
        const Lanes error = (start - (sum - part)) + (delay - part) + (later ? rest : all(a.since.rest));
        const Lanes contact = sum + error;

        const LaneMask better = meets & (contact < bestSeconds);
        tied |= meets & (contact == bestSeconds);
        bestSeconds = better ? contact : bestSeconds;
        bestRest = better ? error - (contact - sum) : bestRest;
        bestPlace = better ? LaneMask{} + static_cast<long long>(first) : bestPlace;
    }

    const Lanes ofHalves = smaller(bestSeconds, _mm256_permute_pd(bestSeconds, 0b0101));
    const Lanes least = smaller(ofHalves, _mm256_permute2f128_pd(ofHalves, ofHalves, 1));
    const int lane = std::countr_zero(bitsOf(bestSeconds == least));
    nextContact = {{least[0], bestRest[lane]}, neighbours[bestPlace[lane] + lane], nearlyTouching};
    const unsigned winners = bitsOf((bestSeconds == least) & (least < never));
    return ((winners & (winners - 1)) | bitsOf(tied)) == 0;
}

} // namespace carom

#else

namespace carom {

bool hasVectorUnit()
{
    return false;
}

bool nextContactByVectors(std::span<const Body> /*bodies*/, BallIndex /*ball*/,
                          std::span<const BallIndex> /*neighbours*/, double /*slack*/, double /*graze*/,
                          NextContact& /*nextContact*/)
{
    return false;
}

} // namespace carom

#endif
