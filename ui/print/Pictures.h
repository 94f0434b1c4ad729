#pragma once

// Output that needs no window. Pictures paints the arena and the charts in the colours of paper, and PictureFiles saves
// them, an SVG through a ClippingDevice. Worksheet sets a lesson's questions in a PDF as the Blocks that Paper breaks
// into pages: SheetGivens has the start values, SheetFigures the pictures, and SheetBalance the collision's table.

#include "core/model/Lab.h"
#include "ui/print/PictureFiles.h"

namespace carom {

// A picture refers to what it shows, which must outlive it.

/// The arena as the lab now has it, in the colours of paper and without selection or handles.
Picture arenaPicture(const Lab& lab, QSize size);
/// A tab's charts in the colours of paper: side by side in a wide picture, one above another in a tall one.
Picture chartsPicture(Lab& lab, Page page, QSize size);
/// A small picture of a scene's start, without any numbers at its edge.
QImage thumbnail(const Scene& scene, QSize size, double sharpness);

} // namespace carom
