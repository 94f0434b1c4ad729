#pragma once

#include "core/scene/Scene.h"

#include <benchmark/benchmark.h>
#include <functional>

namespace carom {

double cpuSeconds(const std::function<void()>& work);

/// Runs a walled scene in Chipmunk at 60 steps a second, over `seconds` that follow `warmUp` seconds, and compares it
/// with Carom's CPU s per simulated s in the counters. The walls get the balls' restitution. Fails if balls leave the
/// arena.
void compareWithChipmunk(benchmark::State& state, const Scene& scene, double warmUp, double seconds,
                         double ownCpuPerSecond);

} // namespace carom
