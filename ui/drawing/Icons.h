#pragma once

#include <QIcon>

namespace carom {

/// One of Carom's own icons. It takes the palette's text colour and is sharp at any size.
QIcon icon(const QString& name);

} // namespace carom
