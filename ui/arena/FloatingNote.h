#pragma once

#include "ui/widgets/TintedBar.h"

#include <QTimer>

namespace carom {

class ArenaView;

/// A small note that lies over the arena's upper or lower edge, and so takes no room from it. It keeps clear of the
/// balls while the clock stands, and the pointer reaches through all of it but its buttons.
class FloatingNote : public TintedBar {
protected:
    explicit FloatingNote(ArenaView& arena);

    /// Sizes it to its content, and finds it a place.
    void fitIn();
    bool eventFilter(QObject* viewport, QEvent* event) override;

private:
    int widestWidth() const;
    /// How much would be hidden, in square pixels that are weighted by how much they matter.
    double clutterUnder(const QRect& place) const;
    QRect placeNumber(int number) const;
    void stepAside();

    const ArenaView& m_arena;
    int m_place = 0;
    QTimer m_afterPainting; ///< Only then do the labels have their places.
};

} // namespace carom
