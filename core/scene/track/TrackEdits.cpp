#include "core/scene/track/TrackEdits.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/scene/track/Threads.h"

#include <algorithm>

namespace carom {

void dropTrackParts(Scene& scene)
{
    scene.sections.clear();
    scene.bumpers.clear();
    scene.pushes.clear();
    scene.gravity = hasPlaneParts(scene) ? scene.gravity : usualGravity;
    scene.arena.boundary = scene.arena.boundary == Boundary::OneWall ? Boundary::Open : scene.arena.boundary;
    for (Ball& ball : scene.balls) {
        ball.thread.reset();
    }
    scene.stick = scene.stick && isLonePair(scene);
}

std::vector<Section> sectionsOf(const Rules& rules)
{
    return rules.sections.empty() ? std::vector{Section{rules.arena.width}} : rules.sections;
}

namespace {

/// The value as if it was typed, without the last bits of a sum.
double tidied(double sum)
{
    return roundedToDigits(sum, 14);
}

/// A track that is level and smooth throughout needs no section, and so stays a plain scene.
Edit withSections(std::size_t section, std::function<std::optional<Problem>(Scene&)> change)
{
    return [section, change = std::move(change)](Scene& scene) -> std::optional<Problem> {
        scene.sections = sectionsOf(scene);
        std::optional<Problem> problem =
            section < scene.sections.size() ? change(scene) : Problem{Problem::Kind::NoSuchPart};
        if (scene.sections.size() == 1 && !hasSlopes(scene) && !hasFriction(scene)) {
            scene.sections.clear();
        }
        return problem;
    };
}

/// What an edit does unasked must never get it refused, so such a step is taken only if the scene stays valid.
void applyIfValid(const Edit& edit, Scene& scene)
{
    auto result = applied(edit, scene);
    if (Scene* valid = std::get_if<Scene>(&result)) {
        scene = std::move(*valid);
    }
}

/// The nearest x to the cart's own at which it has that height. Of a level stretch it takes the nearest end.
std::optional<double> placeAtHeight(const Scene& scene, BallIndex ball, double height)
{
    const double own = scene.balls[ball].position.x;
    if (heightOf(scene, ball, own) == height) {
        return own;
    }
    std::optional<double> nearest;
    for (std::size_t place = 0; place < scene.sections.size(); ++place) {
        const Section& section = scene.sections[place];
        if (section.slope == 0) {
            continue;
        }
        const double start = sectionStart(scene, place);
        const double along = (height - heightOf(scene, ball, start)) / fromPolar(1, section.slope).y;
        const double margin = tolerance::touch * section.length;
        if ((place == 0 || along >= -margin) &&
            (place + 1 == scene.sections.size() || along <= section.length + margin) &&
            (!nearest || std::abs(start + along - own) < std::abs(*nearest - own))) {
            nearest = start + along;
        }
    }
    return nearest;
}

} // namespace

std::optional<MisplacedTarget> misplacedTargetIn(const Scene& scene)
{
    constexpr double behind = std::numeric_limits<double>::infinity();
    for (BallIndex ball = 0; ball < scene.ballCount() && scene.arena.boundary != Boundary::Wrap; ++ball) {
        const Ball& own = scene.balls[ball];
        if (!own.thread || own.fixed || own.position.x == own.thread->restX ||
            (own.velocity.x * (own.position.x - own.thread->restX) > 0 &&
             std::abs(swingOf(scene, *own.thread, own.position.x)) > horizontalSwing)) {
            continue;
        }
        const double sense = own.position.x < own.thread->restX ? 1 : -1;
        const auto wayTo = [&](const Ball& other) {
            const double way = sense * (other.position.x - own.position.x);
            return way > 0 ? way : behind;
        };
        const auto next = std::ranges::min_element(scene.balls, {}, wayTo);
        const double x = tidied(own.thread->restX + sense * (own.radius + next->radius));
        if (wayTo(*next) != behind && !next->thread && next->velocity.x == 0 &&
            std::abs(next->position.x - x) > tolerance::lowestPoint * own.thread->length) {
            return MisplacedTarget{ball, static_cast<BallIndex>(next - scene.balls.begin()), x};
        }
    }
    return std::nullopt;
}

namespace edits {

Edit setThread(BallIndex ball, double length)
{
    return changeBall(ball, [length](Ball& changed) {
        const Pendulum before = changed.thread.value_or(Pendulum{length, changed.position.x});
        changed.thread = {length, before.restX};
        if (limits::isLength(length)) {
            changed.position.x = before.restX + (changed.position.x - before.restX) * (length / before.length);
        }
    });
}

Edit setSwing(BallIndex ball, double degrees)
{
    return fromBall(ball, [=](const Ball& own) -> Edit {
        if (!own.thread) {
            return [ball](Scene&) { return Problem{Problem::Kind::ThreadValues, {ball}}; };
        }
        return moveBall(ball,
                        {own.thread->restX + own.thread->length * degrees * std::numbers::pi / 180, own.position.y});
    });
}

Edit dragSwing(BallIndex ball, double degrees)
{
    return [=](Scene& scene) {
        std::vector<BallIndex> order = ballsFromLeft(scene);
        std::optional<Problem> problem = setSwing(ball, degrees)(scene);
        for (const double sense : {1, -1}) {
            for (auto next = std::ranges::find(order, ball); !problem && ++next != order.end();) {
                const Ball& pushing = scene.balls[*(next - 1)];
                Ball& pushed = scene.balls[*next];
                const double touching = pushing.position.x + sense * (pushing.radius + pushed.radius);
                if (!pushed.thread || pushed.fixed || std::abs(degrees) > 90 ||
                    sense * (pushed.position.x - touching) >= 0) {
                    break;
                }
                pushed.position.x = touching;
            }
            std::ranges::reverse(order);
        }
        return problem;
    };
}

Edit setHeight(BallIndex ball, double height)
{
    return needing(ball, [=](Scene& scene) -> std::optional<Problem> {
        const Ball& own = scene.balls[ball];
        std::optional<double> x;
        if (!own.thread) {
            x = placeAtHeight(scene, ball, height);
        } else if (height >= 0 && height <= 2 * own.thread->length) {
            const double arc = 2 * own.thread->length * std::asin(std::sqrt(height / (2 * own.thread->length)));
            x = own.thread->restX + (degreesOfSwing(swingOf(scene, *own.thread, own.position.x)) > 0 ? arc : -arc);
        }
        if (const double end = x.value_or(0) + 2 * own.radius;
            !own.thread && x && scene.arena.boundary != Boundary::Wrap && *x + own.radius > scene.arena.width &&
            !scene.sections.empty() && scene.sections.back().slope > 0 && limits::isLength(end)) {
            const double width = roundedToStep(1.1 * end, powerOfTenAtMost(end / 10));
            scene.sections.back().length = tidied(width - sectionStart(scene, scene.sections.size() - 1));
            scene.arena.width = width;
        }
        return x ? moveBall(ball, {*x, own.position.y})(scene) : Problem{Problem::Kind::NoSuchHeight, {ball}};
    });
}

Edit keepingHeights(Edit edit)
{
    return [edit = std::move(edit)](Scene& scene) -> std::optional<Problem> {
        if (!hasSlopes(scene)) {
            return edit(scene);
        }
        std::vector<Edit> back;
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            const double x = scene.balls[ball].position.x;
            if (!scene.balls[ball].thread && scene.sections[sectionAt(scene, x)].slope != 0) {
                back.push_back(setHeight(ball, heightOf(scene, ball, x)));
            }
        }
        std::optional<Problem> problem = edit(scene);
        if (!problem) {
            applyIfValid(inTurn(std::move(back)), scene);
        }
        return problem;
    };
}

Edit removeThread(BallIndex ball)
{
    return changeBall(ball, [](Ball& changed) {
        changed.position.x = changed.thread ? changed.thread->restX : changed.position.x;
        changed.thread.reset();
    });
}

Edit changeSection(std::size_t section, std::function<void(Section&)> change)
{
    return withSections(section, [section, change = std::move(change)](Scene& scene) -> std::optional<Problem> {
        const double before = scene.sections[section].length;
        change(scene.sections[section]);
        if (!limits::isLength(scene.sections[section].length)) {
            return Problem{Problem::Kind::SectionValues};
        }
        if (scene.sections[section].length == before) {
            return std::nullopt;
        }
        scene.arena.width = tidied(sectionStart(scene, scene.sections.size()));
        return setArena(scene.arena)(scene);
    });
}

Edit setSlope(std::size_t section, double degrees)
{
    return [=](Scene& scene) {
        const bool wasUpright = isUpright(scene);
        std::optional<Problem> problem =
            changeSection(section, [=](Section& changed) { changed.slope = degrees; })(scene);
        if (!problem && !wasUpright && isUpright(scene) && scene.arena.hasOpenEnd()) {
            applyIfValid(keepingHeights(changeScene([](Scene& upright) { upright.arena.boundary = Boundary::Walls; })),
                         scene);
        }
        return problem;
    };
}

Edit setSectionHeight(std::size_t section, double height)
{
    return [=](Scene& scene) {
        // A level section gets its outer end lifted.
        const bool rises = 2 * section >= sectionsOf(scene).size();
        return changeSection(section, [=](Section& changed) {
            const double sense = height < 0 ? -1 : (changed.slope != 0 ? changed.slope : (rises ? 1 : -1));
            const double size = std::abs(height);
            if (size > 0 && changed.slope != 0 && (size > changed.length || std::abs(changed.slope) == 90)) {
                changed.length = tidied(size / std::abs(fromPolar(1, changed.slope).y));
                changed.slope = std::copysign(changed.slope, sense);
            } else {
                changed.length = std::max(changed.length, size);
                const double degrees = tidied(std::asin(size / changed.length) * 180 / std::numbers::pi);
                changed.slope = size > 0 ? std::copysign(degrees, sense) : 0;
            }
        })(scene);
    };
}

Edit splitSection(double x)
{
    return withSections(0, changeScene([x](Scene& scene) {
                            const std::size_t place = sectionAt(scene, x);
                            Section first = scene.sections[place];
                            first.length = tidied(x - sectionStart(scene, place));
                            scene.sections[place].length = tidied(scene.sections[place].length - first.length);
                            scene.sections.insert(scene.sections.begin() + static_cast<std::ptrdiff_t>(place), first);
                        }));
}

Edit removeSection(std::size_t section)
{
    return withSections(section, changeScene([section](Scene& scene) {
                            const double length = scene.sections[section].length;
                            scene.sections.erase(scene.sections.begin() + static_cast<std::ptrdiff_t>(section));
                            if (!scene.sections.empty()) {
                                double& neighbour = scene.sections[std::min(section, scene.sections.size() - 1)].length;
                                neighbour = tidied(neighbour + length);
                            }
                        }));
}

Edit changePush(std::size_t push, std::function<void(Push&)> change)
{
    return [push, change = std::move(change)](Scene& scene) -> std::optional<Problem> {
        if (push >= scene.pushes.size()) {
            return Problem{Problem::Kind::NoSuchPart};
        }
        change(scene.pushes[push]);
        return std::nullopt;
    };
}

Edit setPushDuration(std::size_t push, double seconds)
{
    return [=](Scene& scene) {
        return changePush(push, [&](Push& changed) {
            const double end = tidied(changed.from + seconds);
            for (Push& later : scene.pushes) {
                if (later.ball == changed.ball && later.from >= changed.until && seconds > 0) {
                    later.from = tidied(end + (later.from - changed.until));
                    later.until = tidied(end + (later.until - changed.until));
                }
            }
            changed.until = end;
        })(scene);
    };
}

Edit setBumper(const Bumper& bumper)
{
    return changeScene([bumper](Scene& scene) {
        const Bumper* old = bumperBetween(scene, bumper.first, bumper.second);
        auto place =
            old ? scene.bumpers.erase(scene.bumpers.begin() + (old - scene.bumpers.data())) : scene.bumpers.end();
        if (bumper.restitution || bumper.stick || bumper.stiffness) {
            scene.bumpers.insert(place, bumper);
        }
    });
}

} // namespace edits

} // namespace carom
