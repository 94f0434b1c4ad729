#include "core/io/Files.h"
#include "tests/ui/charts/ChartStand.h"
#include "ui/print/Pictures.h"

#include <QSvgRenderer>

using namespace carom;
using namespace carom::test;

namespace {

/// The pixels in which the SVG and the PNG of a picture differ by more than the shapes of their edges and letters do.
int pixelsThatDiffer(const Picture& picture)
{
    const QTemporaryDir folder;
    savePicture(picture, folder.filePath("a.svg"));
    QSvgRenderer svg(readFile(folder.filePath("a.svg")));
    const auto blurred = [](const Picture& any) {
        return any.image(1).scaled(any.size / 10, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage drawn = blurred({picture.size, [&](QPainter& painter) { svg.render(&painter); }});
    const QImage wanted = blurred(picture);
    int count = 0;
    for (int y = 0; y < drawn.height(); ++y) {
        for (int x = 0; x < drawn.width(); ++x) {
            count += std::abs(qGray(drawn.pixel(x, y)) - qGray(wanted.pixel(x, y))) > 60 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class PictureFilesTest : public QObject {
    Q_OBJECT

private slots:
    void anSvgCutsShapesTextsAndImagesAtTheClip()
    {
        const auto paint = [](QPainter& painter) {
            painter.translate(20, 10);
            painter.setClipRect(QRect(80, 90, 200, 200));
            painter.setPen(QPen(Qt::black, 20));
            painter.setBrush(Qt::blue);
            painter.drawEllipse(QPoint(80, 90), 50, 50);
            painter.drawLine(0, 200, 400, 200);
            QImage image(10, 10, QImage::Format_RGB32);
            image.fill(Qt::black);
            painter.drawImage(QRect(230, 40, 100, 100), image);
            QFont font = baseFont();
            font.setPixelSize(120);
            painter.setFont(font);
            painter.drawText(220, 330, "HH");
        };
        QCOMPARE(pixelsThatDiffer({{400, 400}, paint}), 0);
    }

    void anSvgShowsWhatThePngDoes()
    {
        const Scene plane = SceneBuilder::wrapping(4, 3).ball({3.9, 0.1}, {0.01, 0}, 2, 0.5).ball({2, 1.5}, {0.2, 0});
        const Scene track = SceneBuilder::wrapping(4, 3).cart(3.9, 0.01, 2, 0.5).cart(2, 0.2);
        for (const Scene& scene : {plane, track}) {
            ChartStand stand(scene, Page::Charts);
            stand.seek(1);
            QCOMPARE(pixelsThatDiffer(arenaPicture(stand.lab(), {800, 600})), 0);
            for (const Page page : {Page::Charts, Page::Motion}) {
                QCOMPARE(pixelsThatDiffer(chartsPicture(stand.lab(), page, {900, 400})), 0);
            }
        }
    }
};

CAROM_SUITE(PictureFilesTest)
#include "tst_PictureFiles.moc"
