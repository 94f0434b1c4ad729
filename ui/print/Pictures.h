#pragma once

#include "core/model/Lab.h"
#include "ui/print/PictureFiles.h"

class QWidget;

namespace carom {

// A picture refers to what it shows, which must outlive it.

/// The arena as the lab now has it, in the colours of paper and without selection or handles.
Picture arenaPicture(const Lab& lab, QSize size);
Picture widgetPicture(QWidget& widget);
/// A small picture of a scene's start, without any numbers at its edge.
QImage thumbnail(const Scene& scene, QSize size, double sharpness);

} // namespace carom
