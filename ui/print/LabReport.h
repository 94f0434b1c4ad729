#pragma once

#include "core/model/Lab.h"
#include "ui/print/PictureFiles.h"

namespace carom {

/// One A4 page on the collision that `lab` shows of its measurement: the picture, the charts, the table, and room for a
/// conclusion. Results that are hidden are left for the student to fill in.
Picture labReport(const Lab& lab);

} // namespace carom
