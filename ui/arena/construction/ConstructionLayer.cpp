#include "ui/arena/construction/Construction.h"
#include "ui/arena/layers/Layers.h"

#include <QPainter>

namespace carom {

namespace {

/// Earlier steps stay as a pale ground without labels. The angle needs the velocities that enclose it.
void drawUpTo(Construction& figure, Reveal present, bool withLabels)
{
    const auto begins = [&](Reveal step, bool staysInFront = false) {
        figure.labelled = withLabels && (step == present || staysInFront);
        figure.painter.setOpacity(step == present || staysInFront ? 1 : 0.4);
        return step <= present;
    };
    if (begins(Reveal::Before)) {
        drawVelocities(figure, false, present != Reveal::Angle);
    }
    if (begins(Reveal::After, present == Reveal::Angle)) {
        drawVelocities(figure, true, present == Reveal::After);
    }
    if (begins(Reveal::Impulses) && present == Reveal::Impulses) {
        drawImpulses(figure);
    }
    if (begins(Reveal::Angle)) {
        drawOpeningAngle(figure);
    }
    begins(Reveal::Lines);
    drawLines(figure);
    figure.painter.setOpacity(1);
}

} // namespace

void paintConstruction(QPainter& painter, ArenaContext& context)
{
    constexpr std::size_t mostLabelledMovers = 5;
    std::size_t balls = 0;
    for (const Impact& impact : context.constructedImpacts()) {
        balls += impact.participants.size();
        Construction figure(painter, context, impact);
        if (context.isNear(figure.contact, figure.reach)) {
            drawUpTo(figure, context.lab.constructionStep(), balls <= mostLabelledMovers);
        }
    }
}

} // namespace carom
