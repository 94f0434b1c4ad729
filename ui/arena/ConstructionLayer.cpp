#include "ui/arena/Construction.h"
#include "ui/arena/Layers.h"

namespace carom {

namespace {

void drawUpTo(const Construction& figure, Reveal step)
{
    if (step >= Reveal::Before) {
        drawVelocities(figure, false);
    }
    if (step >= Reveal::After) {
        drawVelocities(figure, true);
    }
    if (step >= Reveal::Impulses) {
        drawImpulses(figure);
    }
    if (step >= Reveal::Angle) {
        drawOpeningAngle(figure);
    }
    if (!figure.context.scene().track || step == Reveal::Lines) {
        drawLines(figure); // On a track, the lines and angles are always the same.
    }
}

} // namespace

void paintConstruction(QPainter& painter, ArenaContext& context)
{
    constexpr std::size_t mostLabelledBalls = 5;
    std::size_t balls = 0;
    for (const Impact& impact : context.constructedImpacts()) {
        balls += impact.participants.size();
        const Construction figure(painter, context, impact, balls <= mostLabelledBalls);
        if (context.isNear(figure.contact, figure.reach)) {
            drawUpTo(figure, context.lab.options().reveal());
        }
    }
}

} // namespace carom
