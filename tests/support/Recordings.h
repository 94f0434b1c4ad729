#pragma once

#include <QByteArray>

namespace carom::test {

/// A table of two carts, read 50 times a second to 0.1 mm. At 1 s, cart 1 of 200 g with `speed` in m/s hits cart 2 of
/// 300 g at rest with e = 0.5. They part with 0.1 and 0.6 times that speed. Its lengths are cm, which `unit` may say.
inline QByteArray cartsTable(double speed = 0.5, const QByteArray& unit = " (cm)")
{
    QByteArray text = "t (s),x1" + unit + ",x2" + unit + '\n';
    for (int sample = 0; sample <= 100; ++sample) {
        const double since = sample / 50.0 - 1;
        const auto cell = [&](double atHit, double before, double after) {
            return ',' + QByteArray::number(atHit + 100 * speed * since * (since < 0 ? before : after), 'f', 2);
        };
        text += QByteArray::number(since + 1, 'f', 2) + cell(100, 1, 0.1) + cell(116, 0, 0.6) + '\n';
    }
    return text;
}

} // namespace carom::test
