#pragma once

#include <QMap>
#include <QString>

#include <cstdint>

namespace carom {

/// What the user can switch on and off without changing the scene.
enum class Option : std::uint8_t {
    Grid,
    VelocityArrows,
    MomentumArrows,
    Values,
    CentreOfMass,
    Trails,
    Strobe,
    Preview,
    Construction,
    EarlierTrial,
    ColorBySpeed,
    ColorByKind,
    Follow,
    Compare,
    Snap,
    SelectSeveral,
    PlaceBalls,
    DrawWalls,
};

/// The tabs under the clock, from left to right. A measurement takes the place of them all.
enum class Page : std::uint8_t { Charts, Motion, Diagrams, Table, Gas, Task, Trials, Measured };

/// The options that a lesson can switch on, by their names in its file.
const QMap<QString, Option>& overlaysByName();
/// The pages, by their names in a lesson's file.
const QMap<QString, Page>& pagesByName();

} // namespace carom
