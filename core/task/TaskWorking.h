#pragma once

#include "core/task/TaskAnswer.h"
#include "core/text/working/WorkedSolution.h"

#include <cstdint>

namespace carom {

/// What a working says of the formulas for an elastic collision.
enum class ElasticFormulas : std::uint8_t { Quoted, Derived };

/// From the givens that it needs to the cells that are sought and determined. If none is marked as sought, it leads
/// to the basic cells that follow. Empty if there is nothing to work out.
WorkedSolution workingOf(const TaskAnswer& answer, ElasticFormulas formulas = ElasticFormulas::Quoted);

/// Whether the working would differ with ElasticFormulas::Derived.
bool usesElasticFormulas(const TaskAnswer& answer);

/// The cells that the working leads to.
std::vector<CellIndex> goalsOf(const TaskAnswer& answer);

} // namespace carom
