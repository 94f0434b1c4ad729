#pragma once

#include <QByteArray>

namespace carom::test {

/// Feeds the bytes to the parser of that name (scene, table, particles, number or formula), or else to all. False if a
/// scene was accepted that does not come back the same from its own file.
bool survivesParsers(const QByteArray& bytes, const QByteArray& only = {});

} // namespace carom::test
