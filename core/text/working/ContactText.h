#pragma once

#include "core/physics/Frame.h"
#include "core/physics/Impact.h"
#include "core/timeline/MotionPhase.h"

#include <QStringList>

namespace carom {

class Working;

/// What there is to see at a stage of a soft contact, or where a cart rests or turns. Empty if the frame is not there.
QString describeStage(const Scene& scene, const Frame& frame, ContactMoment::Stage stage,
                      const std::vector<MotionPhase>& phases = {});

struct ContactFigure {
    QString name;
    double value = 0;
    Dimension dimension = Dimension::None;
};

/// What the table adds for a soft contact.
std::vector<ContactFigure> figuresOf(const ContactSummary& contact);

/// Writes the step from a soft contact's impulse to its mean force. If other forces acted too, the step says that the
/// contact alone does not give the velocities.
void workOutMeanForce(Working& working, const Scene& scene, const Impact& impact);

} // namespace carom
