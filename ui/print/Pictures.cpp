#include "ui/print/Pictures.h"

#include "ui/arena/ArenaPicture.h"
#include "ui/common/Theme.h"

#include <QWidget>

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

void render(QPainter& painter, ArenaPicture& picture)
{
    painter.setRenderHint(QPainter::Antialiasing);
    picture.render(&painter, picture.sceneRect(), picture.sceneRect());
}

} // namespace

Picture arenaPicture(const Lab& lab, QSize size)
{
    return {size, [&lab, size](QPainter& painter) {
                ArenaPicture picture(lab, paperLook());
                picture.layOut(size);
                render(painter, picture);
            }};
}

Picture widgetPicture(QWidget& widget)
{
    return {widget.size(), [&widget](QPainter& painter) { widget.render(&painter); }};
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
    return Picture{size, [&](QPainter& painter) { render(painter, picture); }}.image(sharpness);
}

} // namespace carom
