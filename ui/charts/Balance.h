#pragma once

#include "core/model/Lab.h"
#include "core/text/Quantity.h"
#include "ui/drawing/PaintStyle.h"

namespace carom {

/// The Ledger of energy, or of momentum along one axis, written out as rows: before and after the last collision.
/// Until there was one, and inside a soft one, it holds only the present. With forces from outside, or after a hand
/// has given something, it holds the start and the present. Its numbers read as they do in the before-and-after table.
struct Balance {
    struct Amount {
        double value = 0; ///< In SI units.
        QString text;     ///< In the balance's unit, without the symbol.
    };
    struct Row {
        QString name; ///< Plain text.
        QColor color;
        std::vector<Amount> amounts; ///< One for each stage.
        bool isSum = false;          ///< It adds up rows above it.
        std::optional<BallIndex> ball{};
        bool isSupply = false; ///< It is no part of the total, but what has changed it.
    };

    QStringList stages; ///< "before" and "after", "start" and "now", or "now".
    QString collision;  ///< The collision's title; empty for the present.
    DisplayUnit unit;
    std::vector<Row> rows;
};

/// The two axes of momentum have the same rows and the same unit.
Balance balanceOf(const Lab& lab, Quantity quantity, const PaintStyle& style);

} // namespace carom
