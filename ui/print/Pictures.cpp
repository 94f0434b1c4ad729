#include "ui/print/Pictures.h"

#include "ui/arena/ArenaPicture.h"
#include "ui/charts/ChartPages.h"
#include "ui/print/Paper.h"

#include <QLayout>
#include <QWidget>

namespace carom {

namespace {

void paintArena(QPainter& painter, const Lab& lab, QSize size, bool isThumbnail)
{
    ArenaPicture picture(lab, paperStyle());
    picture.context().isThumbnail = isThumbnail;
    picture.layOut(size);
    painter.setRenderHint(QPainter::Antialiasing);
    picture.render(&painter, picture.sceneRect(), picture.sceneRect());
}

} // namespace

Picture arenaPicture(const Lab& lab, QSize size)
{
    return {size, [&lab, size](QPainter& painter) { paintArena(painter, lab, size, false); }};
}

Picture chartsPicture(Lab& lab, Page page, QSize size)
{
    return {size, [&lab, page, size](QPainter& painter) {
                const std::unique_ptr<QWidget> charts(makeChartPage(lab, page, Components::Both));
                showForPaper(*charts, size);
                charts->layout()->activate(); // Showing the page has settled which charts it has.
                charts->render(&painter);
            }};
}

QImage thumbnail(const Scene& scene, QSize size, double sharpness)
{
    Lab lab;
    lab.open(scene);
    lab.options().set(Option::Grid, false);
    return Picture{size, [&](QPainter& painter) { paintArena(painter, lab, size, true); }}.image(sharpness);
}

} // namespace carom
