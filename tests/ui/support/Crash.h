#pragma once

#include <QString>

#include <memory>

namespace carom::test {

class Desk;

/// That of the present Desk, with a slash at its end.
QString recoveryFolder();

/// Waits until a safety copy holds this text.
bool isCopied(const QByteArray& text);
/// Likewise, and then leaves what a crash would: the copy's files, as
/// "crashed", without a living lock.
bool crashOnceCopied(const QByteArray& text);

/// Ends the window as a power cut would, and starts another on the safety copies that were there. That one opens the
/// file, if one is given.
void killAndStart(std::unique_ptr<Desk>& desk, const QString& file = {});

} // namespace carom::test
