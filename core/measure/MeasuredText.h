#pragma once

// Whole sentences in the present language. None of them says that a law holds or is broken.

#include "core/measure/MeasuredBalance.h"
#include "core/measure/MeasuredModel.h"

namespace carom {

/// "1.22 ± 0.01", with no more digits than the uncertainty allows; three digits if there is none.
QString formatUncertain(Uncertain number);

QString describe(Lack lack);
QString describe(const Correction& correction);
QString describe(const LikelyCause& cause);
QString describe(const Parting& parting);
/// "The momentum changed by (0.3 ± 0.7) %."
QString momentumSentence(const MeasuredBalance& balance);
/// "37 % of the kinetic energy was converted: e = 0.56 ± 0.01."
QString energySentence(const MeasuredBalance& balance);

} // namespace carom
