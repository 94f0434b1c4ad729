#pragma once

#include <QImage>

#include <functional>

class QPainter;

namespace carom {

/// Something that can be painted on any device.
struct Picture {
    QSize size;
    std::function<void(QPainter&)> paint;

    QImage image(double sharpness = 2) const;
};

/// "png", "svg" or "pdf", if the path ends in one of them; otherwise empty.
QString pictureFormatOf(const QString& path);
/// Saves it in the format that the suffix names. Throws FileError.
void savePicture(const Picture& picture, const QString& path);

} // namespace carom
