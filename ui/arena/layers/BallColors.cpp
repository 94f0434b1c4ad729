#include "ui/arena/layers/BallColors.h"

#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"

namespace carom {

BallColors::BallColors(const ArenaContext& context)
    : m_scene(context.scene()), m_frame(context.frame()), m_byKind(context.readouts.shows(Option::ColorByKind))
{
    const Scene& scene = context.scene();
    if (context.readouts.shows(Option::ColorBySpeed) && !scene.balls.empty()) {
        // The top is twice the root mean square that the lightest balls reach in equilibrium.
        const double lightest = std::ranges::min(scene.balls, {}, &Ball::mass).mass;
        const double top = 2 * std::sqrt(2 * context.lab.playback().scales().energy / scene.ballCount() / lightest);
        const DisplayUnit shown = context.readouts.unit(Dimension::Speed);
        m_topSpeed = shown.toSi(roundedToDigits(shown.fromSi(top), 2));
    }
    if (traitsOf(scene).ballsPassThrough) {
        m_overlapping.resize(scene.balls.size());
        for (const auto& [first, second] : overlappingPairs(scene, context.frame())) {
            m_overlapping[first] = m_overlapping[second] = true;
        }
    }
}

/// The colours get ever lighter, so that the order shows without colour vision too.
QColor BallColors::ofSpeed(double share)
{
    const std::array<QColor, 4> stops{0x1a2a80, 0x9c2a96, 0xe8553a, 0xf2b600};
    const double place = std::clamp(share, 0.0, 0.999) * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(place);
    return blend(stops.at(stop), stops.at(stop + 1), place - std::floor(place));
}

Rgb BallColors::operator()(BallIndex ball) const
{
    constexpr std::size_t mostKinds = 8;
    constexpr int shades = 64;
    const Ball& given = m_scene.balls[ball];
    if (!m_overlapping.empty() && m_overlapping[ball]) {
        return 0xe01020;
    }
    if (m_topSpeed > 0) {
        static const std::array<Rgb, shades> table = [] {
            std::array<Rgb, shades> all{};
            for (int shade = 0; shade < shades; ++shade) {
                all.at(shade) = ofSpeed(shade / (shades - 1.0)).rgb() & RGB_MASK;
            }
            return all;
        }();
        return table.at(
            static_cast<std::size_t>(std::min(length(m_frame.balls[ball].velocity) / m_topSpeed, 1.0) * (shades - 1)));
    }
    if (!m_byKind) {
        return given.color;
    }
    const auto kind =
        static_cast<BallIndex>(std::ranges::find(m_kinds, std::pair(given.mass, given.radius)) - m_kinds.begin());
    if (kind == m_kinds.size() && kind < mostKinds) {
        m_kinds.emplace_back(given.mass, given.radius);
    }
    return kind < mostKinds ? paletteColor(kind) : 0x808080;
}

} // namespace carom
