#include "ui/arena/Figure.h"
#include "ui/arena/Layers.h"

namespace carom {

namespace {

void drawUpTo(const Figure& figure, Reveal step)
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
    if (!figure.stage.scene().track || step == Reveal::Lines) {
        drawLines(figure); // On a track they say nothing new.
    }
}

} // namespace

void paintConstruction(QPainter& painter, Stage& stage)
{
    constexpr std::size_t mostLabelledBalls = 5;
    std::size_t balls = 0;
    for (const Impact& impact : stage.constructedImpacts()) {
        balls += impact.participants.size();
        const Figure figure(painter, stage, impact, balls <= mostLabelledBalls);
        if (stage.isNear(figure.contact, figure.reach)) {
            drawUpTo(figure, stage.lab.options().reveal());
        }
    }
}

} // namespace carom
