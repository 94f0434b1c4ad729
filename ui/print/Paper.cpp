#include "ui/print/Paper.h"

#include "ui/drawing/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>
#include <QWidget>

namespace carom {

namespace {

/// The left margin leaves room for holes.
constexpr QRect printedArea(68, 50, printedWidth, printedHeight);

/// Every block asks for it, and it takes a while to make.
const QPalette& paperPalette()
{
    static const QPalette palette = [] {
        QPalette light = lightPalette();
        light.setColor(QPalette::Window, light.color(QPalette::Base));
        return light;
    }();
    return palette;
}

/// The height of the block at `first` and all that it keeps with.
double heightOfGroup(const Blocks& blocks, qsizetype first)
{
    double height = blocks[first].height;
    for (qsizetype place = first; blocks[place].keepsWithNext && place + 1 < blocks.size(); ++place) {
        height += gapBetweenBlocks + blocks[place + 1].height;
    }
    return height;
}

void paintPage(QPainter& painter, const Blocks& blocks, const QString& footer, const QString& number)
{
    const PaintStyle style = paperStyle();
    double top = printedArea.top();
    for (const Block& block : blocks) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(style.font);
        painter.setPen(style.ink);
        painter.translate(printedArea.left(), top);
        block.paint(painter);
        painter.restore();
        top += block.height + gapBetweenBlocks;
    }
    const QRect line(printedArea.left(), printedArea.bottom() + 10, printedWidth, 20);
    painter.setFont(style.scaledFont(0.8));
    painter.setPen(style.muted);
    painter.drawText(line, Qt::AlignLeft, painter.fontMetrics().elidedText(footer, Qt::ElideMiddle, printedWidth - 60));
    painter.drawText(line, Qt::AlignRight, number);
}

} // namespace

PaintStyle paperStyle()
{
    QFont font = baseFont();
    font.setPixelSize(13);
    return {font, paperPalette()};
}

void dressForPaper(QWidget& widget)
{
    widget.setPalette(paperPalette());
    widget.setFont(paperStyle().font);
}

void showForPaper(QWidget& widget, QSize size)
{
    dressForPaper(widget);
    widget.setAttribute(Qt::WA_DontShowOnScreen);
    widget.setFixedSize(size);
    widget.show();
}

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace('\n', "<br>");
}

QString tableRow(const QStringList& cells, const QString& tag)
{
    const QString open = '<' + tag + " align='center'>";
    const QString close = "</" + tag + '>';
    return "<tr>" + open + cells.join(close + open) + close + "</tr>";
}

QString tableOf(const QString& rows, int padding)
{
    return QStringLiteral("<table width='100%' border='1' cellspacing='0' cellpadding='%1' "
                          "style='border-collapse:collapse; border-color:#555'>")
               .arg(padding) +
           rows + "</table>";
}

Blocks textBlocks(const QString& html, int indent)
{
    const auto document = std::make_shared<QTextDocument>();
    document->setDefaultFont(paperStyle().font);
    document->setDefaultStyleSheet("p, h2, h4 { margin-top: 3px; margin-bottom: 3px } th { font-weight: normal; "
                                   "background: #eee } td, th { border: 1px solid #666 }");
    document->setUseDesignMetrics(true);
    document->setDocumentMargin(1);
    // A word joiner keeps a unit such as m/s on one line.
    document->setHtml(QString(html)
                          .replace("m/s", QStringLiteral("m/\u2060s"))
                          .replace("N/m", QStringLiteral("N/\u2060m"))
                          .replace("km/h", QStringLiteral("km/\u2060h")));
    document->setTextWidth(printedWidth - indent);
    if (document->isEmpty()) {
        return {};
    }
    const double height = std::min<double>(document->size().height(), printedArea.height());
    if (height < document->size().height()) {
        document->setPageSize(QSizeF(printedWidth - indent, height));
    }
    Blocks blocks;
    for (int page = 0; page < document->pageCount(); ++page) {
        blocks.append({height, [=](QPainter& painter) {
                           QAbstractTextDocumentLayout::PaintContext context;
                           context.palette = paperPalette();
                           context.clip = QRectF(0, page * height, printedWidth, height);
                           painter.translate(indent, -page * height);
                           painter.setClipRect(context.clip);
                           document->documentLayout()->draw(&painter, context);
                       }});
    }
    return blocks;
}

Blocks keptWithNext(Blocks blocks)
{
    for (Block& block : blocks) {
        block.keepsWithNext = true;
    }
    return blocks;
}

std::vector<Picture> pagesFrom(const Blocks& blocks, const QString& footer)
{
    std::vector<Blocks> pages(1);
    double left = printedArea.height();
    for (qsizetype place = 0; place < blocks.size(); ++place) {
        const bool beginsGroup = place == 0 || !blocks[place - 1].keepsWithNext;
        const double group = beginsGroup ? heightOfGroup(blocks, place) : 0;
        if (!pages.back().isEmpty() &&
            (blocks[place].height > left || (group > left && group <= printedArea.height()))) {
            pages.emplace_back();
            left = printedArea.height();
        }
        pages.back() << blocks[place];
        left -= blocks[place].height + gapBetweenBlocks;
    }
    std::vector<Picture> pictures;
    for (const Blocks& page : pages) {
        const QString number =
            pages.size() > 1 ? QStringLiteral("%1 / %2").arg(pictures.size() + 1).arg(pages.size()) : QString();
        pictures.push_back({paperSize, [=](QPainter& painter) { paintPage(painter, page, footer, number); }});
    }
    return pictures;
}

} // namespace carom
