#include "core/io/scenes/SceneWriter.h"

#include "core/io/scenes/JsonFields.h"
#include "core/io/scenes/SceneFormat.h"

namespace carom {

namespace {

void reportKeys(JsonFields& json, const Scene& scene, const Frame& frame, bool hasChanges)
{
    const auto write = [&](const char* key, auto value) { json.required(key, value); };
    const Totals& totals = frame.totals;
    write("time", frame.time);
    write("ballCollisions", totals.ballCollisions);
    write("wallCollisions", totals.wallCollisions);
    write("guardedCollisions", totals.guardedCollisions);
    write("kineticEnergy", totals.kineticEnergy);
    write("energyConverted", totals.energyConverted);
    write("momentum", totals.momentum);
    write("momentumToWalls", totals.momentumToWalls);
    write("wallPressure", wallPressure(scene.arena, frame));
    if (scene.isSoft()) {
        write("elasticEnergy", totals.elasticEnergy);
    }
    if (hasTrackParts(scene) || hasPlaneParts(scene) || hasChanges) {
        write("potentialEnergy", totals.potentialEnergy);
        write("workDone", totals.workDone);
        write("frictionHeat", totals.frictionHeat);
        write("momentumFromOutside", totals.momentumFromOutside);
    }
    if (hasChanges) {
        write("workByHand", totals.workByHand);
        write("momentumByHand", totals.momentumByHand);
    }
    if (frame.lastContact) {
        json.required("lastContact").object([last = *frame.lastContact](JsonFields& contact) mutable {
            double meanForce = last.meanForce();
            contact.required("start", last.start);
            contact.required("duration", last.duration);
            contact.required("peakForce", last.peakForce);
            contact.required("meanForce", meanForce);
            contact.required("impulse", last.impulse);
            contact.required("compression", last.compression);
        });
    }
}

QByteArray withReport(LoadedScene file, const Scene& scene, const Frame& frame, bool hasChanges)
{
    return JsonFields::write([&](JsonFields& json) {
        fileKeys(json, file);
        json.required("report").object([&](JsonFields& report) { reportKeys(report, scene, frame, hasChanges); },
                                       JsonLayout::Block);
    });
}

} // namespace

QByteArray sceneToJson(const Scene& scene, const LessonPointer& lesson, const Trials& trials, const StudentWork& work,
                       const Changes& changes, const TaskPointer& task, const MeasurementPointer& measurement)
{
    LoadedScene file{.scene = scene,
                     .lesson = lesson,
                     .trials = trials,
                     .work = work,
                     .changes = changes,
                     .task = task,
                     .measurement = measurement};
    return JsonFields::write([&](JsonFields& json) { fileKeys(json, file); });
}

QByteArray runToJson(const Scene& scene, const Frame& frame)
{
    return withReport({sceneFrom(scene, frame)}, scene, frame, false);
}

QByteArray runToJson(const ChangingSimulation& simulation, const Frame& frame)
{
    const Leg& leg = simulation.leg();
    LoadedScene file{sceneFrom(*leg.scene, frame)};
    edits::letGo(leg.held)(file.scene);
    if (!leg.held.empty()) {
        file.changes = file.changes.with({.held = leg.held});
    }
    for (const Change* later : simulation.legs().list().from(simulation.state().changes)) {
        Change change = *later;
        change.time = std::max(change.time - frame.time, 0.0);
        file.changes = file.changes.with(std::move(change));
    }
    return withReport(std::move(file), *leg.scene, frame, !simulation.legs().changes().empty());
}

} // namespace carom
