#pragma once

#include "ui/editors/ValueField.h"

namespace carom {

/// What stands between the two selected carts, or between the selected one and its neighbour.
class BumperEditor : public QWidget {
    Q_OBJECT

public:
    explicit BumperEditor(Lab& lab);

private:
    enum class Kind : std::uint8_t { Usual, Springy, Lossy, Sticking };

    /// The bumper of the selected pair. For a pair that has none, it sets nothing.
    std::optional<Bumper> shownBumper() const;
    Kind kindOf(const Bumper& bumper) const;
    Edit choosing(Kind kind) const;
    ValueField::Pick ofShown(QStringView name, bool onlyIfLossy) const;

    Lab& m_lab;
};

} // namespace carom
