#pragma once

#include "core/physics/Frame.h"
#include "core/physics/Impact.h"
#include "core/text/working/WorkedSolution.h"
#include "core/timeline/MotionPhase.h"

#include <QStringList>

namespace carom {

/// What there is to see at that stop in a soft contact, or where a cart rests or turns;
/// empty if the frame is not at one.
QString describeStage(const Scene& scene, const Frame& frame, ContactMoment::Stage stage,
                      const std::vector<MotionPhase>& phases = {});

struct ContactFigure {
    QString name;
    double value = 0;
    QStringView unit;
};

/// What the table adds for a soft contact.
std::vector<ContactFigure> figuresOf(const ContactSummary& contact);

/// From the change of momentum to the mean force; or why this contact alone does not give the velocities.
SolutionStep impulseStep(const Scene& scene, const Impact& impact);

} // namespace carom
