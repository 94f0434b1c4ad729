#pragma once

#include <QByteArray>

namespace carom::test {

/// Feeds any bytes to each parser that Carom has: files of every kind, number fields, lesson formulas and their
/// texts. A refusal is fine. Returns false if a file is accepted but would not save and load unchanged.
bool survivesParsers(const QByteArray& bytes);

} // namespace carom::test
