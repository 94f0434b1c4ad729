#pragma once

#include "ui/drawing/PaintStyle.h"
#include "ui/print/PictureFiles.h"

#include <QStringList>

namespace carom {

/// A4, at the dots per inch at which it is laid out.
inline constexpr int paperResolution = 96;
inline constexpr QSize paperSize(794, 1123);
/// The pixels between the margins.
inline constexpr int printedWidth = 670;
inline constexpr int printedHeight = 1010;
inline constexpr double gapBetweenBlocks = 6;

/// A strip of a page, which is never cut. It paints from the origin on.
struct Block {
    double height = 0;
    std::function<void(QPainter&)> paint;
    bool keepsWithNext = false;
};
using Blocks = QList<Block>;

PaintStyle paperStyle();
/// Gives a widget the font and the colours of paper.
void dressForPaper(QWidget& widget);
/// Dresses a widget for paper, and lays it out at that size as if it were on screen.
void showForPaper(QWidget& widget, QSize size);

/// A user's text, made fit for textBlocks().
QString escaped(const QString& text);
QString tableRow(const QStringList& cells, const QString& tag = "td");
QString tableOf(const QString& rows, int padding = 4);
/// Rich text as one block, or as several if it is longer than a page; none if there is no text.
Blocks textBlocks(const QString& html, int indent = 0);
/// Marks the blocks to stand on one page with what follows them, if that can be.
Blocks keptWithNext(Blocks blocks);

/// Whole pages, each with the footer and its number.
std::vector<Picture> pagesFrom(const Blocks& blocks, const QString& footer);

} // namespace carom
