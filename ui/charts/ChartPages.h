#pragma once

#include "core/model/Lab.h"

class QWidget;

namespace carom {

/// Kinetic energy and momentum against time.
QWidget* makeConservationPage(Lab& lab);
/// Position and velocity against time.
QWidget* makeMotionPage(Lab& lab);
/// The speed distribution, energies and pressure of a crowd.
QWidget* makeGasPage(Lab& lab);
/// The momentum diagram and the energy bars.
QWidget* makeDiagramPage(Lab& lab);

} // namespace carom
