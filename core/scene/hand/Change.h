#pragma once

#include "core/scene/Edits.h"

namespace carom {

// What a hand does in mid-run is kept as the difference that an edit has made to the scene of that instant. A scene
// and its Changes give the same run every time.

/// The values that a hand has given to one ball. Those that it has left alone are empty.
struct BallChange {
    BallIndex ball = 0;
    std::optional<Vec2> position{};
    std::optional<Vec2> velocity{};
    std::optional<double> mass{};
    std::optional<double> radius{};
    std::optional<bool> fixed{};

    friend bool operator==(const BallChange&, const BallChange&) = default;
};

/// All that a hand does at one instant, after the collisions of that instant. Balls are removed first, and the other
/// members go by the numbers after that.
struct Change {
    double time = 0;                  ///< s.
    std::vector<BallIndex> removed{}; ///< Ascending.
    std::vector<BallChange> balls{};
    std::vector<Ball> added{};
    /// The new rules without springs, pushes and contacts, which take their own course. Null if they stay.
    std::shared_ptr<const Rules> rules{};
    /// Ascending. Until the next change these stand still, and the others bounce off them.
    std::vector<BallIndex> held{};

    /// Whether it only moves and throws balls, and takes hold of them or lets go.
    bool isOnlyMotion() const;
};

/// The change that makes `after` of `before`. Nothing if they differ in what cannot change in mid-run.
std::optional<Change> changeBetween(const Scene& before, const Scene& after);

namespace edits {

/// Makes the balls that were held free to move again.
Edit letGo(std::vector<BallIndex> held);
/// Makes the change to a scene in which no ball is held. The balls that it holds become fixed ones.
Edit make(const Change& change);

} // namespace edits
} // namespace carom
