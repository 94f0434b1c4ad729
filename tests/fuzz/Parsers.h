#pragma once

#include <QByteArray>

namespace carom::test {

/// Feeds the bytes to the parser of that name (scene, table, recording, particles, number or formula), or else to all.
/// False if a file was accepted that does not come back the same when saved, or whose answers cannot be marked.
bool survivesParsers(const QByteArray& bytes, const QByteArray& only = {});

} // namespace carom::test
