#pragma once

#include "core/io/LoadedScene.h"

class QWidget;

namespace carom {

/// Shows a student's finding, trials and plot, in a lab of their own, so that the teacher's scene stays as it is. True
/// if the teacher goes on to the next student.
bool showStudentTrials(const LoadedScene& handedIn, const QString& fileName, QWidget* window);

} // namespace carom
