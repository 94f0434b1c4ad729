#pragma once

#include "core/scene/Problem.h"

#include <functional>
#include <optional>
#include <variant>

namespace carom {

/// A change that can be applied to any scene. It may give up with a reason, and need not check its result.
using Edit = std::function<std::optional<Problem>(Scene&)>;

/// The edited scene, which is always valid, or the reason why there is none.
std::variant<Scene, Problem> applied(const Edit& edit, Scene scene);

/// The balls of `before` that `after` lacks, ascending. If those that stay were changed too, they are the last ones.
std::vector<BallIndex> removedBalls(const Scene& before, const Scene& after);
/// Whether a ball of that radius that gives way by so much is seen to jump.
inline bool isFarFor(double radius, Vec2 way)
{
    return length(way) > radius / 2;
}
/// The one ball that has grown, has no room where it was, and is now far from there.
std::optional<BallIndex> ballThatGaveWay(const Scene& before, const Scene& after);
/// The index that a ball has once the `removed` balls, which are ascending, are gone.
BallIndex numberAfterRemoving(const std::vector<BallIndex>& removed, BallIndex ball);

/// m: the radius of a ball of that mass which has the mass per area of `model`. No error adds up when each result is
/// the next model.
double radiusLike(const Ball& model, double mass);

namespace edits {

Edit changeScene(std::function<void(Scene&)> change);
Edit replaceScene(Scene scene);
/// Refuses a scene that lacks the ball: an edit may be applied to another scene than it was made for.
Edit needing(BallIndex ball, Edit edit);
Edit changeBall(BallIndex ball, std::function<void(Ball&)> change);
/// An edit that depends on the ball as it is in the scene being edited.
Edit fromBall(BallIndex ball, std::function<Edit(const Ball&)> make);
Edit inTurn(std::vector<Edit> edits);
/// A ball that `edit` has added, moved or grown, and that has no room, goes to the nearest free place. One that is
/// `carried` among moving balls keeps a little air around it. Walls that move push no ball.
Edit givingWay(Edit edit, std::vector<BallIndex> carried = {});
Edit setEditing(Editing editing);

/// Shows all values of a dimension in one of DisplayUnit::all(). Without a symbol, Carom chooses the unit.
Edit showIn(Dimension dimension, std::string symbol);

/// Adds a resting ball at exactly that position.
Edit addBallAt(Vec2 position);
/// Adds a resting ball wherever there is room.
Edit addBall();
Edit removeBalls(std::vector<BallIndex> balls);
/// `order` has every ball once, in the order of their new numbers.
Edit renumberBalls(std::vector<BallIndex> order);
/// Takes the balls, the arena and the track parts of `source`. The restitutions and the method stay, and so do
/// sticking, the track and its sections if they suit the new balls.
Edit replaceBalls(Scene source);

/// Balls held to this one by a spring come along. A thread stays where it hangs, so its ball is pulled aside.
Edit moveBall(BallIndex ball, Vec2 position);
/// Like moveBall, but stops at walls and at other balls, and lands on multiples of `step`.
Edit dragBall(BallIndex ball, Vec2 wish, double step);
/// Balls held to this one by a spring get the same velocity.
Edit setVelocity(BallIndex ball, Vec2 velocity);
/// Where size follows mass, each of these two changes the other value as well.
Edit setMass(BallIndex ball, double mass);
Edit setRadius(BallIndex ball, double radius);
/// Switching it on shares out the area of the free balls by their masses. Those that then have no room give way.
Edit setSizeFollowsMass(bool follows);
Edit setFixed(BallIndex ball, bool fixed);

Edit setArena(const Arena& arena);
/// Switching the track on moves the balls onto it, side by side where they would overlap. Switching it off
/// drops its parts.
Edit setTrack(bool track);
/// Puts `second` against `first`, at the same velocity, with a spring between them.
Edit addSpring(const SpringRelease& spring);

/// Multiplies the size of the arena, and the positions and sizes in it.
Edit enlarge(double factor);

} // namespace edits

} // namespace carom
