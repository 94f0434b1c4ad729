#include "ui/arena/track/Flags.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Limits.h"
#include "core/text/Barrier.h"
#include "ui/arena/layers/BallLabels.h"

namespace carom {

namespace {

Flag bareFlagOf(const ArenaContext& context, BallIndex ball)
{
    const Pose pose = context.geometry->poseOf(ball);
    return {ball, context.style.legible(context.scene().balls[ball].color), pose.centre, pose.along};
}

std::vector<Flag> flagsOfMotion(const ArenaContext& context, const QFont& font)
{
    const std::vector<BallIndex> labelled = context.lab.featuredBalls(mostLabelledBalls);
    std::vector<Flag> flags;
    for (const BallIndex ball : context.lab.featuredBalls(mostDetailedBalls)) {
        if (context.geometry->isCarried(ball)) {
            continue;
        }
        const Ball& given = context.scene().balls[ball];
        Flag& flag = flags.emplace_back(bareFlagOf(context, ball));
        if (context.readouts.shows(Option::VelocityArrows)) {
            flag.velocityArrow = context.arrows.ofVelocity(context.geometry->drawnVelocity(ball)).x;
        }
        if (context.readouts.shows(Option::MomentumArrows)) {
            flag.momentumArrow = context.arrows.ofMomentum(context.frame().balls[ball].velocity * given.mass).x;
        }
        if (!context.isThumbnail && std::ranges::count(labelled, ball) > 0) {
            std::vector<MathBox> lines = valueLines(context, ball, font);
            if (!given.name.empty()) {
                lines.insert(lines.begin(), nameLine(context.scene(), ball, font));
            }
            flag.label = MathBox::stacked(lines);
        }
    }
    return flags;
}

/// The flags of the changes of momentum. The largest gets an arrow of `longest` pixels.
std::vector<Flag> flagsOfImpulses(const ArenaContext& context, const BeforeAndAfter& balance, const QFont& font,
                                  double longest)
{
    const double typical = context.lab.playback().scales().momentum;
    double largest = tolerance::drawnImpulse * typical;
    for (const BeforeAndAfterRow& row : balance.rows) {
        largest = std::max(largest, std::abs(row.change().momentum.x));
    }
    std::vector<Flag> flags;
    const auto add = [&](Flag flag, const QString& symbol, double change) {
        flag.momentumArrow = longest * change / largest;
        flag.label = MathBox::formula(
            valueEquation(symbol, context.readouts.result(Dimension::Momentum, change, typical)), font);
        flags.push_back(std::move(flag));
    };
    for (const BeforeAndAfterRow& row : balance.rows) {
        add(bareFlagOf(context, row.ball), symbolOfBall("Δp", row.ball), row.change().momentum.x);
    }
    if (balance.momentumToWalls && flags.size() == 1) {
        const double taken = balance.momentumToWalls->x;
        const BallIndex ball = balance.rows.front().ball;
        const auto [centre, along] = context.geometry->poseOf(ball);
        add({{}, context.style.muted, centre + along * std::copysign(context.geometry->radiusOf(ball), taken), along},
            "Δp_{\\text{" + barrierAt(context.scene(), {taken, 0}).index + "}}", taken);
    }
    return flags;
}

/// The flags of the velocities before a collision, or after it.
std::vector<Flag> flagsOfVelocities(const ArenaContext& context, const BeforeAndAfter& balance, const QFont& font,
                                    bool before)
{
    std::vector<Flag> flags;
    for (const BeforeAndAfterRow& row : balance.rows) {
        const Vec2 velocity = (before ? row.before : row.after).velocity;
        const QString speed = context.readouts.speed(velocity.x, context.scene().balls[row.ball].velocity.x);
        Flag& flag = flags.emplace_back(bareFlagOf(context, row.ball));
        flag.velocityArrow = context.arrows.ofVelocity(velocity).x;
        flag.label = MathBox::formula(valueEquation(symbolOfBall(before ? "v" : "v′", row.ball), speed), font);
    }
    if (context.scene().ballCount() <= 3) { // Whether they meet again depends on the others too.
        for (Flag& flag : flagsOfMotion(context, font)) {
            if (std::ranges::count(balance.rows, flag.ball, &BeforeAndAfterRow::ball) == 0) {
                flags.push_back(std::move(flag));
            }
        }
    }
    return flags;
}

} // namespace

std::vector<Flag> flagsOf(const ArenaContext& context, double unit)
{
    const QFont font = context.style.scaledFont(unit / context.style.unit, true);
    const std::vector<Impact> impacts = context.constructedImpacts();
    if (impacts.empty()) {
        return flagsOfMotion(context, font);
    }
    const BeforeAndAfter balance = beforeAndAfterOf(context.scene(), impacts);
    const Reveal step = context.lab.constructionStep();
    return step == Reveal::Impulses ? flagsOfImpulses(context, balance, font, 70 * unit)
                                    : flagsOfVelocities(context, balance, font, step == Reveal::Before);
}

} // namespace carom
