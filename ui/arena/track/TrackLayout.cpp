#include "ui/arena/track/TrackLayout.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/text/Barrier.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/ArenaContext.h"
#include "ui/arena/layers/BallLabels.h"

#include <algorithm>

namespace carom {

namespace {

// Heights, in the layout's unit.
constexpr double scaleBand = 30;
constexpr double tallestCart = 72;
constexpr double leastTallestCart = 44;
constexpr double overCarts = 12;
constexpr double textLine = 18;
constexpr double arrowRow = 14;
constexpr double forceRow = 24;
constexpr double headroom = 4;

using Flag = TrackLayout::Flag;

QFont flagFont(const ArenaContext& context)
{
    return context.style.scaledFont(context.track.unit / context.style.unit, true);
}

std::vector<Flag> flagsOfMotion(const ArenaContext& context)
{
    const std::vector<BallIndex> labelled = context.featuredBalls(mostLabelledBalls);
    std::vector<Flag> flags;
    for (const BallIndex ball : context.featuredBalls(mostDetailedBalls)) {
        if (context.isCarried(ball)) {
            continue;
        }
        const Ball& given = context.scene().balls[ball];
        const Vec2 velocity = context.frame().balls[ball].velocity;
        Flag& flag = flags.emplace_back(
            Flag{ball, context.style.legible(given.color), context.centreOf(ball), context.poseOf(ball).along});
        flag.velocityArrow =
            context.shows(Option::VelocityArrows) ? context.velocityArrow(context.drawnVelocity(ball)).x : 0;
        flag.momentumArrow = context.shows(Option::MomentumArrows) ? context.momentumArrow(velocity * given.mass).x : 0;
        if (!context.isThumbnail && std::ranges::count(labelled, ball) > 0) {
            std::vector<MathBox> lines = valueLines(context, ball, flagFont(context));
            if (!given.name.empty()) {
                lines.insert(lines.begin(), nameLine(context, ball, flagFont(context)));
            }
            flag.label = MathBox::stacked(lines);
        }
    }
    return flags;
}

std::vector<Flag> flagsOfConstruction(const ArenaContext& context, const std::vector<Impact>& impacts)
{
    const Scene& scene = context.scene();
    const Scales& scales = context.playback().scales();
    const BeforeAndAfter balance = beforeAndAfterOf(scene, impacts);
    const Reveal step = context.lab.constructionStep();
    double largestChange = 1e-9 * scales.momentum;
    for (const BeforeAndAfterRow& row : balance.rows) {
        largestChange = std::max(largestChange, std::abs(row.change().momentum.x));
    }
    const auto label = [&](const QString& symbol, const QString& number, QStringView unit) {
        return MathBox::formula(symbol + " = \\text{" + withUnit(number, unit) + '}', flagFont(context));
    };
    const auto showChange = [&](Flag& flag, const QString& index, double change) {
        flag.momentumArrow = 70 * context.track.unit * change / largestChange;
        flag.label = label("Δp_{" + index + '}', formatReading(change, scales.momentum), units::momentum);
    };
    std::vector<Flag> flags;
    for (const BeforeAndAfterRow& row : balance.rows) {
        const Ball& given = scene.balls[row.ball];
        const QString index = QString::number(row.ball + 1);
        Flag& flag = flags.emplace_back(Flag{row.ball, context.style.legible(given.color), context.centreOf(row.ball),
                                             context.poseOf(row.ball).along});
        if (step == Reveal::Impulses) {
            showChange(flag, index, row.change().momentum.x);
        } else {
            const Vec2 velocity = (step == Reveal::Before ? row.before : row.after).velocity;
            flag.velocityArrow = context.velocityArrow(velocity).x;
            flag.label = label((step == Reveal::Before ? "v_{" : "v′_{") + index + '}',
                               formatLike(given.velocity.x, velocity.x, scales.speed), units::speed);
        }
    }
    if (step != Reveal::Impulses && scene.ballCount() <= 3) { // Whether they meet again depends on the others too.
        for (Flag& flag : flagsOfMotion(context)) {
            if (std::ranges::count(balance.rows, flag.ball, &BeforeAndAfterRow::ball) == 0) {
                flags.push_back(std::move(flag));
            }
        }
    }
    if (step == Reveal::Impulses && balance.momentumToWalls && flags.size() == 1) {
        const double taken = balance.momentumToWalls->x;
        const Vec2 along = flags.front().along;
        const Vec2 wall =
            flags.front().root + along * std::copysign(context.radiusOf(balance.rows.front().ball), taken);
        showChange(flags.emplace_back(Flag{{}, context.style.muted, wall, along}),
                   "\\text{" + barrierAt(context.scene(), {taken, 0}).index + '}', taken);
    }
    return flags;
}

} // namespace

void TrackLayout::poseBalls(const ArenaContext& context)
{
    const Scene& scene = context.scene();
    isFromSide = hasHeights(scene);
    poses.clear();
    for (BallIndex ball = 0; isFromSide && ball < scene.ballCount(); ++ball) {
        poses.push_back(context.side.poseIn(scene, context.frame(), ball));
    }
}

void TrackLayout::fitHeightsFromSide(const ArenaContext& context, double longest)
{
    const double usual = context.style.unit;
    double largestHanging = 0; // m of radius.
    for (const Ball& ball : context.scene().balls) {
        largestHanging = std::max(largestHanging, ball.thread ? ball.radius : 0);
    }
    const double disc = isUpright(context.scene()) ? longest / 2 : largestHanging * context.camera.scale();
    unit = 1.15 * usual;
    tallest = std::clamp(0.85 * longest, (context.isThumbnail ? 16 : 30) * usual, tallestCart * usual);
    lift = std::max(0.3 * tallest, std::min(disc, context.camera.picture().height()) + 3 * usual);
    tallest = std::max(tallest, 1.8 * lift);
    rail = std::round(context.camera.picture().center().y());
}

void TrackLayout::fitHeights(const ArenaContext& context)
{
    const QSizeF picture = context.camera.picture().size();
    constexpr double leastWidth = 440; // Units; two carts' labels side by side, with room to move.
    const std::vector<Ball>& balls = context.scene().balls;
    heaviest = 0;
    double longest = 0;
    for (const Ball& ball : balls) {
        heaviest = std::max(heaviest, ball.fixed ? 0 : ball.mass);
        longest = std::max(longest, 2 * ball.radius * context.camera.scale());
    }
    // Carts of one height say nothing of their masses.
    heaviest = context.lab.options().hidden().hidesAny(u"m") ? 0 : heaviest;
    showsMomentum = context.shows(Option::MomentumArrows);
    const bool hasNames = std::ranges::any_of(context.featuredBalls(mostLabelledBalls),
                                              [&](BallIndex ball) { return !balls[ball].name.empty(); });
    const int lines = context.isThumbnail ? 0 : valueLineCount(context) + (hasNames ? 1 : 0);
    const double lane = lines * textLine + (showsMomentum ? 2 : 1) * arrowRow;
    // By the region, which stays as it is while the rail is being dragged.
    if (context.region.size().y > 0) {
        fitHeightsFromSide(context, longest);
        laneHeight = lane * unit; // A rail that is dragged level has lanes again.
        return;
    }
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
    lift = 0.3 * tallest;
    laneHeight = lane * unit;
    const double spare = std::max(0.0, picture.height() - rest * unit - tallest);
    rail = std::round(picture.height() - scaleBand * unit - 0.6 * spare);
}

void TrackLayout::raiseFlags(const ArenaContext& context)
{
    const std::vector<Impact> impacts = context.constructedImpacts();
    flags = impacts.empty() ? flagsOfMotion(context) : flagsOfConstruction(context, impacts);
    isFromSide ? standFlagsOnCarts(context) : fillLanes(context);
}

void TrackLayout::standFlagsOnCarts(const ArenaContext& context)
{
    std::erase_if(flags, [&](const Flag& flag) { return !context.isNear(flag.root, 0); });
    lanesUsed = 1;
    for (Flag& flag : flags) {
        flag.foot = flag.root;
        if (!flag.ball) {
            continue;
        }
        const Ball& given = context.scene().balls[*flag.ball];
        const Pose pose{flag.root, flag.along};
        if (context.isDisc(given)) {
            flag.root = flag.foot = context.rootOf(*flag.ball, {flag.velocityArrow + flag.momentumArrow, 0});
        } else {
            // Neighbours take turns, so that their arrows do not lie on each other.
            flag.root = pixelBeside(pose, levelOf(0) - (*flag.ball % 2) * arrowRow * unit);
            flag.foot = pixelBeside(pose, cartAt(0, 0, given.mass).top());
        }
    }
}

void TrackLayout::fillLanes(const ArenaContext& context)
{
    const QRectF picture = context.camera.picture();
    std::erase_if(flags,
                  [&](const Flag& flag) { return flag.root.x < picture.left() || flag.root.x > picture.right(); });
    std::ranges::stable_sort(flags, {}, [](const Flag& flag) { return flag.root.x; });

    const double aboveArrows = laneHeight - (showsMomentum ? 1.5 : 0.5) * arrowRow * unit;
    const int lanes = std::max(2, 1 + static_cast<int>((levelOf(0) - aboveArrows) / laneHeight));
    std::vector<double> takenUpTo(lanes, -never);
    lanesUsed = 0;
    for (Flag& flag : flags) {
        QRectF label({}, flag.label.size() + QSizeF(4, 2) * context.style.unit);
        label.moveLeft(std::max(0.0, std::min(flag.root.x - label.width() / 2, picture.right() - label.width())));
        const auto [left, right] = std::minmax(
            {label.left(), label.right(), flag.root.x + flag.velocityArrow, flag.root.x + flag.momentumArrow});
        const auto free =
            std::ranges::find_if(takenUpTo, [&, from = left](double end) { return end + 6 * unit < from; });
        const auto lane = free != takenUpTo.end() ? free : std::ranges::min_element(takenUpTo);
        const auto number = static_cast<int>(lane - takenUpTo.begin());
        flag.root.y = levelOf(number);
        flag.foot =
            flag.ball ? Vec2{flag.root.x, cartAt(0, 0, context.scene().balls[*flag.ball].mass).top()} : flag.root;
        label.moveBottom(flag.root.y - 6 * unit);
        label.moveTop(std::max(label.top(), 0.0));
        if (free != takenUpTo.end() && flag.label.width() > 0) {
            flag.labelPlace = label;
        }
        *lane = std::max(*lane, right);
        lanesUsed = std::max(lanesUsed, number + 1);
    }
}

QRectF TrackLayout::cartAt(double x, double halfLength, double mass) const
{
    // Less than in proportion, or a cart with a tenth of the mass would have no room for its label.
    const double share = heaviest > 0 ? std::pow(std::min(mass / heaviest, 1.0), 0.8) : 1;
    const double height = std::lerp(std::max(0.5 * tallest, 1.3 * lift), tallest, share);
    return {x - halfLength, rail - height, 2 * halfLength, height};
}

QTransform TrackLayout::turnInto(const Pose& pose) const
{
    if (!isFromSide) {
        return {};
    }
    const Vec2 origin = pose.centre - pose.turned({pose.centre.x, bumperLevel()});
    return {pose.along.x, pose.along.y, -pose.up().x, -pose.up().y, origin.x, origin.y};
}

double TrackLayout::forceLevel() const
{
    if (isFromSide) {
        return levelOf(0) - (2 * arrowRow + forceRow / 2) * unit;
    }
    return std::max(levelOf(2) - (forceRow - arrowRow) / 2 * unit, forceRow / 2 * unit);
}

double TrackLayout::levelOf(int lane) const
{
    return rail - tallest - (overCarts + (showsMomentum ? arrowRow : 0)) * unit - lane * laneHeight;
}

} // namespace carom
