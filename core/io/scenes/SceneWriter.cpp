#include "core/io/scenes/SceneWriter.h"

#include "core/io/scenes/JsonFields.h"
#include "core/io/scenes/SceneFormat.h"

namespace carom {

namespace {

void reportKeys(JsonFields& json, const Scene& scene, const Frame& frame)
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
    if (hasTrackParts(scene)) {
        write("potentialEnergy", totals.potentialEnergy);
        write("workDone", totals.workDone);
        write("frictionHeat", totals.frictionHeat);
        write("momentumFromOutside", totals.momentumFromOutside);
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

} // namespace

QByteArray sceneToJson(const Scene& scene, const LessonPointer& lesson, const Trials& trials, const StudentWork& work)
{
    LoadedScene file{.scene = scene, .lesson = lesson, .trials = trials, .work = work};
    return JsonFields::write([&](JsonFields& json) { fileKeys(json, file); });
}

QByteArray runToJson(const Scene& scene, const Frame& frame)
{
    LoadedScene file{sceneFrom(scene, frame)};
    return JsonFields::write([&](JsonFields& json) {
        fileKeys(json, file);
        json.required("report").object([&](JsonFields& report) { reportKeys(report, scene, frame); },
                                       JsonLayout::Block);
    });
}

} // namespace carom
