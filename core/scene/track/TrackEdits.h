#pragma once

#include "core/scene/Edits.h"

namespace carom {

/// Takes away all that only a track can have, couplers beyond a lone pair's included.
void dropTrackParts(Scene& scene);

/// The scene's sections, or the one that stands for a level and smooth track.
std::vector<Section> sectionsOf(const Rules& rules);

/// A ball that is pulled aside, and the resting cart that it swings towards but does not meet at its lowest point.
struct MisplacedTarget {
    BallIndex ball = 0;
    BallIndex cart = 0;
    double x = 0; ///< m; there the cart would be met.
};
std::optional<MisplacedTarget> misplacedTargetIn(const Scene& scene);

namespace edits {

/// Hangs a ball so that it rests where it is. One that hangs already keeps its rest and its angle.
Edit setThread(BallIndex ball, double length);
/// Pulls a hanging ball aside; positive towards greater x.
Edit setSwing(BallIndex ball, double degrees);
/// Pulls a hanging ball aside together with the hanging balls in its way, as a hand does at Newton's cradle.
Edit dragSwing(BallIndex ball, double degrees);
/// Moves a cart to the nearest place with that heightOf(). A hanging ball stays on its side, or else goes left.
/// The last section grows if it has to.
Edit setHeight(BallIndex ball, double height);
/// Heights count from the lowest place that a cart can have, which walls and its own size change. After such an `edit`,
/// the carts on slopes move back to their heights if there is room.
Edit keepingHeights(Edit edit);
/// The ball comes down at its thread's rest.
Edit removeThread(BallIndex ball);

// In the following edits, `section` is a place among sectionsOf().

/// With another length, the track ends where its last section does.
Edit changeSection(std::size_t section, std::function<void(Section&)> change);
/// A track that becomes upright gets a floor.
Edit setSlope(std::size_t section, double degrees);
/// Sets the metres between a section's lower and upper end. It keeps its length unless that is too short, or it is
/// upright.
Edit setSectionHeight(std::size_t section, double height);
/// Makes two of the section at `x`.
Edit splitSection(double x);
/// A neighbour takes over the removed section's length.
Edit removeSection(std::size_t section);

Edit changePush(std::size_t push, std::function<void(Push&)> change);
/// The cart's later pushes move along, so that a row stays a row.
Edit setPushDuration(std::size_t push, double seconds);
/// Replaces the bumper of the same pair. A bumper that sets nothing is taken away.
Edit setBumper(const Bumper& bumper);

} // namespace edits

} // namespace carom
