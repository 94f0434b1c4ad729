#pragma once

#include <QFont>
#include <QPalette>

namespace carom {

/// Gives the application Carom's style, palette and font.
void applyTheme();

} // namespace carom
