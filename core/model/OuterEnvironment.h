#pragma once

#include <QString>

namespace carom {

// The portable launcher changes variables so that Carom finds its own Qt and fonts, and notes what each was:
// CAROM_OUTER_X holds "=" and the value of X, or is empty if X was not set. Programs that Carom opens inherit its
// environment, so each variable is put back as soon as Carom has no more use for it.

void restoreOuterVariable(const QString& name);
void restoreOuterEnvironment();

} // namespace carom
