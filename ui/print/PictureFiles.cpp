#include "ui/print/PictureFiles.h"

#include "core/io/Files.h"
#include "ui/print/ClippingDevice.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace carom {

QImage Picture::image(double sharpness) const
{
    QImage result(size * sharpness, QImage::Format_RGB32);
    result.fill(Qt::white);
    QPainter painter(&result);
    painter.scale(sharpness, sharpness);
    paint(painter);
    return result;
}

QString pictureFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return QStringList{"png", "svg", "pdf"}.contains(suffix) ? suffix : QString();
}

void savePicture(const Picture& picture, const QString& path)
{
    constexpr int dotsPerInch = 96;
    const QString format = pictureFormatOf(path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "png") {
        picture.image().save(&buffer, "PNG");
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle("Carom");
        svg.setDescription({});
        svg.setResolution(dotsPerInch);
        svg.setSize(picture.size);
        svg.setViewBox(QRect({}, picture.size));
        ClippingDevice clipping(svg);
        QPainter painter(&clipping);
        picture.paint(painter);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Carom");
        pdf.setResolution(dotsPerInch);
        pdf.setPageLayout({QPageSize(QSizeF(picture.size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        QPainter painter(&pdf);
        picture.paint(painter);
    } else {
        throw FileError(
            QCoreApplication::translate("PictureFiles", "A picture's name must end in .png, .svg or .pdf."));
    }
    writeFile(path, buffer.data());
}

} // namespace carom
