#include "ui/arena/layers/Layers.h"

#include <QCoreApplication>

namespace carom {

void paintStartOutlines(QPainter& painter, ArenaContext& context)
{
    const PaintStyle& style = context.style;
    bool isLabelled = context.lab.showsConstruction(); // That has labels enough.
    painter.setBrush(Qt::NoBrush);
    for (const BallIndex ball : context.ballsAwayFromStart()) {
        const Ball& given = context.scene().balls[ball];
        const Pose pose = context.poseAt(given, given.position);
        const Vec2 centre = pose.centre;
        const double radius = context.radiusOf(ball);
        const QColor color = withAlpha(style.legible(given.color), 0.75);
        painter.setPen(style.pen(color, 1.2, radius < 1e3 ? Qt::DashLine : Qt::SolidLine));
        drawBody(painter, context, given, pose);
        if (length(centre - context.centreOf(ball)) > radius && context.isNear(centre, 0) &&
            !std::exchange(isLabelled, true)) {
            context.labels.add({MathBox::plain(QCoreApplication::translate("Arena", "start"), style.scaledFont(0.88)),
                                style.muted,
                                context.isDisc(given) ? centre + Vec2{0, radius} : centre,
                                {0, context.isDisc(given) ? 1.0 : -1.0}});
        }
    }
}

} // namespace carom
