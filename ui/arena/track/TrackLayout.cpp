#include "ui/arena/track/TrackLayout.h"

#include "ui/arena/layers/BallLabels.h"

namespace carom {

namespace {

// These heights are in the layout's unit.
constexpr double scaleBand = 30;
constexpr double tallestCart = 72;
constexpr double leastTallestCart = 44;
constexpr double overCarts = 12;
constexpr double textLine = 18;
constexpr double arrowRow = 14;
constexpr double forceRow = 24;
constexpr double headroom = 4;

/// The least lift at which no body reaches into the rail. One that hangs or falls keeps a gap to it.
double liftForRoundBodies(const ArenaContext& context)
{
    const Scene& scene = context.scene();
    const bool falls = isUpright(scene);
    double lift = 0;
    for (const Ball& ball : scene.balls) {
        const double radius = std::min(ball.radius * context.camera.scale(), context.camera.picture().height());
        if (falls || ball.thread) {
            lift = std::max(lift, radius + 3 * context.style.unit);
        } else if (ball.look == Look::Ball) {
            lift = std::max(lift, radius);
        }
    }
    return lift;
}

} // namespace

TrackLayout::TrackLayout(const ArenaContext& context) : showsMomentum(context.readouts.shows(Option::MomentumArrows))
{
    const std::vector<Ball>& balls = context.scene().balls;
    const bool hidesMass = context.readouts.hidden().hidesAny(u"m"); // Carts of one height say nothing of it.
    double longest = 0;
    for (BallIndex ball = 0; ball < balls.size(); ++ball) {
        m_heaviest = std::max(m_heaviest, context.isFixed(ball) || hidesMass ? 0 : balls[ball].mass);
        longest = std::max(longest, 2 * balls[ball].radius * context.camera.scale());
    }
    const bool hasNames = std::ranges::any_of(context.lab.featuredBalls(mostLabelledBalls),
                                              [&](BallIndex ball) { return !balls[ball].name.empty(); });
    const int lines = context.isThumbnail ? 0 : valueLineCount(context) + (hasNames ? 1 : 0);
    const double lane = lines * textLine + (showsMomentum ? 2 : 1) * arrowRow;
    // The camera decides and not the geometry, so that the heights stay as they are while the rail is being dragged.
    if (context.camera.isLevel()) {
        fitStrip(context, longest, lane);
    } else {
        const double usual = context.style.unit;
        unit = 1.15 * usual;
        tallest = std::clamp(0.85 * longest, (context.isThumbnail ? 16 : 30) * usual, tallestCart * usual);
        tallest = std::min(tallest, std::max(0.85 * longest, context.camera.picture().height() / 5));
        lift = std::max(0.3 * tallest, liftForRoundBodies(context));
        tallest = std::max(tallest, 1.8 * lift);
        rail = std::round(context.camera.picture().center().y());
    }
    m_laneHeight = lane * unit;
}

void TrackLayout::fitStrip(const ArenaContext& context, double longest, double lane)
{
    constexpr double leastWidth = 440; // So many units hold two carts' labels side by side, with room to move.
    const QSizeF picture = context.camera.picture().size();
    const double rest = scaleBand + overCarts + 2 * lane + headroom + (context.scene().isSoft() ? forceRow : 0);
    const double usual = context.style.unit;
    // A cart that is much higher than long would look like a tower.
    const double highest = std::max(longest, leastTallestCart * usual);
    unit = std::max(picture.height() / (rest + tallestCart), (picture.height() - highest) / rest);
    // Labels that dwarf their carts would be no easier to read.
    unit = std::clamp(std::min({unit, picture.width() / leastWidth, std::max(1.15 * usual, highest / 50)}),
                      0.85 * usual, 1.9 * usual);
    tallest = std::max(std::min({highest, tallestCart * unit, picture.height() - rest * unit}),
                       0.85 * leastTallestCart * usual);
    lift = std::max(0.3 * tallest, std::min(liftForRoundBodies(context), picture.height() / 3));
    tallest = std::max(tallest, 2 * lift);
    const double spare = std::max(0.0, picture.height() - rest * unit - tallest);
    rail = std::round(picture.height() - scaleBand * unit - 0.6 * spare);
}

double TrackLayout::heightOfCart(double mass) const
{
    // It grows less than in proportion, or a cart with a tenth of the mass would have no room for its label.
    const double share = m_heaviest > 0 ? std::pow(std::min(mass / m_heaviest, 1.0), 0.8) : 1;
    return std::lerp(std::max(0.5 * tallest, 1.3 * lift), tallest, share);
}

double TrackLayout::arrowHeight() const
{
    return arrowRow * unit;
}

int TrackLayout::laneCount() const
{
    const double aboveArrows = m_laneHeight - (showsMomentum ? 1.5 : 0.5) * arrowHeight();
    return std::max(2, 1 + static_cast<int>((levelOf(0) - aboveArrows) / m_laneHeight));
}

double TrackLayout::levelOf(int lane) const
{
    return rail - tallest - (overCarts + (showsMomentum ? arrowRow : 0)) * unit - lane * m_laneHeight;
}

double TrackLayout::forceLevelOverLanes() const
{
    return std::max(levelOf(2) - (forceRow - arrowRow) / 2 * unit, forceRow / 2 * unit);
}

double TrackLayout::forceLevelOverFlags() const
{
    return levelOf(0) - (2 * arrowRow + forceRow / 2) * unit;
}

} // namespace carom
