#pragma once

#include <QString>

// The markup of Typesetting.h in one line of text, in which a fraction has a slash and the brackets that it needs.

namespace carom {

/// With the raised and lowered digits of Unicode.
QString plainTextOf(const QString& markup);
/// With italics, subscripts and superscripts.
QString htmlOf(const QString& markup);

} // namespace carom
