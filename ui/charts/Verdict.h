#pragma once

#include "core/model/Lab.h"
#include "core/text/Ledger.h"
#include "core/text/Quantity.h"

#include <QStringList>

namespace carom {

/// What a chart's heading says of its total at the time on the clock: how large it is, and whether and why it changes.
/// The wordings come from long to short. Nothing is called conserved before something has happened, and a lesson
/// leaves it to the class to say.
QStringList verdictOn(const Lab& lab, const Ledger& ledger, Quantity quantity, const DisplayUnit& unit);

} // namespace carom
