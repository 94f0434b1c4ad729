#pragma once

#include "core/model/Settings.h"

#include <QFont>
#include <QPalette>
#include <QSize>

namespace carom {

/// Gives the application Carom's style, palette and font. `projector` is the size of the screen in presentation mode,
/// where text is large and every target fits a finger.
void applyTheme(Theme theme = Theme::Light, double textScale = 1, std::optional<QSize> projector = {});
/// From now on applyTheme() takes that style of Qt's in place of Carom's, except on a projector. Empty for Carom's.
void useSystemStyle(const QString& name);
/// The palette for paper, whatever the theme.
QPalette lightPalette();
QFont baseFont();

} // namespace carom
