#include "ui/drawing/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace carom {

namespace {

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QByteArray svg) : m_svg(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette palette = QGuiApplication::palette();
        const QColor color =
            mode == QIcon::Selected
                ? palette.color(QPalette::HighlightedText)
                : palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", color.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const auto key = std::tuple(size.width(), size.height(), mode, QGuiApplication::palette().cacheKey());
        QPixmap& result = m_pixmaps[key];
        if (result.isNull() && !size.isEmpty()) {
            result = QPixmap(size);
            result.fill(Qt::transparent);
            QPainter painter(&result);
            paint(&painter, result.rect(), mode, state);
        }
        return result;
    }

    QIconEngine* clone() const override { return new TintedIcon(m_svg); }

private:
    QByteArray m_svg;
    std::map<std::tuple<int, int, QIcon::Mode, qint64>, QPixmap> m_pixmaps;
};

} // namespace

QIcon icon(const QString& name)
{
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning() << "No icon" << name;
    }
    return QIcon(new TintedIcon(file.readAll()));
}

} // namespace carom
