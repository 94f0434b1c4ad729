#include "ui/print/Pictures.h"

#include "ui/arena/ArenaPicture.h"
#include "ui/common/Theme.h"

namespace carom {

namespace {

Look paperLook()
{
    QFont font = baseFont();
    font.setPixelSize(13);
    Look look(font, lightPalette());
    look.surround = look.paper;
    return look;
}

QImage imageOf(QSize size, double sharpness, const std::function<void(QPainter&)>& paint)
{
    QImage image(size * sharpness, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    paint(painter);
    return image;
}

void render(QPainter& painter, ArenaPicture& picture)
{
    painter.setRenderHint(QPainter::Antialiasing);
    picture.render(&painter, picture.sceneRect(), picture.sceneRect());
}

} // namespace

void paintArena(QPainter& painter, const QSizeF& size, const Lab& lab)
{
    ArenaPicture picture(lab, paperLook());
    picture.layOut(size);
    render(painter, picture);
}

QImage arenaImage(const Lab& lab, QSize size, double sharpness)
{
    return imageOf(size, sharpness, [&](QPainter& painter) { paintArena(painter, size, lab); });
}

QImage thumbnail(const Scene& scene, QSize size, double sharpness)
{
    Lab lab;
    lab.open(scene);
    lab.options().set(Option::Grid, false);
    ArenaPicture picture(lab, paperLook());
    picture.stage().showsScale = false;
    picture.setSceneRect({{}, size});
    picture.stage().camera.frame(picture.sceneRect(), {5, 5, 5, 5}, scene.arena);
    return imageOf(size, sharpness, [&](QPainter& painter) { render(painter, picture); });
}

} // namespace carom
