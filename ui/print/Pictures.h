#pragma once

#include "core/model/Lab.h"

#include <QImage>

class QPainter;

namespace carom {

/// Paints the arena as the lab now has it, in the colours of paper and without selection or handles.
void paintArena(QPainter& painter, const QSizeF& size, const Lab& lab);
/// `size` sets the proportions of text and lines; the image has `sharpness` times as many pixels each way.
QImage arenaImage(const Lab& lab, QSize size, double sharpness);
/// A small picture of a scene's start, without any numbers at its edge.
QImage thumbnail(const Scene& scene, QSize size, double sharpness);

} // namespace carom
